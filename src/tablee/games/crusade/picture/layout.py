"""Where the ship's squares lie in the drawing, and what the camera shows."""

from collections.abc import Iterable
from functools import cached_property, lru_cache

from tablee.core.events import Json
from tablee.display import Box, Point, pose
from tablee.games.crusade.rules.ship.blueprint import BLOCKED, BOARD_SIDE
from tablee.games.crusade.rules.ship.grid import Ship
from tablee.games.crusade.rules.ship.line_of_sight import sees

SIDE = 40
MARGIN = 30
# A phone that shows this much of the ship draws a square as wide as a fingertip needs.
TOUCHABLE = 10 * SIDE
BIG = "dreadnought"


class Layout:
    def __init__(self, ship: Ship) -> None:
        self.ship = ship

    @cached_property
    def world(self) -> Box:
        return around([self.middle(square) for square in [*self.ship.squares.values(), *self.ship.exit_dock]], 2 * SIDE)

    @cached_property
    def walls(self) -> str:
        return "".join("M{} {}L{} {}".format(*(SIDE * end for end in wall)) for wall in walls_of(self.ship))

    @cached_property
    def decks(self) -> str:
        """An SVG path that covers every board."""
        side, corners = BOARD_SIDE * SIDE, map(self.middle, self.ship.board_corners)
        return "".join(f"M{x - SIDE // 2} {y - SIDE // 2}h{side}v{side}h-{side}z" for x, y in corners)

    def middle(self, square: int) -> Point:
        row, column = divmod(square, self.ship.width)
        return column * SIDE + SIDE // 2, row * SIDE + SIDE // 2

    def middles(self, squares: Iterable[int]) -> list[Point]:
        return [self.middle(square) for square in squares]

    def at(self, name: str, kind: str = "") -> Point:
        """Where a figure of that kind stands. A big one is named by its top left square."""
        x, y = self.middle(self.ship.squares[name])
        return (x + SIDE // 2, y + SIDE // 2) if kind == BIG else (x, y)

    def of(self, figure: Json) -> Point:
        return self.at(figure["square"], figure["kind"])

    def line(self, firer: Json, target: Json) -> list[Point]:
        """A line of fire. A big figure's end of it is on whichever of its squares no wall hides."""
        pairs = [(start, end) for start in self._under(firer) for end in self._under(target)]
        ends = max(pairs, key=lambda pair: sees(self.ship, pair[0], pair[1], self.ship.all_doors))
        return [self.middle(end) for end in ends]

    def _under(self, figure: Json) -> list[int]:
        square = self.ship.squares[figure["square"]]
        return self.ship.covered(square) if figure["kind"] == BIG else [square]

    def centre(self, squares: list[int]) -> Point:
        xs, ys = zip(*map(self.middle, squares), strict=True)
        return (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2

    def tiles(self, squares: Iterable[int]) -> str:
        """An SVG path that covers these squares."""
        half = SIDE // 2
        return "".join(f"M{x - half} {y - half}h{SIDE}v{SIDE}h-{SIDE}z" for x, y in map(self.middle, squares))

    def door_at(self, door: int) -> Point:
        return self.centre(self.ship.door_fronts[door])

    def door_turn(self, door: int) -> int:
        return 90 if self.ship.door_upright[door] else 0

    def door_pose(self, door: int) -> str:
        return f"{pose(self.door_at(door))} rotate({self.door_turn(door)}deg)"

    def board_box(self, board: int) -> Box:
        x, y = self.middle(self.ship.board_corners[board])
        return around([(x, y), (x + (BOARD_SIDE - 1) * SIDE, y + (BOARD_SIDE - 1) * SIDE)])


@lru_cache(maxsize=16)
def layout_of(ship: Ship) -> Layout:
    return Layout(ship)


def around(points: Iterable[Point], margin: float = MARGIN) -> Box:
    xs, ys = zip(*points, strict=True)
    width, height = (max(TOUCHABLE, max(axis) - min(axis) + 2 * margin) for axis in (xs, ys))
    return (min(xs) + max(xs) - width) / 2, (min(ys) + max(ys) - height) / 2, width, height


def is_within(point: Point, box: Box) -> bool:
    left, top, width, height = box
    return left < point[0] < left + width and top < point[1] < top + height


def polyline(points: Iterable[Point]) -> str:
    return " ".join([f"{x:g},{y:g}" for x, y in points])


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
