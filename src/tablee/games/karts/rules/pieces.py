"""The karts, the items and their decks, and a horse."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from tablee.core.position_keys import NONE
from tablee.games.karts.rules.route import CENTRE, Route


@final
@mypyc_attr(acyclic=True)
class Kart:
    def __init__(self, number: i64, name: str) -> None:
        self.number: Final = number
        self.name: Final = name


KING: Final = Kart(0, "king")
QUEEN: Final = Kart(1, "queen")
JACK: Final = Kart(2, "jack")
TEN: Final = Kart(3, "ten")
KARTS: Final = [KING, QUEEN, JACK, TEN]
KART_NAMES: Final = [kart.name for kart in KARTS]


@final
@mypyc_attr(acyclic=True)
class Item:
    def __init__(self, number: i64, name: str) -> None:
        self.number: Final = number
        self.name: Final = name


TRAP: Final = Item(0, "trap")
BANANA: Final = Item(1, "banana")
GHOST: Final = Item(2, "ghost")
RED: Final = Item(3, "red")
GREEN: Final = Item(4, "green")
MUSHROOM: Final = Item(5, "mushroom")
BLUE: Final = Item(6, "blue")
STORM: Final = Item(7, "storm")
STAR: Final = Item(8, "star")
ITEMS: Final = [TRAP, BANANA, GHOST, RED, GREEN, MUSHROOM, BLUE, STORM, STAR]
ITEM_NAMES: Final = [item.name for item in ITEMS]
HAZARDS: Final = [TRAP, BANANA, GREEN]


@final
class Deck:
    def __init__(self, name: str, items: list[Item]) -> None:
        self.name: Final = name
        self.items: Final = items


NO_DECK: Final = Deck("none", [])


@final
@mypyc_attr(acyclic=True)
class Horse:
    """In an inn, `at` is the square before the inn's start square, so the next square is always `at + 1`.

    `square` is where it can be met, and CENTRE if it cannot be. `put_on` and `put_in_inn` keep that true.
    """

    def __init__(self, seat: i64, route: Route) -> None:
        self.seat = seat
        self.route: Final = route
        self.kart: Kart | None = None
        self.at: i64 = CENTRE
        self.in_inn = False
        self.square: i64 = CENTRE
        self.item: Item | None = None
        self.star = False
        self.ghost = False
        self.shrunk_by: i64 = NONE

    def copy(self) -> "Horse":
        twin = Horse(self.seat, self.route)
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
    def finished(self) -> bool:
        return self.at == self.route.finish

    @property
    def lap(self) -> i64:
        return self.route.lap_of(self.at + self.in_inn)

    @property
    def progress(self) -> i64:
        """In half squares, since an inn lies half a square behind its start square."""
        return 2 * self.at + self.in_inn

    @property
    def whereabouts(self) -> int | str:
        """As positions and events write it: a route number, or an inn's name."""
        return self.route.inns[self.route.starts.index(self.at + 1)] if self.in_inn else self.at

    @whereabouts.setter
    def whereabouts(self, place: int | str) -> None:
        if isinstance(place, str):
            self.put_in_inn(self.route.starts[self.route.inns.index(place)])
        else:
            self.put_on(place)

    def put_on(self, at: i64) -> None:
        self.at = at
        self.in_inn = False
        self.square = self.route.square_of(at)

    def put_in_inn(self, start: i64) -> None:
        self.at = start - 1
        self.in_inn = True
        self.square = CENTRE
