"""Where things are on the drawn board."""

from tablee.core.events import Json
from tablee.display import Point, pose
from tablee.games import cross
from tablee.games.karts.rules.route import CENTRE, FINISH, FOOT, INNS, LAST_ON_RING, SQUARE

GRID_SLOTS = ((0, -46), (46, 0), (0, 46), (92, 0))  # beside the centre, which is left for the winner
KART_SCALE = 0.88
ABREAST = 20  # how far each of two karts on one square pulls over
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


def kart_pose(where: int | str, seat: int, shrunk: bool = False, side: int = 0) -> str:
    """`side` is 1 or -1 for a kart that shares its square."""
    x, y = spot(where, seat)
    if side and isinstance(where, int):
        upright = point(SQUARE[where] + 1)[0] == x
        x, y = (x + side * ABREAST, y) if upright else (x, y + side * ABREAST)
    scale = (WINNER_SCALE if where == FINISH else KART_SCALE) * (SHRUNK_SCALE if shrunk else 1)
    return pose((x, y - KART_LIFT * scale), scale, flipped=_faces_left(where))


def side_of(view: Json, seat: int) -> int:
    """In mid-move a kart can stand on another's square. They are then drawn side by side."""
    squares = [SQUARE[horse["at"]] if isinstance(horse["at"], int) else CENTRE for horse in view["horses"]]
    if squares[seat] == CENTRE or squares.count(squares[seat]) == 1:
        return 0
    return 1 if seat == view["turn"] else -1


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
