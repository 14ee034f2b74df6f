import copy
import pickle

import numpy as np
import pytest
from pettingzoo.test import api_test, render_test, seed_test

import tablee
from tablee.adapters.pettingzoo import env
from tablee.core.transcript import Transcript
from tests.adapters.settings import SHORT, TWINS, twins


def play_out(table, seed=None):
    """Each agent's reward, after a game of first legal actions."""
    table.reset(seed=seed)
    rewards = {}
    for agent in table.agent_iter():
        seen, rewards[agent], ended, _, _ = table.last()
        table.step(None if ended else seen["action_mask"].argmax())
    return rewards


@pytest.mark.parametrize("game_id", SHORT)
def test_it_passes_pettingzoos_own_tests(game_id, monkeypatch):
    api_test(env(game_id, **SHORT[game_id]), num_cycles=100)
    seed_test(lambda: env(game_id), num_cycles=15)
    monkeypatch.setattr("tablee.adapters.frames.LIBRARIES", ["no_browser"])  # its ten frames a game would take long
    render_test(lambda render_mode: env(game_id, render_mode=render_mode))


def test_winners_get_one_and_the_match_can_be_saved():
    table = env("karts", players=3)
    rewards = play_out(table, seed=2)
    replayed = tablee.Match.from_record(table.unwrapped.match.record())
    assert [rewards[agent] for agent in table.possible_agents] == replayed.state.scores()
    assert sorted(rewards.values()) == [0, 0, 1]


def test_a_seed_gives_the_match_of_that_seed_and_fixes_the_games_after_it():
    def deals(table):
        table.reset(seed=np.int64(5))
        return [table.unwrapped.match.record()] + [table.reset() or table.unwrapped.match.record() for _ in range(2)]

    first, second, third = deals(env("monkey"))
    assert first == tablee.Match(tablee.load("monkey"), seed=5).record()
    assert first != second != third
    assert deals(env("monkey")) == [first, second, third]


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda table: pickle.loads(pickle.dumps(table))])
def test_copies_that_were_never_seeded_play_different_games(duplicate):
    def deal(table):
        table.reset()
        return table.state().tobytes()

    table = env("monkey")
    assert len({deal(duplicate(table)) for _ in range(8)}) == 8
    table.reset()
    assert len({deal(duplicate(table)) for _ in range(8)}) == 8
    table.reset(seed=1)
    assert len({deal(duplicate(table)) for _ in range(2)}) == 1


@pytest.mark.parametrize("asked_at", [0, 9])
def test_the_match_follows_the_game_whenever_it_is_first_asked_for(asked_at):
    watched, unwatched = env("monkey"), env("monkey")
    for table in (watched, unwatched):
        table.reset(seed=1)
        for step in range(20):
            if (table, step) == (watched, asked_at):
                match = table.unwrapped.match
            table.step(table.last()[0]["action_mask"].nonzero()[0][-1])
    assert np.array_equal(watched.state(), unwatched.state())
    assert match.record() == unwatched.unwrapped.match.record()


def test_the_state_is_every_agents_observation():
    table = env("tactik", players=3)
    table.reset(seed=1)
    assert table.state_space.contains(table.state())
    assert np.array_equal(table.state().reshape(3, -1), [table.observe(agent)["observation"] for agent in table.agents])


def test_nothing_can_be_read_before_a_reset():
    for read in (lambda table: table.agents, lambda table: table.agent_selection, lambda table: table.last()):
        with pytest.raises(AttributeError, match="cannot be accessed before reset"):
            read(env("karts"))


def test_it_renders_pixels_that_follow_the_game():
    table = env("karts", players=2, render_mode="rgb_array")
    table.reset(seed=1)
    before = table.render()
    assert (before.shape, before.dtype) == ((608, 960, 3), np.uint8)
    assert np.array_equal(table.render(), before)
    table.step(0)
    assert not np.array_equal(table.render(), before)


def test_only_the_agent_to_play_has_a_mask():
    table = env("tactik")
    table.reset(seed=1)
    masks = [table.observe(agent)["action_mask"].nonzero()[0].tolist() for agent in table.agents]
    assert masks == [table.unwrapped.match.state.actions(), [], [], []]


@pytest.mark.parametrize("action", [3, -1, 10**30, 0.0, "roll", None])
def test_an_illegal_action_is_refused_and_changes_nothing(action):
    table = env("karts")
    table.reset(seed=1)
    before = table.unwrapped.match.record()
    with pytest.raises(tablee.IllegalMove, match=r"player_0 cannot play .*; the choices are 0 \(roll\)"):
        table.step(action)
    assert table.unwrapped.match.record() == before


@pytest.mark.parametrize("wrong", [{"render_mode": "oils"}, {"players": 9}, {"colour": 1}])
def test_a_bad_option_is_named(wrong):
    with pytest.raises(tablee.InvalidOption, match=next(iter(wrong))):
        env("karts", **wrong)


def test_it_starts_at_a_position_and_pickles():
    table = env("karts", players=2, karts="king,ten")
    table.reset(seed=1, options={"position": {"turn": 1, "horses": [{"at": 30}, {"at": 69}]}})
    twin = pickle.loads(pickle.dumps(table))
    assert twin.agent_selection == "player_1"
    twin.step(0)
    assert twin.rewards == {"player_0": 0, "player_1": 1}
    assert twin.infos["player_0"]["outcome"]["reason"] == "finish"
    assert not any(table.terminations.values())


def test_it_renders_the_log_in_words_and_the_picture(capsys):
    tables = {mode: env("karts", players=2, render_mode=mode) for mode in ("human", "ansi", "html")}
    for table in tables.values():
        table.reset(seed=1)
        table.step(0)
    assert capsys.readouterr().out.count("Player 1 rolls") == 1
    assert "Player 1 rolls" in tables["ansi"].render()
    assert "kart-1" in tables["html"].render()._repr_html_()


@pytest.mark.parametrize("game_id", TWINS)
def test_twin_games_give_the_agent_the_same_observation(game_id):
    for game, *both, seat in twins(game_id):
        table, seen = env(game_id, **game.options), []
        for steps in both:
            table.reset(options={"position": Transcript(game, None, steps).state.position()})
            seen.append({name: part.tobytes() for name, part in table.observe(f"player_{seat}").items()})
        assert seen[0] == seen[1]
