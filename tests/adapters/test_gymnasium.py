import copy

import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import tablee
from tablee.adapters import gymnasium, vector
from tests.adapters.settings import SHORT


@pytest.mark.parametrize("game_id", SHORT)
def test_it_passes_gymnasiums_own_check(game_id):
    opponents = "random" if game_id == "formula" else "normal"  # which takes seconds to learn a track
    check_env(gymnasium.env(game_id, opponents=opponents, players=2), skip_render_check=game_id != "monkey")


def test_it_plays_the_games_of_a_batch_of_one():
    given = {"opponents": "normal", "seat": None, "players": 2, "max_rounds": 15}
    env, envs = gymnasium.env("monkey", **given), vector.env("monkey", 1, 3, **given)
    (seen, _), batch, ends = env.reset(seed=3), envs.reset(), set()
    while len(ends) < 3:
        assert seen.tobytes() == batch.observations.tobytes()
        assert env.action_masks().tolist() == batch.masks[0].tolist()
        assert env.seat == env.sight().seat == batch.players[0]
        action = tablee.bot("normal", 1).choose(env.sight())
        seen, reward, terminated, truncated, info = env.step(action)
        batch = envs.step([action])
        assert (reward, terminated, truncated) == (batch.rewards[0, env.seat], batch.done[0], batch.truncated[0])
        if terminated:
            assert reward == (env.seat in info["outcome"]["winners"])
            assert not env.action_masks().any()
            ends.add((env.seat, reward))
            seen, _ = env.reset()


def test_an_action_outside_the_mask_loses_and_says_why():
    env = gymnasium.env("monkey")
    env.reset(seed=1)
    _, reward, terminated, _, info = env.step(7)
    assert (reward, terminated) == (0, True)
    assert info["illegal_move"].startswith("seat 0 cannot play 7; the choices are 0 (flip)")
    with pytest.raises(tablee.TableeError, match="the game is over"):
        env.step(0)


@pytest.mark.parametrize(("strict", "action"), [(True, 7), (False, -1), (False, 10**30), (False, 0.0), (False, "flip")])
def test_a_refused_action_changes_nothing(strict, action):
    env, untouched = (gymnasium.env("monkey", strict=strict) for _ in range(2))
    for each in (env, untouched):
        each.reset(seed=1)
    with pytest.raises(tablee.IllegalMove, match="seat 0 cannot play"):
        env.step(action)
    assert np.array_equal(env.step(np.array(0))[0], untouched.step(0)[0])


def test_copies_that_were_never_seeded_play_different_games():
    env = gymnasium.env("monkey", seat=3)
    env.reset()
    assert len({copy.deepcopy(env).reset()[0].tobytes() for _ in range(8)}) == 8


def test_it_starts_at_a_position_and_renders_what_its_seat_sees():
    env = gymnasium.env("tactik", players=2, render_mode="ansi")
    with pytest.raises(tablee.TableeError, match=r"call reset\(\) first"):
        env.action_masks()
    env.reset(options={"position": {"hands": [["1", "swap"], ["5", "6"]]}})
    assert 'hand: ["1", "swap"]' in env.render().splitlines()
