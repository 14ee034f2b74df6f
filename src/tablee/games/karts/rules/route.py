"""The route: from the centre down the corridor, once round the ring, and back up."""

from typing import Final

from mypy_extensions import i64

CENTRE: Final = 0
FOOT: Final = 7
LAST_ON_RING: Final = 62
FOOT_AGAIN: Final = 63
LAST: Final = 69
FINISH: Final = 70

CORNERS: Final = (8, 14, 20, 22, 28, 34, 36, 42, 48, 50, 56, 62)
STARTS: Final = (8, 22, 36, 50)
INNS: Final = ("inn1", "inn2", "inn3", "inn4")

IS_CORNER: Final[list[bool]] = [at in CORNERS for at in range(FINISH + 1)]
CORNER_SQUARES: Final[i64] = sum([1 << corner for corner in CORNERS])


def square_of(at: i64) -> i64:
    """The corridor is run both ways, so two route numbers name each of its squares. A square goes by the lower."""
    return at if at <= LAST_ON_RING else FINISH - at


SQUARE: Final[list[int]] = [square_of(at) for at in range(FINISH + 1)]

# The start square whose inn takes in a horse that dies there, or the centre.
RESTART: Final[list[int]] = [max([CENTRE] + [start for start in STARTS if start <= at]) for at in range(FINISH + 1)]

# Where a green shell thrown from there meets the wall.
WALL: Final[list[int]] = [
    min([LAST] + [bend for bend in (FOOT, FOOT_AGAIN, *CORNERS) if bend > at]) for at in range(FINISH + 1)
]
