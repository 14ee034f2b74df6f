"""The `normal` bot: it looks one move ahead among the cars as they stand, and trusts its plan from there."""

from typing import Final, final

from mypy_extensions import i64

from tablee.games.formula.cars import COLLISION, ENGINE, NONE
from tablee.games.formula.gears import FACES, ODDS, TOP_ROLL, highest_gear, lowest_gear, shift_cost, strains_engine
from tablee.games.formula.plan import PATIENCE, WIN, Plan, Table, blend, hit_odds, plan_for
from tablee.games.formula.race import SHIFTING
from tablee.games.formula.reach import Reach
from tablee.games.formula.state import FormulaState
from tablee.games.formula.steps import FINISH, GEAR, NITRO

ALIVE: Final = 1  # a car that the plan gives up for lost would still rather race on


@final
class Spot:
    """A destination, with all about it that no roll or gear changes."""

    def __init__(self, spot: int, lengths: int, overshoot: int, spent: Table, kept: Table, knocks: int) -> None:
        self.spot = spot
        self.lengths: i64 = lengths
        self.overshoot = overshoot
        self.spent = spent
        self.kept = kept
        self.knocks = knocks  # the mover's collision rolls


@final
class Outlook:
    """The mover's choices for any roll up to `points`. `best` is the spot that `best_worth` last chose."""

    def __init__(self, race: FormulaState, points: int, patience: int) -> None:
        game, car = race.formula, race.mover
        self.plan: Plan = plan_for(race.circuit, game.street, game.laps, game.wear, game.cars, patience)
        self.reach: Reach = race.reach_of(car, points)
        self.nitro = car.nitro
        self.repair_limit = race.repair_limit(car)
        self.level = self.plan.level_of(car.lap, game.laps)
        self.best: int = NONE
        self.spots: list[Spot] = []
        for spot in self.reach.spots:
            if spot < self.reach.finish:
                self.look_at(race, spot)

    def look_at(self, race: FormulaState, spot: int) -> None:
        reach = self.reach
        overshoot = reach.overshoot(spot, reach.points, True) + reach.overshoot(spot, reach.points, False)
        if overshoot < race.mover.wear + self.repair_limit:
            spent = self.plan.after_move(self.level, reach, spot, False)
            kept = self.plan.after_move(self.level, reach, spot, True) if self.nitro else spent
            close = len(race.neighbours(race.mover, spot % race.circuit.size))
            knocks = close if race.formula.roll_per_neighbour else min(1, close)
            self.spots.append(Spot(spot, reach.lengths[spot - reach.origin], overshoot, spent, kept, knocks))

    def best_worth(self, gear: int, roll: int, bonus: int, wear: int) -> int:
        reach, points = self.reach, roll + bonus
        self.best = reach.best_finish(points) if reach.spots[-1] >= reach.finish else NONE
        if self.best != NONE and reach.wear_after(self.best, points, wear, 0) > 0:
            return WIN + ALIVE
        best = 0
        drivable: i64 = (2 << points) - (1 << bonus)
        for end in self.spots:
            if end.lengths & drivable != 0:
                worth = self.end_worth(end, gear, points, bonus, wear)
                if worth > best:
                    best, self.best = worth, end.spot
        return best

    def end_worth(self, end: Spot, gear: int, points: int, bonus: int, wear: int) -> int:
        reach = self.reach
        if end.spot < reach.circuit.size:
            left = wear - end.overshoot - reach.braking(end.spot, points)
        else:
            left = reach.wear_after(end.spot, points, wear, self.repair_limit)
        if left <= 0:
            return 0
        worths = (end.spent if bonus > 0 else end.kept)[gear]
        return after_knocks(worths, min(left, self.plan.wear), end.knocks) + ALIVE

    def roll_worth(self, gear: int, roll: int, wear: int) -> int:
        plain = self.best_worth(gear, roll, 0, wear)
        return max(plain, self.best_worth(gear, roll, gear, wear)) if self.nitro else plain

    def gear_worth(self, gear: int, wear: int) -> int:
        total = 0
        for roll, weight in ODDS[gear]:
            worth = self.roll_worth(gear, roll, wear)
            if strains_engine(gear, roll):
                worth = blend(worth, self.roll_worth(gear, roll, wear - 1) if wear > 1 else 0, hit_odds(ENGINE))
            total += weight * worth
        return total // len(FACES[gear])


def after_knocks(worths: list[int], wear: int, knocks: int) -> int:
    if knocks == 0 or wear == 0:
        return worths[wear]
    spared, hit = after_knocks(worths, wear, knocks - 1), after_knocks(worths, wear - 1, knocks - 1)
    return blend(spared, hit, hit_odds(COLLISION))


def choose(race: FormulaState, patience: int = PATIENCE) -> int:
    return GEAR + best_gear(race, patience)[0] if race.stage == SHIFTING else best_move(race, patience)


def ranked_moves(race: FormulaState, patience: int) -> list[int]:
    """Nitro, then the destinations, the best first."""
    car = race.mover
    outlook = Outlook(race, race.points, patience)
    worths = {NITRO: WIN, FINISH: WIN}
    for end in outlook.spots:
        worth = outlook.end_worth(end, car.gear, race.points, race.bonus, car.wear)
        worths[race.action_to(outlook.reach, end.spot)] = worth
    return sorted(race.offers, key=lambda action: -worths.get(action, 0))


def best_gear(race: FormulaState, patience: int = PATIENCE) -> tuple[int, int]:
    """The gear, and the worth that it should leave at the end of the turn."""
    car = race.mover
    highest = highest_gear(car.gear)
    outlook = Outlook(race, TOP_ROLL[highest] + (highest if car.nitro else 0), patience)
    chosen, best = NONE, NONE
    for gear in range(lowest_gear(car.gear, car.wear), highest + 1):
        worth = outlook.gear_worth(gear, car.wear - shift_cost(car.gear, gear))
        if worth > best:
            chosen, best = gear, worth
    return chosen, best


def best_move(race: FormulaState, patience: int) -> int:
    car = race.mover
    may_boost = race.offers[0] == NITRO
    outlook = Outlook(race, race.points + (car.gear if may_boost else 0), patience)
    boosted = outlook.best_worth(car.gear, race.roll, car.gear, car.wear) if may_boost else 0
    if boosted > outlook.best_worth(car.gear, race.roll, race.bonus, car.wear):
        return NITRO
    return race.offers[-1] if outlook.best == NONE else race.action_to(outlook.reach, outlook.best)
