"""The cross-shaped board of petits chevaux: its cells, as (row, column) of a 15×15 grid, and where they are drawn."""

import math
from collections.abc import Iterable
from itertools import pairwise
from typing import Final

from tablee.display import Box, Point

Cell = tuple[int, int]

SIDE: Final = 15
CENTRE: Final[Cell] = (7, 7)
CELL: Final = 40  # in the board's units, as all that is drawn
MIDDLE: Final = CELL * SIDE // 2
FINGER: Final = 37  # half of what makes 44 pixels on a phone
CLOSEST: Final = 2.0  # makes a cell as wide as that
CLOSE_UP_MARGIN: Final = 80
PRINTED_SCALE: Final = 23 / CELL  # in millimetres: the largest cell with which the board takes four sheets
PRINTED_PAWN: Final = (20, 75)  # the strip that folds into one, in millimetres


def turned(cell: Cell, quarters: int) -> Cell:
    """The cell that many quarter turns clockwise about the centre."""
    row, column = cell
    for _ in range(quarters):
        row, column = column, SIDE - 1 - row
    return row, column


_QUARTER: Final = [(6, column) for column in range(7)] + [(row, 6) for row in range(5, -1, -1)] + [(0, 7)]

RING: Final[list[Cell]] = [turned(cell, quarter) for quarter in range(4) for cell in _QUARTER]
STAIRS: Final[list[list[Cell]]] = [[turned((7, step), quarter) for step in range(1, 7)] for quarter in range(4)]


def centre(cell: Cell) -> Point:
    row, column = cell
    return column * CELL + CELL // 2, row * CELL + CELL // 2


def turned_point(point: Point, quarters: int) -> Point:
    x, y = point
    for _ in range(quarters):
        x, y = 2 * MIDDLE - y, x
    return x, y


def joined(points: Iterable[Point]) -> str:
    """As the `points` of a polyline or a polygon."""
    return " ".join(f"{round(x)},{round(y)}" for x, y in points)


def reach(at: Point, things: Iterable[Point], finger: int = FINGER, board: Box | None = None) -> str:
    """The polygon, about a thing, in which a touch means it: as wide as a finger, less what is nearer to another.

    A cell is about 24 pixels wide on a phone. The polygon stops at the edge of the `board`.
    """
    corners: list[Point] = [(-finger, -finger), (finger, -finger), (finger, finger), (-finger, finger)]
    if board:
        left, top = board[0] - at[0], board[1] - at[1]
        corners = [(min(max(x, left), left + board[2]), min(max(y, top), top + board[3])) for x, y in corners]
    for other in things:
        if 0 < math.dist(at, other) < 3 * finger:
            corners = _nearer_than((other[0] - at[0], other[1] - at[1]), corners)
    return joined(corners)


def _nearer_than(other: Point, corners: list[Point]) -> list[Point]:
    """The part of a convex polygon that is nearer to the origin than to that other point."""
    kept = []
    for start, end in pairwise([*corners, corners[0]]):
        before, after = (other[0] * (2 * x - other[0]) + other[1] * (2 * y - other[1]) for x, y in (start, end))
        if before <= 0:
            kept.append(start)
        if before * after < 0:
            share = before / (before - after)
            kept.append((start[0] + share * (end[0] - start[0]), start[1] + share * (end[1] - start[1])))
    return kept


def close_up(points: list[Point], whole: Box) -> str:
    """The transform that magnifies the whole board about these points, for as long as they all stay in view."""
    left, top, width, height = whole
    xs, ys = zip(*points, strict=True)
    span = max(max(xs) - min(xs), max(ys) - min(ys)) + CLOSE_UP_MARGIN
    scale = max(1, min(CLOSEST, width / span))

    def shift(along: tuple[float, ...], start: float, size: float) -> float:
        centred = start + size / 2 - scale * (min(along) + max(along)) / 2
        return max((start + size) * (1 - scale), min(start * (1 - scale), centred))

    return f"translate({shift(xs, left, width):.0f} {shift(ys, top, height):.0f}) scale({scale:.2f})"
