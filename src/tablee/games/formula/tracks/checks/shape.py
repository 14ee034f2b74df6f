"""A track's keys, types and sizes."""

import re
from collections.abc import Mapping
from itertools import pairwise
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field, PlainValidator

from tablee.core.errors import Fault
from tablee.core.events import Json
from tablee.core.messages import N_, quote
from tablee.files.printable import is_printable, never_blank
from tablee.files.shapes import FileShape, chosen, items, one_of, or_else, refusal, shaped, whole_number
from tablee.games.formula.rules.pieces import BLACK, TOP_ROLL
from tablee.games.formula.tracks.geometry import LANES, LEFT, RIGHT

FORMAT = 1
THEMES = ("harbour", "city", "park", "alps", "desert", "polder", "volcano")
OPTIONAL = ("pits", "weather")  # left out unless given, so that a track without them is what it always was
FEATURES = ("residents", "danger", "tunnel", "police")

FEWEST_SPACES, MOST_SPACES = 60, 1500
FEWEST_POINTS, MOST_POINTS = 3, 5000
MOST_CORNERS = 40
MOST_STOPS = 3
MOST_BRIDGES = 12
LONGEST_NAME = 60
LONGEST_CREDIT = 300
FARTHEST = 20_000

SPACE_ID = re.compile(r"(?!finish\Z)[A-Za-z0-9_-]{1,12}")


def _id(value: object) -> str:
    if isinstance(value, str) and SPACE_ID.fullmatch(value):
        return str(value)
    raise refusal(N_("{where} must be an id of 1 to 12 plain letters and digits, other than “finish”, not {value}"))


def _pair(value: object) -> object:
    if isinstance(value, list | tuple) and len(value) == 2:
        return value
    raise refusal(N_("{where} must be a pair of numbers, not {value}"))


def _line_of_text(fewest: int, most: int) -> PlainValidator:
    def checked(value: object) -> str:
        if isinstance(value, str) and fewest <= len(text := value.strip()) <= most and is_printable(text):
            return never_blank(text)
        wording = N_("{where} must be one line of text, of {fewest} to {most} characters, not {value}")
        raise refusal(wording, fewest=fewest, most=most)

    return PlainValidator(checked)


def _stops(value: object) -> object:
    """A corner with none is reported by a later check, beside the faults of the arrows."""
    return 0 if type(value) is int and value == 0 else chosen(value, range(1, MOST_STOPS + 1))


def _without_repeats(line: list[list[float]]) -> list[list[float]]:
    return [point for point, following in pairwise(line + line[:1]) if point != following] or line


Id = Annotated[str, PlainValidator(_id)]
Ids = Annotated[list[Id], items(0, MOST_SPACES)]
Name = Annotated[str, _line_of_text(1, LONGEST_NAME)]
Length = Annotated[
    float,
    Field(strict=True, ge=-FARTHEST, le=FARTHEST, allow_inf_nan=False),
    or_else(N_("{where} must be a number from -{most} to {most}, not {value}"), most=FARTHEST),
]
Pair = Annotated[list[Length], BeforeValidator(_pair)]


class SpaceShape(FileShape):
    id: Id
    lane: Annotated[int, one_of(*LANES)]
    start: Length = Field(alias="from")
    to: Length
    next: Annotated[list[Id], items(0, 2 * len(LANES))] = Field(default_factory=list)


class CornerShape(FileShape):
    name: Name
    stops: Annotated[int, PlainValidator(_stops)] = 0
    inside: Annotated[int, one_of(LEFT, RIGHT)]
    spaces: Ids


class PitsShape(FileShape):
    entry: Id
    exit: Id


class WeatherShape(FileShape):
    rain: Annotated[int, whole_number(0, TOP_ROLL[BLACK])] = 0
    changeable: Annotated[int, whole_number(0, TOP_ROLL[BLACK])] = 0
    fine: Annotated[int, whole_number(0, TOP_ROLL[BLACK])] = 0


def _whole_die(chart: WeatherShape) -> WeatherShape:
    if (faces := chart.rain + chart.changeable + chart.fine) == TOP_ROLL[BLACK]:
        return chart
    wording = N_("{where} must share the black die’s {wanted} faces among rain, changeable and fine, not {faces}")
    raise refusal(wording, wanted=TOP_ROLL[BLACK], faces=faces)


class TrackShape(FileShape):
    format: int = FORMAT
    name: Name
    credit: Annotated[str, _line_of_text(0, LONGEST_CREDIT)] = ""
    street: Annotated[bool, one_of(True, False)] = False
    theme: Annotated[str, one_of(*THEMES)] = "park"
    line: Annotated[list[Pair], items(FEWEST_POINTS, MOST_POINTS), AfterValidator(_without_repeats)]
    grid: Ids
    spaces: Annotated[list[SpaceShape], items(FEWEST_SPACES, MOST_SPACES)]
    corners: Annotated[list[CornerShape], items(1, MOST_CORNERS)]
    residents: Ids = Field(default_factory=list)
    danger: Ids = Field(default_factory=list)
    tunnel: Ids = Field(default_factory=list)
    police: Ids = Field(default_factory=list)
    bridges: Annotated[list[Pair], items(0, MOST_BRIDGES)] = Field(default_factory=list)
    pits: PitsShape | None = None
    weather: Annotated[WeatherShape, AfterValidator(_whole_die)] | None = None


def shaped_track(content: Mapping[str, object]) -> tuple[Json | None, list[Fault]]:
    """Of a track in another format, nothing else is said."""
    written = content.get("format", FORMAT)
    if type(written) is not int:
        wording = N_("format must be the number {format}, with no quotation marks, not {value}")
    elif written != FORMAT:
        wording = N_("the track is in format {value}, and this version of Tablée reads format {format}")
    else:
        track, faults = shaped(TrackShape, content, "track", label=_label)
        return track and {key: value for key, value in track.items() if key not in OPTIONAL or value}, faults
    return None, [Fault(wording, where="format", value=quote(written), format=FORMAT)]


def _label(key: object, item: Any) -> str | None:
    name = item.get("id" if key == "spaces" else "name") if isinstance(item, Mapping) else None
    if not isinstance(name, str):
        return None
    return quote(name) if key == "corners" else name if SPACE_ID.fullmatch(name) else None
