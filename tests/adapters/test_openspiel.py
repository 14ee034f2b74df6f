import copy
import json
import pickle
import subprocess
import sys

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import evaluate_bots, ismcts, mcts
from open_spiel.python.bots.uniform_random import UniformRandomBot
from open_spiel.python.observation import make_observation

import tablee
from tablee.adapters import openspiel
from tablee.core.match import transcript_of
from tablee.games.crusade import missions
from tests.adapters.settings import SHORT, TWINS, twins

NAMES = openspiel.register()


def load(game_id, **parameters):
    return pyspiel.load_game(f"tablee_{game_id}", parameters)


def after(game, steps):
    state = game.new_initial_state()
    for step in steps:
        state.apply_action(state.unwrapped.action_named(step))
    return state


def mission_name(content):
    return next(name for name in missions.CHOICES if missions.built_in(name) == content)


def twin_states(game_id):
    for game, *both, seat in twins(game_id):
        mission = {"mission": mission_name(game.options["mission"])} if game_id == "crusade" else {}
        spiel = load(game_id, **game.options | mission)
        yield *(after(spiel, steps) for steps in both), seat


def known_to(state, seat):
    strings = state.observation_string(seat), state.information_state_string(seat)
    return *strings, state.observation_tensor(seat), state.information_state_tensor(seat), state.legal_actions(seat)


def test_every_game_is_registered_and_registering_again_is_harmless():
    assert openspiel.register() == NAMES == [f"tablee_{game_id}" for game_id in tablee.game_ids()]
    assert set(NAMES) <= set(pyspiel.registered_names())


@pytest.mark.parametrize("game_id", SHORT)
def test_it_passes_openspiels_own_test(game_id):
    pyspiel.random_sim_test(load(game_id, **SHORT[game_id]), num_sims=1, serialize=True, verbose=False)


def test_openspiels_mcts_plays_karts_to_the_finish():
    game, rng = load("karts", players=2), np.random.RandomState(1)
    searcher = mcts.MCTSBot(game, 2, 4, mcts.RandomRolloutEvaluator(1, rng), random_state=rng)
    state = game.new_initial_state()
    returns = evaluate_bots.evaluate_bots(state, [searcher, UniformRandomBot(1, rng)], rng)
    assert sorted(returns) == [0, 1]
    assert state.unwrapped.outcome()["reason"] == "finish"


def test_openspiels_ismcts_searches_a_game_with_secrets():
    game, rng = load("monkey", players=2, max_rounds=4), np.random.RandomState(1)
    state = after(game, transcript_of(tablee.Match(game.unwrapped, seed=1)).steps)
    searcher = ismcts.ISMCTSBot(game, mcts.RandomRolloutEvaluator(1, rng), 2, 30, random_state=rng)
    assert len(state.legal_actions()) > 1
    assert searcher.step(state) in state.legal_actions()


NATIVE_BOTS = """
import pyspiel, tablee
tablee.adapters.openspiel.register()
for name in ("tablee_monkey(players=2,max_rounds=4)", "kuhn_poker"):
    game, rollouts = pyspiel.load_game(name), pyspiel.RandomRolloutEvaluator(1, 1)
    state = game.new_initial_state()
    while state.is_chance_node():
        state.apply_action(state.legal_actions()[0])
    for bot in (pyspiel.MCTSBot(game, rollouts, 2, 9, 10, False, 1, False), pyspiel.ISMCTSBot(1, rollouts, 2, 9)):
        try:
            print(bot.step(state) in state.legal_actions())
        except tablee.TableeError as error:
            print(error)
"""


def test_openspiels_native_bots_play_or_refuse_and_never_crash():
    done = subprocess.run([sys.executable, "-c", NATIVE_BOTS], capture_output=True, text=True, check=True)
    searched, refused, *on_its_own_game = done.stdout.splitlines()
    assert [searched, *on_its_own_game] == ["True"] * 3
    assert refused.endswith("use open_spiel.python.algorithms.ismcts.ISMCTSBot")


def test_the_short_cuts_give_what_openspiel_would():
    state = load("monkey", players=2, max_rounds=2).new_initial_state()
    while True:
        assert state.is_chance_node() == pyspiel.State.is_chance_node(state)
        assert state.legal_actions() == pyspiel.State.legal_actions(state)
        if state.is_terminal():
            break
        state.apply_action(state.legal_actions()[-1])


@pytest.mark.parametrize(
    ("game_id", "parameters"),
    [
        ("karts", {}),
        ("karts", {"players": 2, "karts": "king,ten", "exact_finish": True}),
        ("tactik", {"preset": "leaflet"}),
        ("tactik", {"preset": "leaflet", "pieu": False, "home": 6}),
        ("formula", {"track": "race-city"}),
        ("formula", {"track": "race-city", "street": False}),
        ("crusade", {"sergeant_life": 3, "boards": 1}),
    ],
)
def test_parameters_mean_what_options_do_and_survive_the_games_string(game_id, parameters):
    game, options = load(game_id, **parameters), tablee.load(game_id, **parameters).options
    assert game.unwrapped.options == options
    assert pyspiel.load_game(str(game)).unwrapped.options == options
    assert pickle.loads(pickle.dumps(game)).unwrapped.options == options


def test_a_bad_parameter_is_named():
    with pytest.raises(tablee.InvalidOption, match="players must be a whole number from 2 to 4"):
        load("karts", players=7)


def test_the_longest_game_fits_openspiels_integers():
    assert load("formula", players=10, max_rounds=1_000_000).max_history_length() > 0


def test_chance_is_explicit_and_weighted():
    state = after(load("monkey"), ["card 5"])
    odds = {state.action_to_string(action): chance for action, chance in state.chance_outcomes()}
    assert (odds["card 5"], odds["card 6"]) == (5 / 71, 6 / 71)


def test_an_illegal_action_is_refused_and_changes_nothing():
    state = after(load("karts", players=2, karts="king+ten"), [])
    with pytest.raises(tablee.IllegalMove, match=r"action 3 is not legal here; the choices are 0 \(roll\)"):
        state.apply_action(3)
    assert state.history() == []


def test_every_number_has_a_name():
    game = load("crusade")
    state = game.new_initial_state()
    assert all(state.action_to_string(0, action) for action in range(game.num_distinct_actions()))


@pytest.mark.parametrize(
    "duplicate", [pyspiel.State.clone, copy.deepcopy, lambda state: pickle.loads(pickle.dumps(state))]
)
def test_a_duplicate_knows_the_same_and_goes_its_own_way(duplicate):
    state, _, seat = list(twin_states("monkey"))[1]
    twin, before = duplicate(state), known_to(state, seat)
    assert (known_to(twin, seat), twin.history()) == (before, state.history())
    twin.apply_action(twin.legal_actions()[0])
    assert known_to(twin, seat) != before == known_to(state, seat)


def test_a_state_unpickles_in_a_process_that_registered_nothing():
    state = after(load("karts", players=2, karts="king,ten"), ["roll", "die 4"])
    code = "import pickle, sys; print(pickle.load(sys.stdin.buffer))"
    done = subprocess.run([sys.executable, "-c", code], input=pickle.dumps(state), capture_output=True, check=True)
    assert json.loads(done.stdout) == state.unwrapped.position()


def test_a_state_starts_again_from_its_string():
    state = after(load("karts", players=2, karts="king,ten"), ["roll", "die 4"])
    assert state.get_game().new_initial_state(str(state)).observation_string(0) == state.observation_string(0)


def test_the_information_state_recalls_the_way_and_the_observation_does_not():
    game = load("karts", players=2, karts="king,ten")
    one, other = (
        after(game, ["roll", a, "roll", "die 1", "roll", b]) for a, b in [("die 2", "die 3"), ("die 3", "die 2")]
    )
    assert one.observation_string(0) == other.observation_string(0)
    assert one.information_state_string(0) != other.information_state_string(0)


def test_the_information_state_does_not_depend_on_when_it_was_asked_for():
    game, steps, _, seat = twins("tactik")[0]
    spiel = load("tactik", **game.options)
    state = spiel.new_initial_state()
    for step in steps:
        state.information_state_string(seat)
        state.apply_action(state.unwrapped.action_named(step))
    assert state.information_state_string(seat) == after(spiel, steps).information_state_string(seat)


@pytest.mark.parametrize("game_id", TWINS)
def test_twin_games_are_one_information_state_and_resample_alike(game_id):
    for one, other, seat in twin_states(game_id):
        assert str(one) != str(other)
        assert known_to(one, seat) == known_to(other, seat)
        samples = [state.resample_from_infostate(seat, lambda: 0.25) for state in (one, other)]
        assert known_to(samples[0], seat) == known_to(one, seat)
        for anyone in range(one.num_players()):
            assert known_to(samples[0], anyone) == known_to(samples[1], anyone)


@pytest.mark.parametrize("game_id", ["monkey", "tactik"])
def test_a_leak_planted_in_the_recall_is_caught(game_id, monkeypatch):
    def telling_all(state, action):
        name = state.name(action)
        state.apply(action)
        return [name] * (state.game.players + 1)

    monkeypatch.setattr("tablee.adapters.openspiel.history.witnessed", telling_all)
    assert all(known_to(one, seat) != known_to(other, seat) for one, other, seat in twin_states(game_id))


def test_an_observer_names_its_parts_and_may_be_a_spectator():
    game = load("tactik")
    state = after(game, transcript_of(tablee.Match(game.unwrapped, seed=1)).steps)
    public = pyspiel.IIGObservationType(perfect_recall=False, private_info=pyspiel.PrivateInfoType.NONE)
    for kind, cards in [(None, 4), (public, 0)]:
        observer = make_observation(game, kind)
        observer.set_from(state, 0)
        assert observer.dict["hand"].sum() * 4 == cards
