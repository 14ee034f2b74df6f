"""Space Crusade under one set of options."""

from typing import Final, cast, final

from tablee.core.events import Json
from tablee.core.fields import Fields
from tablee.core.game import Game
from tablee.core.position_keys import NONE
from tablee.core.rng import Rng
from tablee.core.spec import GameSpec
from tablee.core.state import State
from tablee.games.crusade import missions
from tablee.games.crusade.bot.evaluation import evaluate
from tablee.games.crusade.bot.heuristic import choose
from tablee.games.crusade.bot.instinct import choose_by_instinct, worth_trying
from tablee.games.crusade.bot.novice import choose_as_novice
from tablee.games.crusade.position.reading import read_position
from tablee.games.crusade.rules.battle import Battle
from tablee.games.crusade.rules.pieces import Turn
from tablee.games.crusade.rules.settings import Settings
from tablee.games.crusade.rules.squads.building import BUILDING
from tablee.games.crusade.rules.squads.deadline import rounds_left
from tablee.games.crusade.rules.steps import BOUND
from tablee.games.crusade.rules.turn import carry_on
from tablee.games.crusade.state import CrusadeState

ROUNDS_PLAYED_OUT: Final = 2  # so near the end, the evaluation is too hopeful of what can still be done


@final
class Crusade(Game):
    def __init__(self, spec: GameSpec, options: Json, rules: int) -> None:
        super().__init__(spec, options, rules)
        self.settings = Settings(options, rules, missions.ship_for(options["mission"], options["boards"]))

    @property
    def action_bound(self) -> int:
        return BOUND

    def setup(self, position: Fields) -> State:
        battle = CrusadeState(self, self.settings, BUILDING, Turn(0), [NONE] * self.settings.ship.size)
        read_position(battle, position)
        carry_on(battle)
        return battle

    def heuristic(self, state: State, rng: Rng) -> int:
        return choose(cast(Battle, state))

    def instinct(self, state: State, rng: Rng) -> int:
        return choose_by_instinct(cast(Battle, state))

    def novice(self, state: State, rng: Rng) -> int:
        return choose_as_novice(cast(Battle, state), rng)

    def evaluate(self, state: State) -> list[float]:
        return evaluate(cast(Battle, state))

    def far_enough(self, start: State, state: State, turns: int) -> bool:
        battle = cast(Battle, state)
        is_later = battle.round > cast(Battle, start).round
        return battle.won or (is_later and rounds_left(battle) > ROUNDS_PLAYED_OUT)

    def candidates(self, state: State) -> list[int]:
        return worth_trying(cast(Battle, state))
