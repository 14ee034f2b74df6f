"""Worker processes, so that no thinking slows the server down or takes it along in a crash."""

import asyncio
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import suppress
from typing import TypeVar

from tablee.processes import interrupts_blocked
from tablee.tables import scratch

T = TypeVar("T")


class Workers:
    """Processes start as they are needed. A `niceness` above 0 has them give way to the server."""

    def __init__(self, count: int, niceness: int, patience: float) -> None:
        self.busy = 0
        self._count, self._niceness, self._patience = count, niceness, patience
        self._pool: ProcessPoolExecutor | None = None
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
        """Work in hand is dropped: it may be a bot that will never answer."""
        if self._pool is not None:
            pool, self._pool = self._pool, None
            for worker in list(pool._processes.values()):  # `kill_workers` does this from Python 3.14 on
                worker.kill()
            pool.shutdown(cancel_futures=True)

    async def _run(self, call: Callable[..., T], *arguments: object) -> T:
        context = multiprocessing.get_context("spawn")
        pool = self._pool = self._pool or ProcessPoolExecutor(self._count, context, _follow_server, (self._niceness,))
        try:
            with interrupts_blocked():
                work = pool.submit(call, *arguments)
            async with asyncio.timeout(self._patience):
                return await asyncio.wrap_future(work)
        except (BrokenExecutor, TimeoutError):
            if self._pool is pool:
                self.close()
            raise


def _follow_server(niceness: int) -> None:
    """Leave Ctrl-C to the server, and never outlive it, even when it is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        with suppress(OSError):
            os.nice(niceness)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    parent = multiprocessing.parent_process()
    if parent is not None:
        parent.join()
        scratch.remove_all()
        os._exit(0)
