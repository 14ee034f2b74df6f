"""Where a horse can stand: 0 to 55 on the ring, then the squares of its own colour's home."""

from typing import Final

from mypy_extensions import i64

RING: Final = 56
QUARTER: Final = 14
HOME: Final = 56  # h1
LONGEST_HOME: Final = 6
PLACES: Final = HOME + LONGEST_HOME
HORSES: Final = 4
WHOLE_RING: Final = 0xFF_FFFF_FFFF_FFFF  # a bit for each of its squares

STARTS: Final[dict[int, list[int]]] = {2: [0, 28], 3: [0, 14, 28], 4: [0, 14, 28, 42]}
HOME_NAMES: Final[list[str]] = [f"h{number + 1}" for number in range(LONGEST_HOME)]


def written(place: int) -> int | str:
    return place if place < HOME else HOME_NAMES[place - HOME]


def on_ring(square: i64) -> i64:
    """The square under a count that is less than a lap out, either way."""
    return square + RING if square < 0 else square - RING if square >= RING else square


def distance(start: i64, place: i64) -> i64:
    """1 on the start square, 56 on the entrance, and on from there in the home."""
    return place + 1 if place >= HOME else on_ring(place - start) + 1
