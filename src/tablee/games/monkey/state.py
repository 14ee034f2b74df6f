"""A deal as the engine sees it."""

from typing import final

from mypy_extensions import i64

from tablee.core.events import Json
from tablee.core.rng import Rng
from tablee.core.state import Outcome
from tablee.games.monkey.position.keys import write_position, write_view
from tablee.games.monkey.rules.deal import Deal
from tablee.games.monkey.rules.holding import Holding
from tablee.games.monkey.rules.notes import EVERYONE
from tablee.games.monkey.rules.sampling import redeal
from tablee.games.monkey.rules.scoring import outcome_of
from tablee.games.monkey.rules.steps import NAMES


@final
class MonkeyState(Deal):
    def actions(self) -> list[int]:
        return self.stage.actions(self)

    def chances(self) -> list[tuple[int, int]]:
        return self.stage.chances(self)

    def random_action(self, rng: Rng) -> int:
        return self.stage.random_action(self, rng)

    def perform(self, action: int) -> None:
        self.stage.perform(self, action)

    def name(self, action: i64) -> str:
        return NAMES[action]

    def result(self) -> Outcome:
        return outcome_of(self)

    def position(self) -> Json:
        return write_position(self)

    def describe(self, seat: int | None) -> Json:
        return write_view(self, seat)

    def resample(self, seat: int | None, rng: Rng) -> Deal:
        return redeal(self, EVERYONE if seat is None else seat, rng)

    def another(self, holdings: list[Holding], pile: list[int]) -> Deal:
        return MonkeyState(self.game, self.settings, self.stage, holdings, pile)
