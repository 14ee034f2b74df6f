"""Where a move can end.

No path is ever listed. One sweep up the track gives each spot a mask, whose bit n says that a legal path of n steps
ends there. A car that overshoots keeps its lane, so all paths to a spot overshoot alike, and the cheapest is the one
that brakes least: the highest bit.
"""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64, mypyc_attr

from tablee.core.position_keys import NONE
from tablee.games.formula.rules.circuit import LANES, Circuit
from tablee.games.formula.rules.passing import Passing

TAKEN: Final = -1  # a mask that no step can change


@mypyc_attr(acyclic=True)
class Reach:
    """The moves of up to `points` steps from `origin`. Lists go by a spot's distance from it, and never change."""

    def __init__(self, circuit: Circuit, origin: int, stops: int, points: int, last_lap: bool) -> None:
        self.circuit = circuit
        self.origin = origin
        self.stops = stops
        self.points = points
        self.finish = circuit.size if last_lap else 2 * circuit.size  # spots from here on are over the line
        self.owed = circuit.corner_owed(origin, stops)
        width = circuit.horizon[points][origin] - origin + 1
        self.leftward = [0] * width  # the paths that have not moved right on this straight
        self.rightward = [0] * width
        self.lengths = [0] * width
        self.spots: list[int] = []
        self.crowded = False
        self.passings: list[Passing] | None = None

    def block(self, space: int) -> None:
        """Put another car on the road. Beyond the finish, none counts."""
        spot = space if space > self.origin else space + self.circuit.size
        if spot - self.origin < len(self.lengths) and spot < self.finish:
            self.leftward[spot - self.origin] = TAKEN
            self.crowded = True

    def sweep(self, out_and_back: bool) -> None:
        circuit, origin = self.circuit, self.origin
        passing = out_and_back and self.crowded
        allowed: i64 = (1 << self.points) - 1  # the lengths that leave a step to make
        self.leftward[0] = self.rightward[0] = 1
        if passing:
            self.pass_cars(NONE, origin, 1, self.points)
        for offset in range(len(self.lengths)):
            left: i64 = self.leftward[offset]
            right: i64 = self.rightward[offset]
            lengths: i64 = self.lengths[offset]
            lengths |= left | right
            if lengths <= 0:
                continue
            spot = origin + offset
            self.lengths[offset] = lengths
            self.spots.append(spot)
            if (left | right) & allowed == 0 or spot >= self.finish:
                continue
            if circuit.corner[spot] == NONE:
                self.step_on(spot, (left & allowed) << 1, (right & allowed) << 1)
            else:
                self.follow_arrows(spot, circuit.arrows[spot], (lengths & allowed) << 1, passing)

    def step_on(self, spot: int, left: i64, right: i64) -> None:
        """On a straight, lanes are changed in one direction only."""
        circuit = self.circuit
        self.arrive(circuit.ahead[spot], left, right)
        if left != 0:
            for target in circuit.lefts[spot]:
                if self.may_change_lane(target):
                    self.arrive(target, left, 0)
        if right != 0:
            for target in circuit.rights[spot]:
                if self.may_change_lane(target):
                    self.arrive(target, 0, right)

    def follow_arrows(self, spot: int, targets: list[int], lengths: i64, passing: bool) -> None:
        circuit = self.circuit
        for target in targets:
            if self.may_change_lane(target):
                self.arrive(target, lengths, lengths)
                if passing and circuit.corner[target] == NONE:
                    self.pass_cars(spot, target, lengths, self.points)
            elif target == circuit.ahead[spot]:
                self.arrive(target, lengths, lengths)

    def may_change_lane(self, target: int) -> bool:
        """A car that overshoots keeps its lane from the corner's exit on."""
        return self.circuit.passed[target] <= self.owed

    def arrive(self, spot: int, left: i64, right: i64) -> None:
        add_paths(self.leftward, spot - self.origin, left)
        add_paths(self.rightward, spot - self.origin, right)

    def pass_cars(self, source: int, start: int, lengths: i64, points: int) -> None:
        """Add the ways out and back along the straight that paths of these lengths join at `start`."""
        taken = [mask == TAKEN for mask in self.leftward[start - self.origin :]]
        passing = Passing(self.circuit, source, start, int(lengths), taken, self.finish)
        self.passings = [*(self.passings or []), passing]
        for spot in passing.ends:
            longer = (int(lengths) << passing.steps_to(spot)) & ((2 << points) - 1)
            if self.circuit.corner[spot] == NONE:
                self.lengths[spot - self.origin] |= longer
            else:
                self.arrive(spot, longer, longer)

    # What the sweep found. `points` may be any roll up to the one swept.

    def steps_to(self, spot: int, points: int) -> int:
        """The longest legal path within the roll, or NONE."""
        return (self.lengths[spot - self.origin] & ((2 << points) - 1)).bit_length() - 1

    def stops_short(self, corner: int) -> int:
        made = self.stops if corner == self.circuit.corner[self.origin] else 0
        return self.circuit.stops[corner] - made

    def spaces_past(self, corner: int, spot: int) -> int:
        circuit = self.circuit
        return circuit.along[spot] - circuit.exits[corner * LANES + circuit.lane[spot]]

    def spaces_beyond(self, corner: int, spot: int, points: int) -> int:
        """At the finish, the rest of the roll counts too."""
        beyond = self.spaces_past(corner, spot)
        return beyond + points - self.steps_to(spot, points) if spot >= self.finish else beyond

    def stops_after(self, spot: int) -> int:
        """A move that ends in a corner is a stop there, unless it went nowhere or overshot the one before."""
        corner = self.circuit.corner[spot]
        if spot == self.origin:
            return self.stops
        if corner == NONE or corner > self.owed:
            return 0
        return min(self.circuit.stops[corner], self.circuit.stops[corner] - self.stops_short(corner) + 1)


def add_paths(masks: list[int], offset: int, lengths: i64) -> None:
    """Most arrivals add nothing new, and compiled, a store costs an allocation."""
    if lengths != 0:
        known: i64 = masks[offset]
        if lengths & ~known != 0:
            masks[offset] = known | lengths
