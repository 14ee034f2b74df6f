import random

import tablee
from tablee.display.picture import tried
from tests.games.karts.random_races import crowded_position
from tests.games.karts.track import Race, king, ten


def choices(state):
    return {state.name(state.game.novice(state.copy(), tablee.Rng(seed))) for seed in range(20)}


def test_it_takes_a_plain_shot_or_overlooks_it():
    assert choices(Race(ten(9, "red"), king(15)).roll(1).state) == {"throw", "go"}


def test_it_never_wastes_an_item_or_turns_it_on_itself():
    assert choices(Race(ten(9, "red"), king(40)).roll(1).state) == {"go"}
    assert choices(Race(ten(9, "mushroom"), king(40)).roll(1).state) == {"go"}
    rng, game, dropped = random.Random(3), tablee.load("karts"), 0
    for _ in range(200):
        position = crowded_position(rng, 4) | {"turn": 0, "hazards": {}}
        position["horses"] = [{"kart": each["kart"], "at": each["at"]} for each in position["horses"]]
        position["horses"][0]["item"] = "banana"
        state = game.start(position)
        state.play("roll")
        state.play(f"die {rng.randint(1, 6)}")
        for move in choices(state) if state.player == 0 else ():
            after = state.copy()
            events = tried(after, move)
            dropped += move.startswith("drop")
            assert not any(event["kind"] == "died" and event["seat"] == 0 and event["by"] is None for event in events)
    assert dropped > 20
