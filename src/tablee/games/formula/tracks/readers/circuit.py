"""A real circuit's centre line, as every reader gives it."""

import math
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from tablee.core.errors import InvalidOption, quote
from tablee.core.printable import cleaned, is_visible
from tablee.core.texts import N_
from tablee.games.formula.tracks.checks.shape import LONGEST_NAME

EARTH_RADIUS = 6_371_000
# Lines join if their ends are within this many metres.
WIDEST_JOIN = 30
MOST_LINES = 500


class Place(NamedTuple):
    latitude: float
    longitude: float


class Circuit(NamedTuple):
    name: str
    places: list[Place]


def place(latitude: object, longitude: object, number: int) -> Place:
    """The point of this number in the file."""
    try:
        if not isinstance(latitude, bool) and not isinstance(longitude, bool):
            found = Place(float(latitude), float(longitude))  # type: ignore[arg-type]
            if abs(found.latitude) <= 90 and -180 <= found.longitude <= 360:
                return found
    except (TypeError, ValueError, OverflowError):
        pass
    wording = N_(
        "point {number} has latitude {latitude} and longitude {longitude}: they must be degrees, within 90 and 180"
    )
    raise InvalidOption(wording, number=number, latitude=quote(latitude), longitude=quote(longitude))


def metres(start: Place, end: Place) -> float:
    north, east = (math.radians(to - since) for since, to in zip(start, end, strict=True))
    narrowing = math.cos(math.radians(start.latitude)) * math.cos(math.radians(end.latitude))
    haversine = math.sin(north / 2) ** 2 + narrowing * math.sin(east / 2) ** 2
    return 2 * EARTH_RADIUS * math.asin(min(1, math.sqrt(haversine)))


def joined(lines: Sequence[list[Place]]) -> list[Place]:
    """One line from pieces that meet end to end, in any order. The first gives the start and the direction."""
    pieces = list(dict.fromkeys(tuple(line) for line in lines if line))
    if not pieces:
        raise InvalidOption(N_("the file holds no line of points"))
    wording = N_("the file holds {count} lines that do not join end to end: keep only the circuit’s centre line")
    apart = InvalidOption(wording, count=len(pieces))
    if len(pieces) > MOST_LINES or (pieces[1:] and any(piece[2:] and piece[0] == piece[-1] for piece in pieces)):
        raise apart
    whole = list(pieces.pop(0))
    while pieces:
        gap, backwards, index = min(
            (metres(whole[-1], piece[-backwards]), backwards, index)
            for index, piece in enumerate(pieces)
            for backwards in (0, 1)
        )
        if gap > WIDEST_JOIN:
            raise apart
        whole += pieces.pop(index)[:: -1 if backwards else 1]
    return whole


def tidy_name(name: str) -> str:
    words = cleaned(unicodedata.normalize("NFC", name[: 10 * LONGEST_NAME])).split()
    tidy = " ".join(words)[:LONGEST_NAME].strip()
    return tidy if is_visible(tidy) else ""
