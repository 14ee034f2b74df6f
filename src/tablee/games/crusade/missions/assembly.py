"""Lays a mission's boards and docks out as one ship."""

from collections.abc import Mapping

from tablee.core.events import Json
from tablee.games.crusade.missions.floor_plans import CELL_NAMED, CELLS, OPEN, SIDES, Cell, FloorPlan, beside, on_board
from tablee.games.crusade.rules.ship.blueprint import BOARD_SIDE, DOCK_DEPTH, Blueprint
from tablee.games.crusade.rules.ship.grid import Ship

GAP = "."


def places(layout: Json) -> dict[str, Cell]:
    """The column and row of each board in a layout's map."""
    rows = [line.split() for line in layout["map"]]
    return {board: (column, row) for row, line in enumerate(rows) for column, board in enumerate(line) if board != GAP}


def assemble(layout: Json, plans: Mapping[str, FloorPlan], objectives: list[Json]) -> Ship:
    yard = Yard(layout, plans)
    for board in yard.origins:
        yard.lay_board(board)
    yard.join_boards()
    hull = yard.hull
    for airlock in layout["docks"]:
        dock, fronts = yard.lay_dock(airlock)
        hull.docks.append(dock)
        hull.dock_fronts.append(fronts)
    if layout["exit"]:
        hull.exit_dock, hull.exit_fronts = yard.lay_dock(layout["exit"])
    for objective in objectives:
        if objective["kind"] == "destroy":
            hull.object_square = yard.square(objective["board"], CELL_NAMED[objective["square"]])
        elif objective["kind"] == "carry":
            hull.item_square = yard.square(objective["board"], CELL_NAMED[objective["square"]])
    return Ship(hull)


class Yard:
    """A hull being built, on the smallest grid that holds the boards and the docks."""

    def __init__(self, layout: Json, plans: Mapping[str, FloorPlan]) -> None:
        self.plans = plans
        self.places = places(layout)
        self.origins = {board: (x * BOARD_SIDE, y * BOARD_SIDE) for board, (x, y) in self.places.items()}
        used = [self._shifted(board, cell) for board in self.origins for cell in (CELLS[0], CELLS[-1])]
        for airlock in filter(None, [*layout["docks"], layout["exit"]]):
            board, side = airlock.split()
            used += [self._shifted(board, beside(cell, side, DOCK_DEPTH)) for cell in plans[board].gate(side)]
        columns, rows = zip(*used, strict=True)
        self.origins = {board: (x - min(columns), y - min(rows)) for board, (x, y) in self.origins.items()}
        self.hull = Blueprint(max(columns) - min(columns) + 1, max(rows) - min(rows) + 1)

    def _shifted(self, board: str, cell: Cell) -> Cell:
        return self.origins[board][0] + cell[0], self.origins[board][1] + cell[1]

    def square(self, board: str, cell: Cell) -> int:
        column, row = self._shifted(board, cell)
        return row * self.hull.width + column

    def lay_board(self, board: str) -> None:
        hull, plan = self.hull, self.plans[board]
        for cell in CELLS:
            hull.board_of[self.square(board, cell)] = len(hull.board_ids)
            hull.area_of[self.square(board, cell)] = plan.area(cell)
        hull.board_ids.append(board)
        hull.board_corners.append(self.square(board, CELLS[0]))
        for cell, side in plan.inner_edges():
            if plan.edge(cell, side) == OPEN:
                self._pierce(board, cell, side)
        for door in plan.doors():
            for cell, side in door.halves():
                self._pierce(board, cell, side, 1 << len(hull.door_corners))
            hull.door_corners.append(self.square(board, door.corner))
            hull.door_upright.append(door.upright)

    def join_boards(self) -> None:
        """A gate is sealed unless it faces another."""
        for board, side, _ in joints(self.places, self.plans):
            for cell in self.plans[board].gate(side):
                self._pierce(board, cell, side)

    def lay_dock(self, airlock: str) -> tuple[list[int], list[int]]:
        """The dock's squares, nearest the hatch first, and the squares in front of it."""
        board, side = airlock.split()
        gate = self.plans[board].gate(side)
        cells = [beside(cell, side, depth) for depth in range(1, DOCK_DEPTH + 1) for cell in gate]
        for cell in cells:
            for way in SIDES:
                if beside(cell, way) in cells or on_board(beside(cell, way)):
                    self._pierce(board, cell, way)
        return [self.square(board, cell) for cell in cells], [self.square(board, cell) for cell in gate]

    def _pierce(self, board: str, cell: Cell, side: str, doors: int = 0) -> None:
        edges = self.hull.east_edges if side in ("east", "west") else self.hull.south_edges
        edges[min(self.square(board, cell), self.square(board, beside(cell, side)))] = doors


def joints(placed: Mapping[str, Cell], plans: Mapping[str, FloorPlan]) -> list[tuple[str, str, str]]:
    """Each board, side and neighbour where two gates face each other, listed from the west or the north."""
    board_at = {place: board for board, place in placed.items()}
    found = []
    for board, place in placed.items():
        for side, facing in (("east", "west"), ("south", "north")):
            neighbour = board_at.get(beside(place, side))
            if neighbour and plans[board].gate(side) and plans[neighbour].gate(facing):
                found.append((board, side, neighbour))
    return found
