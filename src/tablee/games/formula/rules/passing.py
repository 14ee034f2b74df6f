"""The option `out_and_back`: on a straight, a car may go out and back to pass another, by the fewest spaces."""

from typing import Final, final

from tablee.core.position_keys import NONE
from tablee.games.formula.rules.circuit import Circuit

LEFTWARD: Final = 1
RIGHTWARD: Final = 2
EITHER_WAY: Final = 3


@final
class Passing:
    """One straight, joined at `start` from the corner's spot `source` by paths of these `lengths`.

    Its `ends` are the spots, up to the next corner's first, that other cars alone keep it from reaching by
    changing lanes in one direction. `taken` says where those cars are, from `start` on.
    """

    def __init__(self, circuit: Circuit, source: int, start: int, lengths: int, taken: list[bool], finish: int) -> None:
        self.source = source
        self.start = start
        self.lengths = lengths
        width = len(taken)
        self.fewest: list[int] = [0] + [NONE] * (width - 1)
        self.came_from: list[int] = [NONE] * width
        self.alone: list[int] = [EITHER_WAY] + [0] * (width - 1)  # the directions still open, on an empty road
        self.in_traffic = self.alone.copy()
        self.ends: list[int] = []
        for offset in range(width):
            spot = start + offset
            if taken[offset]:
                self.fewest[offset] = NONE
                self.in_traffic[offset] = 0
            if self.fewest[offset] != NONE and self.alone[offset] and not self.in_traffic[offset]:
                self.ends.append(spot)
            if circuit.corner[spot] == NONE and spot < finish and circuit.passed[spot] == circuit.passed[start]:
                self.step(offset, circuit.ahead[spot] - start, EITHER_WAY)
                for target in circuit.lefts[spot]:
                    self.step(offset, target - start, LEFTWARD)
                for target in circuit.rights[spot]:
                    self.step(offset, target - start, RIGHTWARD)

    def step(self, offset: int, target: int, ways: int) -> None:
        if not offset < target < len(self.fewest):
            return
        self.alone[target] |= self.alone[offset] & ways
        self.in_traffic[target] |= self.in_traffic[offset] & ways
        steps = self.fewest[offset]
        if steps != NONE and (self.fewest[target] == NONE or steps + 1 < self.fewest[target]):
            self.fewest[target] = steps + 1
            self.came_from[target] = offset

    def steps_to(self, spot: int) -> int:
        return self.fewest[spot - self.start]

    def gives(self, spot: int, steps: int) -> bool:
        """Whether a whole move of so many steps ends there this way."""
        return spot in self.ends and (self.lengths << self.steps_to(spot)) >> steps & 1 == 1

    def way_back(self, spot: int) -> list[int]:
        """From that spot to `start`, both included."""
        way = [spot]
        while way[-1] != self.start:
            way.append(self.start + self.came_from[way[-1] - self.start])
        return way
