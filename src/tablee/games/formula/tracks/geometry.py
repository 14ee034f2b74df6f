"""Where things are on the board, from a distance along the centre line and an offset to the driver's right."""

import math
from bisect import bisect_right
from collections.abc import Mapping, Sequence
from itertools import accumulate
from typing import Any, NamedTuple

LANES = LEFT, MIDDLE, RIGHT = 0, 1, 2
LANE_WIDTH = 20.0
ROAD_WIDTH = LANE_WIDTH * len(LANES)
SPACE_LENGTH = 36.0
GRID_PLACES = 10
# The road points along a chord of twice this length, so that lanes turn smoothly where the line has an angle.
HALF_CHORD = 10.0
OUTLINE_STEP = 10.0

Point = tuple[float, float]
Space = Mapping[str, Any]


class Bounds(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top


def lane_offset(lane: int) -> float:
    return (lane - MIDDLE) * LANE_WIDTH


class Loop:
    """A closed line. Distances along it wrap round, either way."""

    def __init__(self, points: Sequence[Sequence[float]]) -> None:
        self.points = [(x, y) for x, y in points]
        self._closed = [*self.points, self.points[0]]
        self._marks = [0.0, *accumulate(map(math.dist, self._closed, self._closed[1:]))]
        self.length = self._marks[-1]

    def point(self, along: float, offset: float = 0) -> Point:
        x, y = self._on_line(along)
        if not offset:
            return x, y
        angle = self._angle(along)
        return x - offset * math.sin(angle), y + offset * math.cos(angle)

    def heading(self, along: float) -> float:
        """In degrees, clockwise on the screen from the x axis, as SVG rotates."""
        return math.degrees(self._angle(along))

    def edge(self, start: float, end: float, offset: float = 0, step: float = OUTLINE_STEP) -> list[Point]:
        """Points that follow the road from `start` to `end`, both included."""
        parts = max(1, math.ceil(abs(end - start) / step))
        return [self.point(start + (end - start) * part / parts, offset) for part in range(parts + 1)]

    def evenly(self, count: int, start: float = 0) -> list[Point]:
        return [self._on_line(start + self.length * index / count) for index in range(count)]

    def _on_line(self, along: float) -> Point:
        along %= self.length
        index = min(bisect_right(self._marks, along), len(self.points)) - 1
        (x, y), (next_x, next_y) = self._closed[index : index + 2]
        share = (along - self._marks[index]) / (self._marks[index + 1] - self._marks[index] or 1)
        return x + (next_x - x) * share, y + (next_y - y) * share

    def _angle(self, along: float) -> float:
        (x, y), (next_x, next_y) = self._on_line(along - HALF_CHORD), self._on_line(along + HALF_CHORD)
        return math.atan2(next_y - y, next_x - x)


class Geometry(Loop):
    """A track's centre line, and its spaces, which are items of the track's `spaces`."""

    def __init__(self, content: Mapping[str, Any]) -> None:
        super().__init__(content["line"])
        xs, ys = zip(*self.points, strict=True)
        verge = ROAD_WIDTH / 2
        self.bounds = Bounds(min(xs) - verge, min(ys) - verge, max(xs) + verge, max(ys) + verge)

    def middle(self, space: Space) -> Point:
        return self.point((space["from"] + space["to"]) / 2, lane_offset(space["lane"]))

    def outline(self, space: Space) -> list[Point]:
        """Forwards along its left edge, then back along its right."""
        left = lane_offset(space["lane"]) - LANE_WIDTH / 2
        return self.edge(space["from"], space["to"], left) + self.edge(space["to"], space["from"], left + LANE_WIDTH)
