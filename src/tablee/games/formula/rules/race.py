"""What stands on the track, and what every rule asks of it."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import mypyc_attr

from tablee.core.game import Game
from tablee.core.position_keys import NONE
from tablee.core.stages import Stage, StagedState
from tablee.games.formula.rules.circuit import LANES
from tablee.games.formula.rules.costs import repaired
from tablee.games.formula.rules.grid import highest_first
from tablee.games.formula.rules.pieces import FIRST, SIXTH, Car, DieTest
from tablee.games.formula.rules.reach import Reach
from tablee.games.formula.rules.settings import Settings

GREAT_START: Final = 4  # spaces, in place of first gear's roll


@final
@mypyc_attr(acyclic=True)
class DueTest:
    """A black die that a car has still to roll."""

    def __init__(self, test: DieTest, car: int) -> None:
        self.test: Final = test
        self.car: Final = car


@final
@mypyc_attr(acyclic=True)
class Clocking:
    """A speed that the police hold until every car has crossed their line in that lap."""

    def __init__(self, lap: int, car: int, speed: int) -> None:
        self.lap: Final = lap
        self.car: Final = car
        self.speed: Final = speed


NO_NUMBERS: Final[list[int]] = []
NO_TESTS: Final[list[DueTest]] = []
NO_CLOCKINGS: Final[list[Clocking]] = []


class Race(StagedState):
    """Apart from `cars`, its lists are replaced and never changed, so that copies can share them."""

    def __init__(self, game: Game, settings: Settings, stage: Stage[Race], cars: list[Car]) -> None:
        super().__init__(game, stage)
        self.settings = settings
        self.circuit = settings.circuit
        self.cars = cars
        self.rounds = 0
        self.turn = 0  # the car to play, or NONE when the race is over
        self.roll = 0
        self.bonus = 0  # the spaces that nitro adds to this move
        self.order = NO_NUMBERS
        self.grid_dice = NO_NUMBERS
        self.finished = NO_NUMBERS
        self.out = NO_NUMBERS
        self.tests = NO_TESTS
        self.clockings = NO_CLOCKINGS
        self.reach: Reach | None = None  # with `offers`, worked out once for each move
        self.offers = NO_NUMBERS

    def copy(self) -> Race:
        twin = self.another([car.copy() for car in self.cars])
        twin.player = self.player
        twin.rounds = self.rounds
        twin.turn = self.turn
        twin.roll = self.roll
        twin.bonus = self.bonus
        twin.order = self.order
        twin.grid_dice = self.grid_dice
        twin.finished = self.finished
        twin.out = self.out
        twin.tests = self.tests
        twin.clockings = self.clockings
        twin.reach = self.reach
        twin.offers = self.offers
        return twin

    def another(self, cars: list[Car]) -> Race:
        """A new state of the same game and class, at the same stage."""
        raise NotImplementedError

    def wait_for(self, player: int, stage: Stage[Race]) -> None:
        self.player = player
        self.stage = stage

    @property
    def mover(self) -> Car:
        return self.cars[self.turn]

    @property
    def is_drawing_grid(self) -> bool:
        return not self.order and self.turn != NONE

    @property
    def points(self) -> int:
        return self.roll + self.bonus

    @property
    def boosted(self) -> bool:
        return self.bonus > 0

    @boosted.setter
    def boosted(self, boosted: bool) -> None:
        self.bonus = self.mover.gear if boosted else 0

    @property
    def move_reach(self) -> Reach:
        """The reach of the move being chosen."""
        assert self.reach is not None
        return self.reach

    @property
    def is_great_start(self) -> bool:
        """A great start is a roll of 4 in first gear, whose die has no 4."""
        return self.roll == GREAT_START and self.mover.gear == FIRST

    @property
    def gear_after_move(self) -> int:
        return self.settings.great_start_gear if self.is_great_start else self.mover.gear

    def reach_of(self, car: Car, points: int) -> Reach:
        reach = Reach(self.circuit, car.space, car.stops, points, car.lap == self.settings.laps)
        for other in self.cars:
            if other.on_track and other is not car:
                reach.block(other.space)
        reach.sweep(self.settings.out_and_back)
        return reach

    def repair_limit(self, car: Car) -> int:
        """The most wear that the line can bring a car back to. Crossing it from the grid counts for nothing."""
        return self.settings.wear if car.lap > 0 else 0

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

    def collision_rolls(self, neighbours: int) -> int:
        """How many black dice the mover rolls when it ends close to so many cars."""
        return neighbours if self.settings.roll_per_neighbour else min(1, neighbours)

    def running_order(self) -> list[int]:
        """Furthest ahead first; level cars by higher gear, then nearer the inside."""
        circuit = self.circuit
        merits = [NONE] * len(self.cars)
        for car in self.cars:
            if car.on_track:
                distance = car.lap * circuit.size + self.settings.rank[car.space]
                merit = distance * (SIXTH + 1) + max(FIRST, car.gear)
                merits[car.number] = merit * LANES - circuit.off_inside[car.space]
        return highest_first(merits)

    def standings(self) -> list[int]:
        """Every car: those that have finished, those on the track, then those that are out, the latest first."""
        placed = self.finished + self.running_order() + self.out[::-1]
        return placed or list(range(len(self.cars)))  # none has a place until the grid is drawn

    def space_name(self, car: Car) -> str:
        return self.circuit.ids[car.space]

    def reward(self, car: Car, points: int, lap: int, speed: int) -> None:
        """What the police give the fastest car of a lap."""
        before = car.wear
        car.wear = repaired(before, points, self.settings.wear)
        if self.telling:
            self.report("rewarded", car, lap=lap, speed=speed, recovered=car.wear - before, wear=car.wear)

    def report(self, kind: str, car: Car, **facts: object) -> None:
        self.tell(kind, car=car.number, seat=car.seat, **facts)
