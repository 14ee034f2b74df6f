"""A finished plan: the value of standing anywhere on a track, in any gear and with any stock, on one kind of grip.

The finish is worth 1, being out nothing, and each round takes one part in `patience` off what is left.
"""

from typing import Final, final

from tablee.games.formula.bot.advanced import vectors
from tablee.games.formula.bot.advanced.vectors import BYTES, COUNT, TOP
from tablee.games.formula.rules.advanced.weather import HARD, SOFT, WET, Grip
from tablee.games.formula.rules.circuit import Circuit
from tablee.games.formula.rules.pieces import SIXTH
from tablee.games.formula.rules.pit_lane import LENGTH

# Any other grip is one of these with a dearer overshoot, which is like having fewer tyres.
DRY: Final = 0
NEW_SOFT: Final = 1
LONG_SLIDE: Final = 2
SHORT_SLIDE: Final = 3
GRIPS: Final = [Grip(HARD, 1, False), Grip(SOFT, 1, False), Grip(HARD, 1, True), Grip(WET, 1, True)]

# The parts of a race, in the order that they are planned. Races of any length share them.
LAST_LAP: Final = 0
PIT_LANE: Final = 1
SHORT_GRID: Final = 2  # before the last lap
EARLIER_LAP: Final = 3
LONG_GRID: Final = 4

SPUN: Final = 0  # the row of a car that must take first gear; the others go by its gear
ROWS: Final = SIXTH + 1
HEAD: Final = 2  # bytes, for the gain


def kind_of(grip: Grip) -> int:
    if grip.slide == 0:
        return NEW_SOFT if grip.bonus > 0 else DRY
    return SHORT_SLIDE if grip.slide == GRIPS[SHORT_SLIDE].slide else LONG_SLIDE


@final
class Index:
    """Where each table is in a plan: by part, then backwards from the line, then by stops."""

    def __init__(self, circuit: Circuit) -> None:
        self.starts = [0] * circuit.size
        lap = 0
        for space in range(circuit.size - 1, -1, -1):
            self.starts[space] = lap
            lap += circuit.stops_due(space) + 1
        self.back_of_grid = min(circuit.grid)
        grid = self.starts[self.back_of_grid] + 1
        self.firsts = [0, lap, lap + LENGTH, lap + LENGTH + grid, 2 * lap + LENGTH + grid]

    def table(self, part: int, space: int, stops: int) -> int:
        return self.firsts[part] + (LENGTH - 1 - space if part == PIT_LANE else self.starts[space] + stops)


@final
class Plan:
    """From the earlier lap on, values are kept `gain` times too large, so that they do not shrink to nothing."""

    def __init__(self, block: memoryview, index: Index) -> None:
        self.block = block
        self.index = index
        self.gain: int = block[0] | block[1] << 8

    def value(self, part: int, space: int, stops: int, row: int, stock: int) -> float:
        at = HEAD + BYTES * (ROWS * self.index.table(part, space, stops) + row) + stock
        low: int = self.block[at]
        high: int = self.block[at + COUNT]
        return (low | high << 8) / (TOP * self.gain if part >= EARLIER_LAP else TOP)

    def rows(self, part: int, space: int, stops: int) -> list[int]:
        at = HEAD + BYTES * ROWS * self.index.table(part, space, stops)
        return [vectors.from_bytes(self.block[at + BYTES * row :]) for row in range(ROWS)]
