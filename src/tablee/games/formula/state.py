"""A race as the engine sees it."""

from typing import final

from mypy_extensions import i64

from tablee.core.events import Json
from tablee.core.rng import Rng
from tablee.core.state import Outcome, places_by
from tablee.games.formula.position.keys import write_position, write_view
from tablee.games.formula.rules.pieces import Car
from tablee.games.formula.rules.race import Race
from tablee.games.formula.rules.turn import NAMES, TO


@final
class FormulaState(Race):
    def actions(self) -> list[int]:
        return self.stage.actions(self)

    def chances(self) -> list[tuple[int, int]]:
        return self.stage.chances(self)

    def random_action(self, rng: Rng) -> int:
        return self.stage.random_action(self, rng)

    def perform(self, action: int) -> None:
        self.stage.perform(self, action)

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
