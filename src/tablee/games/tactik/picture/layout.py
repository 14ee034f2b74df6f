"""Where things are drawn, in the board's units."""

import math
from collections.abc import Iterable, Sequence

from tablee.core.cues import Point, pose
from tablee.games import cross
from tablee.games.tactik.game import TacTik
from tablee.games.tactik.places import HOME_NAMES, HORSES, QUARTER

CELL = 40
MIDDLE = CELL * cross.SIDE // 2
YARD = 6 * CELL
STALL_WIDTH = 47
STALL_DEPTH = 24
STALLED_SCALE = 1.1
FINGER = 37  # the radius that makes 44 pixels across on a phone

# A place as views and events write it: a square of the ring, or "h1" to "h6".
Where = int | str


def centre(cell: cross.Cell) -> Point:
    row, column = cell
    return column * CELL + CELL // 2, row * CELL + CELL // 2


def reach(at: Point, things: Iterable[Point]) -> int:
    """The radius within which a touch means the thing there: a finger's, or half the way to the nearest other."""
    return int(min([FINGER, *(math.dist(at, other) / 2 for other in things if other != at)]))


class Layout:
    def __init__(self, game: TacTik) -> None:
        self.starts = game.starts
        self.quarters = [start // QUARTER for start in game.starts]
        self.home = HOME_NAMES[: game.home]
        self.ring = [centre(cell) for cell in cross.RING]

    def point(self, seat: int, where: Where) -> Point:
        if isinstance(where, int):
            return self.ring[where]
        return centre(cross.STAIRS[self.quarters[seat]][HOME_NAMES.index(where)])

    def corner(self, quarter: int) -> Point:
        """The middle of the yard beside that quarter's start square."""
        near, far = YARD // 2, 2 * MIDDLE - YARD // 2
        return ((near, near), (far, near), (far, far), (near, far))[quarter]

    def yard(self, seat: int) -> Point:
        return self.corner(self.quarters[seat])

    def stall(self, seat: int, number: int) -> Point:
        x, y = self.yard(seat)
        return x + (number - (HORSES - 1) / 2) * STALL_WIDTH, y + STALL_DEPTH

    def occupied(self, horses: Sequence[Sequence[Where]]) -> list[Point]:
        return [self.point(seat, where) for seat, places in enumerate(horses) for where in places]

    def pose(self, seat: int, where: Where) -> str:
        return pose(self.point(seat, where))

    def stall_pose(self, seat: int, number: int) -> str:
        return pose(self.stall(seat, number), STALLED_SCALE)

    def polyline(self, seat: int, path: Sequence[Where]) -> str:
        return " ".join("{:g},{:g}".format(*self.point(seat, where)) for where in path)
