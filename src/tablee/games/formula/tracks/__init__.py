"""Tracks as data: our own, a user's TOML file, or one made from a real circuit's centre line."""

import tomllib
from collections.abc import Mapping
from functools import cache
from importlib.resources import files

from tablee.core.events import Json

SUFFIXES = (".toml", ".geojson", ".json", ".gpx", ".csv", ".tsv", ".txt")


@cache
def built_in(name: str) -> Json:
    return tomllib.loads((files(__name__) / "data" / f"{name}.toml").read_text(encoding="utf-8"))


def parse(file_name: str, content: bytes) -> Json:
    return vet(tomllib.loads(content.decode()))


def vet(content: Mapping[str, object]) -> Json:
    return {"format": 1, "credit": "", "street": False, "theme": "park", "residents": [], "danger": [], "tunnel": [], "police": [], "bridges": [], **content}
