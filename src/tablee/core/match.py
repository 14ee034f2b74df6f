"""A state with its dice and its history."""

from __future__ import annotations

from typing import SupportsIndex

from tablee.core.events import Json
from tablee.core.game import Game
from tablee.core.rng import Rng, SystemRng
from tablee.core.state import notebook_html
from tablee.core.transcript import Transcript

EVENTS_IN_A_NOTEBOOK = 60


class Match:
    """Resolves chance for you, and keeps every step and event. With no seed, the operating system rolls the dice.

    Read `state`, but change it only through `play`: a step made behind the match's back is not in its record.
    """

    def __init__(self, game: Game, seed: SupportsIndex | None = None, position: Json | None = None) -> None:
        self._go_on(Transcript(game, position), seed)

    @classmethod
    def from_record(cls, record: object, seed: SupportsIndex | None = None) -> Match:
        """Replay a record, finished or not. `seed` rolls the dice from there on. Raises InvalidRecord."""
        match = cls.__new__(cls)
        match._go_on(Transcript.of_record(record), seed)
        return match

    def moves(self) -> list[str]:
        """The names of the moves on offer to `state.player`."""
        return self.state.moves()

    def play(self, move: str) -> None:
        """Make a move and the chance steps after it. Raises IllegalMove and changes nothing."""
        self._transcript.play(move)
        self._transcript.roll_on(self._dice)

    def events(self, seat: SupportsIndex | None = None, since: int = 0) -> list[Json]:
        """What a seat saw happen, from the event numbered `since` on. None is a spectator."""
        return self._transcript.events(seat, since)

    def record(self) -> Json:
        """The match as JSON-able data that replays with no seed."""
        return self._transcript.record()

    def _repr_html_(self) -> str:
        """In a notebook, a match shows what a spectator sees, and its latest events."""
        return notebook_html(self.state.sight(None), self.events(since=-EVENTS_IN_A_NOTEBOOK))

    def _go_on(self, transcript: Transcript, seed: SupportsIndex | None) -> None:
        self.game = transcript.game
        self.state = transcript.state
        self._transcript = transcript
        self._dice = SystemRng() if seed is None else Rng(seed)
        transcript.roll_on(self._dice)


def transcript_of(match: Match) -> Transcript:
    """Its steps and its events, secrets included, which are no part of the public interface."""
    return match._transcript
