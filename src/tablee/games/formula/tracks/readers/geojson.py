"""GeoJSON: lines and polygons, bare or in features, or else a series of points. It is read as a stream.

OpenStreetMap's own JSON begins alike, and is handed over at its `elements`.
"""

import re
from collections.abc import Iterator
from decimal import Decimal

from tablee.core.errors import InvalidOption
from tablee.core.messages import N_, quote
from tablee.files.text import Text
from tablee.games.formula.tracks.readers.circuit import NAME_READ, Allowance, Circuit, Line
from tablee.games.formula.tracks.readers.json_events import (
    Event,
    entries,
    events_of,
    items,
    objects,
    plain_values,
    skip,
)
from tablee.games.formula.tracks.readers.layout import circuit_from
from tablee.games.formula.tracks.readers.osm import Map, read_elements
from tablee.games.formula.tracks.readers.ways import MOST_CIRCUITS, TAGS_READ, Tags, Way, is_circuit

# How many lists wrap each line's list of positions.
DEPTHS = {"LineString": 0, "MultiLineString": 1, "Polygon": 1, "MultiPolygon": 2}
POINTS = ("Point", "MultiPoint")
HOLDERS = ("features", "geometry", "geometries")
NAMES = ("name", "nom")
VALUES_KEPT = 4  # of a position
# How GDAL and QGIS pack the tags that have no column of their own.
PACKED_TAG = re.compile(r'"([\w:]++)"=>"([^"]*+)"')


class Position(list[object]):
    """A list that begins with a plain value."""


def read_geojson(text: Text) -> Circuit:
    found, events = _Collector(), events_of(text)
    name = found.read(events, next(events))
    next(events, None)  # anything more is a fault
    if found.has_lines:
        return circuit_from(found.ways, name)
    if found.has_points:
        return circuit_from([Way(found.points)], name)
    if found.map:
        return found.map.circuit()
    raise InvalidOption(N_("the file is JSON, but holds no GeoJSON line, polygon or points"))


class _Collector:
    """Keys come in any order, so a line gets its name and its tags on the way out of its feature."""

    def __init__(self) -> None:
        self._allowance = Allowance()
        self.ways: list[Way] = []
        self.points = Line(self._allowance)
        self.map: Map | None = None
        self.has_lines = self.has_points = False

    def read(self, events: Iterator[Event], first: Event) -> str:
        """Gather the shapes in the value that begins so, and give its own name."""
        if first[0] == "start_map":
            return self._object(events)
        if first[0] == "start_array":
            for item in items(events):
                self.read(events, item)
        return ""

    def _object(self, events: Iterator[Event]) -> str:
        ways_before, kind, own_name = len(self.ways), "", ""
        coordinates: object = None
        tags: dict[str, str] = {}
        relations: list[tuple[str, Tags]] = []
        for key, first in entries(events):
            if key in HOLDERS:
                self.read(events, first)
            elif key == "coordinates":
                coordinates = self._coordinates(events, first)
            elif key == "elements":
                self.map = read_elements(events, first, self._allowance)
            elif key == "properties" and first[0] == "start_map":
                tags, relations = _properties(events)
            else:
                kind = first[1] if key == "type" and first[0] == "string" else kind
                own_name = own_name or _name(key, first)
                skip(events, first)
        self._keep(kind, coordinates)
        if kind == "FeatureCollection":
            return tags.get("name") or own_name
        for way in self.ways[ways_before:]:
            name = way.name or tags.get("name") or own_name
            if tags:
                way.describe(tags)
            way.name = name
            for role, relation in relations or [("", tags)]:
                way.join_relation(role, relation)
        return own_name

    def _keep(self, kind: str, coordinates: object) -> None:
        if kind in DEPTHS:
            self.has_lines = True
            self.ways += (Way(line, is_polygon="Polygon" in kind) for line in self._lines(coordinates, DEPTHS[kind]))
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


def _properties(events: Iterator[Event]) -> tuple[dict[str, str], list[tuple[str, Tags]]]:
    """A feature's tags, and its role in a circuit's relation, as Overpass Turbo gives it."""
    tags: dict[str, str] = {}
    relations: list[tuple[str, Tags]] = []
    for key, first in entries(events):
        if key in ("tags", "reltags"):
            tags |= plain_values(events, first, TAGS_READ, NAME_READ)
        elif key in ("@relations", "relations"):
            for _ in objects(events, first):
                relation = _properties(events)[0]
                if is_circuit(relation) and len(relations) < MOST_CIRCUITS:
                    relations.append((relation.get("role", ""), relation))
        elif key == "other_tags" and first[0] == "string":
            tags |= {tag[1]: tag[2][:NAME_READ] for tag in PACKED_TAG.finditer(first[1]) if tag[1] in TAGS_READ}
        else:
            skip(events, first)
            label = "name" if key.lower() in NAMES else key.lower()
            if label in TAGS_READ and first[0] == "string" and first[1]:
                tags.setdefault(label, first[1][:NAME_READ])
    return tags, relations


def _name(key: str, value: Event) -> str:
    return str(value[1])[:NAME_READ] if value[0] == "string" and key.lower() in NAMES else ""


def _add(line: Line, position: object) -> None:
    if isinstance(position, list) and len(position) >= 2:
        line.add(position[1], position[0])
    else:
        line.add_fault(N_("point {number} must be [longitude, latitude], not {value}"), value=position)
