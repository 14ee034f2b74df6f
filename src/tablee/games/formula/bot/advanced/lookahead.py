"""The value of each gear and each move of the car to play, among the cars and the markers as they stand."""

from typing import Final, final

from tablee.core.position_keys import NONE
from tablee.games.formula.bot.advanced.dead_ends import DeadEnds
from tablee.games.formula.bot.advanced.outlook import Outlook
from tablee.games.formula.bot.advanced.plans import Plans
from tablee.games.formula.bot.dead_ends import SAFE
from tablee.games.formula.rules.advanced.costs import RESIDENTS_TEST, gear_choices, hit_bill, part_hit, shift_bill
from tablee.games.formula.rules.advanced.moves import Move
from tablee.games.formula.rules.advanced.race import AdvancedRace
from tablee.games.formula.rules.advanced.routes import Routes
from tablee.games.formula.rules.pieces import BLACK, FACES, FIFTH, ODDS, longest_move, strains_engine
from tablee.games.formula.rules.turn import GEAR, NITRO

# Where the plan sees no way to finish: a car would rather have some hope, and then rather race on than go out.
HOPEFUL: Final = 1e-14
ALIVE: Final = 1e-18


@final
class Lookahead:
    """If it is `thorough`, it looks for hope where the plan has none."""

    def __init__(self, race: AdvancedRace, plans: Plans, thorough: bool) -> None:
        self.race = race
        self.car = car = race.racer
        self.outlook = Outlook(race, car, plans)
        self.dead_ends = DeadEnds(race, car, plans) if thorough else None
        self.landed = car.copy()

    def gear_values(self) -> dict[int, float]:
        car, gears = self.car, gear_choices(self.car)
        routes = self.race.routes_of(car, longest_move(gears[-1], car.nitro))
        return {GEAR + gear: self.gear_value(routes, gear, shift_bill(car, gear).parts) for gear in gears}

    def gear_value(self, routes: Routes, gear: int, parts: int) -> float:
        total = 0.0
        for roll, weight in ODDS[gear]:
            value = self.best_value(routes, gear, roll, 0, parts)
            if self.car.nitro:
                value = max(value, self.best_value(routes, gear, roll, gear, parts))
            total += weight * value * self.outlook.engine.share_after(parts, 1 if strains_engine(gear, roll) else 0)
        return total / len(FACES[gear]) * (self.among_fast_rivals(parts) if gear >= FIFTH else 1.0)

    def among_fast_rivals(self, parts: int) -> float:
        """A car in fifth or sixth also tests its engine whenever one of them makes a top roll."""
        rivals = [car for car in self.race.racers if car is not self.car and car.is_in_traffic and car.gear >= FIFTH]
        return 1 - len(rivals) / len(FACES[FIFTH]) * (1 - self.outlook.engine.share_after(parts, 1))

    def move_values(self) -> dict[int, float]:
        race, car = self.race, self.car
        values = {
            action: self.move_value(race.ends[action], car.gear, 0.0) for action in race.offers if action != NITRO
        }
        if race.offers[0] == NITRO:
            routes = race.routes_of(car, race.roll + car.gear)
            values[NITRO] = self.best_value(routes, car.gear, race.roll, car.gear, car.parts)
        return values

    def best_value(self, routes: Routes, gear: int, roll: int, bonus: int, parts: int) -> float:
        best = 0.0
        self.landed.nitro = self.car.nitro and bonus == 0
        for move in reversed(list(routes.moves(gear, roll + bonus, bonus, parts).values())):
            best = max(best, self.move_value(move, gear, best))
        return best

    def move_value(self, move: Move, gear: int, to_beat: float) -> float:
        """The black dice are slow to count, so a move that is beaten without them is left at that."""
        if move.bill.fatal is not None:
            return 0.0
        race, outlook, landed = self.race, self.outlook, self.landed
        value = outlook.value_after(self.car, move, gear, landed)
        if value == 0:
            has_hope = self.dead_ends is not None and self.dead_ends.fate(self.car, move, gear) is SAFE
            return (HOPEFUL if has_hope else ALIVE) * (1 + 1 / (1 + move.bill.points))
        if value <= to_beat:
            return value
        parts = move.bill.parts
        if move.pit == NONE and not move.finishes:
            if race.circuit.residents[landed.space]:
                value = self.among_residents(value)
            value *= outlook.body.share_after(parts, len(race.neighbours(self.car, landed.space)))
        return value * outlook.holding.share_after(parts, move.markers())

    def among_residents(self, unharmed: float) -> float:
        shot, total = self.landed.copy(), 0.0
        for die in FACES[BLACK]:
            part = part_hit(RESIDENTS_TEST, die, self.outlook.wet)
            if part is None:
                total += unharmed
            else:
                shot.parts = hit_bill(self.landed.parts, RESIDENTS_TEST, part).parts
                total += min(unharmed, self.outlook.value(shot))
        return total / len(FACES[BLACK])
