"""Tracks as data: our own, a user's TOML file, or one made from a real circuit's centre line."""

from collections.abc import Mapping

from tablee.core.events import Json
from tablee.files.copies import kept_by_value

SUFFIXES = (".toml", ".geojson", ".json", ".gpx", ".kml", ".kmz", ".osm", ".xml", ".csv", ".tsv", ".txt")
TRACKS_KEPT = 8


@kept_by_value
def built_in(name: str) -> Json:
    import tomllib
    from importlib.resources import files

    return tomllib.loads((files(__name__) / "data" / f"{name}.toml").read_text(encoding="utf-8"))


def parse(file_name: str, content: bytes) -> Json:
    """A track from its TOML, or from a centre line in any format that is read. Raises InvalidOption."""
    from tablee.games.formula.tracks.importer import import_circuit
    from tablee.games.formula.tracks.readers import Circuit, read

    found = read(file_name, content)
    return import_circuit(found) if isinstance(found, Circuit) else vet(found)


@kept_by_value
def vet(content: Mapping[str, object]) -> Json:
    """A copy with every key filled in, that is safe to race on and to draw. Raises Faults."""
    from tablee.games.formula.tracks.checks import check

    return check(content)
