"""What a player is shown before choosing."""

import pytest

import tablee
from tablee.games.formula.bot import preview
from tests.games.formula.ring import Race, car, game_on_ring


def test_a_destination_splits_its_cost_by_cause():
    end = Race(car("L67", 3, stops=1), car("L70")).roll(3, 4).offers["L69"]
    assert (end["braking"], end["overshoot"], end["cost"], end["wear"]) == (2, 2, 4, 14)
    assert (end["path"], end["neighbours"]) == (["L68", "L69"], [1])
    assert end["overshot"] == [{"corner": 3, "short": 1, "spaces": 2}]


def test_a_destination_names_the_black_dice_that_it_brings():
    offers = Race(car("L52", 2), street=True).roll(2, 3).offers
    risks = [(offers[space]["residents"], offers[space]["danger"]) for space in ("L53", "L54", "L55")]
    assert risks == [(True, False), (True, True), (False, False)]


def test_each_gear_shows_its_cost_and_its_odds_of_making_the_corner():
    gears = {gear["gear"]: gear for gear in preview.gears(Race(car("L31", 5, wear=4)).state)}
    assert {number: gear["cost"] for number, gear in gears.items()} == {1: 3, 2: 2, 3: 1, 4: 0, 5: 0, 6: 0}
    assert gears[4]["odds"] == {"clear": 2, "corner": 4, "finish": 0, "costly": 0, "doomed": 0, "fatal": 0}
    assert gears[6]["odds"]["fatal"] == gears[6]["faces"] == 10


def test_each_roll_shows_what_will_be_offered():
    race = Race(car("L31", 5, wear=7), car("M36"), car("L41"))
    for gear in preview.gears(race.state):
        for roll in gear["rolls"]:
            state = race.state.copy()
            engine_test = ["die 20"] if (gear["gear"], roll["roll"]) in ((5, 20), (6, 30)) else []
            for step in [gear["move"], f"die {roll['roll']}", *engine_test]:
                state.play(step)
            for shown, offered in zip(roll["destinations"], preview.destinations(state), strict=True):
                assert shown.items() <= offered.items()


def test_nothing_is_shown_for_another_stage():
    assert preview.destinations(Race(car("L20")).state) == preview.gears(Race(players=2).state) == []


def check_against_the_move(state, end):
    """Returns the causes of the wear that the move lost."""
    after, turn = state.copy(), state.position()["turn"]
    after._events = []
    after.play(end["move"])

    def told(kind):
        return [event.facts for event in after._events if event.kind == kind and event.facts["car"] == turn]

    lost = [(worn["cause"], worn["lost"]) for worn in told("worn")]
    overshot = [{key: facts[key] for key in ("corner", "short", "spaces")} for facts in told("overshot")]
    rewards = sum(reward["recovered"] for reward in told("rewarded"))
    assert end["wear"] == after.position()["cars"][turn]["wear"] - rewards
    assert end["path"] == told("moved")[0]["path"]
    assert end["fatal"] == bool(told("out"))
    if end["fatal"]:
        assert overshot == end["overshot"][: len(overshot)]
        assert end["missed"] or told("out")[0]["cause"] != "missed_corner"
    else:
        assert (overshot, end["missed"]) == (end["overshot"], False)
        assert (end["finish"], end["new_lap"]) == (bool(told("finished")), bool(told("lap")))
        for cause in ("braking", "overshoot"):
            assert end[cause] == sum(points for why, points in lost if why == cause)
        assert end["cost"] == sum(points for _, points in lost)
    return {cause for cause, _ in lost}


@pytest.mark.parametrize("options", [{}, {"street": True, "out_and_back": True}], ids=["basic", "street"])
def test_every_gear_and_destination_costs_what_was_shown(options):
    game, rng, met = game_on_ring(players=3, laps=2, wear=12, **options), tablee.Rng(1), set()
    for first in range(1, 128, 3):
        cars = [car(f"M{first + ahead}", 1 + rng.below(6), lap=1 + rng.below(2)) for ahead in range(3)]
        state = game.start({"cars": [{**each, "wear": 1 + rng.below(12)} for each in cars], "rounds": 1})
        while state.player != tablee.OVER and state.position()["rounds"] < 3:
            for gear in preview.gears(state) if state.player != tablee.CHANCE else []:
                after = state.copy()
                after.play(gear["move"])
                assert gear["cost"] == state.mover.wear - after.mover.wear
            for end in preview.destinations(state):
                met |= check_against_the_move(state, end) | {key for key in ("finish", "new_lap", "fatal") if end[key]}
            state.apply(state.random_action(rng))
    assert met == {"braking", "overshoot", "missed_corner", "finish", "new_lap", "fatal"}
