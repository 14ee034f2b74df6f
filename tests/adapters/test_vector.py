"""A batch is many matches: the same games, seen the same way."""

import copy
import pickle

import numpy as np
import pytest

import tablee
from petits_chevaux import SPEC as PETITS_CHEVAUX
from tablee.adapters import vector
from tablee.adapters.opponents import bot_seed
from tests.adapters.settings import SHORT
from tests.conformance.toy import DUEL


class Twin:
    """One row of a batch, played as a match with the public interface."""

    def __init__(self, game, seed, opponents=None, seat=0):
        self.match = tablee.Match(game, seed)
        others = [other for other in range(game.players) if opponents and other != seat]
        self.bots = {other: tablee.bot(opponents, bot_seed(seed, other)) for other in others}
        self.go_on()

    def play(self, action):
        self.match.play(self.match.state.name(action))
        self.go_on()

    def go_on(self):
        state = self.match.state
        while state.player in self.bots or len(state.actions()) == 1:
            bot = self.bots.get(state.player)
            self.match.play(state.name(bot.choose(state.sight(state.player))) if bot else state.moves()[0])


def outcomes_beside_twins(envs, games, **seating):
    """Steps the batch until so many games have ended, and holds every row to its twin."""
    game, batch, outcomes = envs.game, envs.reset(), []
    twins = [Twin(game, seed, **seating) for seed in envs.seeds]
    while len(outcomes) < games:
        for row, state in enumerate(twin.match.state for twin in twins):
            assert batch.players[row] == state.player
            assert batch.masks[row].nonzero()[0].tolist() == state.actions()
            assert batch.observations[row].tobytes() == envs.encoder.encode(state.sight(state.player)).tobytes()
        actions = envs.random_actions()
        batch = envs.step(actions)
        for row, twin in enumerate(twins):
            twin.play(int(actions[row]))
            state = twin.match.state
            outcome = state.outcome() if state.player == tablee.OVER else None
            assert batch.done[row] == bool(outcome)
            assert batch.truncated[row] == bool(outcome and outcome["reason"] == "max_rounds")
            assert batch.rewards[row].tolist() == (state.scores() if outcome else [0] * game.players)
            if outcome:
                outcomes.append(outcome)
                twins[row] = Twin(game, envs.seeds[row], **seating)
    return outcomes


def whole(batch):
    return [getattr(batch, name).tobytes() for name in batch.__dataclass_fields__]


def played(envs, steps=20):
    return [whole(envs.step(envs.random_actions())) for _ in range(steps)]


@pytest.mark.parametrize("game_id", SHORT)
def test_a_batch_plays_the_games_of_single_matches(game_id):
    options = SHORT[game_id] | ({"max_rounds": 30} if game_id == "karts" else {})
    outcomes_beside_twins(vector.env(game_id, count=3, seed=5, **options), games=4)


@pytest.mark.parametrize("opponents", ["random", "easy", "normal"])
def test_opponents_play_as_those_bots_would(opponents):
    envs = vector.env("monkey", count=2, seed=1, opponents=opponents, seat=1, **SHORT["monkey"])
    outcomes_beside_twins(envs, games=3, opponents=opponents, seat=1)


@pytest.mark.parametrize("game", [PETITS_CHEVAUX.build({"max_rounds": 40}), DUEL.build({})], ids=["plain", "none"])
def test_a_game_with_a_plain_encoder_or_none_works_too(game):
    outcomes_beside_twins(vector.Environments(game, 3, 1, None, 0), games=4)


def test_a_game_cut_short_is_told_from_one_that_ends():
    outcomes = outcomes_beside_twins(vector.env("monkey", count=4, seed=1, players=2, max_rounds=40), games=10)
    assert len({outcome["reason"] == "max_rounds" for outcome in outcomes}) == 2


def test_the_arrays_have_their_shapes_and_are_the_callers_to_keep():
    envs = vector.env("monkey", count=5, seed=1, players=2)
    first = envs.reset()
    kept, arrays = whole(first), [getattr(first, name) for name in first.__dataclass_fields__]
    assert [array.shape for array in arrays] == [
        (5, envs.encoder.size),
        (5, envs.game.action_bound),
        (5,),
        (5, 2),
        (5,),
        (5,),
    ]
    assert [array.dtype.name for array in arrays] == ["float32", "bool", "int64", "float32", "bool", "bool"]
    played(envs, 3)
    assert whole(first) == kept
    latest = envs.step(envs.random_actions())
    latest.masks[:] = True
    with pytest.raises(tablee.IllegalMove):
        envs.step([envs.game.action_bound - 1] * 5)


def test_the_seeds_count_up_and_a_reset_with_the_seed_starts_afresh():
    envs = vector.env("monkey", count=3, seed=np.int64(7), max_rounds=2)
    first = whole(envs.reset())
    assert envs.seeds == [7, 8, 9]
    games = played(envs)
    assert whole(envs.reset()) != first
    assert (whole(envs.reset(seed=7)), played(envs)) == (first, games)


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda envs: pickle.loads(pickle.dumps(envs))])
def test_a_copy_goes_on_alike_if_it_was_seeded_and_else_plays_other_games(duplicate):
    seeded, unseeded = (vector.env("monkey", 2, seed, opponents="normal", max_rounds=4) for seed in (1, None))
    for envs in (seeded, unseeded):
        envs.reset()
    assert played(duplicate(seeded)) == played(seeded)
    assert len({duplicate(unseeded).reset().observations.tobytes() for _ in range(4)}) == 4


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda actions: [*actions[:2], 7], r"in game 2, seat 0 cannot play 7; the choices are 0 \(flip\)"),
        (lambda actions: [*actions[:2], -1], "in game 2, seat 0 cannot play -1"),
        (lambda actions: np.uint64([*actions[:2], 2**63]), "cannot play 9223372036854775808"),
        (lambda actions: actions[:2], r"must be 3 whole numbers, one for each game, not int64 of shape \(2,\)"),
        (lambda actions: actions[:, None], r"of shape \(3, 1\)"),
        (lambda actions: actions + 0.0, "not float64"),
        (lambda actions: [False] * 3, "not bool"),
        (lambda actions: None, "not object"),
        (lambda actions: [0, [0], 0], "must be 3 whole numbers"),
    ],
)
def test_bad_actions_are_refused_and_leave_the_batch_as_it_was(spoil, message):
    envs, untouched = (vector.env("monkey", count=3, seed=1) for _ in range(2))
    actions = envs.reset().masks.argmax(1)
    untouched.reset()
    with pytest.raises(tablee.IllegalMove, match=message):
        envs.step(spoil(actions))
    assert played(envs) == played(untouched)


@pytest.mark.parametrize(
    ("wrong", "message"),
    [
        ({"count": 0}, "count must be at least 1"),
        ({"count": 2.5}, "count must be a whole number"),
        ({"seed": "1"}, "seed must be a whole number"),
        ({"opponents": "clever"}, "there is no bot 'clever'"),
        ({"opponents": "normal", "seat": 4}, "there is no seat 4"),
        ({"colour": 1}, "no option 'colour'"),
    ],
)
def test_a_bad_argument_is_named(wrong, message):
    with pytest.raises(tablee.TableeError, match=message):
        vector.env("monkey", **wrong)


def test_with_no_seat_the_learner_takes_each():
    assert vector.env("monkey", 4, 0, opponents="random", seat=None).reset().players.tolist() == [0, 1, 2, 3]


def test_a_sight_is_that_of_the_seat_to_play():
    envs = vector.env("tactik", count=2, seed=1)
    batch = envs.reset()
    assert envs.encoder.encode(envs.sight(1)).tobytes() == batch.observations[1].tobytes()
    with pytest.raises(tablee.TableeError, match="there is no game 2"):
        envs.sight(2)


def test_a_game_with_no_choice_still_gives_its_rewards():
    envs = vector.env("karts", count=4, seed=1, players=2, karts="queen,jack", max_rounds=1)
    assert envs.reset().masks.sum(1).tolist() == [1] * 4
    batch = envs.step(envs.random_actions())
    assert batch.truncated.all()
    assert batch.rewards.any(1).all()


class Sulky(tablee.Bot):
    def choose(self, sight):
        raise RuntimeError("no")


def test_an_opponent_that_fails_is_named_and_the_batch_must_be_reset():
    envs = vector.env("monkey", count=2, seed=1, opponents=Sulky)
    with pytest.raises(tablee.TableeError, match=r"call reset\(\) first"):
        envs.step([0, 0])
    envs.reset()
    with pytest.raises(tablee.TableeError, match="bot Sulky raised RuntimeError: no"):
        played(envs)
    with pytest.raises(tablee.TableeError, match="a step was cut short"):
        envs.step([0, 0])
