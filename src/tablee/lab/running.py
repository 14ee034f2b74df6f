"""Shares a run's games out in batches, and adds them up in order."""

import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from tablee.lab.batches import Batch
from tablee.lab.executors import Executor
from tablee.lab.totals import Totals

AHEAD = 8  # batches that may wait behind a slow one, for each that the executor has room for


def play_all(executor: Executor, totals: Totals, progress: Callable[[int], object]) -> None:
    """However this ends, `totals` hold the run's first games, exactly as a shorter run would have played them."""
    games = executor.experiment.games
    early: dict[int, Batch] = {}
    handed_out = in_hand = 0
    size = 1
    try:
        executor.start()
        while totals.games < games:
            while handed_out < games and in_hand < executor.room() and len(early) < AHEAD * executor.room():
                share = min(size, -((handed_out - games) // executor.room()))  # smaller at the end, to finish together
                executor.submit(range(handed_out, handed_out + share))
                handed_out += share
                in_hand += 1
            batch = executor.collect()
            in_hand -= 1
            size = batch.next_size
            early[batch.numbers.start] = batch
            while due := early.pop(totals.games, None):
                with _uninterrupted():
                    totals.add(due.totals)
                if due.failure:
                    raise due.failure
                progress(totals.games)
    finally:
        executor.stop()


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Holds Ctrl-C back, so that a batch is never half added."""
    if threading.current_thread() is not threading.main_thread() or signal.getsignal(signal.SIGINT) is None:
        yield
        return
    held: list[int] = []
    before = signal.signal(signal.SIGINT, lambda number, frame: held.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)
    if held:
        signal.raise_signal(signal.SIGINT)
