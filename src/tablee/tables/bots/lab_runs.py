"""Where the lab's games are played: in workers that give way to all else, and only while a page is watching."""

import asyncio
import logging
import os
import pickle
import time
from collections.abc import Callable
from concurrent.futures import BrokenExecutor
from contextlib import suppress
from typing import Protocol, TypeVar

from tablee.core.errors import TableeError
from tablee.core.messages import N_
from tablee.tables.bots.workers import PoolMaker, Workers
from tablee.tables.model import limits
from tablee.tables.model.refusals import FAILED, NoSuchRun, TooMany

NICENESS = 15
LONGEST_CALL = 120.0
WATCHED_FOR = 10.0  # seconds after a page last asked
IDLE_SECONDS = 60.0
CRASHES_FORGIVEN = 2  # in the pocket, a table that needs the worker stops it
FULL = N_("the lab is full: try again in a few minutes")

T = TypeVar("T")

log = logging.getLogger(__name__)


class Job(Protocol):
    @property
    def progress(self) -> object: ...

    async def work(self, host: "Run") -> None: ...


class Run:
    """A job, and the host that makes its calls."""

    def __init__(self, runs: "LabRuns", job: Job, owner: str) -> None:
        self.owner, self.width = owner, runs.width
        self.error: TableeError | None = None
        self.drawing_seconds = 0.0  # what its results last took to draw
        self._runs, self._job = runs, job
        self._is_wanted = asyncio.Event()
        self._watched_until = self._since = self._worked = 0.0
        self._calls = 0
        self._task = asyncio.create_task(self._work())

    @property
    def is_over(self) -> bool:
        return self._task.done()

    @property
    def is_going(self) -> bool:
        return not self.is_over and time.monotonic() < self._watched_until

    @property
    def seconds(self) -> float:
        return self._worked + (time.monotonic() - self._since if self._calls else 0.0)

    def progress(self) -> bytes:
        """As it is at this moment, for a worker to read."""
        return pickle.dumps(self._job.progress)

    def go_on(self) -> None:
        self._watched_until = time.monotonic() + WATCHED_FOR
        self._is_wanted.set()

    def pause(self) -> None:
        self._watched_until = 0.0

    def end(self) -> None:
        self._task.cancel()

    async def wait(self, seconds: float) -> None:
        """Less, if the job ends."""
        await asyncio.wait([self._task], timeout=seconds)

    async def call(self, call: Callable[..., T], *arguments: object) -> T:
        for _ in range(CRASHES_FORGIVEN):
            with suppress(BrokenExecutor):
                return await self._call(call, arguments)
        return await self._call(call, arguments)

    async def _call(self, call: Callable[..., T], arguments: tuple[object, ...]) -> T:
        while not self.is_going:
            self._is_wanted.clear()
            await self._is_wanted.wait()
        self._worked, self._since, self._calls = self.seconds, time.monotonic(), self._calls + 1
        try:
            return await self._runs.call(call, *arguments)
        finally:
            self._worked, self._since, self._calls = self.seconds, time.monotonic(), self._calls - 1

    async def _work(self) -> None:
        try:
            await self._job.work(self)
        except TableeError as error:
            self.error = error
        except (BrokenExecutor, TimeoutError):
            self.error = TableeError(N_("a game under these options takes too long or too much memory for the lab"))
        except Exception:
            log.exception("a run of the lab failed")
            self.error = TableeError(FAILED)


class LabRuns:
    """The latest runs, by their ids. Each visitor has one going at a time."""

    def __init__(self, new_pool: PoolMaker) -> None:
        self.width = min(os.cpu_count() or 1, limits.MOST_LAB_WORKERS)
        self._workers = Workers(new_pool, self.width, NICENESS, LONGEST_CALL)
        self._runs: dict[str, Run] = {}
        self._idle: asyncio.TimerHandle | None = None

    def has(self, run_id: str) -> bool:
        return run_id in self._runs and self._runs[run_id].error is None

    def add(self, run_id: str, job: Job, owner: str) -> None:
        if self.has(run_id):  # asked for twice at once
            return
        self._runs.pop(run_id, None)
        if len(self._runs) >= limits.LAB_RUNS_KEPT:
            resting = [key for key, run in self._runs.items() if not run.is_going]
            self._runs.pop(next((key for key in resting if self._runs[key].owner == owner), resting[0])).end()
        self._runs[run_id] = Run(self, job, owner)

    def of(self, run_id: str, owner: str) -> Run:
        if run_id not in self._runs or self._runs[run_id].owner != owner:
            raise NoSuchRun(N_("these results are no longer kept: start again"))
        run = self._runs[run_id] = self._runs.pop(run_id)
        return run

    def watch(self, run: Run) -> None:
        if run.is_over:
            return
        others = [each for each in self._runs.values() if each.is_going and each is not run]
        if any(each.owner == run.owner for each in others):
            raise TooMany(N_("you have another run going in the lab: stop it, or wait for its end"))
        if len(others) >= limits.MOST_LAB_RUNS:
            raise TooMany(FULL)
        run.go_on()

    def pause_all_of(self, owner: str) -> None:
        for run in self._runs.values():
            if run.owner == owner:
                run.pause()

    async def draw(self, call: Callable[..., T], *arguments: object) -> T:
        """For a page, which can be told to wait. A job cannot."""
        if self._workers.busy >= limits.MOST_LAB_CALLS:
            raise TooMany(FULL)
        try:
            return await self.call(call, *arguments)
        except (BrokenExecutor, TimeoutError):
            raise TableeError(FAILED) from None

    async def call(self, call: Callable[..., T], *arguments: object) -> T:
        """Workers that have nothing to do are stopped, since each holds the plans of the games that it played."""
        if self._idle:
            self._idle.cancel()
        try:
            return await self._workers.run(call, *arguments)
        finally:
            if not self._workers.busy:
                self._idle = asyncio.get_running_loop().call_later(IDLE_SECONDS, self._workers.close)

    def close(self) -> None:
        for run in self._runs.values():
            run.end()
        self._workers.close()
