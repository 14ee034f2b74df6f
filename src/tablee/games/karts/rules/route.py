"""The route: from the centre down the corridor, round the ring once a lap, and back up.

A square is a place on the board, from 1 to 62. A route number counts the way from the start, and is the square's own
number until the first lap ends.
"""

from functools import cache
from typing import Final, final

from mypy_extensions import i64, mypyc_attr

CENTRE: Final = 0
FOOT: Final = 7
FIRST_ON_RING: Final = 8
LAST_ON_RING: Final = 62
LAP: Final = 56  # the ring, with the corridor's foot
STRETCH: Final = 14  # from one inn to the next

CORNERS: Final = (8, 14, 20, 22, 28, 34, 36, 42, 48, 50, 56, 62)
STARTS: Final = (8, 22, 36, 50)
CORNER_SQUARES: Final[i64] = sum([1 << corner for corner in CORNERS])


@final
@mypyc_attr(acyclic=True)
class Route:
    """Each lap has four names for the inns, so that a name says how far a horse has come: `inn5` is `inn1` again."""

    def __init__(self, laps: i64) -> None:
        self.laps: Final = laps
        self.finish: Final[i64] = 2 * FOOT + LAP * laps
        self.last: Final[i64] = self.finish - 1
        self.turn_in: Final[i64] = self.finish - FOOT  # the foot, on the way home
        numbers = range(self.finish + 1)
        self.starts: Final[list[int]] = list(range(FIRST_ON_RING, self.turn_in, STRETCH))
        self.inns: Final[list[str]] = [f"inn{number + 1}" for number in range(len(self.starts))]

        # By route number: its square; the start square whose inn takes in a horse that dies there, or the centre;
        # and where a green shell thrown from there meets the wall.
        self.squares: Final[list[int]] = [self.square_of(at) for at in numbers]
        self.restarts: Final[list[int]] = [
            max([CENTRE] + [each for each in self.starts if each <= at]) for at in numbers
        ]
        bends = [at for at in numbers if at in (FOOT, self.turn_in) or self.squares[at] in CORNERS]
        self.walls: Final[list[int]] = [min([self.last] + [bend for bend in bends if bend > at]) for at in numbers]

    def square_of(self, at: i64) -> i64:
        if at <= LAST_ON_RING:
            return at
        if at >= self.turn_in:
            return self.finish - at
        return FOOT + (at - FOOT) % LAP

    def lap_of(self, at: i64) -> i64:
        """From 1. A lap begins on the first corner."""
        return max(1, min(self.laps, (at - FIRST_ON_RING) // LAP + 1))

    def gap(self, behind: i64, at: i64) -> i64:
        """How far on from `behind` the route next runs the same way over the square of `at`, or 0 if it never does."""
        if FOOT < at <= self.turn_in:
            nearest = max(behind + 1, FIRST_ON_RING)
            at = nearest + (at - nearest) % LAP
            if at > self.turn_in:
                return 0
        return max(0, at - behind)

    def inn_number(self, inn: str) -> int:
        """As the board prints it, from 1 to 4."""
        return self.inns.index(inn) % len(STARTS) + 1


@cache
def route_of(laps: int) -> Route:
    return Route(laps)
