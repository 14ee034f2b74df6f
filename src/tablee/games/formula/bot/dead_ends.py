"""Dead ends: spaces from which a car can never finish, whatever its driver does and whatever the dice show."""

from typing import Final, final

from tablee.games.formula.bot.strategy import PATIENCE
from tablee.games.formula.rules.gears import FIRST, LONGEST_MOVE, ODDS, highest_gear, lowest_gear, shift_cost
from tablee.games.formula.rules.pieces import Car
from tablee.games.formula.rules.police import CLOCKING, REWARD
from tablee.games.formula.rules.race import MOVING, ROLLING, Race
from tablee.games.formula.rules.reach import Reach, repaired

# How a move can end, from the best to the worst.
SAFE: Final = 0
DOOMED: Final = 1
FATAL: Final = 2


@final
class DeadEnds:
    """Those of one car. They are where the plan is worth nothing, once its two blind spots are allowed for."""

    def __init__(self, race: Race, car: Car) -> None:
        game = race.formula
        self.plan = game.plan(PATIENCE)
        self.level = self.plan.level_of(car.lap, game.laps)
        self.most = game.wear
        self.repair_limit = race.repair_limit(car)
        self.last_round = race.rounds + 1 >= game.max_rounds
        self.reward = REWARD if car.number in race.clockings[1::CLOCKING] else 0  # the police may yet give it
        self.saved: dict[tuple[int, int, int, bool], bool] = {}

    def fate(self, reach: Reach, spot: int, points: int, gear: int, wear: int, nitro: bool) -> int:
        """Of a move made with this much `wear`, which leaves the car in that gear, with or without its nitro."""
        left = reach.wear_after(spot, points, wear, self.repair_limit)
        if left == 0:
            return FATAL
        if spot >= reach.finish or self.last_round:
            return SAFE
        left = repaired(left, self.reward, self.most)
        if self.has_hope(reach, spot, gear, left, nitro):
            return SAFE
        key = (spot, gear, left, nitro)
        if key not in self.saved:
            self.saved[key] = self.is_saved_by_the_line(reach, spot, gear, left, nitro)
        return SAFE if self.saved[key] else DOOMED

    def best_fate(self, reach: Reach, roll: int, bonus: int, gear: int, wear: int, nitro: bool) -> int:
        best: int = FATAL
        for spot in reach.ends(roll + bonus, bonus)[::-1]:
            best = min(best, self.fate(reach, spot, roll + bonus, gear, wear, nitro))
            if best == SAFE:
                break
        return best

    def fate_of_roll(self, reach: Reach, gear: int, roll: int, wear: int, nitro: bool) -> int:
        plain = self.best_fate(reach, roll, 0, gear, wear, nitro)
        return min(plain, self.best_fate(reach, roll, gear, gear, wear, False)) if nitro and plain != SAFE else plain

    def has_hope(self, reach: Reach, spot: int, gear: int, wear: int, nitro: bool) -> bool:
        return self.plan.after_move(self.level, reach, spot, nitro)[gear][min(wear, self.plan.wear)] > 0

    def is_saved_by_the_line(self, reach: Reach, spot: int, gear: int, wear: int, nitro: bool) -> bool:
        """The plan pays for braking before a new lap's repair, and the rules pay after it."""
        circuit = reach.circuit
        size = circuit.size
        if self.repair_limit == 0 or reach.finish == size or spot >= size or circuit.horizon[LONGEST_MOVE][spot] < size:
            return False
        onward = Reach(circuit, spot, reach.stops_after(spot), LONGEST_MOVE, False)
        onward.sweep(False)
        for wanted in range(lowest_gear(gear, wear), highest_gear(gear) + 1):
            for bonus in [0, wanted] if nitro else [0]:
                for roll, _ in ODDS[wanted]:
                    for end in onward.ends(roll + bonus, bonus):
                        if end >= size:
                            left = onward.wear_after(end, roll + bonus, wear - shift_cost(gear, wanted), self.most)
                            if left > 0 and self.has_hope(onward, end, wanted, left, True):
                                return True
        return False


def is_doomed(race: Race, car: Car) -> bool:
    """Whether a car on the track can no longer finish, given the gear and the roll that it may already have."""
    if not car.on_track:
        return False
    dead_ends, gear, playing = DeadEnds(race, car), max(FIRST, car.gear), car is race.mover
    if playing and race.stage == ROLLING:
        reach = race.reach_of(car, LONGEST_MOVE)
        return all(dead_ends.fate_of_roll(reach, gear, roll, car.wear, car.nitro) != SAFE for roll, _ in ODDS[gear])
    if playing and race.stage == MOVING:
        reach = race.reach_of(car, race.roll + gear)
        if race.bonus > 0:
            return dead_ends.best_fate(reach, race.roll, race.bonus, gear, car.wear, False) != SAFE
        return dead_ends.fate_of_roll(reach, gear, race.roll, car.wear, car.nitro) != SAFE
    return dead_ends.fate(race.reach_of(car, 0), car.space, 0, gear, car.wear, car.nitro) != SAFE
