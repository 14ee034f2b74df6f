"""The ship as a mission draws it, and the limits of its size."""

from typing import Final

NOWHERE: Final = -1
BLOCKED: Final = -1
CORRIDOR: Final = 0
BOARD_SIDE: Final = 12
DOCK_DEPTH: Final = 3
MOST_BOARDS: Final = 4
MOST_DOORS: Final = 48
MOST_SQUARES: Final = (3 * BOARD_SIDE + 2 * DOCK_DEPTH) * (2 * BOARD_SIDE + 2 * DOCK_DEPTH)
LETTERS: Final = "abcdefghijklmnopqrstuvwxyz"


def square_name(column: int, row: int) -> str:
    first = LETTERS[column // len(LETTERS) - 1] if column >= len(LETTERS) else ""
    return f"{first}{LETTERS[column % len(LETTERS)]}{row + 1}"


class Blueprint:
    """The ship as it is drawn. It starts as empty space, and `missions.assembly` lays boards and docks in it."""

    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self.board_ids: list[str] = []
        self.board_corners: list[int] = []
        self.board_of = [NOWHERE] * (width * height)
        self.area_of = [NOWHERE] * (width * height)
        self.east_edges = [BLOCKED] * (width * height)
        self.south_edges = [BLOCKED] * (width * height)
        self.door_corners: list[int] = []
        self.door_upright: list[bool] = []
        self.docks: list[list[int]] = []
        self.dock_fronts: list[list[int]] = []
        self.exit_dock: list[int] = []
        self.exit_fronts: list[int] = []
        self.object_square = NOWHERE
        self.item_square = NOWHERE
