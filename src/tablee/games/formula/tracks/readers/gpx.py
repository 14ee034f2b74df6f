"""GPX: its tracks, or else its routes, or else its waypoints. Only points and names are kept."""

from xml.sax.xmlreader import AttributesImpl

from tablee.core.messages import N_, Note
from tablee.games.formula.tracks.readers.circuit import NAME_READ, Allowance, Circuit, Line
from tablee.games.formula.tracks.readers.layout import circuit_from
from tablee.games.formula.tracks.readers.ways import Way
from tablee.games.formula.tracks.readers.xml_events import Format, Path

TRACK, ROUTE, WAYPOINT = "trk", "rte", "wpt"
POINTS = {(TRACK, "trkseg", "trkpt"), (ROUTE, "rtept"), (WAYPOINT,)}
# Between the few points of a route, Garmin keeps its shape in an extension.
SHAPE_POINT = "rpt"
NAMES = {(TRACK, "name"): TRACK, (ROUTE, "name"): ROUTE, ("name",): WAYPOINT, ("metadata", "name"): "metadata"}


class Gpx(Format):
    def __init__(self) -> None:
        self._allowance = Allowance()
        self._ways: dict[str, list[Way]] = {TRACK: [], ROUTE: [], WAYPOINT: []}
        self._open: dict[str, Way] = {}
        self._names: dict[str, str] = {}
        self._fix = ""

    def start(self, path: Path, attributes: AttributesImpl) -> None:
        kind = path[0]
        if path in POINTS or (kind == ROUTE and path[-1] == SHAPE_POINT):
            if kind not in self._open:
                self._allowance.count_line()
                self._open[kind] = Way(Line(self._allowance))
                self._ways[kind].append(self._open[kind])
            self._open[kind].line.add(attributes.get("lat"), attributes.get("lon"))

    def text(self, path: Path, content: str) -> None:
        if kind := NAMES.get(path):
            self._names[kind] = (self._names.get(kind, "") + content)[:NAME_READ]
        elif path[-1] == "fix":
            self._fix = (self._fix + content).strip()[:NAME_READ]

    def end(self, path: Path) -> None:
        if path in ((TRACK,), (ROUTE,)):
            name = self._names.pop(path[0], "")
            if way := self._open.pop(path[0], None):
                way.describe({"name": name})
        elif path in POINTS:
            if self._fix == "none":
                self._open[path[0]].line.doubt_last()
            self._fix = ""

    def circuit(self) -> Circuit:
        for kind, ways in self._ways.items():
            if ways:
                name = self._names.get(kind) or self._names.get("metadata", "")
                circuit = circuit_from(ways, name, recorded=kind == TRACK)
                if kind == TRACK and self._ways[ROUTE]:
                    note = Note(N_("The file has both tracks and routes: its routes are left out."))
                    return circuit._replace(notes=[*circuit.notes, note])
                return circuit
        return super().circuit()
