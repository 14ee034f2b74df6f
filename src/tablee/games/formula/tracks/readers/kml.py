"""KML, and KMZ, which is KML in a ZIP archive: its paths, recordings and polygons, or else its pins."""

import re
from xml.sax.xmlreader import AttributesImpl

from tablee.core.errors import InvalidOption, InvalidRecord
from tablee.core.messages import N_
from tablee.files.archives import DAMAGED, names_in, unarchived
from tablee.files.loading import LARGEST_FILE
from tablee.files.parsing import too_deep
from tablee.games.formula.tracks.readers.circuit import NAME_READ, Allowance, Circuit, Line
from tablee.games.formula.tracks.readers.layout import circuit_from
from tablee.games.formula.tracks.readers.ways import TAGS_READ, Way
from tablee.games.formula.tracks.readers.xml_events import Format, Path

SHAPES = ("LineString", "LinearRing", "Track")
LONGEST_POSITION = 1000
MOST_ARCHIVED = 10_000
# The standard allows no space beside a comma, and people type one.
SPACED_COMMA = re.compile(r" ?, ?")


def kml_in(content: bytes) -> bytes | None:
    """The first KML file of an archive, which is the main one. None if this is no KMZ."""
    if not content.startswith(b"PK\x03\x04") or b".kml" not in content.lower():
        return None
    if content.count(b"PK\x01\x02") > MOST_ARCHIVED:  # each entry of the directory is held in memory
        raise too_deep()
    try:
        main = min(names_in(content, ".kml"), key=lambda name: "/" in name, default=None)
        return unarchived(content, main, LARGEST_FILE) if main else None
    except InvalidRecord as error:
        wording = N_("the KMZ archive is damaged, cut or locked") if error.wording == DAMAGED else error.wording
        raise InvalidOption(wording, **error.facts) from None


class Kml(Format):
    def __init__(self) -> None:
        self._allowance = Allowance()
        self._ways: list[Way] = []
        self._in_placemark: list[Way] = []
        self._line = self._pins = Line(self._allowance)
        self._tags: dict[str, str] = {}
        self._name = self._key = self._unread = ""
        self._is_recorded = self._has_link = False

    def start(self, path: Path, attributes: AttributesImpl) -> None:
        tag = path[-1]
        if tag in SHAPES:
            self._allowance.count_line()
            self._line = Line(self._allowance)
            self._in_placemark.append(way := Way(self._line, is_polygon="Polygon" in path))
            self._ways.append(way)
        elif tag in ("Data", "SimpleData"):
            self._key = attributes.get("name", "").lower()
        self._is_recorded |= tag == "Track"
        self._has_link |= tag == "NetworkLink"

    def text(self, path: Path, content: str) -> None:
        if path[-1] == "coord":
            self._hold(self._unread + content)
        elif _holds_positions(path):
            ending = " " if content[-1:].isspace() else ""
            spaced = " ".join((self._unread + content).split()) + ending
            *whole, begun = SPACED_COMMA.sub(",", spaced).rstrip(" ").split(" ")
            self._hold(begun + ending)
            for position in whole:
                self._add(position.split(","))
        elif path == ("Document", "name"):
            self._name = (self._name + content)[:NAME_READ]
        elif path[-2:] == ("Placemark", "name"):
            self._tag("name", content)
        elif path[-1] in ("value", "SimpleData") and self._key in TAGS_READ - {"name"}:
            self._tag(self._key, content)

    def end(self, path: Path) -> None:
        if path[-1] in ("coord", "coordinates"):
            if position := self._unread.strip():
                self._add(position.replace(",", " ").split())
            self._unread = ""
        elif path[-1] in SHAPES:
            self._line = self._pins
        elif path[-1] == "Placemark":
            for way in self._in_placemark:
                way.describe(self._tags)
            self._in_placemark, self._tags = [], {}

    def circuit(self) -> Circuit:
        if not (self._ways or self._pins) and self._has_link:
            raise InvalidOption(N_("the file only links to a map that is online: export the map’s data itself"))
        # Google Earth names the document after its file.
        name = re.sub(r"(?i)\.km[lz]$", "", self._name.strip())
        return circuit_from(self._ways or [Way(self._pins)], name, recorded=self._is_recorded)

    def _hold(self, begun: str) -> None:
        if len(begun) > LONGEST_POSITION:
            raise InvalidOption(N_("the file’s coordinates must be longitude,latitude with a space between points"))
        self._unread = begun

    def _tag(self, key: str, content: str) -> None:
        self._tags[key] = (self._tags.get(key, "") + content)[:NAME_READ]

    def _add(self, values: list[str]) -> None:
        if len(values) in (2, 3):
            self._line.add(values[1], values[0])
        else:
            self._line.add_fault(
                N_("point {number} must be [longitude, latitude], not {value}"), value=",".join(values)
            )


def _holds_positions(path: Path) -> bool:
    return path[-1] == "coordinates" and len(path) > 1 and path[-2] in (*SHAPES, "Point")
