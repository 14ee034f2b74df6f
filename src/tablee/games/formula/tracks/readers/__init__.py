"""Reads a user's file: a track in TOML, or a circuit's centre line in GeoJSON, GPX, KML, OSM or CSV."""

import re
import unicodedata
from collections.abc import Callable
from pathlib import PureWindowsPath

from tablee.core.errors import InvalidOption
from tablee.core.events import Json
from tablee.core.messages import N_
from tablee.files.loading import LARGEST_FILE, too_large
from tablee.files.parsing import parse_toml
from tablee.files.text import Text
from tablee.games.formula.tracks.readers.circuit import Circuit, tidy_name
from tablee.games.formula.tracks.readers.columns import read_csv
from tablee.games.formula.tracks.readers.geojson import read_geojson
from tablee.games.formula.tracks.readers.gpx import Gpx
from tablee.games.formula.tracks.readers.kml import Kml, kml_in
from tablee.games.formula.tracks.readers.osm import OsmXml
from tablee.games.formula.tracks.readers.xml_events import Format, read_xml

__all__ = ["Circuit", "read"]

LARGEST_TOML = 1_000_000
XML_FORMATS: dict[str, Callable[[], Format]] = {"gpx": Gpx, "kml": Kml, "osm": OsmXml}
TRACK_KEY = re.compile(r"^[ \t]*+(?:spaces|grid)[ \t]*+=[ \t]*+\[", re.MULTILINE)


def read(file_name: str, content: bytes) -> Circuit | Json:
    """What the file holds tells its format, and failing that its name. A track is not yet vetted."""
    if len(content) > LARGEST_FILE:
        raise too_large()
    text, path = Text(kml_in(content) or content), PureWindowsPath(file_name)  # which splits at either slash
    opening, suffix = text.opening, path.suffix.lower()
    if opening == "<":
        circuit = read_xml(text, XML_FORMATS)
    elif opening == "{":
        circuit = read_geojson(text)
    elif suffix == ".toml" or TRACK_KEY.search(text.start(LARGEST_TOML)):
        return _read_toml(text.start(LARGEST_TOML + 1))
    elif suffix[1:] in XML_FORMATS:
        circuit = read_xml(text, XML_FORMATS)
    else:
        circuit = read_geojson(text) if suffix in (".json", ".geojson") else read_csv(text)
    return circuit._replace(name=tidy_name(circuit.name) or tidy_name(path.stem) or "Circuit")


def _read_toml(text: str) -> Json:
    if len(text) > LARGEST_TOML:
        raise InvalidOption(N_("a track in TOML may not be over {size} MB"), size=LARGEST_TOML // 1_000_000)
    return parse_toml(unicodedata.normalize("NFC", text))
