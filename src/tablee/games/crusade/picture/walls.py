"""The ship's walls, as lines to draw."""

from tablee.games.crusade.ship.grid import Ship
from tablee.games.crusade.ship.hull import BLOCKED

Segment = tuple[int, int, int, int]


def walls_of(ship: Ship) -> list[Segment]:
    """Each straight run of wall, from corner to corner of squares."""
    solid = set(ship.squares.values()) | set(ship.exit_dock)
    runs: list[Segment] = []
    for y in range(ship.height + 1):
        for x in range(ship.width):
            above, below = (y - 1) * ship.width + x, y * ship.width + x
            if (above in solid or below in solid) and (y == 0 or ship.south_edges[above] == BLOCKED):
                _lengthen(runs, (x, y, x + 1, y))
    upright: list[Segment] = []
    for x in range(ship.width + 1):
        for y in range(ship.height):
            right = y * ship.width + x
            inside = (x > 0 and right - 1 in solid) or (x < ship.width and right in solid)
            if inside and (x == 0 or ship.east_edges[right - 1] == BLOCKED):
                _lengthen(upright, (x, y, x, y + 1))
    return runs + upright


def _lengthen(runs: list[Segment], piece: Segment) -> None:
    if runs and runs[-1][2:] == piece[:2]:
        runs[-1] = (*runs[-1][:2], *piece[2:])
    else:
        runs.append(piece)
