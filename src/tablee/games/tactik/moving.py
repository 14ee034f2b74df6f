"""Where a horse may go, and what happens when it gets there."""

from tablee.games.tactik.cards import NONE, insert, remove
from tablee.games.tactik.course import Course
from tablee.games.tactik.places import HOME, HORSES, RING, distance, written


def destination(course: Course, colour: int, place: int, squares: int) -> int:
    """Where a move of that many squares ends, or NONE if it cannot be made."""
    if squares < 0:
        return NONE if place >= HOME or meets_pieu(course, place, squares) else (place + RING + squares) % RING
    if place >= HOME:
        return place + squares if home_is_free(course, colour, place + 1, place + squares) else NONE
    to_entrance = RING - distance(course.tactik.starts[colour], place)
    inside = HOME + squares - to_entrance - 1
    if inside >= HOME and home_is_free(course, colour, HOME, inside):
        return NONE if meets_pieu(course, place, to_entrance) else inside
    return NONE if meets_pieu(course, place, squares) else (place + squares) % RING


def home_is_free(course: Course, colour: int, first: int, last: int) -> bool:
    for place in course.horses[colour]:
        if first <= place <= last:
            return False
    return last < HOME + course.tactik.home


def meets_pieu(course: Course, square: int, squares: int) -> bool:
    if course.pieus == 0:
        return False
    for colour in range(len(course.horses)):
        if course.has_pieu(colour):
            ahead = course.tactik.starts[colour] - square
            if 0 < (RING + (ahead if squares > 0 else -ahead)) % RING <= abs(squares):
                return True
    return False


def can_start(course: Course, colour: int) -> bool:
    return len(course.horses[colour]) < HORSES and not course.has_pieu(colour)


def swappable(course: Course, colour: int) -> list[int]:
    """The squares of the horses that this colour may swap with."""
    squares: list[int] = []
    for other in range(len(course.horses)):
        if other != colour:
            for place in course.horses[other]:
                if place < HOME and not course.is_pieu(other, place):
                    insert(squares, place)
    return squares


def can_make_steps(course: Course, colour: int, steps: int) -> bool:
    """Whether that many steps of a seven can all be made, in some order."""
    horses = course.horses[colour]
    for place in horses:
        if has_clear_run(course, colour, place, steps):
            return True
    for index in range(len(horses)):  # noqa: SIM110 - no generator on the hot path
        if can_step(course, colour, horses[index], steps):
            return True
    return False


def can_step(course: Course, colour: int, place: int, steps: int) -> bool:
    """Whether this horse can make the first of these steps, and leave the rest possible."""
    if has_clear_run(course, colour, place, steps):
        return True
    to = destination(course, colour, place, 1)
    if to == NONE or steps == 1:
        return to != NONE
    # Other colours matter only by their pieus, which no step can shift. So the step is tried on this colour alone.
    horses, pieus = course.horses[colour], course.pieus
    course.horses[colour] = horses.copy()
    lift(course, colour, place)
    remove(course.horses[colour], to)
    insert(course.horses[colour], to)
    possible = can_make_steps(course, colour, steps - 1)
    course.horses[colour], course.pieus = horses, pieus
    return possible


def has_clear_run(course: Course, colour: int, place: int, steps: int) -> bool:
    """The usual case, which needs no search: the horse can take every step itself before its entrance."""
    return distance(course.tactik.starts[colour], place) + steps <= RING and not meets_pieu(course, place, steps)


def start_horse(course: Course, colour: int) -> None:
    start = course.tactik.starts[colour]
    if course.telling:
        course.tell("started", seat=course.turn, colour=colour, to=start, pieu=course.tactik.pieu)
    land(course, colour, start)
    if course.tactik.pieu:
        course.pieus |= 1 << colour


def move_horse(course: Course, colour: int, place: int, squares: int) -> None:
    to = destination(course, colour, place, squares)
    if course.telling:
        tell_move(course, colour, place, squares, to)
    lift(course, colour, place)
    land(course, colour, to)


def swap_horses(course: Course, colour: int, own: int, square: int) -> None:
    other = course.colour_on(square)
    lift(course, colour, own)
    lift(course, other, square)
    insert(course.horses[colour], square)
    insert(course.horses[other], own)
    if course.telling:
        course.tell("swapped", seat=course.turn, colour=colour, at=own, other=other, to=square)


def lift(course: Course, colour: int, place: int) -> None:
    if course.is_pieu(colour, place):
        course.pieus ^= 1 << colour
    remove(course.horses[colour], place)


def land(course: Course, colour: int, place: int) -> None:
    victim = course.colour_on(place) if place < HOME else NONE
    if victim != NONE:
        remove(course.horses[victim], place)
        if course.telling:
            course.tell("captured", seat=course.turn, colour=colour, victim=victim, at=place)
    insert(course.horses[colour], place)


def tell_move(course: Course, colour: int, place: int, squares: int, to: int) -> None:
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
