"""A state with what each seat recalls of the way to it."""

from __future__ import annotations

import json
from hashlib import blake2b

from tablee.core.errors import IllegalMove
from tablee.core.messages import listing
from tablee.core.rng import Rng
from tablee.core.state import State
from tablee.core.transcript import make_step

SPECTATOR = -1  # whose digest comes last


class Past:
    """An earlier state, and a digest of all that each seat had seen and done by then. Never changed."""

    def __init__(self, state: State, digests: list[bytes]) -> None:
        self.state = state
        self.digests = digests

    def after(self, actions: list[int]) -> Past:
        state, digests = self.state.copy(), self.digests
        for action in actions:
            seen = witnessed(state, action)
            digests = [
                blake2b(old + new.encode(), digest_size=16).digest() for old, new in zip(digests, seen, strict=True)
            ]
        return Past(state, digests)


class RecalledState:
    """The past is brought up to date only when it is asked for, so that a playout tells no events."""

    def __init__(self, state: State, past: Past, since: list[int]) -> None:
        self.state = state
        self._past = past
        self._since = since

    @classmethod
    def opening(cls, state: State) -> RecalledState:
        return cls(state, Past(state.copy(), [bytes(16)] * (state.game.players + 1)), [])

    def apply(self, action: int) -> None:
        if action not in self.state.actions():
            choices = listing(f"{legal} ({self.state.name(legal)})" for legal in self.state.actions())
            raise IllegalMove(f"action {action} is not legal here; the choices are {choices or 'none'}")
        self.state.apply(action)
        self._since.append(action)

    def recall(self, seat: int | None) -> bytes:
        if self._since:
            self._past, self._since = self._past.after(self._since), []
        return self._past.digests[SPECTATOR if seat is None else seat]

    def resampled(self, seat: int, seed: int) -> RecalledState:
        """The seat keeps its past. The others get a spectator's, since their own would give their secrets away."""
        if not self.state.game.secrets:
            return self.copy()
        sample = self.state.resample(seat, Rng(seed))
        digests = [self.recall(seat if other == seat else None) for other in range(self.state.game.players + 1)]
        return RecalledState(sample, Past(sample.copy(), digests), [])

    def copy(self) -> RecalledState:
        return RecalledState(self.state.copy(), self._past, self._since.copy())

    def __deepcopy__(self, memo: object) -> RecalledState:
        return self.copy()


def witnessed(state: State, action: int) -> list[str]:
    """Make a step, and say what it added to each seat's memory, then to a spectator's."""
    watchers, mover, name = [*range(state.game.players), None], state.player, state.name(action)
    if not state.game.secrets:
        state.apply(action)
        return [name] * len(watchers)
    choice = [state.view(mover), name] if mover >= 0 else None
    told = make_step(state, action)
    memories = [(choice if seat == mover else None, [event.seen_by(seat) for event in told]) for seat in watchers]
    return [json.dumps(memory, sort_keys=True) for memory in memories]
