"""Finds all that is wrong with a track. Each stage runs only if the one before left something that it can read."""

from collections.abc import Mapping
from itertools import chain, islice

from tablee.core.events import Json
from tablee.files.shapes import MOST_FAULTS, first_faults
from tablee.games.formula.tracks.checks import drawing, route, steps
from tablee.games.formula.tracks.checks.network import Network, repeated_ids, unknown_ids
from tablee.games.formula.tracks.checks.shape import shaped_track
from tablee.games.formula.tracks.geometry import Geometry


def check(content: Mapping[str, object]) -> Json:
    track, faults = shaped_track(content)
    if track is None:
        raise first_faults(faults)
    faults += route.corners_without_stops(track)
    geometry = Geometry(track)
    if blocking := [*repeated_ids(track), *drawing.faults_of_size(track, geometry)]:
        raise first_faults(faults + blocking)
    faults += islice(unknown_ids(track), MOST_FAULTS + 1)
    network = Network(track, geometry.length)
    stages = (steps.faults(network), route.faults(network), drawing.faults(network, geometry))
    faults += islice(chain(*stages), MOST_FAULTS + 1)
    if faults := faults or list(route.short_lap(network)):
        raise first_faults(faults)
    return network.in_order()
