"""The board and each colour's horses on it. A place is 0 to 55 on the ring, then a square of the horse's home."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from tablee.core.bits import count_bits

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
    """Wrap a square's number round the ring. It may be out of range by less than a lap, either way."""
    return square + RING if square < 0 else square - RING if square >= RING else square


def distance(start: i64, place: i64) -> i64:
    """1 on the start square, 56 on the entrance, and on from there in the home."""
    return place + 1 if place >= HOME else on_ring(place - start) + 1


@final
@mypyc_attr(acyclic=True)
class Side:
    """One colour: `places` has a bit for each horse that is out, and `hand` is its seat's cards, packed."""

    def __init__(self, colour: i64, start: i64) -> None:
        self.colour = colour
        self.start = start
        self.places: i64 = 0
        self.hand: i64 = 0

    def without_hand(self) -> "Side":
        twin = Side(self.colour, self.start)
        twin.places = self.places
        return twin

    @property
    def has_reserve(self) -> bool:
        return count_bits(self.places) < HORSES

    @property
    def horses_home(self) -> i64:
        return count_bits(self.places >> HOME)
