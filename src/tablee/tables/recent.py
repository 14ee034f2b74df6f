"""The latest few results of slow work, which those who ask at the same time share."""

import asyncio
from collections.abc import Callable, Coroutine, Hashable
from typing import Any, Generic, TypeVar

T = TypeVar("T")


class Recent(Generic[T]):
    def __init__(self, size: int) -> None:
        self._size = size
        self._tasks: dict[Hashable, asyncio.Task[T]] = {}

    async def get(self, key: Hashable, work: Callable[[], Coroutine[Any, Any, T]]) -> T:
        """A failure is not kept, so the next to ask tries again."""
        task = self._tasks.pop(key) if key in self._tasks else asyncio.create_task(work())
        self._tasks[key] = task
        if len(self._tasks) > self._size:
            del self._tasks[next(iter(self._tasks))]
        try:
            return await asyncio.shield(task)
        except Exception:
            self._tasks.pop(key, None)
            raise
