"""Bots as the lab and the environments seat them. Each is handed the state, and looks at only what its seat knows."""

from collections.abc import Callable
from typing import final

from mypy_extensions import mypyc_attr

from tablee.core.rng import Rng
from tablee.core.state import State


@mypyc_attr(serializable=True)
class Player:
    def choose(self, state: State) -> int:
        raise NotImplementedError


@final
class RandomPlayer(Player):
    """The `random` bot, choice for choice, without the cost of a sight."""

    def __init__(self, seed: int) -> None:
        self.rng = Rng(seed)

    def choose(self, state: State) -> int:
        return self.rng.pick(state.actions())


@final
class NormalPlayer(Player):
    """The `normal` bot, likewise. Where there are secrets, it still sees only a sample of what its seat knows."""

    def __init__(self, seed: int) -> None:
        self.rng = Rng(seed)

    def choose(self, state: State) -> int:
        actions = state.actions()
        if len(actions) == 1:
            return actions[0]
        seed = int(self.rng.word())
        as_it_is = not state.game.secrets and state._events is None
        return state.game.heuristic(state if as_it_is else state.resample(state.player, Rng(seed)), self.rng)


@final
class Guest(Player):
    """Any other bot."""

    def __init__(self, ask: Callable[[State], int]) -> None:
        self.ask = ask

    def choose(self, state: State) -> int:
        return self.ask(state)
