"""The `easy` bot. How often it wins is measured by benchmarks/formula.py."""

import tablee
from tablee.games.formula.bot import preview
from tablee.games.formula.bot.dead_ends import SAFE


def race(game, seed, watch):
    rng, state = tablee.Rng(seed), game.start()
    while state.player != tablee.OVER:
        action = game.novice(state, rng) if state.player == 0 else state.random_action(rng)
        if state.player == 0:
            watch(state, state.name(action))
        state.apply(action)
    return state


def test_it_misses_things_but_never_wrecks_the_car_or_wastes_wear_and_it_beats_random():
    game, slips = tablee.load("formula"), []

    def watch(state, move):
        choices = {
            each["move"]: each
            for each in preview.gears(state, game.strategies) + preview.destinations(state, game.strategies)
        }
        best = choices[state.name(game.heuristic(state, tablee.Rng(0)))]
        assert choices[move]["fate"] == SAFE or best["fate"] != SAFE
        assert choices[move]["cost"] <= best["cost"]
        assert move == "to finish" or best["move"] != "to finish"
        slips.append(move != best["move"])

    assert sum(race(game, seed, watch).scores()[0] for seed in range(8)) == 8
    assert 0.03 < sum(slips) / len(slips) < 0.3
