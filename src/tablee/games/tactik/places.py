"""Where a horse can stand: 0 to 55 on the ring, then the squares of its own colour's home."""

from typing import Final

RING: Final = 56
QUARTER: Final = 14
HOME: Final = 56  # h1
LONGEST_HOME: Final = 6
PLACES: Final = HOME + LONGEST_HOME
HORSES: Final = 4

STARTS: Final[dict[int, list[int]]] = {2: [0, 28], 3: [0, 14, 28], 4: [0, 14, 28, 42]}
HOME_NAMES: Final[list[str]] = [f"h{number + 1}" for number in range(LONGEST_HOME)]


def written(place: int) -> int | str:
    return place if place < HOME else HOME_NAMES[place - HOME]


def distance(start: int, place: int) -> int:
    """1 on the start square, 56 on the entrance, and on from there in the home."""
    return place + 1 if place >= HOME else (place + RING - start) % RING + 1
