"""Bots think in worker processes, so that none can slow a table down or take the server with it."""

import asyncio
import logging
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import contextmanager

from tablee.bots import bot
from tablee.core.rng import Rng
from tablee.core.state import Sight

LONGEST_THOUGHT = 30.0
MOST_WORKERS = 4

log = logging.getLogger(__name__)


class Thinkers:
    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None

    async def choose(self, name: str, sight: Sight) -> str:
        """The bot's move, or any legal one if it fails."""
        actions = sight.actions()
        if len(actions) == 1:
            return sight.name(actions[0])
        pool = self._pool = self._pool or _new_pool()
        try:
            with _interrupts_held():
                thought = pool.submit(_think, name, sight)
            action = await asyncio.wait_for(asyncio.wrap_future(thought), LONGEST_THOUGHT)
            if action in actions:
                return sight.name(action)
            log.error("the bot %s chose an illegal action in %s, so it moves at random", name, sight.game.id)
        except Exception as error:  # noqa: BLE001 - whatever a bot does, the game goes on
            log.error("the bot %s failed in %s, so it moves at random: %r", name, sight.game.id, error)
            if isinstance(error, BrokenExecutor) and self._pool is pool:
                self.close()
        return sight.name(Rng().pick(actions))

    def close(self) -> None:
        if self._pool is not None:
            pool, self._pool = self._pool, None
            pool.shutdown(cancel_futures=True)


def _new_pool() -> ProcessPoolExecutor:
    workers = min(MOST_WORKERS, os.cpu_count() or 1)
    return ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), initializer=_follow_server)


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """A worker started meanwhile inherits the mask, so Ctrl-C cannot catch it in its imports."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _think(name: str, sight: Sight) -> int:
    return bot(name).choose(sight)


def _follow_server() -> None:
    """Leave Ctrl-C to the server, and never outlive it, even when it is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    parent = multiprocessing.parent_process()
    if parent is not None:
        parent.join()
        os._exit(0)
