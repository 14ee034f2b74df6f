"""However the games are shared out, and whoever plays them, a seed gives the same results."""

import random

import pytest

import tablee
from tablee import lab
from tablee.bots.entrants import entrant
from tablee.bots.players import Guest
from tablee.lab.loop import Played, play
from tablee.research.study import Study
from tests.lab.guests import Chatty, Crashing, Raising, Unseeded
from tests.lab.odds import RAFFLE


def test_any_number_of_jobs_gives_the_same_results():
    wishes = {"games": 24, "seed": 5, "playouts": 2, "compare": {"max_rounds": [2, 4]}}
    wishes["bots"] = ["normal", "strong", Chatty, Unseeded]
    alone = lab.run("karts", **wishes).json()
    assert lab.run("karts", jobs=3, **wishes).json() == alone
    assert lab.run("karts", **wishes | {"seed": 6}).json()["counts"] != alone["counts"]


def test_the_global_generator_is_left_as_it_was():
    before = random.getstate()
    lab.run(RAFFLE, games=3, bots=[Chatty])
    assert random.getstate() == before


def test_a_run_with_no_seed_tells_the_one_it_drew():
    results = lab.run(RAFFLE, games=50)
    assert lab.run(RAFFLE, games=50, seed=results.seed).json() == results.json()


@pytest.mark.parametrize("name", ["random", "normal"])
@pytest.mark.parametrize("game_id", tablee.game_ids())
def test_the_labs_short_cuts_play_as_the_real_bots_do_with_or_without_events(game_id, name):
    game = tablee.load(game_id, max_rounds=10)
    study, seats = Study(game), range(game.players)

    def end(players, telling):
        return play(game.start(), players, tablee.Rng(1), study, telling).last.position()

    def real(bot):
        return Guest(lambda state: bot.choose(state.sight(state.player)))

    expected = end([real(tablee.bot(name, seat)) for seat in seats], False)
    for telling in (False, True):
        assert end([entrant(name).seated(seat, 1) for seat in seats], telling) == expected


@pytest.mark.parametrize(
    ("leaders", "winners", "changes"),
    [
        ([[], [0], [0]], [0], 0),
        ([[0], [1], [0]], [0], 2),
        ([[0], [0, 1], [0]], [0], 0),
        ([[0], [0, 1], [1]], [1], 1),
        ([[0], [], [1]], [], 1),
        ([[0, 2], [1, 3]], [0, 2], 2),
    ],
)
def test_the_lead_changes_when_all_who_held_it_lose_it(leaders, winners, changes):
    state = RAFFLE.build({}).start()
    assert Played(state, state, [], 0, leaders).lead_changes(winners) == changes


def test_an_interrupted_run_holds_exactly_its_first_games():
    def impatient(games):
        if games > 20:
            raise KeyboardInterrupt

    with pytest.raises(lab.Interrupted) as stop:
        lab.run(RAFFLE, games=10**6, seed=1, jobs=2, progress=impatient)
    results = stop.value.results
    assert 20 < results.games < 10**6
    assert results.rows() == lab.run(RAFFLE, games=results.games, seed=1).rows()


def test_a_worker_that_dies_is_an_error_and_not_a_wait():
    with pytest.raises(tablee.TableeError, match="a worker process died, with exit code 3"):
        lab.run(RAFFLE, games=10, bots=[Crashing], jobs=2)


def test_a_failing_bots_own_error_is_the_cause():
    with pytest.raises(tablee.TableeError) as failure:
        lab.run(RAFFLE, bots=[Raising])
    assert isinstance(failure.value.__cause__, ZeroDivisionError)


def test_a_bot_that_other_processes_cannot_import_is_refused():
    class Local(Unseeded):
        pass

    with pytest.raises(tablee.InvalidOption, match="put it in a module, or use one job"):
        lab.run(RAFFLE, bots=[Local], jobs=2)


@pytest.mark.parametrize(
    ("wishes", "cause"),
    [
        ({"games": 2.5}, "games must be a whole number"),
        ({"seed": "a"}, "seed must be a whole number"),
        ({"bots": []}, "one bot or more"),
        ({"bots": [Unseeded()]}, "a bot is a name"),
        ({"bots": [int]}, "a method choose"),
        ({"options": ["edge"]}, "options must be a mapping"),
        ({"compare": {"edge": "12"}}, "two values or more"),
        ({"compare": {"edge": [1, 2], "teams": [True, False]}}, "one option"),
    ],
)
def test_bad_arguments_are_named(wishes, cause):
    with pytest.raises(tablee.InvalidOption, match=cause):
        lab.run(RAFFLE, **wishes)
