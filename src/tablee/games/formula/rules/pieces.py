"""A car, and what can wear it out."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import mypyc_attr

from tablee.games.formula.rules.gears import NEUTRAL

NONE: Final = -1
MOST_CARS: Final = 10
LAP_RECOVERY: Final = 10

# The tests of the black die: on which faces each one hits, and what it then costs.
RESIDENTS: Final = 0
DANGER: Final = 1
COLLISION: Final = 2
ENGINE: Final = 3
TESTS: Final = ("residents", "danger", "collision", "engine")
HITS_FROM: Final[list[int]] = [11, 1, 1, 1]
HITS_UP_TO: Final[list[int]] = [20, 4, 4, 4]
DAMAGE: Final[list[int]] = [2, 1, 1, 1]


@final
@mypyc_attr(acyclic=True)
class Car:
    """`lap` is 0 until it has crossed the line from the grid. `stops` are those made in the corner that it is in."""

    def __init__(self, number: int, seat: int, wear: int) -> None:
        self.number = number
        self.seat = seat
        self.wear = wear
        self.space: int = NONE
        self.lap = 0
        self.gear: int = NEUTRAL
        self.stops = 0
        self.nitro = False

    @property
    def on_track(self) -> bool:
        return self.space != NONE

    def copy(self) -> Car:
        twin = Car(self.number, self.seat, self.wear)
        twin.space = self.space
        twin.lap = self.lap
        twin.gear = self.gear
        twin.stops = self.stops
        twin.nitro = self.nitro
        return twin
