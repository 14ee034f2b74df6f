"""Lines as a network of roads between junctions, and the laps that can be driven on it."""

import cmath
import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise
from typing import NamedTuple

from tablee.core.errors import InvalidOption
from tablee.core.messages import N_
from tablee.games.formula.tracks.readers.circuit import EARTH_RADIUS, Place, metres
from tablee.games.formula.tracks.readers.ways import Way

# Lines join if their ends are within this many metres.
WIDEST_JOIN = 30
MOST_ROADS = 3000
MOST_STEPS = 300_000
# The share of its length that a lap loses against the others: for each radian that it turns off the straightest
# road at a junction, and for leaving a line in its middle. So a pit lane loses to the straight beside it.
TURN_COST, SWITCH_COST = 0.12, 0.03
U_TURN, U_TURN_COST = 2.0, 1.0
TOO_MANY_LAPS = N_("the file’s lines make too many different laps: keep only those of one layout")


class TooManyLaps(InvalidOption):
    """The search was given up."""


class Leg(NamedTuple):
    """A road, taken one way: from point `first` to point `last` of a way. Its headings are in radians."""

    way: int
    first: int
    last: int
    start: Place
    end: Place
    length: float
    leaving: float
    arriving: float

    @property
    def step(self) -> int:
        return 1 if self.last > self.first else -1

    @property
    def road(self) -> tuple[int, int]:
        return self.way, min(self.first, self.last)

    def turned_round(self) -> "Leg":
        headings = self.arriving + math.pi, self.leaving + math.pi
        return Leg(self.way, self.last, self.first, self.end, self.start, self.length, *headings)


class Network:
    """A junction is where a line ends. Two lines that only cross do not meet, as on a bridge."""

    def __init__(self, ways: Sequence[Way]) -> None:
        self._roads = _roads(ways)
        joins = _joins(self._roads)
        self._roads = [
            road._replace(start=joins.get(road.start, road.start), end=joins.get(road.end, road.end))
            for road in self._roads
        ]
        self._exits: dict[Place, list[Leg]] = defaultdict(list)
        for road in self._roads:
            self._exits[road.start].append(road)
            self._exits[road.end].append(road.turned_round())

    def laps(self) -> Iterator[list[Leg]]:
        """Each one once, beginning with its earliest road in the file, as that is drawn."""
        steps = 0
        for first in self._roads:
            if first.start == first.end:
                yield [first]
                continue
            lap, visited, choices = [first], {first.end}, [iter(self._exits[first.end])]
            while choices:
                if (steps := steps + 1) > MOST_STEPS:
                    raise TooManyLaps(TOO_MANY_LAPS)
                leg = next(choices[-1], None)
                if leg is None:
                    choices.pop()
                    visited.remove(lap.pop().end)
                elif leg.road <= first.road or leg.end in visited:
                    continue
                elif leg.end == first.start:
                    steps += len(lap) // 4
                    yield [*lap, leg]
                else:
                    lap.append(leg)
                    visited.add(leg.end)
                    choices.append(iter(self._exits[leg.end]))

    def smoothness(self, lap: list[Leg]) -> float:
        """1 for a lap that goes straight on at every junction."""
        cost = 0.0
        for leg, following in pairwise(lap + lap[:1]):
            if len(exits := self._exits[leg.end]) > 2:
                turn = _turn(leg, following) - min(_turn(leg, other) for other in exits)
                cost += TURN_COST * turn + U_TURN_COST * (turn > U_TURN)
                goes_on = any((other.way, other.first, other.step) == (leg.way, leg.last, leg.step) for other in exits)
                cost += SWITCH_COST * (goes_on and following.way != leg.way)
        return math.exp(-cost)


def _turn(leg: Leg, following: Leg) -> float:
    return abs(math.remainder(following.leaving - leg.arriving, math.tau))


def _heading(start: Place, end: Place) -> float:
    east = math.remainder(end.longitude - start.longitude, 360) * math.cos(math.radians(start.latitude))
    return cmath.phase(complex(east, end.latitude - start.latitude))


def _roads(ways: Sequence[Way]) -> list[Leg]:
    ends: dict[Place, set[int]] = defaultdict(set)
    for number, way in enumerate(ways):
        ends[way.line[0]].add(number)
        ends[way.line[-1]].add(number)
    roads: list[Leg] = []
    for number, way in enumerate(ways):
        line, last = way.line, len(way.line) - 1
        inner = (at for at, place in enumerate(line) if place in ends and 0 < at < last and ends[place] != {number})
        cuts = [0, *inner, last]
        if len(roads) + len(cuts) > MOST_ROADS:
            raise TooManyLaps(TOO_MANY_LAPS)
        for first, end in pairwise(cuts):
            if length := line.part(first, end + 1).length():
                headings = _heading(line[first], line[first + 1]), _heading(line[end - 1], line[end])
                roads.append(Leg(number, first, end, line[first], line[end], length, *headings))
    return roads


def _joins(roads: Sequence[Leg]) -> dict[Place, Place]:
    """Where each loose end is joined: to another loose end if there is one near, or else to a junction."""
    meeting: dict[Place, list[Leg]] = defaultdict(list)
    for road in roads:
        meeting[road.start].append(road)
        meeting[road.end].append(road)
    loose = {place for place, met in meeting.items() if len(met) == 1}
    reach = math.degrees(WIDEST_JOIN / EARTH_RADIUS)
    pairs = (
        (one, other) if one in loose else (other, one)
        for one, other in combinations(meeting, 2)
        if abs(one[0] - other[0]) <= reach and (one in loose or other in loose)
    )
    gaps = ((other not in loose, metres(one, other), one, other) for one, other in pairs)
    joins: dict[Place, Place] = {}
    for _, gap, one, other in sorted(found for found in gaps if found[1] <= WIDEST_JOIN):
        [road] = meeting[one]
        is_own_end = road in meeting[other] and road.length < 4 * gap
        if one in loose and other not in joins and not is_own_end:
            joins[one] = other
            loose -= {one, other}
    return joins
