"""Formula D on one track, under one set of options."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Final, cast, final

from tablee.core.errors import InvalidOption
from tablee.core.events import Json
from tablee.core.fields import Fields
from tablee.core.game import Game
from tablee.core.messages import N_
from tablee.core.rng import Rng
from tablee.core.state import State
from tablee.games.formula.bot.dead_ends import is_doomed
from tablee.games.formula.bot.evaluation import evaluate, likely_places
from tablee.games.formula.bot.heuristic import choose, hopeful
from tablee.games.formula.bot.improvising import choose_by_eye
from tablee.games.formula.bot.novice import choose_as_novice
from tablee.games.formula.bot.packed import bundled, unbundled
from tablee.games.formula.bot.strategy import PATIENCE, Plan, blank_plan, keen_patience, shared_plan
from tablee.games.formula.position.reading import read_position
from tablee.games.formula.rules.circuit import circuit_of
from tablee.games.formula.rules.gears import FIRST, SECOND
from tablee.games.formula.rules.pieces import MOST_CARS, Car
from tablee.games.formula.rules.steps import TO
from tablee.games.formula.state import FormulaState

if TYPE_CHECKING:
    from tablee.core.spec import GameSpec

MOST_CANDIDATES: Final = 5


@final
class Formula(Game):
    def __init__(self, spec: GameSpec, options: Json, rules: int) -> None:
        super().__init__(spec, options, rules)
        self.street: bool = options["street"]
        self.laps: int = options["laps"]
        self.cars_per_seat: int = options["cars_per_seat"]
        self.wear: int = options["wear"]
        self.max_rounds: int = options["max_rounds"]
        self.engine_test_for_all: bool = options["engine_test_for_all"]
        self.roll_per_neighbour: bool = options["roll_per_neighbour"]
        self.out_and_back: bool = options["out_and_back"]
        self.police_clock_die: bool = options["police_clock_die"]
        self.cars = self.players * self.cars_per_seat
        if self.cars > MOST_CARS:
            wording = N_("{players} players with {each} cars each make {cars} cars, and the grid holds {most}")
            raise InvalidOption(wording, players=self.players, each=self.cars_per_seat, cars=self.cars, most=MOST_CARS)
        self.circuit = circuit_of(options["track"], self.street)
        self.great_start_gear: int = SECOND if rules >= 2 else FIRST
        self.rank = self.circuit.rank if rules >= 2 else self.circuit.exact_rank
        self.keen_patience = keen_patience(self.circuit, self.laps)
        self.plans: dict[int, Plan] = {}  # by patience: other games cannot crowd out those that this one has begun
        self.imported: list[int] = []

    @property
    def action_bound(self) -> int:
        return TO + self.circuit.size

    def heuristic(self, state: State, rng: Rng) -> int:
        return choose(cast(FormulaState, state))

    def instinct(self, state: State, rng: Rng) -> int:
        race = cast(FormulaState, state)
        return choose(race, self.patience_in(race))

    def novice(self, state: State, rng: Rng) -> int:
        return choose_as_novice(cast(FormulaState, state), rng)

    def evaluate(self, state: State) -> list[float]:
        return evaluate(cast(FormulaState, state), self.keen_plan())

    def evaluate_places(self, state: State) -> list[float]:
        return likely_places(cast(FormulaState, state), self.plan(PATIENCE), self.keen_plan())

    def wrecks(self, state: State, seat: int) -> int:
        race = cast(FormulaState, state)
        return len([car for car in race.cars if car.seat == seat and (car.wear == 0 or is_doomed(race, car))])

    def far_enough(self, start: State, state: State, turns: int) -> bool:
        before, race = cast(FormulaState, start), cast(FormulaState, state)
        return race.rounds > before.rounds or (bool(race.finished) and not before.finished)

    def candidates(self, state: State) -> list[int]:
        race = cast(FormulaState, state)
        return hopeful(race, self.patience_in(race))[:MOST_CANDIDATES]

    def prepare(self, deadline: float) -> bool:
        return self.prepare_heuristic(deadline) and self.plan_begun(self.keen_patience).advance(deadline)

    def prepare_heuristic(self, deadline: float) -> bool:
        return self.plan_begun(PATIENCE).advance(deadline)

    def export_tables(self) -> bytes:
        own = [plan for plan in self.plans.values() if plan.patience not in self.imported]
        return bundled({plan.patience: plan.block() for plan in own if plan.advance(0)})

    def import_tables(self, tables: memoryview) -> None:
        for patience, block in unbundled(tables).items():
            self.plans[patience] = self.blank_plan(patience)
            self.plans[patience].read_from(block)
            self.imported.append(patience)

    def improvise(self, state: State, rng: Rng) -> int:
        return choose_by_eye(cast(FormulaState, state))

    def patience_in(self, race: FormulaState) -> int:
        """Only a win is worth the keen plan's risks."""
        return PATIENCE if race.finished else self.keen_patience

    def keen_plan(self) -> Plan:
        return self.plan(self.keen_patience)

    def plan(self, patience: int) -> Plan:
        plan = self.plan_begun(patience)
        plan.advance(math.inf)
        return plan

    def plan_begun(self, patience: int) -> Plan:
        if patience not in self.plans:
            self.plans[patience] = shared_plan(self.blank_plan(patience))
        return self.plans[patience]

    def blank_plan(self, patience: int) -> Plan:
        return blank_plan(self.circuit, self.street, self.laps, self.wear, self.cars, patience)

    def setup(self, position: Fields) -> State:
        cars = [Car(number, number // self.cars_per_seat, self.wear) for number in range(self.cars)]
        race = FormulaState(self, cars, [])
        read_position(race, position)
        return race
