"""The pile in the middle: a list of values, bottom first, in which monkeys are marked."""

from typing import Final

from mypy_extensions import i64

from tablee.games.monkey.rules.cards import ANT, BUFFALO, CARDS, MONKEY, NO_CARD, TIGER, one

VALUE: Final = 15
MIMIC: Final = 16  # plus the value that the monkey has taken, if any

LAID: Final[dict[int, str]] = {
    **{value: CARDS[value] for value in range(ANT, TIGER + 1)},
    MIMIC: "monkey",
    **{MIMIC + value: f"monkey={value}" for value in range(ANT, TIGER + 1)},
}


def top_value(pile: list[int]) -> i64:
    return i64(pile[-1]) & VALUE if len(pile) > 0 else i64(NO_CARD)


def may_follow(card: i64, top: i64) -> bool:
    if card == ANT or card == MONKEY:  # noqa: SIM109 (compiled, two comparisons are the fast way)
        return True
    return card <= BUFFALO if top == BUFFALO else card >= top


# For each value on top, a bag with one of each card that may follow it.
FOLLOWERS: Final[list[int]] = [
    sum([one(card) for card in range(ANT, MONKEY + 1) if may_follow(card, top)]) for top in range(TIGER + 1)
]


def run_length(pile: list[int]) -> i64:
    top = top_value(pile)
    length = 0
    while length < len(pile) and pile[-1 - length] & VALUE == top:
        length += 1
    return length


def shift_monkeys(pile: list[int], animal: i64) -> None:
    index = len(pile) - 1
    while index >= 0 and pile[index] >= MIMIC:
        pile[index] = MIMIC + animal
        index -= 1


def card_of(laid: i64) -> i64:
    return i64(MONKEY) if laid >= MIMIC else laid


def bag_of(pile: list[int]) -> i64:
    bag: i64 = 0
    for laid in pile:
        bag += one(card_of(laid))
    return bag


def ants_of(pile: list[int]) -> list[int]:
    return [laid for laid in pile if laid & VALUE == ANT]


def names_of(pile: list[int]) -> list[str]:
    return [LAID[laid] for laid in pile]
