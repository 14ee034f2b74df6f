"""Worker processes, so that no thinking slows the server down or takes it along in a crash."""

import asyncio
from collections.abc import Callable
from concurrent.futures import BrokenExecutor
from typing import TypeVar

from tablee.processes.pool import ProcessPool

T = TypeVar("T")


class Workers:
    """A pool for the event loop. One that breaks, or takes over `patience` seconds for a call, is replaced."""

    def __init__(self, count: int, niceness: int, patience: float) -> None:
        self.busy = 0
        self._count, self._niceness, self._patience = count, niceness, patience
        self._pool: ProcessPool | None = None
        self._turns = asyncio.Semaphore(count)

    @property
    def are_all_busy(self) -> bool:
        return self.busy >= self._count

    async def run(self, call: Callable[..., T], *arguments: object) -> T:
        self.busy += 1
        try:
            async with self._turns:
                return await self._run(call, *arguments)
        finally:
            self.busy -= 1

    def close(self) -> None:
        if self._pool is not None:
            pool, self._pool = self._pool, None
            pool.kill()

    async def _run(self, call: Callable[..., T], *arguments: object) -> T:
        pool = self._pool = self._pool or ProcessPool(self._count, self._niceness)
        try:
            async with asyncio.timeout(self._patience):
                return await asyncio.wrap_future(pool.submit(call, *arguments))
        except (BrokenExecutor, TimeoutError):
            if self._pool is pool:
                self.close()
            raise
