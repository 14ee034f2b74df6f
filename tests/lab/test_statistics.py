"""The lab's own arithmetic, against SciPy's."""

import random
from collections import Counter
from fractions import Fraction

import numpy as np
import pytest
from scipy import stats

from tablee.lab import statistics


def bounds(estimate):
    return pytest.approx((estimate.low, estimate.high), rel=1e-7, abs=1e-9)


def mean_of(numbers):
    return statistics.mean(sum(numbers), sum(number**2 for number in numbers), len(numbers))


def kinds(games):
    return [(*kind, times) for kind, times in Counter(games).items()]


@pytest.mark.parametrize(("wins", "games"), [(0, 1), (1, 1), (0, 50), (3, 10), (50, 50), (24_871, 100_000)])
@pytest.mark.parametrize("seats", [1, 2])
def test_seats_that_win_together_have_wilsons_interval_over_games(wins, games, seats):
    found = statistics.rate([(seats, seats, wins), (0, seats, games - wins)])
    assert found.value == wins / games
    assert tuple(stats.binomtest(wins, games).proportion_ci(method="wilson")) == bounds(found)


def test_three_seats_of_one_bot_are_no_three_separate_trials():
    found = statistics.rate([(1, 3, 7500), (0, 3, 2500)])
    games = stats.binomtest(7500, 10_000).proportion_ci(method="wilson")
    assert (found.low, found.high) == pytest.approx((games.low / 3, games.high / 3), abs=3e-4)


@pytest.mark.parametrize("games", [2, 3, 10, 300, 20_000])
def test_a_mean_has_students_interval_and_test(games):
    rng = random.Random(games)
    numbers = [rng.randrange(-20, 22) for _ in range(games)]
    expected, found = stats.ttest_1samp(numbers, 0), mean_of(numbers)
    assert tuple(expected.confidence_interval()) == bounds(found)
    assert found.p == pytest.approx(expected.pvalue, rel=1e-6)


def test_one_game_gives_no_interval_and_equal_games_the_sign_test():
    assert mean_of([7]) == statistics.Estimate(7, None, None)
    assert mean_of([0] * 6).p == 1
    assert mean_of([2] * 6).p == stats.binomtest(6, 6).pvalue


def test_a_gap_between_rates_is_the_paired_difference():
    rng = random.Random(1)
    before = [int(rng.random() < 0.3) for _ in range(20_000)]
    after = [won if rng.random() < 0.7 else int(rng.random() < 0.32) for won in before]
    found = statistics.rate_gap(kinds((one, 1, other, 1) for one, other in zip(after, before, strict=True)))
    expected = stats.ttest_rel(after, before)
    assert (found.low, found.high) == pytest.approx(tuple(expected.confidence_interval()), abs=2e-5)
    assert stats.norm.isf(found.p / 2) == pytest.approx(abs(expected.statistic), rel=0.005)


def test_a_gap_is_significant_just_when_its_interval_leaves_out_zero():
    for gained in range(30):
        found = statistics.rate_gap([(1, 1, 0, 1, gained), (0, 1, 1, 1, 4), (0, 1, 0, 1, 40)])
        assert (found.p < 0.05) == (found.low > 0)


@pytest.mark.parametrize("games", [20, 60, 400])
def test_intervals_hold_the_truth_95_times_in_100(games):
    """Worked out exactly, for a bot with three seats of four. As with any count, it swings with the true odds."""
    rates = [statistics.rate([(1, 3, wins), (0, 3, games - wins)]) for wins in range(games + 1)]
    gaps = [statistics.rate_gap([(1, 3, 0, 1, wins), (0, 3, 1, 1, games - wins)]) for wins in range(games + 1)]
    for found, truth in ((rates, lambda odds: odds / 3), (gaps, lambda odds: odds / 3 - (1 - odds))):
        cover = [
            stats.binom.pmf(range(games + 1), games, odds) @ [each.low <= truth(odds) <= each.high for each in found]
            for odds in np.linspace(0.1, 0.9, 41)
        ]
        assert 0.945 < np.mean(cover) < 0.98
        assert min(cover) > 0.9


def test_holms_adjustment_steps_down_and_never_reorders():
    assert statistics.holm([0.04, 0.01, 0.03, 0.005, 0.9]) == pytest.approx([0.09, 0.04, 0.09, 0.025, 0.9])


@pytest.mark.parametrize("percent", [5, 50, 95])
def test_quantiles(percent):
    numbers = [number * number % 37 for number in range(120)]
    expected = np.quantile(numbers, percent / 100, method="inverted_cdf")
    assert statistics.quantile(Counter(numbers).items(), Fraction(percent, 100)) == expected
