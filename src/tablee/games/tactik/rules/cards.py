"""The cards. A set of kinds is a whole number with one bit for each.

So is a pack, such as a hand or the stock. It has four bits a kind, and sets the lowest of them, one for each copy.
"""

from typing import Final

from mypy_extensions import i64

from tablee.core.bits import bit, bits_below, count_bits, lowest_bit, nth_bit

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
FIRST_COPIES: Final = 0x1111111111111


def full_deck(jokers: i64) -> i64:
    return bits_below(JOKER * COPIES + jokers)


def is_starter(card: i64) -> bool:
    return card in (ONE, TEN)


def is_among(card: i64, kinds: i64) -> bool:
    return kinds >> card & 1 == 1


def copies_in(pack: i64, card: i64) -> i64:
    return count_bits(pack >> (card * COPIES) & 15)


def with_card(pack: i64, card: i64) -> i64:
    return pack | (pack + bit(card * COPIES)) & (15 << (card * COPIES))


def without_card(pack: i64, card: i64) -> i64:
    copies = pack >> (card * COPIES) & 15
    return pack - ((copies - (copies >> 1)) << (card * COPIES))


def one_of_each(pack: i64) -> i64:
    return pack & FIRST_COPIES


def lowest_card(pack: i64) -> i64:
    return lowest_bit(pack) >> 2


def nth_card(pack: i64, rank: i64) -> i64:
    return nth_bit(pack, rank) >> 2


def pack_of(cards: list[int]) -> i64:
    pack: i64 = 0
    for card in cards:
        pack = with_card(pack, card)
    return pack


def cards_in(pack: i64, first: i64 = 0) -> list[int]:
    """In order, each plus `first`."""
    cards: list[int] = []
    while pack != 0:
        cards.append(first + lowest_card(pack))
        pack &= pack - 1
    return cards


def named(cards: list[int]) -> list[str]:
    return [CARDS[card] for card in cards]


def insert(items: list[int], item: i64) -> None:
    """Lists of cards are kept sorted, so that their order tells nothing."""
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
