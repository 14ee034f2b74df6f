"""Where things are on the drawn board."""

from collections.abc import Iterable

from tablee.core.events import Json
from tablee.display import Point, pose
from tablee.games import cross
from tablee.games.karts.rules.route import CENTRE, FIRST_ON_RING, FOOT, Route

GRID_SLOTS = ((0, -46), (46, 0), (0, 46), (92, 0))  # beside the centre, which is left for the winner
KART_SCALE = 0.88
ABREAST = 20  # how far each of two karts on one square pulls over
WINNER_SCALE = 1.25
SHRUNK_SCALE = 0.68
KART_LIFT = 5  # a kart stands on its square, so it is drawn a little above the middle
WHOLE = (-17, -21, 634, 638)

_CELLS = [cross.CENTRE, *reversed(cross.STAIRS[0]), cross.RING[-1], *cross.RING[:-1]]
SQUARES: list[Point] = [cross.centre(cell) for cell in _CELLS]


class Layout:
    """A square's number is a route number too, so `at` and `where` may be either."""

    whole = WHOLE
    grid_slots = GRID_SLOTS

    def __init__(self, route: Route) -> None:
        self.route = route

    def point(self, at: int) -> Point:
        return SQUARES[self.route.squares[at]]

    def inn(self, quarter: int) -> Point:
        return cross.turned_point((84, 140), quarter)

    def spot(self, where: int | str, seat: int) -> Point:
        """Each seat has its own place in the inns and on the starting grid."""
        if isinstance(where, str):
            return cross.turned_point((22 + 47 * seat, 212), self.route.inn_number(where) - 1)
        x, y = self.point(where)
        return (x + GRID_SLOTS[seat][0], y + GRID_SLOTS[seat][1]) if where == CENTRE else (x, y)

    def kart_pose(self, where: int | str, seat: int, shrunk: bool = False, side: int = 0) -> str:
        """`side` is 1 or -1 for a kart that shares its square."""
        x, y = self.spot(where, seat)
        if side and isinstance(where, int):
            upright = self.point(self.route.squares[where] + 1)[0] == x
            x, y = (x + side * ABREAST, y) if upright else (x, y + side * ABREAST)
        scale = (WINNER_SCALE if where == self.route.finish else KART_SCALE) * (SHRUNK_SCALE if shrunk else 1)
        return pose((x, y - KART_LIFT * scale), scale, flipped=self._faces_left(where))

    def side_of(self, view: Json, seat: int) -> int:
        """In mid-move a kart can stand on another's square. They are then drawn side by side."""
        places = [horse["at"] for horse in view["horses"]]
        squares = [self.route.squares[at] if isinstance(at, int) else CENTRE for at in places]
        if squares[seat] == CENTRE or squares.count(squares[seat]) == 1:
            return 0
        return 1 if seat == view["turn"] else -1

    def polyline(self, numbers: Iterable[int]) -> str:
        return cross.joined(map(self.point, numbers))

    def _faces_left(self, where: int | str) -> bool:
        """On an upright stretch, a kart keeps facing the way that it last went."""
        if isinstance(where, str):
            return self.route.inn_number(where) > 2
        if where < FOOT:
            return True
        if self.route.squares[where] in (FOOT, FIRST_ON_RING) or where > self.route.turn_in:
            return False
        x = self.point(where)[0]
        return next(self.point(at)[0] for at in range(where - 1, 0, -1) if self.point(at)[0] != x) > x
