"""The cards, and bags of them.

A bag is any number of cards in one int, with four bits for the count of each kind. Bags add and subtract as ints do.
No count passes seven, so the fourth bit is free to catch a borrow.
"""

from typing import Final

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

ONE_OF_EACH: Final = 0x1111111111110
DECK: Final = 0x6666666666660
BORROWS: Final = 0x8888888888880
LOW_HALVES: Final = 0x0F0F0F0F0F0F0F

BEAN_COPIES: Final[list[int]] = [0, 10, 8, 4]
DEALS: Final = 4


def one(card: int) -> int:
    return 1 << (card << 2)


def several(card: int, copies: int) -> int:
    return copies << (card << 2)


def count(bag: int, card: int) -> int:
    return (bag >> (card << 2)) & 15


def size_of(bag: int) -> int:
    return ((bag + (bag >> 4)) & LOW_HALVES) % 255


def without(bag: int, other: int) -> int:
    """What is left of `bag` once as much of `other` as it holds is taken out."""
    difference = (bag | BORROWS) - other
    unborrowed = difference & BORROWS
    return difference & (unborrowed - (unborrowed >> 3))


def union(bag: int, other: int) -> int:
    """The smallest bag that holds each of the two."""
    return other + without(bag, other)


def holds(bag: int, other: int) -> bool:
    return without(other, bag) == 0


def kinds_in(bag: int) -> int:
    """One of each kind of card that the bag has."""
    return (bag | (bag >> 1) | (bag >> 2)) & ONE_OF_EACH


def cards_in(bag: int) -> list[int]:
    cards = []
    for card in range(ANT, MONKEY + 1):
        for _ in range(count(bag, card)):
            cards.append(card)
    return cards


def names_in(bag: int) -> list[str]:
    return [CARDS[card] for card in cards_in(bag)]
