"""What each card offers. Plays are counted and picked by rank, so that a random one needs no list."""

from mypy_extensions import i64

from tablee.core.bits import bit, count_bits, lowest_bit, nth_bit
from tablee.games.tactik.rules.board import RING, WHOLE_RING
from tablee.games.tactik.rules.cards import JOKER, SEVEN, SEVEN_STEPS, SQUARES, SWAP, is_starter, lowest_card
from tablee.games.tactik.rules.moving import can_make_steps, can_start, can_step, movers, swappable
from tablee.games.tactik.rules.race import Course, Side
from tablee.games.tactik.rules.steps import FROM_RESERVE, JOKER_AS, PLAY_SWAP, SLOTS


def targets(course: Course, side: Side, card: i64) -> i64:
    """A bit for each thing that the card can be played on: a place, the reserve, or for a joker a kind of card."""
    if card == JOKER:
        kinds: i64 = 0
        for named in range(JOKER):
            if targets(course, side, named) != 0:
                kinds |= bit(named)
        return kinds
    if card == SWAP:
        return side.places & WHOLE_RING if swappable(course, side) != 0 else i64(0)
    if card == SEVEN:
        return 1 if can_make_steps(course, side, SEVEN_STEPS) else 0
    places = movers(course, side, SQUARES[card])
    return places | bit(FROM_RESERVE) if is_starter(card) and can_start(course, side) else places


def count_plays(course: Course, side: Side, card: i64, open_targets: i64) -> i64:
    plays = count_bits(open_targets)
    return plays * count_bits(swappable(course, side)) if card == SWAP else plays


def nth_play(course: Course, side: Side, card: i64, open_targets: i64, rank: i64) -> i64:
    if card != SWAP:
        return (JOKER_AS if card == JOKER else card * SLOTS) + nth_bit(open_targets, rank)
    others = swappable(course, side)
    each = count_bits(others)
    return PLAY_SWAP + nth_bit(open_targets, rank // each) * RING + nth_bit(others, rank % each)


def add_plays(course: Course, colour: i64, card: i64, actions: list[int]) -> None:
    side = course.sides[colour]
    open_targets = targets(course, side, card)
    for rank in range(count_plays(course, side, card, open_targets)):
        actions.append(nth_play(course, side, card, open_targets, rank))


def count_all_plays(course: Course, side: Side, kinds: i64) -> i64:
    """`kinds` is a pack with no card twice."""
    plays: i64 = 0
    while kinds != 0:
        card = lowest_card(kinds)
        plays += count_plays(course, side, card, targets(course, side, card))
        kinds &= kinds - 1
    return plays


def nth_of_all_plays(course: Course, side: Side, kinds: i64, rank: i64) -> i64:
    while True:
        card = lowest_card(kinds)
        open_targets = targets(course, side, card)
        plays = count_plays(course, side, card, open_targets)
        if rank < plays:
            return nth_play(course, side, card, open_targets, rank)
        rank -= plays
        kinds &= kinds - 1


def steppers(course: Course) -> i64:
    """A bit for each horse that may make the next step of a seven."""
    side = course.sides[course.colour]
    able = untried = side.places
    while untried != 0:
        place = lowest_bit(untried)
        if not can_step(course, side, place, course.steps_left):
            able -= bit(place)
        untried &= untried - 1
    return able


def can_play(course: Course, colour: i64, card: i64) -> bool:
    return targets(course, course.sides[colour], card) != 0


def playable_kinds(course: Course, colour: i64) -> i64:
    kinds = targets(course, course.sides[colour], JOKER)
    return kinds | bit(JOKER) if kinds != 0 else 0
