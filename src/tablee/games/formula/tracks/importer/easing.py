"""Makes room for the road. On a board it is several times wider than on the ground, so hairpins must be opened and
neighbouring stretches pushed apart, each by no more than it needs."""

import math

from tablee.games.formula.tracks.checks.shape import MOST_BRIDGES
from tablee.games.formula.tracks.geometry import ROAD_WIDTH
from tablee.games.formula.tracks.importer.curves import (
    Curve,
    apart,
    close_pairs,
    crossings,
    length_of,
    resampled,
    scaled,
    smoothed,
    turns,
)
from tablee.games.formula.tracks.importer.survey import tangled

STEP = 12.0
TIGHTEST_RADIUS = 42.0
CLEARANCE = ROAD_WIDTH + 24
# How far short of those two a line may fall and still be done.
SLACK = 0.92
# Either side of a crossing, two stretches may be close.
CROSSING_STEPS = 11
# A loop of fewer steps is a slip of the GPS.
SMALLEST_LOOP = 16
LONGEST_PUSH = 3.0
MOST_ROUNDS = 200


def fitted(curve: Curve, length: float) -> Curve:
    """The line at this length, in even steps, rid of its noise. Noise adds length, so it takes a few goes."""
    count = round(length / STEP)
    curve = smoothed(resampled(curve, 8 * count), 16)
    for _ in range(3):
        curve = smoothed(resampled(curve, 2 * count), 4)
    curve = _without_slips(scaled(resampled(curve, count), length))
    if sum(1 for _ in close_pairs(curve, STEP / 2)) > count / 2 or len(crossings(curve)) > MOST_BRIDGES:
        raise tangled()
    return scaled(resampled(curve, count), length)


def eased(curve: Curve) -> Curve | None:
    """None if there is not room enough at this length."""
    count, length = len(curve), length_of(curve)
    for _ in range(MOST_ROUNDS):
        pushes, crowded = _pushes(curve)
        bends = [abs(turn) * TIGHTEST_RADIUS / STEP for turn in turns(curve)]
        if not crowded and max(bends) * SLACK < 1:
            return curve
        pushes = [push / max(1, abs(push) / LONGEST_PUSH) for push in smoothed(pushes, 12)]
        weights = smoothed([1.0 if bend > 1 else 0.0 for bend in bends], 2)
        curve = [
            point + push + (mean - point) * weight
            for point, push, mean, weight in zip(curve, pushes, smoothed(curve, 1), weights, strict=True)
        ]
        curve = scaled(resampled(curve, count), length)
    return None


def _without_slips(curve: Curve) -> Curve:
    count = len(curve)
    slips: set[int] = set()
    for first, second in crossings(curve):
        if second - first < SMALLEST_LOOP:
            slips.update(range(first + 1, second + 1))
        elif first + count - second < SMALLEST_LOOP:
            slips.update(range(second + 1, count), range(first + 1))
    return [point for index, point in enumerate(curve) if index not in slips or len(slips) > count / 2]


def _pushes(curve: Curve) -> tuple[Curve, bool]:
    """Two points must be as far apart as they would be round the tightest bend, or else a road and its verges."""
    count = len(curve)
    half_turn = math.pi * TIGHTEST_RADIUS / STEP
    chords = [CLEARANCE * math.sin(math.pi / 2 * min(1, steps / half_turn)) for steps in range(count)]
    crossed = crossings(curve)
    crossed += [(second, first) for first, second in crossed]
    pushes, crowded = [0j] * count, False
    for first, second in close_pairs(curve, CLEARANCE):
        steps = min(second - first, first + count - second)
        between = curve[second] - curve[first]
        if steps < 3 or (distance := abs(between)) >= chords[steps]:
            continue
        if any(max(apart(first, one, count), apart(second, other, count)) <= CROSSING_STEPS for one, other in crossed):
            continue
        crowded |= distance < SLACK * chords[steps]
        # Of two stretches exactly on top of each other, each keeps to its right.
        direction = between / distance if distance else (curve[first - 1] - curve[first]) * 1j / STEP
        push = direction * (chords[steps] - distance) / 10
        pushes[first] -= push
        pushes[second] += push
    return pushes, crowded
