"""Finds the corners of a line from its curvature, and how many stops each asks."""

import math
from dataclasses import dataclass, replace

from tablee.games.formula.tracks.geometry import SPACE_LENGTH
from tablee.games.formula.tracks.importer.curves import Curve, apart, length_of, smoothed, turns

# A bend is a corner if it is tighter than this radius, and turns by this many degrees.
WIDEST_RADIUS = 240
LEAST_ANGLE = 30
# A bend goes on while its curvature keeps this share of that at its apex.
FADED = 0.3
SHORTEST, LONGEST_BEND, LONGEST_CORNER = 4 * SPACE_LENGTH, 9 * SPACE_LENGTH, 14 * SPACE_LENGTH
SHORTEST_STRAIGHT = 2 * SPACE_LENGTH
FEWEST_CORNERS, MOST_CORNERS = 4, 12
# Stops, with the least length and the least degrees of turning that ask for them. Monaco's corners agree.
STOPS = ((3, 11 * SPACE_LENGTH, 300), (2, 11 * SPACE_LENGTH, 120), (2, 7.5 * SPACE_LENGTH, 160), (1, 0, 0))


@dataclass(frozen=True)
class Bend:
    """One bend, or several that follow too closely for a straight. `end` may lie beyond the lap's length."""

    start: float
    end: float
    angle: float
    radius: float
    first_right: bool
    last_right: bool

    @property
    def length(self) -> float:
        return self.end - self.start

    @property
    def middle(self) -> float:
        return (self.start + self.end) / 2

    @property
    def severity(self) -> float:
        return self.angle / math.sqrt(self.radius)

    @property
    def stops(self) -> int:
        return next(stops for stops, length, angle in STOPS if self.length >= length and self.angle >= angle)

    def moved(self, by: float) -> "Bend":
        return replace(self, start=self.start + by, end=self.end + by)


def find_corners(curve: Curve) -> list[Bend]:
    """In racing order, with a straight between each and the next."""
    lap = length_of(curve)
    bends = _bends(smoothed(turns(curve), 4), lap / len(curve))
    chosen = [bend for bend in bends if bend.radius < WIDEST_RADIUS and bend.angle >= LEAST_ANGLE]
    for bend in bends:  # an oval has only sweeps, and the tightest of those must serve
        alone = all(apart(bend.middle, other.middle, lap) > lap / (2 * FEWEST_CORNERS) for other in chosen)
        if len(chosen) < FEWEST_CORNERS and alone and (not chosen or bend.angle >= LEAST_ANGLE / 2):
            chosen.append(bend)
    corners = _grouped([bend.moved(bend.start % lap - bend.start) for bend in chosen], lap)
    return sorted(sorted(corners, key=lambda corner: -corner.severity)[:MOST_CORNERS], key=lambda corner: corner.start)


def _bends(turning: list[float], step: float) -> list[Bend]:
    """Each grows from its apex, the tightest first."""
    count = len(turning)
    free = [True] * count
    bends = []
    for apex in sorted(range(count), key=lambda index: -abs(turning[index])):
        if not free[apex] or not turning[apex]:
            continue
        first = last = apex
        while (last - first) * step < LONGEST_BEND:
            share, index = max(
                (turning[at % count] / turning[apex] * free[at % count], at) for at in (first - 1, last + 1)
            )
            if share < FADED:
                break
            first, last = min(first, index), max(last, index)
        for index in range(first, last + 1):
            free[index % count] = False
        angle = math.degrees(abs(sum(turning[index % count] for index in range(first, last + 1))))
        margin = max(step, (SHORTEST - (last - first) * step) / 2)
        right = turning[apex] > 0
        bends.append(Bend(first * step - margin, last * step + margin, angle, step / abs(turning[apex]), right, right))
    return bends


def _grouped(bends: list[Bend], lap: float) -> list[Bend]:
    """Bends with no room for a straight between them are joined, the closest first, or else cut back to make room."""
    bends = sorted(bends, key=lambda bend: bend.middle)
    while len(bends) > 1:
        following = [*bends[1:], bends[0].moved(lap)]
        gap, index = min((after.start - bends[index].end, index) for index, after in enumerate(following))
        if gap > SHORTEST_STRAIGHT - 1:
            break
        before, after, *others = bends[index:] + [bend.moved(lap) for bend in bends[:index]]
        bends = [*_settled(before, after), *others]
    return [bend.moved(bend.start % lap - bend.start) for bend in bends]


def _settled(before: Bend, after: Bend) -> list[Bend]:
    start, end = min(before.start, after.start), max(before.end, after.end)
    if end - start <= LONGEST_CORNER:
        radius = min(before.radius, after.radius)
        return [Bend(start, end, before.angle + after.angle, radius, before.first_right, after.last_right)]
    cut = (before.end + after.start - SHORTEST_STRAIGHT) / 2
    cut = min(max(cut, start + SHORTEST), end - SHORTEST - SHORTEST_STRAIGHT)
    return [replace(before, start=start, end=cut), replace(after, start=cut + SHORTEST_STRAIGHT, end=end)]
