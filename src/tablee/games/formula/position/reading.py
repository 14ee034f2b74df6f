"""A race from plain data, refusing whatever could not arise."""

from typing import Final

from tablee.core.fields import Fields
from tablee.games.formula.rules import police
from tablee.games.formula.rules.gears import BLACK, FACES, FIFTH, FIRST, NEUTRAL, SIXTH, TOP_ROLL, strains_engine
from tablee.games.formula.rules.grid import MOST_ROLLS, Draw
from tablee.games.formula.rules.pieces import COLLISION, ENGINE, MOST_CARS, NONE, RESIDENTS, TESTS, Car
from tablee.games.formula.rules.race import (
    ENDED,
    GREAT_START,
    GRID,
    MOVING,
    ROLLING,
    SHIFTING,
    STAGES,
    STARTING,
    STRAINING,
    TESTING,
)
from tablee.games.formula.state import FormulaState

MOST_TESTS: Final = 4 * MOST_CARS


def read_position(race: FormulaState, position: Fields) -> None:
    race.rounds = position["rounds"].number(0, race.formula.max_rounds, 0)
    read_cars(race, position)
    stage = position["stage"].index(STAGES, NONE)
    if not (race.finished or race.out or race.running_order()):
        read_grid(race, position, stage)
    elif stage == GRID:
        position["stage"].fail("cannot be grid once the cars have their places")
    elif race.rounds == race.formula.max_rounds or not race.running_order():
        if stage not in (NONE, ENDED):
            position["stage"].fail("must be over: no car is left, or the last round has been played")
        race.end_race()
    else:
        read_turn(race, position, stage)
    read_clockings(race, position["clockings"])
    refuse_leftovers(race, position)


def read_cars(race: FormulaState, position: Fields) -> None:
    race.finished = read_numbers(race, position["finished"])
    race.out = read_numbers(race, position["out"])
    cars = position["cars"]
    if cars.given and len(cars.items()) != len(race.cars):
        cars.fail(f"must have one item for each of the {len(race.cars)} cars, not {len(cars.items())}")
    written = cars.per_seat(len(race.cars))
    for car in race.cars:
        read_car(race, car, written[car.number])
    spaces = [car.space for car in race.cars if car.on_track]
    for car in race.cars:
        if spaces.count(car.space) > 1:
            cars.fail(f"has two cars on {race.circuit.ids[car.space]}")
        if car.number in race.finished or car.number in race.out:
            check_gone(race, car, written[car.number])
        elif car.wear == 0:
            written[car.number].fail("has no wear left, so it must be listed in out")
        elif not car.on_track and (spaces or race.finished or race.out):
            written[car.number].fail("needs a space, unless it is listed in finished or out")


def read_numbers(race: FormulaState, listed: Fields) -> list[int]:
    numbers = [item.number(0, len(race.cars) - 1) for item in listed.items(len(race.cars))]
    if len(set(numbers)) < len(numbers):
        listed.fail("names a car twice")
    return numbers


def read_car(race: FormulaState, car: Car, fields: Fields) -> None:
    game, circuit = race.formula, race.circuit
    car.space = fields["space"].index(circuit.ids[: circuit.size], NONE)
    car.gear = fields["gear"].number(NEUTRAL, SIXTH, NEUTRAL)
    under_way = car.on_track and car.gear != NEUTRAL
    car.lap = fields["lap"].number(0, game.laps, game.laps if car.number in race.finished else int(under_way))
    car.wear = fields["wear"].number(0, game.wear, 0 if car.number in race.out else game.wear)
    car.stops = fields["stops"].number(0, circuit.stops_due(car.space) if car.on_track else 0, 0)
    car.nitro = fields["nitro"].flag(game.street)
    if car.nitro and not game.street:
        fields["nitro"].fail("is only for a street race")
    if car.on_track and car.gear == NEUTRAL and (car.lap > 0 or car.space not in circuit.grid):
        fields.fail("needs a gear, since it has left the grid")
    if car.on_track and car.lap == 0 and car.space < min(circuit.grid):
        fields["lap"].fail("can be 0 only between the grid and the line")


def check_gone(race: FormulaState, car: Car, fields: Fields) -> None:
    if car.on_track:
        fields.fail("has left the track, so it has no space")
    if (car.wear == 0) != (car.number in race.out):
        fields["wear"].fail("must be 0 for a car that is out, and for no other")
    if car.number in race.finished and (car.wear == 0 or car.lap != race.formula.laps):
        fields.fail("has finished, so it is on the last lap and is not out")


def read_grid(race: FormulaState, position: Fields, stage: int) -> None:
    if stage not in (NONE, GRID) or race.rounds > 0:
        position["cars"].fail("need their spaces once the grid is drawn")
    for car in race.cars:
        if car.lap > 0 or car.gear != NEUTRAL or car.wear < race.formula.wear or car.nitro != race.formula.street:
            position["cars"].fail("must be as new until the grid is drawn")
    dice = position["grid_dice"]
    race.grid_dice = [die.number(1, TOP_ROLL[BLACK]) for die in dice.items(MOST_ROLLS * len(race.cars))]
    race.turn = Draw(len(race.cars), race.grid_dice).roller
    if race.turn == NONE:
        dice.fail("settle the grid, so the cars must have their spaces")
    if position["turn"].number(0, len(race.cars) - 1, race.turn) != race.turn:
        position["turn"].fail(f"must be {race.turn}, the next car to roll for the grid")


def read_turn(race: FormulaState, position: Fields, stage: int) -> None:
    running = race.running_order()
    race.order = read_numbers(race, position["order"]) or running
    if not set(running) <= set(race.order):
        position["order"].fail("must hold every car that is on the track")
    first = race.order[min(race.order.index(number) for number in running)]
    race.start_turn(position["turn"].number(0, len(race.cars) - 1, first))
    if race.turn not in (race.order if stage == TESTING else running):
        position["turn"].fail("must be a car that is on the track")
    if stage == ENDED:
        position["stage"].fail("cannot be over while cars are racing")
    if stage == STARTING and race.stage != STARTING:
        position["stage"].fail("can be start only for a car in neutral, in the first round")
    if stage in (ROLLING, STRAINING, MOVING) and race.mover.gear == NEUTRAL:
        position["stage"].fail(f"cannot be {STAGES[stage]} for a car in neutral")
    if stage in (STRAINING, MOVING):
        read_roll(race, position, stage)
    elif stage == TESTING:
        read_tests(race, position["tests"])
    elif stage in (SHIFTING, ROLLING):
        race.wait_for(stage)


def read_roll(race: FormulaState, position: Fields, stage: int) -> None:
    car = race.mover
    race.roll = position["roll"].number(1, TOP_ROLL[SIXTH])
    great_start = race.rounds == 0 and car.gear == FIRST and race.roll == GREAT_START
    if race.roll not in FACES[car.gear] and not great_start:
        position["roll"].fail(f"is not on the die of gear {car.gear}")
    if stage == STRAINING:
        if race.formula.engine_test_for_all or not strains_engine(car.gear, race.roll):
            position["stage"].fail("cannot be engine: this roll brings no test before the move")
        race.wait_for(STRAINING)
        return
    if position["boosted"].flag():
        if car.nitro or great_start or not race.formula.street:
            position["boosted"].fail("needs a street race, a gear's roll, and a car whose nitro is spent")
        race.bonus = car.gear
    race.offer_moves()
    if not race.offers:
        position["boosted"].fail("cannot arise: the nitro has no destination")


def read_tests(race: FormulaState, tests: Fields) -> None:
    for fields in tests.items(MOST_TESTS):
        test, car = fields["test"].index(TESTS), race.cars[fields["car"].number(0, len(race.cars) - 1)]
        if not car.on_track or not may_be_tested(race, car, test):
            fields.fail(f"cannot arise: car {car.number} has no {TESTS[test]} test to take")
        race.tests = [*race.tests, test, car.number]
    if not race.tests:
        tests.fail("must hold a black die to roll")
    race.wait_for(TESTING)


def may_be_tested(race: FormulaState, car: Car, test: int) -> bool:
    if test == ENGINE:
        return race.formula.engine_test_for_all and car.gear >= FIFTH
    if test == COLLISION:
        return len(race.cars) > 1
    return car is race.mover and (race.circuit.residents if test == RESIDENTS else race.circuit.danger)[car.space]


def read_clockings(race: FormulaState, clockings: Fields) -> None:
    seen: list[tuple[int, int]] = []
    for fields in clockings.items(race.formula.laps * len(race.cars)):
        lap = fields["lap"].number(1, race.formula.laps, 1)
        car = race.cars[fields["car"].number(0, len(race.cars) - 1)]
        speed = fields["speed"].number(police.SPEED_FACTOR, police.SPEED_FACTOR * TOP_ROLL[SIXTH])
        crossed = race.circuit.police_passed[-1] > 0 and (not car.on_track or police.has_crossed(race, car, lap))
        if not crossed or (lap, car.number) in seen or not police.is_awaited(race, lap):
            fields.fail("cannot arise: the police hold one speed a lap for each car across, until the last has crossed")
        seen.append((lap, car.number))
        race.clockings = [*race.clockings, lap, car.number, speed]


def refuse_leftovers(race: FormulaState, position: Fields) -> None:
    """A key that belongs to another stage must be empty."""
    stale = {
        "order": bool(position["order"].items()) and not race.order,
        "turn": position["turn"].given and race.stage == ENDED,
        "grid_dice": bool(position["grid_dice"].items()) and race.stage != GRID,
        "roll": position["roll"].number(0, TOP_ROLL[SIXTH], 0) != race.roll,
        "boosted": position["boosted"].flag() and race.bonus == 0,
        "tests": bool(position["tests"].items()) and race.stage != TESTING,
    }
    for key, is_stale in stale.items():
        if is_stale:
            position[key].fail(f"has no place at the stage {STAGES[race.stage]}")
