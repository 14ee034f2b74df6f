"""What holds at every step of seeded races, driven well enough to go the distance and badly enough to crash."""

import pytest

import tablee
from tablee import CHANCE, OVER

SETTINGS = {
    "monaco": {"players": 10},
    "street": {"track": "race-city", "players": 3, "cars_per_seat": 2, "laps": 2, "wear": 12, "preset": "rulebook"},
}


def check_step(state, view):
    spaces = [car["space"] for car in view["cars"] if car["space"]]
    assert len(set(spaces)) == len(spaces)
    assert all(
        0 <= car["wear"] <= state.game.options["wear"] and (car["status"] == "racing" or not car["space"])
        for car in view["cars"]
    )
    assert sorted(view["standings"]) == list(range(len(view["cars"])))
    if state.player != CHANCE:
        mover = view["cars"][view["turn"]]
        assert (mover["status"], mover["seat"]) == ("racing", state.player)
    assert all(view["cars"][test["car"]]["status"] == "racing" for test in view["tests"])


@pytest.mark.parametrize("setting", SETTINGS)
@pytest.mark.parametrize("seed", range(3))
def test_a_race_keeps_its_promises(setting, seed):
    game = tablee.load("formula", **SETTINGS[setting])
    rng = tablee.Rng(seed)
    state = game.start()
    state._events = []
    while state.player != OVER:
        check_step(state, state.view())
        if rng.below(5) == 0:
            twin = game.start(state.position())
            assert (twin.position(), twin.moves(), twin.player) == (state.position(), state.moves(), state.player)
        careful = state.player != CHANCE and rng.below(40) > 0
        state.apply(game.heuristic(state, rng) if careful else state.random_action(rng))

    events = [event.whole() for event in state._events]
    first = next(event["seat"] for event in events if event["kind"] == "finished")
    assert state.scores() == [float(seat == first) for seat in range(game.players)]
    for number, car in enumerate(state.position()["cars"]):
        own = [event for event in events if event.get("car") == number]
        assert car["wear"] == game.options["wear"] + sum(
            event.get("recovered", 0) - event.get("lost", 0) for event in own
        )
        assert [event for event in own if event["kind"] in ("finished", "out")] == own[-1:]
