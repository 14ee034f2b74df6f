"""GPX: its tracks, or else its routes, or else its waypoints. It is read as a stream, and only points are kept."""

from xml.sax import ContentHandler, SAXParseException
from xml.sax.xmlreader import AttributesImpl

from defusedxml import DefusedXmlException
from defusedxml.expatreader import create_parser

from tablee.core.errors import InvalidOption
from tablee.core.messages import N_, quote
from tablee.files.parsing import too_deep
from tablee.files.text import Text
from tablee.games.formula.tracks.readers.circuit import NAME_READ, Allowance, Circuit, Line, joined

# The parser keeps every name that it has met, and all of a tag or a comment until its end.
DEEPEST = 64
MOST_NAMES = 1000
LONGEST_TAG = 1_000_000

# Paths below the root.
TRACK, ROUTE, WAYPOINTS = ("trk",), ("rte",), ()
POINTS = {("trk", "trkseg", "trkpt"): TRACK, ("rte", "rtept"): ROUTE, ("wpt",): WAYPOINTS}
NAMES = {("trk", "name"): TRACK, ("rte", "name"): ROUTE, ("name",): WAYPOINTS, ("metadata", "name"): ("metadata",)}

Path = tuple[str, ...]


def read_gpx(text: Text) -> Circuit:
    found, blank_lines = _Collector(), 0
    parser = create_parser(forbid_external=False)  # nothing outside is ever fetched, so a DOCTYPE may name a file
    parser.setContentHandler(found)
    pieces = text.pieces()
    try:
        for piece in pieces:  # XML may not begin with a space, and files do
            blank_lines += piece.count("\n", 0, len(piece) - len(piece.lstrip()))
            if piece.strip():
                parser.feed(piece.lstrip())
                break
        for piece in pieces:
            found.unfinished += len(piece)
            if found.unfinished > LONGEST_TAG:
                raise too_deep()
            parser.feed(piece)
        parser.close()
    except DefusedXmlException:
        raise InvalidOption(N_("the file is XML that declares entities, which are not allowed")) from None
    except SAXParseException as error:
        wording = N_("the file is not valid XML at line {line}, and may have been cut")
        raise InvalidOption(wording, line=(error.getLineNumber() or 1) + blank_lines) from None
    for kind, lines in found.lines.items():
        if lines:
            return Circuit(found.names.get(kind) or found.names.get(("metadata",), ""), joined(lines))
    raise InvalidOption(N_("the file holds no line of points"))


class _Collector(ContentHandler):
    """`names` has that of the first line of each kind. `unfinished` is how much was read since anything ended."""

    def __init__(self) -> None:
        super().__init__()
        self.lines: dict[Path, list[Line]] = {TRACK: [], ROUTE: [], WAYPOINTS: []}
        self.names: dict[Path, str] = {}
        self.unfinished = 0
        self._allowance = Allowance()
        self._open: dict[Path, Line] = {}
        self._paths: list[Path] = []
        self._met: set[str] = set()

    def startElement(self, name: str, attrs: AttributesImpl) -> None:  # noqa: N802
        self.unfinished = 0
        self._met.update([name], attrs.keys())
        if len(self._paths) >= DEEPEST or len(self._met) > MOST_NAMES:
            raise too_deep()
        tag = name.rpartition(":")[2]
        if not self._paths and tag != "gpx":
            wording = N_("the file is XML, but {tag} and not GPX: save it as GPX, GeoJSON or CSV")
            raise InvalidOption(wording, tag=quote(tag))
        self._paths.append(path := (*self._paths[-1], tag) if self._paths else ())
        if (kind := POINTS.get(path)) is not None:
            if kind not in self._open:
                self._open[kind] = Line(self._allowance)
                self.lines[kind].append(self._open[kind])
                self._allowance.count_line()
            self._open[kind].add(attrs.get("lat"), attrs.get("lon"))

    def endElement(self, name: str) -> None:  # noqa: N802
        self.unfinished = 0
        path = self._paths.pop()
        if path in (TRACK, ROUTE):
            self._open.pop(path, None)
            if not self.lines[path]:
                self.names.pop(path, None)

    def characters(self, content: str) -> None:
        self.unfinished = 0
        kind = NAMES.get(self._paths[-1])
        if kind is not None and self.lines.get(kind, []) in ([], [self._open.get(kind)]):
            self.names[kind] = (self.names.get(kind, "") + content)[:NAME_READ]
