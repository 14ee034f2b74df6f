"""Where things are drawn, in the board's units."""

from collections.abc import Sequence

from tablee.display import Point, pose
from tablee.games import cross
from tablee.games.tactik.rules.board import HOME_NAMES, HORSES, QUARTER
from tablee.games.tactik.rules.settings import Settings

WHOLE = (-14, -14, 628, 628)
YARD = 6 * cross.CELL
STALL_WIDTH = 47
STALL_DEPTH = 24
STALLED_SCALE = 1.1
FINGER = 54  # half of what makes 44 pixels on a small phone, when a tip or a hint shrinks the board

# A place as views and events write it: a square of the ring, or "h1" to "h6".
Where = int | str


class Layout:
    def __init__(self, settings: Settings) -> None:
        self.starts = settings.starts
        self.quarters = [start // QUARTER for start in settings.starts]
        self.home = HOME_NAMES[: settings.home]
        self.ring = [cross.centre(cell) for cell in cross.RING]

    def point(self, seat: int, where: Where) -> Point:
        if isinstance(where, int):
            return self.ring[where]
        return cross.centre(cross.STAIRS[self.quarters[seat]][HOME_NAMES.index(where)])

    def points(self, seat: int, path: Sequence[Where]) -> list[Point]:
        return [self.point(seat, where) for where in path]

    def corner(self, quarter: int) -> Point:
        """The middle of the yard beside that quarter's start square."""
        return cross.turned_point((YARD // 2, YARD // 2), quarter)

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
        return cross.joined(self.points(seat, path))
