"""How each sort of value in a position is written and read."""

from collections.abc import Callable, Sequence
from typing import Any

from tablee.core.bits import listed
from tablee.core.events import Json
from tablee.core.fields import Fields
from tablee.core.position_keys import NONE, Key, Keys, OneOf, Whole
from tablee.games.crusade.rules.battle import Battle
from tablee.games.crusade.rules.figures import Named
from tablee.games.crusade.rules.ship.grid import Ship


class ShipKey(Key):
    """A key whose value is written with names from the ship."""

    def write_on(self, ship: Ship, value: Any) -> object:
        raise NotImplementedError


def write(keys: Keys, thing: object, ship: Ship) -> Json:
    written: Json = {}
    for name, key in keys.keys.items():
        value = getattr(thing, name)
        written[name] = key.write_on(ship, value) if isinstance(key, ShipKey) else key.write(value)
    return written


class Square(ShipKey):
    def write_on(self, ship: Ship, value: Any) -> object:
        return None if value == NONE else ship.names[value]

    def read(self, given: Fields, state: Any) -> int:
        squares: dict[str, int] = state.ship.squares
        if not given.given:
            return NONE
        if not isinstance(given.value, str) or given.value not in squares:
            given.expected("the name of a square of this ship")
        return squares[given.value]


class BoardSquare(Square):
    def read(self, given: Fields, state: Any) -> int:
        square = super().read(given, state)
        if square == NONE or state.ship.board_of[square] == NONE:
            given.expected("a square of a board")
        return square


class Doors(ShipKey):
    def write_on(self, ship: Ship, value: Any) -> object:
        return [ship.door_names[door] for door in listed(value)]

    def read(self, given: Fields, state: Any) -> object:
        return read_mask(given, state.ship.door_names)


class Cards(OneOf):
    """A mask, written as a list of names."""

    def write(self, value: Any) -> object:
        return [self.names[number] for number in listed(value)]

    def read(self, given: Fields, state: Any) -> object:
        return read_mask(given, self.names)


def read_mask(given: Fields, names: list[str]) -> int:
    return sum({1 << item.index(names) for item in given.items(len(names))})


class Boards(Key):
    """A mask, written as a list of numbers."""

    def write(self, value: Any) -> object:
        return listed(value)

    def read(self, given: Fields, state: Any) -> object:
        count = state.ship.board_count
        return sum({1 << item.number(0, count - 1) for item in given.items(count)})


class Pile(OneOf):
    """The copies of each thing, written by name. `most` gives the highest counts."""

    def __init__(self, things: Sequence[Named], most: Callable[[Battle], list[int]]) -> None:
        super().__init__(things)
        self.most = most

    def write(self, value: Any) -> object:
        counts: list[int] = value
        return {self.names[number]: count for number, count in enumerate(counts) if count > 0}

    def read(self, given: Fields, state: Any) -> object:
        return [given[name].number(0, most, 0) for name, most in zip(self.names, self.most(state), strict=True)]


class OrNull(Whole):
    def read(self, given: Fields, state: Any) -> object:
        return super().read(given, state) if given.given else NONE


class ListOf(Key):
    def __init__(self, item: Key, most: int) -> None:
        super().__init__()
        self.item = item
        self.most = most

    def write(self, value: Any) -> object:
        return [self.item.write(each) for each in value]

    def read(self, given: Fields, state: Any) -> list[Any]:
        return [self.item.read(each, state) for each in given.items(self.most)]


class Reordering(ListOf):
    """The figures that the attribute already lists, in any order."""

    def __init__(self, attribute: str, most: int) -> None:
        super().__init__(Whole(0, most), most)
        self.attribute = attribute

    def read(self, given: Fields, state: Any) -> list[Any]:
        found, due = super().read(given, state), getattr(state, self.attribute)
        if sorted(found) != due:
            given.fail(f"must list the figures {due}, once each and in any order")
        return found
