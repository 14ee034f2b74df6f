"""What each card offers. Plays are counted and picked by rank, so that a random one needs no list."""

from mypy_extensions import i64

from tablee.core.bits import add_bits, bit, count_bits, lowest_bit, nth_bit
from tablee.games.tactik.rules.board import RING, WHOLE_RING, Side
from tablee.games.tactik.rules.cards import (
    JOKER,
    JOKER_CHOICES,
    SEVEN,
    SEVEN_STEPS,
    SWAP,
    Card,
    lowest_card,
    one_of_each,
)
from tablee.games.tactik.rules.moving import can_make_steps, can_start, can_step, destination, movers, swappable
from tablee.games.tactik.rules.race import Race
from tablee.games.tactik.rules.steps import FROM_RESERVE, JOKER_AS, PLAY_SWAP, SLOTS, card_played


def targets(race: Race, side: Side, card: Card) -> i64:
    """A bit for each thing that the card can be played on: a place, the reserve, or for a joker a kind of card."""
    if card is JOKER:
        kinds: i64 = 0
        for named in JOKER_CHOICES:
            if targets(race, side, named) != 0:
                kinds |= bit(named.number)
        return kinds
    if card is SWAP:
        return side.places & WHOLE_RING if swappable(race, side) != 0 else i64(0)
    if card is SEVEN:
        return 1 if can_make_steps(race, side, SEVEN_STEPS) else 0
    places = movers(race, side, card.squares)
    return places | bit(FROM_RESERVE) if card.starts and can_start(race, side) else places


def count_plays(race: Race, side: Side, card: Card, open_targets: i64) -> i64:
    plays = count_bits(open_targets)
    return plays * count_bits(swappable(race, side)) if card is SWAP else plays


def first_play(card: Card) -> i64:
    return i64(JOKER_AS) if card is JOKER else card.number * SLOTS


def nth_play(race: Race, side: Side, card: Card, open_targets: i64, rank: i64) -> i64:
    if card is not SWAP:
        return first_play(card) + nth_bit(open_targets, rank)
    others = swappable(race, side)
    each = count_bits(others)
    return PLAY_SWAP + nth_bit(open_targets, rank // each) * RING + nth_bit(others, rank % each)


def add_plays(race: Race, colour: i64, card: Card, actions: list[int]) -> None:
    side = race.sides[colour]
    open_targets = targets(race, side, card)
    if card is not SWAP:
        add_bits(open_targets, first_play(card), actions)
        return
    others = swappable(race, side)
    while open_targets != 0:
        add_bits(others, PLAY_SWAP + lowest_bit(open_targets) * RING, actions)
        open_targets &= open_targets - 1


def add_kinds(pack: i64, first: i64, actions: list[int]) -> None:
    """A step for each kind of card in the pack."""
    kinds = one_of_each(pack)
    while kinds != 0:
        actions.append(first + (lowest_bit(kinds) >> 2))
        kinds &= kinds - 1


def count_all_plays(race: Race, side: Side, kinds: i64) -> i64:
    """`kinds` is a pack with no card twice."""
    plays: i64 = 0
    while kinds != 0:
        card = lowest_card(kinds)
        plays += count_plays(race, side, card, targets(race, side, card))
        kinds &= kinds - 1
    return plays


def nth_of_all_plays(race: Race, side: Side, kinds: i64, rank: i64) -> i64:
    while True:
        card = lowest_card(kinds)
        open_targets = targets(race, side, card)
        plays = count_plays(race, side, card, open_targets)
        if rank < plays:
            return nth_play(race, side, card, open_targets, rank)
        rank -= plays
        kinds &= kinds - 1


def landing(race: Race, colour: i64, action: i64) -> i64:
    """Where the horse ends, for the play of a numbered card other than the seven."""
    place = action % SLOTS
    if place == FROM_RESERVE:
        return race.sides[colour].start
    return destination(race, colour, place, card_played(action).squares)


def steppers(race: Race) -> i64:
    """A bit for each horse that may make the next step of a seven."""
    side = race.sides[race.colour]
    able = untried = side.places
    while untried != 0:
        place = lowest_bit(untried)
        if not can_step(race, side, place, race.steps_left):
            able -= bit(place)
        untried &= untried - 1
    return able


def can_play(race: Race, colour: i64, card: Card) -> bool:
    return targets(race, race.sides[colour], card) != 0


def playable_kinds(race: Race, colour: i64) -> i64:
    kinds = targets(race, race.sides[colour], JOKER)
    return kinds | bit(JOKER.number) if kinds != 0 else 0
