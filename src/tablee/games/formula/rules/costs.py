"""What a move, a shift or a black die costs a car, and why. The turn, the preview and the bots all ask here."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from tablee.core.position_keys import NONE
from tablee.games.formula.rules.pieces import BRAKING, FIRST, GEARBOX, MISSED_CORNER, OVERSHOOT, SIXTH, Cause, DieTest
from tablee.games.formula.rules.reach import Reach

BRAKING_COST: Final = 1  # for each space of the roll that is not driven
WRECK: Final = 1_000_000  # for leaving a corner two stops short: more than any car can pay
LAP_RECOVERY: Final = 10
MOST_SKIPPED: Final = 3  # gears, on the way down


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Loss:
    """One item of a cost. `points` is what the rule asks, and `paid` is as much of it as the car had left."""

    def __init__(self, cause: Cause, points: i64) -> None:
        self.cause = cause
        self.points = points
        self.paid: i64 = 0
        self.after_line = False
        self.corner: i64 = NONE  # if one was overshot: which, how many stops short, and by how many spaces
        self.short: i64 = 0
        self.spaces: i64 = 0
        self.previous: Loss | None = None  # a chain and not a list, since a bot prices a thousand moves a turn


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Cost:
    """The losses of a car that began with so much wear. `wear` is what it has left, and `fatal` what put it out."""

    def __init__(self, wear: i64) -> None:
        self.wear = wear
        self.points: i64 = 0  # of all the losses
        self.recovered: i64 = 0
        self.crossed_line = False
        self.fatal: Loss | None = None
        self.last: Loss | None = None

    def charge(self, loss: Loss) -> None:
        loss.paid = min(loss.points, self.wear)
        loss.after_line = self.crossed_line
        loss.previous = self.last
        self.last = loss
        self.points += loss.points
        self.wear -= loss.paid
        if self.wear == 0 and loss.paid > 0:
            self.fatal = loss

    def cross_line(self, repair_limit: i64) -> None:
        self.crossed_line = True
        if self.wear > 0 and repair_limit > 0:
            self.recovered = repaired(self.wear, LAP_RECOVERY, repair_limit) - self.wear
            self.wear += self.recovered

    def losses(self) -> list[Loss]:
        """In the order in which they are paid."""
        found: list[Loss] = []
        loss = self.last
        while loss is not None:
            found.append(loss)
            loss = loss.previous
        found.reverse()
        return found

    def points_for(self, cause: Cause) -> int:
        return sum(loss.points for loss in self.losses() if loss.cause is cause)


def move_cost(reach: Reach, spot: int, points: int, wear: int, repair_limit: int) -> Cost:
    """The cost of ending a roll of `points` on that spot, before the police and the black dice.

    A new lap repairs the car up to `repair_limit`, which is 0 where the line repairs nothing.
    """
    circuit, cost = reach.circuit, Cost(wear)
    passed = circuit.passed[spot]
    for corner in range(reach.owed, min(passed, circuit.corners)):
        cost.charge(overshoot(reach, corner, spot, points))
    if spot >= circuit.size:
        cost.cross_line(repair_limit if spot < reach.finish else 0)
        for corner in range(max(reach.owed, circuit.corners), passed):
            cost.charge(overshoot(reach, corner, spot, points))
    if spot < reach.finish and (braked := points - reach.steps_to(spot, points)) > 0:
        cost.charge(Loss(BRAKING, BRAKING_COST * braked))
    return cost


def overshoot(reach: Reach, corner: int, spot: int, points: int) -> Loss:
    short, spaces = reach.stops_short(corner), reach.spaces_beyond(corner, spot, points)
    loss = Loss(OVERSHOOT, spaces) if short == 1 else Loss(MISSED_CORNER, WRECK)
    loss.corner = corner % reach.circuit.corners
    loss.short = short
    loss.spaces = spaces
    return loss


def shift_cost(gear: int, wanted: int, wear: int) -> Cost:
    """One wear point for each gear skipped on the way down."""
    cost = Cost(wear)
    if wanted < gear - 1:
        cost.charge(Loss(GEARBOX, gear - 1 - wanted))
    return cost


def hit_cost(test: DieTest, wear: int) -> Cost:
    cost = Cost(wear)
    cost.charge(Loss(test, test.damage))
    return cost


def repaired(wear: int, points: int, most: int) -> int:
    return min(most, wear + points)


# The choices of gear and of destination, which depend on their costs.


def lowest_gear(gear: int, wear: int) -> int:
    """A shift may not cost the last wear point."""
    lowest = max(FIRST, gear - 1 - MOST_SKIPPED)
    while shift_cost(gear, lowest, wear).fatal is not None:
        lowest += 1
    return lowest


def highest_gear(gear: int) -> int:
    return min(SIXTH, gear + 1)


def gear_choices(gear: int, wear: int) -> list[int]:
    return list(range(lowest_gear(gear, wear), highest_gear(gear) + 1))


def cheapest_finish(reach: Reach, points: int) -> int:
    """The spot over the line that is cheapest, then nearest; NONE if the roll falls short."""
    best: int = NONE
    least: i64 = 0
    if reach.spots[-1] >= reach.finish:
        for spot in reach.spots:
            if spot >= reach.finish and reach.steps_to(spot, points) != NONE:
                asked = move_cost(reach, spot, points, 0, 0).points
                if best == NONE or asked < least:
                    best, least = spot, asked
    return best


def move_choices(reach: Reach, points: int, least: int) -> list[int]:
    """Each destination's spot once, in racing order. A move of fewer than `least` steps may only be the finish."""
    wanted: i64 = (2 << points) - (1 << least)
    found = []
    for spot in reach.spots:
        lengths: i64 = reach.lengths[spot - reach.origin]
        if spot < reach.finish and lengths & wanted != 0:
            found.append(spot)
    if (over := cheapest_finish(reach, points)) != NONE:
        found.append(over)
    return found
