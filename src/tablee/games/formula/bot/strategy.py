"""What it is worth to stand anywhere on a track, in any gear and with any wear, by dynamic programming.

The finish is worth WIN, being out is worth nothing, and each round takes a fixed share off what is left. So one
number weighs speed against risk, alike on any length of track. A car only goes forward, so one pass backwards
from the line settles a lap. The plan drives alone: wear kept back for traffic loses more races than it saves.
"""

from __future__ import annotations

from time import perf_counter
from typing import Final, final

from tablee.games.formula.bot.packed import Lap, PackedPlan, pack
from tablee.games.formula.bot.worths import Table, Worths, a_round_earlier, better_of, blend, tested
from tablee.games.formula.rules.circuit import Circuit
from tablee.games.formula.rules.gears import (
    FACES,
    FIRST,
    LONGEST_MOVE,
    ODDS,
    SIXTH,
    TOP_ROLL,
    highest_gear,
    lowest_gear,
    shift_cost,
    strains_engine,
)
from tablee.games.formula.rules.pieces import DANGER, ENGINE, LAP_RECOVERY, NONE, RESIDENTS
from tablee.games.formula.rules.police import REWARD
from tablee.games.formula.rules.reach import Reach, repaired

WIN: Final = 1 << 52  # large enough to tell worths apart some hundreds of rounds from the finish
PATIENCE: Final = 20  # a round costs one part in this many, so it is worth a 5% risk of being out

# Among equals, a round lost costs far more of the race than that, so the search follows a plan that risks more.
KEEN_PATIENCE: Final = 3
SPACES_A_PART: Final = 300  # a longer race needs more patience, or its worths would shrink to nothing

# Beyond these, more laps to go or more wear in hand are planned alike.
MOST_LAPS: Final = 2
MOST_WEAR: Final = 24

KEPT: Final = 6


@final
class End:
    """A place to end a move, and the overshoot that it costs."""

    def __init__(self, spent: Table, kept: Table, cost: int) -> None:
        self.spent = spent  # with no nitro left
        self.kept = kept
        self.cost = cost


@final
class Plan:
    """A level is the number of times that a car has still to cross the line before it finishes.

    It is made a space at a time, and may be read once `advance` has said that it is whole.
    """

    def __init__(self, circuit: Circuit, street: bool, laps: int, wear: int, cars: int, patience: int) -> None:
        self.patience = patience
        self.circuit = circuit
        self.street = street
        self.grid_level = laps
        self.wear = wear
        self.cars = cars
        self.lost: Worths = [0] * (wear + 1)
        self.finished: Table = [[0] + [WIN] * wear] * (SIXTH + 1)
        self.spent: list[Lap] = [[[]] * circuit.size for _ in range(laps + 1)]
        self.kept: list[Lap] = [lap.copy() for lap in self.spent] if street else self.spent
        self.clocked: dict[tuple[int, int, int, bool], Table] = {}
        self.spaces = (laps + 1) * circuit.size - min(circuit.grid)
        self.planned = 0
        self.packed: PackedPlan | None = None

    def advance(self, deadline: float) -> bool:
        """Plan on until `perf_counter` reaches the deadline. Two threads at once would only repeat some work."""
        size = self.circuit.size
        planned = self.planned
        while planned < self.spaces:
            if perf_counter() >= deadline:
                return False
            self.plan_space(planned // size, size - 1 - planned % size)
            planned += 1
            self.planned = planned
        return True

    def block(self) -> memoryview:
        """The whole plan, packed. From then on it is kept in that form only."""
        if self.packed is None:
            return self.read_from(memoryview(pack(self.spent, self.kept, self.street))).block
        return self.packed.block

    def read_from(self, block: memoryview) -> PackedPlan:
        self.packed = packed = PackedPlan(block, self.circuit, self.street, self.wear)
        self.planned, self.spent, self.kept = self.spaces, [], []
        return packed

    def level_of(self, lap: int, laps: int) -> int:
        return self.grid_level if lap == 0 else min(laps - lap, self.grid_level - 1)

    def after_move(self, level: int, reach: Reach, spot: int, nitro: bool) -> Table:
        """For a move that begins at this level, and leaves the car with or without its nitro."""
        stops = reach.stops_after(spot)
        table = self.table(level, spot, stops, nitro)
        if self.circuit.police_passed[spot] == self.circuit.police_passed[reach.origin]:
            return table
        key = (level, spot, stops, nitro)
        if key not in self.clocked:
            self.clocked[key] = [self.hoping_for_reward(worths) for worths in table]
        return self.clocked[key]

    def hoping_for_reward(self, worths: Worths) -> Worths:
        """Each car is taken to have the same chance of pleasing the police."""
        rewarded = [worths[repaired(wear, REWARD, self.wear)] for wear in range(self.wear + 1)]
        return [0] + [blend(worths[wear], rewarded[wear], 100 // self.cars) for wear in range(1, self.wear + 1)]

    def table(self, level: int, spot: int, stops: int, nitro: bool) -> Table:
        if spot < self.circuit.size:
            if self.packed is not None:
                return self.packed.table(level, spot, stops, nitro)
            return (self.kept if nitro else self.spent)[level][spot][stops]
        if level == 0:
            return self.finished
        return self.table(level - 1, spot - self.circuit.size, stops, nitro or level != self.grid_level)

    def plan_space(self, level: int, space: int) -> None:
        spent: list[Table] = []
        kept: list[Table] = []
        for stops in range(self.circuit.stops_due(space) + 1):
            ends = self.ends_by_length(level, space, stops)
            plain, boosting = [self.lost], [self.lost]
            for gear in range(FIRST, SIXTH + 1):
                self.plan_gear(ends, gear, plain, boosting)
            spent.append(self.landing(space, plain))
            if self.street:
                kept.append(self.landing(space, boosting))
        self.spent[level][space] = spent
        if self.street:
            self.kept[level][space] = kept

    def ends_by_length(self, level: int, space: int, stops: int) -> list[list[End]]:
        points = LONGEST_MOVE if self.street else TOP_ROLL[SIXTH]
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
        if reach.spots[-1] >= reach.finish:
            for steps in range(points + 1):
                over = reach.best_finish(steps)
                if over != NONE:
                    ends[steps].append(End(self.finished, self.finished, reach.overshoot(over, steps, True)))
        return ends

    def end_at(self, level: int, reach: Reach, spot: int) -> End | None:
        early, late = reach.overshoot(spot, reach.points, True), reach.overshoot(spot, reach.points, False)
        if max(early, late) >= self.wear:
            return None
        kept = self.after_move(level, reach, spot, True)
        if spot < self.circuit.size or level == self.grid_level:
            return End(self.after_move(level, reach, spot, False) if self.street else kept, kept, early + late)
        # Braking is reckoned before the repair, though it is paid after: a small error, for a single rule.
        left = [0] + [max(0, repaired(wear, LAP_RECOVERY, self.wear) - late) for wear in range(1, self.wear + 1)]
        renewed = [[worths[wear] for wear in left] for worths in kept]
        return End(renewed, renewed, early)

    def plan_gear(self, ends: list[list[End]], gear: int, plain: Table, boosting: Table) -> None:
        """Add the worth of being about to roll this gear, without nitro in hand and with it."""
        top = TOP_ROLL[gear]
        # Nitro may not end a move of fewer steps than the gear, so those are weighed apart and the rest only once.
        long = self.best_by_roll(ends, gear, gear, top + gear if self.street else top, False)
        short = self.best_by_roll(ends, gear, 1, gear - 1, False)[-1]
        plain.append(self.rolled(gear, [better_of(long[roll], short, roll - gear + 1) for roll, _ in ODDS[gear]]))
        if self.street:
            kept = self.best_by_roll(ends, gear, 1, top, True)
            boosting.append(self.rolled(gear, [better_of(kept[roll], long[roll + gear], 0) for roll, _ in ODDS[gear]]))

    def rolled(self, gear: int, outcomes: list[Worths]) -> Worths:
        """The mean over the gear's die, engine test included, a round earlier."""
        total = self.lost
        for index, (roll, weight) in enumerate(ODDS[gear]):
            worths = outcomes[index]
            if worths is not self.lost:
                worths = tested(worths, ENGINE) if strains_engine(gear, roll) else worths
                total = [total[wear] + weight * worths[wear] for wear in range(len(total))]
        faces = len(FACES[gear])
        return [a_round_earlier(worth // faces, self.patience) for worth in total]

    def best_by_roll(self, ends: list[list[End]], gear: int, least: int, most: int, nitro: bool) -> list[Worths]:
        """The best of a roll is to drive it all, or to brake one space and make the best of the roll below."""
        best = [self.lost] * least
        for steps in range(least, most + 1):
            below = best[-1]
            worths = self.lost if below[-2] == 0 else [0, *below[:-1]]
            for end in ends[steps]:
                worths = better_of(worths, (end.kept if nitro else end.spent)[gear], end.cost)
            best.append(worths)
        return best

    def landing(self, space: int, rolling: Table) -> Table:
        """Take the space's black dice, then shift as well as can be."""
        table = [self.lost]
        for gear in range(FIRST, SIXTH + 1):
            worths = self.lost
            for wanted in range(lowest_gear(gear, self.wear), highest_gear(gear) + 1):
                worths = better_of(worths, rolling[wanted], shift_cost(gear, wanted))
            if self.circuit.danger[space]:
                worths = tested(worths, DANGER)
            if self.circuit.residents[space]:
                worths = tested(worths, RESIDENTS)
            table.append(worths)
        return table


def keen_patience(circuit: Circuit, laps: int) -> int:
    return min(PATIENCE, max(KEEN_PATIENCE, circuit.size * min(laps, MOST_LAPS) // SPACES_A_PART))


MADE: Final[dict[tuple[Circuit, int, int, int, int], Plan]] = {}


def blank_plan(circuit: Circuit, street: bool, laps: int, wear: int, cars: int, patience: int) -> Plan:
    cars = cars if circuit.police_passed[-1] > 0 else 1  # only the police make the plan count them
    return Plan(circuit, street, min(laps, MOST_LAPS), min(wear, MOST_WEAR), cars, patience)


def shared_plan(blank: Plan) -> Plan:
    """The same plan as another game lately began, if one did. A circuit stands for `street` too."""
    key = (blank.circuit, blank.grid_level, blank.wear, blank.cars, blank.patience)
    plan = MADE.pop(key, None) or blank
    MADE[key] = plan
    for stale in list(MADE)[:-KEPT]:
        MADE.pop(stale, None)
    return plan
