"""Dead ends: spaces from which a car can never finish, whatever its driver does and whatever the dice show."""

from typing import Final, final

from tablee.games.formula.bot.strategies import Strategies
from tablee.games.formula.rules.costs import gear_choices, move_choices, move_cost, repaired, shift_cost
from tablee.games.formula.rules.pieces import FIRST, LONGEST_MOVE, ODDS, Car
from tablee.games.formula.rules.police import REWARD
from tablee.games.formula.rules.race import Race
from tablee.games.formula.rules.reach import Reach
from tablee.games.formula.rules.turn import MOVING, ROLLING


@final
class Fate:
    """How a move can end. The better fate is the lesser."""

    def __init__(self, rank: int, name: str) -> None:
        self.rank: Final = rank
        self.name: Final = name

    def __lt__(self, other: "Fate") -> bool:
        return self.rank < other.rank


SAFE: Final = Fate(0, "safe")
DOOMED: Final = Fate(1, "doomed")
FATAL: Final = Fate(2, "fatal")


@final
class DeadEnds:
    """One car's dead ends: where the strategy has no value, unless the police or a lap's repair may save the car."""

    def __init__(self, race: Race, car: Car, strategies: Strategies) -> None:
        self.strategy = strategies.careful()
        self.level = self.strategy.level_of(car.lap, race.settings.laps)
        self.most = race.settings.wear
        self.repair_limit = race.repair_limit(car)
        self.last_round = race.rounds + 1 >= race.settings.max_rounds
        self.reward = REWARD if any(clocking.car == car.number for clocking in race.clockings) else 0
        self.saved: dict[tuple[int, int, int, bool], bool] = {}

    def fate(self, reach: Reach, spot: int, points: int, gear: int, wear: int, nitro: bool) -> Fate:
        """The fate of a move made with this much `wear`, which leaves the car in that gear, with or without nitro."""
        left = move_cost(reach, spot, points, wear, self.repair_limit).wear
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

    def best_fate(self, reach: Reach, roll: int, bonus: int, gear: int, wear: int, nitro: bool) -> Fate:
        best = FATAL
        for spot in move_choices(reach, roll + bonus, bonus)[::-1]:
            best = min(best, self.fate(reach, spot, roll + bonus, gear, wear, nitro))
            if best is SAFE:
                break
        return best

    def fate_of_roll(self, reach: Reach, gear: int, roll: int, wear: int, nitro: bool) -> Fate:
        plain = self.best_fate(reach, roll, 0, gear, wear, nitro)
        return (
            min(plain, self.best_fate(reach, roll, gear, gear, wear, False)) if nitro and plain is not SAFE else plain
        )

    def has_hope(self, reach: Reach, spot: int, gear: int, wear: int, nitro: bool) -> bool:
        return self.strategy.after_move(self.level, reach, spot, nitro)[gear][min(wear, self.strategy.wear)] > 0

    def is_saved_by_the_line(self, reach: Reach, spot: int, gear: int, wear: int, nitro: bool) -> bool:
        """The strategy pays for braking before a new lap's repair, and the rules pay after it."""
        circuit = reach.circuit
        size = circuit.size
        if self.repair_limit == 0 or reach.finish == size or spot >= size or circuit.horizon[LONGEST_MOVE][spot] < size:
            return False
        onward = Reach(circuit, spot, reach.stops_after(spot), LONGEST_MOVE, False)
        onward.sweep(False)
        for wanted in gear_choices(gear, wear):
            shifted = shift_cost(gear, wanted, wear).wear
            for bonus in [0, wanted] if nitro else [0]:
                for roll, _ in ODDS[wanted]:
                    for end in move_choices(onward, roll + bonus, bonus):
                        if end >= size:
                            left = move_cost(onward, end, roll + bonus, shifted, self.most).wear
                            if left > 0 and self.has_hope(onward, end, wanted, left, True):
                                return True
        return False


def is_doomed(race: Race, car: Car, strategies: Strategies) -> bool:
    """Whether a car on the track can no longer finish, given the gear and the roll that it may already have."""
    if not car.on_track:
        return False
    dead_ends, gear, playing = DeadEnds(race, car, strategies), max(FIRST, car.gear), car is race.mover
    if playing and race.stage is ROLLING:
        reach = race.reach_of(car, LONGEST_MOVE)
        return all(dead_ends.fate_of_roll(reach, gear, roll, car.wear, car.nitro) is not SAFE for roll, _ in ODDS[gear])
    if playing and race.stage is MOVING:
        reach = race.reach_of(car, race.roll + gear)
        if race.bonus > 0:
            return dead_ends.best_fate(reach, race.roll, race.bonus, gear, car.wear, False) is not SAFE
        return dead_ends.fate_of_roll(reach, gear, race.roll, car.wear, car.nitro) is not SAFE
    return dead_ends.fate(race.reach_of(car, 0), car.space, 0, gear, car.wear, car.nitro) is not SAFE
