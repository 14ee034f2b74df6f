"""The sockets of this process, and what the other servers say of theirs and of their changes."""

import asyncio
import contextlib
from collections.abc import Callable, Coroutine, Iterator
from typing import Any

from tablee.core.errors import TableeError
from tablee.core.events import Json
from tablee.core.messages import N_
from tablee.tables.live.presence import NOBODY, REPEAT_SECONDS
from tablee.tables.live.room import Room, Watcher
from tablee.tables.live.rooms import Rooms
from tablee.tables.model import limits
from tablee.tables.model.refusals import TooMany
from tablee.tables.model.seats import holder_of
from tablee.tables.storage.interface import TableStore


class Subscribers:
    def __init__(self, rooms: Rooms, store: TableStore, wake_bots: Callable[[Room], None]) -> None:
        self._rooms, self._store, self._wake_bots = rooms, store, wake_bots
        self.sockets = 0
        self._is_listening = self._is_closed = False
        self._tasks: set[asyncio.Task[None]] = set()

    @contextlib.contextmanager
    def socket(self) -> Iterator[None]:
        """Counts a socket from its opening, before it has said who it is."""
        if self.sockets >= limits.MOST_SOCKETS:
            raise TooMany(N_("this server has {most} connections, which is its limit"), most=limits.MOST_SOCKETS)
        self.sockets += 1
        try:
            yield
        finally:
            self.sockets -= 1

    @contextlib.contextmanager
    def watching(self, room: Room, token: str | None, backlog: int) -> Iterator[Watcher]:
        """Spectators have half of a table's places, so that they never keep a player out."""
        most = limits.MOST_SOCKETS_AT_A_TABLE // (1 if room.table.held_by(token) else 2)
        if room.presence.sockets >= most:
            raise TooMany(N_("this table has {most} connections, which is its limit"), most=most)
        if self._store.is_shared and not self._is_listening:
            self._is_listening = True
            self._store.listen(self._hear)
            self._spawn(self._keep_telling())
        watcher, holder = Watcher(room.table, backlog), holder_of(token) if token else NOBODY
        room.admit(watcher)
        room.presence.arrive(holder)
        self._tell_presence(room, asks=len(room.watchers) == 1)
        self._wake_bots(room)
        try:
            yield watcher
        finally:
            room.watchers.discard(watcher)
            room.presence.leave(holder)
            self._tell_presence(room)

    def note_drawn(self, room: Room, token: str, position: int) -> None:
        """A player's page has played all that led to that position, and so their time can start."""
        table = room.table
        is_news = table.held_by(token) and room.presence.note_drawn(holder_of(token), min(position, table.position))
        if is_news and table.settings.timer and table.player in table.held_by(token):
            self._tell_presence(room)

    async def close(self) -> None:
        self._is_closed = True
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _tell_presence(self, room: Room, asks: bool = False) -> None:
        room.stir()
        if self._store.is_shared:
            self._spawn(self._tell(room, asks))

    async def _tell(self, room: Room, asks: bool) -> None:
        async with self._rooms.locked(room):  # so that what is said of one table is heard in order
            news: Json = {"table": room.table.id, "here": room.presence.here, "since": room.watched_since, "asks": asks}
            drawn = {mark: page for mark, page in room.presence.drawn.items() if mark in news["here"]}
            await self._store.tell_other_servers({**news, "drawn": drawn})

    async def _keep_telling(self) -> None:
        """A server that has died says no goodbye, so what it said lapses unless it is said again."""
        while True:
            await asyncio.sleep(REPEAT_SECONDS)
            for room in self._watched():
                self._tell_presence(room)

    def _hear(self, news: Json | None) -> None:
        if self._is_closed:
            return
        if news is None:
            for room in self._watched():
                self._spawn(self._follow(room))
                self._tell_presence(room, asks=True)
        elif known := self._rooms.known.get(news["table"]):
            if "here" in news:
                self._hear_presence(known, news)
            elif known.watchers:
                self._spawn(self._follow(known))

    def _hear_presence(self, room: Room, news: Json) -> None:
        room.presence.hear(news["server"], news["here"], news["since"], news.get("drawn", {}))
        room.stir()
        if news["asks"] and room.watchers:
            self._tell_presence(room)

    async def _follow(self, room: Room) -> None:
        self._wake_bots(await self._rooms.fresh(room.table.id))

    def _watched(self) -> list[Room]:
        return [room for room in self._rooms.known.values() if room.watchers]

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._reap)

    def _reap(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        # A request to that table will meet the same refusal, and show it.
        with contextlib.suppress(asyncio.CancelledError, TableeError):
            task.result()
