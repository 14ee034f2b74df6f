"""Karts under one set of options."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast, final

from tablee.core.events import Json
from tablee.core.fields import Fields
from tablee.core.game import Game
from tablee.core.rng import Rng
from tablee.core.state import State
from tablee.games.karts.evaluation import evaluate, evaluate_places
from tablee.games.karts.heuristic import choose, worth_trying
from tablee.games.karts.novice import choose_as_novice
from tablee.games.karts.pieces import KARTS, NONE, Horse
from tablee.games.karts.race import Move, full_decks
from tablee.games.karts.reading import read_position
from tablee.games.karts.state import KartsState
from tablee.games.karts.steps import NAMES

if TYPE_CHECKING:
    from tablee.core.spec import GameSpec


@final
class Karts(Game):
    def __init__(self, spec: GameSpec, options: Json, rules: int) -> None:
        super().__init__(spec, options, rules)
        self.exact_finish: bool = options["exact_finish"]
        self.max_rounds: int = options["max_rounds"]
        self.king_toll: int = options["king_toll"]
        self.queen_bonus: int = options["queen_bonus"]
        self.queen_min_die: int = options["queen_min_die"]
        self.jack_bonus: int = options["jack_bonus"]
        self.jack_min_die: int = options["jack_min_die"]
        self.ten_surge: int = options["ten_surge"]
        self.fixed_deal = [KARTS.index(name) if name in KARTS else NONE for name in options["karts"].split(",")]

    @property
    def action_bound(self) -> int:
        return len(NAMES)

    def heuristic(self, state: State, rng: Rng) -> int:
        return choose(cast(KartsState, state))

    def novice(self, state: State, rng: Rng) -> int:
        return choose_as_novice(cast(KartsState, state), rng)

    def evaluate(self, state: State) -> list[float]:
        return evaluate(cast(KartsState, state))

    def evaluate_places(self, state: State) -> list[float]:
        return evaluate_places(cast(KartsState, state))

    def far_enough(self, start: State, state: State, turns: int) -> bool:
        """To the end of the seat's next turn, so that an item kept has had its chance."""
        return turns > self.players

    def candidates(self, state: State) -> list[int]:
        return worth_trying(cast(KartsState, state))

    def setup(self, position: Fields) -> State:
        horses = [Horse(seat) for seat in range(self.players)]
        for horse, kart in zip(horses, self.fixed_deal, strict=False):
            horse.kart = kart
        race = KartsState(self, horses, full_decks(self.players), Move(0))
        read_position(race, position)
        return race
