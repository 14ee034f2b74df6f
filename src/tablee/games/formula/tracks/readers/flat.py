"""A line of x and y on a flat map, as racing research and simulators publish it."""

import math
from collections.abc import Sequence

from tablee.core.messages import N_, Note
from tablee.games.formula.tracks.readers.circuit import EARTH_RADIUS, Circuit, Line

LENGTH_UNITS = {"m", "metres", "meters", "mm", "cm", "km", "ft", "feet", "px"}
VALUES_SAMPLED = 1000
# A line whose width is outside these is a model, or is not in metres.
NARROWEST, USUAL, WIDEST = 100, 1000, 8000


def spread(values: Sequence[float]) -> float:
    """How far apart most of the values are, whatever a few strays and the zeros of a lost fix."""
    sample = sorted(filter(None, values[:: len(values) // VALUES_SAMPLED + 1]))
    strays = len(sample) // 8
    return sample[-1 - strays] - sample[strays] if sample else 0


def are_degrees(xs: Sequence[float], ys: Sequence[float], units: set[str]) -> bool:
    """No circuit is a degree wide."""
    return not units & LENGTH_UNITS and max(spread(xs), spread(ys)) < 1


def flat_circuit(xs: Sequence[float], ys: Sequence[float], upwards: str) -> Circuit:
    """It is laid on the equator, where degrees are square. `upwards` is the column that `ys` came from."""
    width = max(max(values, default=0) - min(values, default=0) for values in (xs, ys))
    scale = 1 if NARROWEST <= width <= WIDEST or width < 1e-9 else USUAL / width
    degrees = scale * math.degrees(1 / EARTH_RADIUS)
    places = Line()
    for x, y in zip(xs, ys, strict=True):
        places.add((y - ys[0]) * degrees, (x - xs[0]) * degrees)
    wording = N_("The values are not degrees: they are read as a flat map, with x to the right and {axis} upwards.")
    return Circuit("", places, [Note(wording, axis=upwards)])
