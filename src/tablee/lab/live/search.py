"""Which options to try next, from the noisy trials so far.

It is Bayesian optimisation. A Gaussian process, in which the options' effects mostly add up, estimates how far any mix
is from the aim. So a trial also tells about mixes that were never played, and a few dozen trials do.
"""

import math
import random
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from operator import mul

from tablee.core.errors import InvalidOption
from tablee.core.events import Json
from tablee.core.options import Choice, Flag, Number, Option
from tablee.core.spec import GameSpec
from tablee.lab.live.aims import Reading

Point = tuple[int, ...]  # for each lever, the place of one of its values

STEPS_EACH_WAY = 10
SMOOTH_OVER = 0.9  # of a number's range
ALONE, TOGETHER = 0.6, 0.05  # the weight of each option's own effect, and of what they do only together
LEAST_SCALE = 3.0
PRICE_OF_A_CHANGE = 0.05  # of two mixes that meet the aim alike, the one nearer the start is chosen
HOPE = 0.7  # in standard deviations
RANDOM_STARTS = 2
MOST_POINTS = 80
# The search ends when the best mix is known this well, and either is this near the aim or has no rival left.
KNOWN, NEAR = 0.18, 0.4


@dataclass(frozen=True)
class Lever:
    """An option that may vary, the values that are tried, and the place of the one that it starts at."""

    name: str
    values: Sequence[object]
    start: int
    is_ordered: bool

    def distance(self, one: int, other: int) -> float:
        return abs(one - other) / (len(self.values) - 1) if self.is_ordered else float(one != other)


@dataclass(frozen=True)
class Proposal:
    """`best` is the mix to trust so far, and `miss` how far it seems from the aim. `trials` is empty at the end."""

    best: Point
    miss: float
    trials: list[Point]


def can_vary(option: Option) -> bool:
    """To change the players is another game, and to cut it short is no rule."""
    is_range = isinstance(option, Number) and option.low < option.high
    has_values = is_range or isinstance(option, Flag) or (isinstance(option, Choice) and len(option.choices) > 1)
    return has_values and option.name not in ("players", "max_rounds")


def lever_for(option: Option, start: object) -> Lever:
    values: Sequence[object] = [False, True]
    if isinstance(option, Choice):
        values = list(option.choices)
    elif isinstance(option, Number) and isinstance(start, int):
        step = 1 if option.high - option.low <= 2 * STEPS_EACH_WAY else max(1, round(start / STEPS_EACH_WAY))
        around = range(start - STEPS_EACH_WAY * step, start + STEPS_EACH_WAY * step + 1, step)
        values = sorted({min(option.high, max(option.low, value)) for value in around})
    return Lever(option.name, values, values.index(start), isinstance(option, Number))


def options_at(levers: Sequence[Lever], point: Point) -> Json:
    return {lever.name: lever.values[place] for lever, place in zip(levers, point, strict=True)}


def propose(spec: GameSpec, given: Json, levers: Sequence[Lever], trials: Mapping[Point, Reading]) -> Proposal:
    """`given` are the options that the search starts from, and its first trial is of those."""
    model = Model(levers, trials)
    estimate = cache(model.estimate)

    @cache
    def is_allowed(point: Point) -> bool:
        try:
            return point in trials or spec.build(given | options_at(levers, point)) is not None
        except InvalidOption:
            return False

    def priced(point: Point, square: float) -> float:
        """Far from the aim, noise is large beside a fixed price, and would buy changes that do nothing."""
        moved = [lever.distance(place, lever.start) for lever, place in zip(levers, point, strict=True)]
        return square + max(1, 2 * square) * PRICE_OF_A_CHANGE * sum(0.5 + distance for distance in moved if distance)

    def expected(point: Point) -> float:
        errors, doubt = estimate(point)
        return priced(point, _size(errors) ** 2 + doubt**2)

    def hoped(point: Point) -> float:
        errors, doubt = estimate(point)
        return priced(point, max(0.0, _size(errors) - HOPE * doubt) ** 2)

    rng = random.Random(repr(trials))
    starts = sorted(trials, key=expected)[:2]
    starts += [tuple(rng.randrange(len(lever.values)) for lever in levers) for _ in range(RANDOM_STARTS)]
    best, hope = (_lowest(loss, levers, starts, trials, is_allowed) for loss in (expected, hoped))
    errors, doubt = estimate(best)
    miss = max(map(abs, errors))
    has_no_rival = hope == best or estimate(hope)[1] <= KNOWN
    if doubt <= KNOWN and (miss <= NEAR or has_no_rival):
        # Before the end, each change must show that it is needed.
        undone = [(*best[:number], lever.start, *best[number + 1 :]) for number, lever in enumerate(levers)]
        doubtful = [each for each in undone if estimate(each)[1] > KNOWN and hoped(each) < expected(best)]
        return Proposal(best, miss, [each for each in doubtful if is_allowed(each)][:1])
    # A miss that is far beyond doubt needs no more games to be sure of it.
    return Proposal(best, miss, [hope] if miss > 1 + 3 * doubt else [hope, best])


def _size(errors: Sequence[float]) -> float:
    return math.hypot(*errors) / math.sqrt(len(errors))


def _lowest(
    loss: Callable[[Point], float],
    levers: Sequence[Lever],
    starts: Sequence[Point],
    tried: Mapping[Point, Reading],
    is_allowed: Callable[[Point], bool],
) -> Point:
    """Downhill from each start, one option at a time."""
    seen = set(tried)
    for start in starts if len(tried) < MOST_POINTS else ():
        point = start
        while True:
            around = [point, *_neighbours(levers, point)]
            seen.update(around)
            if (lowest := min(around, key=loss)) == point:
                break
            point = lowest
    return next(point for point in sorted(seen, key=lambda each: (loss(each), each)) if is_allowed(point))


def _neighbours(levers: Sequence[Lever], point: Point) -> Iterator[Point]:
    for number, lever in enumerate(levers):
        for place in range(len(lever.values)):
            yield (*point[:number], place, *point[number + 1 :])


class Model:
    """The Gaussian process. All the errors of a reading share it."""

    def __init__(self, levers: Sequence[Lever], trials: Mapping[Point, Reading]) -> None:
        self._points, readings = list(trials), list(trials.values())
        self._likeness = [
            [
                [_alike(lever.distance(one, other)) for other in range(len(lever.values))]
                for one in range(len(lever.values))
            ]
            for lever in levers
        ]
        labels = sorted({label for reading in readings for label in reading.errors})
        self._centres = [readings[0].errors.get(label, 0.0) for label in labels]
        columns = [
            [reading.errors.get(label, 0.0) - centre for reading in readings]
            for label, centre in zip(labels, self._centres, strict=True)
        ]
        self._scale = (
            max(LEAST_SCALE, readings[0].worst, *(0.7 * abs(each) for column in columns for each in column)) ** 2
        )
        self._lower: list[list[float]] = []  # Cholesky's factor of the trials' covariance, a row at a time
        for point, reading in trials.items():
            row = self._solved([self._covariance(point, other) for other in self._points[: len(self._lower)]])
            left = self._covariance(point, point) + reading.variance - sum(map(mul, row, row))
            self._lower.append([*row, math.sqrt(max(left, 1e-9))])
        self._weights = [self._solved(column) for column in columns]

    def estimate(self, point: Point) -> tuple[list[float], float]:
        """Its errors, and the standard deviation of each."""
        row = self._solved([self._covariance(point, other) for other in self._points])
        errors = [centre + sum(map(mul, row, each)) for centre, each in zip(self._centres, self._weights, strict=True)]
        return errors, math.sqrt(max(0.0, self._covariance(point, point) - sum(map(mul, row, row))))

    def _covariance(self, one: Point, other: Point) -> float:
        alike = [table[here][there] for table, here, there in zip(self._likeness, one, other, strict=True)]
        return self._scale * (1 + ALONE * sum(alike) + TOGETHER * math.prod(alike))

    def _solved(self, column: Sequence[float]) -> list[float]:
        solved: list[float] = []
        for row, value in zip(self._lower, column, strict=True):
            solved.append((value - sum(map(mul, row, solved))) / row[-1])
        return solved


def _alike(distance: float) -> float:
    """Matérn's 3/2 kernel."""
    scaled = math.sqrt(3) * distance / SMOOTH_OVER
    return (1 + scaled) * math.exp(-scaled)
