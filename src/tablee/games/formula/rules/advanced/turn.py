"""A turn of the advanced game: each stage with its choices and their effects, then what leads from one to the next."""

from typing import Final, final

from mypy_extensions import i64

from tablee.core.position_keys import NONE
from tablee.core.stages import Stage
from tablee.core.state import CHANCE
from tablee.games.formula.rules.advanced import costs, moving
from tablee.games.formula.rules.advanced.moves import Move
from tablee.games.formula.rules.advanced.parts import PARTS, Part
from tablee.games.formula.rules.advanced.race import NO_MOVES, PITS, AdvancedRace
from tablee.games.formula.rules.advanced.steps import DONE, FIT, LONG_STOP, QUICK_STOP, REPAIR, action_of, step_of
from tablee.games.formula.rules.advanced.weather import KINDS
from tablee.games.formula.rules.pieces import BLACK, FIRST, NEUTRAL, TOP_ROLL, strains_engine
from tablee.games.formula.rules.pit_lane import level_with
from tablee.games.formula.rules.race import GREAT_START, Race
from tablee.games.formula.rules.rounds import pass_turn
from tablee.games.formula.rules.turn import DIE, GEAR, NITRO, STALLS_ON, TO, DieRoll

GREAT_START_ON: Final = TOP_ROLL[BLACK]
QUICK_UP_TO: Final = 10


@final
class Start(DieRoll[AdvancedRace]):
    def perform(self, race: AdvancedRace, action: i64) -> None:
        die = action - DIE
        if race.telling:
            how = "stall" if die == STALLS_ON else "great" if die == GREAT_START_ON else "normal"
            race.report("started", race.racer, die=die, start=how)
        if die == STALLS_ON:
            carry_on(race)
        elif die == GREAT_START_ON:
            race.racer.gear = FIRST
            race.roll = GREAT_START
            offer_moves(race)
        else:
            race.await_step(race.racer.seat, SHIFTING)


@final
class Shift(Stage[AdvancedRace]):
    def actions(self, race: AdvancedRace) -> list[int]:
        return [GEAR + gear for gear in costs.gear_choices(race.racer)]

    def perform(self, race: AdvancedRace, action: i64) -> None:
        car, gear = race.racer, action - GEAR
        bill = costs.shift_bill(car, gear)
        if race.telling:
            race.report("shifted", car, was=car.gear, gear=gear, cost=bill.points)
        car.gear, car.spun = gear, False
        moving.pay(race, car, bill)
        race.await_step(CHANCE, ROLLING)


@final
class Roll(DieRoll[AdvancedRace]):
    def die(self, race: Race) -> int:
        return race.mover.gear

    def perform(self, race: AdvancedRace, action: i64) -> None:
        race.roll = action - DIE
        if race.telling:
            race.report("rolled", race.racer, gear=race.racer.gear, die=race.roll)
        offer_moves(race)


@final
class Drive(Stage[AdvancedRace]):
    def actions(self, race: AdvancedRace) -> list[int]:
        return race.offers.copy()

    def perform(self, race: AdvancedRace, action: i64) -> None:
        if action == NITRO:
            race.racer.nitro = False
            race.boosted = True
            if race.telling:
                race.report("nitro", race.racer, bonus=race.bonus)
            offer_moves(race)
        else:
            race.heading = action
            drive_on(race)


@final
class CrossMarker(DieRoll[AdvancedRace]):
    def perform(self, race: AdvancedRace, action: i64) -> None:
        car = race.racer
        moving.cross_marker(race, car, moving.marked_spots(race.ends[race.heading])[race.markers_passed], action - DIE)
        race.markers_passed += 1
        if car.on_track:
            drive_on(race)
            return
        if strains_engine(car.gear, race.roll):
            moving.call_engine_tests(race, car)
        forget_move(race)
        carry_on(race)


@final
class ChangeTyres(Stage[AdvancedRace]):
    def actions(self, race: AdvancedRace) -> list[int]:
        return [action_of(race, FIT + tyre.index) for tyre in KINDS]

    def perform(self, race: AdvancedRace, action: i64) -> None:
        fit(race, action)
        race.await_step(race.racer.seat, STOPPING)


@final
class Stop(Stage[AdvancedRace]):
    def actions(self, race: AdvancedRace) -> list[int]:
        return [action_of(race, QUICK_STOP), action_of(race, LONG_STOP)]

    def perform(self, race: AdvancedRace, action: i64) -> None:
        if step_of(race, action) == QUICK_STOP:
            race.await_step(CHANCE, HURRYING)
            return
        if race.telling:
            race.report("long_stop", race.racer)
        race.owe_repairs(PITS, race.racer, race.racer.repairs)
        carry_on(race)


@final
class Hurry(DieRoll[AdvancedRace]):
    def perform(self, race: AdvancedRace, action: i64) -> None:
        car, die = race.racer, action - DIE
        if race.telling:
            race.report("quick_stop", car, die=die, spaces=spaces_after_stop(die))
        routes = race.routes_of(car, 0)
        move = routes.in_pits(
            Move(None, NONE, 0, 0, car.parts), routes.furthest_place(level_with(car.pit), spaces_after_stop(die), False)
        )
        if race.telling and move.pit != car.pit:
            race.report("drove", car, start=race.space_name(car), path=moving.path_of(race, car, move))
        moving.enter_place(race, car, move.pit)
        carry_on(race)


@final
class Repair(Stage[AdvancedRace]):
    """Points at the pits may be kept for a later stop."""

    def actions(self, race: AdvancedRace) -> list[int]:
        steps = [REPAIR + part.index for part in repairable(race)] + ([DONE] if race.repairs[0].source is PITS else [])
        return [action_of(race, step) for step in steps]

    def perform(self, race: AdvancedRace, action: i64) -> None:
        if step_of(race, action) == DONE:
            race.repairs = []
        else:
            repair(race, PARTS[step_of(race, action) - REPAIR])
        carry_on(race)


@final
class TakeTest(DieRoll[AdvancedRace]):
    def perform(self, race: AdvancedRace, action: i64) -> None:
        moving.take_next_test(race, action - DIE)
        carry_on(race)


STARTING: Final[Stage[AdvancedRace]] = Start("start")
SHIFTING: Final[Stage[AdvancedRace]] = Shift("gear")
ROLLING: Final[Stage[AdvancedRace]] = Roll("roll")
MOVING: Final[Stage[AdvancedRace]] = Drive("move")
CROSSING: Final[Stage[AdvancedRace]] = CrossMarker("markers")
CHANGING: Final[Stage[AdvancedRace]] = ChangeTyres("change")
STOPPING: Final[Stage[AdvancedRace]] = Stop("stop")
HURRYING: Final[Stage[AdvancedRace]] = Hurry("quick")
REPAIRING: Final[Stage[AdvancedRace]] = Repair("repair")
TESTING: Final[Stage[AdvancedRace]] = TakeTest("tests")
TURN: Final = [STARTING, SHIFTING, ROLLING, MOVING, CROSSING, CHANGING, STOPPING, HURRYING, REPAIRING, TESTING]


def start_turn(race: AdvancedRace) -> None:
    if race.rounds == 0 and race.racer.gear == NEUTRAL:
        race.await_step(CHANCE, STARTING)
    else:
        race.await_step(race.racer.seat, SHIFTING)


def offer_moves(race: AdvancedRace) -> None:
    """Nitro is offered after a gear's roll, and only if the bonus can be driven."""
    car = race.racer
    may_boost = car.nitro and not race.is_great_start
    routes = race.routes_of(car, race.points + (car.gear if may_boost else 0))
    race.ends = {TO + end: move for end, move in routes.moves(car.gear, race.points, race.bonus, car.parts).items()}
    race.offers = sorted(race.ends)
    if may_boost and routes.moves(car.gear, race.roll + car.gear, car.gear, car.parts):
        race.offers.insert(0, NITRO)
    race.await_step(car.seat, MOVING)


def drive_on(race: AdvancedRace) -> None:
    """To the next marker, or to the end of the move."""
    car, move = race.racer, race.ends[race.heading]
    if race.telling:
        moving.tell_leg(race, car, move, race.markers_passed)
    if race.markers_passed < len(moving.marked_spots(move)):
        race.await_step(CHANCE, CROSSING)
        return
    arrives = not car.is_in_box
    moving.settle_move(race, car, move)
    forget_move(race)
    if arrives and car.is_in_box:
        car.gear = costs.BOX_GEAR
        moving.renew_tyres(race, car)
        race.await_step(car.seat, CHANGING if race.settings.weather else STOPPING)
    else:
        carry_on(race)


def forget_move(race: AdvancedRace) -> None:
    race.roll = race.bonus = race.markers_passed = 0
    race.heading = NONE
    race.ends = NO_MOVES


def fit(race: AdvancedRace, action: int) -> None:
    race.racer.tyre = KINDS[step_of(race, action) - FIT]
    if race.telling:
        race.report("fitted", race.racer, tyre=race.racer.tyre.name)


def spaces_after_stop(die: int) -> int:
    return (die + 1) // 2 if die <= QUICK_UP_TO else 0


def repairable(race: AdvancedRace) -> list[Part]:
    due = race.repairs[0]
    car = race.racers[due.car]
    return car.damaged(due.source.mends_tyres) if car.on_track else []


def repair(race: AdvancedRace, part: Part) -> None:
    due = race.repairs[0]
    car = race.racers[due.car]
    race.repairs = race.repairs[1:]
    car.set_parts(car.parts + part.point)
    car.repairs -= due.source is PITS
    if race.telling:
        race.report("repaired", car, part=part.name, left=part.of(car.parts), source=due.source.name)


def carry_on(race: AdvancedRace) -> None:
    """Repairs, then black dice, then the next car. A point that can go only one way needs no choice."""
    while race.repairs:
        parts = repairable(race)
        if len(parts) > 1 or (parts and race.repairs[0].source is PITS):
            race.await_step(race.cars[race.repairs[0].car].seat, REPAIRING)
            return
        if parts:
            repair(race, parts[0])
        else:
            race.repairs = race.repairs[1:]
    if race.tests:
        race.await_step(CHANCE, TESTING)
    elif pass_turn(race):
        start_turn(race)
