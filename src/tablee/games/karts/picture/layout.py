"""Where things are on the drawn board."""

from tablee.core.cues import Point, pose
from tablee.games import cross
from tablee.games.karts.route import CENTRE, FINISH, FOOT, INNS, LAST_ON_RING, SQUARE

GRID_SLOTS = ((-15, -17), (16, -17), (-15, 13), (16, 13))
KART_SCALE = 0.88
GRID_SCALE = 0.72
WINNER_SCALE = 1.25
SHRUNK_SCALE = 0.68
KART_LIFT = 5  # a kart stands on its square, so it is drawn a little above the middle
WHOLE = (-17, -21, 634, 638)

_CELLS = [cross.CENTRE, *reversed(cross.STAIRS[0]), cross.RING[-1], *cross.RING[:-1]]
_POINTS: list[Point] = [cross.centre(cell) for cell in _CELLS]


def point(at: int) -> Point:
    return _POINTS[SQUARE[at]]


def inn(number: int) -> Point:
    return cross.turned_point((84, 140), number)


def spot(where: int | str, seat: int) -> Point:
    """Each seat has its own place in the inns and on the starting grid."""
    if isinstance(where, str):
        return cross.turned_point((22 + 47 * seat, 212), INNS.index(where))
    x, y = point(where)
    return (x + GRID_SLOTS[seat][0], y + GRID_SLOTS[seat][1]) if where == CENTRE else (x, y)


def kart_pose(where: int | str, seat: int, shrunk: bool = False) -> str:
    x, y = spot(where, seat)
    scale = GRID_SCALE if where == CENTRE else WINNER_SCALE if where == FINISH else KART_SCALE
    scale *= SHRUNK_SCALE if shrunk else 1
    return pose((x, y - KART_LIFT * scale), scale, flipped=_faces_left(where))


def _faces_left(where: int | str) -> bool:
    """On an upright stretch, a kart keeps facing the way that it last went."""
    if isinstance(where, str):
        return INNS.index(where) >= 2
    if where < FOOT:
        return True
    if where in (FOOT, FOOT + 1) or where > LAST_ON_RING:
        return False
    behind = next(at for at in range(where - 1, 0, -1) if point(at)[0] != point(where)[0])
    return point(behind)[0] > point(where)[0]


def polyline(route: list[int]) -> str:
    return cross.joined(map(point, route))
