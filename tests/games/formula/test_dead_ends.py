"""Dead ends, against a search through the rules themselves."""

import random
import sys
from collections import Counter

import pytest

import tablee
from tablee.games.formula.bot import preview
from tablee.games.formula.bot.dead_ends import DOOMED, FATAL, SAFE
from tablee.games.formula.rules.pieces import FACES
from tests.games.formula.luck import Luck, after
from tests.games.formula.ring import Race, car


@pytest.fixture(autouse=True)
def deep_stack():
    """A lucky car crawls round the lap, some calls deeper for each space."""
    limit = sys.getrecursionlimit()
    sys.setrecursionlimit(5000)
    yield
    sys.setrecursionlimit(limit)


def tight_spot(game, rng):
    track = game.options["track"]
    names = [space["id"] for space in sorted(track["spaces"], key=lambda space: space["to"])]
    due = {name: corner["stops"] for corner in track["corners"] for name in corner["spaces"]}
    space = rng.choice([rng.choice(names), rng.choice(list(due)), rng.choice(names[-60:])])
    mover = car(space, rng.randint(1, 6), wear=rng.randint(1, 4), stops=rng.randint(0, due.get(space, 0)))
    return game.start({"cars": [mover], "rounds": 1})


def most_dead_ends(gears):
    """The gear and the roll. A top roll is left out, since it may test the engine."""
    counts = {
        (gear["gear"], roll["roll"]): sum(end["fate"] == DOOMED for end in roll["destinations"])
        for gear in gears
        for roll in gear["rolls"][:-1]
    }
    return max(counts, key=counts.get)


@pytest.mark.parametrize("options", [{}, {"track": "race-city"}, {"laps": 2}], ids=["Monaco", "street", "two laps"])
def test_a_gear_or_a_space_is_a_dead_end_just_when_no_luck_could_finish_from_it(options):
    game, luck, met = tablee.load("formula", players=1, wear=6, **options), Luck(), Counter()
    for seed in range(30):
        rng = random.Random(seed)
        state = tight_spot(game, rng)
        assert game.wrecks(state, 0) == (not luck.can_finish(state))
        gears = preview.gears(state, state.game.strategies)
        for gear in gears:
            shifted = after(state, gear["move"])
            assert (gear["fate"] == SAFE) == luck.can_finish(shifted) == (game.wrecks(shifted, 0) == 0)
            hopeless = sum(not luck.can_finish(after(shifted, f"die {face}")) for face in FACES[gear["gear"]])
            assert gear["odds"]["doomed"] + gear["odds"]["fatal"] == hopeless
        gear, roll = most_dead_ends(gears)
        rolled = after(state, f"gear {gear}", f"die {roll}")
        for end in preview.destinations(rolled, rolled.game.strategies):
            assert (end["fate"] == SAFE) == luck.can_finish(after(rolled, end["move"]))
            met[end["fate"]] += 1
        for each in (state, rolled):
            for choose in (game.heuristic, game.novice):
                chosen = each.name(choose(each, tablee.Rng(seed)))
                assert luck.can_finish(after(each, chosen)) == luck.can_finish(each)
            assert all(luck.can_finish(after(each, each.name(move))) for move in game.candidates(each)[1:])
    assert min(met[SAFE], met[DOOMED], met[FATAL]) >= 5


def test_a_car_that_the_police_may_yet_reward_is_not_given_up():
    def wrecks(clockings):
        cars = car("L114", 6, wear=1), car("L20")
        state = Race(*cars, street=True, wear=4, position={"clockings": clockings}).state
        return state.game.wrecks(state, 0)

    assert (wrecks([]), wrecks([{"lap": 1, "car": 0, "speed": 60}])) == (1, 0)


def test_nothing_is_a_dead_end_in_the_last_round():
    def fates(**options):
        cars = [{"space": "L70", "gear": 1}]
        state = tablee.load("formula", players=1, **options).start(
            {"cars": cars, "rounds": 1, "stage": "move", "roll": 1}
        )
        return {end["fate"] for end in preview.destinations(state, state.game.strategies)}

    assert DOOMED in fates()
    assert fates(max_rounds=2) == {SAFE}
