"""What stands on the track, and what every rule asks of it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from tablee.core.state import State
from tablee.games.formula.rules.circuit import LANES
from tablee.games.formula.rules.gears import FIRST, SIXTH
from tablee.games.formula.rules.grid import highest_first
from tablee.games.formula.rules.pieces import NONE, Car
from tablee.games.formula.rules.reach import Reach

if TYPE_CHECKING:
    from tablee.games.formula.game import Formula

# What the race is waiting for.
GRID: Final = 0
STARTING: Final = 1
SHIFTING: Final = 2
ROLLING: Final = 3
STRAINING: Final = 4
MOVING: Final = 5
TESTING: Final = 6
ENDED: Final = 7
STAGES: Final = ("grid", "start", "gear", "roll", "engine", "move", "tests", "over")

GREAT_START: Final = 4  # spaces, in place of first gear's roll


class Race(State):
    """Apart from `cars`, its lists are replaced and never changed, so that copies can share them."""

    def __init__(self, game: Formula, cars: list[Car], nothing: list[int]) -> None:
        super().__init__(game)
        self.formula = game
        self.circuit = game.circuit
        self.cars = cars
        self.stage: int = GRID
        self.rounds = 0
        self.turn = 0  # the car to play
        self.roll = 0
        self.bonus = 0  # the spaces that nitro adds to this move
        self.order = nothing
        self.grid_dice = nothing
        self.finished = nothing
        self.out = nothing
        self.tests = nothing  # the black dice to come, each as a test and then a car
        self.clockings = nothing  # those that the police have yet to reward, each as a lap, a car and a speed
        self.reach: Reach | None = None  # with `offers`, worked out once for each move
        self.offers = nothing

    @property
    def mover(self) -> Car:
        return self.cars[self.turn]

    @property
    def points(self) -> int:
        return self.roll + self.bonus

    @property
    def is_great_start(self) -> bool:
        """Its move is made in first gear, whose die has no such face."""
        return self.roll == GREAT_START and self.mover.gear == FIRST

    @property
    def gear_after_move(self) -> int:
        return self.formula.great_start_gear if self.is_great_start else self.mover.gear

    def reach_of(self, car: Car, points: int) -> Reach:
        reach = Reach(self.circuit, car.space, car.stops, points, car.lap == self.formula.laps)
        for other in self.cars:
            if other.on_track and other is not car:
                reach.block(other.space)
        reach.sweep(self.formula.out_and_back)
        return reach

    def repair_limit(self, car: Car) -> int:
        """The most wear that the line can bring a car back to. Crossing it from the grid counts for nothing."""
        return self.formula.wear if car.lap > 0 else 0

    def neighbours(self, car: Car, space: int) -> list[int]:
        """The cars that it would be directly behind or beside, in the round's order."""
        found = []
        close_by = self.circuit.neighbours[space]
        for number in self.order:
            if number != car.number:
                other = self.cars[number].space
                for close in close_by:
                    if other == close:
                        found.append(number)
        return found

    def running_order(self) -> list[int]:
        """Furthest ahead first; level cars by higher gear, then nearer the inside."""
        circuit = self.circuit
        merits = [NONE] * len(self.cars)
        for car in self.cars:
            if car.on_track:
                distance = car.lap * circuit.size + self.formula.rank[car.space]
                merit = distance * (SIXTH + 1) + max(FIRST, car.gear)
                merits[car.number] = merit * LANES - circuit.off_inside[car.space]
        return highest_first(merits)

    def standings(self) -> list[int]:
        """Every car: those that have finished, those on the track, then those that are out, the latest first."""
        if self.stage == GRID:
            return list(range(len(self.cars)))
        return self.finished + self.running_order() + self.out[::-1]

    def report(self, kind: str, car: Car, **facts: object) -> None:
        self.tell(kind, car=car.number, seat=car.seat, **facts)
