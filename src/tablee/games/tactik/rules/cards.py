"""The cards, and three ways to hold several: a list, a set of kinds and a pack.

A set of kinds is one integer with a bit for each kind. A pack, such as a hand or the stock, is one integer with four
bits for each kind, of which it sets the lowest, one for each copy.
"""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from tablee.core.bits import bit, bits_below, count_bits, lowest_bit, nth_bit


@final
@mypyc_attr(acyclic=True)
class Card:
    """A kind of card. `squares` is how far it moves a horse, and `starts` whether it may start one instead."""

    def __init__(self, number: i64, name: str, squares: i64, starts: bool) -> None:
        self.number: Final = number
        self.name: Final = name
        self.squares: Final = squares
        self.starts: Final = starts


NUMBERED: Final = [
    Card(number, str(squares), squares, starts=squares in (1, 10))
    for number, squares in enumerate([1, 2, 3, -4, 5, 6, 7, 8, 9, 10, 12])
]
BACK: Final = NUMBERED[3]
SEVEN: Final = NUMBERED[6]
SWAP: Final = Card(11, "swap", 0, starts=False)
JOKER: Final = Card(12, "joker", 0, starts=False)
JOKER_CHOICES: Final = [*NUMBERED, SWAP]
CARDS: Final = [*JOKER_CHOICES, JOKER]
CARD_NAMES: Final = [card.name for card in CARDS]
KINDS: Final = 13
ANY_CARD: Final = (1 << KINDS) - 1

SEVEN_STEPS: Final = 7
COPIES: Final = 4
HAND: Final = 4
FIRST_COPIES: Final = 0x1111111111111


def card_named(name: str) -> Card:
    return CARDS[CARD_NAMES.index(name)]


def named(cards: list[Card]) -> list[str]:
    return [card.name for card in cards]


def insert_card(cards: list[Card], card: Card) -> None:
    """Lists of cards are kept sorted, so that their order tells nothing."""
    index = len(cards)
    cards.append(card)
    while index > 0 and cards[index - 1].number > card.number:
        cards[index] = cards[index - 1]
        index -= 1
    cards[index] = card


def remove_card(cards: list[Card], card: Card) -> bool:
    """Whether it was there. Compiled, this is several times as fast as the list's own method."""
    for found in range(len(cards)):
        if cards[found] is card:
            for index in range(found + 1, len(cards)):
                cards[index - 1] = cards[index]
            cards.pop()
            return True
    return False


def is_among(card: Card, kinds: i64) -> bool:
    return kinds >> card.number & 1 == 1


def full_deck(jokers: i64) -> i64:
    return bits_below(JOKER.number * COPIES + jokers)


def copies_in(pack: i64, card: Card) -> i64:
    return count_bits(pack >> (card.number * COPIES) & 15)


def with_card(pack: i64, card: Card) -> i64:
    first = card.number * COPIES
    return pack | (pack + bit(first)) & (15 << first)


def without_card(pack: i64, card: Card) -> i64:
    first = card.number * COPIES
    copies = pack >> first & 15
    return pack - ((copies - (copies >> 1)) << first)


def one_of_each(pack: i64) -> i64:
    return pack & FIRST_COPIES


def lowest_card(pack: i64) -> Card:
    return CARDS[lowest_bit(pack) >> 2]


def nth_card(pack: i64, rank: i64) -> Card:
    return CARDS[nth_bit(pack, rank) >> 2]


def pack_of(cards: list[Card]) -> i64:
    pack: i64 = 0
    for card in cards:
        pack = with_card(pack, card)
    return pack


def cards_in(pack: i64) -> list[Card]:
    """In order."""
    cards: list[Card] = []
    while pack != 0:
        cards.append(lowest_card(pack))
        pack &= pack - 1
    return cards
