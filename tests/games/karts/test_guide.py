"""The rules page describes the options in force, and no others."""

import pytest

import tablee
from tablee.display.picture import picture_of
from tablee.games.karts.picture.words import ITEM_NAMES
from tests.games.guides import options_in_prose
from tests.games.karts.model import DECKS, DRAWS, all_cards

CARDS = [(item, ITEM_NAMES[item], cards) for item, cards in all_cards(4).items()]

# Options, words that they bring, and words of the default game that they take away.
CHANGES = [
    ({"players": 2}, "nobody is in mid-field", "Items for the mid-field"),
    ({"players": 3}, "Trap ×3", "Trap ×4"),
    ({"players": 2, "karts": "queen,ten"}, "overtaken", "King’s square"),
    ({"exact_finish": True}, "The finish is exact", "No exact roll"),
    ({"king_toll": 1}, "occupied corner", "pay for the King’s"),
    ({"king_toll": 3}, "costs the others 3 points", "2 for the King’s square"),
    ({"queen_bonus": 0, "jack_bonus": 0}, "No power", "extra square"),
    ({"queen_bonus": 2}, "2 more squares when her", "One more square when her"),
    ({"jack_bonus": 3}, "3 more squares when his", "One more square when his"),
    ({"queen_min_die": 3}, "no corner. It takes a roll of at least 3", "no corner. Jack"),
    ({"jack_min_die": 4}, "a corner. It takes a roll of at least 4", "a corner. Ten"),
    ({"ten_surge": 40}, "40%", "half of the overtaker"),
    ({"laps": 3}, "3 times clockwise", "70 squares"),
    ({"red_range": 4}, "within 4 squares", "the King is spared"),
    ({"first_draws": "none"}, "The leader draws nothing", "Trap ×4"),
    ({"middle_draws": "strong"}, "Items for all but the leader", "the last get the best"),
    ({"last_draws": "weak"}, "Items for the leader and the last", "A blue shell thrown"),
    (dict.fromkeys(DRAWS, "none"), "This race has no items", "you draw one"),
    *[({f"{item}_cards": 9}, f"{name} ×9", f"{name} ×{cards}") for item, name, cards in CARDS],
    ({"max_rounds": 7}, "round 7,", "round 500,"),
]


def guide(**options):
    return picture_of(tablee.load("karts", **options), "en").asset("guide.html").striptags()


@pytest.mark.parametrize(("options", "brought", "gone"), CHANGES)
def test_an_option_changes_the_rules_page(options, brought, gone):
    assert gone in guide()
    assert brought in guide(**options)
    assert gone not in guide(**options)


@pytest.mark.parametrize(("item", "name", "cards"), CARDS)
def test_an_item_is_listed_once_under_the_deck_that_holds_it(item, name, cards):
    for deck, heading in zip(DECKS, ("the leader", "the mid-field", "the last"), strict=True):
        sections = guide(**{f"{item}_deck": deck}).split("Items for ")
        assert [section.startswith(heading) for section in sections if f"{name} ×{cards}" in section] == [True]


def test_every_option_is_among_those():
    moved = {f"{item}_deck" for item, _, _ in CARDS}
    assert {name for options, _, _ in CHANGES for name in options} | moved == options_in_prose("karts")
