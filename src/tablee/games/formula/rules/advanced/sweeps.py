"""A sweep of the road with what the advanced game adds: the slide in the wet, and the path with the fewest markers."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from tablee.core.position_keys import NONE
from tablee.games.formula.rules.circuit import Circuit
from tablee.games.formula.rules.passing import EITHER_WAY, Passing
from tablee.games.formula.rules.paths import ways_from
from tablee.games.formula.rules.reach import Reach

NEVER: Final = 1000  # more steps than any move has
STEP_BITS: Final = 6


@final
@mypyc_attr(acyclic=True)
class WetReach(Reach):
    """Only a path that enters `corner` within its `roll` goes on for the slide.

    From inside a corner, the paths that stay in it for a step and those that leave at once are swept apart.
    """

    def __init__(
        self, circuit: Circuit, origin: int, stops: int, roll: int, slide: int, last_lap: bool, corner: int
    ) -> None:
        super().__init__(circuit, origin, stops, roll + slide, last_lap)
        self.roll = roll
        self.corner = corner

    def is_before_corner(self, spot: int) -> bool:
        return self.circuit.passed[spot] <= self.corner and self.circuit.corner[spot] != self.corner

    def may_step(self, source: int, target: int, steps: int) -> bool:
        if source == self.origin and self.circuit.corner[source] != NONE:
            return (self.circuit.corner[target] == NONE) == self.is_before_corner(source)
        return steps <= self.roll or not self.is_before_corner(source)

    def step_on(self, spot: int, left: i64, right: i64) -> None:
        if self.is_before_corner(spot):
            rolled: i64 = (2 << self.roll) - 1
            left, right = left & rolled, right & rolled
        super().step_on(spot, left, right)

    def follow_arrows(self, spot: int, targets: list[int], lengths: i64, passing: bool) -> None:
        if spot == self.origin:
            targets = [target for target in targets if self.may_step(spot, target, 1)]
        super().follow_arrows(spot, targets, lengths, passing)

    def pass_cars(self, source: int, start: int, lengths: i64, points: int) -> None:
        super().pass_cars(source, start, lengths, self.roll if self.is_before_corner(start) else points)


@final
@mypyc_attr(acyclic=True)
class Trail:
    """A path, from its last spot backwards, with the number of marked spaces that it enters."""

    def __init__(self, spot: int, markers: int, previous: Trail | None) -> None:
        self.spot = spot
        self.markers = markers
        self.previous = previous

    def spots(self) -> list[int]:
        """Those entered, in order."""
        found: list[int] = []
        trail = self
        while trail.previous is not None:
            found.append(trail.spot)
            trail = trail.previous
        found.reverse()
        return found


@final
@mypyc_attr(acyclic=True)
class Sweep:
    """A reach that has been swept. In the wet, its paths enter their corner from step `soonest` to `latest`."""

    def __init__(self, reach: Reach, wet: WetReach | None, markers: set[int]) -> None:
        self.reach = reach
        self.wet = wet
        self.markers = markers
        self.trails: dict[int, Trail] = {}
        self.soonest: int = NEVER
        self.latest = 0
        if wet is not None:
            self.find_entries(wet)

    def find_entries(self, wet: WetReach) -> None:
        circuit = wet.circuit
        if not wet.is_before_corner(wet.origin):
            self.soonest = 1
            return
        for spot in wet.spots:
            if circuit.corner[spot] == wet.corner and any(map(wet.is_before_corner, circuit.sources[spot])):
                lengths = wet.lengths[spot - wet.origin]
                self.soonest = min(self.soonest, (lengths & -lengths).bit_length() - 1)
                self.latest = max(self.latest, lengths.bit_length() - 1)

    def holds_for(self, roll: int) -> bool:
        """Whether it serves a shorter roll too. It does not if only some of its paths slide on that one."""
        wet = self.wet
        return wet is None or roll == wet.roll or not self.soonest <= roll < self.latest

    def slide_at(self, spot: int, roll: int) -> int:
        wet = self.wet
        if wet is None or roll < self.soonest or spot == wet.origin or wet.is_before_corner(spot):
            return 0
        return wet.points - wet.roll

    def is_marked(self, spot: int) -> bool:
        """Beyond the finish, nothing counts."""
        circuit = self.reach.circuit
        return spot < self.reach.finish and (circuit.danger[spot] or spot % circuit.size in self.markers)

    def extended(self, trail: Trail, spot: int) -> Trail:
        return Trail(spot, trail.markers + (1 if self.is_marked(spot) else 0), trail)

    def cleanest(self, spot: int, lengths: int) -> Trail:
        """Of the paths that end there in one of these numbers of steps, the shortest with the fewest markers."""
        best: Trail | None = None
        for steps in range(lengths.bit_length()):
            if lengths >> steps & 1 == 1:
                best = cleaner(best, self.trail(spot, steps, EITHER_WAY, True))
        assert best is not None
        return best

    def trail(self, spot: int, steps: int, ways: int, is_end: bool) -> Trail:
        """`ways` are the lane changes that the rest allows. A way out and back ends a move, or enters a corner."""
        if steps == 0:
            return Trail(spot, 0, None)
        key = ((spot << STEP_BITS | steps) << 2 | ways) << 1 | (1 if is_end else 0)
        if key in self.trails:
            return self.trails[key]
        reach, wet = self.reach, self.wet
        best: Trail | None = None
        for source in reach.circuit.sources[spot]:
            needed = ways_from(reach, source, spot, steps, ways) if best is None or best.markers > 0 else 0
            if needed != 0 and (wet is None or wet.may_step(source, spot, steps)):
                best = cleaner(best, self.trail(source, steps - 1, needed, False))
        if reach.passings is not None and (is_end or reach.circuit.corner[spot] != NONE):
            for passing in reach.passings:
                if passing.gives(spot, steps) and (wet is None or wet.may_step(passing.start, spot, steps)):
                    best = cleaner(best, self.round_cars(passing, spot, steps, {}).previous)
        assert best is not None
        self.trails[key] = found = self.extended(best, spot)
        return found

    def round_cars(self, passing: Passing, spot: int, steps: int, known: dict[int, Trail]) -> Trail:
        """The cleanest of the shortest ways along that straight."""
        if spot == passing.start:
            if passing.source == NONE:
                return Trail(spot, 0, None)
            return self.extended(self.trail(passing.source, steps - 1, EITHER_WAY, False), spot)
        if spot not in known:
            circuit = self.reach.circuit
            best: Trail | None = None
            for source in circuit.sources[spot]:
                on_straight = passing.start <= source < self.reach.finish and circuit.corner[source] == NONE
                if on_straight and passing.steps_to(source) == passing.steps_to(spot) - 1:
                    best = cleaner(best, self.round_cars(passing, source, steps - 1, known))
            assert best is not None
            known[spot] = self.extended(best, spot)
        return known[spot]


def cleaner(trail: Trail | None, other: Trail | None) -> Trail | None:
    return other if trail is None or (other is not None and other.markers < trail.markers) else trail
