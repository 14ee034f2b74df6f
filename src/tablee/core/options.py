"""Options, declared once. The lobby's form, the command line and the docs are all made from these."""

import operator
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, ClassVar, NoReturn, SupportsIndex

from tablee.core.errors import InvalidOption
from tablee.core.events import Json
from tablee.core.messages import N_, Note, listing, quote

BY_LOT = "random"


@dataclass(frozen=True, kw_only=True)
class Option:
    """`label`, `help` and `group` are English, and keys of the game's catalogue.

    `default_from` works the default out from the options declared before, where it depends on them.
    Options that have the same `group` are folded together under that heading.
    """

    kind: ClassVar[str]
    name: str
    label: str
    help: str
    default: object
    default_from: Callable[[Json], object] | None = None
    group: str = ""

    def check(self, value: object, settled: Json) -> object:
        """The value in its one written form, given the options declared before it. Raises InvalidOption."""
        raise NotImplementedError

    def values(self) -> str:
        """What it may be, in a few words."""
        raise NotImplementedError

    def _refuse(self, wording: str, value: object, **facts: object) -> NoReturn:
        raise InvalidOption(wording, option=self.name, value=quote(value), **facts)


@dataclass(frozen=True, kw_only=True)
class Flag(Option):
    kind = "flag"
    default: bool = False

    def check(self, value: object, settled: Json) -> bool:
        if not isinstance(value, bool):
            self._refuse(N_("option {option} must be true or false, not {value}"), value)
        return value

    def values(self) -> str:
        return "true, false"


@dataclass(frozen=True, kw_only=True)
class Number(Option):
    kind = "number"
    default: int
    low: int
    high: int

    def check(self, value: object, settled: Json) -> int:
        if isinstance(value, SupportsIndex) and not isinstance(value, bool):
            number = operator.index(value)
            if self.low <= number <= self.high:
                return number
        wording = N_("option {option} must be a whole number from {low} to {high}, not {value}")
        self._refuse(wording, value, low=self.low, high=self.high)

    def values(self) -> str:
        return f"{self.low} to {self.high}"


@dataclass(frozen=True, kw_only=True)
class Choice(Option):
    """`choices` maps each value, a text or a whole number, to its label."""

    kind = "choice"
    default: str | int
    choices: Mapping[str, str] | Mapping[int, str]

    def check(self, value: object, settled: Json) -> object:
        if isinstance(value, SupportsIndex) and not isinstance(value, bool):
            value = operator.index(value)
        if type(value) is not type(self.default) or value not in list(self.choices):
            self._refuse(N_("option {option} must be one of {choices}, not {value}"), value, choices=self.values())
        return value

    def values(self) -> str:
        return listing(self.choices)


@dataclass(frozen=True, kw_only=True)
class SeatChoice(Option):
    """A different choice for each seat, as in "king,queen". "random" leaves one seat, or all, to chance."""

    kind = "seat_choice"
    default: str = BY_LOT
    choices: Mapping[str, str]

    def check(self, value: object, settled: Json) -> str:
        names = [name.strip() for name in value.split(",")] if isinstance(value, str) else []
        if names in ([BY_LOT], [BY_LOT] * settled["players"]):
            return BY_LOT
        if len(names) != settled["players"] or not {*names} <= {BY_LOT, *self.choices}:
            wording = N_("option {option} must name one of {choices} for each of the {players} players, not {value}")
            self._refuse(wording, value, choices=listing([*self.choices, BY_LOT]), players=settled["players"])
        chosen = [name for name in names if name != BY_LOT]
        if len(set(chosen)) < len(chosen):
            self._refuse(N_("two players cannot make the same choice of {option}"), value)
        return ",".join(names)

    def values(self) -> str:
        return f"{BY_LOT}, or one a seat among {listing(self.choices)}"


class Noted(Json):
    """Content that comes with notes, to be shown to whoever opened the file."""

    def __init__(self, content: Json, notes: Sequence[Note]) -> None:
        super().__init__(content)
        self.notes = list(notes)


@dataclass(frozen=True, kw_only=True)
class Document(Option):
    """One of the game's own, named in `choices`, or a user's. Either way it settles to its content.

    `built_in` gives one by name, `parse` reads a file from its name and bytes, and `vet` returns a clean copy of
    content from anywhere. The last two raise InvalidOption. Content has a `name`, which is the user's text.
    What `parse` gives may be `Noted`. `preview` is the "module:Class" of the `Preview` that shows it before a game.
    """

    kind = "document"
    default: str
    choices: Mapping[str, str]
    suffixes: tuple[str, ...]
    built_in: Callable[[str], Json]
    parse: Callable[[str, bytes], Json]
    vet: Callable[[Mapping[str, object]], Json]
    preview: str | None = None

    def check(self, value: object, settled: Json) -> Json:
        """Never opens a path: the value may come from a client or a record."""
        if isinstance(value, Mapping):
            return self.vet(value)
        if not isinstance(value, str) or value not in self.choices:
            wording = N_("option {option} must be one of {choices}, or the content of a file, not {value}")
            self._refuse(wording, value, choices=listing(self.choices))
        return self.built_in(value)

    def values(self) -> str:
        return f"{listing(self.choices)}, or a file"


def players_option(low: int, high: int, default: int) -> Number:
    return Number(
        name="players", label=N_("Players"), help=N_("How many seats there are."), low=low, high=high, default=default
    )


def max_rounds_option(default: int, help: str) -> Number:
    return Number(name="max_rounds", label=N_("Round limit"), help=help, low=1, high=1_000_000, default=default)


def whole_number(name: str, value: Any, low: int | None = None, high: int = 0) -> int:
    """Checks a function's argument. NumPy's integers and PyTorch's will do."""
    with suppress(TypeError):
        number = operator.index(value)
        if not isinstance(value, bool) and (low is None or low <= number <= high):
            return number
    span = "" if low is None else f" from {low} to {high:,}"
    raise InvalidOption(f"{name} must be a whole number{span}, not {quote(value)}")
