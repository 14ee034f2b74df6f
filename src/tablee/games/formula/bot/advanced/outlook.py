"""What a car's situation is worth: the plan's value, and a share for each thing that the plan leaves out."""

import math
from typing import Final, final

from tablee.core.position_keys import NONE
from tablee.games.formula.bot.advanced import plan
from tablee.games.formula.bot.advanced.plan import GRIPS, SPUN, Plan, kind_of
from tablee.games.formula.bot.advanced.plans import Plans
from tablee.games.formula.bot.advanced.vectors import MOST_BRAKES, MOST_GEARBOX, MOST_TYRES, stock_of
from tablee.games.formula.rules.advanced.costs import (
    BOX_GEAR,
    COLLISION_TEST,
    ENGINE_TEST,
    HOLDING_TEST,
    last_failing_face,
)
from tablee.games.formula.rules.advanced.moves import Move
from tablee.games.formula.rules.advanced.parts import BODY, BRAKES, ENGINE, GEARBOX, HOLDING, TYRES, Part
from tablee.games.formula.rules.advanced.race import AdvancedRace
from tablee.games.formula.rules.advanced.racer import Racer
from tablee.games.formula.rules.advanced.turn import spaces_after_stop
from tablee.games.formula.rules.advanced.weather import KINDS, Grip, Tyre
from tablee.games.formula.rules.pieces import BLACK, FACES, FIRST, SIXTH, TOP_ROLL, DieTest
from tablee.games.formula.rules.pit_lane import BEFORE_LINE, box_of, level_with

SPACES_A_ROUND: Final = 26  # of all three lanes
FINISHED: Final = 1.0

# The black dice that a car may expect in a round, for each rival.
COLLISIONS: Final = 0.035
ENGINE_TESTS: Final = 0.008
MARKERS: Final = 0.005
DANGERS: Final = 0.1  # on a track that has any

# In rounds, with a lap or more to go.
SPARE_TYRE: Final = 0.18
SPARE_BRAKE: Final = 0.1
SPARE_GEARBOX: Final = 0.05
NITRO: Final = 0.45


def odds_of_failing(test: DieTest, wet: bool) -> float:
    return (last_failing_face(test, wet) - test.low + 1) / TOP_ROLL[BLACK]


def surplus(points: int, planned: int) -> float:
    """Each point beyond what the plan knows of is worth less than the one before."""
    return 0.0 if points <= planned else math.pow(points - planned, 0.7)


@final
class Hazard:
    """A part that only the black die wears, and the odds that so many points of it last to the end of the race."""

    def __init__(self, part: Part, test: DieTest, wet: bool, rolls: float) -> None:
        self.part = part
        self.odds = odds_of_failing(test, wet)
        self.lasting = [0.0]
        hits = rolls * self.odds
        exactly = math.exp(-hits)
        for points in range(1, part.most + 1):
            self.lasting.append(self.lasting[-1] + exactly)
            exactly *= hits / points

    def lasts(self, parts: int) -> float:
        return self.lasting[self.part.of(parts)]

    def share_after(self, parts: int, rolls: int) -> float:
        """Of the car's value, that it keeps on average after so many rolls."""
        return 1.0 if rolls == 0 else self.after(self.part.of(parts), rolls) / self.lasts(parts)

    def after(self, points: int, rolls: int) -> float:
        if rolls == 0 or points == 0:
            return self.lasting[points]
        return (1 - self.odds) * self.after(points, rolls - 1) + self.odds * self.after(points - 1, rolls - 1)


@final
class Outlook:
    """For one car, from where it now is. It takes the next lap for the last, and looks no further.

    With less `caution`, the odds that its body, engine and road holding last the race count for less.
    """

    def __init__(self, race: AdvancedRace, car: Racer, plans: Plans, caution: float = 1.0) -> None:
        settings, size = race.settings, race.circuit.size
        self.race = race
        self.plans = plans
        self.caution = caution
        self.wet = race.sky.wet
        has_crossed = level_with(car.pit) >= BEFORE_LINE
        self.last_lap = min(settings.laps, car.lap if has_crossed else max(1, car.lap) + 1)
        self.laps_to_go = settings.laps - car.lap + 1 - car.space / size
        rounds = min(self.laps_to_go, 3.0) * size / SPACES_A_ROUND
        rivals = len(race.cars) - len(race.out) - len(race.finished) - 1
        dangers = DANGERS if race.circuit.has_danger else 0.0
        self.body = Hazard(BODY, COLLISION_TEST, self.wet, rounds * COLLISIONS * rivals)
        self.engine = Hazard(ENGINE, ENGINE_TEST, self.wet, rounds * ENGINE_TESTS * (rivals + 3))
        self.holding = Hazard(HOLDING, HOLDING_TEST, self.wet, rounds * (dangers + MARKERS * (rivals + 0.5)))
        self.round = 1 - 1 / plans.patience
        self.stops: dict[int, float] = {}

    def value(self, car: Racer) -> float:
        """Between two turns."""
        return self.value_coming_in(car) if car.is_coming_in else self.value_under(car, self.wet)

    def value_under(self, car: Racer, wet: bool) -> float:
        grip = Grip(car.tyre, car.age, wet)
        kind, parts = kind_of(grip), car.parts
        tyres = TYRES.of(parts) * GRIPS[kind].factor // grip.factor
        value = self.planned(self.plans.plan(kind), car, stock_of(TYRES.set_to(parts, tyres)))
        if value == 0:
            return value
        spare = SPARE_TYRE * surplus(tyres, MOST_TYRES) + SPARE_BRAKE * surplus(BRAKES.of(parts), MOST_BRAKES)
        spare += SPARE_GEARBOX * surplus(GEARBOX.of(parts), MOST_GEARBOX)
        rounds = spare * min(1.0, self.laps_to_go)
        if car.nitro:
            rounds += NITRO * min(1.0, 3 * (1 - car.space / self.race.circuit.size) if car.lap > 0 else 1.0)
        lasts = self.body.lasts(parts) * self.engine.lasts(parts) * self.holding.lasts(parts)
        return min(self.round, value * (1 - self.caution * (1 - lasts)) * (1 + rounds / self.plans.patience))

    def planned(self, made: Plan, car: Racer, stock: int) -> float:
        if car.pit != NONE:
            return made.value(plan.PIT_LANE, level_with(car.pit), 0, BOX_GEAR - 1 if car.is_in_box else car.gear, stock)
        part: int = plan.LAST_LAP if car.lap >= self.last_lap else plan.EARLIER_LAP
        if car.lap == 0:
            part = plan.SHORT_GRID if self.last_lap == 1 else plan.LONG_GRID
        return made.value(part, car.space, car.stops, SPUN if car.spun else car.gear, stock)

    def value_after(self, car: Racer, move: Move, gear: int, landed: Racer) -> float:
        """Before its black dice. `landed` is a copy of the car, which is put where the move ends."""
        if move.bill.fatal is not None:
            return 0.0
        if move.finishes:
            return FINISHED
        self.land(car, move, gear, landed)
        if landed.is_in_box and not car.is_in_box:
            return self.value_of_stop(landed)
        value = self.value(landed)
        # Nitro comes back at the line, so what it is worth in the next lap is the same for every choice.
        return value / (1 + NITRO / self.plans.patience) if landed.nitro and landed.lap > max(1, car.lap) else value

    def land(self, car: Racer, move: Move, gear: int, landed: Racer) -> None:
        size, sweep = self.race.circuit.size, move.sweep
        landed.parts, landed.pit, landed.age = move.bill.parts, move.pit, car.age
        landed.spun = move.bill.spins
        landed.gear = FIRST if landed.spun else gear
        if sweep is None or move.pit != NONE:
            landed.space, landed.stops = self.race.settings.pits.beside[move.pit], 0
            landed.lap = car.lap + (level_with(car.pit) < BEFORE_LINE <= level_with(move.pit))
            return
        landed.space, landed.stops = move.spot % size, sweep.reach.stops_after(move.spot)
        landed.lap = car.lap + (move.spot >= size or NONE < level_with(car.pit) < BEFORE_LINE)
        if move.spot >= size and car.lap > 0:
            landed.age += 1
            if self.race.settings.street:
                landed.renew_tyres()

    # The pits.

    def value_coming_in(self, car: Racer) -> float:
        gap, faces = level_with(box_of(car.number)) - car.pit, FACES[min(SIXTH, car.gear + 1)]
        late = len([face for face in faces if face < gap]) / len(faces)
        return self.value_of_stop(car) * self.round * (1 - late + late * self.round)

    def value_of_stop(self, car: Racer) -> float:
        """As it reaches its box, with the best tyres and the better kind of stop."""
        if car.parts not in self.stops:
            boxed = car.copy()
            boxed.pit, boxed.gear = box_of(car.number), BOX_GEAR
            boxed.renew_tyres()
            tyres = KINDS if self.race.settings.weather else [car.tyre]
            self.stops[car.parts] = max([self.value_on(boxed, tyre) for tyre in tyres])
        return self.stops[car.parts]

    def value_on(self, car: Racer, tyre: Tyre) -> float:
        """For a car on the grid or at its box, if it takes these tyres."""
        shod = car.copy()
        shod.tyre = tyre
        return max(self.quick_stop(shod), self.long_stop(shod)) if car.is_in_box else self.value_in_any_weather(shod)

    def value_in_any_weather(self, car: Racer) -> float:
        """Tyres stay on for a lap, in which an unsettled sky may turn."""
        race, now = self.race, self.value_under(car, self.wet)
        if race.sky.settled:
            return now
        turning = race.settings.chart["fine" if self.wet else "rain"] / TOP_ROLL[BLACK]
        turned = 0.4 * (1 - math.exp(-turning * len(race.cars) / 2))
        return (1 - turned) * now + turned * self.value_under(car, not self.wet)

    def quick_stop(self, car: Racer) -> float:
        leaving, values = car.copy(), {0: self.value_in_any_weather(car)}
        total = 0.0
        for die in FACES[BLACK]:
            spaces = spaces_after_stop(die)
            if spaces not in values:
                leaving.pit = level_with(car.pit) + spaces
                values[spaces] = self.value_in_any_weather(leaving)
            total += values[spaces]
        return total / len(FACES[BLACK])

    def long_stop(self, car: Racer) -> float:
        mended = car.copy()
        for _ in range(car.repairs):
            if damaged := mended.damaged(False):
                mended.parts += self.best_part(mended, damaged).point
        return self.value_in_any_weather(mended)

    def best_part(self, car: Racer, parts: list[Part]) -> Part:
        """The one that gains most from another point."""
        better, chosen, best = car.copy(), parts[0], 0.0
        for part in parts:
            better.parts = car.parts + part.point
            if (value := self.value_in_any_weather(better)) > best:
                chosen, best = part, value
        return chosen
