"""Faults of where things are on the board."""

import math
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise, product
from typing import NamedTuple

from tablee.core.errors import Fault
from tablee.core.events import Json
from tablee.core.messages import N_
from tablee.games.formula.tracks.checks.network import Findings, Network
from tablee.games.formula.tracks.checks.shape import FARTHEST
from tablee.games.formula.tracks.geometry import LANES, ROAD_WIDTH, Geometry, Point, lane_offset

SHORTEST_LINE = 1000
SHORTEST_SPACE, LONGEST_SPACE = 8, 150
ROUNDING = 0.5
SAMPLE_STEP = 10.0
# The tightest hairpin brings the road back beside itself in this distance.
HALF_TURN = math.pi * ROAD_WIDTH / 2


class Clash(NamedTuple):
    """Two places along the line that are too close on the board."""

    distance: float
    earlier: float
    later: float


def faults_of_size(track: Json, geometry: Geometry) -> Findings:
    if not SHORTEST_LINE <= geometry.length <= FARTHEST:
        wording = N_("the centre line must be from {fewest} to {most} long, not {length}")
        yield Fault(wording, where="line", fewest=SHORTEST_LINE, most=FARTHEST, length=round(geometry.length))
    for lane in sorted({*LANES} - {space["lane"] for space in track["spaces"]}):
        yield Fault(N_("lane {lane} has no space"), lane=lane)


def faults(network: Network, geometry: Geometry) -> Findings:
    yield from _spaces(network)
    yield from _bridges(network)
    yield from _folds(network, geometry)
    yield from _overlaps(network, geometry)


def _spaces(network: Network) -> Findings:
    length = round(network.length, 1)
    for lane in network.lanes:
        for before, space in pairwise(lane[-1:] + lane):
            name, gap = space["id"], space["from"] - before["to"] + (network.length if space is lane[0] else 0)
            if not 0 < space["to"] <= network.length + ROUNDING:
                wording = N_("space {space} ends at {end}, off the centre line, which runs from 0 to {length}")
                yield Fault(wording, space=name, end=space["to"], length=length)
            if not SHORTEST_SPACE <= (size := round(space["to"] - space["from"], 1)) <= LONGEST_SPACE:
                wording = N_("space {space} must be from {fewest} to {most} long, not {length}")
                yield Fault(wording, space=name, fewest=SHORTEST_SPACE, most=LONGEST_SPACE, length=size)
            if gap < -ROUNDING:
                wording = N_("spaces {space} and {other} are drawn over each other")
                yield Fault(wording, space=before["id"], other=name)
            elif gap > ROUNDING:
                wording = N_("there is a gap of {gap} between spaces {space} and {other}")
                yield Fault(wording, gap=round(gap, 1), space=before["id"], other=name)


def _bridges(network: Network) -> Findings:
    free_from = 0.0
    for start, end in sorted(network.track["bridges"]):
        if not free_from <= start < end <= network.length:
            wording = N_(
                "the bridge from {start} to {end} must run forwards between 0 and {length}, clear of any other"
            )
            yield Fault(wording, where="bridges", start=start, end=end, length=round(network.length, 1))
        free_from = max(free_from, end)


def _folds(network: Network, geometry: Geometry) -> Findings:
    """Where the line bends more tightly than half the road's width, the inner edge runs backwards."""
    quiet_until = 0.0
    for along in _samples(geometry):
        turn = (geometry.heading(along + SAMPLE_STEP) - geometry.heading(along) + 180) % 360 - 180
        if along >= quiet_until and abs(math.radians(turn)) * ROAD_WIDTH / 2 > SAMPLE_STEP:
            quiet_until = along + HALF_TURN
            wording = N_("the centre line bends so tightly at space {space} that the road folds over itself")
            yield Fault(wording, space=_space_at(network, LANES[-1 if turn > 0 else 0], along))


def _overlaps(network: Network, geometry: Geometry) -> Findings:
    """One fault for each stretch that runs over another, at the place where they are closest."""
    stretches: list[list[Clash]] = []
    for clash in _clashes(geometry, network.track["bridges"]):
        if not stretches or clash.later - stretches[-1][-1].later > HALF_TURN:
            stretches.append([])
        stretches[-1].append(clash)
    for closest in map(min, stretches):
        space, other = _nearest_spaces(network, geometry, closest.earlier, closest.later)
        wording = N_("spaces {space} and {other} are drawn over each other: move the line, or put one on a bridge")
        yield Fault(wording, space=space, other=other)


def _clashes(geometry: Geometry, bridges: list[list[float]]) -> Iterator[Clash]:
    """A sample that clashes is not kept, so no cell fills up, however the line is tangled."""
    cells: dict[tuple[int, int, bool], list[tuple[float, Point]]] = defaultdict(list)
    for along in _samples(geometry):
        point = geometry.point(along)
        raised = any(start <= along <= end for start, end in bridges)
        column, row = (int(part // ROAD_WIDTH) for part in point)
        near = [
            Clash(math.dist(point, other_point), other, along)
            for cell in product(range(column - 1, column + 2), range(row - 1, row + 2), [raised])
            for other, other_point in cells[cell]
            if HALF_TURN < along - other < geometry.length - HALF_TURN
        ]
        if near and min(near).distance < ROAD_WIDTH - ROUNDING:
            yield min(near)
        else:
            cells[column, row, raised].append((along, point))


def _samples(geometry: Geometry) -> list[float]:
    return [index * SAMPLE_STEP for index in range(math.ceil(geometry.length / SAMPLE_STEP))]


def _nearest_spaces(network: Network, geometry: Geometry, first: float, second: float) -> tuple[str, str]:
    def apart(lanes: tuple[int, int]) -> float:
        return math.dist(geometry.point(first, lane_offset(lanes[0])), geometry.point(second, lane_offset(lanes[1])))

    lanes = min(product(LANES, LANES), key=apart)
    return _space_at(network, lanes[0], first), _space_at(network, lanes[1], second)


def _space_at(network: Network, lane: int, along: float) -> str:
    spaces = network.lanes[lane]
    return str(spaces[bisect_left(spaces, along, key=lambda space: space["to"]) % len(spaces)]["id"])
