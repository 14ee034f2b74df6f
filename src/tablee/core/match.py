"""A state with its dice and its history."""

from __future__ import annotations

import copy
from typing import SupportsIndex

from tablee.core import records
from tablee.core.errors import IllegalMove
from tablee.core.events import Event, Json
from tablee.core.game import Game
from tablee.core.rng import Rng, SystemRng
from tablee.core.state import CHANCE, OVER, State


class Match:
    """Resolves chance for you, and keeps every step and event. With no seed, the operating system rolls the dice.

    Read `state`, but change it only through `play`: a step made behind the match's back is not in its record.
    """

    def __init__(self, game: Game, seed: SupportsIndex | None = None, position: Json | None = None) -> None:
        self._open(game, seed, position)
        self._resolve_chance()

    def moves(self) -> list[str]:
        """The names of the moves on offer to `state.player`."""
        return self.state.moves()

    def play(self, move: str) -> None:
        """Make a move and the chance steps after it. Raises IllegalMove and changes nothing."""
        self._step(self.state.action_named(move))
        self._resolve_chance()

    def events(self, seat: SupportsIndex | None = None, since: int = 0) -> list[Json]:
        """What a seat saw happen, from the event numbered `since` on. None is a spectator."""
        witness = self.state.checked_seat(seat)
        return copy.deepcopy([event.seen_by(witness) for event in self.history[since:]])

    def record(self) -> Json:
        """The match as JSON-able data that replays with no seed."""
        return records.write(self.game, self._start, self.steps, self.state)

    @classmethod
    def from_record(cls, record: object, seed: SupportsIndex | None = None) -> Match:
        """Replay a record, finished or not. `seed` rolls the dice from there on. Raises InvalidRecord."""
        match = cls.as_recorded(record, seed)
        match._resolve_chance()
        return match

    @classmethod
    def as_recorded(cls, record: object, seed: SupportsIndex | None = None) -> Match:
        """The same, but one that stops before a chance step is left there."""
        game, start, steps = records.read(record)
        match = cls.replayed(game, start, steps, seed)
        records.verify(record, match.state)
        return match

    @classmethod
    def replayed(cls, game: Game, start: Json | None, steps: list[str], seed: SupportsIndex | None = None) -> Match:
        match = cls.__new__(cls)
        match._open(game, seed, start)
        match.replay(steps)
        return match

    def replay(self, steps: list[str]) -> None:
        """Make steps that were made before, chance included."""
        for name in steps:
            try:
                self._step(self.state.action_named(name))
            except IllegalMove as error:
                raise records.impossible_step(len(self.steps) + 1, error) from None

    def copy(self) -> Match:
        twin = copy.copy(self)
        twin.state = self.state.copy()
        twin.steps = self.steps.copy()
        twin.history = self.history.copy()
        twin._rng = self._rng.copy()
        return twin

    def _repr_html_(self) -> str:
        """In a notebook, a match shows what a spectator sees, and its latest events."""
        from tablee.core.portrait import portrait  # Jinja is slow to import

        return str(portrait(self.state.sight(None), events=self.events(since=max(0, len(self.history) - 60))))

    def _open(self, game: Game, seed: SupportsIndex | None, position: Json | None) -> None:
        self.game = game
        self.state: State = game.start(position)
        self.steps: list[str] = []
        self.history: list[Event] = []
        self._start: Json = self.state.position()
        self._rng: Rng = SystemRng() if seed is None else Rng(seed)

    def _step(self, action: int) -> None:
        self.steps.append(self.state.name(action))
        self.history += make_step(self.state, action)

    def _resolve_chance(self) -> None:
        while self.state.player == CHANCE:
            self._step(self._rng.weighted(self.state.chances()))


def make_step(state: State, action: int) -> list[Event]:
    """Carry out a legal action, and give its events."""
    told: list[Event] = []
    state.events = told
    state.perform(action)
    if state.player == OVER:
        state.tell("over", **state.outcome())
    state.events = None
    return told
