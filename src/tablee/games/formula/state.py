"""The order of a turn."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from tablee.core.events import Json
from tablee.core.rng import Rng
from tablee.core.state import CHANCE, OVER, Outcome, places_by
from tablee.games.formula.position.keys import write_position, write_view
from tablee.games.formula.rules import moving
from tablee.games.formula.rules.gears import (
    BLACK,
    FACES,
    FIRST,
    NEUTRAL,
    ODDS,
    highest_gear,
    lowest_gear,
    shift_cost,
    strains_engine,
)
from tablee.games.formula.rules.grid import Draw, highest_first
from tablee.games.formula.rules.pieces import ENGINE, NONE
from tablee.games.formula.rules.race import (
    ENDED,
    GREAT_START,
    MOVING,
    ROLLING,
    SHIFTING,
    STARTING,
    STRAINING,
    TESTING,
    Race,
)
from tablee.games.formula.rules.reach import Reach
from tablee.games.formula.rules.steps import DIE, FINISH, GEAR, NAMES, NITRO, TO

STALLS_ON: Final = 1
GREAT_START_FROM: Final = 17


@final
class FormulaState(Race):
    def actions(self) -> list[int]:
        if self.stage == MOVING:
            return self.offers.copy()
        if self.stage == SHIFTING:
            car = self.mover
            return [GEAR + gear for gear in range(lowest_gear(car.gear, car.wear), highest_gear(car.gear) + 1)]
        return [action for action, _ in self.chances()]

    def chances(self) -> list[tuple[int, int]]:
        return [(DIE + face, weight) for face, weight in ODDS[self.die]] if self.player == CHANCE else []

    def random_action(self, rng: Rng) -> int:
        if self.player == CHANCE:
            return DIE + rng.pick(FACES[self.die])
        if self.stage == MOVING:
            return rng.pick(self.offers)
        car = self.mover
        lowest = lowest_gear(car.gear, car.wear)
        return GEAR + lowest + rng.below(highest_gear(car.gear) + 1 - lowest)

    def name(self, action: i64) -> str:
        return NAMES[action] if action < TO else f"to {self.circuit.ids[action - TO]}"

    def perform(self, action: int) -> None:
        if self.stage == SHIFTING:
            self.shift(action - GEAR)
        elif self.stage == ROLLING:
            self.take_roll(action - DIE)
        elif action == NITRO:
            self.fire_nitro()
        elif self.stage == MOVING:
            self.move(action)
        elif self.stage == TESTING:
            moving.take_next_test(self, action - DIE)
            self.test_or_end_turn()
        elif self.stage == STRAINING:
            self.test_engine(action - DIE)
        elif self.stage == STARTING:
            self.start(action - DIE)
        else:
            self.roll_for_grid(action - DIE)

    # The race, from top to bottom.

    def roll_for_grid(self, die: int) -> None:
        if self.telling:
            self.report("grid_roll", self.mover, die=die, again=len(self.grid_dice) >= len(self.cars))
        self.grid_dice = [*self.grid_dice, die]
        draw = Draw(len(self.cars), self.grid_dice)
        if draw.roller != NONE:
            self.turn = draw.roller
            return
        self.grid_dice = []
        order = highest_first(draw.lots)
        for place, number in enumerate(order):
            self.cars[number].space = self.circuit.grid[place]
        if self.telling:
            self.tell("grid", order=order.copy(), spaces=[self.circuit.ids[self.cars[car].space] for car in order])
        self.start_round(order)

    def start_round(self, order: list[int]) -> None:
        self.order = order
        if self.telling:
            self.tell("round", round=self.rounds + 1, order=order.copy())
        self.start_turn(order[0])

    def start_turn(self, number: int) -> None:
        self.turn = number
        self.wait_for(STARTING if self.rounds == 0 and self.mover.gear == NEUTRAL else SHIFTING)

    def start(self, die: int) -> None:
        if self.telling:
            how = "stall" if die == STALLS_ON else "great" if die >= GREAT_START_FROM else "normal"
            self.report("started", self.mover, die=die, start=how)
        if die == STALLS_ON:
            self.end_turn()
        elif die >= GREAT_START_FROM:
            self.mover.gear = FIRST
            self.roll = GREAT_START
            self.offer_moves()
        else:
            self.wait_for(SHIFTING)

    def shift(self, gear: int) -> None:
        car = self.mover
        cost = shift_cost(car.gear, gear)
        if self.telling:
            self.report("shifted", car, was=car.gear, gear=gear, cost=cost)
        car.gear = gear
        moving.lose_wear(self, car, cost, "gearbox")
        self.wait_for(ROLLING)

    def take_roll(self, die: int) -> None:
        car = self.mover
        self.roll = die
        if self.telling:
            self.report("rolled", car, gear=car.gear, die=die)
        if strains_engine(car.gear, die) and not self.formula.engine_test_for_all:
            self.wait_for(STRAINING)
        else:
            self.offer_moves()

    def test_engine(self, die: int) -> None:
        moving.take_test(self, self.mover, ENGINE, die)
        if self.mover.on_track:
            self.offer_moves()
        else:
            self.end_turn()

    def offer_moves(self) -> None:
        reach = self.reach_of(self.mover, self.points)
        offers = [self.action_to(reach, spot) for spot in reach.ends(self.points, self.bonus)]
        if offers and offers[-1] < offers[0]:
            offers.sort()
        if self.may_fire_nitro(reach):
            offers.insert(0, NITRO)
        self.reach = reach
        self.offers = offers
        self.wait_for(MOVING)

    def may_fire_nitro(self, reach: Reach) -> bool:
        """After a gear's roll, and only if the bonus can be driven."""
        car = self.mover
        if not car.nitro or self.is_great_start:
            return False
        return bool(reach.ends(self.roll, min(car.gear, self.roll + 1))) or bool(
            self.reach_of(car, self.roll + car.gear).ends(self.roll + car.gear, car.gear)
        )

    def fire_nitro(self) -> None:
        car = self.mover
        car.nitro = False
        self.bonus = car.gear
        if self.telling:
            self.report("nitro", car, bonus=self.bonus)
        self.offer_moves()

    def move(self, action: int) -> None:
        reach = self.swept
        moving.settle_move(self, self.mover, reach, self.spot_of(reach, action))
        if self.is_great_start:
            self.mover.gear = self.formula.great_start_gear
        self.test_or_end_turn()

    def test_or_end_turn(self) -> None:
        self.roll = self.bonus = 0
        if self.tests:
            self.wait_for(TESTING)
        else:
            self.end_turn()

    def end_turn(self) -> None:
        self.roll = 0
        waiting = False
        for number in self.order:
            if waiting and self.cars[number].on_track:
                self.start_turn(number)
                return
            waiting = waiting or number == self.turn
        self.rounds += 1
        order = self.running_order()
        if order and self.rounds < self.formula.max_rounds:
            self.start_round(order)
        else:
            self.end_race()

    def end_race(self) -> None:
        self.order = []
        self.turn = 0
        self.wait_for(ENDED)

    # What the turn leans on.

    def wait_for(self, stage: int) -> None:
        self.stage = stage
        self.player = self.mover.seat if stage in (SHIFTING, MOVING) else OVER if stage == ENDED else CHANCE

    @property
    def die(self) -> int:
        return self.mover.gear if self.stage == ROLLING else BLACK

    @property
    def swept(self) -> Reach:
        assert self.reach is not None
        return self.reach

    def action_to(self, reach: Reach, spot: int) -> int:
        size = self.circuit.size
        return FINISH if spot >= reach.finish else TO + (spot if spot < size else spot - size)

    def spot_of(self, reach: Reach, action: int) -> int:
        if action == FINISH:
            return reach.best_finish(self.points)
        space = action - TO
        return space if space >= reach.origin else space + self.circuit.size

    def result(self) -> Outcome:
        """A seat is placed by its best car. If every car is out, nobody wins."""
        merits = [0] * self.formula.players
        for merit, number in enumerate(self.standings()[::-1]):
            merits[self.cars[number].seat] = merit
        places = places_by(merits)
        if len(self.out) == len(self.cars):
            return {"winners": [], "places": places, "points": None, "reason": "all_out"}
        reason = "max_rounds" if self.running_order() else "finish"
        return {"winners": [places.index(1)], "places": places, "points": None, "reason": reason}

    def position(self) -> Json:
        return write_position(self)

    def describe(self, seat: int | None) -> Json:
        return write_view(self)

    def copy(self) -> FormulaState:
        twin = FormulaState(self.formula, [car.copy() for car in self.cars], self.order)
        twin.player = self.player
        twin.stage = self.stage
        twin.rounds = self.rounds
        twin.turn = self.turn
        twin.roll = self.roll
        twin.bonus = self.bonus
        twin.grid_dice = self.grid_dice
        twin.finished = self.finished
        twin.out = self.out
        twin.tests = self.tests
        twin.clockings = self.clockings
        twin.reach = self.reach
        twin.offers = self.offers
        return twin
