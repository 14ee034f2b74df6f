"""Dead ends: spaces from which a car can never finish on a clear road, whatever its driver and the dice do."""

from typing import Final, final

from tablee.games.formula.bot.advanced.outlook import Outlook
from tablee.games.formula.bot.advanced.plans import Plans
from tablee.games.formula.bot.dead_ends import DOOMED, FATAL, SAFE, Fate
from tablee.games.formula.rules.advanced import turn
from tablee.games.formula.rules.advanced.costs import gear_choices, shift_bill
from tablee.games.formula.rules.advanced.moves import Move
from tablee.games.formula.rules.advanced.race import AdvancedRace
from tablee.games.formula.rules.advanced.racer import Racer
from tablee.games.formula.rules.advanced.routes import Routes
from tablee.games.formula.rules.advanced.weather import Grip
from tablee.games.formula.rules.pieces import ODDS, longest_move

TURNS_AHEAD: Final = 4  # a car that can last so long is given the benefit of the doubt


@final
class DeadEnds:
    """The plan rounds a car's parts and its grip, so where it sees no hope, the rules are asked turn by turn."""

    def __init__(self, race: AdvancedRace, car: Racer, plans: Plans) -> None:
        self.race = race
        self.outlook = Outlook(race, car, plans)
        self.last_round = race.rounds + 1 >= race.settings.max_rounds
        self.known: dict[tuple[int, int, int, int, int, bool], bool] = {}

    def fate(self, car: Racer, move: Move, gear: int, turns: int = TURNS_AHEAD) -> Fate:
        if move.bill.fatal is not None:
            return FATAL
        landed = car.copy()
        if self.last_round or self.outlook.value_after(car, move, gear, landed) > 0:
            return SAFE
        return SAFE if self.can_go_on(landed, turns) else DOOMED

    def can_go_on(self, car: Racer, turns: int) -> bool:
        if turns == 0 or not car.is_in_traffic or any(clocking.car == car.number for clocking in self.race.clockings):
            return True
        key = (car.space, car.stops, car.gear, car.parts, turns, car.spun)
        if key not in self.known:
            race, gears = self.race, gear_choices(car)
            grip = Grip(car.tyre, car.age, race.sky.wet)
            routes = Routes(race.settings, car, grip, [], set(), longest_move(gears[-1], car.nitro))
            self.known[key] = any(self.can_roll(routes, gear, shift_bill(car, gear).parts, turns - 1) for gear in gears)
        return self.known[key]

    def can_roll(self, routes: Routes, gear: int, parts: int, turns: int) -> bool:
        return any(self.can_move(routes, gear, roll, parts, turns) for roll, _ in ODDS[gear])

    def can_move(self, routes: Routes, gear: int, roll: int, parts: int, turns: int) -> bool:
        car = routes.car
        for bonus in [0, gear] if car.nitro else [0]:
            for move in routes.moves(gear, roll + bonus, bonus, parts).values():
                if move.spot != routes.origin and self.fate(car, move, gear, turns) is SAFE:
                    return True
        return False


def is_doomed(race: AdvancedRace, car: Racer, plans: Plans) -> bool:
    """Whether a car on the track can no longer finish, given the gear and the roll that it may already have."""
    if not car.is_in_traffic:
        return False
    dead_ends = DeadEnds(race, car, plans)
    if car is race.racer and race.stage is turn.CROSSING:
        return dead_ends.fate(car, race.ends[race.heading], car.gear) is not SAFE
    if car is race.racer and race.stage is turn.MOVING:
        if any(dead_ends.fate(car, move, car.gear) is SAFE for move in race.ends.values()):
            return False
        routes = race.routes_of(car, race.roll + car.gear)
        return not (car.nitro and dead_ends.can_move(routes, car.gear, race.roll, car.parts, TURNS_AHEAD))
    if car is race.racer and race.stage is turn.ROLLING:
        routes = race.routes_of(car, longest_move(car.gear, car.nitro))
        return not dead_ends.can_roll(routes, car.gear, car.parts, TURNS_AHEAD)
    return not (dead_ends.last_round or dead_ends.outlook.value(car) > 0 or dead_ends.can_go_on(car, TURNS_AHEAD))
