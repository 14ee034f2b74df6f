"""The cards, and bags of them.

A card is its value, and the monkey is 12.
A bag is any number of cards in one int, with four bits for the count of each kind. Bags add and subtract as ints do.
No count passes seven, so the fourth bit is free to catch a borrow.
"""

from typing import Final

from mypy_extensions import i64

NO_CARD: Final = 0
ANT: Final = 1
SPARROW: Final = 2
SNAKE: Final = 3
MONGOOSE: Final = 7
BUFFALO: Final = 8
TIGER: Final = 11
MONKEY: Final = 12
CARDS: Final[list[str]] = ["", *[str(value) for value in range(ANT, TIGER + 1)], "monkey"]

COPIES: Final = 6
HAND: Final = 3
SLOTS: Final = 4
RUN: Final = 4
DEALT_EACH: Final = HAND + SLOTS
DECK_SIZE: Final = COPIES * MONKEY

ONE_OF_EACH: Final = 0x1111111111110
DECK: Final = 0x6666666666660
BORROWS: Final = 0x8888888888880
LOW_HALVES: Final = 0x0F0F0F0F0F0F0F

BEAN_COPIES: Final[list[int]] = [0, 10, 8, 4]
DEALS: Final = 4


def one(card: i64) -> i64:
    return 1 << (card << 2)


def several(card: i64, copies: i64) -> i64:
    return copies << (card << 2)


def count(bag: i64, card: i64) -> i64:
    return (bag >> (card << 2)) & 15


def size_of(bag: i64) -> i64:
    return ((bag + (bag >> 4)) & LOW_HALVES) % 255


def without(bag: i64, other: i64) -> i64:
    """What is left of `bag` once as much of `other` as it holds is taken out."""
    difference = (bag | BORROWS) - other
    unborrowed = difference & BORROWS
    return difference & (unborrowed - (unborrowed >> 3))


def union(bag: i64, other: i64) -> i64:
    """The smallest bag that holds each of the two."""
    return other + without(bag, other)


def holds(bag: i64, other: i64) -> bool:
    return without(other, bag) == 0


def kinds_in(bag: i64) -> i64:
    """One of each kind of card that the bag has."""
    return (bag | (bag >> 1) | (bag >> 2)) & ONE_OF_EACH


def only(bag: i64, kinds: i64) -> i64:
    """The bag's cards of these kinds, which come one of each."""
    return bag & (kinds * 15)


def nth_card(bag: i64, rank: i64) -> i64:
    """The lowest has rank 0."""
    card: i64 = NO_CARD
    while rank >= 0:
        card += 1
        rank -= count(bag, card)
    return card


def cards_below(bag: i64, card: i64) -> i64:
    return size_of(bag & (one(card) - 1))


def cards_in(bag: i64) -> list[int]:
    return [card for card in range(ANT, MONKEY + 1) for _ in range(count(bag, card))]


def names_in(bag: i64) -> list[str]:
    return [CARDS[card] for card in cards_in(bag)]
