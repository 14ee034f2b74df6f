"""The whole lab, on a game whose odds are known."""

import pandas as pd
import pytest
from scipy import stats

from tablee import lab
from tablee.lab.batches import play_batch
from tablee.lab.experiment import make_experiment
from tests.lab.odds import RAFFLE, Timid


def run(games=4000, seed=1, **wishes):
    return lab.run(RAFFLE, games=games, seed=seed, **wishes)


def holds(figure, truth):
    return figure["low"] < truth < figure["high"] < figure["low"] + 0.06


def test_seats_win_by_their_odds_and_the_lab_says_so():
    found = run(options={"edge": 3}).json()
    assert all(map(holds, found["seats"].values(), [3 / 6, 1 / 6, 1 / 6, 1 / 6]))
    assert [gap["verdict"] for gap in found["gaps"]] == ["higher", "lower", "lower", "lower"]
    assert "wins more than the rest" in found["verdicts"][0]


def test_rotation_gives_each_bot_each_seat_and_a_rate_is_for_one_seat():
    bots = run(bots=["normal", Timid, Timid, Timid], options={"edge": 3}).json()["bots"]
    odds = (6 / 9 + 3 * 2 / 7) / 4
    assert holds(bots["normal"], odds)
    assert holds(bots["Timid"], (1 - odds) / 3)
    assert (bots["normal"]["seats"], bots["Timid"]["seats"]) == (4000, 12_000)


def test_partners_are_one_trial_and_not_two():
    normal = run(bots=["normal", Timid], options={"teams": True, "players": 4}).json()["bots"]["normal"]
    assert holds(normal, 2 / 3)
    wilson = stats.binomtest(normal["wins"] // 2, 4000).proportion_ci(method="wilson")
    assert (normal["low"], normal["high"]) == pytest.approx(tuple(wilson))


def test_a_comparison_gives_the_true_difference():
    before, after = run(compare={"edge": [1, 2]}).json()["compare"]["values"]
    change = after["seats"]["1st"]["change"]
    assert change["difference"] == pytest.approx(after["seats"]["1st"]["rate"] - before["seats"]["1st"]["rate"])
    assert holds(change, 2 / 5 - 1 / 4)
    assert change["verdict"] == "higher"


def test_a_comparison_plays_the_same_seeds():
    results = run(1000, bots="random", compare={"limit": [False, True]})
    after = results.json()["compare"]["values"][1]
    assert after["seats"]["1st"]["change"]["difference"] == 0
    assert after["seats"]["1st"]["change"]["high"] < 0.005
    assert after["counts"]["events"]["boost"]["change"]["high"] == 0
    assert holds(after["max_rounds"]["change"], 1 / 4)
    assert "endings by max_rounds go from 0.0%" in results.verdicts()[0]


def test_games_cut_short_are_shown_apart():
    results = run(400, options={"limit": True})
    found = results.json()
    cut = found["max_rounds"]["games"]
    assert list(found["endings"]) == ["drawn"]
    assert [seat["wins_at_max_rounds"] for seat in found["seats"].values()] == [0, cut, 0, 0]
    assert f"cut short {cut} games" in results.verdicts()[-1]


def test_a_fair_game_is_seldom_called_unfair_though_some_interval_often_misses():
    runs = [run(100, seed).json() for seed in range(100)]
    alarms = sum("within noise. " not in each["verdicts"][0] for each in runs)
    lone_misses = sum(any(gap["p"] < 0.05 for gap in each["gaps"]) for each in runs)
    assert alarms <= 8 < lone_misses


def test_a_long_run_counts_events_in_a_stated_part_of_its_games():
    results = run(2000 + 23 * 10 + 5)
    found = results.json()
    assert found["games_with_events"] == 2010
    assert found["counts"]["events"]["boost"] == {"mean": 4, "low": 4, "high": 4, "total": 4 * 2010}
    assert found["course"]["moves"]["total"] == 4 * 2235
    assert "come from 2,010 of the games" in str(results)


def test_what_is_kept_does_not_grow_with_the_games():
    experiment = make_experiment(RAFFLE, {}, {"edge": [1, 2]}, "random,normal,random,normal", 1, 1, 1)
    short, long = (play_batch(experiment, range(games)).totals.sheets[1] for games in (400, 2000))
    assert list(map(len, vars(short).values())) == list(map(len, vars(long).values()))


def test_rows_make_a_data_frame():
    frame = pd.DataFrame(run(500, compare={"edge": [1, 9]}).rows())
    seats = frame[(frame.kind == "wins") & (frame.table == "seat")].set_index(["variant", "name"])
    assert seats.total.sum() == 1000
    assert seats.loc["9", "1st"].verdict == "higher"
    assert seats.loc["9", "1st"].difference_low > 0.4
    assert frame.value.dtype == frame.difference.dtype == float
