"""The karts, the items and their decks, and a horse."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from tablee.games.karts.route import CENTRE, INNS, STARTS, square_of

NONE: Final = -1

KING: Final = 0
QUEEN: Final = 1
JACK: Final = 2
TEN: Final = 3
KARTS: Final = ("king", "queen", "jack", "ten")

TRAP: Final = 0
BANANA: Final = 1
GHOST: Final = 2
RED: Final = 3
GREEN: Final = 4
MUSHROOM: Final = 5
BLUE: Final = 6
STORM: Final = 7
STAR: Final = 8
ITEMS: Final = ("trap", "banana", "ghost", "red", "green", "mushroom", "blue", "storm", "star")
HAZARDS: Final = (TRAP, BANANA, GREEN)

# A deck is three items in a row, the commonest first.
WEAK: Final = 0
MEDIUM: Final = 1
STRONG: Final = 2
DECKS: Final = ("weak", "medium", "strong")
DECK_KINDS: Final = 3
COPIES: Final = {2: [2, 1, 1], 3: [3, 2, 1], 4: [4, 2, 1]}


@final
@mypyc_attr(acyclic=True)
class Horse:
    """In an inn, `at` is the square before the inn's start square, so the next square is always `at + 1`.

    `square` is where it can be met, and CENTRE if it cannot be. `put_on` and `put_in_inn` keep that true.
    """

    def __init__(self, seat: i64) -> None:
        self.seat = seat
        self.kart: i64 = NONE
        self.at: i64 = CENTRE
        self.in_inn = False
        self.square: i64 = CENTRE
        self.item: i64 = NONE
        self.star = False
        self.ghost = False
        self.shrunk_by: i64 = NONE

    def copy(self) -> "Horse":
        twin = Horse(self.seat)
        twin.kart = self.kart
        twin.at = self.at
        twin.in_inn = self.in_inn
        twin.square = self.square
        twin.item = self.item
        twin.star = self.star
        twin.ghost = self.ghost
        twin.shrunk_by = self.shrunk_by
        return twin

    @property
    def shrunk(self) -> bool:
        return self.shrunk_by != NONE

    @property
    def progress(self) -> i64:
        """In half squares, since an inn lies half a square behind its start square."""
        return 2 * self.at + self.in_inn

    @property
    def whereabouts(self) -> int | str:
        """As positions and events write it: a route number, or an inn's name."""
        return INNS[STARTS.index(self.at + 1)] if self.in_inn else self.at

    def put_on(self, at: i64) -> None:
        self.at = at
        self.in_inn = False
        self.square = square_of(at)

    def put_in_inn(self, start: i64) -> None:
        self.at = start - 1
        self.in_inn = True
        self.square = CENTRE
