"""A track's strategy: the value of standing anywhere on it, in any gear and with any wear, by dynamic programming.

The finish has the value WIN, being out has none, and each round takes a fixed share off what is left. So one
number weighs speed against risk, alike on any length of track. A car only goes forward, so one pass backwards
from the line settles a lap. Other cars are ignored: wear kept back for traffic loses more races than it saves.
"""

from __future__ import annotations

import math
from time import perf_counter
from typing import Final, final

from tablee.core.position_keys import NONE
from tablee.games.formula.bot.forecast import Forecast
from tablee.games.formula.bot.packed import Lap, PackedStrategy, Table, Values, pack
from tablee.games.formula.rules import costs, pieces
from tablee.games.formula.rules.costs import BRAKING_COST, hit_cost, move_cost, shift_cost
from tablee.games.formula.rules.pieces import FACES, FIRST, ODDS, SIXTH, Car, longest_move, strains_engine
from tablee.games.formula.rules.police import REWARD
from tablee.games.formula.rules.race import Race
from tablee.games.formula.rules.reach import Reach
from tablee.games.formula.rules.settings import Settings

WIN: Final = 1 << 52  # large enough to tell values apart some hundreds of rounds from the finish

# More laps to go than this, or more wear in hand, count as this many.
MOST_LAPS: Final = 2
MOST_WEAR: Final = 24

CRUISING: Final = 4  # the gear in which a lap is taken to begin


@final
class End:
    """A place to end a move, and the overshoot that it costs."""

    def __init__(self, spent: Table, kept: Table, cost: int) -> None:
        self.spent = spent  # with no nitro left
        self.kept = kept
        self.cost = cost


@final
class Strategy(Forecast):
    """A round costs one part in `patience` of the value. A level is the number of times that a car has still to
    cross the line before it finishes.

    It is made a space at a time, and may be read once `advance` has said that it is whole.
    """

    def __init__(self, settings: Settings, patience: int) -> None:
        super().__init__(patience)
        self.circuit = circuit = settings.circuit
        self.street = street = settings.street
        self.grid_level = laps = min(settings.laps, MOST_LAPS)
        self.wear = wear = min(settings.wear, MOST_WEAR)
        self.cars = settings.cars if circuit.police_passed[-1] > 0 else 1  # their number matters only for the police
        self.lost: Values = [0] * (wear + 1)
        self.finished: Table = [[0] + [WIN] * wear] * (SIXTH + 1)
        self.spent: list[Lap] = [[[]] * circuit.size for _ in range(laps + 1)]
        self.kept: list[Lap] = [lap.copy() for lap in self.spent] if street else self.spent
        self.clocked: dict[tuple[int, int, int, bool], Table] = {}
        self.spaces = (laps + 1) * circuit.size - min(circuit.grid)
        self.solved = 0
        self.packed: PackedStrategy | None = None

    def advance(self, deadline: float) -> bool:
        """Work on it until `perf_counter` reaches the deadline. Two threads at once would only repeat some work."""
        size = self.circuit.size
        solved = self.solved
        while solved < self.spaces:
            if perf_counter() >= deadline:
                return False
            self.solve_space(solved // size, size - 1 - solved % size)
            solved += 1
            self.solved = solved
        return True

    def block(self) -> memoryview:
        """The whole strategy, packed. From then on it is kept in that form only."""
        if self.packed is None:
            return self.read_from(memoryview(pack(self.spent, self.kept, self.street))).block
        return self.packed.block

    def read_from(self, block: memoryview) -> PackedStrategy:
        self.packed = packed = PackedStrategy(block, self.circuit, self.street, self.wear)
        self.solved, self.spent, self.kept = self.spaces, [], []
        return packed

    def level_of(self, lap: int, laps: int) -> int:
        return self.grid_level if lap == 0 else min(laps - lap, self.grid_level - 1)

    def rounds_to_go(self, race: Race, car: Car) -> float:
        """Each lap beyond the strategy's counts as one more like the last."""
        level = self.level_of(car.lap, race.settings.laps)
        value = self.table(level, car.space, car.stops, car.nitro)[max(FIRST, car.gear)][min(car.wear, self.wear)]
        more_laps = race.settings.laps - car.lap - level
        rounds = self.rounds_of(value)
        return (
            rounds + more_laps * self.rounds_of(self.table(0, 0, 0, False)[CRUISING][self.wear])
            if more_laps > 0
            else rounds
        )

    def rounds_of(self, value: int) -> float:
        return math.log(max(1, value) / WIN) / math.log(1 - 1 / self.patience)

    def after_move(self, level: int, reach: Reach, spot: int, nitro: bool) -> Table:
        """For a move that begins at this level, and leaves the car with or without its nitro."""
        stops = reach.stops_after(spot)
        table = self.table(level, spot, stops, nitro)
        if self.circuit.police_passed[spot] == self.circuit.police_passed[reach.origin]:
            return table
        key = (level, spot, stops, nitro)
        if key not in self.clocked:
            self.clocked[key] = [self.hoping_for_reward(values) for values in table]
        return self.clocked[key]

    def hoping_for_reward(self, values: Values) -> Values:
        """Each car is taken to have the same chance of pleasing the police."""
        rewarded = [values[costs.repaired(wear, REWARD, self.wear)] for wear in range(self.wear + 1)]
        return [0] + [blend(values[wear], rewarded[wear], 100 // self.cars) for wear in range(1, self.wear + 1)]

    def table(self, level: int, spot: int, stops: int, nitro: bool) -> Table:
        if spot < self.circuit.size:
            if self.packed is not None:
                return self.packed.table(level, spot, stops, nitro)
            return (self.kept if nitro else self.spent)[level][spot][stops]
        if level == 0:
            return self.finished
        return self.table(level - 1, spot - self.circuit.size, stops, nitro or level != self.grid_level)

    def solve_space(self, level: int, space: int) -> None:
        spent: list[Table] = []
        kept: list[Table] = []
        for stops in range(self.circuit.stops_due(space) + 1):
            ends = self.ends_by_length(level, space, stops)
            plain, boosting = [self.lost], [self.lost]
            for gear in range(FIRST, SIXTH + 1):
                self.solve_gear(ends, gear, plain, boosting)
            spent.append(self.landing(space, plain))
            if self.street:
                kept.append(self.landing(space, boosting))
        self.spent[level][space] = spent
        if self.street:
            self.kept[level][space] = kept

    def ends_by_length(self, level: int, space: int, stops: int) -> list[list[End]]:
        points = longest_move(SIXTH, self.street)
        reach = Reach(self.circuit, space, stops, points, level == 0)
        reach.sweep(False)
        ends: list[list[End]] = [[] for _ in range(points + 1)]
        for spot in reach.spots[1:]:
            end = self.end_at(level, reach, spot) if spot < reach.finish else None
            lengths = reach.lengths[spot - space]
            while end is not None and lengths != 0:
                steps = lengths.bit_length() - 1
                ends[steps].append(end)
                lengths -= 1 << steps
        for steps in range(points + 1):
            if (over := costs.cheapest_finish(reach, steps)) != NONE:
                ends[steps].append(End(self.finished, self.finished, move_cost(reach, over, steps, 0, 0).points))
        return ends

    def end_at(self, level: int, reach: Reach, spot: int) -> End | None:
        """Braking is left to `best_by_roll`. That counts it before a new lap's repair, not after: a small error."""
        steps, repair_limit = reach.steps_to(spot, reach.points), 0 if level == self.grid_level else self.wear
        cost = move_cost(reach, spot, steps, self.wear, repair_limit)
        if cost.fatal is not None:
            return None
        kept = self.after_move(level, reach, spot, True)
        if not cost.crossed_line or repair_limit == 0:
            return End(self.after_move(level, reach, spot, False) if self.street else kept, kept, cost.points)
        left = [move_cost(reach, spot, steps, wear, repair_limit).wear for wear in range(self.wear + 1)]
        renewed = [[values[wear] for wear in left] for values in kept]
        return End(renewed, renewed, 0)

    def solve_gear(self, ends: list[list[End]], gear: int, plain: Table, boosting: Table) -> None:
        """Add the value of being about to roll this gear, without nitro in hand and with it."""
        # Nitro may not end a move of fewer steps than the gear, so those are weighed apart and the rest only once.
        long = self.best_by_roll(ends, gear, gear, longest_move(gear, self.street), False)
        short = self.best_by_roll(ends, gear, 1, gear - 1, False)[-1]
        outcomes = [better_of(long[roll], short, BRAKING_COST * (roll - gear + 1)) for roll, _ in ODDS[gear]]
        plain.append(self.rolled(gear, outcomes))
        if self.street:
            kept = self.best_by_roll(ends, gear, 1, longest_move(gear, False), True)
            boosting.append(self.rolled(gear, [better_of(kept[roll], long[roll + gear], 0) for roll, _ in ODDS[gear]]))

    def rolled(self, gear: int, outcomes: list[Values]) -> Values:
        """The mean over the gear's die, engine test included, a round earlier."""
        total = self.lost
        for index, (roll, weight) in enumerate(ODDS[gear]):
            values = outcomes[index]
            if values is not self.lost:
                values = tested(values, pieces.ENGINE) if strains_engine(gear, roll) else values
                total = [total[wear] + weight * values[wear] for wear in range(len(total))]
        faces = len(FACES[gear])
        return [a_round_earlier(value // faces, self.patience) for value in total]

    def best_by_roll(self, ends: list[list[End]], gear: int, least: int, most: int, nitro: bool) -> list[Values]:
        """The best of a roll is to drive it all, or to brake one space and make the best of the roll below."""
        best = [self.lost] * least
        for steps in range(least, most + 1):
            below = best[-1]
            values = self.lost if below[-2] == 0 else self.lost[:BRAKING_COST] + below[:-BRAKING_COST]
            for end in ends[steps]:
                values = better_of(values, (end.kept if nitro else end.spent)[gear], end.cost)
            best.append(values)
        return best

    def landing(self, space: int, rolling: Table) -> Table:
        """Take the space's black dice, then shift as well as can be."""
        table = [self.lost]
        for gear in range(FIRST, SIXTH + 1):
            values = self.lost
            for wanted in costs.gear_choices(gear, self.wear):
                values = better_of(values, rolling[wanted], shift_cost(gear, wanted, self.wear).points)
            if self.circuit.danger[space]:
                values = tested(values, pieces.DANGER)
            if self.circuit.residents[space]:
                values = tested(values, pieces.RESIDENTS)
            table.append(values)
        return table


def better_of(values: Values, others: Values, cost: int) -> Values:
    """At each wear, the better of two choices, the second of which costs some. Neither list is changed."""
    best = values
    for wear in range(cost + 1, len(values)):
        other = others[wear - cost]
        if other > values[wear]:
            if best is values:
                best = values.copy()
            best[wear] = other
    return best


def tested(values: Values, test: pieces.DieTest) -> Values:
    return [blend(values[wear], values[hit_cost(test, wear).wear], test.percent) for wear in range(len(values))]


def blend(spared: int, hit: int, percent: int) -> int:
    return (spared * (100 - percent) + hit * percent) // 100


def a_round_earlier(value: int, patience: int) -> int:
    return value - value // patience
