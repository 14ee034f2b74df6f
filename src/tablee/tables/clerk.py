"""Runs the store's blocking calls off the event loop, and stores together the changes that come in meanwhile."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from tablee.tables.store import Store
from tablee.tables.table import Table

CONNECTIONS_TO_A_SHARED_DATABASE = 4

T = TypeVar("T")


class Clerk:
    def __init__(self, store: Store) -> None:
        self.store = store
        self._threads = ThreadPoolExecutor(CONNECTIONS_TO_A_SHARED_DATABASE if store.is_shared else 1, "tablee-store")
        self._waiting: list[tuple[Table, Table, asyncio.Future[bool]]] = []
        self._writing: asyncio.Task[None] | None = None

    async def run(self, call: Callable[..., T], *arguments: object) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._threads, call, *arguments)

    async def commit(self, before: Table, after: Table) -> bool:
        """Whether the change is on the disk. One wait for the disk serves every table that has a change ready."""
        stored: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting.append((before, after, stored))
        self._writing = self._writing or asyncio.create_task(self._write())
        return await asyncio.shield(stored)

    async def close(self) -> None:
        if self._writing:
            await self._writing
        self._threads.shutdown()
        self.store.close()

    async def _write(self) -> None:
        while self._waiting:
            # In one order everywhere, so that two servers never wait for each other's rows.
            batch, self._waiting = sorted(self._waiting, key=lambda entry: entry[0].id), []
            try:
                results = await self.run(self.store.commit, [(before, after) for before, after, _ in batch])
            except Exception as error:  # noqa: BLE001 - it is raised where each change was made
                for *_, stored in batch:
                    stored.set_exception(error)
            else:
                for (*_, stored), result in zip(batch, results, strict=True):
                    stored.set_result(result)
        self._writing = None
