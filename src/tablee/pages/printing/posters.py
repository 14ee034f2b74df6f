"""A board on several sheets. Each runs on under its right and lower neighbours, which are trimmed and glued there."""

import math
from dataclasses import dataclass, replace
from string import ascii_uppercase

from tablee.display.cues import Box
from tablee.display.printables import PrintedBoard

OVERLAP = 10
EDGE = 0.5  # the room for the line to trim along
KEY_HEIGHT = 60
MOST_SCENERY = 0.3  # the share of a poster's sheets that may show nothing else

Place = tuple[int, int]


@dataclass(frozen=True)
class Poster:
    """In millimetres. `step` is from one sheet to the next, and `places` are the column and row of each."""

    board: PrintedBoard
    step: tuple[float, float]
    places: list[Place]
    is_turned: bool

    @property
    def size(self) -> tuple[float, float]:
        return self.board.box[2] * self.board.scale, self.board.box[3] * self.board.scale

    @property
    def tile(self) -> tuple[float, float]:
        """What one sheet shows."""
        return self.step[0] + OVERLAP, self.step[1] + OVERLAP

    @property
    def height_on_sheet(self) -> float:
        return self.tile[0 if self.is_turned else 1] + 2 * EDGE

    @property
    def has_gaps(self) -> bool:
        columns, rows = (round((side - OVERLAP) / step) for side, step in zip(self.size, self.step, strict=True))
        return len(self.places) < columns * rows

    def has_room_for_key(self, room: tuple[float, float]) -> bool:
        return room[1] - self.height_on_sheet >= KEY_HEIGHT

    def name(self, column: int, row: int) -> str:
        """As in "B3", or "" where there is no sheet."""
        rounds, letter = divmod(column, len(ascii_uppercase))
        return f"{ascii_uppercase[letter] * (rounds + 1)}{row + 1}" if (column, row) in self.places else ""

    def window(self, column: int, row: int) -> Box:
        """What that sheet shows, in the board's units."""
        (left, top, _, _), scale = self.board.box, self.board.scale
        x, y = left + column * self.step[0] / scale, top + row * self.step[1] / scale
        return x, y, self.tile[0] / scale, self.tile[1] / scale

    def share(self, column: int, row: int) -> Box:
        """What stays in sight of that sheet, in millimetres from the poster's corner."""
        width = self.step[0] if self.name(column + 1, row) else self.tile[0]
        height = self.step[1] if self.name(column, row + 1) else self.tile[1]
        return column * self.step[0], row * self.step[1], width, height


def poster_of(board: PrintedBoard, room: tuple[float, float], saves_ink: bool) -> Poster:
    lean = _on_fewest_sheets(board, room)
    if saves_ink or not board.has_scenery:
        return lean
    whole = _on_fewest_sheets(replace(board, played_on=()), room)
    return whole if len(lean.places) >= (1 - MOST_SCENERY) * len(whole.places) else lean


def _on_fewest_sheets(board: PrintedBoard, room: tuple[float, float]) -> Poster:
    """Upright, unless it takes fewer on its side."""
    width, height = (side - 2 * EDGE for side in room)
    ways = _tiled(board, (width, height), False), _tiled(board, (height, width), True)
    return min(ways, key=lambda poster: len(poster.places))


def _tiled(board: PrintedBoard, room: tuple[float, float], is_turned: bool) -> Poster:
    across, down = (side * board.scale - OVERLAP for side in board.box[2:])
    columns, rows = (max(1, math.ceil(side / (most - OVERLAP))) for side, most in ((across, room[0]), (down, room[1])))
    step = across / columns, down / rows

    def spanned(box: Box, axis: int, count: int) -> range:
        start = (box[axis] - board.box[axis]) * board.scale
        ends = start, start + box[axis + 2] * board.scale
        first, last = (min(max(int(end // step[axis]), 0), count - 1) for end in ends)
        return range(first, last + 1)

    boxes = board.played_on or [board.box]
    kept = {(row, column) for box in boxes for row in spanned(box, 1, rows) for column in spanned(box, 0, columns)}
    return Poster(board, step, [(column, row) for row, column in sorted(kept)], is_turned)
