"""A mission's keys, types and sizes. Validators are given the ids of its boards as their context."""

import re
import textwrap
import unicodedata
from collections.abc import Mapping
from functools import partial
from typing import Annotated, Any

from pydantic import BaseModel, Field, PlainValidator, ValidationInfo

from tablee.core.errors import Fault
from tablee.core.events import Json
from tablee.core.messages import N_, quote
from tablee.files.printable import is_printable, never_blank
from tablee.files.shapes import NOT_A_TABLE, FileShape, chosen, items, one_of, refusal, shaped, whole_number
from tablee.games.crusade.missions.assembly import GAP, places
from tablee.games.crusade.missions.files import OUR_BOARDS, our_board
from tablee.games.crusade.missions.floor_plans import CELL_NAMED, PLAN_SIDE, SIDES
from tablee.games.crusade.rules.figures import QUARRIES
from tablee.games.crusade.rules.ship.blueprint import MOST_BOARDS

LONGEST_TITLE, LONGEST_GOAL, LONGEST_BRIEFING = 40, 80, 600
MOST_DRAWN_BOARDS = 10
DOCKS = 3
BOARD_ID = re.compile(r"[a-z][a-z0-9-]{0,19}")


def _words(longest: int, value: object) -> str:
    """On one line. French keeps its unbreakable spaces."""
    words = re.sub(r"[ \t\r\n\u2028\u2029]+", " ", value).strip() if isinstance(value, str) else ""
    words = unicodedata.normalize("NFC", words)
    if 0 < len(words) <= longest and is_printable(words):
        return never_blank(words)
    raise refusal(N_("{where} must be a text of 1 to {longest} printable characters, not {value}"), longest=longest)


def _text(longest: int) -> PlainValidator:
    """One text for everyone, or one a language. A language that is left out borrows the other's."""
    words = PlainValidator(partial(_words, longest))

    class Languages(FileShape):
        en: Annotated[str, words] = Field("", validate_default=False)
        fr: Annotated[str, words] = Field("", validate_default=False)

    def checked(value: object) -> dict[str, str]:
        if not isinstance(value, Mapping) or not value:
            return dict.fromkeys(("en", "fr"), _words(longest, value))
        given = Languages.model_validate(value)
        return {"en": given.en or given.fr, "fr": given.fr or given.en}

    return PlainValidator(checked)


def _board_id(value: object, info: ValidationInfo) -> Any:
    return chosen(value, info.context or ())


def _square(value: object) -> str:
    if isinstance(value, str) and value.lower() in CELL_NAMED:
        return value.lower()
    raise refusal(N_("{where} must be a square from a1 to l12, not {value}"))


def _map_row(value: object, info: ValidationInfo) -> str:
    names = value.split(maxsplit=MOST_BOARDS) if isinstance(value, str) else []
    if not 0 < len(names) <= MOST_BOARDS:
        raise refusal(N_("{where} must name one to four boards, with spaces between, not {value}"))
    return " ".join(name if name == GAP else _board_id(name, info) for name in names)


def _airlock(value: object, info: ValidationInfo) -> str:
    words = value.split(maxsplit=2) if isinstance(value, str) else []
    if len(words) != 2:
        raise refusal(N_("{where} must be a board and a side, such as 'hold west', not {value}"))
    return f"{_board_id(words[0], info)} {chosen(words[1], SIDES)}"


def lines_of(drawing: object) -> list[str] | None:
    """It may be indented, and an editor may have trimmed its lines. None if it is no text."""
    if isinstance(drawing, list | tuple) and all(isinstance(line, str) for line in drawing):
        drawing = "\n".join(drawing)
    if not isinstance(drawing, str):
        return None
    trimmed = "\n".join(line.rstrip() for line in drawing.replace("\xa0", " ").split("\n"))
    return textwrap.dedent(trimmed).strip("\n").split("\n")


def _drawing(value: object) -> list[str]:
    if (lines := lines_of(value)) is None:
        raise refusal(N_("{where} must be a drawing, as text, not {value}"))
    if len(lines) != PLAN_SIDE:
        raise refusal(N_("{where} must have {size} lines, not {value}"), size=PLAN_SIDE, value=len(lines))
    return [line.ljust(PLAN_SIDE) for line in lines]


Title = Annotated[dict[str, str], _text(LONGEST_TITLE)]


class Objective(FileShape):
    kind: str
    goal: Annotated[dict[str, str], _text(LONGEST_GOAL)]


class Kill(Objective):
    quarry: Annotated[str, one_of(*QUARRIES)]


class Carry(Objective):
    thing: Title
    board: Annotated[str, PlainValidator(_board_id)]
    square: Annotated[str, PlainValidator(_square)]


class Destroy(Carry):
    armour: Annotated[int, whole_number(0, 6)]
    life: Annotated[int, whole_number(1, 9)]


class Cross(Objective):
    marines: Annotated[int, whole_number(1, 5)]


class Purge(Objective):
    aliens: Annotated[int, whole_number(1, 32)]


def _objective(**shapes: type[Objective]) -> PlainValidator:
    """Its kind says which other keys it has."""

    class Kind(BaseModel):
        kind: Annotated[str, one_of(*shapes)]

    def checked(value: object, info: ValidationInfo) -> Json:
        return shapes[Kind.model_validate(value).kind].model_validate(value, context=info.context).model_dump()

    return PlainValidator(checked)


class LayoutShape(FileShape):
    map: Annotated[list[Annotated[str, PlainValidator(_map_row)]], items(1, MOST_BOARDS)]
    docks: Annotated[list[Annotated[str, PlainValidator(_airlock)]], items(DOCKS, DOCKS)]
    exit: Annotated[str, PlainValidator(lambda value, info: "" if value == "" else _airlock(value, info))] = ""


class BoardShape(FileShape):
    title: Title
    plan: Annotated[list[str], PlainValidator(_drawing)]


class MissionShape(FileShape):
    name: Annotated[str, PlainValidator(partial(_words, LONGEST_TITLE))] = Field("", validate_default=False)
    title: Title
    briefing: Annotated[dict[str, str], _text(LONGEST_BRIEFING)]
    primary: Annotated[Json, _objective(kill=Kill, destroy=Destroy, carry=Carry, cross=Cross)]
    secondary: Annotated[Json, _objective(kill=Kill, destroy=Destroy, carry=Carry, purge=Purge)]
    layouts: Annotated[list[LayoutShape], items(1, MOST_BOARDS)]
    boards: None = None  # each is shaped apart, so that its drawing is checked whatever else is wrong


def shaped_mission(content: Mapping[str, object]) -> tuple[Json | None, dict[str, Json], list[Fault]]:
    """The mission, those of its boards that can be read, ours included, and the faults of both."""
    drawn, faults = _drawn_boards(content.get("boards", {}))
    given = {"title": content.get("name"), **content, "boards": None}
    mission, more = shaped(MissionShape, given, "mission", list(dict.fromkeys([*drawn, *OUR_BOARDS])))
    used = {name for layout in mission["layouts"] for name in places(layout)} if mission else set()
    boards: dict[str, Json] = {}
    for name, board in (drawn | {name: our_board(name) for name in used - set(drawn)}).items():
        titled = {"title": name, **board} if isinstance(board, Mapping) else board
        clean, own = shaped(BoardShape, titled, f"boards.{name}")
        boards |= {name: clean} if clean else {}
        faults += own
    boards = dict(sorted(boards.items()))
    if mission:
        mission |= {"name": mission["name"] or mission["title"]["en"], "boards": boards}
    return mission, boards, more + faults


def _drawn_boards(table: object) -> tuple[dict[str, object], list[Fault]]:
    if not isinstance(table, Mapping):
        return {}, [Fault(NOT_A_TABLE, where="boards", value=quote(table))]
    if len(table) > MOST_DRAWN_BOARDS:
        return {}, [Fault(N_("a mission may have {most} boards at most"), where="boards", most=MOST_DRAWN_BOARDS)]
    drawn = {str(name): board for name, board in table.items() if isinstance(name, str) and BOARD_ID.fullmatch(name)}
    wording = N_("a board’s id is a small letter, then up to 19 more, digits or hyphens, not {value}")
    return drawn, [Fault(wording, where="boards", value=quote(name)) for name in table if name not in drawn]
