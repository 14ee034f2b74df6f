"""The tables in this process's memory, kept in step with the database. A change is stored before anyone sees it."""

import asyncio
import json
import re
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from weakref import WeakValueDictionary

from tablee.core.errors import TableeError, quote
from tablee.core.texts import N_
from tablee.tables import limits
from tablee.tables.clerk import Clerk
from tablee.tables.history import History, in_slices, redone
from tablee.tables.refusals import BrokenTable, NoSuchTable, StorageFailure, TooMany
from tablee.tables.room import Room
from tablee.tables.store import Stored
from tablee.tables.table import Table, require_host

TABLE_ID = re.compile(r"[0-9a-f]{24}")
ROOMS_KEPT = 1000

Maker = Callable[[Table], Table | Awaitable[Table]]


class Rooms:
    def __init__(self, clerk: Clerk) -> None:
        self.known: WeakValueDictionary[str, Room] = WeakValueDictionary()
        self._recent: dict[str, Room] = {}
        self._clerk = clerk
        self._loading: dict[str, asyncio.Task[Room]] = {}

    def keep(self, room: Room) -> Room:
        """A room lasts while a socket, a bot or a request holds it, or while it is among the last used."""
        room = self.known.setdefault(room.table.id, room)
        self._recent.pop(room.table.id, None)
        self._recent[room.table.id] = room
        if len(self._recent) > ROOMS_KEPT:
            del self._recent[next(iter(self._recent))]
        return room

    async def as_known(self, table_id: str) -> Room:
        """It may lag behind another server, which is no harm to a change: that is checked as it is stored."""
        if room := self.known.get(table_id):
            return self.keep(room)
        if not TABLE_ID.fullmatch(table_id):
            raise no_table(table_id)
        if table_id not in self._loading:
            self._loading[table_id] = asyncio.create_task(self._load(table_id))
        return await asyncio.shield(self._loading[table_id])

    async def fresh(self, table_id: str) -> Room:
        room = await self.as_known(table_id)
        async with room.lock:
            await self._catch_up(room)
        return room

    async def change(self, room: Room, make: Maker) -> Table:
        async with room.lock:
            while True:
                before = room.table
                try:
                    after = await _next_table(before, make)
                except TableeError:
                    await self._catch_up(room)
                    if room.table is before:
                        raise
                    continue
                if after is before:
                    return before
                if await self._clerk.commit(before, after):
                    room.publish(after)
                    return after
                await self._catch_up(room)

    async def history(self, table: Table) -> History:
        """Up to that table's `seq`."""
        with _replaying():
            stored = await self._read(table.id, None)
            if stored.seq < table.seq:
                raise TableeError("a change is missing")
            return await _history(replace(stored, changes=stored.changes[: table.seq]))

    async def require_host(self, table_id: str, token: str) -> None:
        host = await self._clerk.run(self._clerk.store.host_of, table_id) if TABLE_ID.fullmatch(table_id) else None
        if host is None:
            raise no_table(table_id)
        require_host(host, token)

    def forget(self, table_id: str) -> None:
        self._recent.pop(table_id, None)
        if room := self.known.pop(table_id, None):
            room.gone = True
            room.stir()

    async def _load(self, table_id: str) -> Room:
        try:
            with _replaying():
                stored = await self._read(table_id, None)
                return self.keep(Room(await _replayed(table_id, stored), stored.messages))
        finally:
            del self._loading[table_id]

    async def _catch_up(self, room: Room) -> None:
        table = room.table
        if await self._clerk.run(self._clerk.store.marks, table.id) == (table.seq, room.said):
            return
        with _replaying():
            stored = await self._read(table.id, table.seq)
            if stored.seq < table.seq or any(change.back_to is not None for change in stored.changes):
                stored = await self._read(table.id, None)
                room.publish(await _replayed(table.id, stored), from_elsewhere=True)
            else:
                async for change in in_slices(stored.changes):
                    room.publish(replace(redone(room.table, change), **stored.standing), from_elsewhere=True)
        room.chat = stored.messages
        room.stir()

    async def _read(self, table_id: str, after: int | None) -> Stored:
        stored = await self._clerk.run(self._clerk.store.read, table_id, after)
        if stored is None:
            self.forget(table_id)
            raise no_table(table_id)
        if [change.seq for change in stored.changes] != list(range((after or 0) + 1, stored.seq + 1)):
            raise TableeError("a change is missing")
        return stored


async def _next_table(before: Table, make: Maker) -> Table:
    if before.seq >= limits.MOST_CHANGES:
        raise TooMany(N_("this table has had {most} changes, which is the limit"), most=limits.MOST_CHANGES)
    made = make(before)
    after = made if isinstance(made, Table) else await made
    if after is before or not (after.change.steps or after.change.notice):
        return after  # what the log does not tell must not start the timer again
    return replace(after, updated=time.time())


async def _history(stored: Stored) -> History:
    return await asyncio.to_thread(History.of, json.loads(stored.opening or "null"), stored.changes)


async def _replayed(table_id: str, stored: Stored) -> Table:
    table = replace(await (await _history(stored)).replayed(table_id), **stored.standing)
    if len(table.seats) != table.game.players:
        raise TableeError("a seat is missing")
    return table


def no_table(table_id: str) -> NoSuchTable:
    return NoSuchTable(N_("there is no table {table}"), table=quote(table_id))


@contextmanager
def _replaying() -> Iterator[None]:
    """Whatever is wrong with one table's rows, or with its game's package, is that table's trouble alone."""
    try:
        yield
    except (NoSuchTable, StorageFailure):
        raise
    except Exception as error:  # noqa: BLE001
        raise BrokenTable(N_("this table cannot be replayed: {cause}"), cause=str(error)) from None
