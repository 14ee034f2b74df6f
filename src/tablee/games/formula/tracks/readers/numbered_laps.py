"""The lap to take from a recording that numbers its laps."""

from collections.abc import Sequence
from itertools import islice, pairwise
from statistics import median_high, median_low

from tablee.games.formula.tracks.readers.circuit import Line, metres

FEWEST_POINTS = 8
LAPS_COMPARED = 20
ROAD_WIDTH = 12  # in metres: two laps cross the line this far apart
USUAL_LENGTH = 0.03


def whole_lap(places: Line, starts: Sequence[tuple[str, int]]) -> tuple[int, Line] | None:
    """The first that closes and is of the usual length, unlike an out lap. `starts` has each lap's first point."""
    if len(starts) < 2:
        return None
    closed: list[tuple[int, Line, float]] = []
    lengths = []
    for (label, start), (_, end) in islice(pairwise([*starts, ("", len(places))]), LAPS_COMPARED):
        number, lap = label.removesuffix(".0"), places.part(start, end).located()
        if number.isdecimal() and len(lap) >= FEWEST_POINTS:
            steps = [metres(one, other) for one, other in pairwise(lap)]
            lengths.append(length := sum(steps))
            if metres(lap[-1], lap[0]) <= min(max(steps) + ROAD_WIDTH, length / 5):
                closed.append((int(number), lap, length))
    # Lap 0 is the way out of the pits, where the file has others.
    closed = [lap for lap in closed if lap[0]] or closed
    if not closed:
        return None
    usual = median_low(length for _, _, length in closed)
    if usual < median_high(lengths) / 2:  # only a wait in the paddock has closed
        return None
    return next((number, lap) for number, lap, length in closed if abs(length - usual) <= USUAL_LENGTH * usual)
