"""A finished game, to be seen at any of its moves."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from tablee.core.errors import quote
from tablee.core.events import Event
from tablee.core.state import CHANCE, State
from tablee.core.texts import N_
from tablee.core.transcript import make_step
from tablee.tables.history import History, in_slices
from tablee.tables.refusals import NotNow

STOPS_BETWEEN_STATES = 16


@dataclass(frozen=True, slots=True)
class Stop:
    """A point where someone is to play, or the end: how many steps were made by then, and how many events told."""

    made: int
    told: int


class Replay:
    """Stop 0 is before the first move. Only some stops keep their state, from which the others are a few steps away."""

    def __init__(self, history: History) -> None:
        self.history = history
        self.steps = history.steps
        self.stops: list[Stop] = []
        self.events: list[Event] = []
        self._states: list[State] = []

    @classmethod
    async def of(cls, history: History) -> "Replay":
        replay, state = cls(history), history.game.start(history.start)
        replay._stop_at(0, state)
        async for made, name in in_slices(enumerate(replay.steps, 1)):
            replay.events += make_step(state, state.action_named(name))
            replay._stop_at(made, state)
        return replay

    @property
    def last(self) -> int:
        return len(self.stops) - 1

    def state(self, stop: int) -> State:
        made, kept = self._stop(stop).made, stop // STOPS_BETWEEN_STATES
        state = self._states[kept].copy()
        for name in self.steps[self.stops[kept * STOPS_BETWEEN_STATES].made : made]:
            state.play(name)
        return state

    def told(self, stop: int) -> Sequence[Event]:
        """The events of the move that led to that stop."""
        return self.events[self.stops[stop - 1].told if stop else 0 : self._stop(stop).told]

    def until(self, stop: int) -> History:
        """The opening of a new table that plays on from there."""
        return replace(self.history, opening=self.steps[: self._stop(stop).made], changes=())

    def _stop(self, stop: int) -> Stop:
        if not 0 <= stop <= self.last:
            raise NotNow(N_("this game has no move {move}: its last is {last}"), move=quote(stop), last=self.last)
        return self.stops[stop]

    def _stop_at(self, made: int, state: State) -> None:
        if state.player != CHANCE:
            if len(self.stops) % STOPS_BETWEEN_STATES == 0:
                self._states.append(state.copy())
            self.stops.append(Stop(made, len(self.events)))
