"""Runs the store's blocking calls off the event loop, and stores together the changes that come in meanwhile."""

import asyncio
import contextvars
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import Any, NamedTuple, TypeVar

from tablee.core.events import Json
from tablee.tables.model import limits
from tablee.tables.model.chat import Message
from tablee.tables.model.refusals import maybe_stored, not_stored
from tablee.tables.model.table import Summary, Table
from tablee.tables.storage.interface import Hearer, Stored
from tablee.tables.storage.notifications import Listener
from tablee.tables.storage.store import Store, last_word

CONNECTIONS_TO_A_SHARED_DATABASE = 4
CLOSING_SECONDS = 0.5

T = TypeVar("T")


class Waiting(NamedTuple):
    before: Table
    after: Table
    since: float
    stored: asyncio.Future[bool]


class AsyncStore:
    """The server's `TableStore`. No caller waits over `DATABASE_SECONDS`, its time in the queue included."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self.is_shared = store.is_shared
        self._listener: Listener | None = None
        self._threads = ThreadPoolExecutor(CONNECTIONS_TO_A_SHARED_DATABASE if store.is_shared else 1, "tablee-store")
        self._calls: set[Future[Any]] = set()
        self._waiting: list[Waiting] = []
        self._writing: asyncio.Task[None] | None = None

    async def add(self, table: Table, opening: Json) -> None:
        await self._run(self.store.add, table, opening)

    async def say(self, table_id: str, message: Message) -> None:
        await self._run(self.store.say, table_id, message)

    async def delete(self, table_id: str) -> None:
        await self._run(self.store.delete, table_id)

    async def marks(self, table_id: str) -> tuple[int, int] | None:
        return await self._run(self.store.marks, table_id)

    async def wait_for_writers(self, table_id: str) -> None:
        await self._run(self.store.wait_for_writers, table_id)

    async def host_of(self, table_id: str) -> str | None:
        return await self._run(self.store.host_of, table_id)

    async def series_of(self, table_id: str) -> str | None:
        return await self._run(self.store.series_of, table_id)

    async def read(self, table_id: str, after: int | None) -> Stored | None:
        return await self._run(self.store.read, table_id, after)

    async def tables_of(self, holder: str) -> list[Summary]:
        return await self._run(self.store.tables_of, holder)

    async def tell_other_servers(self, news: Json) -> None:
        await self._run(self.store.tell_other_servers, news)

    def listen(self, hear: Hearer) -> None:
        self._listener = Listener(self.store.engine, hear)

    async def commit(self, before: Table, after: Table) -> bool:
        """Whether the change is on the disk. One wait for the disk serves every table that has a change ready."""
        stored: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting.append(Waiting(before, after, time.monotonic(), stored))
        self._writing = self._writing or asyncio.create_task(self._write())
        return await asyncio.shield(stored)

    async def close(self) -> None:
        """A call that hangs is left behind, with its connection."""
        if self._listener:
            await self._listener.close()
        if self._writing:
            await asyncio.wait([self._writing], timeout=CLOSING_SECONDS)
        await asyncio.to_thread(wait, set(self._calls), CLOSING_SECONDS)
        self._threads.shutdown(wait=False, cancel_futures=True)
        if not self._calls:
            self.store.close()

    async def _run(self, call: Callable[..., T], *arguments: object, since: float | None = None) -> T:
        word, context = threading.Lock(), contextvars.Context()
        context.run(last_word.set, word)
        work = self._threads.submit(context.run, call, *arguments)
        self._calls.add(work)
        work.add_done_callback(self._calls.discard)
        try:
            async with asyncio.timeout(limits.DATABASE_SECONDS - (time.monotonic() - since if since else 0)):
                return await asyncio.wrap_future(work)
        except TimeoutError:
            if work.done() and not work.cancelled():  # it was the event loop that was late
                return work.result()
            refusal = not_stored if word.acquire(blocking=False) else maybe_stored
            raise refusal(f"timeout, {limits.DATABASE_SECONDS} s") from None

    async def _write(self) -> None:
        while self._waiting:
            since = self._waiting[0].since
            # In one order everywhere, so that two servers never wait for each other's rows.
            batch, self._waiting = sorted(self._waiting, key=lambda entry: entry.before.id), []
            try:
                results = await self._run(self.store.commit, [(each.before, each.after) for each in batch], since=since)
            except Exception as error:  # noqa: BLE001 - it is raised where each change was made
                for each in batch:
                    each.stored.set_exception(error)
                    each.stored.exception()  # or asyncio logs it if its bot has been stopped meanwhile
            else:
                for each, result in zip(batch, results, strict=True):
                    each.stored.set_result(result)
        self._writing = None
