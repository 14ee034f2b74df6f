"""The gears and their dice, what can wear a car out, and a car."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import mypyc_attr

from tablee.core.position_keys import NONE

MOST_CARS: Final = 10

NEUTRAL: Final = 0
FIRST: Final = 1
SECOND: Final = 2
FIFTH: Final = 5
SIXTH: Final = 6

# The faces of each gear's die. The black die stands in neutral's place.
BLACK: Final = 0
FACES: Final[list[list[int]]] = [
    list(range(1, 21)),
    [1, 1, 2, 2],
    [2, 3, 3, 4, 4, 4],
    [4, 5, 6, 6, 7, 7, 8, 8],
    list(range(7, 13)),
    list(range(11, 21)),
    list(range(21, 31)),
]
ODDS: Final[list[list[tuple[int, int]]]] = [[(face, die.count(face)) for face in sorted(set(die))] for die in FACES]
TOP_ROLL: Final[list[int]] = [max(die) for die in FACES]
LONGEST_MOVE: Final = 36  # the top roll in sixth, with nitro
LONGEST_SLIDE: Final = 3  # in the advanced game, on top of that


def longest_move(gear: int, nitro: bool) -> int:
    return TOP_ROLL[gear] + (gear if nitro else 0)


def strains_engine(gear: int, roll: int) -> bool:
    return gear >= FIFTH and roll == TOP_ROLL[gear]


class Cause:
    """Why a car loses wear."""

    def __init__(self, name: str) -> None:
        self.name: Final = name


GEARBOX: Final = Cause("gearbox")
BRAKING: Final = Cause("braking")
OVERSHOOT: Final = Cause("overshoot")
MISSED_CORNER: Final = Cause("missed_corner")


@final
class DieTest(Cause):
    """A test of the black die. It hits on the faces from `low` to `high`, and then costs `damage`."""

    def __init__(self, name: str, low: int, high: int, damage: int) -> None:
        super().__init__(name)
        self.low: Final = low
        self.high: Final = high
        self.damage: Final = damage
        self.percent: Final = 100 * (high - low + 1) // TOP_ROLL[BLACK]


RESIDENTS: Final = DieTest("residents", 11, 20, damage=2)
DANGER: Final = DieTest("danger", 1, 4, damage=1)
COLLISION: Final = DieTest("collision", 1, 4, damage=1)
ENGINE: Final = DieTest("engine", 1, 4, damage=1)
TESTS: Final = [RESIDENTS, DANGER, COLLISION, ENGINE]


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
