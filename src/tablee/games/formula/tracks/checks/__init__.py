"""Finds all that is wrong with a track. Each stage runs only if the one before left something that it can read."""

from collections.abc import Iterable, Mapping
from itertools import chain, islice

from tablee.core.errors import Faults, InvalidOption
from tablee.core.events import Json
from tablee.core.messages import N_
from tablee.games.formula.tracks.checks import drawing, route, steps
from tablee.games.formula.tracks.checks.network import Network, repeated_ids, unknown_ids
from tablee.games.formula.tracks.checks.shape import Shape
from tablee.games.formula.tracks.geometry import Geometry

MOST_FAULTS = 30


def check(content: Mapping[str, object]) -> Json:
    shape = Shape(content)
    track, faults = shape.track, shape.faults
    if not shape.readable:
        raise _some(faults)
    geometry = Geometry(track)
    if blocking := [*repeated_ids(track), *drawing.faults_of_size(track, geometry)]:
        raise _some(faults + blocking)
    faults += islice(unknown_ids(track), MOST_FAULTS + 1)
    network = Network(track, geometry.length)
    stages = (steps.faults(network), route.faults(network), drawing.faults(network, geometry))
    faults += islice(chain(*stages), MOST_FAULTS + 1)
    if faults := faults or list(route.short_lap(network)):
        raise _some(faults)
    return network.in_order()


def _some(faults: Iterable[InvalidOption]) -> Faults:
    shown = list(islice(faults, MOST_FAULTS + 1))
    if len(shown) > MOST_FAULTS:
        shown[-1] = InvalidOption(N_("there are more faults: mend these first"))
    return Faults(shown)
