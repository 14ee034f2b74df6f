"""Layouts and lone boards side by side, drawn from their plans as written, since a faulty one makes no `Ship`."""

from collections.abc import Iterable, Sequence
from itertools import product

from tablee.display import Box, Point
from tablee.games.crusade.missions.floor_plans import (
    CELLS,
    DOOR,
    OPEN,
    PLAN_SIDE,
    ROOM_MARKS,
    Cell,
    FloorPlan,
    beside,
    rim,
)
from tablee.games.crusade.picture.layout import SIDE
from tablee.games.crusade.picture.preview.sketch import Dock, Sketch
from tablee.games.crusade.rules.ship.blueprint import BOARD_SIDE, DOCK_DEPTH

BOARD = BOARD_SIDE * SIDE
BORDER = (DOCK_DEPTH + 1) * SIDE
GATE = slice(BOARD_SIDE // 2 - 1, BOARD_SIDE // 2 + 1)


class Deck:
    """One board, from its own top left corner."""

    def __init__(self, plan: FloorPlan) -> None:
        self.floors: dict[str, list[Cell]] = {}
        for column, row in CELLS:
            self.floors.setdefault(plan.lines[2 * row + 1][2 * column + 1], []).append((column, row))
        self.rooms = {mark: cells[0] for mark, cells in self.floors.items() if mark in ROOM_MARKS}
        edges = {(x, y): plan.lines[y][x] for y, x in product(range(PLAN_SIDE), repeat=2) if (x + y) % 2}
        self.walls = "".join(_edge(*at) for at, mark in edges.items() if mark not in (OPEN, DOOR))
        self.door_halves = "".join(_edge(*at) for at, mark in edges.items() if mark == DOOR)
        self.doors = [
            ((door.corner[0] + 1) * SIDE, (door.corner[1] + 1) * SIDE, 90 * door.upright)
            for door in plan.doors()
            if all(max(cell) < BOARD_SIDE and plan.edge(cell, side) == DOOR for cell, side in door.halves())
        ]


class Panel:
    """A layout, by its number from 0, or a lone board. `origin` is the top left corner of its room on the sheet."""

    def __init__(self, number: int | None, places: dict[Cell, str], docks: Sequence[Dock]) -> None:
        self.number, self.places = number, places
        self.docks = [dock for dock in docks if dock.side and dock.board in places.values()]
        self.origin: Point = (0, 0)
        self._first = [min(axis) for axis in zip(*places, strict=True)]
        self.size = [(max(axis) - min(axis) + 1) * BOARD + 2 * BORDER for axis in zip(*places, strict=True)]

    def corner(self, place: Cell) -> Point:
        x, y = (self.origin[axis] + BORDER + (place[axis] - self._first[axis]) * BOARD for axis in (0, 1))
        return x, y

    def middle(self, board: str, cell: Point = ((BOARD_SIDE - 1) / 2, BOARD_SIDE / 2 - 1)) -> Point:
        """Of a square, or else just above the board's name."""
        x, y = self.corner(next(place for place, name in self.places.items() if name == board))
        return x + (cell[0] + 0.5) * SIDE, y + (cell[1] + 0.5) * SIDE

    def tiles(self, board: str, cells: Iterable[Cell]) -> str:
        return "".join(_tile(x - SIDE / 2, y - SIDE / 2) for x, y in (self.middle(board, cell) for cell in cells))

    def dock_cells(self, dock: Dock) -> list[Cell]:
        side = dock.side or ""
        return [beside(cell, side, depth) for depth in range(1, DOCK_DEPTH + 1) for cell in rim(side)[GATE]]

    def dock_middle(self, dock: Dock) -> Point:
        x, y = (sum(axis) / len(axis) for axis in zip(*self.dock_cells(dock), strict=True))
        return self.middle(dock.board, (x, y))

    def seals(self) -> str:
        """The outer sides that have no dock: whatever opening they have is sealed."""
        docked = {(dock.board, dock.side) for dock in self.docks}
        strokes = {
            "north": "M{} {}h",
            "west": "M{} {}v",
            "south": f"M{{}} {{}}m0 {BOARD}h",
            "east": f"M{{}} {{}}m{BOARD} 0v",
        }
        return "".join(
            f"{stroke.format(*self.corner(place))}{BOARD}"
            for place, name in self.places.items()
            for side, stroke in strokes.items()
            if beside(place, side) not in self.places and (name, side) not in docked
        )


class Sheet:
    def __init__(self, sketch: Sketch, layouts: Iterable[int], lone_boards: Iterable[str]) -> None:
        self.sketch = sketch
        self.panels = [Panel(number, sketch.maps[number], sketch.docks[number]) for number in layouts]
        self.panels += [Panel(None, {(0, 0): name}, ()) for name in lone_boards]
        self.boards = {name: sketch.board(name) for panel in self.panels for name in panel.places.values()}
        self.decks = {name: Deck(board.plan) for name, board in self.boards.items() if board.plan}
        self.box = self._arrange()

    def tiles(self, cells: Iterable[Cell]) -> str:
        return "".join(_tile(column * SIDE, row * SIDE) for column, row in cells)

    def _arrange(self) -> Box:
        """In rows, on a sheet that is about square."""
        widest = 1.3 * sum(panel.size[0] * panel.size[1] for panel in self.panels) ** 0.5
        x = y = right = bottom = 0
        for panel in self.panels:
            if x and x + panel.size[0] > widest:
                x, y = 0, bottom
            panel.origin = x, y
            x += panel.size[0]
            right, bottom = max(right, x), max(bottom, y + panel.size[1])
        return 0, 0, right, bottom


def _tile(left: float, top: float) -> str:
    return f"M{left:g} {top:g}h{SIDE}v{SIDE}h-{SIDE}z"


def _edge(column: int, line: int) -> str:
    """What lies between two squares, by its place in the drawing."""
    return f"M{column // 2 * SIDE} {line // 2 * SIDE}{'h' if column % 2 else 'v'}{SIDE}"
