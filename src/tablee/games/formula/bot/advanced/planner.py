"""Makes a plan by dynamic programming, a space at a time, backwards from the finish. Other cars are ignored."""

from __future__ import annotations

from time import perf_counter
from typing import Final, final

from tablee.core.position_keys import NONE
from tablee.games.formula.bot.advanced import vectors
from tablee.games.formula.bot.advanced.plan import (
    EARLIER_LAP,
    GRIPS,
    HEAD,
    LAST_LAP,
    LONG_GRID,
    PIT_LANE,
    ROWS,
    SHORT_GRID,
    SPUN,
    Index,
    Plan,
)
from tablee.games.formula.bot.advanced.vectors import ALL_TOP, MOST_BRAKES, MOST_TYRES, TOP, Effect, better_of, scaled
from tablee.games.formula.rules.advanced.costs import BOX_GEAR, Bill, gear_choices, shift_bill
from tablee.games.formula.rules.advanced.parts import STANDARD, TYRES
from tablee.games.formula.rules.advanced.racer import Racer
from tablee.games.formula.rules.advanced.routes import Routes
from tablee.games.formula.rules.advanced.sweeps import Sweep
from tablee.games.formula.rules.advanced.turn import spaces_after_stop
from tablee.games.formula.rules.pieces import BLACK, FACES, FIRST, LONGEST_MOVE, ODDS, SIXTH, TOP_ROLL
from tablee.games.formula.rules.pit_lane import LEAD_IN, LENGTH, box_of, level_with
from tablee.games.formula.rules.settings import Settings

Rows = list[int]  # a vector for a car that has spun, then one for each gear

FINISHED: Final[Rows] = [ALL_TOP] * ROWS
MIDDLE_CAR: Final = 4  # its box stands for every car's
MIDDLE_BOX: Final = level_with(box_of(MIDDLE_CAR))
AFTER_DANGER: Final = 96  # the percentage of its value that a car keeps, on average, over a danger space
NO_MARKERS: Final[set[int]] = set()


def braking(spaces: int) -> Effect:
    def bill_for(parts: int) -> Bill:
        bill = Bill(parts)
        bill.brake(spaces)
        return bill

    return Effect(bill_for)


def shifting(gear: int, wanted: int) -> Effect:
    def bill_for(parts: int) -> Bill:
        car = Racer(0, 0)
        car.gear, car.parts = gear, parts
        return shift_bill(car, wanted)

    return Effect(bill_for)


def overshooting(corners: list[tuple[int, int]], factor: int) -> Effect:
    def bill_for(parts: int) -> Bill:
        bill = Bill(parts)
        for short, spaces in corners:
            bill.overshoot(0, short, spaces, factor)
        return bill

    return Effect(bill_for)


@final
class End:
    """A place to end a move, what it costs in overshoot, and the danger spaces on the way."""

    def __init__(self, rows: Rows, effect: Effect | None, dangers: int = 0) -> None:
        self.dangers = dangers
        self.rows = rows
        self.effect = effect

    def values(self, gear: int) -> int:
        values = self.rows[gear] if self.effect is None else self.effect.before(self.rows[gear], self.rows[SPUN])
        for _ in range(self.dangers):
            values = scaled(values, AFTER_DANGER, 100)
        return values


@final
class Ends:
    """Those of one sweep, by the steps to them and whether they slide, and the best of each sort for one gear."""

    def __init__(self, sweep: Sweep) -> None:
        self.sweep = sweep
        self.by_key: dict[int, list[End]] = {}
        self.gear = NONE
        self.best: dict[int, int] = {}
        self.finishes: list[int] = []

    def best_of(self, steps: int, slides: bool, gear: int) -> int:
        key = 2 * steps + slides
        if key not in self.by_key:
            return 0
        if gear != self.gear:
            self.gear, self.best = gear, {}
        if key not in self.best:
            values = 0
            for end in self.by_key[key]:
                values = better_of(values, end.values(gear))
            self.best[key] = values
        return self.best[key]


@final
class Planner:
    """`aged` is the plan that takes over when soft tyres start their second lap."""

    def __init__(self, settings: Settings, kind: int, patience: int, aged: Plan | None) -> None:
        self.settings = settings
        self.circuit = circuit = settings.circuit
        self.grip = GRIPS[kind]
        self.patience = patience
        self.aged = aged
        self.index = Index(circuit)
        lap, grid = range(circuit.size - 1, -1, -1), range(circuit.size - 1, self.index.back_of_grid - 1, -1)
        self.work = [(LAST_LAP, space) for space in lap] + [(PIT_LANE, place) for place in range(LENGTH - 1, -1, -1)]
        self.work += [(SHORT_GRID, space) for space in grid] + [(EARLIER_LAP, space) for space in lap]
        self.work += [(LONG_GRID, space) for space in grid]
        self.solved = 0
        self.tables: list[Rows] = []
        self.gain = 1
        self.next_laps: dict[int, Rows] = {}
        self.at_box = 0
        self.overshoots: dict[str, Effect] = {}
        self.brakings = [braking(spaces) for spaces in range(MOST_BRAKES + 1)]
        self.shifts: dict[tuple[int, int], Effect] = {}
        self.new_tyres = Effect(lambda parts: Bill(TYRES.set_to(parts, TYRES.of(STANDARD))))
        self.ageing = Effect(lambda parts: Bill(TYRES.set_to(parts, TYRES.of(parts) // GRIPS[kind].factor)))

    def advance(self, deadline: float) -> Plan | None:
        """Work on it until `perf_counter` reaches the deadline, and give the plan once it is whole."""
        while self.solved < len(self.work):
            if perf_counter() >= deadline:
                return None
            solved = self.solved
            part, space = self.work[solved]
            if part == EARLIER_LAP and space == self.circuit.size - 1:
                self.start_earlier_lap()
            due = 0 if part == PIT_LANE else self.circuit.stops_due(space)
            tables = [self.solve(part, space, stops) for stops in range(due + 1)]
            first = self.index.table(part, space, 0)
            self.tables[first : first + due + 1] = tables  # so that two threads at once would only repeat some work
            self.solved = solved + 1
        rows = [vectors.to_bytes(values) for table in self.tables for values in table]
        return Plan(memoryview(b"".join([self.gain.to_bytes(HEAD, "little"), *rows])), self.index)

    def table(self, part: int, space: int, stops: int) -> Rows:
        return self.tables[self.index.table(part, space, stops)]

    def start_earlier_lap(self) -> None:
        furthest = self.circuit.horizon[LONGEST_MOVE][self.circuit.size - 1] - self.circuit.size
        near = self.tables[self.index.table(LAST_LAP, furthest, 0) : self.index.firsts[SHORT_GRID]]
        best = max([vectors.best_stocked(values) for table in near for values in table])
        self.gain = max(1, TOP // (best + 1))
        total = 0
        for die in FACES[BLACK]:
            spaces = spaces_after_stop(die)
            total += self.table(PIT_LANE, MIDDLE_BOX + spaces, 0)[BOX_GEAR if spaces > 0 else BOX_GEAR - 1]
        self.at_box = vectors.magnified(self.new_tyres.before(scaled(total, 1, len(FACES[BLACK]))), self.gain)

    def rows_at(self, part: int, spot: int, stops: int) -> Rows:
        size = self.circuit.size
        if spot < size:
            return self.table(LAST_LAP if part == PIT_LANE else part, spot, stops)
        if part != EARLIER_LAP:
            return self.table(EARLIER_LAP if part == LONG_GRID else LAST_LAP, spot - size, stops)
        key = self.index.table(LAST_LAP, spot - size, stops)
        if key not in self.next_laps:
            rows = self.tables[key]
            if self.settings.street:
                rows = [self.new_tyres.before(values) for values in rows]
            elif self.aged is not None:
                rows = [self.ageing.before(values) for values in self.aged.rows(LAST_LAP, spot - size, stops)]
            self.next_laps[key] = [vectors.magnified(values, self.gain) for values in rows]
        return self.next_laps[key]

    def solve(self, part: int, space: int, stops: int) -> Rows:
        car = Racer(0 if part == PIT_LANE else MIDDLE_CAR, 0)
        car.space, car.stops = space, stops
        if part == PIT_LANE:
            car.pit = max(space, LEAD_IN)
        car.lap = self.settings.laps if part == LAST_LAP else 0
        routes = Routes(self.settings, car, self.grip, [], NO_MARKERS, TOP_ROLL[SIXTH])
        routes.may_pit = part == EARLIER_LAP and self.settings.has_pits
        found: dict[Sweep, Ends] = {}
        rolling = [0]
        for gear in range(FIRST, SIXTH + 1):
            total = 0
            for roll, weight in ODDS[gear]:
                total += weight * self.best_of_roll(part, routes, found, gear, roll)
            rolling.append(scaled(total, self.patience - 1, self.patience * len(FACES[gear])))
        rows: Rows = []
        for gear in range(ROWS):
            car.gear, car.spun = max(FIRST, gear), gear == SPUN
            values = 0
            for wanted in gear_choices(car):
                values = better_of(values, self.before_shift(car, wanted, rolling[wanted]))
            rows.append(values)
        return rows

    def before_shift(self, car: Racer, wanted: int, values: int) -> int:
        if shift_bill(car, wanted).points == 0:
            return values
        if (car.gear, wanted) not in self.shifts:
            self.shifts[car.gear, wanted] = shifting(car.gear, wanted)
        return self.shifts[car.gear, wanted].before(values)

    def best_of_roll(self, part: int, routes: Routes, found: dict[Sweep, Ends], gear: int, roll: int) -> int:
        values, points = 0, roll - routes.to_track
        if part == PIT_LANE:
            for place in range(routes.car.pit + 1, min(LENGTH, routes.car.pit + roll + 1)):
                values = better_of(values, self.table(PIT_LANE, place, 0)[gear])
            if points < 0:
                return values
        for sweep in routes.sweeps(points):
            if sweep not in found:
                found[sweep] = self.ends_of(part, sweep)
            values = better_of(values, self.best_on_track(found[sweep], gear, points, routes.bonus))
        if (move := routes.into_pits(points, STANDARD)) is not None:
            later = self.at_box if move.pit >= LENGTH else scaled(self.at_box, self.patience - 1, self.patience)
            values = better_of(values, later)
        return values

    def best_on_track(self, ends: Ends, gear: int, points: int, bonus: int) -> int:
        sweep = ends.sweep
        slide = self.grip.slide if points >= sweep.soonest else 0
        values = ends.best_of(points + bonus, False, gear) if bonus > 0 else 0
        for braked, effect in enumerate(self.brakings):
            reached = ends.best_of(points - braked, False, gear)
            if slide > 0:
                reached = better_of(reached, ends.best_of(points + slide - braked, True, gear))
            values = better_of(values, reached if braked == 0 else effect.before(reached))
        for spot in ends.finishes:
            due = points + sweep.slide_at(spot, points)
            steps = sweep.reach.steps_to(spot, due + bonus)
            if steps != NONE and (end := self.end_at(FINISHED, sweep, spot, max(0, due - steps))) is not None:
                values = better_of(values, end.values(gear))
        return values

    def ends_of(self, part: int, sweep: Sweep) -> Ends:
        ends, reach, wet = Ends(sweep), sweep.reach, sweep.wet
        is_dangerous = any(self.circuit.danger[reach.origin : reach.spots[-1] + 1])
        for spot in reach.spots[0 if part == PIT_LANE else 1 :]:
            if spot >= reach.finish:
                ends.finishes.append(spot)
                continue
            end = self.end_at(self.rows_at(part, spot, reach.stops_after(spot)), sweep, spot, 0)
            slides = wet is not None and not wet.is_before_corner(spot)
            lengths = reach.lengths[spot - reach.origin]
            while end is not None and lengths != 0:
                steps = lengths.bit_length() - 1
                dangers = sweep.cleanest(spot, 1 << steps).markers if is_dangerous else 0
                ends.by_key.setdefault(2 * steps + slides, []).append(
                    End(end.rows, end.effect, dangers) if dangers else end
                )
                lengths -= 1 << steps
        return ends

    def end_at(self, rows: Rows, sweep: Sweep, spot: int, rest: int) -> End | None:
        """None if no stock survives the way there."""
        reach = sweep.reach
        passed = self.circuit.passed[spot]
        if passed <= reach.owed:
            return End(rows, None)
        if reach.spaces_past(reach.owed, spot) > MOST_TYRES:
            return None
        corners = [
            (reach.stops_short(each), reach.spaces_past(each, spot) + rest) for each in range(reach.owed, passed)
        ]
        key = repr(corners)
        if key not in self.overshoots:
            self.overshoots[key] = overshooting(corners, self.grip.factor)
        return End(rows, self.overshoots[key]) if self.overshoots[key].groups else None
