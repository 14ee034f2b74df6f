"""One table of keys both writes a part of a position and reads it back, so the two cannot drift apart."""

from collections.abc import Callable, Sequence
from typing import Any, Final

from tablee.core.events import Json
from tablee.core.fields import Fields

NONE: Final = -1  # how the rules hold a number that is absent. A position writes it as null.


class Key:
    """How one attribute is written, and read back into the `state` being set up. This base is a flag."""

    def __init__(self, attribute: str = "") -> None:
        self.attribute = attribute

    def write(self, value: Any) -> object:
        return value

    def read(self, given: Fields, state: Any) -> object:
        return given.flag()


class Whole(Key):
    """A whole number. `high` may be worked out from the state, as far as it has been read."""

    def __init__(self, low: int, high: int | Callable[[Any], int], attribute: str = "") -> None:
        super().__init__(attribute)
        self.low = low
        self.high = high

    def write(self, value: Any) -> object:
        return None if value == NONE and self.low > NONE else value

    def read(self, given: Fields, state: Any) -> object:
        high = self.high
        return given.number(self.low, high if isinstance(high, int) else high(state))


class OneOf(Key):
    """One of these things, which a position calls by its `name`; or None. An empty text reads as None."""

    def __init__(self, things: Sequence[Any], attribute: str = "") -> None:
        super().__init__(attribute)
        self.things = things
        self.names: list[str] = [thing.name for thing in things]

    def write(self, value: Any) -> object:
        return None if value is None else value.name

    def read(self, given: Fields, state: Any) -> object:
        index = given.index(self.names, NONE)
        return None if index == NONE else self.things[index]


class Required(OneOf):
    """Never None."""

    def read(self, given: Fields, state: Any) -> object:
        return self.things[given.index(self.names)]


class Custom(Key):
    """Written by one function, and read by another."""

    def __init__(self, writer: Callable[[Any], object], reader: Callable[[Fields, Any], object]) -> None:
        super().__init__()
        self.writer = writer
        self.reader = reader

    def write(self, value: Any) -> object:
        return self.writer(value)

    def read(self, given: Fields, state: Any) -> object:
        return self.reader(given, state)


class Keys:
    """Each holds the attribute of its name, unless it names another. One that is left out leaves that as it is."""

    def __init__(self, **keys: Key) -> None:
        self.keys = keys

    def only(self, *names: str) -> "Keys":
        """Those keys, in that order: for a position that is read in several passes."""
        return Keys(**{name: self.keys[name] for name in names})

    def write(self, thing: object) -> Json:
        return {name: key.write(getattr(thing, key.attribute or name)) for name, key in self.keys.items()}

    def read(self, thing: object, given: Fields, state: object) -> None:
        for name, key in self.keys.items():
            if given[name].given and (value := key.read(given[name], state)) is not None:
                setattr(thing, key.attribute or name, value)

    def require(self, thing: object, given: Fields, state: object) -> None:
        """Like `read`, but each key is asked to read its value even if that is left out."""
        for name, key in self.keys.items():
            setattr(thing, key.attribute or name, key.read(given[name], state))


def last_seat(state: Any) -> int:
    players: int = state.game.players
    return players - 1


FLAG: Final = Key()
SEAT: Final = Whole(0, last_seat)
