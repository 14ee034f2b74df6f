"""A battle as the engine sees it."""

from typing import final

from mypy_extensions import i64

from tablee.core.events import Json
from tablee.core.rng import Rng
from tablee.core.state import CHANCE, Outcome
from tablee.games.crusade.position.keys import write_position
from tablee.games.crusade.position.view import write_view
from tablee.games.crusade.rules.aliens.scanning import redraw_blips
from tablee.games.crusade.rules.battle import Battle, Task
from tablee.games.crusade.rules.figures import total_of
from tablee.games.crusade.rules.pieces import Turn
from tablee.games.crusade.rules.squads import objectives
from tablee.games.crusade.rules.steps import step_name
from tablee.games.crusade.rules.turn import carry_on


@final
class CrusadeState(Battle):
    def actions(self) -> list[int]:
        return self.offered.copy()

    def chances(self) -> list[tuple[int, int]]:
        if self.player != CHANCE:
            return []
        return [(action, self.weights[index] if self.weights else 1) for index, action in enumerate(self.offered)]

    def random_action(self, rng: Rng) -> int:
        if len(self.weights) == 0:
            return rng.pick(self.offered)
        lot, index = rng.below(total_of(self.weights)), 0
        while lot >= self.weights[index]:
            lot -= self.weights[index]
            index += 1
        return self.offered[index]

    def name(self, action: i64) -> str:
        return step_name(self, int(action))

    def perform(self, action: int) -> None:
        due: Task = self.tasks.pop() if self.tasks else self.stage
        due.answer(self, action)
        carry_on(self)

    def result(self) -> Outcome:
        seats = len(self.squads)
        return {
            "winners": list(range(seats)) if self.won else [],
            "places": [1] * seats,
            "points": [objectives.points(self)] * seats,
            "reason": objectives.reason_for_end(self),
        }

    def position(self) -> Json:
        return write_position(self)

    def describe(self, seat: int | None) -> Json:
        return write_view(self)

    def resample(self, seat: int | None, rng: Rng) -> Battle:
        twin = self.copy()
        redraw_blips(twin, rng)
        if twin.player == CHANCE:
            carry_on(twin)  # the odds of a blip's draw depend on what was redrawn
        return twin

    def another(self, turn: Turn, occupant: list[int]) -> Battle:
        return CrusadeState(self.game, self.settings, self.stage, turn, occupant)
