"""Plane figures, and their SVG path data."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from tablee.display import Box, Point


@dataclass(frozen=True)
class Spot:
    """A place and a direction in degrees, from which other points are measured."""

    at: Point
    heading: float = 0

    def point(self, ahead: float, right: float = 0) -> Point:
        cos, sin = math.cos(math.radians(self.heading)), math.sin(math.radians(self.heading))
        return self.at[0] + ahead * cos - right * sin, self.at[1] + ahead * sin + right * cos

    def moved(self, ahead: float, right: float = 0, turn: float = 0) -> "Spot":
        return Spot(self.point(ahead, right), self.heading + turn)

    def figure(self, *corners: Point) -> str:
        return polygon(self.point(*corner) for corner in corners)

    def corners(self, length: float, width: float) -> list[Point]:
        return [self.point(x * length / 2, y * width / 2) for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1))]

    def rectangle(self, length: float, width: float) -> str:
        return polygon(self.corners(length, width))

    def transform(self, scale: float = 1) -> str:
        """Good for SVG and for CSS, which turns from one matrix to the next by the shorter way."""
        cos, sin = scale * math.cos(math.radians(self.heading)), scale * math.sin(math.radians(self.heading))
        return f"matrix({cos:.3f},{sin:.3f},{-sin:.3f},{cos:.3f},{self.at[0]:.1f},{self.at[1]:.1f})"


def upright(at: Point) -> str:
    """The transform of a thing that stands there and does not turn with the road."""
    return f"matrix(1,0,0,1,{at[0]:.1f},{at[1]:.1f})"


def facing(start: Point, end: Point) -> Spot:
    return Spot(start, math.degrees(math.atan2(end[1] - start[1], end[0] - start[0])))


def polyline(points: Iterable[Point]) -> str:
    return "M" + " ".join([f"{x:.1f} {y:.1f}" for x, y in points]).replace(".0", "")


def polygon(points: Iterable[Point]) -> str:
    return polyline(points) + "z"


def dot(at: Point) -> str:
    """A disc as wide as its path's round stroke: thousands cost one node."""
    return f"M{at[0]:.0f} {at[1]:.0f}h0"


def box_round(points: Sequence[Point], margin: float) -> Box:
    xs, ys = [x for x, _ in points], [y for _, y in points]
    return min(xs) - margin, min(ys) - margin, max(xs) - min(xs) + 2 * margin, max(ys) - min(ys) + 2 * margin


def area(ring: Sequence[Point]) -> float:
    """Positive if the ring runs clockwise on the screen."""
    return sum(ring[index - 1][0] * y - x * ring[index - 1][1] for index, (x, y) in enumerate(ring)) / 2


def encloses(ring: Sequence[Point], at: Point) -> bool:
    inside, (x, y), (x0, y0) = False, at, ring[-1]
    for x1, y1 in ring:
        if (y0 > y) != (y1 > y) and x < x0 + (x1 - x0) * (y - y0) / (y1 - y0):
            inside = not inside
        x0, y0 = x1, y1
    return inside


def hull(points: Sequence[Point]) -> list[int]:
    """The indices of the convex hull's corners, clockwise on the screen."""

    def half(indices: Iterable[int]) -> list[int]:
        kept: list[int] = []
        for index in indices:
            while len(kept) > 1 and area([points[kept[-2]], points[kept[-1]], points[index]]) <= 0:
                kept.pop()
            kept.append(index)
        return kept[:-1]

    order = sorted(range(len(points)), key=points.__getitem__)
    return half(order) + half(reversed(order))
