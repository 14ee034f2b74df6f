"""The keys of a position of the advanced game."""

from typing import Any, Final

from tablee.core.events import Json
from tablee.core.fields import Fields
from tablee.core.position_keys import FLAG, NONE, Custom, Key, Keys, OneOf, Whole
from tablee.games.formula.position import keys
from tablee.games.formula.position.keys import MOST_TESTS, read_number_of_car
from tablee.games.formula.rules.advanced import costs
from tablee.games.formula.rules.advanced.opening import OPENING
from tablee.games.formula.rules.advanced.parts import PARTS, by_name
from tablee.games.formula.rules.advanced.race import PITS, SOURCES, AdvancedRace, DueRepair
from tablee.games.formula.rules.advanced.racer import REPAIR_POINTS, Racer
from tablee.games.formula.rules.advanced.turn import TURN
from tablee.games.formula.rules.advanced.weather import KINDS, SKIES
from tablee.games.formula.rules.pieces import FIFTH, LONGEST_MOVE, MOST_CARS, DieTest
from tablee.games.formula.rules.race import DueTest
from tablee.games.formula.rules.rounds import ENDED

STAGES: Final[list[Any]] = [*OPENING, *TURN, ENDED]
MOST_REPAIRS: Final = 4 * MOST_CARS


def read_built(given: Fields, car: Racer) -> int:
    return sum([given[part.name].number(1, part.most, part.standard) * part.point for part in PARTS])


def read_parts(given: Fields, car: Racer) -> int:
    return sum([given[part.name].number(0, part.of(car.built), part.of(car.built)) * part.point for part in PARTS])


def read_markers(given: Fields, race: AdvancedRace) -> set[int]:
    circuit = race.circuit
    spaces = [item.index(circuit.ids[: circuit.size]) for item in given.items(circuit.size)]
    if len(set(spaces)) < len(spaces) or any(circuit.danger[space] for space in spaces):
        given.fail("may mark a space once, and no danger space")
    return set(spaces)


def read_tests(given: Fields, race: AdvancedRace) -> list[DueTest]:
    found: list[DueTest] = []
    for fields in given.items(MOST_TESTS):
        test = costs.TESTS[fields["test"].index([test.name for test in costs.TESTS])]
        car = race.racers[read_number_of_car(fields["car"], race)]
        if not may_be_tested(race, car, test) or any(due.test is costs.WEATHER_TEST for due in found):
            fields.fail(f"cannot arise: car {car.number} has no {test.name} test to take")
        found.append(DueTest(test, car.number))
    return found


def may_be_tested(race: AdvancedRace, car: Racer, test: DieTest) -> bool:
    if test is costs.WEATHER_TEST:
        return car is race.racer and not race.sky.settled
    if not car.is_in_traffic:
        return False
    if test is costs.ENGINE_TEST:
        return car.gear >= FIFTH or (car is race.racer and car.spun)
    return (
        len(race.cars) > 1 if test is costs.COLLISION_TEST else car is race.racer and race.circuit.residents[car.space]
    )


def read_repairs(given: Fields, race: AdvancedRace) -> list[DueRepair]:
    found: list[DueRepair] = []
    for fields in given.items(MOST_REPAIRS):
        source = SOURCES[fields["source"].index([source.name for source in SOURCES])]
        car = race.racers[read_number_of_car(fields["car"], race)]
        at_box = car is race.racer and car.is_in_box and len(found) < car.repairs
        if not (at_box if source is PITS else race.settings.street):
            fields.fail(f"cannot arise: car {car.number} has no point to spend from the {source.name}")
        found.append(DueRepair(source, car.number))
    return found


class Racers(Key):
    def write(self, value: Any) -> object:
        return [RACER.write(car) for car in value]


class Named(Key):
    """Its names come from the circuit, so `write_position` fills them in."""

    def write(self, value: Any) -> object:
        return None


RACER: Final = Keys(
    **keys.CAR.only("space", "lap", "gear", "stops", "nitro").keys,
    parts=Custom(by_name, read_parts),
    built=Custom(by_name, read_built),
    tyre=OneOf(KINDS),
    age=Whole(1, lambda car: max(1, car.lap)),
    spun=FLAG,
    repairs=Whole(0, REPAIR_POINTS),
)
RACE: Final = Keys(
    **{
        **keys.RACE.keys,
        "stage": OneOf(STAGES),
        "cars": Racers(),
        "tests": Custom(keys.write_tests, read_tests),
    },
    sky=OneOf(SKIES),
    markers=Custom(sorted, read_markers),
    repairs=Custom(lambda value: [{"source": due.source.name, "car": due.car} for due in value], read_repairs),
    parts_built=Whole(0, len(PARTS) - 1),
    heading=Named(),
    markers_passed=Whole(0, 2 * LONGEST_MOVE),
)


def write_position(race: AdvancedRace) -> Json:
    return with_names(race, keys.write_position(race, RACE))


def write_view(race: AdvancedRace) -> Json:
    view = with_names(race, keys.write_view(race, RACE))
    for car in race.racers:
        view["cars"][car.number]["in_pits"] = car.pit != NONE
        if car.pit != NONE:
            view["cars"][car.number]["next_corner"] = 0
    return view


def with_names(race: AdvancedRace, position: Json) -> Json:
    position["markers"] = [race.circuit.ids[space] for space in position["markers"]]
    position["heading"] = None if race.heading == NONE else race.name(race.heading).removeprefix("to ")
    return position
