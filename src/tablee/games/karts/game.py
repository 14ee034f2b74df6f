"""Karts under one set of options, and its state: the two classes that the engine sees."""

from typing import cast, final

from mypy_extensions import i64

from tablee.core.events import Json
from tablee.core.fields import Fields
from tablee.core.game import Game
from tablee.core.rng import Rng
from tablee.core.spec import GameSpec
from tablee.core.stages import Stage
from tablee.core.state import Outcome, State, places_by, ranked
from tablee.games.karts.bot.evaluation import evaluate, evaluate_places
from tablee.games.karts.bot.heuristic import choose, choose_as_novice, worth_trying
from tablee.games.karts.bot.instinct import choose_by_instinct
from tablee.games.karts.position.keys import write_position
from tablee.games.karts.position.reading import read_position
from tablee.games.karts.rules.pieces import KART_NAMES, KARTS, Horse
from tablee.games.karts.rules.race import Move, Race
from tablee.games.karts.rules.settings import Settings
from tablee.games.karts.rules.steps import NAMES
from tablee.games.karts.rules.turn import DEALING, DODGING, ROLLING


@final
class KartsState(Race):
    def due(self) -> Stage[Race]:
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
        crossed = any(horse.finished for horse in self.horses)
        return ranked(places_by([horse.progress for horse in self.horses]), "finish" if crossed else "max_rounds")

    def position(self) -> Json:
        return write_position(self)

    def another(self, horses: list[Horse], decks: list[int], move: Move) -> Race:
        return KartsState(self.game, self.settings, self.stage, horses, decks, move)


@final
class Karts(Game):
    def __init__(self, spec: GameSpec, options: Json, rules: int) -> None:
        super().__init__(spec, options, rules)
        self.settings = Settings(options)
        self.fixed_deal = [
            KARTS[KART_NAMES.index(name)] if name in KART_NAMES else None for name in options["karts"].split(",")
        ]

    @property
    def action_bound(self) -> int:
        return len(NAMES)

    def thrower(self, state: State) -> int | None:
        race = cast(Race, state)
        if race.shell is not None:
            return race.shell.met[-1]
        return race.mover.seat if race.stage is ROLLING else None

    def heuristic(self, state: State, rng: Rng) -> int:
        return choose(cast(Race, state))

    def instinct(self, state: State, rng: Rng) -> int:
        return choose_by_instinct(cast(Race, state))

    def novice(self, state: State, rng: Rng) -> int:
        return choose_as_novice(cast(Race, state), rng)

    def evaluate(self, state: State) -> list[float]:
        return evaluate(cast(Race, state))

    def evaluate_places(self, state: State) -> list[float]:
        return evaluate_places(cast(Race, state))

    def far_enough(self, start: State, state: State, turns: int) -> bool:
        """To the end of the seat's next turn, so that an item kept has had its chance."""
        return turns > self.players

    def candidates(self, state: State) -> list[int]:
        return worth_trying(cast(Race, state))

    def setup(self, position: Fields) -> State:
        horses = [Horse(seat, self.settings.route) for seat in range(self.players)]
        for horse, kart in zip(horses, self.fixed_deal, strict=False):
            horse.kart = kart
        race = KartsState(self, self.settings, DEALING, horses, self.settings.copies.copy(), Move(0))
        read_position(race, position)
        return race
