"""The ground beside the road: what room is left on it, and what has been drawn there."""

import math
from collections import defaultdict
from collections.abc import Iterator

from tablee.display import Box, Point
from tablee.games.formula.picture.shapes import Spot, encloses

CELL = 48


class Ground:
    """Whatever stands on it, the road first, takes discs of room. So nothing is drawn over anything else."""

    def __init__(self, world: Box) -> None:
        self.world = world
        self.sea: list[Point] = []
        self.layers: defaultdict[str, list[str]] = defaultdict(list)
        self.pieces: list[tuple[str, str, int]] = []
        self._discs: defaultdict[tuple[int, int], list[tuple[Point, float]]] = defaultdict(list)

    def draw(self, layer: str, path: str) -> None:
        """All the figures of a layer make one path, which keeps the page light."""
        self.layers[layer].append(path)

    def put(self, art: str, spot: Spot, scale: float = 1, tint: int = 0) -> None:
        self.pieces.append((art, spot.transform(scale), tint))

    def take(self, at: Point, radius: float) -> None:
        for cell in _cells(at, radius):
            self._discs[cell].append((at, radius))

    def is_free(self, at: Point, radius: float) -> bool:
        for cell in _cells(at, radius):
            for other, reach in self._discs.get(cell, ()):
                if math.dist(at, other) < radius + reach:
                    return False
        return True

    def is_wet(self, at: Point) -> bool:
        return bool(self.sea) and encloses(self.sea, at)

    def holds(self, at: Point) -> bool:
        left, top, width, height = self.world
        return left < at[0] < left + width and top < at[1] < top + height

    def claim(self, spot: Spot, length: float, width: float, wet: bool | None = False) -> bool:
        """Take the room for a rectangle, if it is free, and on land or water as asked. None is either."""
        discs, corners = _covering(spot, length, width), spot.corners(length, width)
        if not all(self.is_free(*disc) for disc in discs) or not all(self.is_free(at, 0) for at in corners):
            return False
        if not all(map(self.holds, corners)) or (wet is not None and any(self.is_wet(at) != wet for at in corners)):
            return False
        for disc in [*discs, *((at, 2) for at in corners)]:
            self.take(*disc)
        return True


def _covering(spot: Spot, length: float, width: float) -> list[tuple[Point, float]]:
    """Discs in a row that fill a rectangle, all but its very corners."""
    if width > length:
        return _covering(spot.moved(0, turn=90), width, length)
    gaps = math.ceil(2 * (length - width) / width)
    return [(spot.point((length - width) * (gap / gaps - 0.5) if gaps else 0), width / 2) for gap in range(gaps + 1)]


def _cells(at: Point, radius: float) -> Iterator[tuple[int, int]]:
    for column in range(int((at[0] - radius) // CELL), int((at[0] + radius) // CELL) + 1):
        for row in range(int((at[1] - radius) // CELL), int((at[1] + radius) // CELL) + 1):
            yield column, row
