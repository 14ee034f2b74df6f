"""Hungry Monkey under one set of options, and its state: the two classes that the engine sees."""

from typing import Final, cast, final

from mypy_extensions import i64

from tablee.core.events import Json
from tablee.core.fields import Fields
from tablee.core.game import Game
from tablee.core.rng import Rng
from tablee.core.spec import GameSpec
from tablee.core.state import Outcome, State
from tablee.games.monkey.bot.evaluation import evaluate, likely_places
from tablee.games.monkey.bot.heuristic import choose, choose_as_novice, distinct_actions
from tablee.games.monkey.bot.instinct import choose_by_instinct
from tablee.games.monkey.position.keys import write_position, write_view
from tablee.games.monkey.position.reading import read_position
from tablee.games.monkey.rules.deal import Deal
from tablee.games.monkey.rules.holding import Holding, empty_holdings
from tablee.games.monkey.rules.notes import EVERYONE
from tablee.games.monkey.rules.sampling import redeal
from tablee.games.monkey.rules.scoring import outcome_of
from tablee.games.monkey.rules.settings import Settings
from tablee.games.monkey.rules.steps import NAMES
from tablee.games.monkey.rules.turn import DEALING, TO_PLAY, start_turn, wait_for


@final
class MonkeyState(Deal):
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

    def instinct(self, state: State, rng: Rng) -> int:
        return choose_by_instinct(cast(Deal, state), rng)

    def novice(self, state: State, rng: Rng) -> int:
        return choose_as_novice(cast(Deal, state), rng)

    def evaluate(self, state: State) -> list[float]:
        return evaluate(cast(Deal, state))

    def evaluate_places(self, state: State) -> list[float]:
        return likely_places(cast(Deal, state))

    def far_enough(self, start: State, state: State, turns: int) -> bool:
        return turns >= ROUNDS_AHEAD * self.players and cast(Deal, state).stage is TO_PLAY

    def search_depth(self) -> int:
        return 4

    def candidates(self, state: State) -> list[int]:
        return distinct_actions(cast(Deal, state))

    def setup(self, position: Fields) -> State:
        deal = MonkeyState(self, self.settings, DEALING, empty_holdings(self.players), [])
        read_position(deal, position)
        if deal.stage is TO_PLAY:
            start_turn(deal)
        else:
            wait_for(deal, deal.stage)
        return deal
