"""Events say what happened, and why."""

import json
import random

import pytest

import tablee
from tablee.core.transcript import Transcript
from tests.games.karts.random_races import crowded_position, random_options
from tests.games.karts.track import jack, king, position_of, queen, ten


def told(steps, *horses, hazards=None, **options):
    game = tablee.load("karts", players=len(horses), **options)
    return Transcript(game, position_of(*horses, hazards=hazards), steps.split(", ")).events()


def kinds(events):
    return [event["kind"] for event in events]


def only(kind, events):
    (event,) = [event for event in events if event["kind"] == kind]
    return {key: value for key, value in event.items() if key != "kind"}


def test_the_deal_is_told_seat_by_seat():
    match = tablee.Match(tablee.load("karts", players=3), seed=1)
    horses = match.state.position()["horses"]
    assert match.events() == [{"kind": "dealt", "seat": seat, "kart": horses[seat]["kart"]} for seat in range(3)]


def test_a_plain_turn_is_a_roll_and_one_path():
    assert told("roll, die 3", ten(9), king(0)) == [
        {"kind": "rolled", "seat": 0, "die": 3, "points": 3, "shrunk": False, "doubled": False},
        {"kind": "moved", "seat": 0, "path": [10, 11, 12]},
    ]


def test_a_roll_says_why_its_points_are_not_the_die():
    halved = only("rolled", told("roll, die 5", ten(9, shrunk_by=1), king(0)))
    doubled = only("rolled", told("use, roll, die 2", ten(9, "mushroom"), king(0)))
    assert (halved["points"], halved["shrunk"], doubled["points"], doubled["doubled"]) == (2, True, 4, True)


@pytest.mark.parametrize(
    ("steps", "horses", "seat", "cause", "by"),
    [
        ("roll, die 2", [king(9), jack(11)], 1, "landing", 0),
        ("use, roll, die 2", [king(9, "star"), jack(11)], 1, "star", 0),
        ("roll, die 3", [king(9), jack(11, star=True)], 0, "star", 1),
        ("use, roll, die 3", [king(9, "storm"), jack(11)], 1, "storm", 0),
        ("roll, die 6", [king(9, shrunk_by=1), jack(11)], 0, "storm", 1),
        ("throw", [king(9, "green"), jack(11)], 1, "green_shell", 0),
        ("throw", [king(9, "red"), jack(11)], 1, "red_shell", 0),
        ("throw", [king(9, "blue"), jack(11)], 1, "blue_shell", 0),
    ],
)
def test_a_death_says_where_why_and_by_whom(steps, horses, seat, cause, by):
    assert only("died", told(steps, *horses)) == {"seat": seat, "at": 11, "to": "inn1", "cause": cause, "by": by}


@pytest.mark.parametrize("card", ["trap", "banana", "green"])
def test_a_death_on_a_hazard_names_it(card):
    events = told("roll, die 2", ten(9), king(0), hazards={11: card})
    assert only("cleared", events) == {"square": 11, "item": card, "cause": "landing", "by": 0}
    assert only("died", events) == {"seat": 0, "at": 11, "to": "inn1", "cause": card, "by": None}


def test_the_toll_is_told_when_it_is_paid_and_when_it_is_not():
    assert only("toll", told("roll, die 3", ten(9), king(10))) == {"seat": 0, "at": 10}
    assert only("blocked", told("roll, die 1", ten(9), king(10))) == {"seat": 0, "cause": "toll"}


def test_stopping_short_of_the_finish_is_told():
    events = told("roll, die 3", ten(68), king(10), exact_finish=True)
    assert only("blocked", events) == {"seat": 0, "cause": "exact_finish"}


def test_the_extra_point_is_told_where_it_is_gained():
    events = told("roll, die 2", queen(9), king(0))
    assert kinds(events) == ["rolled", "moved", "bonus", "moved"]
    assert only("bonus", events) == {"seat": 0, "kart": "queen", "at": 11}


def test_a_surge_names_the_overtaker():
    events = told("roll, die 4", king(8), ten(9))
    assert only("surged", events) == {"seat": 1, "points": 2, "overtaker": 0, "at": 9}
    assert events[-1] == {"kind": "moved", "seat": 1, "path": [10, 11]}


def test_a_draw_names_its_deck_even_an_empty_one():
    events = told("roll, die 1, item storm", ten(13), king(30))
    assert only("drew", events) == {"seat": 0, "item": "storm", "deck": "strong", "at": 14}
    events = told("roll, die 1", ten(13), king(0, "ghost"), hazards={1: "trap", 2: "trap", 3: "banana"})
    assert only("empty_deck", events) == {"seat": 0, "deck": "weak"}


def test_a_drop_says_from_where_to_where():
    events = told("drop 30", ten("inn1", "banana"), king(0))
    assert only("dropped", events) == {"seat": 0, "item": "banana", "at": "inn1", "square": 30}


def test_a_shell_is_told_with_its_flight_and_its_end():
    events = told("throw", ten(11, "green"), king(0))
    assert kinds(events) == ["used", "flew", "missed"]
    assert (only("flew", events)["path"], only("missed", events)["at"]) == ([11, 12, 13, 14], 14)
    assert only("cleared", told("throw", ten(11, "red"), king(0), hazards={13: "trap"}))["cause"] == "red"


@pytest.mark.parametrize(("item", "shield"), [("red", "star"), ("blue", "star"), ("blue", "ghost")])
def test_a_horse_that_survives_a_shell_is_told_why(item, shield):
    events = told("throw", ten(9, item), king(12, **{shield: True}))
    assert only("spared", events) == {"seat": 1, "item": item, "at": 12, "shield": shield}


@pytest.mark.parametrize("item", ["green", "red"])
def test_a_shell_that_flies_through_a_ghost_says_so(item):
    events = told("throw", ten(9, item), king(11, ghost=True), jack(13))
    assert kinds(events) == ["used", "flew", "spared", "flew", "died"]
    assert only("spared", events) == {"seat": 1, "item": item, "at": 11, "shield": "ghost"}
    assert [event["path"] for event in events if event["kind"] == "flew"] == [[9, 10, 11], [11, 12, 13]]


def test_a_roll_against_a_blue_shell_is_told():
    events = told("throw, die 4", ten(9, "blue"), king(13), jack(11))
    assert kinds(events) == ["used", "flew", "dodge", "flew", "died"]
    assert only("dodge", events) == {"seat": 2, "die": 4, "escaped": True}


@pytest.mark.parametrize("loot", ["red", None])
def test_a_theft_is_told_even_when_it_finds_nothing(loot):
    events = told("use, roll, die 1", ten(9, "ghost"), king(30, loot))
    assert only("stole", events) == {"seat": 0, "victim": 1, "item": loot, "at": 30, "to": 10}


def test_a_storm_names_those_it_shrinks():
    events = told("use", ten(9, "storm"), king(30), jack(40, star=True))
    assert only("shrunk", events) == {"seat": 1, "by": 0, "at": 30}


@pytest.mark.parametrize("item", ["star", "ghost", "storm"])
def test_the_end_of_an_effect_is_told(item):
    events = told("use, roll, die 1, roll, die 1", ten(9, item), king(30))
    assert only("wore_off", events) == {"seat": 0, "item": item}


def test_the_last_event_is_the_outcome():
    last = told("roll, die 1", ten(69), king(30))[-1]
    assert (last["kind"], last["winners"], last["reason"]) == ("over", [0], "finish")


def test_events_alone_account_for_every_horse_and_hazard():
    for seed in range(60):
        rng = random.Random(seed)
        options = random_options(rng)
        start = crowded_position(rng, options["players"])
        match = tablee.Match(tablee.load("karts", **options), seed=seed, position=start)
        while match.moves():
            match.play(rng.choice(match.moves()))
        places, hazards = [horse["at"] for horse in start["horses"]], dict(start["hazards"])
        for event in json.loads(json.dumps(match.events())):
            if event["kind"] == "moved":
                places[event["seat"]] = event["path"][-1]
            elif event["kind"] == "died":
                assert places[event["seat"]] == event["at"]
                places[event["seat"]] = event["to"]
            elif event["kind"] == "dropped":
                hazards[str(event["square"])] = event["item"]
            elif event["kind"] == "cleared":
                assert hazards.pop(str(event["square"])) == event["item"]
        end = match.state.position()
        assert (places, hazards) == ([horse["at"] for horse in end["horses"]], end["hazards"])
