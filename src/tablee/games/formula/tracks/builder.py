"""Lays lanes, spaces, arrows and the grid on a centre line, given where its corners are.

Lanes are staggered by half a space, so a corner begins and ends on a slant: one outer lane meets its limit half a
space after the middle lane, and the other half a space before.
"""

import math
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise

from tablee.core.events import Json
from tablee.games.formula.tracks.arrows import Cell, draw_arrows
from tablee.games.formula.tracks.geometry import (
    GRID_PLACES,
    LANES,
    LEFT,
    MIDDLE,
    RIGHT,
    SPACE_LENGTH,
    Loop,
    lane_offset,
)

LANE_LETTERS = "LMR"
CORNER_SPACE_LENGTH = 33.0
LINE_STEP = 10.0
MEASURING_STEP = 2.0


@dataclass(frozen=True, kw_only=True)
class Corner:
    """A corner and the straight before it. `start` and `end` are the middle lane's limits, along the line.

    `first_inside` and `last_inside` are the lanes on the inside of its first and last bends. What is left out is
    worked out from the line: the straight's spaces in the middle lane, the corner's in each lane, and its paths.
    """

    name: str
    stops: int
    start: float
    end: float
    first_inside: int
    last_inside: int
    straight: int | None = None
    counts: tuple[int, int, int] | None = None
    paths: tuple[int, int] | None = None


def build(loop: Loop, corners: Sequence[Corner], finish: float, bridges: Sequence[tuple[float, float]] = ()) -> Json:
    """A track's `line`, `grid`, `spaces`, `corners` and `bridges`.

    Corners are in racing order, within one length of the loop. `finish` is on the straight before the first, with
    room for the grid behind it.
    """
    lanes = _lay_lanes(loop, corners)
    inside: list[int] = []
    limits: dict[int, tuple[int, int]] = {}
    for number, corner in enumerate(corners):
        section = 2 * number + 1
        counts = [sum(cell.section == section for cell in lane) for lane in lanes]
        inside.append(min((corner.first_inside, LEFT, RIGHT), key=counts.__getitem__))
        leeway = max(corner.stops - 1, int(corner.first_inside != corner.last_inside))
        limits[section] = corner.paths or (min(counts) - leeway, max(counts) + 2 * leeway)
    draw_arrows(lanes, loop.length, limits)

    finish = min((cell.front for cell in lanes[LEFT] if cell.section == 0), key=lambda front: abs(front - finish))
    line = [[round(x, 1), round(y, 1)] for x, y in loop.evenly(round(loop.length / LINE_STEP), finish)]
    ruler = _Ruler(finish, loop.length, Loop(line).length)
    lanes = [sorted(lane, key=lambda cell: ruler.stretch(cell.back, cell.front)[1]) for lane in lanes]
    ids = {cell: f"{LANE_LETTERS[cell.lane]}{number}" for lane in lanes for number, cell in enumerate(lane, 1)}
    sides = (inside[0], LEFT + RIGHT - inside[0])
    return {
        "line": line,
        "grid": [ids[lanes[sides[place % 2]][-1 - place]] for place in range(GRID_PLACES)],
        "spaces": [
            {"id": ids[cell], "lane": cell.lane}
            | dict(zip(("from", "to"), ruler.stretch(cell.back, cell.front), strict=True))
            | {"next": [ids[target] for target in cell.next]}
            for cell in ids
        ],
        "corners": [
            {"name": corner.name, "stops": corner.stops, "inside": lane}
            | {"spaces": [ids[cell] for cell in ids if cell.section == section]}
            for corner, lane, section in zip(corners, inside, limits, strict=True)
        ],
        "bridges": sorted(ruler.stretch(start, end) for start, end in bridges),
    }


@dataclass(frozen=True)
class _Ruler:
    """Turns distances along the loop into distances along the track's line, which starts at the finish."""

    finish: float
    old_length: float
    new_length: float

    def stretch(self, start: float, end: float) -> list[float]:
        hair = 1e-6  # an edge on the finish line is at the lap's end, whatever the rounding
        front = (end - self.finish - hair) % self.old_length + hair
        scale = math.floor(self.new_length * 10) / 10 / self.old_length
        return [round(along * scale, 1) + 0.0 for along in (front - (end - start), front)]


def _lay_lanes(loop: Loop, corners: Sequence[Corner]) -> list[list[Cell]]:
    straights = [
        _straight(before.end - (0 if number else loop.length), before.last_inside, corner)
        for number, (before, corner) in enumerate(pairwise([corners[-1], *corners]))
    ]
    lanes: list[list[Cell]] = [[] for _ in LANES]
    for number, corner in enumerate(corners):
        for lane in LANES:
            edges = straights[number][lane]
            end = straights[number + 1][lane][0] if corner is not corners[-1] else straights[0][lane][0] + loop.length
            bend = _divide(loop, lane, edges[-1], end, corner.counts[lane] if corner.counts else None)
            lanes[lane] += [Cell(lane, back, front, 2 * number) for back, front in pairwise(edges)]
            lanes[lane] += [Cell(lane, back, front, 2 * number + 1) for back, front in pairwise(bend)]
    return lanes


def _straight(start: float, last_inside: int, corner: Corner) -> list[list[float]]:
    """The edges of its spaces in each lane. The inside lane leaves a corner first, and enters one last."""
    count = corner.straight or max(2, round((corner.start - start) / SPACE_LENGTH))
    half = (corner.start - start) / count / 2
    edges = []
    for lane in LANES:
        first = 0 if lane == MIDDLE else -1 if lane == last_inside else 1
        last = 2 * count + (0 if lane == MIDDLE else 1 if lane == corner.first_inside else -1)
        edges.append([start + halves * half for halves in range(first, last + 1, 2)])
    return edges


def _divide(loop: Loop, lane: int, start: float, end: float, count: int | None) -> list[float]:
    """The edges of spaces that are all of one length on the ground."""
    points = loop.edge(start, end, lane_offset(lane), MEASURING_STEP)
    marks = [0.0, *accumulate(map(math.dist, points, points[1:]))]
    count = count or max(2, round(marks[-1] / CORNER_SPACE_LENGTH))
    edges = [start]
    for part in range(1, count):
        wanted = marks[-1] * part / count
        index = bisect_left(marks, wanted)
        steps = index - (marks[index] - wanted) / (marks[index] - marks[index - 1])
        edges.append(start + (end - start) * steps / (len(marks) - 1))
    return [*edges, end]
