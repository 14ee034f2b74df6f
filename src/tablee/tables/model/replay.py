"""A finished game, to be seen at any of its moves."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from tablee.core.messages import N_, quote
from tablee.core.state import CHANCE, State
from tablee.tables.model.authors import Author, AuthoredMove, Chronicle, Entry
from tablee.tables.model.history import History, in_slices
from tablee.tables.model.refusals import NotNow
from tablee.tables.model.seats import Sitter

STOPS_BETWEEN_STATES = 16


@dataclass(frozen=True, slots=True)
class Stop:
    """A point where someone is to play, or the end: how many steps were made by then, and how many events told.

    `move` is the one that led there, and `former` are those who then sat where others sat at the end.
    """

    made: int
    told: int
    move: AuthoredMove | None
    former: Mapping[int, Sitter]


class Replay:
    """Stop 0 is before the first move. Only some stops keep their state, from which the others are a few steps away."""

    def __init__(self, history: History, sitters: Sequence[Sitter]) -> None:
        self.history = history
        self.last_sitters = sitters
        self.steps = history.steps
        self.stops: list[Stop] = []
        self.entries: list[Entry] = []
        self._states: list[State] = []

    @classmethod
    async def of(cls, history: History, sitters: Sequence[Sitter]) -> "Replay":
        replay, chronicle = cls(history, sitters), Chronicle(history.game, history.start, history.credits)
        replay._stop_at(chronicle)
        async for name in in_slices(replay.steps):
            chronicle.play(name)
            replay._stop_at(chronicle)
        replay.entries = chronicle.entries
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

    def entries_of(self, stop: int) -> Sequence[Entry]:
        """What the move that led to that stop put in the log."""
        return self.entries[self.stops[stop - 1].told if stop else 0 : self._stop(stop).told]

    def sitters(self, stop: int) -> list[Sitter]:
        former = self._stop(stop).former
        return [former.get(seat, sitter) for seat, sitter in enumerate(self.last_sitters)]

    def author(self, stop: int) -> Author:
        """Of the move made from that stop, which must not be the last."""
        move = self._stop(stop + 1).move
        assert move is not None
        return Author.of(move, self.sitters(stop)[move.seat])

    def until(self, stop: int, sitters: Sequence[Sitter] = ()) -> History:
        """The opening of a new table that plays on from there, with these sitters."""
        made = self._stop(stop).made
        earlier = self.history.credits.until(made, self.last_sitters, sitters)
        return replace(self.history, opening=self.steps[:made], changes=(), opening_credits=earlier, series=None)

    def _stop(self, stop: int) -> Stop:
        if not 0 <= stop <= self.last:
            raise NotNow(N_("this game has no move {move}: its last is {last}"), move=quote(stop), last=self.last)
        return self.stops[stop]

    def _stop_at(self, chronicle: Chronicle) -> None:
        if chronicle.state.player != CHANCE:
            if len(self.stops) % STOPS_BETWEEN_STATES == 0:
                self._states.append(chronicle.state.copy())
            self.stops.append(Stop(len(chronicle.steps), len(chronicle.entries), chronicle.move, chronicle.former))
