"""The one lap in a recording, which may go round many times, and begin or end in the paddock."""

import math
from collections import defaultdict, deque
from collections.abc import Iterator
from itertools import accumulate, groupby, islice, pairwise, product
from statistics import median_low
from typing import NamedTuple

from tablee.core.messages import N_, Note
from tablee.games.formula.tracks.importer.curves import Curve, length_of

# Shares of the circuit's width: how near a trace must be to count as in the same place, and how far to have left it.
SAME_PLACE, AWAY = 0.02, 0.2
SPOT_CHECKS = 20
# In metres, how far apart two laps may run: a kart track's width with a phone's error, and a large circuit's.
NEAREST, FARTHEST = 10, 25
SAME_HEADING, IN_LINE = 0.8, 0.95  # cosines
# In marks, which are half of that distance apart.
SHORTEST_LAP, SHORTEST_OVERLAP, MOST_MARKS, MARKS_A_CELL = 24, 8, 30_000, 12
USUAL_LENGTH = 0.05
LONGEST_DETOUR = 0.3  # of a lap, for a line that closes by itself to be more than that lap


class Mark(NamedTuple):
    """A place on the line, in the step that begins at point `step`."""

    place: complex
    heading: complex
    step: int


class Return(NamedTuple):
    """Mark `end` is back at mark `start`, `aside` metres to its side."""

    start: int
    end: int
    aside: float


def one_lap(curve: Curve, width: float, closed: bool) -> tuple[Curve, list[Note]]:
    notes: list[Note] = []
    first = _first_lap(curve, width, notes)
    near = min(FARTHEST, max(SAME_PLACE * width, min(NEAREST, 3 * SAME_PLACE * width)))
    line = first + first[:1] if closed and first is curve else first
    closed = closed or first is not curve or abs(curve[-1] - curve[0]) < near
    if len(lap := _inner_lap(line, near, closed)) < 3:
        return first, notes
    length = length_of(lap)
    wording = N_("The line is more than a lap: one of {metres} m is used, and the other {rest} m are left out.")
    rest = length_of(curve) - (0 if closed else abs(curve[-1] - curve[0])) - length
    return lap, [Note(wording, metres=round(length), rest=round(rest))] if rest > near else []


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


def _inner_lap(curve: Curve, near: float, closed: bool) -> Curve:
    """From a place to the next pass over it in the same direction. Nothing if the line is one lap as it is."""
    marks = list(islice(marks_along(curve, near / 2), MOST_MARKS))
    returns = list(_returns(marks, near, SAME_HEADING))
    runs = (list(run) for _, run in groupby(enumerate(returns), lambda pair: pair[1].end - pair[0]))
    overlaps = [back for run in runs if len(run) >= SHORTEST_OVERLAP for _, back in run]
    if not overlaps:
        # A lone lap only touches itself. A closed line may cross itself too, so it is held to more.
        touches = [] if closed else [back for back in returns if back.end - back.start > len(marks) / 2]
        returns = touches or [back for back in _returns(marks, 2 * near, IN_LINE) if _closes_a_lap(marks, back, near)]
    if not returns:
        return []
    usual = median_low(back.end - back.start for back in overlaps or returns)
    laps = [back for back in returns if abs(back.end - back.start - usual) <= USUAL_LENGTH * usual + 2]
    if len(laps) < usual / 2 and len(marks) - usual - len(laps) > (LONGEST_DETOUR if closed else 1) * usual:
        return []
    # What was driven only once, such as the pit lane or a trip over the grass, is kept out of the lap if it can be.
    repeated = {index + shift for back in laps for index in back[:2] for shift in (-1, 0, 1)}
    once = [0, *accumulate(index not in repeated for index in range(len(marks)))]
    best = min(
        laps,
        key=lambda back: (
            (once[back.end] - once[back.start]) / SHORTEST_OVERLAP + 4 * back.aside / near + back.start / usual
        ),
    )
    return _cut(curve, marks, best)


def _closes_a_lap(marks: list[Mark], back: Return, near: float) -> bool:
    """Whether the line arrives just where and how it set out, unlike at a crossing, and then goes on elsewhere."""
    tails = back.start, len(marks) - back.end
    return back.aside < near / 3 and min(tails) > SHORTEST_OVERLAP / 2 and sum(tails) < len(marks) / 2


def marks_along(curve: Curve, spacing: float) -> Iterator[Mark]:
    """Evenly spaced as the crow flies, so that a car that stands still leaves none."""
    place = curve[0]
    for step, point in enumerate(islice(curve, 1, None)):
        while (distance := abs(point - place)) >= spacing:
            heading = (point - place) / distance
            yield Mark(place, heading, step)
            place += heading * spacing


def _returns(marks: list[Mark], near: float, alike: float) -> Iterator[Return]:
    """For each mark that has one, to the last pass whose heading is `alike`."""
    cells: dict[tuple[int, int], deque[int]] = defaultdict(lambda: deque(maxlen=MARKS_A_CELL))

    def cell_of(place: complex) -> tuple[int, int]:
        return math.floor(place.real / near), math.floor(place.imag / near)

    for end in range(SHORTEST_LAP, len(marks)):
        cells[cell_of(marks[end - SHORTEST_LAP].place)].append(end - SHORTEST_LAP)
        place, heading, _ = marks[end]
        column, row = cell_of(place)
        gaps = {
            start: gap
            for cell in product(range(column - 1, column + 2), range(row - 1, row + 2))
            for start in cells.get(cell, ())
            if abs(gap := place - marks[start].place) < near and (marks[start].heading / heading).real > alike
        }
        if gaps:
            latest = max(gaps)
            start = min((start for start in gaps if latest - start < SHORTEST_LAP / 2), key=lambda at: abs(gaps[at]))
            yield Return(start, end, abs((gaps[start] / marks[start].heading).imag))


def _cut(curve: Curve, marks: list[Mark], lap: Return) -> Curve:
    """The file's own points between two passes over a line drawn across the road."""
    gate = marks[lap.start]

    def first_beyond(index: int) -> int:
        since = marks[max(0, index - 2)].step
        until = min(marks[min(index + 2, len(marks) - 1)].step + 2, len(curve))
        beyond = (at for at in range(since, until) if ((curve[at] - gate.place) / gate.heading).real >= 0)
        return next(beyond, marks[index].step + 1)

    return curve[first_beyond(lap.start) : first_beyond(lap.end)]
