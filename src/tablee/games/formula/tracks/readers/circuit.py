"""A real circuit's centre line, as every reader gives it."""

import math
import unicodedata
from array import array
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from tablee.core.errors import InvalidOption
from tablee.core.messages import N_, Note, quote
from tablee.files.printable import cleaned, is_visible
from tablee.games.formula.tracks.checks.shape import LONGEST_NAME

EARTH_RADIUS = 6_371_000
MOST_READ = 10_000  # lines, some of which may be repeats or of no use
MOST_POINTS = 1_000_000
NAME_READ = 10 * LONGEST_NAME
NOT_DEGREES = N_(
    "point {number} has latitude {latitude} and longitude {longitude}: they must be degrees, within 90 and 180"
)


class Place(NamedTuple):
    latitude: float
    longitude: float


class Allowance:
    """How much of one file is kept in memory."""

    def __init__(self) -> None:
        self._points = self._lines = self._lists = 0

    def count_point(self) -> None:
        self._points += 1
        if self._points > MOST_POINTS:
            raise InvalidOption(N_("the file has more than {most} points"), most=MOST_POINTS)

    def count_line(self) -> None:
        self._lines += 1
        if self._lines > MOST_READ:
            raise _too_many_lines()

    def count_list(self) -> None:
        self._lists += 1
        if self._lists > 2 * MOST_READ:
            raise _too_many_lines()


class Line:
    """Places, in 16 bytes each. A faulty one is told of only by `checked`, since the line may turn out to be unused."""

    def __init__(self, allowance: Allowance | None = None) -> None:
        self.latitudes, self.longitudes = array("d"), array("d")
        self._allowance = allowance or Allowance()
        self._doubted = array("L")
        self._fault: tuple[int, str, dict[str, str]] | None = None

    def __len__(self) -> int:
        return len(self.latitudes)

    def __iter__(self) -> Iterator[Place]:
        return map(Place, self.latitudes, self.longitudes)

    def __getitem__(self, index: int) -> Place:
        return Place(self.latitudes[index], self.longitudes[index])

    def add(self, latitude: object, longitude: object) -> None:
        self._allowance.count_point()
        try:
            north, east = float(latitude), float(longitude)  # type: ignore[arg-type]
        except (TypeError, ValueError, OverflowError):
            north = east = math.nan
        if abs(north) <= 90 and -180 <= east <= 360 and bool not in (type(latitude), type(longitude)):
            self.latitudes.append(north)
            self.longitudes.append(east)
        else:
            self.add_fault(NOT_DEGREES, latitude=latitude, longitude=longitude)

    def add_fault(self, wording: str, **values: object) -> None:
        """The wording has the point's `number` too."""
        self._fault = self._fault or (len(self), wording, {name: quote(value) for name, value in values.items()})

    def doubt_last(self) -> None:
        """The file says that its last point had no fix."""
        if self:
            self._doubted.append(len(self) - 1)

    def extend(self, other: "Line", step: int = 1) -> None:
        if other._fault and not self._fault:
            self._fault = (len(self) + other._fault[0], *other._fault[1:])
        self.latitudes += other.latitudes[::step]
        self.longitudes += other.longitudes[::step]

    def part(self, start: int, end: int) -> "Line":
        part = Line()
        part.latitudes, part.longitudes = self.latitudes[start:end], self.longitudes[start:end]
        return part

    def length(self) -> float:
        return sum(metres(start, end) for start, end in pairwise(self))

    def located(self) -> "Line":
        """Without the points that had no fix. A receiver then writes 0, 0, which few circuits lie around."""
        # Some programs write that no point has a fix, whatever the truth.
        doubted = set(self._doubted) if len(self._doubted) < len(self) else set()
        has_zeros = 0 in self.latitudes and not 0 < max(map(abs, self.latitudes + self.longitudes)) < 1
        if not doubted and not has_zeros:
            return self
        kept = Line()
        for index, place in enumerate(self):
            if index not in doubted and (any(place) or not has_zeros):
                kept.add(*place)
        return kept

    def checked(self, points_before: int = 0) -> "Line":
        if self._fault:
            index, wording, values = self._fault
            raise InvalidOption(wording, number=points_before + index + 1, **values)
        return self


class Circuit(NamedTuple):
    name: str
    places: Line
    notes: Sequence[Note] = ()


def metres(start: Place, end: Place) -> float:
    north, east = (math.radians(to - since) for since, to in zip(start, end, strict=True))
    narrowing = math.cos(math.radians(start.latitude)) * math.cos(math.radians(end.latitude))
    haversine = math.sin(north / 2) ** 2 + narrowing * math.sin(east / 2) ** 2
    return 2 * EARTH_RADIUS * math.asin(min(1, math.sqrt(haversine)))


def no_fix_notes(count: int) -> list[Note]:
    return [Note(N_("Points left out because they have no GPS fix: {count}."), count=count)] if count else []


def _too_many_lines() -> InvalidOption:
    wording = N_("the file holds more than {most} lines of points: keep only the circuit’s centre line")
    return InvalidOption(wording, most=MOST_READ)


def tidy_name(name: str) -> str:
    words = cleaned(unicodedata.normalize("NFC", name[:NAME_READ])).split()
    tidy = " ".join(words)[:LONGEST_NAME].strip()
    return tidy if is_visible(tidy) else ""
