"""CSV, as people and spreadsheets save it. Its header says which column is which: their order is never guessed."""

import csv
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from tablee.core.errors import InvalidOption
from tablee.core.messages import N_, quote
from tablee.files.text import Text
from tablee.games.formula.tracks.readers.circuit import Circuit, Line

DELIMITERS = ",;\t| "
LONGEST_LINE = 100_000
MOST_LINES = 1_000_000
LINES_BEFORE_HEADER = 100
LONGEST_HEADER = 10_000
# Words that name the latitude and the longitude, the surest first.
HEADINGS = (
    ({"latitude", "latitud", "breitengrad"}, {"longitude", "longitud", "langengrad"}),
    ({"lat"}, {"lon", "lng", "long"}),
    ({"y"}, {"x"}),
)
NUMBER = r"(?:\d++(?:\.\d*+)?|\.\d++)"
ANGLE = re.compile(
    rf"(?P<before>[-+NSEWO]?)(?P<degrees>{NUMBER}(?:E[-+]?\d++)?)"
    rf"(?:°(?:(?P<minutes>{NUMBER})'(?:(?P<seconds>{NUMBER})(?:\"|''))?)?)?(?P<after>[NSEWO]?)"
)
SPREADSHEET_ERROR = re.compile(r"#N/A|#[A-Z/0]+[!?]")
PLAIN_SIGNS = str.maketrans(",−–º′’″”", ".--°''\"\"")


class Axis(NamedTuple):
    signs: dict[str, int]
    lowest: int
    highest: int
    complaint: str


LATITUDE = Axis({"N": 1, "S": -1}, -90, 90, N_("line {line}: {value} is not a latitude in degrees, from -90 to 90"))
LONGITUDE = Axis(
    {"E": 1, "W": -1, "O": -1}, -180, 360, N_("line {line}: {value} is not a longitude in degrees, from -180 to 180")
)


class Header(NamedTuple):
    line: int
    delimiter: str
    cells: list[str]
    latitude: int
    longitude: int


def read_csv(text: Text) -> Circuit:
    if sum(piece.count("\n") for piece in text.pieces()) > MOST_LINES:
        raise InvalidOption(N_("the file has more than {most} lines"), most=MOST_LINES)
    header = _header(_lines(text))
    places = Line()
    for line, cells in _rows(_lines(text), header):
        if any(cell.strip() for cell in cells[len(header.cells) :]):
            wording = N_(
                "line {line} has more values than the header: if commas are decimal, put semicolons between values"
            )
            raise InvalidOption(wording, line=line)
        north, east = (cells[column] if column < len(cells) else "" for column in (header.latitude, header.longitude))
        places.add(_degrees(north, LATITUDE, line), _degrees(east, LONGITUDE, line))
    return Circuit("", places)


def _header(lines: Iterable[str]) -> Header:
    """The last line that could be one before the numbers start: a title may speak of latitude and longitude too."""
    found = None
    for number, line in enumerate(islice(lines, LINES_BEFORE_HEADER), 1):
        splits = [(mark, next(_split([line[:LONGEST_HEADER].strip(" ")], mark), [])) for mark in DELIMITERS]
        for delimiter, cells in splits:
            if columns := _columns(cells):
                found = number, delimiter, cells, columns
                break
        else:
            if found and any(ANGLE.fullmatch(_plain(cell)) for cell in dict(splits)[found[1]]):
                break
    if not found:
        raise InvalidOption(
            N_("no line names the columns: add a header such as “latitude,longitude”, in the order of the values")
        )
    number, delimiter, cells, (latitudes, longitudes) = found
    if len(latitudes) > 1 or len(longitudes) > 1:
        wording = N_("line {line} names several columns of latitude or longitude: keep one of each")
        raise InvalidOption(wording, line=number)
    return Header(number, delimiter, cells, latitudes[0], longitudes[0])


def _columns(cells: Sequence[str]) -> tuple[list[int], list[int]] | None:
    words = [_words(cell) for cell in cells]
    latitudes: list[int] = []
    longitudes: list[int] = []
    for north, east in HEADINGS:
        latitudes = latitudes or [column for column, heading in enumerate(words) if heading & north]
        longitudes = longitudes or [column for column, heading in enumerate(words) if heading & east]
    return (latitudes, longitudes) if latitudes and longitudes and not {*latitudes} & {*longitudes} else None


def _words(heading: str) -> set[str]:
    plain = "".join(part for part in unicodedata.normalize("NFKD", heading) if not unicodedata.combining(part))
    return {word.lower() for word in re.findall("[A-Za-z]+", plain) + re.findall("[A-Z][a-z]+", plain)}


def _split(lines: Sequence[str], delimiter: str) -> Iterator[list[str]]:
    return csv.reader(lines, delimiter=delimiter, skipinitialspace=True)


def _rows(lines: Iterable[str], header: Header) -> Iterator[tuple[int, list[str]]]:
    """Each row of values with its line's number. Blank rows, comments and the header said again are passed over."""
    line, length = header.line + 1, 0

    def measured() -> Iterator[str]:
        nonlocal length
        for text in islice(lines, header.line, None):
            if length > LONGEST_LINE:  # a row goes on from line to line only inside quotation marks
                raise csv.Error
            length += len(text)
            yield text

    rows = csv.reader(measured(), delimiter=header.delimiter, skipinitialspace=True, strict=True)
    try:
        for cells in rows:
            if "".join(cells).strip() and not _is_comment(cells, header) and cells != header.cells:
                yield line, cells
            line, length = header.line + rows.line_num + 1, 0
    except csv.Error:
        raise InvalidOption(N_("line {line} cannot be read: a quotation mark may be left open"), line=line) from None


def _is_comment(cells: Sequence[str], header: Header) -> bool:
    """A point's label may start with # too, and so does a spreadsheet's error."""
    if not cells[0].startswith("#") or SPREADSHEET_ERROR.fullmatch(cells[0]):
        return False
    columns = (column for column in (header.latitude, header.longitude) if column < len(cells))
    return not any(ANGLE.fullmatch(_plain(cells[column])) for column in columns)


def _plain(cell: str) -> str:
    return "".join(cell.split()).translate(PLAIN_SIGNS).upper().removeprefix("'")


def _degrees(cell: str, axis: Axis, line: int) -> float:
    """Decimal, or in degrees, minutes and seconds, with a sign or a point of the compass."""
    if angle := ANGLE.fullmatch(_plain(cell)):
        minutes, seconds = float(angle["minutes"] or 0), float(angle["seconds"] or 0)
        sign = {"": 1, "+": 1, "-": -1, **axis.signs}.get(angle["before"] + angle["after"])
        if sign and minutes < 60 and seconds < 60:
            degrees = sign * (float(angle["degrees"]) + minutes / 60 + seconds / 3600)
            if axis.lowest <= degrees <= axis.highest:
                return degrees
    raise InvalidOption(axis.complaint, line=line, value=quote(cell))


def _lines(text: Text) -> Iterator[str]:
    begun, number = "", 1
    for piece in text.pieces():
        *whole, begun = (begun + piece).split("\n")
        yield from whole
        number += len(whole)
        if len(begun) > LONGEST_LINE:
            raise InvalidOption(N_("line {line} is too long: each point needs a line of its own"), line=number)
    yield begun
