"""The value of each choice of the car to play, among the cars as they stand."""

from typing import Final, final

from mypy_extensions import i64

from tablee.core.position_keys import NONE
from tablee.games.formula.bot.packed import Table, Values
from tablee.games.formula.bot.strategy import WIN, Strategy, blend
from tablee.games.formula.rules.costs import BRAKING_COST, cheapest_finish, hit_cost, move_cost
from tablee.games.formula.rules.pieces import COLLISION, ENGINE, FACES, ODDS, strains_engine
from tablee.games.formula.rules.race import Race
from tablee.games.formula.rules.reach import Reach

ALIVE: Final = 1  # a car that the strategy gives up for lost would still rather race on


@final
class Destination:
    """A spot, with all about it that no roll changes. `wear` is what is left there with no braking."""

    def __init__(self, spot: int, lengths: int, wear: int, spent: Table, kept: Table) -> None:
        self.spot = spot
        self.lengths: i64 = lengths
        self.wear = wear
        self.spent = spent
        self.kept = kept
        self.collisions: int = NONE  # the mover's rolls, counted when first needed
        self.longest_roll: i64 = lengths.bit_length() - 1 + (wear - 1) // BRAKING_COST  # that the car could survive
        self.gear: i64 = NONE  # the gear that the two ceilings are for
        self.spent_ceiling: i64 = 0
        self.kept_ceiling: i64 = 0

    def ceiling(self, gear: i64, boosted: bool) -> i64:
        """No move here has more value. This bound spares most destinations from being priced for each roll."""
        if gear != self.gear:
            kept = self.kept[gear]
            wear = min(self.wear, len(kept) - 1)
            self.gear = gear
            self.kept_ceiling = kept[wear] + ALIVE
            self.spent_ceiling = self.kept_ceiling if self.spent is self.kept else i64(self.spent[gear][wear] + ALIVE)
        return self.spent_ceiling if boosted else self.kept_ceiling


@final
class Lookahead:
    """The mover's choices for any roll up to `points`. `best` is the spot that `best_value` last chose."""

    def __init__(self, race: Race, points: int, strategy: Strategy) -> None:
        car = race.mover
        self.race = race
        self.strategy = strategy
        self.reach: Reach = race.reach_of(car, points)
        self.nitro = car.nitro
        self.repair_limit = race.repair_limit(car)
        self.level = strategy.level_of(car.lap, race.settings.laps)
        self.best: int = NONE
        self.destinations: list[Destination] = []
        for spot in self.reach.spots:
            if spot < self.reach.finish:
                self.look_at(spot, car.wear)

    def look_at(self, spot: int, wear: int) -> None:
        """A spot that puts the car out even with no braking is dropped."""
        reach = self.reach
        cost = move_cost(reach, spot, reach.steps_to(spot, reach.points), wear, self.repair_limit)
        if cost.fatal is None:
            lengths = reach.lengths[spot - reach.origin]
            spent = self.strategy.after_move(self.level, reach, spot, False)
            kept = self.strategy.after_move(self.level, reach, spot, True) if self.nitro else spent
            self.destinations.append(Destination(spot, lengths, cost.wear, spent, kept))

    def best_value(self, gear: int, roll: int, bonus: int, wear: int) -> int:
        reach, points = self.reach, roll + bonus
        self.best = cheapest_finish(reach, points)
        if self.best != NONE and move_cost(reach, self.best, points, wear, self.repair_limit).fatal is None:
            return WIN + ALIVE
        best: i64 = 0
        drivable: i64 = (2 << points) - (1 << bonus)
        # The furthest come first, so most of the others are beaten before they are priced. A tie goes to the nearest.
        for end in reversed(self.destinations):
            if end.lengths & drivable != 0 and points <= end.longest_roll and end.ceiling(gear, bonus > 0) >= best:
                value = self.end_value(end, gear, points, bonus, wear)
                if value > 0 and value >= best:
                    best, self.best = value, end.spot
        return best

    def end_value(self, end: Destination, gear: int, points: int, bonus: int, wear: int) -> int:
        left = move_cost(self.reach, end.spot, points, wear, self.repair_limit).wear
        if left == 0:
            return 0
        if end.collisions == NONE:
            race = self.race
            end.collisions = race.collision_rolls(len(race.neighbours(race.mover, end.spot % race.circuit.size)))
        values = (end.spent if bonus > 0 else end.kept)[gear]
        return after_collisions(values, min(left, self.strategy.wear), end.collisions) + ALIVE

    def roll_value(self, gear: int, roll: int, wear: int) -> int:
        plain = self.best_value(gear, roll, 0, wear)
        return max(plain, self.best_value(gear, roll, gear, wear)) if self.nitro else plain

    def gear_value(self, gear: int, wear: int) -> int:
        total = 0
        for roll, weight in ODDS[gear]:
            value = self.roll_value(gear, roll, wear)
            if strains_engine(gear, roll):
                left = hit_cost(ENGINE, wear).wear
                value = blend(value, self.roll_value(gear, roll, left) if left > 0 else 0, ENGINE.percent)
            total += weight * value
        return total // len(FACES[gear])


def after_collisions(values: Values, wear: int, rolls: int) -> int:
    if rolls == 0 or wear == 0:
        return values[wear]
    hit = after_collisions(values, hit_cost(COLLISION, wear).wear, rolls - 1)
    return blend(after_collisions(values, wear, rolls - 1), hit, COLLISION.percent)
