"""The generator against an enumeration of every path, on seeded positions."""

import random
from collections import Counter
from functools import cache

import pytest

import tablee
from tablee.games.formula.bot import preview
from tablee.games.formula.rules.pieces import FACES
from tests.games.formula.model import Model, cheapest


@cache
def game_of(track, rulebook):
    options = {"preset": "rulebook"} if rulebook else {}
    return tablee.load("formula", players=7, laps=2, street=True, track=track, **options)


def random_position(game, rng, gears):
    track = game.options["track"]
    names = [space["id"] for space in sorted(track["spaces"], key=lambda space: space["to"])]
    due = {name: corner["stops"] for corner in track["corners"] for name in corner["spaces"]}
    tunnel = names.index(rng.choice(track["tunnel"] or names)) - 8
    corner = names.index(rng.choice(rng.choice(track["corners"])["spaces"]))
    at = rng.choice([rng.randrange(len(names)), corner, corner, -rng.randint(1, 20), -rng.randint(20, 70), tunnel])
    ahead = rng.sample(range(1, rng.choice([8, 16, 40, 150])), 6)
    spaces = [names[(at + offset) % len(names)] for offset in [0, *ahead]]
    gear = rng.choice(gears)
    mover = {"gear": gear, "wear": rng.randint(1, 18), "stops": rng.randint(0, due.get(spaces[0], 0))}
    mover["lap"] = rng.randint(0 if spaces[0] in track["grid"] else 1, 2)
    cars = [{"space": spaces[0], **mover}] + [{"space": space, "gear": 1} for space in spaces[1:]]
    return {"cars": cars, "turn": 0, "rounds": 1, "stage": "move", "roll": rng.choice(FACES[gear])}


def compare(state, met):
    model = Model(state.game.options, state.position())
    moves = model.every_move()
    best = cheapest(moves)
    ends = preview.destinations(state)
    assert sorted(end["move"] for end in ends) == sorted(best) == sorted(set(state.moves()) - {"nitro"})
    for end in ends:
        wanted = best[end["move"]]
        assert {key: end[key] for key in wanted} == wanted == moves[tuple(end["path"])]
        assert end["fatal"] == (wanted["wear"] == 0)
        after = state.copy()
        after._events = []
        after.play(end["move"])
        rewards = [event.facts for event in after._events if event.kind == "rewarded" and event.facts["car"] == 0]
        mover = after.position()["cars"][0]
        assert mover["wear"] == end["wear"] + sum(reward["recovered"] for reward in rewards)
        assert mover["space"] == (None if end["fatal"] or end["finish"] else end["space"])
        assert end["fatal"] or mover["stops"] == end["stops"]
        path = [model.car["space"], *end["path"]]
        met.update(key for key in ("finish", "new_lap", "missed") if end[key])
        met["two corners"] += len(end["overshot"]) > 1
        met["tunnel"] += any(space in model.tunnel for space in path)
        met["out and back"] += model.zigzags(path) and not any(space in model.corner for space in path)
    met["boxed in"] += len(ends) == 1
    met["nitro"] += model.bonus > 0


def try_positions(game, seeds, gears):
    met = Counter()
    for seed in seeds:
        position = random_position(game, random.Random(seed), gears)
        state = game.start(position)
        compare(state, met)
        boosted = {**state.position(), "boosted": True}
        if position["cars"][0]["gear"] < 4 or seed % 4 == 0:
            assert ("nitro" in state.moves()) == bool(Model(game.options, boosted).every_move())
            if "nitro" in state.moves():
                state.play("nitro")
                compare(state, met)
    return +met


@pytest.mark.parametrize("rulebook", [False, True], ids=["source", "rulebook"])
def test_each_destination_is_offered_once_by_its_cheapest_path_and_costs_what_it_shows(rulebook):
    met = Counter()
    for track in ("monaco", "race-city"):
        met += try_positions(game_of(track, rulebook), range(120), gears=[1, 2, 3, 3, 4])
    wanted = {"finish", "new_lap", "missed", "two corners", "tunnel", "boxed in", "nitro"}
    assert set(met) == wanted | ({"out and back"} if rulebook else set())


def test_long_moves_agree_too():
    assert try_positions(game_of("monaco", rulebook=False), range(30), gears=[5, 6])["two corners"]
