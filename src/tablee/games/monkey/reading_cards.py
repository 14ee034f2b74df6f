"""Cards, as a position names them."""

from tablee.core.fields import Fields
from tablee.games.monkey.cards import ANT, CARDS, COPIES, count, one


def read_card(fields: Fields) -> int:
    return ANT + fields.index(CARDS[ANT:])


def read_bag(fields: Fields) -> int:
    bag = 0
    for item in fields.items():
        card = read_card(item)
        if count(bag, card) == COPIES:
            fields.fail(f"has more than {COPIES} of the card {CARDS[card]}")
        bag += one(card)
    return bag
