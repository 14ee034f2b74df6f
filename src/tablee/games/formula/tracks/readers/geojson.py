"""GeoJSON: lines and polygons, bare or in features, or else a series of points."""

import json
from collections.abc import Iterator
from itertools import count
from typing import Any

from tablee.core.errors import InvalidOption, quote
from tablee.core.texts import N_
from tablee.games.formula.tracks.readers.circuit import Circuit, Place, joined, place

# How many lists wrap each line's list of positions.
DEPTHS = {"LineString": 0, "MultiLineString": 1, "Polygon": 1, "MultiPolygon": 2, "MultiPoint": 0, "Point": -1}


def read_geojson(text: str) -> Circuit:
    try:
        document = json.loads(text)
        shapes = list(_shapes(document, ""))
    except json.JSONDecodeError as error:
        wording = N_("the file is not valid JSON at line {line}, column {column}, and may have been cut")
        raise InvalidOption(wording, line=error.lineno, column=error.colno) from None
    except (RecursionError, ValueError):
        raise InvalidOption(N_("the file holds values that are nested too deeply, or too large")) from None
    if not shapes:
        raise InvalidOption(N_("the file is JSON, but holds no GeoJSON line, polygon or points"))
    numbers = count(1)
    drawn = [(name, shape) for name, shape in shapes if not shape["type"].endswith("Point")]
    lines = [
        [_place(position, next(numbers)) for position in line]
        for _, shape in drawn or shapes
        for line in _lines(shape.get("coordinates"), DEPTHS[shape["type"]])
    ]
    if drawn:
        return Circuit(drawn[0][0], joined(lines))
    return Circuit(_name(document), [point for line in lines for point in line])


def _shapes(node: object, name: str) -> Iterator[tuple[str, dict[str, Any]]]:
    """Each geometry, with the nearest name."""
    if isinstance(node, list):
        for item in node:
            yield from _shapes(item, name)
    elif isinstance(node, dict):
        name = _name(node.get("properties")) or _name(node) or name
        if isinstance(node.get("type"), str) and node["type"] in DEPTHS:
            yield name, node
        for key in ("features", "geometry", "geometries"):
            if key in node:
                yield from _shapes(node[key], name)


def _name(node: object) -> str:
    items = node.items() if isinstance(node, dict) else ()
    return next((value for key, value in items if key.lower() in ("name", "nom") and isinstance(value, str)), "")


def _lines(coordinates: object, depth: int) -> Iterator[list[object]]:
    if not isinstance(coordinates, list):
        raise InvalidOption(N_("{where} must be a list, not {value}"), where="coordinates", value=quote(coordinates))
    if depth <= 0:
        yield [coordinates] if depth else coordinates
    else:
        for part in coordinates:
            yield from _lines(part, depth - 1)


def _place(position: object, number: int) -> Place:
    if not isinstance(position, list) or len(position) < 2:
        wording = N_("point {number} must be [longitude, latitude], not {value}")
        raise InvalidOption(wording, number=number, value=quote(position))
    return place(position[1], position[0], number)
