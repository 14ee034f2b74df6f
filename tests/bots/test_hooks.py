"""What our games give the search."""

import importlib
import math

import numpy as np
import pytest

import tablee
from benchmarks.network import EFFECTS, Batch, Network
from tablee.evaluation import SUMS, Tally, Weights
from tablee.games.formula.bot import strategies
from tablee.games.karts.bot import evaluation as karts
from tests.bots.positions import TABLES, choices

LEARNED_INSTINCTS = ["karts", "tactik", "monkey"]
FITTED = [f"{name}.bot.evaluation" for name in tablee.game_ids()] + [
    f"{name}.bot.instinct" for name in LEARNED_INSTINCTS
]


@pytest.mark.parametrize("module", FITTED)
def test_the_fitted_weights_are_those_of_todays_traits(module):
    weights = importlib.import_module(f"tablee.games.{module}").WEIGHTS
    fitted = {trait: [len(row) for row in rows] for trait, rows in weights._fitted.items()}
    assert fitted == {trait: [len(kinds)] * 2 * SUMS for trait, kinds in weights._traits.items()}
    for trait, kinds in weights._traits.items():
        assert (weights._signs[kinds.start] * EFFECTS[:, None] * weights._fitted[trait] >= 0).all()


def test_the_fit_and_the_engine_make_the_same_chances_of_the_same_weights():
    tallies = [Tally(karts.WEIGHTS, 4, []) for _ in range(20)]
    for state, tally in zip(choices("karts", 20), tallies, strict=True):
        karts.weigh(state, tally)
    network = Network(karts.WEIGHTS)
    network.values = np.hstack(list(karts.WEIGHTS._fitted.values())).T
    fitted, _ = network.chances(Batch(tallies, len(network.values)))
    assert fitted == pytest.approx([chance for tally in tallies for chance in tally.chances()], abs=1e-5)


def test_a_file_with_no_hidden_units_is_a_plain_weighted_sum():
    weights = Weights("tablee.games.karts.bot")
    weights._fitted = {"squares": [[1.0], [3.0]]}
    squares, unfitted, tally = weights.trait("squares"), weights.trait("new", 2), Tally(weights, 2)
    tally.lateness = 0.25
    for side, trait, amount in [(0, squares, 2), (1, squares, -1), (0, squares, 4), (1, unfitted + 1, 9)]:
        tally.turn_to(side)
        tally.count(trait, amount)
    assert (tally.best(), tally.merits) == (0, [9, -1.5])


def test_the_same_lead_in_karts_is_worth_less_with_more_laps_to_go():
    games = [tablee.load("karts", players=2, laps=laps, karts="ten,jack") for laps in (1, 3, 5)]
    one, three, five = (game.evaluate(game.start({"horses": [{"at": 50}, {"at": 22}]}))[0] for game in games)
    assert 0.5 < five < three < one - 0.1


def test_the_learned_instinct_beats_the_heuristic_in_hungry_monkey():
    game, rng, wins = tablee.load("monkey"), tablee.Rng(1), 0
    for number in range(160):
        state, seat = game.start(), number % 4
        while state.player != tablee.OVER:
            choose = game.instinct if state.player == seat else game.heuristic
            state.apply(state.random_action(rng) if state.player == tablee.CHANCE else choose(state, rng))
        wins += state.scores()[seat]
    assert wins > 52  # two standard errors over an even share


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
