"""One way to end a move, with its bill and its path."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import mypyc_attr

from tablee.core.position_keys import NONE
from tablee.games.formula.rules.advanced.costs import SLIPSTREAM, Bill
from tablee.games.formula.rules.advanced.sweeps import Sweep

NO_SPOTS: Final[list[int]] = []


@final
@mypyc_attr(acyclic=True)
class Move:
    """It drives the track to `rolled_to` in any one of `lengths`, then takes slipstreams or turns into the pit lane.

    `spot` is its last on the track, and `pit` the place where it ends, if any. One that never leaves the pit lane has
    no `sweep`. `left` are the spaces not driven: braked, or free at the finish.
    """

    def __init__(self, sweep: Sweep | None, spot: int, lengths: int, left: int, parts: int) -> None:
        self.sweep = sweep
        self.rolled_to = spot
        self.spot = spot
        self.lengths = lengths
        self.left = left
        self.slide = 0
        self.blocked = False
        self.slipped = NO_SPOTS
        self.corners_entered = 0  # by its slipstreams
        self.pit: int = NONE
        self.bill = Bill(parts)
        self.from_pit_exit = False

    @property
    def finishes(self) -> bool:
        return self.sweep is not None and self.spot >= self.sweep.reach.finish

    def price(self, factor: int) -> None:
        """Braking comes first, and then each corner on its own."""
        sweep, bill = self.sweep, self.bill
        assert sweep is not None
        reach = sweep.reach
        finishes = self.spot >= reach.finish
        if self.blocked:
            bill.brake_behind_cars(self.left)
        elif not finishes:
            bill.brake(self.left)
        bill.brake(self.corners_entered, SLIPSTREAM)
        for corner in range(reach.owed, reach.circuit.passed[self.spot]):
            spaces = reach.spaces_past(corner, self.spot) + (self.left if finishes else 0)
            bill.overshoot(corner % reach.circuit.corners, reach.stops_short(corner), spaces, factor)

    def spots(self) -> list[int]:
        """Those that it enters on the track, by the path with the fewest markers."""
        sweep = self.sweep
        if sweep is None:
            return []
        joined = [sweep.reach.origin] if self.from_pit_exit else []
        return joined + sweep.cleanest(self.rolled_to, self.lengths).spots() + self.slipped

    def markers(self) -> int:
        sweep = self.sweep
        if sweep is None or not (sweep.markers or sweep.reach.circuit.has_danger):
            return 0
        count = sweep.cleanest(self.rolled_to, self.lengths).markers
        for spot in self.slipped:
            count += sweep.is_marked(spot)
        return count + (self.from_pit_exit and sweep.is_marked(sweep.reach.origin))

    def beats(self, other: Move) -> bool:
        """Of two ways to one destination: the one that survives, then the cheaper, then with fewer markers."""
        if (self.bill.fatal is None) != (other.bill.fatal is None):
            return self.bill.fatal is None
        if self.bill.points != other.bill.points:
            return self.bill.points < other.bill.points
        return self.markers() < other.markers()
