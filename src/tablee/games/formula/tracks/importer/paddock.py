"""A recording that leaves the paddock, goes round once and comes back never passes the same place twice."""

import cmath
from collections.abc import Iterable
from itertools import islice, pairwise, takewhile
from statistics import median

from tablee.core.messages import N_, Note
from tablee.games.formula.tracks.importer.curves import Curve, length_of
from tablee.games.formula.tracks.importer.laps import SAME_HEADING, Mark, marks_along

# In metres. Two stretches of a circuit are never as close as the two ways along one road.
SPACING, SAME_ROAD, SHORTEST_ROAD, PARKED_APART, END = 3, 6, 30, 60, 20
MOST_MARKS = 400
LONGEST_ROAD = 0.2  # of the line, at each end
FEWEST_POINTS = 100  # fewer were drawn, not recorded
CRAWL, FEWEST_STEPS = 0.2, 5  # a share of the usual pace, kept for that long
SHARPEST_JOIN = 2.1  # in radians


def without_paddock(curve: Curve, notes: list[Note]) -> Curve:
    """A road that is driven out and back is left out. Any other way through the paddock can only be told of."""
    length = length_of(curve)
    count = min(MOST_MARKS, int(LONGEST_ROAD * length / SPACING))
    out, back = (list(islice(marks_along(way, SPACING), count)) for way in (curve, curve[::-1]))
    shared = [(mark, other) for mark in out if (other := _beside(mark, back))]
    if len(shared) * SPACING >= SHORTEST_ROAD and abs(shared[0][0].place - curve[0]) <= PARKED_APART:
        leaving, returning = shared[-1]
        lap = curve[leaving.step + 1 : len(curve) - 1 - returning.step]
        if len(lap) >= 3:
            wording = N_("The line begins and ends on one road, as from a paddock: those {metres} m are left out.")
            notes.append(Note(wording, metres=round(length - length_of(lap))))
            return lap
    if len(curve) >= FEWEST_POINTS and (_turns_back(out, back) or _crawls_at_both_ends(curve)):
        wording = N_(
            "The line seems to begin and end in a paddock, which is kept, since no place is passed twice. "
            "If the track looks wrong there, record a flying lap."
        )
        notes.append(Note(wording))
    return curve


def _beside(mark: Mark, others: list[Mark]) -> Mark | None:
    near = (other for other in others if abs(other.place - mark.place) < SAME_ROAD)
    alike = (other for other in near if (other.heading / mark.heading).real > SAME_HEADING)
    return min(alike, key=lambda other: abs(other.place - mark.place), default=None)


def _turns_back(out: list[Mark], back: list[Mark]) -> bool:
    """Whether the line ends by coming back the way that it set out, unlike a lap."""
    reach = END // SPACING
    if min(len(out), len(back)) <= reach:
        return False
    leaving, arriving = out[reach].place - out[0].place, back[0].place - back[reach].place
    return abs(cmath.phase(leaving * arriving.conjugate())) > SHARPEST_JOIN


def _crawls_at_both_ends(curve: Curve) -> bool:
    """Points are recorded at even times, so their steps give the pace."""
    steps = sorted(_steps(curve))
    usual = steps[len(steps) * 3 // 4]

    def crawls(way: Curve) -> bool:
        first = _steps(takewhile(lambda point: abs(point - way[0]) < END, way))
        return len(first) >= FEWEST_STEPS and median(first) < CRAWL * usual

    return crawls(curve) and crawls(curve[::-1])


def _steps(points: Iterable[complex]) -> list[float]:
    return [abs(end - start) for start, end in pairwise(points)]
