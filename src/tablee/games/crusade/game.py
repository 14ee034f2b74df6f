"""Space Crusade under one set of options."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, cast, final

from tablee.core.events import Json
from tablee.core.fields import Fields
from tablee.core.game import Game
from tablee.core.rng import Rng
from tablee.core.state import State
from tablee.games.crusade import missions
from tablee.games.crusade.bot.evaluation import evaluate
from tablee.games.crusade.bot.heuristic import choose
from tablee.games.crusade.bot.instinct import choose_keenly, worth_trying
from tablee.games.crusade.bot.novice import choose_as_novice
from tablee.games.crusade.position.reading import read_position
from tablee.games.crusade.rules.figures import CHAPTERS, KINDS, LIFE, NONE, OBJECT, RANK, SERGEANT_RANK
from tablee.games.crusade.rules.pieces import Turn
from tablee.games.crusade.rules.ship.grid import Ship
from tablee.games.crusade.rules.squads.deadline import rounds_left
from tablee.games.crusade.rules.steps import BOUND
from tablee.games.crusade.state import CrusadeState

if TYPE_CHECKING:
    from tablee.core.spec import GameSpec

NEVER: Final = 1000
ROUNDS_PLAYED_OUT: Final = 2  # so near the end, the evaluation is too hopeful of what can still be done


@final
class Crusade(Game):
    def __init__(self, spec: GameSpec, options: Json, rules: int) -> None:
        super().__init__(spec, options, rules)
        mission: Json = options["mission"]
        self.ship: Ship = missions.ship_for(mission, options["boards"])
        self.sergeant_life: int = options["sergeant_life"]
        self.max_rounds: int = options["max_rounds"]
        self.aliens_force_doors: bool = rules >= 2
        self.blips_attack_off_friends: bool = rules >= 2
        named = options["chapters"].split(",")
        self.chapters = [CHAPTERS.index(name) if name in CHAPTERS else NONE for name in named]
        self.chapters += [NONE] * (self.players - len(named))

        self.primary: str = mission["primary"]["kind"]
        self.secondary: str = mission["secondary"]["kind"]
        asked = {self.primary: mission["primary"], self.secondary: mission["secondary"]}
        self.quarry: int = KINDS.index(asked["kill"]["quarry"]) if "kill" in asked else NONE
        self.object_armour: int = asked["destroy"]["armour"] if "destroy" in asked else 0
        self.object_life: int = asked["destroy"]["life"] if "destroy" in asked else 0
        self.marines_to_cross: int = asked["cross"]["marines"] if "cross" in asked else NEVER
        self.aliens_to_purge: int = asked["purge"]["aliens"] if "purge" in asked else NEVER

    @property
    def action_bound(self) -> int:
        return BOUND

    def full_life(self, kind: int) -> int:
        if kind == OBJECT:
            return self.object_life
        return self.sergeant_life if RANK[kind] == SERGEANT_RANK else LIFE[kind]

    def setup(self, position: Fields) -> State:
        battle = CrusadeState(self, Turn(0), [NONE] * self.ship.size)
        read_position(battle, position)
        battle.carry_on()
        return battle

    def heuristic(self, state: State, rng: Rng) -> int:
        return choose(cast(CrusadeState, state))

    def instinct(self, state: State, rng: Rng) -> int:
        return choose_keenly(cast(CrusadeState, state))

    def novice(self, state: State, rng: Rng) -> int:
        return choose_as_novice(cast(CrusadeState, state), rng)

    def evaluate(self, state: State) -> list[float]:
        return evaluate(cast(CrusadeState, state))

    def far_enough(self, start: State, state: State, turns: int) -> bool:
        battle = cast(CrusadeState, state)
        is_later = battle.round > cast(CrusadeState, start).round
        return battle.won or (is_later and rounds_left(battle) > ROUNDS_PLAYED_OUT)

    def candidates(self, state: State) -> list[int]:
        return worth_trying(cast(CrusadeState, state))
