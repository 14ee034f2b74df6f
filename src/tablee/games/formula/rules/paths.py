"""The path behind a destination, traced back through the masks when someone wants to see it."""

from tablee.core.position_keys import NONE
from tablee.games.formula.rules.passing import EITHER_WAY, LEFTWARD, RIGHTWARD
from tablee.games.formula.rules.reach import Reach


def path_to(reach: Reach, spot: int, points: int) -> list[str]:
    """The spaces entered, in order, by the cheapest legal path."""
    steps = reach.steps_to(spot, points)
    if spot >= reach.finish and reach.circuit.passed[spot] <= reach.owed:
        lengths = reach.lengths[spot - reach.origin]
        steps = (lengths & -lengths).bit_length() - 1
    back = [spot]
    ways: int = EITHER_WAY
    while len(back) <= steps:
        ways = step_back(reach, back, steps + 1 - len(back), ways)
    return [reach.circuit.ids[entered] for entered in reversed(back[:-1])]


def step_back(reach: Reach, back: list[int], steps: int, ways: int) -> int:
    """Lengthen `back`, whose last spot is reached in `steps`. `ways` are the lane changes that the rest allows."""
    circuit, spot = reach.circuit, back[-1]
    for source in circuit.sources[spot]:
        if needed := ways_from(reach, source, spot, steps, ways):
            back.append(source)
            return needed
    for passing in reach.passings or []:
        if passing.gives(spot, steps):
            back += passing.way_back(spot)[1:]
            if passing.source != NONE:
                back.append(passing.source)
            return EITHER_WAY
    raise AssertionError(f"no path of {steps} steps leads to {circuit.ids[spot]}")


def ways_from(reach: Reach, source: int, spot: int, steps: int, ways: int) -> int:
    """The lane changes allowed before `source`, if a path can make its step number `steps` from there. Else 0."""
    circuit = reach.circuit
    turn = circuit.lane[spot] - circuit.lane[source]
    if not reach.origin <= source < reach.finish or (turn != 0 and not reach.may_change_lane(spot)):
        return 0
    needed: int = EITHER_WAY
    if circuit.corner[source] == NONE:
        needed = ways & (EITHER_WAY if turn == 0 else LEFTWARD if turn < 0 else RIGHTWARD)
    return needed if ways_open(reach, source, steps - 1) & needed else 0


def ways_open(reach: Reach, spot: int, steps: int) -> int:
    offset = spot - reach.origin
    if reach.lengths[offset] == 0:
        return 0
    return (reach.leftward[offset] >> steps & 1) * LEFTWARD | (reach.rightward[offset] >> steps & 1) * RIGHTWARD
