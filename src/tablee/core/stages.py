"""A turn as stages. Each keeps the steps that are open beside what each does, and the state hands its work to them."""

from typing import Any, Final, Generic, TypeVar

from mypy_extensions import i64

from tablee.core.game import Game
from tablee.core.rng import Rng
from tablee.core.state import CHANCE, State

S = TypeVar("S", bound=State)


class Stage(Generic[S]):
    """What a state waits for. A stage of chance writes `chances`, and any other `actions`. This base has neither."""

    def __init__(self, name: str) -> None:
        self.name: Final = name

    def chances(self, state: S, /) -> list[tuple[int, int]]:
        return []

    def actions(self, state: S, /) -> list[int]:
        return [action for action, _ in self.chances(state)]

    def random_action(self, state: S, rng: Rng, /) -> i64:
        return rng.weighted(self.chances(state)) if state.player == CHANCE else rng.pick(self.actions(state))

    def perform(self, state: S, action: i64, /) -> None:
        raise NotImplementedError


class StagedState(State):
    def __init__(self, game: Game, stage: Stage[Any]) -> None:
        super().__init__(game)
        self.stage = stage

    def actions(self) -> list[int]:
        return self.stage.actions(self)

    def chances(self) -> list[tuple[int, int]]:
        return self.stage.chances(self)

    def random_action(self, rng: Rng) -> int:
        return self.stage.random_action(self, rng)

    def perform(self, action: int) -> None:
        self.stage.perform(self, action)
