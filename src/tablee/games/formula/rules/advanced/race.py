"""What stands on the track in the advanced game."""

from __future__ import annotations

from typing import Any, Final, cast, final

from mypy_extensions import mypyc_attr

from tablee.core.game import Game
from tablee.core.position_keys import NONE
from tablee.core.stages import Stage
from tablee.games.formula.rules.advanced.moves import Move
from tablee.games.formula.rules.advanced.racer import Racer
from tablee.games.formula.rules.advanced.routes import Routes
from tablee.games.formula.rules.advanced.weather import FINE, HARD, Grip, Sky
from tablee.games.formula.rules.grid import highest_first
from tablee.games.formula.rules.pieces import MOST_CARS, Car
from tablee.games.formula.rules.pit_lane import LENGTH, PLACES, level_with
from tablee.games.formula.rules.race import Race
from tablee.games.formula.rules.settings import Settings


@final
class Source:
    """Where a point of repair comes from."""

    def __init__(self, name: str, mends_tyres: bool) -> None:
        self.name: Final = name
        self.mends_tyres: Final = mends_tyres


PITS: Final = Source("pits", mends_tyres=False)
NEW_LAP: Final = Source("lap", mends_tyres=False)
POLICE: Final = Source("police", mends_tyres=True)
SOURCES: Final = [PITS, NEW_LAP, POLICE]


@final
@mypyc_attr(acyclic=True)
class DueRepair:
    """A point that a car has still to give to one of its parts."""

    def __init__(self, source: Source, car: int) -> None:
        self.source: Final = source
        self.car: Final = car


LEVEL_RANKS: Final = MOST_CARS + 2 * LENGTH  # the ways to rank cars that are level
NO_MARKERS: Final[set[int]] = set()
NO_REPAIRS: Final[list[DueRepair]] = []
NO_MOVES: Final[dict[int, Move]] = {}


class AdvancedRace(Race):
    """While the dice for a move's markers are rolled, the car is still where it began, and has paid nothing."""

    def __init__(self, game: Game, settings: Settings, stage: Stage[Any], cars: list[Car]) -> None:
        super().__init__(game, settings, stage, cars)
        self.racers = cast(list[Racer], cars)
        self.sky: Sky = FINE
        self.markers = NO_MARKERS
        self.repairs = NO_REPAIRS
        self.parts_built = 0  # of the car being built
        self.heading: int = NONE  # the action of the move whose markers are being tested
        self.markers_passed = 0
        self.ends = NO_MOVES  # by action, worked out once for each move

    def copy(self) -> AdvancedRace:
        twin = cast(AdvancedRace, super().copy())
        twin.sky = self.sky
        twin.markers = self.markers
        twin.repairs = self.repairs
        twin.parts_built = self.parts_built
        twin.heading = self.heading
        twin.markers_passed = self.markers_passed
        twin.ends = self.ends
        return twin

    def await_step(self, player: int, stage: Stage[AdvancedRace]) -> None:
        self.player = player
        self.stage = stage

    @property
    def racer(self) -> Racer:
        return self.racers[self.turn]

    def grip_of(self, car: Racer) -> Grip:
        """A great start is no roll, so soft tyres add nothing to it."""
        if car.number == self.turn and self.is_great_start and not self.sky.wet:
            return Grip(HARD, car.age, False)
        return Grip(car.tyre, car.age, self.sky.wet)

    def routes_of(self, car: Racer, most: int) -> Routes:
        return Routes(self.settings, car, self.grip_of(car), self.racers, self.markers, most)

    def neighbours(self, car: Car, space: int) -> list[int]:
        return [number for number in super().neighbours(car, space) if self.racers[number].pit == NONE]

    def running_order(self) -> list[int]:
        """A car in the pit lane comes after those on the track alongside, and a box after the lane beside it."""
        order = super().running_order()
        merits = [NONE] * len(self.cars)
        for place, number in enumerate(order):
            car = self.racers[number]
            ahead = LEVEL_RANKS - 1 - place if car.pit == NONE else 2 * level_with(car.pit) + 1 - car.is_in_box
            merits[number] = (car.lap * self.circuit.size + self.settings.rank[car.space]) * LEVEL_RANKS + ahead
        return highest_first(merits)

    def space_name(self, car: Car) -> str:
        pit = cast(Racer, car).pit
        return self.circuit.ids[car.space] if pit == NONE else PLACES[pit]

    def reward(self, car: Car, points: int, lap: int, speed: int) -> None:
        if self.telling:
            self.report("fastest", car, lap=lap, speed=speed)
        self.owe_repairs(POLICE, car, points)

    def owe_repairs(self, source: Source, car: Car, points: int) -> None:
        self.repairs = self.repairs + [DueRepair(source, car.number)] * points
