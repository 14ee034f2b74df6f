"""Who plays the batches: this process, or several on this machine."""

import multiprocessing
import os
import pickle
import signal
import sys
import traceback
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess

from tablee.core.errors import InvalidOption, TableeError
from tablee.lab.batches import Batch, play_batch
from tablee.lab.plan import Plan
from tablee.lab.results import Results
from tablee.processes import interrupts_blocked

MOST_ON_WINDOWS = 61  # it cannot wait on more at once


class WorkersLost(TableeError):
    """Those who were to play the games are gone. `results` are those of the run's first games."""

    results: Results


class Crew:
    """This base plays each batch itself, as it is collected."""

    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self._waiting: deque[range] = deque()

    def room(self) -> int:
        """How many batches it should have in hand."""
        return 1

    def start(self) -> None:
        pass

    def submit(self, numbers: range) -> None:
        self._waiting.append(numbers)

    def collect(self) -> Batch:
        """Waits for any batch."""
        return play_batch(self.plan, self._waiting.popleft())

    def stop(self) -> None:
        """At once, whatever is under way."""


class Processes(Crew):
    """Not a ProcessPoolExecutor, which cannot stop a batch that has begun, nor a Pool, which hangs if a worker dies."""

    def __init__(self, plan: Plan, jobs: int) -> None:
        super().__init__(plan)
        self.jobs = min(jobs, MOST_ON_WINDOWS) if sys.platform == "win32" else jobs
        self._workers: dict[Connection, BaseProcess] = {}
        self._loads: dict[Connection, int] = {}

    def room(self) -> int:
        return 2 * self.jobs

    def start(self) -> None:
        _require_importable(self.plan)
        context = multiprocessing.get_context("spawn")
        with interrupts_blocked():
            for _ in range(self.jobs):
                ours, theirs = context.Pipe()
                worker = context.Process(target=_work, args=(theirs,), name="tablee lab")
                worker.start()
                theirs.close()
                self._workers[ours], self._loads[ours] = worker, 0
        for line in self._workers:
            with self._watching(line):
                line.send(self.plan)

    def submit(self, numbers: range) -> None:
        line = min(self._loads, key=self._loads.__getitem__)
        self._loads[line] += 1
        with self._watching(line):
            line.send(numbers)

    def collect(self) -> Batch:
        ready = wait(list(self._workers))
        line = next(line for line in self._workers if line in ready)
        self._loads[line] -= 1
        with self._watching(line):
            answer: Batch | Exception = line.recv()
        if isinstance(answer, Exception):
            raise answer
        return answer

    def stop(self) -> None:
        for worker in self._workers.values():
            worker.kill()
        for line, worker in self._workers.items():
            worker.join()
            line.close()

    @contextmanager
    def _watching(self, line: Connection) -> Iterator[None]:
        try:
            yield
        except (EOFError, OSError):
            self._workers[line].join(5)
            raise WorkersLost(f"a worker process died, with exit code {self._workers[line].exitcode}") from None


def _work(line: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches the whole group, and is the parent's to answer
    os.dup2(2, 1)  # what a bot prints must not spoil the results
    sys.stdout = sys.stderr
    with suppress(EOFError, ConnectionError):  # the parent is gone
        try:
            plan = line.recv()
            while True:
                line.send(play_batch(plan, line.recv()))
        except Exception as error:  # noqa: BLE001
            error.add_note(f"In a worker process:\n{traceback.format_exc()}")
            line.send(error)
            while True:
                line.recv()


def _require_importable(plan: Plan) -> None:
    main_is_a_file = os.path.isfile(getattr(sys.modules["__main__"], "__file__", ""))  # noqa: PTH113
    for entrant in plan.entrants:
        with suppress(pickle.PicklingError, AttributeError):
            pickle.dumps(entrant)
            if main_is_a_file or entrant.own is None or entrant.own.__module__ != "__main__":
                continue
        raise InvalidOption(f"other processes cannot import bot {entrant.name}: put it in a module, or use one job")
