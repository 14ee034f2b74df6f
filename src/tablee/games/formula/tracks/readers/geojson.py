"""GeoJSON: lines and polygons, bare or in features, or else a series of points. It is read as a stream."""

from collections.abc import Iterator
from decimal import Decimal

from tablee.core.errors import InvalidOption
from tablee.core.messages import N_, quote
from tablee.files.text import Text
from tablee.games.formula.tracks.readers.circuit import Allowance, Circuit, Line, joined
from tablee.games.formula.tracks.readers.json_events import Event, entries, events_of, items, skip

# How many lists wrap each line's list of positions.
DEPTHS = {"LineString": 0, "MultiLineString": 1, "Polygon": 1, "MultiPolygon": 2}
POINTS = ("Point", "MultiPoint")
HOLDERS = ("features", "geometry", "geometries")
NAMES = ("name", "nom")
VALUES_KEPT = 4  # of a position


class Position(list[object]):
    """A list that begins with a plain value."""


def read_geojson(text: Text) -> Circuit:
    found, events = _Collector(), events_of(text)
    name = found.read(events, next(events))
    next(events, None)  # anything more is a fault
    if found.has_lines:
        return Circuit(found.first_name, joined(found.lines))
    if not found.has_points:
        raise InvalidOption(N_("the file is JSON, but holds no GeoJSON line, polygon or points"))
    return Circuit(name, found.points.checked())


class _Collector:
    """`first_name` is the nearest to the first line. Keys come in any order, so it is settled on the way out."""

    def __init__(self) -> None:
        self._allowance = Allowance()
        self.lines: list[Line] = []
        self.points = Line(self._allowance)
        self.has_lines = self.has_points = False
        self.first_name = ""

    def read(self, events: Iterator[Event], first: Event) -> str:
        """Gather the shapes in the value that begins so, and give its own name."""
        if first[0] == "start_map":
            return self._object(events)
        if first[0] == "start_array":
            for item in items(events):
                self.read(events, item)
        return ""

    def _object(self, events: Iterator[Event]) -> str:
        had_lines, kind, own_name, property_name = self.has_lines, "", "", ""
        coordinates: object = None
        for key, first in entries(events):
            if key in HOLDERS:
                self.read(events, first)
            elif key == "coordinates":
                coordinates = self._coordinates(events, first)
            elif key == "properties" and first[0] == "start_map":
                for label, value in entries(events):
                    property_name = property_name or _name(label, value)
                    skip(events, value)
            else:
                kind = first[1] if key == "type" and first[0] == "string" else kind
                own_name = own_name or _name(key, first)
                skip(events, first)
        self._keep(kind, coordinates)
        if self.has_lines and not had_lines:
            self.first_name = self.first_name or property_name or own_name
        return own_name

    def _keep(self, kind: str, coordinates: object) -> None:
        if kind in DEPTHS:
            self.has_lines = True
            self.lines += self._lines(coordinates, DEPTHS[kind])
        elif kind in POINTS:
            self.has_points = True
            if isinstance(coordinates, Line):
                self.points.extend(coordinates)
            elif kind == "Point" or coordinates:
                _add(self.points, coordinates)

    def _lines(self, coordinates: object, depth: int) -> Iterator[Line]:
        if isinstance(coordinates, Line):
            self._allowance.count_line()
            yield coordinates
        elif not isinstance(coordinates, list):
            wording = N_("{where} must be a list, not {value}")
            raise InvalidOption(wording, where="coordinates", value=quote(coordinates))
        elif depth:
            for part in coordinates:
                yield from self._lines(part, depth - 1)
        elif coordinates:
            self._allowance.count_line()
            _add(line := Line(self._allowance), coordinates[0])
            yield line

    def _coordinates(self, events: Iterator[Event], first: Event) -> object:
        """As plain lists, but that a list of positions is a Line. The shape's type may be still to come."""
        if first[0] != "start_array":
            skip(events, first)
            return {} if first[0] == "start_map" else float(first[1]) if isinstance(first[1], Decimal) else first[1]
        values = (self._coordinates(events, item) for item in items(events))
        parts: list[object] = []
        for value in values:
            if not parts and isinstance(value, Position):
                _add(line := Line(self._allowance), value)
                for position in values:
                    _add(line, position)
                return line
            if not parts and not isinstance(value, list | Line):
                parts = Position()
            if not isinstance(parts, Position) or isinstance(value, list | Line):
                self._allowance.count_list()
            if not isinstance(parts, Position) or len(parts) < VALUES_KEPT:
                parts.append(value)
        return parts


def _name(key: str, value: Event) -> str:
    return str(value[1]) if value[0] == "string" and key.lower() in NAMES else ""


def _add(line: Line, position: object) -> None:
    if isinstance(position, list) and len(position) >= 2:
        line.add(position[1], position[0])
    else:
        line.add_fault(N_("point {number} must be [longitude, latitude], not {value}"), value=position)
