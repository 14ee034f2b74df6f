"""What our games give the search."""

import importlib
import math

import pytest

import tablee
from tablee.games.formula.bot import strategies
from tests.bots.positions import TABLES, choices


@pytest.mark.parametrize("name", tablee.game_ids())
def test_the_fitted_weights_are_those_of_todays_traits(name):
    weights = importlib.import_module(f"tablee.games.{name}.bot.evaluation").WEIGHTS
    fitted = {trait: [len(stage) for stage in stages] for trait, stages in weights._fitted.items()}
    assert fitted == {trait: [len(kinds)] * 2 for trait, kinds in weights._traits.items()}
    assert all(
        sign * weight >= 0 for sign, weight in zip(weights._signs * 2, weights._early + weights._late, strict=True)
    )


@pytest.mark.parametrize("table", TABLES)
def test_candidates_are_legal_and_distinct(table):
    for state in choices(table, 60):
        candidates = state.game.candidates(state)
        assert len(set(candidates)) == len(candidates)
        assert set(candidates) <= set(state.actions())


def test_a_strategy_made_in_pieces_is_the_same_and_is_not_waited_for():
    game = tablee.load("formula", players=1, wear=3)
    state = game.start()
    while state.player == tablee.CHANCE or len(state.actions()) == 1:
        state.apply(state.actions()[-1])
    strategies.MADE.clear()
    assert tablee.bot("strong", think=0.003).choose(state.sight(0)) in state.actions()
    [begun] = strategies.MADE.values()
    assert not begun.advance(0)
    assert game.prepare(math.inf)
    strategies.MADE.clear()
    assert tablee.load("formula", players=1, wear=3).strategies.whole(strategies.PATIENCE).spent == begun.spent


@pytest.mark.parametrize("track", ["monaco", "race-city"])
def test_a_car_driven_with_no_strategy_mostly_finishes(track):
    game, rng, finished = tablee.load("formula", players=1, track=track), tablee.Rng(1), 0
    for _ in range(10):
        state = game.start()
        while state.player != tablee.OVER:
            state.apply(state.random_action(rng) if state.player == tablee.CHANCE else game.improvise(state, rng))
        finished += state.outcome()["reason"] == "finish"
    assert finished >= 7


def test_the_rearguard_waits_in_the_dock_and_the_grenades_do_not_wait_for_him():
    game, thrown = tablee.load("crusade", mission="cold-heart"), 0
    for seed in range(4):
        state, rng = game.start(), tablee.Rng(seed)
        while state.round < 4:
            action = state.random_action(rng) if state.player == tablee.CHANCE else game.instinct(state, rng)
            thrown += state.name(action) == "use blind_grenades"
            state.apply(action)
        assert [figure["kind"] for figure in state.position()["figures"] if figure["status"] == "docked"] == ["bolter"]
    assert thrown > 0
