"""CSV, as people and spreadsheets save it. Its header says which column is which: their order is never guessed."""

import csv
import math
import re
from array import array
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, pairwise
from typing import NamedTuple

from tablee.core.errors import InvalidOption
from tablee.core.messages import N_, Note, quote
from tablee.files.text import Text
from tablee.games.formula.tracks.readers.circuit import MOST_READ, Circuit, Line, no_fix_notes
from tablee.games.formula.tracks.readers.flat import are_degrees, flat_circuit, spread
from tablee.games.formula.tracks.readers.headings import Columns, columns_named, words_of
from tablee.games.formula.tracks.readers.layout import no_fix
from tablee.games.formula.tracks.readers.numbered_laps import whole_lap

DELIMITERS = ",;\t| "
LONGEST_LINE = 100_000
MOST_LINES = 1_000_000
LINES_BEFORE_HEADER = 100
LINES_UNDER_HEADER = 10
LONGEST_HEADER = 10_000
NUMBER = r"(?:\d++(?:\.\d*+)?|\.\d++)"
ANGLE = re.compile(
    rf"(?P<before>[-+NSEWO]?)(?P<degrees>{NUMBER}(?:E[-+]?\d++)?)"
    rf"(?:°(?:(?P<minutes>{NUMBER})'(?:(?P<seconds>{NUMBER})(?:\"|''))?)?)?(?P<after>[NSEWO]?)"
)
NO_VALUE = {"", "-", "NAN", "NA", "N/A", "NULL", "NONE"}
RADIANS = {"rad", "radians"}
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
    columns: Columns

    def coordinates(self, cells: Sequence[str]) -> tuple[str, str]:
        return _cell(cells, self.columns.latitudes[0]), _cell(cells, self.columns.longitudes[0])


class _Points:
    """The rows that have a position. As they are read, `units` gathers what the file says of its latitudes."""

    def __init__(self, text: Text, header: Header) -> None:
        self._text, self._header = text, header
        self.units = words_of(header.coordinates(header.cells)[0])
        self.blanks = 0

    def __iter__(self) -> Iterator[tuple[int, list[str], str, str]]:
        header, has_begun = self._header, False
        for line, cells in _rows(_lines(self._text), header):
            if any(cell.strip() for cell in cells[len(header.cells) :]):
                wording = N_(
                    "line {line} has more values than the header: if commas are decimal, put semicolons between values"
                )
                raise InvalidOption(wording, line=line)
            north, east = header.coordinates(cells)
            if not has_begun and line <= header.line + LINES_UNDER_HEADER and _describes_columns(cells, header):
                self.units |= words_of(north)
            elif _is_blank(north) and _is_blank(east):
                self.blanks += 1
            else:
                has_begun = True
                yield line, cells, north, east


def read_csv(text: Text) -> Circuit:
    if sum(piece.count("\n") for piece in text.pieces()) > MOST_LINES:
        raise InvalidOption(N_("the file has more than {most} lines"), most=MOST_LINES)
    header = _header(_lines(text))
    return _read_x_and_y(text, header) if header.columns.may_be_flat else _read_degrees(text, header)


def _read_degrees(text: Text, header: Header) -> Circuit:
    places = Line()
    laps: list[tuple[str, int]] = []
    points = _Points(text, header)
    for line, cells, north, east in points:
        lap = _cell(cells, header.columns.lap).strip()[:20]
        if (not laps or lap != laps[-1][0]) and len(laps) < MOST_READ:
            laps.append((lap, len(places)))
        scale = math.degrees(1) if points.units & RADIANS else 1
        places.add(scale * _degrees(north, LATITUDE, line), scale * _degrees(east, LONGITUDE, line))
    located = places.checked().located()
    notes = no_fix_notes(points.blanks + len(places) - len(located))
    if notes and not located:
        raise no_fix()
    if found := whole_lap(places, laps):
        wording = N_("The file numbers its laps: lap {lap} is used, and the rest is left out.")
        return Circuit("", found[1], [*notes, Note(wording, lap=found[0])])
    return Circuit("", located, notes)


def _read_x_and_y(text: Text, header: Header) -> Circuit:
    """They are degrees if they can be, and if no heading gives them a unit of length."""
    xs, ys, zs = array("d"), array("d"), array("d")
    fault = None
    points = _Points(text, header)
    for line, cells, north, east in points:
        y, x, z = map(_number, (north, east, _cell(cells, header.columns.z)))
        if x is None or y is None:
            value = quote(north if y is None else east)
            fault = fault or InvalidOption(N_("line {line}: {value} is not a number"), line=line, value=value)
        else:
            xs.append(x)
            ys.append(y)
            zs.append(z or 0)
    if are_degrees(xs, ys, points.units):
        return _read_degrees(text, header)
    if fault:
        raise fault
    circuit = flat_circuit(xs, zs, "z") if spread(zs) > 2 * spread(ys) else flat_circuit(xs, ys, "y")
    return circuit._replace(notes=[*circuit.notes, *no_fix_notes(points.blanks)])


def _describes_columns(cells: Sequence[str], header: Header) -> bool:
    """Loggers put units, sources or the channels' numbers under the header."""
    filled = [cell.strip() for cell in cells if cell.strip()]
    if len(filled) > 3 and all(cell.isdecimal() and len(cell) < 4 for cell in filled):
        return all(int(after) == int(before) + 1 for before, after in pairwise(filled))
    has_coordinate = any(re.match(r"\W*[NSEWO]?\d++(?!:)", cell) for cell in header.coordinates(cells))
    return not has_coordinate and not SPREADSHEET_ERROR.match(cells[0]) and not _has_number(filled[:1])


def _has_number(cells: Iterable[str]) -> bool:
    return any(ANGLE.fullmatch(_plain(cell)) for cell in cells)


def _cell(cells: Sequence[str], column: int | None) -> str:
    return cells[column] if column is not None and column < len(cells) else ""


def _is_blank(cell: str) -> bool:
    return cell.strip().upper() in NO_VALUE


def _number(cell: str) -> float | None:
    try:
        number = float(_plain(cell))
    except ValueError:
        return None
    return number if abs(number) < 1e15 else None


def _header(lines: Iterable[str]) -> Header:
    """The last line that could be one before the numbers start: a title may speak of latitude and longitude too."""
    found = None
    for number, line in enumerate(islice(lines, LINES_BEFORE_HEADER), 1):
        splits = [(mark, next(_split([line[:LONGEST_HEADER].strip(" ")], mark), [])) for mark in DELIMITERS]
        for delimiter, cells in splits:
            if columns := columns_named(cells):
                found = Header(number, delimiter, cells, columns)
                break
        else:
            if found and _has_number(found.coordinates(dict(splits)[found.delimiter])):
                break
    if not found:
        raise InvalidOption(
            N_("no line names the columns: add a header such as “latitude,longitude”, in the order of the values")
        )
    if len(found.columns.latitudes) > 1 or len(found.columns.longitudes) > 1:
        wording = N_("line {line} names several columns of latitude or longitude: keep one of each")
        raise InvalidOption(wording, line=found.line)
    return found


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
    return not _has_number(header.coordinates(cells))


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
