"""What hints and the review say."""

import pytest

from tablee.bots.coach import Prospect
from tablee.core.picture import picture_of
from tablee.tables import review
from tablee.tables.coaching import Hint, hints_for
from tablee.tables.review import review_of
from tablee.web.plans import shown_blunder, shown_hints
from tests.bots import outside
from tests.bots.positions import TABLES, choices


def hinted(state, playouts, language="en"):
    sight = state.sight(state.player)
    return shown_hints(picture_of(state.game, language), sight, hints_for(sight, playouts, seed=1))


@pytest.mark.parametrize("table", TABLES)
def test_hints_are_whole_plans_that_read_differently(table):
    for state in choices(table, 2):
        hints = hinted(state, 40)["hints"]
        assert 1 <= len({hint["label"] for hint in hints}) == len(hints) <= 3
        for hint in hints:
            sight = state.sight(state.player)
            assert hint["label"] == picture_of(state.game, "en").plan_label(sight, hint["plan"])


def test_two_plans_that_read_alike_make_one_line(monkeypatch):
    sight = outside.start(outside.Noughts, 2).sight(0)
    picture = picture_of(sight.game, "en")
    monkeypatch.setattr(picture, "label", lambda move: "A corner" if move in "0268" else "A side")
    hints = [Hint([move], Prospect(0.5, 1.5, 0)) for move in "021"]
    assert [hint["plan"] for hint in shown_hints(picture, sight, hints)["hints"]] == [["0"], ["1"]]


def test_once_a_win_is_gone_a_hint_gives_the_likely_place():
    assert hinted(outside.start(outside.Beaten, 3), 90) == {
        "heading": "A win is unlikely. Your likely place:",
        "hints": [{"plan": ["1"], "label": "1", "focus": "", "figure": "2nd"}],
    }


@pytest.mark.parametrize(
    ("move", "why"),
    [
        ("0", "Average place at the end: 3.0 instead of 2.0."),
        ("2", "It led to going out: the risk was 100%, against 0%."),
    ],
)
def test_the_review_says_what_a_move_cost_in_a_game_already_lost(move, why):
    state = outside.start(outside.Beaten, 3)
    [blunder] = review_of(state.game, {}, [move, "0", "0"], [0]).blunders
    shown = shown_blunder(picture_of(state.game, "en"), state.sight(0), blunder)
    assert ([each["plan"] for each in shown["plans"]], shown["why"]) == ([[move], ["1"]], why)
    assert review_of(state.game, {}, [move, "0", "0"], [1, 2]).blunders == []


def test_a_review_that_samples_a_long_game_skips_no_wreck(monkeypatch):
    monkeypatch.setattr(review, "MOVES_WEIGHED", 2)
    monkeypatch.setattr(review, "GRAPH_POINTS", 2)
    steps = ["2" if stop in (777, 1501) else "0" for stop in range(2000)]
    blunders = review_of(outside.start(outside.Marathon).game, {}, steps, range(2000)).blunders
    assert [(each.stop, each.made[0], each.better[0]) for each in blunders] == [(777, "2", "0"), (1501, "2", "0")]
