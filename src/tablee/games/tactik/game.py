"""Tac-Tik under one set of options."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, cast, final

from tablee.core.errors import InvalidOption
from tablee.core.events import Json
from tablee.core.fields import Fields
from tablee.core.game import Game
from tablee.core.messages import N_
from tablee.core.rng import Rng
from tablee.core.state import CHANCE, State
from tablee.games.tactik.bot.evaluation import evaluate, evaluate_places
from tablee.games.tactik.bot.heuristic import choose, ranked_actions
from tablee.games.tactik.bot.novice import choose_as_novice
from tablee.games.tactik.position.reading import read_position
from tablee.games.tactik.rules.board import STARTS
from tablee.games.tactik.rules.cards import NONE, full_deck
from tablee.games.tactik.rules.race import TEAM_SEATS, Side
from tablee.games.tactik.rules.steps import NAMES
from tablee.games.tactik.state import TacTikState

if TYPE_CHECKING:
    from tablee.core.spec import GameSpec

MOST_CANDIDATES: Final = 10


@final
class TacTik(Game):
    def __init__(self, spec: GameSpec, options: Json, rules: int) -> None:
        super().__init__(spec, options, rules)
        self.teams: bool = options["teams"]
        if self.teams and self.players != TEAM_SEATS:
            raise InvalidOption(N_("option teams needs 4 players, not {players}"), players=self.players)
        self.exchange_on_turn: bool = self.teams and options["exchange"] == "turn"
        self.exchange_on_deal: bool = self.teams and options["exchange"] == "deal"
        self.pieu: bool = options["pieu"]
        self.forced_play: bool = options["forced_play"]
        self.home: int = options["home"]
        self.max_turns: int = options["max_rounds"] * self.players
        self.deck = full_deck(options["jokers"])
        self.starts = STARTS[self.players]
        self.no_gifts = [NONE] * self.players
        self.no_leftovers: list[list[int]] = []

    @property
    def action_bound(self) -> int:
        return len(NAMES)

    def heuristic(self, state: State, rng: Rng) -> int:
        return choose(cast(TacTikState, state))

    def novice(self, state: State, rng: Rng) -> int:
        return choose_as_novice(cast(TacTikState, state), rng)

    def evaluate(self, state: State) -> list[float]:
        return evaluate(cast(TacTikState, state))

    def evaluate_places(self, state: State) -> list[float] | None:
        """Of two sides, the one that does not win is second."""
        return None if self.teams or self.players == 2 else evaluate_places(cast(TacTikState, state))

    def far_enough(self, start: State, state: State, turns: int) -> bool:
        """To the end of the deal, so that every card held has had its use."""
        course = cast(TacTikState, state)
        return course.player == CHANCE and course.held == 0

    def candidates(self, state: State) -> list[int]:
        return ranked_actions(cast(TacTikState, state))[:MOST_CANDIDATES]

    def setup(self, position: Fields) -> State:
        course = TacTikState(self, [Side(colour, start) for colour, start in enumerate(self.starts)], [])
        read_position(course, position)
        return course
