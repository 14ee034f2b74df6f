"""Reads a user's file: a track in TOML, or a circuit's centre line in GeoJSON, GPX or CSV."""

import re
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
from tablee.games.formula.tracks.readers.gpx import read_gpx

__all__ = ["Circuit", "read"]

LARGEST_TOML = 1_000_000
TRACK_KEY = re.compile(r"^[ \t]*+(?:spaces|grid)[ \t]*+=[ \t]*+\[", re.MULTILINE)


def read(file_name: str, content: bytes) -> Circuit | Json:
    """What the file holds tells its format, and failing that its name. A track is not yet vetted."""
    if len(content) > LARGEST_FILE:
        raise too_large()
    text, path = Text(content), PureWindowsPath(file_name)  # which splits at either slash
    opening, suffix = text.opening, path.suffix.lower()
    if opening == "<":
        circuit = read_gpx(text)
    elif opening == "{":
        circuit = read_geojson(text)
    elif suffix == ".toml" or TRACK_KEY.search(text.start(LARGEST_TOML)):
        return _read_toml(text.start(LARGEST_TOML + 1))
    else:
        circuit = {".gpx": read_gpx, ".json": read_geojson, ".geojson": read_geojson}.get(suffix, read_csv)(text)
    return Circuit(tidy_name(circuit.name) or tidy_name(path.stem) or "Circuit", circuit.places)


def _read_toml(text: str) -> Json:
    if len(text) > LARGEST_TOML:
        raise InvalidOption(N_("a track in TOML may not be over {size} MB"), size=LARGEST_TOML // 1_000_000)
    return parse_toml(text)
