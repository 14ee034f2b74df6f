"""Tracks as data: our own, a user's TOML file, or one made from a real circuit's centre line.

The same track often comes again, as with each record of a batch, so it is checked once and kept, packed by `marshal`:
that tells 1 from true, and unpacks quickly to a copy that its caller may change.
"""

import marshal
from collections.abc import Mapping
from functools import cache, lru_cache

from tablee.core.events import Json

SUFFIXES = (".toml", ".geojson", ".json", ".gpx", ".csv", ".tsv", ".txt")
TRACKS_KEPT = 8
# The last version of `marshal` whose output depends on values alone, and not on which objects are shared.
BY_VALUE = 2


def built_in(name: str) -> Json:
    return _unpacked(_built_in(name))


def parse(file_name: str, content: bytes) -> Json:
    """A track from its TOML, or from a centre line in GeoJSON, GPX or CSV. Raises InvalidOption."""
    from tablee.games.formula.tracks.importer import import_circuit
    from tablee.games.formula.tracks.readers import Circuit, read

    found = read(file_name, content)
    return import_circuit(found) if isinstance(found, Circuit) else vet(found)


def vet(content: Mapping[str, object]) -> Json:
    """A copy with every key filled in, that is safe to race on and to draw. Raises Faults."""
    try:
        packed = marshal.dumps(content, BY_VALUE)  # type: ignore[arg-type]
    except ValueError:
        return _checked(content)
    return _unpacked(_vetted(packed))


@cache
def _built_in(name: str) -> bytes:
    import tomllib
    from importlib.resources import files

    return marshal.dumps(tomllib.loads((files(__name__) / "data" / f"{name}.toml").read_text(encoding="utf-8")))


@lru_cache(TRACKS_KEPT)
def _vetted(packed: bytes) -> bytes:
    return marshal.dumps(_checked(_unpacked(packed)))


def _checked(content: Mapping[str, object]) -> Json:
    from tablee.games.formula.tracks.checks import check

    return check(content)


def _unpacked(packed: bytes) -> Json:
    track: Json = marshal.loads(packed)
    return track
