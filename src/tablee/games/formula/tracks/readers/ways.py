"""A line of a file, and what its name and its OpenStreetMap tags say that it is."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from enum import IntEnum

from tablee.games.formula.tracks.readers.circuit import Line

NOT_ROADS = {"building", "barrier", "landuse", "natural", "waterway", "railway", "amenity", "power", "leisure"}
TAGS_READ = {
    "name",
    "highway",
    "raceway",
    "service",
    "role",
    "oneway",
    "area",
    "area:highway",
    "sport",
    "type",
    "route",
}
TAGS_READ |= NOT_ROADS
FOOTPATHS = ("footway", "path", "steps", "cycleway", "pedestrian", "bridleway", "track")
# A "Pit Straight" is part of the lap.
PIT_LANE = re.compile(
    r"^(?:pits?|stands|box(?:es)?)$|\bpits?[ _-]?(?:lane|road|entr|exit|in\b|out\b)|boxengasse|pitstraat"
    r"|\b(?:voie|entrée|sortie) des stands|\bcorsia (?:dei )?box|\b(?:calle|vía|via) de boxes",
    re.IGNORECASE,
)
SIDE_ROAD = re.compile(
    PIT_LANE.pattern + r"|\b(?:service|access|escape)[ _]road|\b(?:long|joker|penalty)[ _]l(?:ap|oop)|\brun[ _-]?off",
    re.IGNORECASE,
)
TELLING_TAGS = ("name", "role", "raceway", "service", "type")
MOST_CIRCUITS = 20
ONE_WAY = {"yes": 1, "true": 1, "1": 1, "-1": -1, "reverse": -1}
ROLE_DIRECTIONS = {"forward": 1, "backward": -1}

Tags = Mapping[str, str]


class Kind(IntEnum):
    """The likeliest to be the circuit comes first."""

    CIRCUIT_MEMBER = 0
    RACEWAY = 1
    SPORTS_TRACK = 2
    PLAIN = 3
    SIDE_ROAD = 4
    NOT_A_ROAD = 5


@dataclass
class Way:
    """`direction` is 1 if it is raced as it is drawn, -1 if the other way, and 0 if the file does not say."""

    line: Line
    name: str = ""
    kind: Kind = Kind.PLAIN
    direction: int = 0
    circuits: tuple[str, ...] = ()  # the names of those that it is a member of
    is_polygon: bool = False
    is_pit_lane: bool = False

    def describe(self, tags: Tags) -> "Way":
        self.name, self.kind = tags.get("name", ""), kind_of(tags)
        self.is_pit_lane = any(PIT_LANE.search(tags.get(key, "")) for key in TELLING_TAGS)
        if tags.get("highway", "raceway") == "raceway":  # a race does not heed a street's signs
            self.direction = ONE_WAY.get(tags.get("oneway", ""), 0)
        return self

    def join_relation(self, role: str, tags: Tags) -> None:
        if not is_circuit(tags):
            return
        if SIDE_ROAD.search(role):
            self.kind = Kind.SIDE_ROAD
            self.is_pit_lane |= bool(PIT_LANE.search(role))
        elif self.kind != Kind.NOT_A_ROAD and not SIDE_ROAD.search(self.name):
            self.kind = Kind.CIRCUIT_MEMBER
            self.direction = ROLE_DIRECTIONS.get(role, self.direction)
            self.circuits = (*self.circuits, tags.get("name", ""))[:MOST_CIRCUITS]


def is_circuit(relation: Tags) -> bool:
    is_raced = "raceway" in (relation.get("route"), relation.get("highway")) or "motor" in relation.get("sport", "")
    return relation.get("type") == "circuit" or (is_raced and relation.get("type") == "route")


def kind_of(tags: Tags) -> Kind:
    highway = tags.get("highway")
    if any(SIDE_ROAD.search(tags.get(key, "")) for key in TELLING_TAGS):
        return Kind.SIDE_ROAD
    if tags.get("area") == "yes" or "area:highway" in tags:
        return Kind.SIDE_ROAD if highway == "raceway" else Kind.NOT_A_ROAD
    if highway == "raceway":
        return Kind.SIDE_ROAD if "service" in tags else Kind.RACEWAY
    if highway:
        return Kind.SIDE_ROAD if highway in ("service", *FOOTPATHS) else Kind.PLAIN
    if tags.get("leisure") == "track":
        return Kind.SPORTS_TRACK
    return Kind.NOT_A_ROAD if any(key in tags for key in NOT_ROADS) else Kind.PLAIN
