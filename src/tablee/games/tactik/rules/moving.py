"""Where a horse may go, and what happens when it gets there."""

from mypy_extensions import i64

from tablee.core.bits import bit, bits_below, count_bits, lowest_bit
from tablee.games.tactik.rules.board import HOME, HORSES, RING, WHOLE_RING, distance, on_ring, written
from tablee.games.tactik.rules.cards import NONE
from tablee.games.tactik.rules.race import Course, Side


def destination(course: Course, colour: i64, place: i64, squares: i64) -> i64:
    """Where a move of that many squares ends, or NONE if it cannot be made."""
    return end_of_move(course, course.sides[colour], place, squares)


def end_of_move(course: Course, side: Side, place: i64, squares: i64) -> i64:
    """`movers` and `has_clear_run` skip this where only a pieu could stop a horse: any new obstacle goes there too."""
    if place >= HOME:
        if squares > 0 and home_is_free(course, side, place + 1, place + squares):
            return place + squares
        return NONE
    end, on_the_ring = on_ring(place + squares), squares
    to_entrance = RING - distance(side.start, place)
    inside = HOME + squares - to_entrance - 1
    if inside >= HOME and home_is_free(course, side, HOME, inside):
        end, on_the_ring = inside, to_entrance
    if meets_pieu(course, place, on_the_ring):
        return NONE
    return end


def home_is_free(course: Course, side: Side, first: i64, last: i64) -> bool:
    return last < HOME + course.tactik.home and (side.places >> first) & bits_below(last + 1 - first) == 0


def meets_pieu(course: Course, square: i64, squares: i64) -> bool:
    pieus = course.pieus
    while pieus != 0:
        start = course.sides[lowest_bit(pieus)].start
        if 0 < on_ring(start - square) <= squares or 0 < on_ring(square - start) <= -squares:
            return True
        pieus &= pieus - 1
    return False


def movers(course: Course, side: Side, squares: i64) -> i64:
    """A bit for each horse that can move that far. On the ring only a pieu can stop one."""
    able: i64 = 0
    doubtful = side.places
    if course.pieus == 0:
        able = doubtful & WHOLE_RING
        doubtful -= able
    while doubtful != 0:
        place = lowest_bit(doubtful)
        if end_of_move(course, side, place, squares) != NONE:
            able |= bit(place)
        doubtful &= doubtful - 1
    return able


def can_start(course: Course, side: Side) -> bool:
    return count_bits(side.places) < HORSES and not course.has_pieu(side.colour)


def swappable(course: Course, side: Side) -> i64:
    """A bit for the square of each horse that this colour may swap with."""
    squares, pieus = course.crowd & ~side.places, course.pieus
    while pieus != 0:
        squares &= ~bit(course.sides[lowest_bit(pieus)].start)
        pieus &= pieus - 1
    return squares


def can_make_steps(course: Course, side: Side, steps: i64) -> bool:
    """Whether that many steps of a seven can all be made, in some order."""
    untried = side.places
    while untried != 0:
        if can_step(course, side, lowest_bit(untried), steps):
            return True
        untried &= untried - 1
    return False


def can_step(course: Course, side: Side, place: i64, steps: i64) -> bool:
    """Whether this horse can make the first of these steps, and leave the rest possible."""
    if has_clear_run(course, side, place, steps):
        return True
    to = end_of_move(course, side, place, 1)
    if to == NONE or steps == 1:
        return to != NONE
    # Other colours matter only by their pieus, which no step can shift. So the step is tried on this colour alone.
    places, pieus = side.places, course.pieus
    drop_pieu(course, side, place)
    side.places = (places - bit(place)) | bit(to)
    possible = can_make_steps(course, side, steps - 1)
    side.places, course.pieus = places, pieus
    return possible


def has_clear_run(course: Course, side: Side, place: i64, steps: i64) -> bool:
    """The usual case, which needs no search: the horse can take every step itself before its entrance."""
    return distance(side.start, place) + steps <= RING and not meets_pieu(course, place, steps)


def start_horse(course: Course, side: Side) -> None:
    if course.telling:
        course.tell("started", seat=course.turn, colour=side.colour, to=side.start, pieu=course.tactik.pieu)
    land(course, side, side.start)
    if course.tactik.pieu:
        course.pieus |= bit(side.colour)


def move_horse(course: Course, side: Side, place: i64, squares: i64) -> None:
    to = end_of_move(course, side, place, squares)
    if course.telling:
        tell_move(course, side.colour, place, squares, to)
    lift(course, side, place)
    land(course, side, to)


def swap_horses(course: Course, side: Side, own: i64, square: i64) -> None:
    other = course.sides[course.colour_on(square)]
    lift(course, side, own)
    lift(course, other, square)
    course.put_horse(side, square)
    course.put_horse(other, own)
    if course.telling:
        course.tell("swapped", seat=course.turn, colour=side.colour, at=own, other=other.colour, to=square)


def lift(course: Course, side: Side, place: i64) -> None:
    drop_pieu(course, side, place)
    course.take_horse(side, place)


def drop_pieu(course: Course, side: Side, place: i64) -> None:
    if place == side.start:
        course.pieus &= ~bit(side.colour)


def land(course: Course, side: Side, place: i64) -> None:
    victim = course.colour_on(place)
    if victim != NONE:
        course.take_horse(course.sides[victim], place)
        if course.telling:
            course.tell("captured", seat=course.turn, colour=side.colour, victim=victim, at=place)
    course.put_horse(side, place)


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
