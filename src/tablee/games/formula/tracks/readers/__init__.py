"""Reads a user's file: a track in TOML, or a circuit's centre line in GeoJSON, GPX or CSV."""

import re
import tomllib
from pathlib import PureWindowsPath

from tablee.core.documents import LARGEST_FILE, too_large
from tablee.core.errors import InvalidOption
from tablee.core.events import Json
from tablee.core.texts import N_
from tablee.games.formula.tracks.readers.circuit import Circuit, tidy_name
from tablee.games.formula.tracks.readers.columns import read_csv
from tablee.games.formula.tracks.readers.geojson import read_geojson
from tablee.games.formula.tracks.readers.gpx import read_gpx
from tablee.games.formula.tracks.readers.text import decode

__all__ = ["Circuit", "read"]

LARGEST_TOML = 1_000_000
LONGEST_CAUSE = 120
TRACK_KEY = re.compile(r"^[ \t]*+(?:spaces|grid)[ \t]*+=[ \t]*+\[", re.MULTILINE)
# `tomllib` takes memory by the square of a dotted key's length.
LONG_DOTTED_KEY = re.compile(r"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){32}""")


def read(file_name: str, content: bytes) -> Circuit | Json:
    """What the file holds tells its format, and failing that its name. A track is not yet vetted."""
    if len(content) > LARGEST_FILE:
        raise too_large()
    text, path = decode(content), PureWindowsPath(file_name)  # which splits at either slash
    opening, suffix = text.lstrip()[0], path.suffix.lower()
    if opening == "<":
        circuit = read_gpx(text)
    elif opening == "{":
        circuit = read_geojson(text)
    elif suffix == ".toml" or TRACK_KEY.search(text):
        return _read_toml(text)
    else:
        circuit = {".gpx": read_gpx, ".json": read_geojson, ".geojson": read_geojson}.get(suffix, read_csv)(text)
    return Circuit(tidy_name(circuit.name) or tidy_name(path.stem) or "Circuit", circuit.places)


def _read_toml(text: str) -> Json:
    if len(text) > LARGEST_TOML:
        raise InvalidOption(N_("a track in TOML may not be over {size} MB"), size=LARGEST_TOML // 1_000_000)
    try:
        if not LONG_DOTTED_KEY.search(text):
            return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        cause = str(error)
        cause = cause if len(cause) <= LONGEST_CAUSE else "…" + cause[-LONGEST_CAUSE:]
        raise InvalidOption(N_("the file is not valid TOML: {cause}"), cause=cause) from None
    except (RecursionError, ValueError):
        pass
    raise InvalidOption(N_("the file holds values that are nested too deeply, or too large"))
