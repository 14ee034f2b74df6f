"""What each choice of the car to play is worth, among the cars as they stand."""

from typing import Final, final

from mypy_extensions import i64

from tablee.games.formula.bot.strategy import WIN, Plan
from tablee.games.formula.bot.worths import Table, blend, hit_odds
from tablee.games.formula.rules.gears import FACES, ODDS, strains_engine
from tablee.games.formula.rules.pieces import COLLISION, ENGINE, NONE
from tablee.games.formula.rules.reach import Reach
from tablee.games.formula.state import FormulaState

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
        self.plan: Plan = game.plan(patience)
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
