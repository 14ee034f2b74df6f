"""Estimates with 95% intervals, and tests. The unit is always the game, since the seats of one are not independent.

Sums are whole numbers and fractions up to the last step, so the order of the games cannot change a digit.
"""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from statistics import NormalDist

ALARM = 0.05
Z = NormalDist().inv_cdf(1 - ALARM / 2)

# A kind of game, as (wins, seats) of one group, and how many games were of that kind.
Single = tuple[int, int, int]
# The same for two groups: (wins, seats) of each, and how many games.
Double = tuple[int, int, int, int, int]


@dataclass(frozen=True)
class Estimate:
    """A mean of one game has no interval. `p` is for a difference: the odds that chance alone makes one so large."""

    value: float
    low: float | None
    high: float | None
    p: float = 1.0


def rate(kinds: Sequence[Single]) -> Estimate:
    """Wins for each seat: Wilson's interval, around a variance taken game by game.

    It is exactly Wilson's where a group has one seat in a game, or seats that win together. Three rival seats may
    be unable to pass a third, so the lower end is that of a scale that stops at the best game seen.
    """
    share, seats, games = _share(kinds)
    variance = sum(times * (won - share * sat) ** 2 for won, sat, times in kinds) / seats**2
    best = max(won / sat for won, sat, times in kinds if sat and times)
    weight, value = games / (games + Z**2), float(share)
    low, high = (
        weight * value + (1 - weight) * top / 2 + side * weight * Z * math.sqrt(variance + (Z * top / games) ** 2 / 4)
        for side, top in ((-1, best), (1, 1))
    )
    return Estimate(value, min(value, max(0.0, low)), max(value, min(1.0, high)))


def rate_gap(kinds: Sequence[Double]) -> Estimate:
    """The first group's rate less the second's, in the same games or on the same seeds. It is `rate` on -1 to 1."""
    one, seats, games = _share([(won, sat, times) for won, sat, _, _, times in kinds])
    other, other_seats, other_games = _share([(won, sat, times) for _, _, won, sat, times in kinds])
    variance = float(
        sum(
            times * ((won - one * sat) / seats - (other_won - other * other_sat) / other_seats) ** 2
            for won, sat, other_won, other_sat, times in kinds
        )
    )
    gap, games = float(one - other), min(games, other_games)
    weight = games / (games + Z**2)
    margin = weight * Z * math.sqrt(variance + Z**2 / games**2)
    # The score at which the interval would just reach zero.
    score = math.sqrt(2 * gap**2 / (variance + math.sqrt(variance**2 + 4 * gap**2 / games**2))) if gap else 0.0
    low, high = max(-1.0, weight * gap - margin), min(1.0, weight * gap + margin)
    return Estimate(gap, min(gap, low), max(gap, high), math.erfc(score / math.sqrt(2)))


def mean(total: int, squares: int, games: int) -> Estimate:
    """Student's interval and test. Over the differences of paired games, that is the paired test."""
    value = total / games
    if games < 2:
        return Estimate(value, None, None)
    error = math.sqrt(Fraction(games * squares - total**2, games**2 * (games - 1)))
    margin = _student_bound(games - 1) * error
    every_game_agrees = 0.5 ** min(games - 1, 1000) if total else 1.0  # the sign test, where Student's has no spread
    p = _student_tails(value / error, games - 1) if error else every_game_agrees
    return Estimate(value, value - margin, value + margin, p)


def holm(ps: Sequence[float]) -> list[float]:
    """Holm's adjustment: below ALARM, the odds of even one false alarm among them all are ALARM at most."""
    adjusted, highest = [1.0] * len(ps), 0.0
    for rank, index in enumerate(sorted(range(len(ps)), key=ps.__getitem__)):
        adjusted[index] = highest = max(highest, min(1.0, ps[index] * (len(ps) - rank)))
    return adjusted


def quantile(histogram: Iterable[tuple[int, int]], part: Fraction) -> int:
    """The least value that this part of all do not exceed."""
    ordered = sorted(histogram)
    left = part * sum(times for _, times in ordered)
    for value, times in ordered:
        left -= times
        if left <= 0:
            return value
    raise ValueError("an empty histogram has no quantile")


def _share(kinds: Sequence[Single]) -> tuple[Fraction, int, int]:
    """The group's rate, its seats, and the games that it was in."""
    seats = sum(sat * times for _, sat, times in kinds)
    games = sum(times for _, sat, times in kinds if sat)
    return Fraction(sum(won * times for won, _, times in kinds), seats), seats, games


@lru_cache(maxsize=64)
def _student_bound(freedom: int) -> float:
    low, high = Z, 13.0
    for _ in range(50):
        middle = (low + high) / 2
        low, high = (middle, high) if _student_tails(middle, freedom) > ALARM else (low, middle)
    return high


def _student_tails(score: float, freedom: int) -> float:
    return _beta(freedom / (freedom + score**2), freedom / 2, 0.5)


def _beta(x: float, a: float, b: float) -> float:
    """The regularised incomplete beta function, by its continued fraction and Lentz's method."""
    if x <= 0 or x >= 1:
        return float(x >= 1)
    if x > (a + 1) / (a + b + 2):
        return 1 - _beta(1 - x, b, a)
    front = math.exp(math.lgamma(a + b) - math.lgamma(a) - math.lgamma(b) + a * math.log(x) + b * math.log1p(-x)) / a
    fraction, above, below = 1.0, 1.0, 0.0
    for step in range(1, 10_000):
        m = step // 2
        term = x * (-(a + m) * (a + b + m) if step % 2 else m * (b - m)) / ((a + step - 1) * (a + step))
        below, above = 1 / (1 + term * below), 1 + term / above
        fraction *= above * below
        if abs(above * below - 1) < 1e-14:
            break
    return front / fraction
