"""Where a horse may go, and what happens when it gets there.

Where a move is only tried, `own` has a bit for the place of each horse of its colour.
"""

from mypy_extensions import i64

from tablee.core.bits import bit, bits_below, lowest_bit
from tablee.games.tactik.cards import NONE
from tablee.games.tactik.course import Course
from tablee.games.tactik.places import HOME, HORSES, RING, WHOLE_RING, distance, on_ring, written


def destination(course: Course, colour: i64, place: i64, squares: i64) -> i64:
    """Where a move of that many squares ends, or NONE if it cannot be made."""
    return end_of_move(course, colour, course.places_of(colour), place, squares)


def end_of_move(course: Course, colour: i64, own: i64, place: i64, squares: i64) -> i64:
    if place >= HOME:
        return place + squares if squares > 0 and home_is_free(course, own, place + 1, place + squares) else NONE
    to_entrance = RING - distance(course.tactik.starts[colour], place)
    inside = HOME + squares - to_entrance - 1
    if inside >= HOME and home_is_free(course, own, HOME, inside):
        return NONE if meets_pieu(course, place, to_entrance) else inside
    return NONE if meets_pieu(course, place, squares) else on_ring(place + squares)


def home_is_free(course: Course, own: i64, first: i64, last: i64) -> bool:
    return last < HOME + course.tactik.home and (own >> first) & bits_below(last + 1 - first) == 0


def meets_pieu(course: Course, square: i64, squares: i64) -> bool:
    pieus = course.pieus
    while pieus != 0:
        start: i64 = course.tactik.starts[lowest_bit(pieus)]
        if 0 < on_ring(start - square) <= squares or 0 < on_ring(square - start) <= -squares:
            return True
        pieus &= pieus - 1
    return False


def movers(course: Course, colour: i64, own: i64, squares: i64) -> i64:
    """The horses that can move that far. On the ring only a pieu can stop one."""
    able = own & WHOLE_RING if course.pieus == 0 else 0
    doubtful = own - able
    while doubtful != 0:
        place = lowest_bit(doubtful)
        if end_of_move(course, colour, own, place, squares) != NONE:
            able |= bit(place)
        doubtful &= doubtful - 1
    return able


def can_start(course: Course, colour: i64) -> bool:
    return len(course.horses[colour]) < HORSES and not course.has_pieu(colour)


def swappable(course: Course, own: i64) -> i64:
    """The squares of the horses that these may swap with."""
    squares, pieus = course.crowd & ~own, course.pieus
    while pieus != 0:
        squares &= ~bit(course.tactik.starts[lowest_bit(pieus)])
        pieus &= pieus - 1
    return squares


def can_make_steps(course: Course, colour: i64, own: i64, steps: i64) -> bool:
    """Whether that many steps of a seven can all be made, in some order."""
    untried = own
    while untried != 0:
        if can_step(course, colour, own, lowest_bit(untried), steps):
            return True
        untried &= untried - 1
    return False


def can_step(course: Course, colour: i64, own: i64, place: i64, steps: i64) -> bool:
    """Whether this horse can make the first of these steps, and leave the rest possible."""
    if has_clear_run(course, colour, place, steps):
        return True
    to = end_of_move(course, colour, own, place, 1)
    if to == NONE or steps == 1:
        return to != NONE
    # Other colours matter only by their pieus, which no step can shift. So the step is tried on this colour alone.
    pieus = course.pieus
    drop_pieu(course, colour, place)
    possible = can_make_steps(course, colour, own - bit(place) | bit(to), steps - 1)
    course.pieus = pieus
    return possible


def has_clear_run(course: Course, colour: i64, place: i64, steps: i64) -> bool:
    """The usual case, which needs no search: the horse can take every step itself before its entrance."""
    return distance(course.tactik.starts[colour], place) + steps <= RING and not meets_pieu(course, place, steps)


def start_horse(course: Course, colour: i64) -> None:
    start = course.tactik.starts[colour]
    if course.telling:
        course.tell("started", seat=course.turn, colour=colour, to=start, pieu=course.tactik.pieu)
    land(course, colour, start)
    if course.tactik.pieu:
        course.pieus |= 1 << colour


def move_horse(course: Course, colour: i64, place: i64, squares: i64) -> None:
    to = destination(course, colour, place, squares)
    if course.telling:
        tell_move(course, colour, place, squares, to)
    lift(course, colour, place)
    land(course, colour, to)


def swap_horses(course: Course, colour: i64, own: i64, square: i64) -> None:
    other = course.colour_on(square)
    lift(course, colour, own)
    lift(course, other, square)
    course.put_horse(colour, square)
    course.put_horse(other, own)
    if course.telling:
        course.tell("swapped", seat=course.turn, colour=colour, at=own, other=other, to=square)


def lift(course: Course, colour: i64, place: i64) -> None:
    drop_pieu(course, colour, place)
    course.take_horse(colour, place)


def drop_pieu(course: Course, colour: i64, place: i64) -> None:
    if course.is_pieu(colour, place):
        course.pieus ^= bit(colour)


def land(course: Course, colour: i64, place: i64) -> None:
    victim = course.colour_on(place) if place < HOME else NONE
    if victim != NONE:
        course.take_horse(victim, place)
        if course.telling:
            course.tell("captured", seat=course.turn, colour=colour, victim=victim, at=place)
    course.put_horse(colour, place)


def tell_move(course: Course, colour: i64, place: i64, squares: i64, to: i64) -> None:
    inside = 0 if to < HOME else min(squares, to - HOME + 1)
    way = 1 if squares > 0 else -1
    path = [(place + RING + way * step) % RING for step in range(1, abs(squares) - inside + 1)]
    path.extend(range(to - inside + 1, to + 1))
    course.tell(
        "moved",
        seat=course.turn,
        colour=colour,
        at=written(place),
        path=[written(passed) for passed in path],
        entered=place < HOME <= to,
        missed_home=squares > 0 and course.tactik.starts[colour] in path,
    )
