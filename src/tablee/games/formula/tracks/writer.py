"""A track as TOML that a person can edit, with one space to a line."""

import textwrap
from collections.abc import Iterable

import tomli_w

from tablee.core.events import Json

WIDTH = 120
SETTINGS = ("format", "name", "credit", "street", "theme")
LISTS = ("grid", "residents", "danger", "tunnel", "police", "bridges")
TABLES = ("pits", "weather")
HEADING = "# A Formula D track for Tablée. After an edit, run `tablee track check` on it.\n"


def to_toml(track: Json) -> str:
    parts = [
        HEADING + tomli_w.dumps({key: track[key] for key in SETTINGS}),
        "".join(_packed(key, track[key]) for key in LISTS)
        + "".join(f"{key} = {_inline(track[key])}\n" for key in TABLES if key in track),
        _block("spaces", (f"{_inline(space)}," for space in track["spaces"])),
        _packed("line", track["line"]),
    ]
    for corner in track["corners"]:
        facts = tomli_w.dumps({key: corner[key] for key in ("name", "stops", "inside")})
        parts.append(f"[[corners]]\n{facts}{_packed('spaces', corner['spaces'])}")
    return "\n".join(parts)


def _inline(value: object) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key} = {_inline(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(_inline, value)) + "]"
    return tomli_w.dumps({"x": value}).removeprefix("x = ").rstrip()


def _packed(key: str, values: list[object]) -> str:
    if len(line := f"{key} = {_inline(values)}\n") <= WIDTH:
        return line
    items = " ".join(_inline(value).replace(" ", "") + "," for value in values)
    return _block(key, textwrap.wrap(items, WIDTH - 2, break_on_hyphens=False))


def _block(key: str, rows: Iterable[str]) -> str:
    return f"{key} = [\n" + "".join(f"  {row}\n" for row in rows) + "]\n"
