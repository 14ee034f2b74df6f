"""OpenStreetMap's nodes, ways and relations: as .osm XML, or as the JSON of Overpass and of its own API."""

from array import array
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby
from xml.sax.xmlreader import AttributesImpl

from tablee.core.errors import InvalidOption
from tablee.core.messages import N_, quote
from tablee.files.parsing import too_deep
from tablee.games.formula.tracks.readers.circuit import MOST_READ, NAME_READ, Allowance, Circuit, Line
from tablee.games.formula.tracks.readers.json_events import Event, entries, items, objects, plain_values, skip
from tablee.games.formula.tracks.readers.layout import circuit_from
from tablee.games.formula.tracks.readers.ways import TAGS_READ, Kind, Way, is_circuit, kind_of
from tablee.games.formula.tracks.readers.xml_events import Format, Path

ELEMENTS = ("node", "way", "relation")
FIELDS = ("type", "id", "ref", "role", "lat", "lon", "action", "visible")
MOST_NODES = 500_000
MOST_MEMBERS = 5 * MOST_READ


@dataclass
class Element:
    """A node, a way, a relation, or a relation's member. A way has its `points`, or else the ids of its `nodes`."""

    fields: dict[str, str] = field(default_factory=dict)
    tags: dict[str, str] = field(default_factory=dict)
    nodes: "array[int]" = field(default_factory=lambda: array("q"))
    points: Line | None = None
    members: list["Element"] = field(default_factory=list)


class Map:
    """Elements come in any order, and may come twice: once with their tags, and once with their shape."""

    def __init__(self, allowance: Allowance) -> None:
        self._allowance = allowance
        self._places = Line(allowance)
        self._nodes: dict[int, int] = {}
        self._ways: dict[str, Element] = {}
        self._circuits: list[Element] = []
        self._unread = self._members = 0

    def add_point(self, element: Element, latitude: object, longitude: object) -> None:
        element.points = element.points if element.points is not None else Line(self._allowance)
        element.points.add(latitude, longitude)

    def add_node(self, element: Element, node: object) -> None:
        self._allowance.count_point()
        element.nodes.append(_id(node))

    def add_member(self, relation: Element, member: Element) -> None:
        self._members += 1
        if self._members > MOST_MEMBERS:
            raise too_deep()
        relation.members.append(member)

    def add(self, element: Element) -> None:
        fields, kind = element.fields, element.fields.get("type")
        if fields.get("action") == "delete" or fields.get("visible") == "false":
            return
        if kind == "node" and "lat" in fields:
            if len(self._nodes) >= MOST_NODES:
                raise InvalidOption(N_("the file has more than {most} points"), most=MOST_NODES)
            self._nodes[_id(fields.get("id"))] = len(self._places)
            self._places.add(fields["lat"], fields.get("lon"))
            self._places.checked()
        elif kind == "way" and kind_of(element.tags) == Kind.NOT_A_ROAD:
            self._unread += 1
        elif kind == "way":
            self._add_way(fields.get("id", f"way {len(self._ways)}"), element)
        elif kind == "relation":
            self._add_relation(element)

    def _add_relation(self, relation: Element) -> None:
        ways = [member for member in relation.members if member.fields.get("type") == "way"]
        self._members -= len(relation.members)
        for member in ways:
            if member.points:
                self._add_way(member.fields.get("ref", ""), Element(points=member.points))
        if ways and is_circuit(relation.tags):
            self._members += len(ways)
            self._circuits.append(Element(tags=relation.tags, members=ways))

    def _add_way(self, key: str, way: Element) -> None:
        if known := self._ways.get(key):
            known.tags, known.nodes = known.tags or way.tags, known.nodes or way.nodes
            known.points = known.points or way.points
        else:
            self._allowance.count_line()
            self._ways[key] = way

    def circuit(self) -> Circuit:
        ways = {key: [Way(line).describe(way.tags) for line in self._lines(way)] for key, way in self._ways.items()}
        for relation in self._circuits:
            for member in relation.members:
                for way in ways.get(member.fields.get("ref", ""), []):
                    way.join_relation(member.fields.get("role", ""), relation.tags)
        found = [way for parts in ways.values() for way in parts]
        if not found and (self._ways or self._circuits):
            raise InvalidOption(N_("the file lists ways without their points: in Overpass, end with “out geom;”"))
        if not found:
            raise InvalidOption(N_("the file is from OpenStreetMap, but holds no road or raceway"))
        return circuit_from(found, unread=self._unread)

    def _lines(self, way: Element) -> Iterator[Line]:
        """An extract lacks the nodes beyond its edge, which cuts the way there."""
        if way.points:
            yield way.points
            return
        for run, (is_known, nodes) in enumerate(groupby(way.nodes, self._nodes.__contains__)):
            if is_known:
                if run > 1:
                    self._allowance.count_line()
                line = Line()
                for node in nodes:
                    line.add(*self._places[self._nodes[node]])
                yield line


def _id(value: object) -> int:
    try:
        return array("q", [int(str(value))])[0]
    except (ValueError, OverflowError):
        raise InvalidOption(N_("{value} is not the id of an OpenStreetMap node"), value=quote(value)) from None


class OsmXml(Format):
    def __init__(self) -> None:
        self._map = Map(Allowance())
        self._element = self._member = Element()

    def start(self, path: Path, attributes: AttributesImpl) -> None:
        if path[0] not in ELEMENTS:
            return
        fields = {key: attributes[key][:NAME_READ] for key in FIELDS if key in attributes}
        if len(path) == 1:
            self._element = self._member = Element(fields | {"type": path[0]})
        elif path[-1] == "tag" and attributes.get("k") in TAGS_READ:
            self._element.tags[attributes["k"]] = attributes.get("v", "")[:NAME_READ]
        elif path[-1] == "member":
            self._member = Element(fields)
            self._map.add_member(self._element, self._member)
        elif path[-1] == "nd" and "lat" in fields:
            self._map.add_point(self._member, fields["lat"], fields.get("lon"))
        elif path[-1] == "nd" and "ref" in fields:
            self._map.add_node(self._member, fields["ref"])

    def end(self, path: Path) -> None:
        if len(path) == 1 and path[0] in ELEMENTS:
            self._map.add(self._element)

    def circuit(self) -> Circuit:
        return self._map.circuit()


def read_elements(events: Iterator[Event], first: Event, allowance: Allowance) -> Map:
    """The list of `elements` in JSON."""
    found = Map(allowance)
    for _ in objects(events, first):
        found.add(_element(events, found))
    return found


def _element(events: Iterator[Event], found: Map) -> Element:
    element = Element()
    for key, first in entries(events):
        if key == "tags":
            element.tags = plain_values(events, first, TAGS_READ, NAME_READ)
        elif key == "nodes" and first[0] == "start_array":
            for node in items(events):
                found.add_node(element, node[1])
        elif key == "geometry" and first[0] == "start_array":
            for item in items(events):
                if point := plain_values(events, item, ("lat", "lon"), NAME_READ):
                    found.add_point(element, point.get("lat"), point.get("lon"))
        elif key == "members":
            for _ in objects(events, first):
                found.add_member(element, _element(events, found))
        else:
            skip(events, first)
            if key in FIELDS and first[1] is not None:
                element.fields[key] = str(first[1])[:NAME_READ]
    return element
