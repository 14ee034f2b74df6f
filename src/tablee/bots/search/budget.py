"""How much a search may still do."""

import math
from time import perf_counter
from typing import Final, final

USED: Final = 0.97  # of the time: the step under way when it runs out must still be finished


@final
class Budget:
    """Seconds from now, or else a number of playouts: then no clock is read, and the search can be repeated."""

    def __init__(self, seconds: float, playouts: int | None) -> None:
        self.timed = playouts is None
        self.deadline: float = perf_counter() + USED * seconds if playouts is None else math.inf
        self.playouts = 0 if playouts is None else playouts
        self.spent = 0

    def is_late(self) -> bool:
        return self.timed and perf_counter() >= self.deadline

    def is_spent(self) -> bool:
        return self.is_late() if self.timed else self.spent >= self.playouts

    def mark(self, parts: int) -> float:
        """Where one of so many equal parts of what is left would end."""
        now = self.reading()
        return now + ((self.deadline if self.timed else float(self.playouts)) - now) / parts

    def reading(self) -> float:
        return perf_counter() if self.timed else float(self.spent)
