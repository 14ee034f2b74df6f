"""Where a horse may go, and what happens when it gets there."""

from mypy_extensions import i64

from tablee.core.bits import bit, bits_below, lowest_bit
from tablee.core.position_keys import NONE
from tablee.games.tactik.rules.board import HOME, RING, WHOLE_RING, Side, distance, on_ring, written
from tablee.games.tactik.rules.race import Race


def destination(race: Race, colour: i64, place: i64, squares: i64) -> i64:
    """Where a move of that many squares ends, or NONE if it cannot be made."""
    return end_of_move(race, race.sides[colour], place, squares)


def end_of_move(race: Race, side: Side, place: i64, squares: i64) -> i64:
    """`movers` and `has_clear_run` bypass this for speed, so a new obstacle on the ring must be added to them too."""
    if place >= HOME:
        if squares > 0 and home_is_free(race, side, place + 1, place + squares):
            return place + squares
        return NONE
    end, on_the_ring = on_ring(place + squares), squares
    to_entrance = RING - distance(side.start, place)
    inside = HOME + squares - to_entrance - 1
    if inside >= HOME and home_is_free(race, side, HOME, inside):
        end, on_the_ring = inside, to_entrance
    if meets_pieu(race, place, on_the_ring):
        return NONE
    return end


def home_is_free(race: Race, side: Side, first: i64, last: i64) -> bool:
    return last < HOME + race.settings.home and (side.places >> first) & bits_below(last + 1 - first) == 0


def meets_pieu(race: Race, square: i64, squares: i64) -> bool:
    pieus = race.pieus
    while pieus != 0:
        start = race.sides[lowest_bit(pieus)].start
        if 0 < on_ring(start - square) <= squares or 0 < on_ring(square - start) <= -squares:
            return True
        pieus &= pieus - 1
    return False


def movers(race: Race, side: Side, squares: i64) -> i64:
    """A bit for each horse that can move that far. On the ring only a pieu can stop one."""
    able: i64 = 0
    doubtful = side.places
    if race.pieus == 0:
        able = doubtful & WHOLE_RING
        doubtful -= able
    while doubtful != 0:
        place = lowest_bit(doubtful)
        if end_of_move(race, side, place, squares) != NONE:
            able |= bit(place)
        doubtful &= doubtful - 1
    return able


def can_start(race: Race, side: Side) -> bool:
    return side.has_reserve and not race.has_pieu(side.colour)


def swappable(race: Race, side: Side) -> i64:
    """A bit for the square of each horse that this colour may swap with."""
    squares, pieus = race.occupied & ~side.places, race.pieus
    while pieus != 0:
        squares &= ~bit(race.sides[lowest_bit(pieus)].start)
        pieus &= pieus - 1
    return squares


def can_make_steps(race: Race, side: Side, steps: i64) -> bool:
    """Whether that many steps of a seven can all be made, in some order."""
    untried = side.places
    while untried != 0:
        if can_step(race, side, lowest_bit(untried), steps):
            return True
        untried &= untried - 1
    return False


def can_step(race: Race, side: Side, place: i64, steps: i64) -> bool:
    """Whether this horse can make the first of these steps, and leave the rest possible."""
    if has_clear_run(race, side, place, steps):
        return True
    to = end_of_move(race, side, place, 1)
    if to == NONE or steps == 1:
        return to != NONE
    # Other colours matter only by their pieus, which no step can shift. So the step is tried on this colour alone.
    places, pieus = side.places, race.pieus
    drop_pieu(race, side, place)
    side.places = (places - bit(place)) | bit(to)
    possible = can_make_steps(race, side, steps - 1)
    side.places, race.pieus = places, pieus
    return possible


def has_clear_run(race: Race, side: Side, place: i64, steps: i64) -> bool:
    """The usual case, which needs no search: the horse can take every step itself before its entrance."""
    return distance(side.start, place) + steps <= RING and not meets_pieu(race, place, steps)


def start_horse(race: Race, side: Side) -> None:
    if race.telling:
        race.tell("started", seat=race.turn, colour=side.colour, to=side.start, pieu=race.settings.pieu)
    land(race, side, side.start)
    if race.settings.pieu:
        race.pieus |= bit(side.colour)


def move_horse(race: Race, side: Side, place: i64, squares: i64) -> None:
    to = end_of_move(race, side, place, squares)
    if race.telling:
        tell_move(race, side.colour, place, squares, to)
    lift(race, side, place)
    land(race, side, to)


def swap_horses(race: Race, side: Side, own: i64, square: i64) -> None:
    other = race.sides[race.colour_on(square)]
    lift(race, side, own)
    lift(race, other, square)
    race.put_horse(side, square)
    race.put_horse(other, own)
    if race.telling:
        race.tell("swapped", seat=race.turn, colour=side.colour, at=own, other=other.colour, to=square)


def lift(race: Race, side: Side, place: i64) -> None:
    drop_pieu(race, side, place)
    race.take_horse(side, place)


def drop_pieu(race: Race, side: Side, place: i64) -> None:
    if place == side.start:
        race.pieus &= ~bit(side.colour)


def land(race: Race, side: Side, place: i64) -> None:
    victim = race.colour_on(place)
    if victim != NONE:
        race.take_horse(race.sides[victim], place)
        if race.telling:
            race.tell("captured", seat=race.turn, colour=side.colour, victim=victim, at=place)
    race.put_horse(side, place)


def tell_move(race: Race, colour: i64, place: i64, squares: i64, to: i64) -> None:
    inside = 0 if to < HOME else min(squares, to - HOME + 1)
    way = 1 if squares > 0 else -1
    path = [(place + RING + way * step) % RING for step in range(1, abs(squares) - inside + 1)]
    path.extend(range(to - inside + 1, to + 1))
    race.tell(
        "moved",
        seat=race.turn,
        colour=colour,
        at=written(place),
        path=[written(passed) for passed in path],
        entered=place < HOME <= to,
        missed_home=squares > 0 and race.settings.starts[colour] in path,
    )
