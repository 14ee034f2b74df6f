"""What a shift, a move or a black die costs in each part, and why. The turn, the preview and the bots all ask here."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import mypyc_attr

from tablee.core.position_keys import NONE
from tablee.games.formula.rules import pieces
from tablee.games.formula.rules.advanced.parts import BODY, BRAKES, ENGINE, GEARBOX, HOLDING, TYRES, Part
from tablee.games.formula.rules.advanced.racer import Racer
from tablee.games.formula.rules.costs import MOST_SKIPPED, highest_gear
from tablee.games.formula.rules.pieces import BRAKING, FIRST, MISSED_CORNER, OVERSHOOT, Cause, DieTest

BLOCKED: Final = Cause("blocked")
SLIPSTREAM: Final = Cause("slipstream")
# The faces are those of a dry road.
COLLISION_TEST: Final = DieTest("collision", 1, 1, damage=1)
ENGINE_TEST: Final = DieTest("engine", 1, 4, damage=1)
HOLDING_TEST: Final = DieTest("holding", 1, 4, damage=1)
RESIDENTS_TEST: Final = DieTest("residents", 16, 20, damage=1)
WEATHER_TEST: Final = DieTest("weather", 1, 0, damage=0)
TESTS: Final = [RESIDENTS_TEST, COLLISION_TEST, ENGINE_TEST, WEATHER_TEST]

SKIPPING: Final = [GEARBOX, BRAKES, ENGINE]  # each gear skipped takes a point of one more
BLOCKED_BRAKES: Final = 3
BLOCKED_TYRES: Final = 3
BOX_GEAR: Final = 4


@final
@mypyc_attr(acyclic=True)
class Charge:
    """One item of a bill. `points` is what the rule asks of the part, and `paid` is as much as the car had left."""

    def __init__(self, cause: Cause, part: Part, points: int, paid: int) -> None:
        self.cause = cause
        self.part = part
        self.points = points
        self.paid = paid
        self.corner: int = NONE  # if one was overshot: which, how many stops short, and by how many spaces
        self.short = 0
        self.spaces = 0


NO_CHARGES: Final[list[Charge]] = []


@final
@mypyc_attr(acyclic=True)
class Bill:
    """The charges on a car that began with these parts. `parts` is what it has left, and `fatal` what put it out."""

    def __init__(self, parts: int) -> None:
        self.parts = parts
        self.points = 0
        self.charges = NO_CHARGES
        self.spins = False
        self.fatal: Charge | None = None

    def charge(self, cause: Cause, part: Part, points: int) -> Charge:
        had = part.of(self.parts)
        charge = Charge(cause, part, points, min(had, points))
        self.parts -= charge.paid * part.point
        self.points += points
        self.charges = [*self.charges, charge]
        if points > had or (points == had and part.vital):
            self.end_with(charge)
        return charge

    def end_with(self, charge: Charge) -> None:
        if self.fatal is None:
            self.fatal = charge

    def brake(self, spaces: int, cause: Cause = BRAKING) -> None:
        if spaces > 0:
            self.charge(cause, BRAKES, spaces)

    def brake_behind_cars(self, spaces: int) -> None:
        """Tyres pay for what the brakes do not. Losing the last of them this way is no spin."""
        braked = min(spaces, BLOCKED_BRAKES, BRAKES.of(self.parts))
        self.brake(braked, BLOCKED)
        if spaces > braked:
            charge = self.charge(BLOCKED, TYRES, spaces - braked)
            if charge.points > BLOCKED_TYRES:
                self.end_with(charge)

    def overshoot(self, corner: int, short: int, spaces: int, factor: int) -> None:
        """With no tyres left, the first space is only a spin."""
        had = TYRES.of(self.parts)
        if short > 1:
            charge = self.charge(MISSED_CORNER, TYRES, had + 1)
        else:
            charge = self.charge(OVERSHOOT, TYRES, spaces * factor if had > 0 else spaces - 1)
            self.spins = self.spins or charge.points == had
        charge.corner, charge.short, charge.spaces = corner, short, spaces


def shift_bill(car: Racer, wanted: int) -> Bill:
    bill = Bill(car.parts)
    if car.pit == NONE:
        for skipped in range(car.gear - 1 - wanted):
            bill.charge(pieces.GEARBOX, SKIPPING[skipped], 1)
    return bill


def gear_choices(car: Racer) -> list[int]:
    """A shift that cannot be paid, or that takes the last engine point, is not offered."""
    highest = FIRST if car.spun else BOX_GEAR if car.is_in_box else highest_gear(car.gear)
    lowest = max(FIRST, car.gear - 1 - MOST_SKIPPED)
    while shift_bill(car, lowest).fatal is not None:
        lowest += 1
    return list(range(lowest, highest + 1))


def last_failing_face(test: DieTest, wet: bool) -> int:
    """Rain cools an engine, and makes the other tests harder."""
    if not wet or test is RESIDENTS_TEST:
        return test.high
    return test.high - 1 if test is ENGINE_TEST else test.high + 1


def part_hit(test: DieTest, die: int, wet: bool) -> Part | None:
    if not test.low <= die <= last_failing_face(test, wet):
        return None
    if test is RESIDENTS_TEST:
        return ENGINE if die == test.high else BODY if die == test.high - 1 else TYRES
    return BODY if test is COLLISION_TEST else ENGINE if test is ENGINE_TEST else HOLDING


def hit_bill(parts: int, test: DieTest, part: Part) -> Bill:
    """A shot at tyres that are gone does no harm."""
    bill = Bill(parts)
    if part.of(parts) > 0:
        bill.charge(test, part, test.damage)
    return bill
