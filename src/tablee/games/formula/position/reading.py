"""A position read back, and refused with the cause if it could not arise."""

from typing import cast

from tablee.core.fields import Fields
from tablee.core.position_keys import NONE
from tablee.core.stages import Stage
from tablee.core.state import CHANCE
from tablee.games.formula.position.keys import CAR, RACE, CarLimits
from tablee.games.formula.rules import turn
from tablee.games.formula.rules.grid import GridDraw
from tablee.games.formula.rules.pieces import FACES, NEUTRAL, SIXTH, TOP_ROLL, Car
from tablee.games.formula.rules.race import Race
from tablee.games.formula.rules.rounds import ENDED, end_race
from tablee.games.formula.rules.turn import GRID, MOVING, ROLLING, SHIFTING, STARTING, STRAINING, TESTING


def read_position(race: Race, position: Fields) -> None:
    """Fill in a race that stands at the opening. The cars and the stage decide which other keys are read."""
    RACE.only("rounds", "finished", "out").read(race, position, race)
    written = written_cars(race, position)
    for car in race.cars:
        read_car(race, car, written[car.number])
    check_cars(race, position)
    stage = cast(Stage[Race] | None, RACE.keys["stage"].read(position["stage"], race))
    if not (race.finished or race.out or race.running_order()):
        read_grid(race, position, stage in (None, GRID))
    elif stage is GRID:
        position["stage"].fail("cannot be grid once the cars have their places")
    elif race.rounds == race.settings.max_rounds or not race.running_order():
        read_end(race, position, stage)
    else:
        read_turn(race, position, stage)
    RACE.only("clockings").read(race, position, race)
    refuse_leftovers(race, position)


def read_end(race: Race, position: Fields, stage: object) -> None:
    if stage not in (None, ENDED):
        position["stage"].fail("must be over: no car is left, or the last round has been played")
    end_race(race)


def written_cars(race: Race, position: Fields) -> list[Fields]:
    cars = position["cars"]
    if cars.given and len(cars.items()) != len(race.cars):
        cars.fail(f"must have one item for each of the {len(race.cars)} cars, not {len(cars.items())}")
    return cars.per_seat(len(race.cars))


def check_cars(race: Race, position: Fields) -> None:
    written = written_cars(race, position)
    spaces = [race.space_name(car) for car in race.cars if car.on_track]
    for car in race.cars:
        if car.on_track and spaces.count(race.space_name(car)) > 1:
            position["cars"].fail(f"has two cars on {race.space_name(car)}")
        if car.number in race.finished or car.number in race.out:
            check_gone(race, car, written[car.number])
        elif car.wear == 0:
            written[car.number].fail("has no wear left, so it must be listed in out")
        elif not car.on_track and (spaces or race.finished or race.out):
            written[car.number].fail("needs a space, unless it is listed in finished or out")


def read_car(race: Race, car: Car, fields: Fields) -> None:
    settings, circuit = race.settings, race.circuit
    CAR.only("space", "gear").read(car, fields, race)
    car.lap = settings.laps if car.number in race.finished else int(car.on_track and car.gear != NEUTRAL)
    car.wear = 0 if car.number in race.out else settings.wear
    car.nitro = settings.street
    limits = CarLimits(settings.laps, settings.wear, circuit.stops_due(car.space) if car.on_track else 0)
    CAR.only("lap", "wear", "stops", "nitro").read(car, fields, limits)
    check_car(race, car, fields)


def check_car(race: Race, car: Car, fields: Fields) -> None:
    circuit = race.circuit
    if car.nitro and not race.settings.street:
        fields["nitro"].fail("is only for a street race")
    if car.on_track and car.gear == NEUTRAL and (car.lap > 0 or car.space not in circuit.grid):
        fields.fail("needs a gear, since it has left the grid")
    if car.on_track and car.lap == 0 and car.space < min(circuit.grid):
        fields["lap"].fail("can be 0 only between the grid and the line")


def check_gone(race: Race, car: Car, fields: Fields) -> None:
    if car.on_track:
        fields.fail("has left the track, so it has no space")
    if (car.wear == 0) != (car.number in race.out):
        fields["wear"].fail("must be 0 for a car that is out, and for no other")
    if car.number in race.finished and (car.wear == 0 or car.lap != race.settings.laps):
        fields.fail("has finished, so it is on the last lap and is not out")


def read_grid(race: Race, position: Fields, is_awaited: bool) -> None:
    if not is_awaited or race.rounds > 0:
        position["cars"].fail("need their spaces once the grid is drawn")
    for car in race.cars:
        if car.lap > 0 or car.gear != NEUTRAL or car.wear < race.settings.wear or car.nitro != race.settings.street:
            position["cars"].fail("must be as new until the grid is drawn")
    RACE.only("grid_dice").read(race, position, race)
    race.turn = roller = GridDraw(len(race.cars), race.grid_dice).roller
    if roller == NONE:
        position["grid_dice"].fail("settle the grid, so the cars must have their spaces")
    RACE.only("turn").read(race, position, race)
    if race.turn != roller:
        position["turn"].fail(f"must be {roller}, the next car to roll for the grid")


def read_order(race: Race, position: Fields, may_be_gone: bool) -> None:
    running = race.running_order()
    RACE.only("order").read(race, position, race)
    race.order = race.order or running
    if not set(running) <= set(race.order):
        position["order"].fail("must hold every car that is on the track")
    race.turn = next(number for number in race.order if number in running)
    RACE.only("turn").read(race, position, race)
    if race.turn not in (race.order if may_be_gone else running):
        position["turn"].fail("must be a car that is on the track")


def read_turn(race: Race, position: Fields, stage: Stage[Race] | None) -> None:
    read_order(race, position, stage is TESTING)
    turn.start_turn(race)
    if stage is None or stage is race.stage:
        return
    if stage is ENDED:
        position["stage"].fail("cannot be over while cars are racing")
    if stage is STARTING:
        position["stage"].fail("can be start only for a car in neutral, in the first round")
    if stage in (ROLLING, STRAINING, MOVING) and race.mover.gear == NEUTRAL:
        position["stage"].fail(f"cannot be {stage.name} for a car in neutral")
    race.wait_for(race.mover.seat if stage in (SHIFTING, MOVING) else CHANCE, stage)
    if stage in (STRAINING, MOVING):
        read_roll(race, position)
    elif stage is TESTING:
        RACE.only("tests").read(race, position, race)
        if not race.tests:
            position["tests"].fail("must hold a black die to roll")


def read_roll(race: Race, position: Fields) -> None:
    read_die(race, position)
    if race.stage is STRAINING:
        if not turn.tests_engine_first(race):
            position["stage"].fail("cannot be engine: this roll brings no test before the move")
        return
    read_boost(race, position)
    turn.offer_moves(race)
    if not race.offers:
        position["boosted"].fail("cannot arise: the nitro has no destination")


def read_die(race: Race, position: Fields) -> None:
    RACE.only("roll").require(race, position, race)
    if race.roll not in FACES[race.mover.gear] and not (race.rounds == 0 and race.is_great_start):
        position["roll"].fail(f"is not on the die of gear {race.mover.gear}")


def read_boost(race: Race, position: Fields) -> None:
    RACE.only("boosted").read(race, position, race)
    if race.boosted and (race.mover.nitro or race.is_great_start or not race.settings.street):
        position["boosted"].fail("needs a street race, a gear's roll, and a car whose nitro is spent")


def refuse_leftovers(race: Race, position: Fields) -> None:
    """A key that belongs to another stage must be empty."""
    stale = {
        "order": bool(position["order"].items()) and not race.order,
        "turn": position["turn"].given and race.stage is ENDED,
        "grid_dice": bool(position["grid_dice"].items()) and not race.grid_dice,
        "roll": position["roll"].number(0, TOP_ROLL[SIXTH], 0) != race.roll,
        "boosted": position["boosted"].flag() and not race.boosted,
        "tests": bool(position["tests"].items()) and not race.tests,
    }
    refuse_stale(race, position, stale)


def refuse_stale(race: Race, position: Fields, stale: dict[str, bool]) -> None:
    for key, is_stale in stale.items():
        if is_stale:
            position[key].fail(f"has no place at the stage {race.stage.name}")
