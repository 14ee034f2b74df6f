"""The options that fill the three decks and say who draws from which, and the decks that they make."""

from typing import Final

from tablee.core.errors import InvalidOption
from tablee.core.events import Json
from tablee.core.messages import N_
from tablee.core.options import Choice, Number, Option
from tablee.games.karts.rules.pieces import ITEMS, NO_DECK, Deck

FULL_TABLE: Final = 4
MOST_CARDS: Final = 12

DECK_NAMES: Final = {"weak": N_("Weak deck"), "medium": N_("Medium deck"), "strong": N_("Strong deck")}
GROUPS: Final[dict[str, str]] = {"weak": N_("Weak items"), "medium": N_("Medium items"), "strong": N_("Strong items")}
AUTHORS_DRAWS: Final = {"first": "weak", "middle": "medium", "last": "strong"}
EMPTY: Final = {
    "weak": N_("the weak deck is empty, but option {option} draws from it: put a card in it, or choose another"),
    "medium": N_("the medium deck is empty, but option {option} draws from it: put a card in it, or choose another"),
    "strong": N_("the strong deck is empty, but option {option} draws from it: put a card in it, or choose another"),
}


def item_options(item: str, deck: str, cards: int, cards_label: str, deck_label: str) -> list[Option]:
    return [
        Number(
            name=f"{item}_cards",
            label=cards_label,
            help=N_("Cards for four players. Three use ¾ of them and two use half, rounded up."),
            low=0,
            high=MOST_CARDS,
            default=cards,
            group=GROUPS[deck],
        ),
        Choice(
            name=f"{item}_deck",
            label=deck_label,
            help=N_("The deck that holds them."),
            choices=DECK_NAMES,
            default=deck,
            group=GROUPS[deck],
        ),
    ]


def draw_option(place: str, label: str, help: str) -> Choice:
    return Choice(
        name=f"{place}_draws",
        label=label,
        help=help,
        choices={**DECK_NAMES, NO_DECK.name: N_("No item")},
        default=AUTHORS_DRAWS[place],
        group=N_("Who draws from which deck"),
    )


CONTENTS: Final[list[Option]] = [
    *item_options("trap", "weak", 4, N_("Traps"), N_("Traps’ deck")),
    *item_options("banana", "weak", 2, N_("Bananas"), N_("Bananas’ deck")),
    *item_options("ghost", "weak", 1, N_("Ghosts"), N_("Ghosts’ deck")),
    *item_options("red", "medium", 4, N_("Red shells"), N_("Red shells’ deck")),
    *item_options("green", "medium", 2, N_("Green shells"), N_("Green shells’ deck")),
    *item_options("mushroom", "medium", 1, N_("Mushrooms"), N_("Mushrooms’ deck")),
    *item_options("blue", "strong", 4, N_("Blue shells"), N_("Blue shells’ deck")),
    *item_options("storm", "strong", 2, N_("Storms"), N_("Storms’ deck")),
    *item_options("star", "strong", 1, N_("Stars"), N_("Stars’ deck")),
]
DRAWS: Final[list[Option]] = [
    draw_option("first", N_("The leader’s deck"), N_("For a kart with none ahead of it.")),
    draw_option("middle", N_("The mid-field’s deck"), N_("For a kart that is neither first nor last.")),
    draw_option("last", N_("The last kart’s deck"), N_("For a kart with none behind it, unless it also leads.")),
]


def copies_of(options: Json) -> list[int]:
    """By item. This rounding makes the author's smaller decks, 3-2-1 and 2-1-1, out of his 4-2-1."""
    return [(options[f"{item.name}_cards"] * options["players"] + FULL_TABLE - 1) // FULL_TABLE for item in ITEMS]


def decks_of(options: Json) -> list[Deck]:
    present = [item for item in ITEMS if options[f"{item.name}_cards"] > 0]
    return [Deck(name, [item for item in present if options[f"{item.name}_deck"] == name]) for name in DECK_NAMES]


def places_among(players: int) -> list[str]:
    return [place for place in AUTHORS_DRAWS if place != "middle" or players > 2]


def drawn_by(place: str, decks: list[Deck], options: Json) -> Deck:
    option = f"{place}_draws"
    for deck in decks:
        if deck.name == options[option]:
            if not deck.items and place in places_among(options["players"]):
                raise InvalidOption(EMPTY[deck.name], option=option)
            return deck
    return NO_DECK
