"""What can be read of a mission, whatever is wrong with it. Nothing here refuses."""

from dataclasses import dataclass
from typing import Any

from tablee.core.events import Json
from tablee.files.printable import cleaned
from tablee.games.crusade.missions.assembly import GAP
from tablee.games.crusade.missions.checks.shape import DOCKS, LONGEST_TITLE, MOST_DRAWN_BOARDS, lines_of
from tablee.games.crusade.missions.files import OUR_BOARDS, our_board
from tablee.games.crusade.missions.floor_plans import CELL_NAMED, PLAN_SIDE, SIDES, Cell, FloorPlan
from tablee.games.crusade.rules.ship.blueprint import MOST_BOARDS

ART = {"destroy": "object", "carry": "cargo"}


@dataclass(frozen=True)
class Board:
    """One that the mission names and does not draw has no `plan`."""

    title: str
    plan: FloorPlan | None


@dataclass(frozen=True)
class Dock:
    """`key` is its place in its layout, as in "docks[2]" or "exit"."""

    key: str
    seat: int
    board: str
    side: str | None

    @property
    def is_squads(self) -> bool:
        return self.key != "exit"


@dataclass(frozen=True)
class Thing:
    art: str
    board: str
    cell: Cell


class Sketch:
    def __init__(self, content: Json, language: str) -> None:
        self._language = language
        self._drawn = dict([*_table(content.get("boards")).items()][:MOST_DRAWN_BOARDS])
        self.own_boards = list(self._drawn)
        layouts = [_table(layout) for layout in _items(content.get("layouts"), 2 * MOST_BOARDS)]
        self.maps = [_map(layout.get("map")) for layout in layouts]
        self.docks = [_docks(layout) for layout in layouts]
        self.objectives = {rank: _table(content.get(rank)) for rank in ("primary", "secondary")}
        self.things = {rank: thing for rank, given in self.objectives.items() if (thing := _thing(given))}

    def board(self, name: str) -> Board:
        given = _table(self._drawn[name] if name in self._drawn else our_board(name) if name in OUR_BOARDS else None)
        title = given.get("title")
        title = (
            next(filter(None, map(title.get, (self._language, "en", "fr"))), None) if isinstance(title, dict) else title
        )
        lines = lines_of(given.get("plan"))
        plan = lines and FloorPlan([line.ljust(PLAN_SIDE) for line in [*lines, *[""] * PLAN_SIDE][:PLAN_SIDE]])
        return Board(cleaned(title if isinstance(title, str) else name)[:LONGEST_TITLE], plan or None)


def _table(value: object) -> Json:
    return value if isinstance(value, dict) else {}


def _items(value: object, most: int) -> list[Any]:
    """A text on its own is taken for a list of one."""
    return value[:most] if isinstance(value, list) else [value] if isinstance(value, str) else []


def _words(value: object, most: int) -> list[str]:
    return value.split()[:most] if isinstance(value, str) else []


def _map(rows: object) -> dict[Cell, str]:
    most = MOST_BOARDS + 1
    named = ((x, y, name) for y, row in enumerate(_items(rows, most)) for x, name in enumerate(_words(row, most)))
    return {(x, y): name for x, y, name in named if name != GAP}


def _docks(layout: Json) -> list[Dock]:
    given = {f"docks[{number}]": dock for number, dock in enumerate(_items(layout.get("docks"), DOCKS + 1), 1)}
    airlocks = ((key, _words(airlock, 2)) for key, airlock in (given | {"exit": layout.get("exit")}).items())
    return [
        Dock(key, seat, words[0], words[-1] if words[-1] in SIDES else None)
        for seat, (key, words) in enumerate(airlocks)
        if words
    ]


def _thing(objective: Json) -> Thing | None:
    kind, board, square = ("".join(_words(objective.get(key), 1)) for key in ("kind", "board", "square"))
    cell = CELL_NAMED.get(square.lower())
    return Thing(ART[kind], board, cell) if cell and kind in ART else None
