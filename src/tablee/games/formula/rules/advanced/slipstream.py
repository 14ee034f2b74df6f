"""Slipstreams. No die falls between a roll's path and them, so they are offered as further destinations."""

from typing import Final

from tablee.core.position_keys import NONE
from tablee.games.formula.rules.advanced.moves import Move
from tablee.games.formula.rules.advanced.parts import BRAKES
from tablee.games.formula.rules.reach import Reach

FROM_GEAR: Final = 4
SPACES: Final = 3
# The change of lane at each step, to either side: past the car and back in, out and on, and across the road.
PATTERNS: Final[list[list[int]]] = [
    [side * turn for turn in turns] for side in (-1, 1) for turns in ([1, 0, -1], [1, 0, 0], [1, 1, 0])
]


def slipstreams(move: Move, gear: int, gears_by_space: dict[int, int], parts: int, factor: int) -> list[Move]:
    """Every move that goes on from this one and can pay its brakes, whole or shortened, once or again and again."""
    found: list[Move] = []
    sweep = move.sweep
    if sweep is None or move.left > 0 or not may_follow(sweep.reach, move.spot, gear, gears_by_space):
        return found
    reach = sweep.reach
    for way in ways_on(reach, move.spot, gears_by_space):
        onward = Move(sweep, move.rolled_to, move.lengths, SPACES - len(way), parts)
        onward.spot, onward.slipped = way[-1], move.slipped + way
        onward.slide, onward.from_pit_exit = move.slide, move.from_pit_exit
        onward.corners_entered = move.corners_entered + corners_entered(reach, move.spot, way)
        if onward.corners_entered + (0 if onward.finishes else onward.left) <= BRAKES.of(parts):
            onward.price(factor)
            found.append(onward)
            found += slipstreams(onward, gear, gears_by_space, parts, factor)
    return found


def may_follow(reach: Reach, spot: int, gear: int, gears_by_space: dict[int, int]) -> bool:
    ahead = reach.circuit.ahead[spot]
    if not NONE < ahead < reach.finish or reach.circuit.passed[spot] > reach.owed:
        return False
    return FROM_GEAR <= gears_by_space.get(ahead % reach.circuit.size, 0) <= gear


def ways_on(reach: Reach, start: int, gears_by_space: dict[int, int]) -> list[list[int]]:
    circuit = reach.circuit
    ways: list[list[int]] = []
    for pattern in PATTERNS:
        way: list[int] = []
        spot = start
        for turn in pattern:
            targets = [circuit.ahead[spot]] if turn == 0 else circuit.lefts[spot] if turn < 0 else circuit.rights[spot]
            spot = targets[0] if targets else NONE
            if not NONE < spot < reach.origin + circuit.size or (turn != 0 and not reach.may_change_lane(spot)):
                break
            if spot < reach.finish and spot % circuit.size in gears_by_space:
                break
            way = [*way, spot]
            if way not in ways:
                ways.append(way)
            if spot >= reach.finish:
                break
    return ways


def corners_entered(reach: Reach, start: int, way: list[int]) -> int:
    corner, count = reach.circuit.corner, 0
    for spot in way:
        count += corner[start] == NONE and corner[spot] != NONE
        start = spot
    return count
