"""The one kind of process pool."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from multiprocessing import resource_tracker
from typing import TypeVar

from tablee.processes import scratch

MOST_ON_WINDOWS = 61  # it cannot wait on more at once

T = TypeVar("T")


class ProcessPool:
    """Workers start as they are needed, leave Ctrl-C to their parent, and never outlive it.

    With a `niceness` above 0 they give way to it. When one dies, all work in hand fails with BrokenExecutor.
    """

    def __init__(self, count: int, niceness: int = 0) -> None:
        self.count = min(count, MOST_ON_WINDOWS) if sys.platform == "win32" else count
        context = multiprocessing.get_context("spawn")
        self._executor = ProcessPoolExecutor(self.count, context, _follow_parent, (niceness,))
        self._workers = self._executor._processes  # `kill_workers` comes only with Python 3.14

    def submit(self, call: Callable[..., T], *arguments: object) -> Future[T]:
        with _interrupts_blocked():
            return self._executor.submit(call, *arguments)

    def kill(self) -> None:
        """Work in hand is dropped: it may be a bot that will never answer."""
        for worker in list(self._workers.values()):
            worker.kill()
        self._executor.shutdown(cancel_futures=True)

    def exit_code(self) -> int | None:
        """Of the worker whose death broke the pool. The others were then terminated."""
        self._executor.shutdown()
        codes = [worker.exitcode for worker in self._workers.values()]
        return min(codes, key=lambda code: code == -signal.SIGTERM)


@contextmanager
def _interrupts_blocked() -> Iterator[None]:
    """Workers started meanwhile inherit this, so that a Ctrl-C as they start up prints no traceback."""
    if sys.platform == "win32" or threading.current_thread() is not threading.main_thread():
        yield
        return
    resource_tracker.ensure_running()  # starting it would lift the block
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _follow_parent(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.dup2(2, 1)  # what a bot prints must not spoil the parent's results
    sys.stdout = sys.stderr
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
