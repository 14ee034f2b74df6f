"""Workers, so that no thinking slows the server down or takes it along in a crash."""

import asyncio
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future
from typing import Protocol, TypeVar

T = TypeVar("T")


class Pool(Protocol):
    """Processes on a server, and a web worker in the pocket. If one dies, its work fails with BrokenExecutor."""

    def submit(self, call: Callable[..., T], *arguments: object) -> "Future[T] | asyncio.Future[T]": ...

    def kill(self) -> None: ...


PoolMaker = Callable[[int, int], Pool]  # from a number of workers, and their niceness


class Workers:
    """A pool for the event loop. One that breaks, or takes over `patience` seconds for a call, is replaced."""

    def __init__(self, new_pool: PoolMaker, count: int, niceness: int, patience: float) -> None:
        self.busy = 0
        self._new_pool = new_pool
        self._count, self._niceness, self._patience = count, niceness, patience
        self._pool: Pool | None = None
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
        pool = self._pool = self._pool or self._new_pool(self._count, self._niceness)
        try:
            async with asyncio.timeout(self._patience):
                return await asyncio.wrap_future(pool.submit(call, *arguments))
        except (BrokenExecutor, TimeoutError):
            if self._pool is pool:
                self.close()
            raise
