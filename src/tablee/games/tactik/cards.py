"""The cards. A set of kinds is a whole number with one bit for each."""

from typing import Final

from mypy_extensions import i64

from tablee.core.bits import bit

NONE: Final = -1

CARDS: Final[list[str]] = ["1", "2", "3", "-4", "5", "6", "7", "8", "9", "10", "12", "swap", "joker"]
KINDS: Final = 13
ONE: Final = 0
BACK: Final = 3
SEVEN: Final = 6
TEN: Final = 9
SWAP: Final = 11
JOKER: Final = 12
ANY_CARD: Final = (1 << KINDS) - 1

SQUARES: Final[list[int]] = [int(name) for name in CARDS[:SWAP]]
SEVEN_STEPS: Final = 7
COPIES: Final = 4
HAND: Final = 4


def full_deck(jokers: i64) -> list[int]:
    """How many there are of each kind."""
    return [COPIES] * JOKER + [jokers]


def is_starter(card: i64) -> bool:
    return card in (ONE, TEN)


def is_among(card: i64, kinds: i64) -> bool:
    return kinds >> card & 1 == 1


def kinds_of(cards: list[int]) -> i64:
    kinds: i64 = 0
    for card in cards:
        kinds |= bit(card)
    return kinds


def named(cards: list[int]) -> list[str]:
    return [CARDS[card] for card in cards]


def insert(items: list[int], item: i64) -> None:
    """Hands and horses are kept sorted, so that their order tells nothing and actions come out in order."""
    index = len(items)
    items.append(item)
    while index > 0 and items[index - 1] > item:
        items[index] = items[index - 1]
        index -= 1
    items[index] = item


def remove(items: list[int], item: i64) -> bool:
    """Whether it was there. Compiled, this is several times as fast as the list's own method."""
    for found in range(len(items)):
        if items[found] == item:
            for index in range(found + 1, len(items)):
                items[index - 1] = items[index]
            items.pop()
            return True
    return False
