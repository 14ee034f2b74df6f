"""A board as it is drawn: 25 lines of 25 characters, in which squares alternate with what lies between them."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product

from tablee.games.crusade.rules.ship.blueprint import BOARD_SIDE, CORRIDOR, square_name

PLAN_SIDE = 2 * BOARD_SIDE + 1
CORRIDOR_MARK, ROOM_MARKS = ".", "123456"
OPEN, DOOR, UPRIGHT_WALL, LEVEL_WALL = " ", "D", "|", "-"
SIDES = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}

Cell = tuple[int, int]

CELLS: list[Cell] = [(column, row) for row, column in product(range(BOARD_SIDE), repeat=2)]
CELL_NAMED = {square_name(*cell): cell for cell in CELLS}


def rim(side: str) -> list[Cell]:
    """The squares along one side of a board, in reading order."""
    across, down = SIDES[side]
    return [(column, row) for column, row in CELLS if not on_board((column + across, row + down))]


def on_board(cell: Cell) -> bool:
    return 0 <= cell[0] < BOARD_SIDE and 0 <= cell[1] < BOARD_SIDE


def beside(cell: Cell, side: str, steps: int = 1) -> Cell:
    return cell[0] + steps * SIDES[side][0], cell[1] + steps * SIDES[side][1]


def block(corner: Cell) -> list[Cell]:
    """Two squares by two, from the top left one."""
    return [(corner[0] + across, corner[1] + down) for down in (0, 1) for across in (0, 1)]


@dataclass(frozen=True)
class Door:
    """Named by the top left of the four squares in front of it."""

    corner: Cell
    upright: bool

    def halves(self) -> list[tuple[Cell, str]]:
        side, along = ("east", "south") if self.upright else ("south", "east")
        return [(self.corner, side), (beside(self.corner, along), side)]


@dataclass(frozen=True)
class FloorPlan:
    lines: Sequence[str]

    def area(self, cell: Cell) -> int:
        mark = self.lines[2 * cell[1] + 1][2 * cell[0] + 1]
        return CORRIDOR if mark == CORRIDOR_MARK else int(mark)

    def edge(self, cell: Cell, side: str) -> str:
        across, down = SIDES[side]
        return self.lines[2 * cell[1] + 1 + down][2 * cell[0] + 1 + across]

    def is_wall(self, cell: Cell, side: str) -> bool:
        return self.edge(cell, side) not in (OPEN, DOOR)

    def inner_edges(self) -> Iterator[tuple[Cell, str]]:
        return ((cell, side) for cell in CELLS for side in ("east", "south") if on_board(beside(cell, side)))

    def doors(self) -> list[Door]:
        """In reading order. Each starts at a mark that no earlier door has taken."""
        doors: list[Door] = []
        taken: set[tuple[Cell, str]] = set()
        for cell, side in self.inner_edges():
            if self.edge(cell, side) == DOOR and (cell, side) not in taken:
                doors.append(Door(cell, upright=side == "east"))
                taken.update(doors[-1].halves())
        return doors

    def gate(self, side: str) -> list[Cell]:
        """The squares at which this side is open, to another board or to a dock."""
        return [cell for cell in rim(side) if self.edge(cell, side) == OPEN]

    def rooms(self) -> dict[int, list[Cell]]:
        """In the order in which a reader meets them."""
        rooms: dict[int, list[Cell]] = {}
        for cell in CELLS:
            if self.area(cell) != CORRIDOR:
                rooms.setdefault(self.area(cell), []).append(cell)
        return rooms

    def rooms_clockwise(self) -> list[int]:
        """From the top left, by the bearing of each room's middle. A room in the very centre comes last."""
        bearings = {room: _bearing(cells) for room, cells in self.rooms().items()}
        first = next((bearing for bearing in bearings.values() if bearing is not None), 0.0)

        def turn_from_first(room: int) -> float:
            bearing = bearings[room]
            return math.tau if bearing is None else (bearing - first) % math.tau

        return sorted(bearings, key=turn_from_first)


def _bearing(cells: list[Cell]) -> float | None:
    across, down = (sum(2 * cell[axis] + 1 - BOARD_SIDE for cell in cells) for axis in (0, 1))
    common = math.gcd(across, down)
    return math.atan2(down // common, across // common) if common else None
