"""The latest few results of slow work, which those who ask at the same time share."""

import asyncio
from collections.abc import Callable, Coroutine, Hashable
from typing import Any, Generic, TypeVar

from cachetools import LRUCache

T = TypeVar("T")


class SharedWork(Generic[T]):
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
