"""A table's whole past as it is stored, and the replay that turns it into a table again.

Replays run on the event loop, in slices: a thread would hold the interpreter's lock for longer than a slice does.
"""

import asyncio
import time
from collections.abc import AsyncIterator, Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import TypeVar, cast

from tablee.core import records
from tablee.core.errors import InvalidRecord
from tablee.core.events import Json
from tablee.core.game import Game
from tablee.core.state import CHANCE, State
from tablee.core.transcript import make_step
from tablee.tables.model.authors import PERSON, REAL_DIE, UNKNOWN, Chronicle, Credits, Departure, decider_of
from tablee.tables.model.seats import Sitter
from tablee.tables.model.series import SeriesGame
from tablee.tables.model.shared_games import build_shared
from tablee.tables.model.table import Change, Table

SLICE_SECONDS = 0.002

T = TypeVar("T")


@dataclass(frozen=True)
class History:
    """`opening` are the steps made before the table was opened, and `changes` are those that no undo has voided."""

    game: Game
    start: Json
    opening: Sequence[str]
    changes: Sequence[Change]
    opening_credits: Credits = field(default_factory=Credits)
    series: SeriesGame | None = None

    @classmethod
    def of(cls, record: object, changes: Iterable[Change] = ()) -> "History":
        game, start, steps = records.read(record, build_shared)
        return cls(game, start, steps, standing(changes), Credits.read(cast(Json, record)))

    @classmethod
    def stored(cls, opening: Json, changes: Iterable[Change]) -> "History":
        """Unlike a user's record, an opening is trusted to say which series it is of."""
        history = cls.of(opening, changes)
        return (
            replace(history, series=SeriesGame.read(history.game.id, opening["series"]))
            if "series" in opening
            else history
        )

    @property
    def steps(self) -> list[str]:
        return [*self.opening, *(step for change in self.changes for step in change.steps)]

    @property
    def credits(self) -> Credits:
        known, departures = self.opening_credits.played_by, list(self.opening_credits.departures)
        played_by = [*known, *[UNKNOWN] * (len(self.opening) - len(known))]
        for change in self.changes:
            kind = change.played_by or UNKNOWN
            played_by += [PERSON if kind == REAL_DIE and index else kind for index in range(len(change.steps))]
            if change.departure:
                departures.append(Departure(change.departure[0], len(played_by), change.departure[1]))
        return Credits(played_by, departures)

    def then(self, change: Change) -> "History":
        return replace(self, changes=standing([*self.changes, change]))

    def record(self, end: State, sitters: Sequence[Sitter]) -> Json:
        return {**records.write(self.game, self.start, self.steps, end), **self.credits.written(sitters)}

    def unsealed(self, sitters: Sequence[Sitter]) -> Json:
        return {**records.unsealed(self.game, self.start, self.steps), **self.credits.written(sitters)}

    async def opened(self) -> Chronicle:
        """Raises InvalidRecord."""
        chronicle = Chronicle(self.game, self.start, self.opening_credits)
        async for name in in_slices(self.opening):
            chronicle.replay([name])
        return chronicle

    async def replayed(self, table_id: str) -> Table:
        """The game and its log. Seats and settings are stored as they stand, so they are the caller's to fill in."""
        opened = await self.opened()
        table = replace(Table.opened(table_id, "", (), opened.state, opened.entries), series=self.series)
        async for change in in_slices(self.changes):
            table = redone(table, change)
        return table


def standing(changes: Iterable[Change]) -> list[Change]:
    kept: list[Change] = []
    for change in changes:
        notices = []
        while change.back_to is not None and kept and kept[-1].seq > change.back_to:
            later = kept.pop()
            if not later.steps:
                notices.append(later)
        kept += [*reversed(notices), change]
    return kept


def redone(table: Table, change: Change) -> Table:
    state = table.state.copy() if change.steps else table.state
    told = [event for name in change.steps for event in make_step(state, state.action_named(name))]
    if decider_of(state) == CHANCE:
        raise InvalidRecord(f"change {change.seq} stops before a chance step")
    return table.after(change, state, told)


async def in_slices(items: Iterable[T]) -> AsyncIterator[T]:
    """The items, with a pause for the other tables whenever the work on them has lasted a slice."""
    began = time.monotonic()
    for item in items:
        yield item
        if time.monotonic() - began > SLICE_SECONDS:
            await asyncio.sleep(0)
            began = time.monotonic()
