"""Reads a mission's keys and values into a clean copy, noting each that is missing, unknown or out of range."""

import re
import textwrap
import unicodedata
from collections.abc import Collection, Mapping, Sequence

from tablee.core.errors import InvalidOption
from tablee.core.events import Json
from tablee.core.messages import N_, listing, quote
from tablee.files.printable import is_printable, never_blank
from tablee.games.crusade.missions.assembly import GAP, places
from tablee.games.crusade.missions.files import OUR_BOARDS, our_board
from tablee.games.crusade.missions.plans import CELL_NAMED, PLAN_SIDE, SIDES
from tablee.games.crusade.rules.figures import QUARRIES
from tablee.games.crusade.rules.ship.blueprint import MOST_BOARDS

LANGUAGES = ("en", "fr")
LONGEST_TITLE, LONGEST_GOAL, LONGEST_BRIEFING = 40, 80, 600
MOST_DRAWN_BOARDS = 10
DOCKS = 3
BOARD_ID = re.compile(r"[a-z][a-z0-9-]{0,19}")
NUMBERS = {"armour": (0, 6), "life": (1, 9), "marines": (1, 5), "aliens": (1, 32)}
OBJECTIVE_KEYS = {
    "kill": ("quarry",),
    "destroy": ("thing", "board", "square", "armour", "life"),
    "carry": ("thing", "board", "square"),
    "cross": ("marines",),
    "purge": ("aliens",),
}
OBJECTIVES = {"primary": ("kill", "destroy", "carry", "cross"), "secondary": ("kill", "destroy", "carry", "purge")}


class Shape:
    """`mission` is whole only if `faults` is empty. Each reader takes a value and its path, and never raises."""

    def __init__(self, content: Mapping[str, object]) -> None:
        self.faults: list[InvalidOption] = []
        self.known_keys(content, "", ("name", "title", "briefing", "primary", "secondary", "layouts", "boards"))
        title = self.text(content.get("title", content.get("name")), "title", LONGEST_TITLE)
        drawn = self.drawn_boards(content.get("boards", {}))
        self.board_ids = list(dict.fromkeys([*drawn, *OUR_BOARDS]))
        self.mission: Json = {
            "name": self.words(content["name"], "name", LONGEST_TITLE) if "name" in content else title["en"],
            "title": title,
            "briefing": self.text(content.get("briefing"), "briefing", LONGEST_BRIEFING),
            "primary": self.objective(content.get("primary"), "primary"),
            "secondary": self.objective(content.get("secondary"), "secondary"),
            "layouts": self.layouts(content.get("layouts")),
        }
        used = {name for layout in self.mission["layouts"] for name in places(layout)}
        ours = {name: self.board(our_board(name), name) for name in OUR_BOARDS if name in used - set(drawn)}
        self.mission["boards"] = dict(sorted((drawn | ours).items()))

    def fault(self, wording: str, /, **facts: object) -> None:
        self.faults.append(InvalidOption(wording, **facts))

    def refuse(self, wording: str, value: object, where: str, **facts: object) -> None:
        if value is None:
            self.fault(N_("{where} is missing"), where=where)
        else:
            self.fault(wording, where=where, value=quote(value), **facts)

    def table(self, value: object, where: str) -> Mapping[str, object] | None:
        if isinstance(value, Mapping):
            return value
        self.refuse(N_("{where} must be a table of keys and values, not {value}"), value, where)
        return None

    def known_keys(self, table: Mapping[str, object], where: str, keys: Sequence[str]) -> None:
        for key in [key for key in table if key not in keys][: len(keys)]:
            if where:
                wording = N_("{where} has an unknown key {key}; its keys are {keys}")
                self.fault(wording, where=where, key=quote(key), keys=listing(keys))
            else:
                wording = N_("the mission has an unknown key {key}; its keys are {keys}")
                self.fault(wording, key=quote(key), keys=listing(keys))

    def items(self, value: object, where: str, low: int, high: int) -> list[tuple[object, str]]:
        """Each item with its path. People count them from 1."""
        if isinstance(value, list | tuple) and low <= len(value) <= high:
            return [(item, f"{where}[{number}]") for number, item in enumerate(value, 1)]
        if low == high:
            self.refuse(N_("{where} must be a list of {low} items, not {value}"), value, where, low=low)
        else:
            wording = N_("{where} must be a list of {low} to {high} items, not {value}")
            self.refuse(wording, value, where, low=low, high=high)
        return []

    def number(self, value: object, where: str, low: int, high: int) -> int:
        if type(value) is int and low <= value <= high:
            return value
        wording = N_("{where} must be a whole number from {low} to {high}, not {value}")
        self.refuse(wording, value, where, low=low, high=high)
        return low

    def choice(self, value: object, where: str, choices: Collection[str]) -> str:
        if isinstance(value, str) and value in choices:
            return str(value)
        self.refuse(N_("{where} must be one of {choices}, not {value}"), value, where, choices=listing(choices))
        return ""

    def words(self, value: object, where: str, longest: int) -> str:
        """On one line. French keeps its unbreakable spaces."""
        words = re.sub(r"[ \t\r\n\u2028\u2029]+", " ", value).strip() if isinstance(value, str) else ""
        words = unicodedata.normalize("NFC", words)
        if 0 < len(words) <= longest and is_printable(words):
            return never_blank(words)
        wording = N_("{where} must be a text of 1 to {longest} printable characters, not {value}")
        self.refuse(wording, value, where, longest=longest)
        return ""

    def text(self, value: object, where: str, longest: int) -> dict[str, str]:
        """One text for everyone, or one a language. A language that is left out borrows the other's."""
        if not isinstance(value, Mapping) or not value:
            return dict.fromkeys(LANGUAGES, self.words(value, where, longest))
        self.known_keys(value, where, LANGUAGES)
        given = {key: self.words(value[key], f"{where}.{key}", longest) for key in LANGUAGES if key in value}
        return {language: given.get(language, next(iter(given.values()), "")) for language in LANGUAGES}

    def objective(self, value: object, where: str) -> Json:
        table = self.table(value, where)
        if table is None or not (kind := self.choice(table.get("kind"), f"{where}.kind", OBJECTIVES[where])):
            return {}
        keys = ("goal", *OBJECTIVE_KEYS[kind])
        self.known_keys(table, where, ("kind", *keys))
        return {"kind": kind} | {key: self.objective_value(key, table.get(key), f"{where}.{key}") for key in keys}

    def objective_value(self, key: str, value: object, where: str) -> object:
        if key in NUMBERS:
            return self.number(value, where, *NUMBERS[key])
        if key in ("goal", "thing"):
            return self.text(value, where, LONGEST_GOAL if key == "goal" else LONGEST_TITLE)
        if key in ("quarry", "board"):
            return self.choice(value, where, QUARRIES if key == "quarry" else self.board_ids)
        if isinstance(value, str) and value.lower() in CELL_NAMED:
            return value.lower()
        self.refuse(N_("{where} must be a square from a1 to l12, not {value}"), value, where)
        return ""

    def layouts(self, value: object) -> list[Json]:
        tables = [(self.table(item, where), where) for item, where in self.items(value, "layouts", 1, MOST_BOARDS)]
        return [self.layout(table, where) for table, where in tables if table is not None]

    def layout(self, table: Mapping[str, object], where: str) -> Json:
        self.known_keys(table, where, ("map", "docks", "exit"))
        way_out = table.get("exit", "")
        return {
            "map": [self.map_row(*row) for row in self.items(table.get("map"), f"{where}.map", 1, MOST_BOARDS)],
            "docks": [self.airlock(*dock) for dock in self.items(table.get("docks"), f"{where}.docks", DOCKS, DOCKS)],
            "exit": "" if way_out == "" else self.airlock(way_out, f"{where}.exit"),
        }

    def map_row(self, value: object, where: str) -> str:
        names = value.split(maxsplit=MOST_BOARDS) if isinstance(value, str) else []
        if not 0 < len(names) <= MOST_BOARDS:
            self.refuse(N_("{where} must name one to four boards, with spaces between, not {value}"), value, where)
            return ""
        return " ".join(name if name == GAP else self.choice(name, where, self.board_ids) for name in names)

    def airlock(self, value: object, where: str) -> str:
        words = value.split(maxsplit=2) if isinstance(value, str) else []
        if len(words) != 2:
            self.refuse(N_("{where} must be a board and a side, such as 'hold west', not {value}"), value, where)
            return ""
        return f"{self.choice(words[0], where, self.board_ids)} {self.choice(words[1], where, SIDES)}"

    def drawn_boards(self, value: object) -> dict[str, Json]:
        table = self.table(value, "boards") or {}
        if len(table) > MOST_DRAWN_BOARDS:
            self.fault(N_("a mission may have {most} boards at most"), most=MOST_DRAWN_BOARDS)
            return {}
        drawn = {}
        for name, board in table.items():
            if isinstance(name, str) and BOARD_ID.fullmatch(name):
                drawn[str(name)] = self.board(board, name)
            else:
                wording = N_("a board’s id is a small letter, then up to 19 more, digits or hyphens, not {value}")
                self.fault(wording, value=quote(name))
        return drawn

    def board(self, value: object, name: str) -> Json:
        where = f"boards.{name}"
        table = self.table(value, where)
        if table is None:
            return {"plan": []}
        self.known_keys(table, where, ("title", "plan"))
        title = self.text(table.get("title", name), f"{where}.title", LONGEST_TITLE)
        return {"title": title, "plan": self.plan(table.get("plan"), f"{where}.plan")}

    def plan(self, value: object, where: str) -> list[str]:
        """A drawing may be indented, and an editor may have trimmed its lines."""
        if isinstance(value, list | tuple) and all(isinstance(line, str) for line in value):
            value = "\n".join(value)
        if not isinstance(value, str):
            self.refuse(N_("{where} must be a drawing, as text, not {value}"), value, where)
            return []
        trimmed = "\n".join(line.rstrip() for line in value.replace("\xa0", " ").split("\n"))
        lines = textwrap.dedent(trimmed).strip("\n").split("\n")
        if len(lines) != PLAN_SIDE:
            self.fault(N_("{where} must have {size} lines, not {value}"), where=where, size=PLAN_SIDE, value=len(lines))
            return []
        return [line.ljust(PLAN_SIDE) for line in lines]
