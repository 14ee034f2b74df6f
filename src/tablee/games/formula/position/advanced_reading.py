"""A position of the advanced game read back, and refused with the cause if it could not arise."""

from typing import Final, cast

from tablee.core.fields import Fields
from tablee.core.position_keys import NONE
from tablee.core.stages import Stage
from tablee.core.state import CHANCE
from tablee.games.formula.position import reading
from tablee.games.formula.position.advanced_keys import RACE, RACER
from tablee.games.formula.position.keys import CarLimits
from tablee.games.formula.rules.advanced import turn
from tablee.games.formula.rules.advanced.costs import BOX_GEAR
from tablee.games.formula.rules.advanced.moving import marked_spots
from tablee.games.formula.rules.advanced.opening import BUILDING, FITTING, FORECASTING, GRID, OPENING, has_tyre_choice
from tablee.games.formula.rules.advanced.parts import BUILD_POINTS, PARTS, STANDARD, TYRES, build_choices, total
from tablee.games.formula.rules.advanced.race import AdvancedRace
from tablee.games.formula.rules.advanced.racer import REPAIR_POINTS, Racer
from tablee.games.formula.rules.advanced.turn import (
    CHANGING,
    CROSSING,
    HURRYING,
    MOVING,
    REPAIRING,
    ROLLING,
    SHIFTING,
    STARTING,
    STOPPING,
    TESTING,
)
from tablee.games.formula.rules.advanced.weather import FINE, HARD, SHOWERS
from tablee.games.formula.rules.pieces import FIRST, NEUTRAL
from tablee.games.formula.rules.pit_lane import BEFORE_LINE, PLACES, box_of, level_with
from tablee.games.formula.rules.rounds import ENDED

AT_THE_BOX: Final = [CHANGING, STOPPING, HURRYING]
CHOICES: Final = [BUILDING, FITTING, SHIFTING, MOVING, CHANGING, STOPPING]


def read_position(race: AdvancedRace, position: Fields) -> None:
    """Fill in a race that stands at the opening. The cars and the stage decide which other keys are read."""
    RACE.only("rounds", "finished", "out", "sky", "markers").read(race, position, race)
    if race.sky is not FINE and not race.settings.weather:
        position["sky"].fail("must be fine without the option weather")
    written = reading.written_cars(race, position)
    for car in race.racers:
        read_racer(race, car, written[car.number])
    reading.check_cars(race, position)
    stage = cast(Stage[AdvancedRace] | None, RACE.keys["stage"].read(position["stage"], race))
    if not (race.finished or race.out or race.running_order()):
        check_unprepared(race, position, race.racers)
        reading.read_grid(race, position, stage in (None, GRID))
    elif stage is GRID:
        position["stage"].fail("cannot be grid once the cars have their places")
    elif race.rounds == race.settings.max_rounds or not race.running_order():
        reading.read_end(race, position, stage)
    else:
        read_turn(race, position, stage)
    for car in race.racers:
        if total(car.built) != BUILD_POINTS and not (race.stage is BUILDING and car is race.racer):
            written[car.number]["built"].fail(f"must share exactly {BUILD_POINTS} points")
    RACE.only("clockings").read(race, position, race)
    reading.refuse_leftovers(race, position)
    stale = {
        "sky": race.sky is not FINE and race.stage in (GRID, FORECASTING),
        "markers": bool(race.markers) and race.stage in OPENING,
        "repairs": bool(position["repairs"].items()) and not race.repairs,
        "parts_built": position["parts_built"].number(0, len(PARTS), 0) != race.parts_built,
        "heading": position["heading"].given and race.heading == NONE,
        "markers_passed": position["markers_passed"].number(0, race.circuit.size, 0) != race.markers_passed,
    }
    reading.refuse_stale(race, position, stale)


def read_racer(race: AdvancedRace, car: Racer, fields: Fields) -> None:
    settings, circuit = race.settings, race.circuit
    space = fields["space"].index(circuit.ids[: circuit.size] + (PLACES if settings.has_pits else []), NONE)
    car.pit = space - circuit.size if space >= circuit.size else NONE
    car.space = space if car.pit == NONE else settings.pits.beside[car.pit]
    RACER.only("gear", "built").read(car, fields, car)
    car.lap = settings.laps if car.number in race.finished else int(car.on_track and car.gear != NEUTRAL)
    car.lap += level_with(car.pit) >= BEFORE_LINE
    car.parts, car.nitro = car.built, settings.street
    limits = CarLimits(settings.laps, 0, circuit.stops_due(car.space) if car.on_track else 0)
    RACER.only("lap", "stops", "nitro").read(car, fields, limits)
    RACER.only("parts", "tyre", "age", "spun", "repairs").read(car, fields, car)
    car.wear = 0 if car.number in race.out else total(car.parts)
    reading.check_car(race, car, fields)
    for part in PARTS:
        if part.vital and part.of(car.parts) == 0 and car.number not in race.out:
            fields["parts"].fail(f"has no {part.name} left, so the car must be listed in out")
    if car.built != STANDARD and not settings.build:
        fields["built"].fail("must be the standard car without the option build")
    if car.tyre is not HARD and not has_tyre_choice(race):
        fields["tyre"].fail("must be hard without the option weather, and in a street race")
    if car.spun and not (car.is_in_traffic and car.gear == FIRST):
        fields["spun"].fail("is only for a car on the track, in first gear")
    if car.pit != NONE:
        check_in_pits(race, car, fields)


def check_in_pits(race: AdvancedRace, car: Racer, fields: Fields) -> None:
    box = box_of(car.number)
    if (car.is_in_box or car.pit == level_with(box)) and car.pit != box:
        fields["space"].fail(f"cannot arise: this car's box is {PLACES[box]}")
    if not 0 < car.lap - (level_with(car.pit) >= BEFORE_LINE) < race.settings.laps:
        fields["lap"].fail("cannot arise: the pit lane is open only between two laps")
    if car.is_in_box and car.gear > BOX_GEAR:
        fields["gear"].fail(f"is {BOX_GEAR} at most in a box")
    if not car.is_coming_in and (car.age > 1 or TYRES.of(car.parts) < TYRES.of(car.built)):
        fields.fail("has stopped at its box, so its tyres are new")


def check_unprepared(race: AdvancedRace, position: Fields, cars: list[Racer]) -> None:
    for car in cars:
        if car.parts != STANDARD or car.built != STANDARD or car.tyre is not HARD or car.repairs < REPAIR_POINTS:
            position["cars"].fail("must be as new until their turn comes to be made ready")


def read_turn(race: AdvancedRace, position: Fields, stage: Stage[AdvancedRace] | None) -> None:
    reading.read_order(race, position, stage in (TESTING, REPAIRING))
    turn.start_turn(race)
    car = race.racer
    if stage is None or stage is race.stage:
        return
    if stage.name == ENDED.name:
        position["stage"].fail("cannot be over while cars are racing")
    if stage is STARTING:
        position["stage"].fail("can be start only for a car in neutral, in the first round")
    race.await_step(car.seat if stage in CHOICES else CHANCE, stage)
    if stage in OPENING:
        read_opening(race, position)
    elif stage in (ROLLING, MOVING, CROSSING):
        read_move(race, position)
    elif stage is not SHIFTING:
        read_after_move(race, position)


def read_opening(race: AdvancedRace, position: Fields) -> None:
    settings, stage, car = race.settings, race.stage, race.racer
    if not (
        settings.weather if stage is FORECASTING else settings.build if stage is BUILDING else has_tyre_choice(race)
    ):
        position["stage"].fail(f"cannot be {stage.name} under these options")
    if race.rounds > 0 or race.sky is SHOWERS or any(each.gear != NEUTRAL or not each.on_track for each in race.cars):
        position["stage"].fail(f"cannot be {stage.name} once the race has begun")
    place = race.order.index(race.turn)
    if stage is FORECASTING and place > 0:
        position["turn"].fail("must be the car on pole")
    later = race.order if stage is FORECASTING else race.order[place + 1 :]
    check_unprepared(race, position, [race.racers[number] for number in later])
    if stage is BUILDING:
        RACE.only("parts_built").read(race, position, race)
        if any(part.of(car.built) not in build_choices(car.built, part) for part in PARTS[: race.parts_built]):
            position["parts_built"].fail(f"leaves no way to share exactly {BUILD_POINTS} points")


def read_move(race: AdvancedRace, position: Fields) -> None:
    stage = race.stage
    if race.racer.gear == NEUTRAL or race.racer.spun:
        position["stage"].fail(f"cannot be {stage.name} for a car that has not taken a gear")
    if stage is ROLLING:
        return
    reading.read_die(race, position)
    reading.read_boost(race, position)
    turn.offer_moves(race)
    if not race.offers:
        position["boosted"].fail("cannot arise: the nitro has no destination")
    if stage is CROSSING:
        actions = sorted(race.ends)
        race.heading = actions[position["heading"].index([race.name(action).removeprefix("to ") for action in actions])]
        RACE.only("markers_passed").read(race, position, race)
        if race.markers_passed >= len(marked_spots(race.ends[race.heading])):
            position["heading"].fail("has no marker left on the way to it")
        race.await_step(CHANCE, stage)


def read_after_move(race: AdvancedRace, position: Fields) -> None:
    stage = race.stage
    RACE.only("tests").read(race, position, race)
    if stage is TESTING and not race.tests:
        position["tests"].fail("must hold a black die to roll")
    if stage in AT_THE_BOX and not (race.racer.is_in_box and (race.settings.weather or stage is not CHANGING)):
        position["stage"].fail(f"cannot be {stage.name}: the car to play has no such thing to do at its box")
    if stage is REPAIRING:
        RACE.only("repairs").read(race, position, race)
        if not race.repairs or not turn.repairable(race):
            position["repairs"].fail("must hold a point for a car that has a part to repair")
        race.await_step(race.cars[race.repairs[0].car].seat, stage)
