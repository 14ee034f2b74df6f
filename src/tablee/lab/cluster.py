"""Plays the batches on a Dask cluster. Its scheduler hands a lost worker's batches to the others."""

import pickle
import queue
import sys
import threading
import time
from contextlib import suppress
from importlib.metadata import version
from typing import Any

from tablee.core.errors import TableeError
from tablee.lab.batches import Batch, play_packed
from tablee.lab.executors import Executor, WorkersLost
from tablee.lab.experiment import Experiment

SECONDS_TO_CONNECT = 10
SECONDS_TO_ANSWER = 30
SECONDS_WITHOUT_WORKERS = 60
SECONDS_BETWEEN_LOOKS = 1

_one_at_a_time = threading.Lock()  # a worker's threads share the engine's caches and the global generator


class Cluster(Executor):
    def __init__(self, experiment: Experiment, address: str) -> None:
        super().__init__(experiment)
        self.address = address
        self._client: Any = None
        self._done: queue.SimpleQueue[Batch | BaseException] = queue.SimpleQueue()
        self._workers = 0
        self._looked = self._manned = time.monotonic()

    def room(self) -> int:
        return 3 * max(1, self._workers)

    def start(self) -> None:
        try:
            import distributed
        except ImportError:
            raise TableeError("a cluster needs Dask: pip install 'tablee[cluster]'") from None
        connect: Any = distributed.Client
        self._packed = _packed(self.experiment)
        try:
            self._client = connect(self.address, timeout=SECONDS_TO_CONNECT, set_as_default=False)
        except Exception as error:
            raise TableeError(f"no Dask scheduler answers at {self.address}: {error}") from error
        self._count_workers()

    def submit(self, numbers: range) -> None:
        try:
            future = self._client.submit(_play, self._packed, version("tablee"), numbers, pure=False)
        except Exception as error:
            raise self._lost(error) from error
        threading.Thread(target=self._fetch, args=(future,), daemon=True).start()

    def collect(self) -> Batch:
        """Keeps an eye on the workers meanwhile, since they may come and go."""
        while True:
            if time.monotonic() - self._looked > SECONDS_BETWEEN_LOOKS:
                self._count_workers()
            try:
                answer = self._done.get(timeout=SECONDS_BETWEEN_LOOKS)
            except queue.Empty:
                continue
            if isinstance(answer, Batch):
                return answer
            raise answer if isinstance(answer, TableeError) else self._lost(answer)

    def stop(self) -> None:
        if self._client is not None:
            with suppress(OSError):
                self._client.close(timeout=SECONDS_TO_CONNECT)

    def _fetch(self, future: Any) -> None:
        """In a thread of its own: even a result that was announced may die with its worker, and be long in coming."""
        try:
            self._done.put(future.result())
        except BaseException as error:  # noqa: BLE001
            self._done.put(error)

    def _count_workers(self) -> None:
        try:
            self._workers = len(self._client.nthreads(callback_timeout=SECONDS_TO_ANSWER))
        except Exception as error:
            raise self._lost(error) from error
        self._looked = time.monotonic()
        if self._workers:
            self._manned = self._looked
        elif self._looked - self._manned > SECONDS_WITHOUT_WORKERS:
            raise WorkersLost(f"the cluster at {self.address} has had no worker for {SECONDS_WITHOUT_WORKERS} seconds")

    def _lost(self, error: BaseException) -> WorkersLost:
        return WorkersLost(f"the cluster at {self.address} failed: {type(error).__name__}: {error}")


def _packed(experiment: Experiment) -> bytes:
    """A user's bot travels with its module's code, if that can be sent, since the workers may not have the file."""
    import cloudpickle  # type: ignore[import-untyped]

    modules = {sys.modules[entrant.own.__module__] for entrant in experiment.entrants if entrant.own}
    modules = {module for module in modules if module.__name__ not in cloudpickle.list_registry_pickle_by_value()}
    for module in modules:
        cloudpickle.register_pickle_by_value(module)
    try:
        return bytes(cloudpickle.dumps(experiment))
    except (TypeError, pickle.PicklingError):
        return pickle.dumps(experiment)
    finally:
        for module in modules:
            cloudpickle.unregister_pickle_by_value(module)


def _play(packed: bytes, wanted: str, numbers: range) -> Batch:
    if version("tablee") != wanted:
        raise TableeError(f"a worker has Tablée {version('tablee')} and this is {wanted}, so their games may differ")
    with _one_at_a_time:
        return play_packed(packed, numbers)
