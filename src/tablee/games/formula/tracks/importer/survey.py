"""From places on the Earth to one lap on a flat map, in metres, with north at the top."""

import math
from collections.abc import Iterator
from itertools import groupby, pairwise

from tablee.core.errors import InvalidOption
from tablee.core.messages import N_, Note
from tablee.games.formula.tracks.importer.curves import Curve, length_of
from tablee.games.formula.tracks.readers.circuit import EARTH_RADIUS, Line, Place, metres

FEWEST_POINTS = 3
NARROWEST, WIDEST = 10, 100_000
# Shares of the circuit's width: how near a trace must be to count as in the same place, and how far to have left it.
SAME_PLACE, AWAY = 0.02, 0.2
THINNEST = 0.002
# In widths: many laps, or much noise, but little enough for thinning to keep the shape.
LONGEST_TRACE = 1000
POINTS_KEPT = 4000
SPOT_CHECKS = 20
# The share of a lap that may be missing between the last point and the first, unless the points are as sparse as that.
WIDEST_GAP = 0.1


def survey(places: Line, notes: list[Note]) -> Curve:
    curve = [point for point, _ in groupby(_flattened(places))]
    closed = curve[:1] == curve[-1:]
    different: set[complex] = set()
    for point in curve:
        different.add(point)
        if len(different) == FEWEST_POINTS:
            break
    else:
        wording = N_("a circuit needs at least {fewest} different points, and the file has {count}")
        raise InvalidOption(wording, fewest=FEWEST_POINTS, count=len(different))
    if closed:
        curve.pop()
    width = max(abs(point - curve[0]) for point in curve)
    if width < NARROWEST:
        raise InvalidOption(
            N_("all the points are within {metres} m of the first: that is no circuit"), metres=NARROWEST
        )
    axis = (max(curve, key=lambda point: abs(point - curve[0])) - curve[0]) / width
    if all(abs(((point - curve[0]) / axis).imag) < THINNEST * width for point in curve):
        raise InvalidOption(N_("all the points lie on one straight line: that is no circuit"))
    if length_of(curve) > LONGEST_TRACE * width:
        raise tangled()
    curve = _first_lap(_thinned(curve), width, notes)
    if not closed:
        _judge_gap(curve, notes)
    return curve


def tangled() -> InvalidOption:
    return InvalidOption(N_("the line keeps running over itself: it must be one lap, with its points in racing order"))


def _flattened(places: Line) -> Iterator[complex]:
    """As seen from straight above the first place, which holds at the poles and across the 180th meridian."""
    first = next(iter(places), Place(0, 0))
    for number, place in enumerate(places, 1):
        if (distance := metres(first, place)) > WIDEST:
            wording = N_("point {number} is {distance} km from the first: it is a stray, or the values are not degrees")
            raise InvalidOption(wording, number=number, distance=round(distance / 1000))
        base, latitude = math.radians(first.latitude), math.radians(place.latitude)
        turn = math.radians(place.longitude - first.longitude)
        east = math.cos(latitude) * math.sin(turn)
        north = math.cos(base) * math.sin(latitude) - math.sin(base) * math.cos(latitude) * math.cos(turn)
        yield complex(round(east * EARTH_RADIUS, 3), round(-north * EARTH_RADIUS, 3))


def _thinned(curve: Curve) -> Curve:
    """A dense trace is averaged, which also quietens it. Points are taken together only while they are close."""
    if len(curve) <= POINTS_KEPT:
        return curve
    reach = 2 * length_of(curve) / POINTS_KEPT
    most = math.ceil(len(curve) / POINTS_KEPT)
    groups = [curve[:1]]
    for point in curve[1:]:
        if len(groups[-1]) < most and abs(point - groups[-1][0]) < reach:
            groups[-1].append(point)
        else:
            groups.append([point])
    return [sum(group) / len(group) for group in groups]


def _first_lap(curve: Curve, width: float, notes: list[Note]) -> Curve:
    """A recording may run on past its start, by a few metres or by several laps."""
    near = SAME_PLACE * width
    steps = list(pairwise(curve))
    from_start = [_distance(curve[0], step) for step in steps]
    away = next(index for index, point in enumerate(curve) if abs(point - curve[0]) > AWAY * width)
    passes = [list(run) for close, run in groupby(range(away, len(steps)), lambda at: from_start[at] < near) if close]
    for run in passes[:SPOT_CHECKS]:
        last = min(run, key=from_start.__getitem__)
        start, end = steps[last]
        if ((curve[0] - end) * (end - start).conjugate()).real > 0 and last == len(steps) - 1:
            break  # it stops short of the start
        rest = curve[last + 1 :]
        lap = [*steps[:last], (start, curve[0])]
        spots = rest[:: math.ceil(len(rest) / SPOT_CHECKS)]
        if all(any(_distance(spot, step) < near for step in lap) for spot in spots):
            if any(abs(spot - curve[0]) > AWAY * width for spot in spots):
                notes.append(Note(N_("The line goes round more than once: its first lap is used.")))
            return curve[: last + 1]
    return curve


def _distance(point: complex, step: tuple[complex, complex]) -> float:
    start, end = step
    share = ((point - start) / (end - start)).real if end != start else 0
    return abs(start + (end - start) * min(1, max(0, share)) - point)


def _judge_gap(curve: Curve, notes: list[Note]) -> None:
    gap = abs(curve[-1] - curve[0])
    if gap <= 2 * max((abs(end - start) for start, end in pairwise(curve)), default=0):
        return
    if gap > WIDEST_GAP * length_of(curve):
        wording = N_(
            "the line ends {metres} m from its start, so it is not a circuit; to close it, repeat its first point"
        )
        raise InvalidOption(wording, metres=round(gap))
    notes.append(Note(N_("The line ends {metres} m from its start: a straight closes it."), metres=round(gap)))
