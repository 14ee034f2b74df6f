"""Space Crusade under one set of options, and its state: the two classes that the engine sees."""

from typing import Final, cast, final

from mypy_extensions import i64

from tablee.core.events import Json
from tablee.core.fields import Fields
from tablee.core.game import Game
from tablee.core.position_keys import NONE
from tablee.core.rng import Rng
from tablee.core.spec import GameSpec
from tablee.core.state import CHANCE, Outcome, State
from tablee.games.crusade import missions
from tablee.games.crusade.bot.evaluation import evaluate
from tablee.games.crusade.bot.heuristic import choose, choose_as_novice
from tablee.games.crusade.bot.instinct import choose_by_instinct, worth_trying
from tablee.games.crusade.position.keys import write_position
from tablee.games.crusade.position.reading import read_position
from tablee.games.crusade.position.view import write_view
from tablee.games.crusade.rules.aliens.scanning import redraw_blips
from tablee.games.crusade.rules.battle import Battle, Task
from tablee.games.crusade.rules.combat.attacks import Attack
from tablee.games.crusade.rules.figures import total_of
from tablee.games.crusade.rules.pieces import Turn
from tablee.games.crusade.rules.settings import Settings
from tablee.games.crusade.rules.squads import objectives
from tablee.games.crusade.rules.squads.building import BUILDING
from tablee.games.crusade.rules.squads.deadline import rounds_left
from tablee.games.crusade.rules.steps import BOUND, step_name
from tablee.games.crusade.rules.turn import carry_on


@final
class CrusadeState(Battle):
    def actions(self) -> list[int]:
        return self.offered.copy()

    def chances(self) -> list[tuple[int, int]]:
        if self.player != CHANCE:
            return []
        return [(action, self.weights[index] if self.weights else 1) for index, action in enumerate(self.offered)]

    def random_action(self, rng: Rng) -> int:
        if len(self.weights) == 0:
            return rng.pick(self.offered)
        lot, index = rng.below(total_of(self.weights)), 0
        while lot >= self.weights[index]:
            lot -= self.weights[index]
            index += 1
        return self.offered[index]

    def name(self, action: i64) -> str:
        return step_name(self, int(action))

    def perform(self, action: int) -> None:
        due: Task = self.tasks.pop() if self.tasks else self.stage
        due.answer(self, action)
        carry_on(self)

    def result(self) -> Outcome:
        seats = len(self.squads)
        return {
            "winners": list(range(seats)) if self.won else [],
            "places": [1] * seats,
            "points": [objectives.points(self)] * seats,
            "reason": objectives.reason_for_end(self),
        }

    def position(self) -> Json:
        return write_position(self)

    def describe(self, seat: int | None) -> Json:
        return write_view(self)

    def resample(self, seat: int | None, rng: Rng) -> Battle:
        twin = self.copy()
        redraw_blips(twin, rng)
        if twin.player == CHANCE:
            carry_on(twin)  # the odds of a blip's draw depend on what was redrawn
        return twin

    def another(self, turn: Turn, occupant: list[int]) -> Battle:
        return CrusadeState(self.game, self.settings, self.stage, turn, occupant)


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

    def draw_kind(self, state: State) -> int:
        """Each figure keeps its own dice, in whatever order they attack."""
        battle = cast(Battle, state)
        task = battle.tasks[-1] if battle.tasks else None
        return BOUND + 1 + task.attacker if isinstance(task, Attack) else battle.offered[0]

    def candidates(self, state: State) -> list[int]:
        return worth_trying(cast(Battle, state))
