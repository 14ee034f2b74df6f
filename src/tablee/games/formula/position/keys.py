"""The keys of a position, and a race written with them."""

from typing import Any, Final, NamedTuple

from tablee.core.events import Json
from tablee.core.fields import Fields
from tablee.core.position_keys import FLAG, NONE, Custom, Key, Keys, OneOf, Whole
from tablee.games.formula.rules import pieces, police
from tablee.games.formula.rules.grid import MOST_ROLLS
from tablee.games.formula.rules.pieces import BLACK, MOST_CARS, NEUTRAL, SIXTH, TESTS, TOP_ROLL, Car, DieTest
from tablee.games.formula.rules.race import Clocking, DueTest, Race
from tablee.games.formula.rules.turn import STAGES

MOST_TESTS: Final = 4 * MOST_CARS


def read_number_of_car(given: Fields, race: Race) -> int:
    return given.number(0, len(race.cars) - 1)


def read_car_numbers(given: Fields, race: Race) -> list[int]:
    numbers = [read_number_of_car(item, race) for item in given.items(len(race.cars))]
    if len(set(numbers)) < len(numbers):
        given.fail("names a car twice")
    return numbers


def read_grid_dice(given: Fields, race: Race) -> list[int]:
    return [die.number(1, TOP_ROLL[BLACK]) for die in given.items(MOST_ROLLS * len(race.cars))]


def write_tests(tests: list[DueTest]) -> list[Json]:
    return [{"test": due.test.name, "car": due.car} for due in tests]


def read_tests(given: Fields, race: Race) -> list[DueTest]:
    found = []
    for fields in given.items(MOST_TESTS):
        test = TESTS[fields["test"].index([test.name for test in TESTS])]
        car = race.cars[read_number_of_car(fields["car"], race)]
        if not car.on_track or not may_be_tested(race, car, test):
            fields.fail(f"cannot arise: car {car.number} has no {test.name} test to take")
        found.append(DueTest(test, car.number))
    return found


def may_be_tested(race: Race, car: Car, test: DieTest) -> bool:
    if test is pieces.ENGINE:
        return race.settings.engine_test_for_all and car.gear >= pieces.FIFTH
    if test is pieces.COLLISION:
        return len(race.cars) > 1
    marked = race.circuit.residents if test is pieces.RESIDENTS else race.circuit.danger
    return car is race.mover and marked[car.space]


def read_clockings(given: Fields, race: Race) -> list[Clocking]:
    found: list[Clocking] = []
    for fields in given.items(race.settings.laps * len(race.cars)):
        lap = fields["lap"].number(1, race.settings.laps, 1)
        car = race.cars[read_number_of_car(fields["car"], race)]
        speed = fields["speed"].number(police.SPEED_FACTOR, police.SPEED_FACTOR * TOP_ROLL[SIXTH])
        crossed = race.circuit.police_passed[-1] > 0 and (not car.on_track or police.has_crossed(race, car, lap))
        twice = any(each.lap == lap and each.car == car.number for each in found)
        if not crossed or twice or not police.is_awaited(race, lap):
            fields.fail("cannot arise: the police hold one speed a lap for each car across, until the last has crossed")
        found.append(Clocking(lap, car.number, speed))
    return found


class Cars(Key):
    """A car's defaults and limits depend on the keys before it, so `reading` reads each with CAR."""

    def write(self, value: Any) -> object:
        return [CAR.write(car) for car in value]


class Space(Key):
    """Its id comes from the circuit, so `write_position` fills it in."""

    def write(self, value: Any) -> object:
        return None

    def read(self, given: Fields, state: Any) -> object:
        return given.index(state.circuit.ids[: state.circuit.size], NONE)


class CarLimits(NamedTuple):
    lap: int
    wear: int
    stops: int


CAR: Final = Keys(
    space=Space(),
    lap=Whole(0, lambda limits: limits.lap),
    gear=Whole(NEUTRAL, SIXTH),
    wear=Whole(0, lambda limits: limits.wear),
    stops=Whole(0, lambda limits: limits.stops),
    nitro=FLAG,
)
RACE: Final = Keys(
    stage=OneOf(STAGES),
    rounds=Whole(0, lambda race: race.settings.max_rounds),
    order=Custom(list, read_car_numbers),
    turn=Whole(0, lambda race: len(race.cars) - 1),
    cars=Cars(),
    finished=Custom(list, read_car_numbers),
    out=Custom(list, read_car_numbers),
    grid_dice=Custom(list, read_grid_dice),
    roll=Whole(1, TOP_ROLL[SIXTH]),
    boosted=FLAG,
    tests=Custom(write_tests, read_tests),
    clockings=Custom(
        lambda value: [{"lap": each.lap, "car": each.car, "speed": each.speed} for each in value], read_clockings
    ),
)


def write_position(race: Race, keys: Keys = RACE) -> Json:
    position = keys.write(race)
    for car in race.cars:
        if car.on_track:
            position["cars"][car.number]["space"] = race.space_name(car)
    return position


def write_view(race: Race, keys: Keys = RACE) -> Json:
    """The position, and what a player reads from it at a glance."""
    view = write_position(race, keys)
    standings = race.standings()
    view["standings"] = standings
    for car in race.cars:
        corner = race.circuit.corner[car.space] if car.on_track else NONE
        view["cars"][car.number].update(
            seat=car.seat,
            status="finished" if car.number in race.finished else "out" if car.wear == 0 else "racing",
            place=standings.index(car.number) + 1,
            corner=None if corner == NONE else corner,
            stops_owed=0 if corner == NONE else race.circuit.stops[corner] - car.stops,
            next_corner=next_corner(race, car),
        )
    return view


def next_corner(race: Race, car: Car) -> int | None:
    """The first corner in which the car has still to stop, if one comes before its finish."""
    circuit = race.circuit
    if not car.on_track or circuit.corners == 0:
        return None
    corner = circuit.corner_owed(car.space, car.stops)
    return None if corner == circuit.corners and car.lap == race.settings.laps else corner % circuit.corners
