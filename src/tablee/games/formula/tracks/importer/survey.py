"""From places on the Earth to one lap on a flat map, in metres, with north at the top."""

import cmath
import math
from collections.abc import Iterator
from itertools import accumulate, groupby, islice, pairwise

from tablee.core.errors import InvalidOption
from tablee.core.messages import N_, Note
from tablee.games.formula.tracks.importer.curves import Curve, length_of
from tablee.games.formula.tracks.importer.laps import one_lap
from tablee.games.formula.tracks.importer.paddock import without_paddock
from tablee.games.formula.tracks.readers.circuit import EARTH_RADIUS, Line, Place, metres

FEWEST_POINTS = 3
NARROWEST, WIDEST = 10, 100_000
THINNEST = 0.002
# In widths: many laps, or much noise, but little enough for thinning to keep the shape.
LONGEST_TRACE = 1000
POINTS_KEPT = 4000
FEWEST_AVERAGED = 150  # in a lap, to keep its shape
# How many times longer than the steps around it the jump to a glitch is.
GLITCH = 15
# The share of a lap that may be missing between the last point and the first, unless the points are as sparse as that.
WIDEST_GAP = 0.1
# The same for a line that has other long steps, and for one of long steps only.
WIDEST_STRAIGHT, WIDEST_SIDE = 0.25, 0.7


def survey(places: Line, notes: list[Note]) -> Curve:
    curve = _without_glitches([point for point, _ in groupby(_flattened(places))], notes)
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
    averaged = _thinned(curve)
    lap, remarks = one_lap(averaged, width, closed)
    if len(lap) < FEWEST_AVERAGED and averaged is not curve:
        lap, remarks = one_lap(curve, width, closed)
        lap = _thinned(lap)
    notes += remarks
    if not closed and not remarks:
        _judge_gap(lap, notes)
    return lap if remarks else without_paddock(lap, notes)


def tangled() -> InvalidOption:
    return InvalidOption(N_("the line keeps running over itself: it must be one lap, with its points in racing order"))


def _flattened(places: Line) -> Iterator[complex]:
    """As seen from straight above the first place, which holds at the poles and across the 180th meridian."""
    first = next(iter(places), Place(0, 0))
    for number, place in enumerate(places, 1):
        if (distance := metres(first, place)) > WIDEST:
            if number == 2 < len(places) and metres(place, places[2]) < WIDEST:
                wording = N_("the first point is {distance} km from the others: it is a stray")
                raise InvalidOption(wording, distance=round(distance / 1000))
            wording = N_("point {number} is {distance} km from the first: it is a stray, or the values are not degrees")
            raise InvalidOption(wording, number=number, distance=round(distance / 1000))
        base, latitude = math.radians(first.latitude), math.radians(place.latitude)
        turn = math.radians(place.longitude - first.longitude)
        east = math.cos(latitude) * math.sin(turn)
        north = math.cos(base) * math.sin(latitude) - math.sin(base) * math.cos(latitude) * math.cos(turn)
        yield complex(round(east * EARTH_RADIUS, 3), round(-north * EARTH_RADIUS, 3))


def _without_glitches(curve: Curve, notes: list[Note]) -> Curve:
    """A receiver may jump far off for one point, and its first fix may be the last of another day."""
    glitches = {end % len(curve) for end in (0, -1) if _is_stray_end(curve, end)}
    for index in range(2, len(curve) - 2):
        jump = abs(curve[index] - curve[index - 1])
        if jump > 3 * NARROWEST:
            earlier, before, _, after, later = curve[index - 2 : index + 3]
            if jump > GLITCH * max(abs(before - earlier), abs(after - before) / 2, abs(later - after)):
                glitches.add(index)
    if not glitches:
        return curve
    notes.append(Note(N_("Points left out because they jump far off the line: {count}."), count=len(glitches)))
    return [point for index, point in enumerate(curve) if index not in glitches]


def _is_stray_end(curve: Curve, end: int) -> bool:
    if len(curve) < GLITCH:
        return False
    beside = curve[1 if end == 0 else -2]
    reach = abs(curve[end] - beside) / 2
    return all(abs(point - beside) < reach for point in islice(curve, 1, len(curve) - 1))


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


def _judge_gap(curve: Curve, notes: list[Note]) -> None:
    gap = abs(curve[-1] - curve[0])
    steps = sorted(abs(end - start) for start, end in pairwise(curve))
    length = sum(steps)
    # Half of the line is in steps at least this long. One long step is only a signal lost for a while.
    usual = next((step for step, done in zip(steps, accumulate(steps), strict=True) if done >= length / 2), 0)
    if gap <= 2 * max(steps, default=0):
        if gap <= WIDEST_GAP * length or gap <= min(2 * usual, length / 3):
            return
        widest = (WIDEST_SIDE if gap <= 2 * usual or _points_home(curve) else WIDEST_STRAIGHT) * length
    else:
        widest = WIDEST_GAP * length_of(curve)
    if gap > widest:
        wording = N_(
            "the line ends {metres} m from its start, so it is not a circuit; to close it, repeat its first point"
        )
        raise InvalidOption(wording, metres=round(gap))
    notes.append(Note(N_("The line ends {metres} m from its start: a straight closes it."), metres=round(gap)))


def _points_home(curve: Curve) -> bool:
    """Whether both ends lead into the gap, as when a straight is all that is missing."""
    gap = curve[0] - curve[-1]
    return all(abs(cmath.phase(step * gap.conjugate())) < 1 for step in (curve[-1] - curve[-2], curve[1] - curve[0]))
