"""Runs the store's blocking calls off the event loop, and stores together the changes that come in meanwhile."""

import asyncio
import contextvars
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import Any, NamedTuple, TypeVar

from tablee.tables.model import limits
from tablee.tables.model.refusals import maybe_stored, not_stored
from tablee.tables.model.table import Table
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
    """No caller waits over `DATABASE_SECONDS`, its time in the queue included."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self._threads = ThreadPoolExecutor(CONNECTIONS_TO_A_SHARED_DATABASE if store.is_shared else 1, "tablee-store")
        self._calls: set[Future[Any]] = set()
        self._waiting: list[Waiting] = []
        self._writing: asyncio.Task[None] | None = None

    async def run(self, call: Callable[..., T], *arguments: object, since: float | None = None) -> T:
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

    async def commit(self, before: Table, after: Table) -> bool:
        """Whether the change is on the disk. One wait for the disk serves every table that has a change ready."""
        stored: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting.append(Waiting(before, after, time.monotonic(), stored))
        self._writing = self._writing or asyncio.create_task(self._write())
        return await asyncio.shield(stored)

    async def close(self) -> None:
        """A call that hangs is left behind, with its connection."""
        if self._writing:
            await asyncio.wait([self._writing], timeout=CLOSING_SECONDS)
        await asyncio.to_thread(wait, set(self._calls), CLOSING_SECONDS)
        self._threads.shutdown(wait=False, cancel_futures=True)
        if not self._calls:
            self.store.close()

    async def _write(self) -> None:
        while self._waiting:
            since = self._waiting[0].since
            # In one order everywhere, so that two servers never wait for each other's rows.
            batch, self._waiting = sorted(self._waiting, key=lambda entry: entry.before.id), []
            try:
                results = await self.run(self.store.commit, [(each.before, each.after) for each in batch], since=since)
            except Exception as error:  # noqa: BLE001 - it is raised where each change was made
                for each in batch:
                    each.stored.set_exception(error)
                    each.stored.exception()  # or asyncio logs it if its bot has been stopped meanwhile
            else:
                for each, result in zip(batch, results, strict=True):
                    each.stored.set_result(result)
        self._writing = None
