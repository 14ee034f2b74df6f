"""A track's keys, types and sizes."""

import re
from collections.abc import Callable, Mapping, Sequence
from itertools import islice, pairwise
from typing import Any

from tablee.core.errors import InvalidOption
from tablee.core.events import Json
from tablee.core.messages import N_, listing, quote
from tablee.files.printable import is_printable, never_blank
from tablee.games.formula.tracks.geometry import LANES, LEFT, RIGHT

FORMAT = 1
THEMES = ("harbour", "city", "park")
FEATURES = ("residents", "danger", "tunnel", "police")
KEYS = ("format", "name", "credit", "street", "theme", "line", "grid", "spaces", "corners", *FEATURES, "bridges")
SPACE_KEYS = ("id", "lane", "from", "to", "next")
CORNER_KEYS = ("name", "stops", "inside", "spaces")

FEWEST_SPACES, MOST_SPACES = 60, 1500
FEWEST_POINTS, MOST_POINTS = 3, 5000
MOST_CORNERS = 40
MOST_STOPS = 3
MOST_BRIDGES = 12
LONGEST_NAME = 60
LONGEST_CREDIT = 300
FARTHEST = 20_000
ENOUGH_FAULTS = 100

SPACE_ID = re.compile(r"(?!finish\Z)[A-Za-z0-9_-]{1,12}")


class Shape:
    """Copies `content` to `track`, with defaults filled in. If a value is of no use, it is not `readable`."""

    def __init__(self, content: Mapping[str, object]) -> None:
        self.faults: list[InvalidOption] = []
        self.readable = True
        self.track: Json = {}
        written = content.get("format", FORMAT)
        if type(written) is not int:
            wording = N_("format must be the number {format}, with no quotation marks, not {value}")
            self._refuse(wording, value=quote(written), format=FORMAT)
        elif written != FORMAT:
            wording = N_("the track is in format {value}, and this version of Tablée reads format {format}")
            self._refuse(wording, value=quote(written), format=FORMAT)
        else:
            self.track = self._track(self._table(content, "track", KEYS))

    def _track(self, given: Mapping[str, Any]) -> Json:
        line = self._list(given.get("line"), "line", self._pair, FEWEST_POINTS, MOST_POINTS)
        return {
            "format": FORMAT,
            "name": self._text(given.get("name"), "name", 1, LONGEST_NAME),
            "credit": self._text(given.get("credit", ""), "credit", 0, LONGEST_CREDIT),
            "street": self._choice(given.get("street", False), "street", (True, False)),
            "theme": self._choice(given.get("theme", "park"), "theme", THEMES),
            "line": [point for point, following in pairwise(line + line[:1]) if point != following] or line,
            "grid": self._ids(given.get("grid"), "grid"),
            "spaces": self._list(given.get("spaces"), "spaces", self._space, FEWEST_SPACES, MOST_SPACES),
            "corners": self._list(given.get("corners"), "corners", self._corner, 1, MOST_CORNERS),
            **{feature: self._ids(given.get(feature, []), feature) for feature in FEATURES},
            "bridges": self._list(given.get("bridges", []), "bridges", self._pair, 0, MOST_BRIDGES),
        }

    def _space(self, value: object, where: str) -> Json:
        if isinstance(value, Mapping) and isinstance(name := value.get("id"), str) and SPACE_ID.fullmatch(name):
            where = f"spaces[{name}]"
        given = self._table(value, where, SPACE_KEYS)
        if given is not value:
            return {}
        return {
            "id": self._id(given.get("id"), f"{where}.id"),
            "lane": self._choice(given.get("lane"), f"{where}.lane", LANES),
            "from": self._number(given.get("from"), f"{where}.from"),
            "to": self._number(given.get("to"), f"{where}.to"),
            "next": self._ids(given.get("next", []), f"{where}.next", 2 * len(LANES)),
        }

    def _corner(self, value: object, where: str) -> Json:
        if isinstance(value, Mapping) and isinstance(value.get("name"), str):
            where = f"corners[{quote(value['name'])}]"
        given = self._table(value, where, CORNER_KEYS)
        if given is not value:
            return {}
        stops = given.get("stops", 0)
        if type(stops) is int and stops == 0:
            wording = N_("corner {corner} has no stops: give it from 1 to {most}")
            self._note(wording, corner=quote(given.get("name", where)), most=MOST_STOPS)
        else:
            self._choice(stops, f"{where}.stops", range(1, MOST_STOPS + 1))
        return {
            "name": self._text(given.get("name"), f"{where}.name", 1, LONGEST_NAME),
            "stops": stops,
            "inside": self._choice(given.get("inside"), f"{where}.inside", (LEFT, RIGHT)),
            "spaces": self._ids(given.get("spaces"), f"{where}.spaces"),
        }

    def _table(self, value: object, where: str, keys: Sequence[str]) -> Mapping[str, Any]:
        if not isinstance(value, Mapping):
            self._expect(N_("{where} must be a table of keys and values, not {value}"), value, where)
            return {}
        for key in islice((key for key in value if key not in keys), ENOUGH_FAULTS):
            wording = N_("{where} has an unknown key {key}; its keys are {keys}")
            self._note(wording, where=where, key=quote(key), keys=listing(keys))
        return value

    def _list(self, value: object, where: str, read: Callable[[object, str], Any], fewest: int, most: int) -> list[Any]:
        if not isinstance(value, list | tuple):
            self._expect(N_("{where} must be a list, not {value}"), value, where)
            return []
        if not fewest <= len(value) <= most:
            wording = N_("{where} must have from {fewest} to {most} items, not {count}")
            self._refuse(wording, where=where, fewest=fewest, most=most, count=len(value))
            return []
        return [read(item, f"{where}[{number}]") for number, item in enumerate(value, 1) if not self._hopeless]

    def _ids(self, value: object, where: str, most: int = MOST_SPACES) -> list[str]:
        return self._list(value, where, self._id, 0, most)

    def _id(self, value: object, where: str) -> str:
        if isinstance(value, str) and SPACE_ID.fullmatch(value):
            return str(value)
        wording = N_("{where} must be an id of 1 to 12 plain letters and digits, other than “finish”, not {value}")
        self._expect(wording, value, where)
        return ""

    def _pair(self, value: object, where: str) -> list[float]:
        if isinstance(value, list | tuple) and len(value) == 2:
            return [self._number(number, where) for number in value]
        self._expect(N_("{where} must be a pair of numbers, not {value}"), value, where)
        return []

    def _number(self, value: object, where: str) -> float:
        if isinstance(value, int | float) and not isinstance(value, bool) and abs(value) <= FARTHEST:
            return float(value)
        self._expect(N_("{where} must be a number from -{most} to {most}, not {value}"), value, where, most=FARTHEST)
        return 0.0

    def _text(self, value: object, where: str, fewest: int, most: int) -> str:
        if isinstance(value, str) and fewest <= len(text := value.strip()) <= most and is_printable(text):
            return never_blank(text)
        wording = N_("{where} must be one line of text, of {fewest} to {most} characters, not {value}")
        self._expect(wording, value, where, fewest=fewest, most=most)
        return ""

    def _choice(self, value: object, where: str, choices: Sequence[object]) -> object:
        if type(value) is not type(choices[0]) or value not in choices:
            shown = listing(str(choice).lower() for choice in choices)
            self._expect(N_("{where} must be one of {choices}, not {value}"), value, where, choices=shown)
        return value

    def _expect(self, wording: str, value: object, where: str, **facts: object) -> None:
        if value is None:
            self._refuse(N_("{where} is missing"), where=where)
        else:
            self._refuse(wording, where=where, value=quote(value), **facts)

    def _refuse(self, wording: str, **facts: object) -> None:
        self.readable = False
        self._note(wording, **facts)

    def _note(self, wording: str, **facts: object) -> None:
        self.faults.append(InvalidOption(wording, **facts))
        self.readable &= not self._hopeless

    @property
    def _hopeless(self) -> bool:
        return len(self.faults) >= ENOUGH_FAULTS
