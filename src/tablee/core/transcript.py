"""A state with every step that led to it, and what each told. It has no dice."""

from __future__ import annotations

import copy
from collections.abc import Collection, Iterable
from typing import SupportsIndex

from tablee.core import records
from tablee.core.errors import IllegalMove, InvalidRecord
from tablee.core.events import Event, Json
from tablee.core.game import Game
from tablee.core.messages import N_
from tablee.core.rng import Rng
from tablee.core.state import CHANCE, OVER, State, checked_seat


class Transcript:
    def __init__(self, game: Game, start: Json | None = None, steps: Iterable[str] = ()) -> None:
        self.game = game
        self.state = game.start(start)
        self.start = self.state.position()
        self.steps: list[str] = []
        self.history: list[Event] = []
        self.replay(steps)

    @classmethod
    def of_record(cls, record: object) -> Transcript:
        """Raises InvalidRecord."""
        transcript = cls(*records.read(record))
        records.verify(record, transcript.state)
        return transcript

    def replay(self, steps: Iterable[str]) -> None:
        """Make steps that were made before, chance included. Raises InvalidRecord."""
        for name in steps:
            try:
                self.play(name)
            except IllegalMove as error:
                wording = N_("step {number} of the record cannot be made: {cause}")
                raise InvalidRecord(wording, number=len(self.steps) + 1, cause=error) from None

    def play(self, name: str) -> None:
        self.history += make_step(self.state, self.state.action_named(name))
        self.steps.append(name)

    def roll_on(self, dice: Rng, throwers: Collection[int] = ()) -> None:
        steps, told = roll_on(self.state, dice, throwers)
        self.steps += steps
        self.history += told

    def events(self, seat: SupportsIndex | None = None, since: int = 0) -> list[Json]:
        witness = checked_seat(self.game, seat)
        return copy.deepcopy([event.seen_by(witness) for event in self.history[since:]])

    def record(self) -> Json:
        return records.write(self.game, self.start, self.steps, self.state)


def make_step(state: State, action: int) -> list[Event]:
    """Carry out a legal action, and give its events."""
    told: list[Event] = []
    state._events = told
    state.perform(action)
    if state.player == OVER:
        state.tell("over", **state.outcome())
    state._events = None
    return told


def roll_on(state: State, dice: Rng, throwers: Collection[int] = ()) -> tuple[list[str], list[Event]]:
    """Make the chance steps that are due, and give their names and events. It stops at a die of the `throwers`."""
    steps, told = [], []
    while state.player == CHANCE and not (throwers and state.game.thrower(state) in throwers):
        action = dice.weighted(state.chances())
        steps.append(state.name(action))
        told += make_step(state, action)
    return steps, told
