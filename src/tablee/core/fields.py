"""A strict reader of positions, whose every complaint says where the fault is."""

from collections.abc import Mapping, Sequence
from typing import Any, NoReturn

from tablee.core.errors import InvalidPosition
from tablee.core.messages import N_, listing, quote


class Fields:
    """One value of a position, with its path. A key that is missing or null reads as its default."""

    def __init__(self, value: object, path: str) -> None:
        self.value = value
        self.path = path
        self._read: dict[str, Fields] = {}
        self._items: list[Fields] = []

    @property
    def given(self) -> bool:
        return self.value is not None

    def fail(self, fault: str) -> NoReturn:
        error = InvalidPosition(f"{self.path} {fault}")
        error._gist = InvalidPosition(N_("{path} could not arise under the rules"), path=self.path)
        raise error

    def expected(self, wanted: str) -> NoReturn:
        self.fail(f"must be {wanted}, not {quote(self.value)}")

    def __getitem__(self, key: str) -> "Fields":
        if key not in self._read:
            self._read[key] = Fields(self._table().get(key), f"{self.path}.{key}")
        return self._read[key]

    def entries(self) -> list[tuple[str, "Fields"]]:
        """The keys and values of a table whose keys are data."""
        for key in self._table():
            if not isinstance(key, str):
                self.fail(f"must have texts for keys, not {quote(key)}")
        return [(key, self[key]) for key in self._table()]

    def items(self, most: int | None = None) -> list["Fields"]:
        values = [] if self.value is None else self.value
        if not isinstance(values, list | tuple):
            self._refuse(N_("{path} must be a list, not {value}"))
        if most is not None and len(values) > most:
            self._refuse(N_("{path} has {count} items, and may have {most} at most"), count=len(values), most=most)
        if not self._items:
            self._items = [Fields(value, f"{self.path}[{index}]") for index, value in enumerate(values)]
        return self._items

    def per_seat(self, players: int) -> list["Fields"]:
        """A list with one item a seat."""
        if self.value is None:
            return [Fields(None, f"{self.path}[{seat}]") for seat in range(players)]
        items = self.items()
        if len(items) != players:
            wording = N_("{path} must have one item for each of the {players} players, not {count}")
            self._refuse(wording, players=players, count=len(items))
        return items

    def number(self, low: int, high: int, default: int | None = None) -> int:
        if self.value is None and default is not None:
            return default
        if isinstance(self.value, bool) or not isinstance(self.value, int) or not low <= self.value <= high:
            self._refuse(N_("{path} must be a whole number from {low} to {high}, not {value}"), low=low, high=high)
        return self.value

    def flag(self, default: bool = False) -> bool:
        if self.value is None:
            return default
        if not isinstance(self.value, bool):
            self._refuse(N_("{path} must be true or false, not {value}"))
        return self.value

    def index(self, names: Sequence[str], default: int | None = None) -> int:
        """Where this name stands among `names`. With a default, an empty text reads as missing."""
        if self.value in (None, "") and default is not None:
            return default
        if not isinstance(self.value, str) or self.value not in names:
            self._refuse(N_("{path} must be one of {choices}, not {value}"), choices=listing(names))
        return names.index(self.value)

    def _refuse(self, wording: str, **facts: object) -> NoReturn:
        raise InvalidPosition(wording, path=self.path, value=quote(self.value), **facts)

    def _refuse_unread(self) -> None:
        """A misspelt key must not pass for a missing one."""
        if isinstance(self.value, Mapping):
            for key in self.value:
                if key not in self._read:
                    wording = N_("{path} has an unknown key {key}; its keys are {keys}")
                    self._refuse(wording, key=quote(key), keys=listing(self._read))
        for part in [*self._read.values(), *self._items]:
            part._refuse_unread()

    def _table(self) -> Mapping[Any, object]:
        if self.value is None:
            return {}
        if not isinstance(self.value, Mapping):
            self._refuse(N_("{path} must be a table of keys and values, not {value}"))
        return self.value
