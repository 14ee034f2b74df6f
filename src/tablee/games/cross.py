"""The cross-shaped board of petits chevaux, as (row, column) cells of a 15×15 grid."""

from typing import Final

Cell = tuple[int, int]

SIDE: Final = 15
CENTRE: Final[Cell] = (7, 7)


def turned(cell: Cell, quarters: int) -> Cell:
    """The cell that many quarter turns clockwise about the centre."""
    row, column = cell
    for _ in range(quarters):
        row, column = column, SIDE - 1 - row
    return row, column


_QUARTER: Final = [(6, column) for column in range(7)] + [(row, 6) for row in range(5, -1, -1)] + [(0, 7)]

RING: Final[list[Cell]] = [turned(cell, quarter) for quarter in range(4) for cell in _QUARTER]
STAIRS: Final[list[list[Cell]]] = [[turned((7, step), quarter) for step in range(1, 7)] for quarter in range(4)]
