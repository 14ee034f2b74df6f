"""Hungry Monkey under one set of options."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, cast, final

from tablee.core.events import Json
from tablee.core.fields import Fields
from tablee.core.game import Game
from tablee.core.rng import Rng
from tablee.core.state import State
from tablee.games.monkey.bot.evaluation import evaluate, likely_places
from tablee.games.monkey.cards import DECK, HAND, SLOTS, size_of
from tablee.games.monkey.deal import TO_PLAY
from tablee.games.monkey.heuristic import choose, distinct_actions
from tablee.games.monkey.holding import empty_holdings
from tablee.games.monkey.novice import choose_hastily
from tablee.games.monkey.reading import read_position
from tablee.games.monkey.state import MonkeyState
from tablee.games.monkey.steps import NAMES

if TYPE_CHECKING:
    from tablee.core.spec import GameSpec

USUAL_CAT_DEPTHS: Final = {2: 24, 3: 30, 4: 36}
ROUNDS_AHEAD: Final = 3


@final
class Monkey(Game):
    def __init__(self, spec: GameSpec, options: Json, rules: int) -> None:
        super().__init__(spec, options, rules)
        self.with_beans: bool = options["beans"]
        self.play_on: bool = options["play_on"] or self.with_beans
        self.shifting: bool = options["monkey"] == "shifting"
        self.last_ant_takes: bool = options["last_ant"] == "takes"
        self.free_take: bool = options["free_take"]
        self.most_turns: int = options["max_rounds"] * self.players
        undealt = size_of(DECK) - (HAND + SLOTS) * self.players
        self.cat_depth: int = min(undealt, options["cat_depth"] or USUAL_CAT_DEPTHS.get(self.players, undealt))

    @property
    def action_bound(self) -> int:
        return len(NAMES)

    def heuristic(self, state: State, rng: Rng) -> int:
        return choose(cast(MonkeyState, state), rng)

    def novice(self, state: State, rng: Rng) -> int:
        return choose_hastily(cast(MonkeyState, state), rng)

    def evaluate(self, state: State) -> list[float]:
        return evaluate(cast(MonkeyState, state))

    def evaluate_places(self, state: State) -> list[float]:
        return likely_places(cast(MonkeyState, state))

    def far_enough(self, start: State, state: State, turns: int) -> bool:
        return turns >= ROUNDS_AHEAD * self.players and cast(MonkeyState, state).stage == TO_PLAY

    def candidates(self, state: State) -> list[int]:
        return distinct_actions(cast(MonkeyState, state))

    def setup(self, position: Fields) -> State:
        beans = [[1] if self.with_beans else [] for _ in range(self.players)]
        deal = MonkeyState(self, empty_holdings(self.players), [], [], beans)
        read_position(deal, position)
        if deal.stage == TO_PLAY:
            deal.start_turn()
        else:
            deal.wait_for(deal.stage)
        return deal
