"""Closed curves, as lists of complex numbers: x + iy, with y downwards."""

import cmath
import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import TypeVar

from tablee.games.formula.tracks.geometry import Loop

Curve = list[complex]
Value = TypeVar("Value", float, complex)


def as_loop(curve: Curve) -> Loop:
    return Loop([(point.real, point.imag) for point in curve])


def length_of(curve: Curve) -> float:
    return sum(abs(end - start) for start, end in pairwise(curve + curve[:1]))


def resampled(curve: Curve, count: int) -> Curve:
    return [complex(x, y) for x, y in as_loop(curve).evenly(count)]


def scaled(curve: Curve, length: float) -> Curve:
    factor = length / length_of(curve)
    return [point * factor for point in curve]


def smoothed(values: list[Value], passes: int) -> list[Value]:
    """Spreads each value over about √(passes / 2) neighbours either side."""
    for _ in range(passes):
        around = zip(values[-1:] + values[:-1], values, values[1:] + values[:1], strict=True)
        values = [(before + after) * 0.25 + value * 0.5 for before, value, after in around]
    return values


def turns(curve: Curve) -> list[float]:
    """The angle turned at each point, in radians, positive to the right."""
    steps = [end - start for start, end in pairwise(curve[-1:] + curve + curve[:1])]
    return [cmath.phase(after * before.conjugate()) for before, after in pairwise(steps)]


def apart(first: float, second: float, round_trip: float) -> float:
    """The shorter way round."""
    return min((first - second) % round_trip, (second - first) % round_trip)


def close_pairs(curve: Sequence[complex], reach: float) -> Iterator[tuple[int, int]]:
    """The indexes, the lower first, of all points within `reach` of each other."""
    cells: dict[tuple[int, int], list[int]] = defaultdict(list)
    for index, point in enumerate(curve):
        column, row = math.floor(point.real / reach), math.floor(point.imag / reach)
        for other in cells[column, row]:
            if abs(curve[other] - point) < reach:
                yield other, index
        for across in (column - 1, column, column + 1):
            for down in (row - 1, row, row + 1):
                cells[across, down].append(index)


def crossings(curve: Curve) -> list[tuple[int, int]]:
    """The pairs of steps that cross, each by the index of its first point, on a curve of even steps."""
    steps = list(pairwise(curve + curve[:1]))
    reach = 2 * max(abs(end - start) for start, end in steps)
    return [
        (first, second)
        for first, second in close_pairs(curve, reach)
        if apart(first, second, len(curve)) > 1
        and _straddles(steps[first], steps[second])
        and _straddles(steps[second], steps[first])
    ]


def _straddles(step: tuple[complex, complex], other: tuple[complex, complex]) -> bool:
    start, end = step
    sides = [((point - start) * (end - start).conjugate()).imag > 0 for point in other]
    return sides[0] != sides[1]
