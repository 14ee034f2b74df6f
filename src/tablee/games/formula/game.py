"""Formula D on one track, under one set of options, and its state: the two classes that the engine sees."""

from typing import Final, cast, final

from mypy_extensions import i64

from tablee.core.events import Json
from tablee.core.fields import Fields
from tablee.core.game import Game
from tablee.core.rng import Rng
from tablee.core.spec import GameSpec
from tablee.core.state import Outcome, State, places_by
from tablee.games.formula.bot.dead_ends import is_doomed
from tablee.games.formula.bot.evaluation import evaluate, evaluate_places
from tablee.games.formula.bot.heuristic import candidates, choose, choose_as_novice
from tablee.games.formula.bot.improvising import improvise
from tablee.games.formula.bot.strategies import PATIENCE, Strategies
from tablee.games.formula.position.keys import write_position, write_view
from tablee.games.formula.position.reading import read_position
from tablee.games.formula.rules.pieces import Car
from tablee.games.formula.rules.race import Race
from tablee.games.formula.rules.settings import Settings
from tablee.games.formula.rules.turn import GRID, NAMES, TO


@final
class FormulaState(Race):
    def name(self, action: i64) -> str:
        return NAMES[action] if action < TO else f"to {self.circuit.ids[action - TO]}"

    def result(self) -> Outcome:
        """A seat is placed by its best car. If every car is out, nobody wins."""
        merits = [0] * self.game.players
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

    def another(self, cars: list[Car]) -> Race:
        return FormulaState(self.game, self.settings, self.stage, cars)


MOST_CANDIDATES: Final = 5


@final
class Formula(Game):
    def __init__(self, spec: GameSpec, options: Json, rules: int) -> None:
        super().__init__(spec, options, rules)
        self.settings = Settings(options, rules)
        self.strategies = Strategies(self.settings)

    @property
    def action_bound(self) -> int:
        return TO + self.settings.circuit.size

    def heuristic(self, state: State, rng: Rng) -> int:
        return choose(cast(Race, state), self.strategies)

    def instinct(self, state: State, rng: Rng) -> int:
        race = cast(Race, state)
        return choose(race, self.strategies, self.strategies.search_patience(race))

    def novice(self, state: State, rng: Rng) -> int:
        return choose_as_novice(cast(Race, state), self.strategies, rng)

    def improvise(self, state: State, rng: Rng) -> int:
        return improvise(cast(Race, state))

    def evaluate(self, state: State) -> list[float]:
        return evaluate(cast(Race, state), self.strategies.keen())

    def evaluate_places(self, state: State) -> list[float]:
        return evaluate_places(cast(Race, state), self.strategies.careful(), self.strategies.keen())

    def wrecks(self, state: State, seat: int) -> int:
        race = cast(Race, state)
        return sum(car.seat == seat and (car.wear == 0 or is_doomed(race, car, self.strategies)) for car in race.cars)

    def far_enough(self, start: State, state: State, turns: int) -> bool:
        before, race = cast(Race, start), cast(Race, state)
        return race.rounds > before.rounds or (bool(race.finished) and not before.finished)

    def candidates(self, state: State) -> list[int]:
        race = cast(Race, state)
        return candidates(race, self.strategies, self.strategies.search_patience(race))[:MOST_CANDIDATES]

    def prepare(self, deadline: float) -> bool:
        strategies = self.strategies
        return self.prepare_heuristic(deadline) and strategies.begun(strategies.keen_patience).advance(deadline)

    def prepare_heuristic(self, deadline: float) -> bool:
        return self.strategies.begun(PATIENCE).advance(deadline)

    def export_tables(self) -> bytes:
        return self.strategies.export_tables()

    def import_tables(self, tables: memoryview) -> None:
        self.strategies.import_tables(tables)

    def setup(self, position: Fields) -> State:
        settings = self.settings
        cars = [Car(number, number // settings.cars_per_seat, settings.wear) for number in range(settings.cars)]
        race = FormulaState(self, settings, GRID, cars)
        read_position(race, position)
        return race
