"""What plays the batches: this process, or several on this machine."""

import os
import pickle
import sys
from collections import deque
from collections.abc import Iterator
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Future, wait
from contextlib import contextmanager, suppress

from tablee.core.errors import InvalidOption, TableeError
from tablee.lab.batches import Batch, play_batch, play_packed
from tablee.lab.experiment import Experiment
from tablee.lab.results import Results
from tablee.processes.pool import ProcessPool


class WorkersLost(TableeError):
    """Those who were to play the games are gone. `results` are those of the run's first games."""

    results: Results


class Executor:
    """This base plays each batch itself, as it is collected."""

    def __init__(self, experiment: Experiment) -> None:
        self.experiment = experiment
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
        return play_batch(self.experiment, self._waiting.popleft())

    def stop(self) -> None:
        """At once, whatever is under way."""


class Processes(Executor):
    def __init__(self, experiment: Experiment, jobs: int) -> None:
        super().__init__(experiment)
        _require_importable(experiment)
        self._packed = pickle.dumps(experiment)
        self._pool = ProcessPool(jobs)
        self._in_hand: set[Future[Batch]] = set()

    def room(self) -> int:
        return 2 * self._pool.count

    def submit(self, numbers: range) -> None:
        with self._watching():
            self._in_hand.add(self._pool.submit(play_packed, self._packed, numbers))

    def collect(self) -> Batch:
        done = wait(self._in_hand, return_when=FIRST_COMPLETED).done.pop()
        self._in_hand.remove(done)
        with self._watching():
            return done.result()

    def stop(self) -> None:
        self._pool.kill()

    @contextmanager
    def _watching(self) -> Iterator[None]:
        try:
            yield
        except BrokenExecutor:
            raise WorkersLost(f"a worker process died, with exit code {self._pool.exit_code()}") from None


def _require_importable(experiment: Experiment) -> None:
    main_is_a_file = os.path.isfile(getattr(sys.modules["__main__"], "__file__", ""))  # noqa: PTH113
    for entrant in experiment.entrants:
        with suppress(pickle.PicklingError, AttributeError):
            pickle.dumps(entrant)
            if main_is_a_file or entrant.own is None or entrant.own.__module__ != "__main__":
                continue
        raise InvalidOption(f"other processes cannot import bot {entrant.name}: put it in a module, or use one job")
