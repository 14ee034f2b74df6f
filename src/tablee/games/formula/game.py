"""Formula D on one track, under one set of options, and its state: the two classes that the engine sees."""

from typing import Final, cast, final

from mypy_extensions import i64

from tablee.core.events import Json
from tablee.core.fields import Fields
from tablee.core.game import Game
from tablee.core.rng import Rng
from tablee.core.spec import GameSpec
from tablee.core.state import Outcome, State, places_by
from tablee.games.formula.bot.drivers import AdvancedDriver, Driver
from tablee.games.formula.bot.evaluation import evaluate, evaluate_places
from tablee.games.formula.position import advanced_keys, advanced_reading
from tablee.games.formula.position.keys import write_position, write_view
from tablee.games.formula.position.reading import read_position
from tablee.games.formula.rules.advanced import opening, steps
from tablee.games.formula.rules.advanced.race import AdvancedRace
from tablee.games.formula.rules.advanced.racer import Racer
from tablee.games.formula.rules.pieces import Car
from tablee.games.formula.rules.race import Race
from tablee.games.formula.rules.settings import Settings, in_force
from tablee.games.formula.rules.throws import car_to_roll
from tablee.games.formula.rules.turn import GRID, NAMES, TO


def name_of(race: Race, action: i64) -> str:
    return NAMES[action] if action < TO else f"to {race.circuit.ids[action - TO]}"


def result_of(race: Race) -> Outcome:
    """A seat is placed by its best car. If every car is out, nobody wins."""
    merits = [0] * race.game.players
    for merit, number in enumerate(race.standings()[::-1]):
        merits[race.cars[number].seat] = merit
    places = places_by(merits)
    if len(race.out) == len(race.cars):
        return {"winners": [], "places": places, "points": None, "reason": "all_out"}
    reason = "max_rounds" if race.running_order() else "finish"
    return {"winners": [places.index(1)], "places": places, "points": None, "reason": reason}


@final
class FormulaState(Race):
    def name(self, action: i64) -> str:
        return name_of(self, action)

    def result(self) -> Outcome:
        return result_of(self)

    def position(self) -> Json:
        return write_position(self)

    def describe(self, seat: int | None) -> Json:
        return write_view(self)

    def another(self, cars: list[Car]) -> Race:
        return FormulaState(self.game, self.settings, self.stage, cars)


@final
class AdvancedState(AdvancedRace):
    def name(self, action: i64) -> str:
        step = steps.step_of(self, int(action))
        return name_of(self, action) if step < 0 else steps.NAMES[step]

    def result(self) -> Outcome:
        return result_of(self)

    def position(self) -> Json:
        return advanced_keys.write_position(self)

    def describe(self, seat: int | None) -> Json:
        return advanced_keys.write_view(self)

    def another(self, cars: list[Car]) -> Race:
        return AdvancedState(self.game, self.settings, self.stage, cars)


MOST_CANDIDATES: Final = 5


@final
class Formula(Game):
    def __init__(self, spec: GameSpec, options: Json, rules: int) -> None:
        super().__init__(spec, in_force(options), rules)
        self.settings = Settings(self.options, rules)
        self.driver = AdvancedDriver(self.settings) if self.settings.advanced else Driver(self.settings)
        self.strategies = self.driver.strategies

    @property
    def action_bound(self) -> int:
        return TO + self.settings.circuit.size + (len(steps.NAMES) if self.settings.advanced else 0)

    def heuristic(self, state: State, rng: Rng) -> int:
        return self.driver.choose(cast(Race, state), False)

    def instinct(self, state: State, rng: Rng) -> int:
        return self.driver.choose(cast(Race, state), True)

    def novice(self, state: State, rng: Rng) -> int:
        return self.driver.choose_as_novice(cast(Race, state), rng)

    def improvise(self, state: State, rng: Rng) -> int:
        return self.driver.improvise(cast(Race, state))

    def evaluate(self, state: State) -> list[float]:
        return evaluate(cast(Race, state), self.driver.forecast(False), self.driver.forecast(True))

    def evaluate_places(self, state: State) -> list[float]:
        return evaluate_places(cast(Race, state), self.driver.forecast(False), self.driver.forecast(True))

    def wrecks(self, state: State, seat: int) -> int:
        race = cast(Race, state)
        return sum(car.seat == seat and (car.wear == 0 or self.driver.is_doomed(race, car.number)) for car in race.cars)

    def thrower(self, state: State) -> int | None:
        car = car_to_roll(cast(Race, state))
        return None if car is None else car // self.settings.cars_per_seat

    def far_enough(self, start: State, state: State, turns: int) -> bool:
        before, race = cast(Race, start), cast(Race, state)
        return race.rounds > before.rounds or (bool(race.finished) and not before.finished)

    def search_depth(self) -> int:
        """A car shows how it blocks the others only once all have moved after it."""
        return 3

    def candidates(self, state: State) -> list[int]:
        return self.driver.candidates(cast(Race, state))[:MOST_CANDIDATES]

    def prepare(self, deadline: float) -> bool:
        return self.prepare_heuristic(deadline) and self.driver.prepare(True, deadline)

    def prepare_heuristic(self, deadline: float) -> bool:
        return self.driver.prepare(False, deadline)

    def export_tables(self) -> bytes:
        return self.driver.export_tables()

    def import_tables(self, tables: memoryview) -> None:
        self.driver.import_tables(tables)

    def setup(self, position: Fields) -> State:
        settings = self.settings
        if settings.advanced:
            racers: list[Car] = [Racer(number, number // settings.cars_per_seat) for number in range(settings.cars)]
            advanced = AdvancedState(self, settings, opening.GRID, racers)
            advanced_reading.read_position(advanced, position)
            return advanced
        cars = [Car(number, number // settings.cars_per_seat, settings.wear) for number in range(settings.cars)]
        race = FormulaState(self, settings, GRID, cars)
        read_position(race, position)
        return race
