"""The ship as one grid of squares, with walls and doors between them. Nothing here changes during a game.

A square is `row * width + column`. A door is a bit, and `doors` is always the mask of those that are open. An edge, a
step or a line of sight is described by the mask of the doors that it needs, or by BLOCKED.
"""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from tablee.games.crusade.rules.figures import Direction
from tablee.games.crusade.rules.ship.blueprint import BLOCKED, NOWHERE, Blueprint, square_name
from tablee.games.crusade.rules.ship.links import Link, connect

FAR: Final = 9999


@final
@mypyc_attr(acyclic=True)
class Gap:
    """Two squares that block a line only if both are occupied. Where the line crosses a square, both are that one."""

    def __init__(self, left: int, right: int) -> None:
        self.left = left
        self.right = right


@final
class Ship:
    """Tables worked out from a blueprint. Callers share them, and must not change them."""

    def __init__(self, blueprint: Blueprint) -> None:
        self.width = blueprint.width
        self.height = blueprint.height
        self.size = blueprint.width * blueprint.height
        self.board_ids = blueprint.board_ids
        self.board_count = len(blueprint.board_ids)
        self.board_corners = blueprint.board_corners
        self.board_of = blueprint.board_of
        self.area_of = blueprint.area_of
        self.east_edges = blueprint.east_edges
        self.south_edges = blueprint.south_edges
        self.docks = blueprint.docks
        self.dock_fronts = blueprint.dock_fronts
        self.exit_dock = blueprint.exit_dock
        self.exit_fronts = blueprint.exit_fronts
        self.object_square = blueprint.object_square
        self.item_square = blueprint.item_square
        self.door_upright = blueprint.door_upright

        self.columns = [square % self.width for square in range(self.size)]
        self.rows = [square // self.width for square in range(self.size)]
        self.names = [square_name(self.columns[square], self.rows[square]) for square in range(self.size)]
        self.floor = [square for square in range(self.size) if self.board_of[square] != NOWHERE]
        self.dock_of = [NOWHERE] * self.size
        self.squares = {self.names[square]: square for square in self.floor}
        self._list_docks()
        self.areas: list[list[list[int]]] = [[] for _ in range(self.board_count)]
        self._list_areas()

        self.door_count = len(blueprint.door_corners)
        self.all_doors = (1 << self.door_count) - 1
        self.door_fronts = [self.covered(corner) for corner in blueprint.door_corners]
        self.door_names = [f"{self.names[fronts[0]]}-{self.names[fronts[-1]]}" for fronts in self.door_fronts]
        self.doors_at = [0] * self.size
        self._list_doors()

        self.steps: list[list[int]] = [[] for _ in range(self.size)]
        self._list_steps()
        self.big_fits = [False] * self.size
        self.big_doors = [0] * self.size
        self.big_steps: list[list[int]] = [[] for _ in range(self.size)]
        self._list_big_steps()

        self.links = [[self._link(square, end) for end in ends] for square, ends in enumerate(self.steps)]
        self.big_links = [[Link(end, 0, end, end) for end in ends] for ends in self.big_steps]
        self.entries = connect(self.links)
        self.big_entries = connect(self.big_links)
        self.unmarked = bytes(self.size)

        # Filled on demand, the last four by `line_of_sight`. Each row is stored whole, so threads may share them.
        self._distances: list[list[int]] = [[] for _ in range(self.size)]
        self._big_distances: list[list[int]] = [[] for _ in range(self.size)]
        self.line_doors: list[list[int]] = [[] for _ in range(self.size)]
        self.line_ends: list[list[int]] = [[] for _ in range(self.size)]
        self.line_kinds = [b""] * self.size
        self.line_gaps: list[list[Gap] | None] = [None] * (4 * self.size)

    def _list_docks(self) -> None:
        for seat, dock in enumerate(self.docks):
            for square in dock:
                self.dock_of[square] = seat
                self.squares[self.names[square]] = square

    def _list_areas(self) -> None:
        for square in self.floor:
            areas = self.areas[self.board_of[square]]
            while len(areas) <= self.area_of[square]:
                areas.append([])
            areas[self.area_of[square]].append(square)

    def _list_doors(self) -> None:
        for door, fronts in enumerate(self.door_fronts):
            for square in fronts:
                self.doors_at[square] |= 1 << door

    def _list_steps(self) -> None:
        for square in self.squares.values():
            for row in (square - self.width, square, square + self.width):
                for neighbour in range(max(row - 1, 0), min(row + 2, self.size)):
                    if self.step_door(square, neighbour) != BLOCKED:
                        self.steps[square].append(neighbour)

    def _list_big_steps(self) -> None:
        for corner in self.floor:
            needed = self.corner_doors(corner)
            if needed != BLOCKED and self.board_of[corner + self.width + 1] != NOWHERE:
                self.big_fits[corner] = True
                self.big_doors[corner] = needed
        for corner in self.floor:
            for neighbour in (corner - self.width, corner - 1, corner + 1, corner + self.width):
                if self.big_fits[corner] and neighbour >= 0 and self.big_fits[neighbour]:
                    self.big_steps[corner].append(neighbour)

    def _link(self, start: int, end: int) -> Link:
        left, right = self.flanks(start, end) if self.is_diagonal(start, end) else (end, end)
        return Link(end, self.step_door(start, end), left, right)

    def corner_doors(self, square: int) -> int:
        """What it takes to pass through the point at this square's bottom right: any wall that ends there blocks."""
        edges = self.east_edges[square] | self.south_edges[square]
        if edges == BLOCKED:
            return BLOCKED
        return edges | self.south_edges[square + 1] | self.east_edges[square + self.width]

    def step_door(self, start: int, end: int) -> int:
        """The doors that this single step needs, or BLOCKED. No step leads from a board into a dock."""
        across, down = self.columns[end] - self.columns[start], self.rows[end] - self.rows[start]
        if start == end or not (-1 <= across <= 1 and -1 <= down <= 1):
            return BLOCKED
        if self.board_of[end] == NOWHERE and self.dock_of[start] == NOWHERE:
            return BLOCKED
        if down == 0:
            return self.east_edges[min(start, end)]
        if across == 0:
            return self.south_edges[min(start, end)]
        return self.corner_doors(min(start, end) - (0 if across == down else 1))

    def touches(self, start: int, end: int, doors: i64) -> bool:
        if -self.width - 1 <= end - start <= self.width + 1:
            for link in self.links[start]:
                if link.end == end:
                    return link.doors & ~doors == 0 and self.board_of[start] != NOWHERE
        return False

    def is_diagonal(self, start: int, end: int) -> bool:
        return self.columns[start] != self.columns[end] and self.rows[start] != self.rows[end]

    def flanks(self, start: int, end: int) -> tuple[int, int]:
        """The two squares that a diagonal step passes between."""
        across = self.columns[end] - self.columns[start]
        return start + across, end - across

    def ray(self, square: int, direction: Direction, doors: int) -> list[int]:
        """The squares beyond this one in a direction, up to a wall or a closed door."""
        stride = direction.south * self.width + direction.east
        found: list[int] = []
        while 0 <= square + stride < self.size and self.touches(square, square + stride, doors):
            square += stride
            found.append(square)
        return found

    def covered(self, corner: int) -> list[int]:
        """The squares under a 2×2 figure, which is named by its top left one."""
        return [corner, corner + 1, corner + self.width, corner + self.width + 1]

    def fits_big(self, corner: int, doors: int) -> bool:
        """Whether no wall or closed door crosses that 2×2."""
        return self.big_fits[corner] and self.big_doors[corner] & ~doors == 0

    def distances(self, square: int) -> list[int]:
        """Steps from here to each square, through figures and closed doors."""
        if len(self._distances[square]) == 0:
            self._distances[square] = spread(self.steps, [square])
        return self._distances[square]

    def big_distances(self, corner: int) -> list[int]:
        if not self._big_distances[corner]:
            self._big_distances[corner] = spread(self.big_steps, [corner])
        return self._big_distances[corner]


def spread(steps: list[list[int]], starts: list[int]) -> list[int]:
    """The fewest steps from any of `starts` to each square, or FAR."""
    distances = [FAR] * len(steps)
    queue = list(starts)
    for square in starts:
        distances[square] = 0
    for square in queue:
        further = distances[square] + 1
        for neighbour in steps[square]:
            if distances[neighbour] == FAR:
                distances[neighbour] = further
                queue.append(neighbour)
    return distances
