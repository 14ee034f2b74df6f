"""A faulty track, drawn as far as it can be read, with the place of each fault."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from pydantic import TypeAdapter, ValidationError

from tablee.core.errors import TableeError
from tablee.core.events import Json
from tablee.core.messages import quote
from tablee.display import Picture, Point, PreviewMap
from tablee.games.formula.picture.layout import HALF_ROAD, MARGIN
from tablee.games.formula.picture.shapes import Spot, box_round, polygon, polyline
from tablee.games.formula.tracks.checks import shape
from tablee.games.formula.tracks.checks.drawing import LONGEST_SPACE
from tablee.games.formula.tracks.geometry import LANES, MIDDLE, Geometry

PAIR, LENGTH = TypeAdapter(shape.Pair), TypeAdapter(shape.Length)
ITEM = re.compile(r"(spaces|corners|line)\[(.+?)\](?:$|\.|\[)")


class Sketch:
    """Each list is by its items' places in the file, with None for those that cannot be drawn."""

    def __init__(self, content: Json) -> None:
        self.points = [_read(PAIR, point) for point in _items(content, "line", shape.MOST_POINTS)]
        self.spaces = [_space(space) for space in _items(content, "spaces", shape.MOST_SPACES)]
        self.by_id = {space["id"]: space for space in self.spaces if space}
        self.corners = [
            (quote(corner.get("name")), self.known(corner, "spaces")) if isinstance(corner, dict) else ("", [])
            for corner in _items(content, "corners", shape.MOST_CORNERS)
        ]
        self.police = self.known(content, "police")
        line = [point for point in self.points if point]
        self.geometry = Geometry({"line": line}) if len({*map(tuple, line)}) >= shape.FEWEST_POINTS else None

    def known(self, table: Json, key: str) -> list[Json]:
        names = _items(table, key, shape.MOST_SPACES)
        return [self.by_id[name] for name in names if isinstance(name, str) and name in self.by_id]

    def space_of(self, fault: TableeError) -> Json | None:
        """The space that a fault is about, or else one in the middle of its corner."""
        return next(filter(None, self._spaces_of(fault.facts)), None)

    def _spaces_of(self, facts: dict[str, Any]) -> Iterator[Json | None]:
        where = str(facts.get("where", ""))
        key, label = found.groups() if (found := ITEM.match(where)) else ("", "")
        yield self.by_id.get(facts.get("space", ""))
        if key == "spaces":
            yield self.by_id.get(label) or _numbered(self.spaces, label)
        for number, (name, spaces) in enumerate(self.corners, 1):
            if spaces and (name == facts.get("corner") or (key == "corners" and label in (name, str(number)))):
                yield sorted(spaces, key=lambda space: space["to"])[len(spaces) // 2]
        if where.startswith("police"):
            yield from self.police

    def place_of(self, fault: TableeError, geometry: Geometry) -> Point | None:
        if space := self.space_of(fault):
            return geometry.middle(space)
        where = str(fault.facts.get("where", ""))
        key, label = found.groups() if (found := ITEM.match(where)) else ("", "")
        if key == "line" and label.isdecimal():
            before = [point for point in self.points[: int(label)] if point]
            return (before[-1][0], before[-1][1]) if before else geometry.point(0)
        if where == "bridges" and isinstance(start := fault.facts.get("start"), float):
            return geometry.point(start)
        return geometry.point(-HALF_ROAD) if where.startswith("grid") else None


def faulty_map(picture: Picture, content: Json, faults: Sequence[TableeError]) -> PreviewMap | None:
    sketch = Sketch(content)
    if (geometry := sketch.geometry) is None:
        return None

    def outlines(spaces: Sequence[Json | None]) -> str:
        sized = (space for space in spaces if space and abs(space["to"] - space["from"]) <= 2 * LONGEST_SPACE)
        return "".join(polygon(geometry.outline(space)) for space in sized)

    box = box_round(geometry.points, MARGIN / 2)
    art = picture.render(
        "preview_faulty.svg",
        box=box,
        theme=content["theme"] if content.get("theme") in shape.THEMES else "park",
        road=polyline(geometry.points) + "z",
        spaces=outlines(sketch.spaces),
        corners=outlines([*{space["id"]: space for _, spaces in sketch.corners for space in spaces}.values()]),
        blamed=outlines([sketch.space_of(fault) for fault in faults]),
        finish=Spot(geometry.point(0), geometry.heading(0)),
    )
    return PreviewMap(art, box, places=[sketch.place_of(fault, geometry) for fault in faults])


def _items(table: Json, key: str, most: int) -> list[Any]:
    value = table.get(key)
    return value[:most] if isinstance(value, list) else []


def _read(kind: TypeAdapter[Any], value: object) -> Any:
    with suppress(ValidationError):
        return kind.validate_python(value)
    return None


def _space(given: object) -> Json | None:
    """One whose lane is not known is put in the middle, and one with a single edge is a line."""
    if not isinstance(given, dict):
        return None
    edges = [edge for key in ("from", "to") if (edge := _read(LENGTH, given.get(key))) is not None]
    lane = given["lane"] if given.get("lane") in LANES else MIDDLE
    name = given["id"] if isinstance(given.get("id"), str) else None
    return {"id": name, "lane": lane, "from": edges[0], "to": edges[-1]} if edges else None


def _numbered(items: list[Json | None], label: str) -> Json | None:
    return items[int(label) - 1] if label.isdecimal() and 0 < int(label) <= len(items) else None
