"""A game as the engine sees it."""

from typing import final

from mypy_extensions import i64

from tablee.core.events import Json
from tablee.core.position_keys import NONE
from tablee.core.rng import Rng
from tablee.core.state import Outcome, places_by, ranked
from tablee.games.tactik.position.keys import write_position, write_view
from tablee.games.tactik.rules.board import Side
from tablee.games.tactik.rules.cards import Card
from tablee.games.tactik.rules.knowledge import knowledge_of
from tablee.games.tactik.rules.race import Race
from tablee.games.tactik.rules.sampling import guess_cards
from tablee.games.tactik.rules.steps import NAMES


@final
class TacTikState(Race):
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
        merits = self.merits()
        places = places_by(merits[:2]) * 2 if self.settings.teams else places_by(merits)
        return ranked(places, "home" if any(self.has_won(side.colour) for side in self.sides) else "max_rounds")

    def position(self) -> Json:
        return write_position(self)

    def describe(self, seat: int | None) -> Json:
        return write_view(self, knowledge_of(self, NONE if seat is None else seat))

    def resample(self, seat: int | None, rng: Rng) -> Race:
        twin = self.open_part()
        guess_cards(twin, knowledge_of(self, NONE if seat is None else seat), rng)
        return twin

    def another(self, sides: list[Side], discards: list[Card]) -> Race:
        return TacTikState(self.game, self.settings, self.stage, sides, discards)
