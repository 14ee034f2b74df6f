"""The rules page describes the options in force, and no others."""

import pytest

import tablee
from tablee.display.picture import picture_of
from tests.games.guides import options_in_prose

# Options, words that they bring, and words that they take away from a default game.
CHANGES = [
    ({"players": 2}, "under 24 cards", "under 36 cards"),
    ({"play_on": True}, "When you go out and the others play on", "That ends the game"),
    ({"beans": True}, "Bean cards are worth", "That ends the game"),
    ({"cat_depth": 1000}, "under 44 cards", "24, 30 or 36"),
    ({"monkey": "shifting"}, "they become that animal", "stays what it copied"),
    ({"last_ant": "takes"}, "picks up first", "picks up nothing"),
    ({"free_take": True}, "Or pick up the pile", "only when none of yours fits"),
    ({"max_rounds": 7}, "after 7 turns", "after 1000 turns"),
]


def guide(**options):
    return picture_of(tablee.load("monkey", **options), "en").asset("guide.html").striptags()


@pytest.mark.parametrize(("options", "brought", "gone"), CHANGES)
def test_an_option_changes_the_rules_page(options, brought, gone):
    assert gone in guide()
    assert brought not in guide()
    assert brought in guide(**options)
    assert gone not in guide(**options)


def test_every_option_is_among_those():
    assert {name for options, _, _ in CHANGES for name in options} == options_in_prose("monkey")
