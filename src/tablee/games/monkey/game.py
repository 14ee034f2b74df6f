"""Hungry Monkey under one set of options."""

from typing import Final, cast, final

from tablee.core.events import Json
from tablee.core.fields import Fields
from tablee.core.game import Game
from tablee.core.rng import Rng
from tablee.core.spec import GameSpec
from tablee.core.state import State
from tablee.games.monkey.bot.evaluation import evaluate, likely_places
from tablee.games.monkey.bot.heuristic import choose, distinct_actions
from tablee.games.monkey.bot.novice import choose_as_novice
from tablee.games.monkey.position.reading import read_position
from tablee.games.monkey.rules.deal import Deal
from tablee.games.monkey.rules.holding import empty_holdings
from tablee.games.monkey.rules.settings import Settings
from tablee.games.monkey.rules.steps import NAMES
from tablee.games.monkey.rules.turn import DEALING, TO_PLAY, start_turn
from tablee.games.monkey.state import MonkeyState

ROUNDS_AHEAD: Final = 3


@final
class Monkey(Game):
    def __init__(self, spec: GameSpec, options: Json, rules: int) -> None:
        super().__init__(spec, options, rules)
        self.settings = Settings(options)

    @property
    def action_bound(self) -> int:
        return len(NAMES)

    def heuristic(self, state: State, rng: Rng) -> int:
        return choose(cast(Deal, state), rng)

    def novice(self, state: State, rng: Rng) -> int:
        return choose_as_novice(cast(Deal, state), rng)

    def evaluate(self, state: State) -> list[float]:
        return evaluate(cast(Deal, state))

    def evaluate_places(self, state: State) -> list[float]:
        return likely_places(cast(Deal, state))

    def far_enough(self, start: State, state: State, turns: int) -> bool:
        return turns >= ROUNDS_AHEAD * self.players and cast(Deal, state).stage is TO_PLAY

    def candidates(self, state: State) -> list[int]:
        return distinct_actions(cast(Deal, state))

    def setup(self, position: Fields) -> State:
        deal = MonkeyState(self, self.settings, DEALING, empty_holdings(self.players), [])
        read_position(deal, position)
        if deal.stage is TO_PLAY:
            start_turn(deal)
        else:
            deal.wait_for(deal.stage)
        return deal
