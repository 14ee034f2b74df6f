"""A race as the engine sees it."""

from typing import final

from mypy_extensions import i64

from tablee.core.events import Json
from tablee.core.rng import Rng
from tablee.core.state import Outcome, places_by, ranked
from tablee.games.karts.position.keys import write_position
from tablee.games.karts.rules.pieces import Horse
from tablee.games.karts.rules.race import Move, Race, Stage
from tablee.games.karts.rules.route import FINISH
from tablee.games.karts.rules.steps import NAMES
from tablee.games.karts.rules.turn import DODGING


@final
class KartsState(Race):
    def due(self) -> Stage:
        return self.stage if self.shell is None else DODGING

    def actions(self) -> list[int]:
        return self.due().actions(self)

    def chances(self) -> list[tuple[int, int]]:
        return self.due().chances(self)

    def random_action(self, rng: Rng) -> int:
        return self.due().random_action(self, rng)

    def perform(self, action: int) -> None:
        self.due().perform(self, action)

    def name(self, action: i64) -> str:
        return NAMES[action]

    def result(self) -> Outcome:
        crossed = any(horse.at == FINISH for horse in self.horses)
        return ranked(places_by([horse.progress for horse in self.horses]), "finish" if crossed else "max_rounds")

    def position(self) -> Json:
        return write_position(self)

    def another(self, horses: list[Horse], decks: list[int], move: Move) -> Race:
        return KartsState(self.game, self.settings, self.stage, horses, decks, move)
