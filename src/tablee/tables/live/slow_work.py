"""Slow work, kept out of the way of moves: a thread for setting tables up, and results that callers share."""

import asyncio
import sys
import time
from collections.abc import Callable, Coroutine, Hashable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, Generic, TypeVar

from cachetools import LRUCache

SOCKETS_FOR_AN_EQUAL_REST = 20
LONGEST_REST = 3  # times the chore

T = TypeVar("T")


class SetUpThread:
    """No move may wait for it. While it works, the event loop has to share Python's lock with it.

    So it rests after each job, and the longer the more `sockets` there are to be slowed.
    """

    def __init__(self, sockets: Callable[[], int] = lambda: 0) -> None:
        self._sockets = sockets
        self._thread = ThreadPoolExecutor(1, "tablee-set-up")
        self._rested_at = 0.0

    async def run(self, call: Callable[..., T], *arguments: object) -> T:
        if sys.platform == "emscripten":  # it has no threads, and only one visitor to keep waiting
            return call(*arguments)
        return await asyncio.get_running_loop().run_in_executor(self._thread, self._after_a_rest, call, arguments)

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)

    def _after_a_rest(self, call: Callable[..., T], arguments: tuple[object, ...]) -> T:
        time.sleep(max(0.0, self._rested_at - time.monotonic()))
        began = time.thread_time()
        try:
            return call(*arguments)
        finally:
            times = min(LONGEST_REST, self._sockets() / SOCKETS_FOR_AN_EQUAL_REST)
            self._rested_at = time.monotonic() + times * (time.thread_time() - began)


class SharedWork(Generic[T]):
    """The latest few results, which those who ask at the same time share."""

    def __init__(self, size: int) -> None:
        self._tasks: LRUCache[Hashable, asyncio.Task[T]] = LRUCache(size)

    async def get(self, key: Hashable, work: Callable[[], Coroutine[Any, Any, T]]) -> T:
        """A failure is not kept, so the next to ask tries again."""
        task = self._tasks[key] = self._tasks.get(key) or asyncio.create_task(work())
        try:
            return await asyncio.shield(task)
        except Exception:
            self._tasks.pop(key, None)
            raise
