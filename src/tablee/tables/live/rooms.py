"""The tables in this process's memory, kept in step with the database. A change is stored before anyone sees it."""

import asyncio
import json
import re
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from dataclasses import replace
from weakref import WeakValueDictionary

from cachetools import LRUCache

from tablee.core.errors import TableeError
from tablee.core.messages import N_, quote
from tablee.core.state import CHANCE
from tablee.tables.live.repeats import Attempt, Changed, Deleted, Opened, Said, this_attempt
from tablee.tables.live.room import Room
from tablee.tables.model import limits
from tablee.tables.model.history import History, in_slices, redone
from tablee.tables.model.refusals import BrokenTable, MaybeStored, NoSuchTable, StorageFailure, TooMany, not_stored
from tablee.tables.model.table import Change, Table, require_host
from tablee.tables.storage.interface import Stored, TableStore

TABLE_ID = re.compile(r"[0-9a-f]{24}")
RELOAD_SECONDS = 1.0

Maker = Callable[[Table], Table | Awaitable[Table]]


class Rooms:
    def __init__(self, store: TableStore, kept: int) -> None:
        self.known: WeakValueDictionary[str, Room] = WeakValueDictionary()
        self._recent: LRUCache[str, Room] = LRUCache(kept)
        self._store = store
        self._loading: dict[str, asyncio.Task[Room]] = {}
        self._reloading: dict[str, asyncio.Task[None]] = {}
        self.on_reloaded: Callable[[Room], None] = lambda _: None

    async def close(self) -> None:
        tasks = list(self._reloading.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    @asynccontextmanager
    async def locked(self, room: Room) -> AsyncIterator[None]:
        """When the database fails one caller, those in line behind are refused too, rather than each wait as long."""
        failures = room.storage_failures
        async with room.lock:
            if room.storage_failures != failures:
                raise not_stored(room.last_cause)
            try:
                yield
            except StorageFailure as error:
                room.storage_failures, room.last_cause = failures + 1, error.facts.get("cause")
                raise

    def keep(self, room: Room) -> Room:
        """A room lasts while a socket, a bot or a request holds it, or while it is among the last used."""
        room = self.known.setdefault(room.table.id, room)
        self._recent[room.table.id] = room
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
        async with self.locked(room):
            await self._catch_up(room)
        return room

    async def settled(self, table_id: str) -> Room:
        """Fresh, and with no commit still on its way."""
        await self._store.wait_for_writers(table_id)
        return await self.fresh(table_id)

    def reload_soon(self, table_id: str) -> None:
        """After a write that may have been stored, so that sockets and bots learn of it without being asked."""
        if earlier := self._reloading.get(table_id):
            earlier.cancel()
        self._reloading[table_id] = asyncio.create_task(self._reload(table_id))

    async def change(self, room: Room, make: Maker, attempt: Attempt | None = None) -> Table:
        """The repeat of an `attempt` that was stored after all changes nothing, and gives the table as it stands."""
        async with self.locked(room):
            if attempt and isinstance(attempt.doubt, Changed):
                stands = await self._stands(room, attempt.doubt)
                attempt.doubt = None
                if stands:
                    return room.table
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
                if await self._commit(before, after, attempt):
                    room.publish(after)
                    return after
                await self._catch_up(room)

    async def stored_change(self, table: Table, seq: int) -> Change:
        with _replaying():
            return table.change if seq == table.seq else (await self._read(table.id, seq - 1)).changes[0]

    async def history(self, table: Table) -> History:
        """Up to that table's `seq`."""
        with _replaying():
            stored = await self._read(table.id, None)
            if stored.seq < table.seq:
                raise TableeError("a change is missing")
            return await _history(replace(stored, changes=stored.changes[: table.seq]))

    async def require_host(self, table_id: str, token: str) -> None:
        host = await self._store.host_of(table_id) if TABLE_ID.fullmatch(table_id) else None
        if host is None:
            raise no_table(table_id)
        require_host(host, token)

    async def remove(self, table_id: str) -> None:
        await self._store.delete(table_id)
        self.forget(table_id)

    def forget(self, table_id: str) -> None:
        self._recent.pop(table_id, None)
        if room := self.known.pop(table_id, None):
            room.gone = True
            room.stir()

    async def _commit(self, before: Table, after: Table, attempt: Attempt | None) -> bool:
        try:
            return await self._store.commit(before, after)
        except MaybeStored:
            if attempt:
                attempt.doubt = Changed(before, after)
            self.reload_soon(before.id)
            raise

    async def _stands(self, room: Room, doubt: Changed) -> bool:
        await self._store.wait_for_writers(room.table.id)
        await self._catch_up(room)
        seq = doubt.after.seq
        return seq <= room.table.seq and doubt.stands(await self.stored_change(room.table, seq), room.table)

    async def _reload(self, table_id: str) -> None:
        with suppress(NoSuchTable, BrokenTable):
            while True:
                with suppress(StorageFailure):
                    self.on_reloaded(await self.settled(table_id))
                    break
                await asyncio.sleep(RELOAD_SECONDS)
        del self._reloading[table_id]

    async def _load(self, table_id: str) -> Room:
        try:
            with _replaying():
                stored = await self._read(table_id, None)
                return self.keep(Room(await _replayed(table_id, stored), stored.messages))
        finally:
            del self._loading[table_id]

    async def _catch_up(self, room: Room) -> None:
        table = room.table
        if await self._store.marks(table.id) == (table.seq, room.said):
            return
        with _replaying():
            stored = await self._read(table.id, table.seq)
            if stored.seq < table.seq or any(change.back_to is not None for change in stored.changes):
                stored = await self._read(table.id, None)
                room.publish(await _replayed(table.id, stored), from_elsewhere=True)
            else:
                async for change in in_slices(stored.changes):
                    after = replace(redone(room.table, change), **stored.standing)
                    room.publish(_with_its_dice(after, stored) if change.steps else after, from_elsewhere=True)
        room.chat = stored.messages
        room.stir()

    async def _read(self, table_id: str, after: int | None) -> Stored:
        stored = await self._store.read(table_id, after)
        if stored is None:
            self.forget(table_id)
            raise no_table(table_id)
        if [change.seq for change in stored.changes] != list(range((after or 0) + 1, stored.seq + 1)):
            raise TableeError("a change is missing")
        return stored


@contextmanager
def if_in_doubt(rooms: Rooms, table_id: str, doubt: Opened | Said | Deleted) -> Iterator[None]:
    """Notes a write that may have been stored, for the request's repeat."""
    try:
        yield
    except MaybeStored:
        this_attempt().doubt = doubt
        if not isinstance(doubt, Opened):  # nobody knows of a new table yet
            rooms.reload_soon(table_id)
        raise


async def _next_table(before: Table, make: Maker) -> Table:
    if before.seq >= limits.MOST_CHANGES:
        raise TooMany(N_("this table has had {most} changes, which is the limit"), most=limits.MOST_CHANGES)
    made = make(before)
    after = made if isinstance(made, Table) else await made
    if after is before or not (after.change.steps or after.change.notice):
        return after  # what the log does not tell must not start the timer again
    return replace(after, updated=time.time())


async def _history(stored: Stored) -> History:
    return await asyncio.to_thread(History.stored, json.loads(stored.opening or "null"), stored.changes)


async def _replayed(table_id: str, stored: Stored) -> Table:
    table = replace(await (await _history(stored)).replayed(table_id), **stored.standing)
    if len(table.seats) != table.game.players:
        raise TableeError("a seat is missing")
    return _with_its_dice(table, stored)


def _with_its_dice(table: Table, stored: Stored) -> Table:
    """Only a table that has real dice, or may have had them, can wait at one."""
    was_configured = any(change.notice and change.notice["what"] == "settings" for change in stored.changes)
    if table.state.player == CHANCE and not (table.settings.real_dice or was_configured):
        raise TableeError("a die is missing")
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
