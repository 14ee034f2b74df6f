"""What hints and the review say."""

import json

import pytest
from markupsafe import Markup

import tablee
from tablee.bots import review
from tablee.bots.coach import Hint, Prospect, Regret, hints_for
from tablee.bots.review import review_of
from tablee.core.suggestion import suggested
from tablee.display.picture import picture_of
from tablee.pages.advice import shown_blunder, shown_hints
from tests.bots import outside
from tests.bots.positions import TABLES, choices, doomed_at_loews
from tests.servers import match_at
from tests.web.test_replay import upload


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


def opened(server, played_by, seats):
    """Seat 0 holds the winning card, plays the other, and loses."""
    last_cards = {"hands": [["4", "10"], ["9"]], "rows": [[], []], "pile": ["4"], "stock": 0}
    record = match_at("monkey", last_cards, ["play 4", "play 9"]).record()
    return upload(server, json.dumps({**record, "played_by": [played_by, "bot"], "seats": [seats, {"bot": "normal"}]}))


def words(markup):
    return " ".join(Markup(markup).striptags().split())


@pytest.mark.parametrize(
    ("played_by", "seat", "prompt", "is_judged"),
    [
        ("person", {"name": "Zoé"}, "Zoé is to play.", True),
        ("unknown", {"name": "Zoé"}, "Zoé is to play.", True),
        ("stand_in", {"name": "Zoé"}, "A bot plays for Zoé.", False),
        ("timer", {"name": "Zoé"}, "Time is up: a bot moves for Zoé.", False),
        ("bot", {"bot": "random"}, "Biscotte is to play.", True),
    ],
)
def test_only_a_persons_own_moves_are_judged_unless_all_are_bots(server, played_by, seat, prompt, is_judged):
    me = opened(server, played_by, seat)
    assert words(me.page("/replay/scene", at=0).json()["parts"]["prompt"]) == f"Move 1 of 2. {prompt}"
    assert ("Played:" in me.page("/review").json()["review"]) == is_judged


def test_the_replay_and_the_review_name_whoever_sat_there_at_the_time(server):
    me = opened(server, "person", {"bot": "normal", "before": [{"name": "Zoé", "until": 1}]})
    assert "Move 1 Zoé Played:" in words(me.page("/review").json()["review"])
    first, last = (me.page("/replay/scene", at=at).json() for at in (0, 2))
    assert words(first["parts"]["seats"]).startswith("1Zoé")
    assert [words(frame["parts"]["seats"]).count("bot") for frame in (first, last)] == [1, 2]
    assert ("Zoé" in str(last["log"]), "Biscotte plays" in words("".join(last["log"]))) == (True, False)


@pytest.mark.parametrize("rivals", [(), ("L100", "L120")], ids=["alone", "from last place"])
def test_the_review_lists_the_move_that_doomed_a_car(rivals):
    match = doomed_at_loews(*rivals)
    [doom] = [each for each in review_of(match.game, match.start, match.steps, range(3)).blunders if each.fatal]
    assert (doom.made[0], doom.regret.got.risk) == ("to L71", 1)
    assert doom.regret.missed.risk < 0.2


def test_in_a_lost_race_a_hint_gives_a_place_and_offers_no_crash():
    cars = [{"space": "L60", "gear": 4, "wear": 2}, {"space": "L120", "gear": 3}, {"space": "L130", "gear": 3}]
    state = tablee.load("formula", players=3).start({"cars": cars, "turn": 0, "rounds": 1})
    fatal = picture_of(state.game, "en").draw(state.sight(0), True).questions
    shown = hinted(state, 200)
    assert (shown["heading"], shown["hints"][0]["figure"]) == ("A win is unlikely. Your likely place:", "3rd")
    assert shown["hints"][0]["plan"] == suggested(state.sight(0))
    assert "gear 5" in fatal
    assert not {hint["plan"][0] for hint in shown["hints"]} & {"gear 4", "gear 5"}


def test_the_review_blames_nobody_for_taking_the_tables_advice(monkeypatch):
    match = tablee.Match(tablee.load("karts", players=2, max_rounds=12), seed=1)
    while (state := match.state).player != tablee.OVER:
        advised = suggested(state.sight(state.player), most=1)[0]
        match.play(advised if state.player == 0 else next((move for move in state.moves() if move != advised), advised))
    lost = Regret("go", 0.03, Prospect(0.11, 2.0, 0.0), Prospect(0.14, 2.0, 0.0))
    monkeypatch.setattr(review.coach, "regret", lambda sight, *_, **__: lost._replace(best=sight.moves()[0]))
    monkeypatch.setattr(review, "BLUNDERS_SHOWN", 1000)
    monkeypatch.setattr(review, "POINT_SECONDS", 0.0001)
    record = match.record()
    assert {each.seat for each in review_of(match.game, record["start"], record["steps"], range(1000)).blunders} == {1}
