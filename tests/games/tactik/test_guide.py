"""The rules page describes the options in force, and no others."""

import pytest

import tablee
from tablee.display.picture import picture_of
from tests.games.guides import options_in_prose
from tests.games.tactik.tables import start

# Options, words that they bring, and words that they take away from a default game, or one in teams.
CHANGES = [
    ({"teams": True}, "The first team", "The first to have all four"),
    ({"exchange": "deal"}, "After each deal, partners", "Once a turn"),
    ({"exchange": "off"}, "Your partner sits opposite", "exchange"),
    ({"pieu": True}, "is a pieu", "freely"),
    ({"forced_play": True}, "Play is forced", "even when you could play"),
    ({"jokers": 0}, "four of each card", "oker"),
    ({"jokers": 1}, "has 1 joker,", "jokers"),
    ({"jokers": 4}, "has 4 jokers", "two jokers"),
    ({"home": 4}, "has 4 squares", "has 6 squares"),
    ({"max_rounds": 7}, "round 7,", "round 2000,"),
]


def guide(**options):
    return picture_of(tablee.load("tactik", **options), "en").asset("guide.html").striptags()


@pytest.mark.parametrize(("options", "brought", "gone"), CHANGES)
def test_an_option_changes_the_rules_page(options, brought, gone):
    base = {"teams": "exchange" in options}
    assert gone in guide(**base)
    assert brought in guide(**base | options)
    assert gone not in guide(**base | options)


def test_every_option_is_among_those():
    assert {"players"} | {name for options, _, _ in CHANGES for name in options} == options_in_prose("tactik")


def test_without_teams_nobody_trades_and_only_the_variants_not_in_force_are_listed():
    rules, _, variants = guide(exchange="deal", pieu=True).partition("These are not in force")
    assert "partner" not in rules
    assert "Forced play: not in force." in variants
    assert "Pieu" not in variants


def test_no_reason_or_tip_speaks_of_a_joker_that_the_deck_lacks():
    for horses in ([], [3]):
        state = start([horses, []], "5", jokers=0)
        picture, sight = picture_of(state.game, "en"), state.sight(0)
        drawing = picture.draw(sight, True, "5")
        assert "It takes a 1 or a 10 to start a horse." in drawing.board
        assert "joker" not in f"{drawing}{picture.lessons(sight, True)}"
