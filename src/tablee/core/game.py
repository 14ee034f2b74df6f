"""A game with its options settled: the rules, apart from any state."""

from __future__ import annotations

import operator
from typing import TYPE_CHECKING, Any, Final, SupportsIndex

from mypy_extensions import mypyc_attr

from tablee.core.events import Json
from tablee.core.fields import Fields
from tablee.core.rng import Rng
from tablee.core.state import OVER, State

if TYPE_CHECKING:
    from tablee.core.spec import GameSpec

SLIPS_ONCE_IN: Final = 4
SLIP_KEEPS: Final = 0.8  # of the chance that the sensible move leaves


@mypyc_attr(allow_interpreted_subclasses=True, weakrefs=True)
class Game:
    """Made by `tablee.load`. A subclass raises InvalidOption from `__init__` when options do not go together."""

    def __init__(self, spec: GameSpec, options: Json, rules: int) -> None:
        self.spec = spec
        self.id: str = spec.id
        self.secrets: bool = spec.secrets
        self.options = options
        self.rules = rules
        self.players: int = options["players"]

    # What a game writes.

    @property
    def action_bound(self) -> int:
        """Every action, chance included, is below this."""
        raise NotImplementedError

    def setup(self, position: Fields) -> State:
        """The state at a position. Keys left out take their opening values, so an empty one opens the game."""
        raise NotImplementedError

    def heuristic(self, state: State, rng: Rng) -> int:
        """A sensible action, quickly. The state is a sample, so looking at all of it is not cheating."""
        return state.random_action(rng)

    def instinct(self, state: State, rng: Rng) -> int:
        """What search plays unless it finds better, and in its playouts. It may be keener to win than `heuristic`."""
        return self.heuristic(state, rng)

    def novice(self, state: State, rng: Rng) -> int:
        """The `easy` bot's action: sensible, but it misses things. By default, it may slip, but into no disaster."""
        sensible = self.heuristic(state, rng)
        if rng.below(SLIPS_ONCE_IN) != 0:
            return sensible
        least = SLIP_KEEPS * _promise(state, sensible)
        slips = [action for action in self.candidates(state) if action != sensible and _promise(state, action) > least]
        return rng.pick(slips) if slips else sensible

    def evaluate(self, state: State) -> list[float] | None:
        """Each seat's chance of winning, at a glance, in any state that is not over. None: search plays to the end."""
        return None

    def evaluate_places(self, state: State) -> list[float] | None:
        """Each seat's likely place, from 1, in any state that is not over. None: they follow the chances of winning."""
        return None

    def wrecks(self, state: State, seat: int) -> int:
        """How many of the seat's pieces are out of the game or bound to be, in any state. The coach warns of each."""
        return 0

    def far_enough(self, start: State, state: State, turns: int) -> bool:
        """Whether a playout may stop and be evaluated. Play has passed to another seat `turns` times since `start`."""
        return turns >= 2 * self.players

    def search_depth(self) -> int:
        """With time to spare, search tries its best moves again, in playouts that go `far_enough` so many times."""
        return 1

    def candidates(self, state: State) -> list[int]:
        """The actions worth a search beside the instinct's, the most promising first."""
        return state.actions()

    def draw_kind(self, state: State) -> int | None:
        """A number for what a chance step decides, such as whose attack. Playouts give equal kinds the same luck."""
        return None

    def thrower(self, state: State) -> int | None:
        """The seat whose die a chance step is. A game that names any can be played with real dice."""
        return None

    def prepare(self, deadline: float) -> bool:
        """Work on any slow tables until `time.perf_counter()` reaches the deadline, and say whether they are ready."""
        return True

    def prepare_heuristic(self, deadline: float) -> bool:
        """Like `prepare`, for only those tables that `heuristic`, `novice`, `wrecks` and a drawing need."""
        return self.prepare(deadline)

    def export_tables(self) -> bytes:
        """The tables that this game has prepared itself, for `import_tables`. With none, each process makes its own."""
        return b""

    def import_tables(self, tables: memoryview) -> None:
        """Take what an equal game exported. The memory is shared between processes, so read it where it is."""

    def improvise(self, state: State, rng: Rng) -> int:
        """A sensible action that needs nothing from `prepare`."""
        return state.random_action(rng)

    # What every game gets.

    def start(self, position: object = None) -> State:
        """The opening state, or the one at a position. Raises InvalidPosition."""
        fields = Fields(position, "position")
        state = self.setup(fields)
        fields._refuse_unread()
        return state

    def playouts(self, games: SupportsIndex, seed: SupportsIndex | None = None) -> int:
        """Play uniformly random games, and count their steps, chance included."""
        rng = Rng(seed)
        opening = self.start()
        steps = 0
        for _ in range(operator.index(games)):
            state = opening.copy()
            while state.player != OVER:
                state.perform(state.random_action(rng))
                steps += 1
        return steps

    def __reduce__(self) -> tuple[Any, ...]:
        return self.spec.game, (self.spec, self.options, self.rules)  # the options need no second check

    def __repr__(self) -> str:
        return f"<{self.id} game: {self.players} players>"


def _promise(state: State, action: int) -> float:
    """The mover's chance just after the action, at a glance. A wreck leaves none."""
    game, seat, after = state.game, state.player, state.copy()
    after.perform(action)
    if game.wrecks(after, seat) > game.wrecks(state, seat):
        return 0.0
    chances = after.scores() if after.player == OVER else game.evaluate(after)
    return 0.5 if chances is None else chances[seat]
