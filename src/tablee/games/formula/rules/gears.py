"""The gearbox and its dice."""

from typing import Final

NEUTRAL: Final = 0
FIRST: Final = 1
SECOND: Final = 2
FIFTH: Final = 5
SIXTH: Final = 6
MOST_SKIPPED: Final = 3

# The faces of each gear's die. The black die stands in neutral's place.
BLACK: Final = 0
FACES: Final[list[list[int]]] = [
    list(range(1, 21)),
    [1, 1, 2, 2],
    [2, 3, 3, 4, 4, 4],
    [4, 5, 6, 6, 7, 7, 8, 8],
    list(range(7, 13)),
    list(range(11, 21)),
    list(range(21, 31)),
]
ODDS: Final[list[list[tuple[int, int]]]] = [[(face, die.count(face)) for face in sorted(set(die))] for die in FACES]
TOP_ROLL: Final[list[int]] = [max(die) for die in FACES]
LONGEST_MOVE: Final = 36  # the top roll in sixth, with nitro


def shift_cost(gear: int, wanted: int) -> int:
    """One wear point for each gear skipped on the way down."""
    return max(0, gear - wanted - 1)


def lowest_gear(gear: int, wear: int) -> int:
    """A shift may not cost the last wear point."""
    return max(FIRST, gear - 1 - min(MOST_SKIPPED, wear - 1))


def highest_gear(gear: int) -> int:
    return min(SIXTH, gear + 1)


def strains_engine(gear: int, roll: int) -> bool:
    return gear >= FIFTH and roll == TOP_ROLL[gear]
