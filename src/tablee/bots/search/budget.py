"""How much a search may still do."""

import math
from collections.abc import Callable
from time import perf_counter
from typing import Final, final

USED: Final = 0.97  # of the time: the step under way when it runs out must still be finished


@final
class Budget:
    """Seconds from now, or else a number of playouts: then no clock is read, and the search can be repeated.

    The seconds are those of `clock`, which may run slower than `perf_counter`, as the processor's time does.
    """

    def __init__(self, seconds: float, playouts: int | None, clock: Callable[[], float] = perf_counter) -> None:
        self.timed = playouts is None
        self.clock = clock
        self.begin = clock() if playouts is None else 0.0
        self.end: float = self.begin + USED * seconds if playouts is None else float(playouts)
        self.deadline: float = perf_counter() + USED * seconds if playouts is None else math.inf
        self.playouts = 0 if playouts is None else playouts
        self.spent = 0

    def is_late(self) -> bool:
        """Another clock may be slow to read, so it is asked only when its time could be up."""
        if not self.timed or perf_counter() < self.deadline:
            return False
        left = self.end - self.clock()
        self.deadline = perf_counter() + left
        return left <= 0

    def is_spent(self) -> bool:
        return self.is_late() if self.timed else self.spent >= self.playouts

    def is_within(self, share: float) -> bool:
        return self.reading() - self.begin < share * (self.end - self.begin)

    def mark(self, parts: int) -> float:
        """Where one of so many equal parts of what is left would end."""
        now = self.reading()
        return now + (self.end - now) / parts

    def reading(self) -> float:
        return self.clock() if self.timed else float(self.spent)
