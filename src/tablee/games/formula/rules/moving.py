"""How a move is settled, and the black dice that it brings."""

from tablee.core.position_keys import NONE
from tablee.games.formula.rules import police
from tablee.games.formula.rules.costs import Cost, hit_cost, move_cost
from tablee.games.formula.rules.paths import path_to
from tablee.games.formula.rules.pieces import (
    COLLISION,
    DANGER,
    ENGINE,
    FIFTH,
    RESIDENTS,
    Car,
    Cause,
    DieTest,
    strains_engine,
)
from tablee.games.formula.rules.race import DueTest, Race
from tablee.games.formula.rules.reach import Reach


def settle_move(race: Race, car: Car, reach: Reach, spot: int) -> None:
    """Drive the car to the spot and pay for it. Nothing more happens to a car once it is out or has finished."""
    lap = car.lap
    cost = move_cost(reach, spot, race.points, car.wear, race.repair_limit(car))
    drive(race, car, reach, spot)
    pay(race, car, cost)
    if car.on_track and cost.crossed_line:
        cross_line(race, car, cost.recovered)
        pay(race, car, cost, after_line=True)
    if car.on_track:
        count_stop(race, car, reach, spot)
        police.watch(race, car, lap, reach.origin, spot)
        call_tests(race, car)
    if race.settings.engine_test_for_all and strains_engine(car.gear, race.roll):
        call_engine_tests(race, car)


def drive(race: Race, car: Car, reach: Reach, spot: int) -> None:
    car.space = spot % race.circuit.size
    if race.telling:
        path = path_to(reach, spot, race.points)
        race.report("moved", car, start=race.circuit.ids[reach.origin], path=path, gear=car.gear, points=race.points)


def pay(race: Race, car: Car, cost: Cost, after_line: bool = False) -> None:
    """Pay the losses on one side of the line. Only a move that crosses it has any after it."""
    if cost.last is None:
        return
    for loss in cost.losses():
        if loss.after_line != after_line or not car.on_track:
            continue
        car.wear -= loss.paid
        if race.telling and loss.corner != NONE:
            race.report("overshot", car, corner=loss.corner, short=loss.short, spaces=loss.spaces)
        if race.telling and loss.paid > 0:
            race.report("worn", car, cause=loss.cause.name, lost=loss.paid, wear=car.wear)
        if loss is cost.fatal:
            retire(race, car, loss.cause)


def cross_line(race: Race, car: Car, recovered: int) -> None:
    if car.lap == race.settings.laps:
        finish(race, car)
        return
    car.lap += 1
    if car.lap > 1:
        car.wear += recovered
        car.nitro = race.settings.street
        if race.telling:
            race.report("lap", car, lap=car.lap, recovered=recovered, wear=car.wear)


def finish(race: Race, car: Car) -> None:
    race.finished = [*race.finished, car.number]
    if race.telling:
        race.report("finished", car, place=len(race.finished), round=race.rounds + 1)
    leave_track(race, car)


def retire(race: Race, car: Car, cause: Cause) -> None:
    race.out = [*race.out, car.number]
    if race.telling:
        race.report("out", car, cause=cause.name, space=race.circuit.ids[car.space])
    leave_track(race, car)


def count_stop(race: Race, car: Car, reach: Reach, spot: int) -> None:
    car.stops = reach.stops_after(spot)
    if race.telling and car.stops > 0 and spot != reach.origin:
        corner = race.circuit.corner[car.space]
        race.report("stopped", car, corner=corner, stops=car.stops, due=race.circuit.stops[corner])


def leave_track(race: Race, car: Car) -> None:
    car.space = NONE
    car.stops = 0
    police.reward_the_fastest(race)


# The black dice.


def call_tests(race: Race, car: Car) -> None:
    if race.circuit.residents[car.space]:
        call_test(race, RESIDENTS, car.number)
    if race.circuit.danger[car.space]:
        call_test(race, DANGER, car.number)
    neighbours = race.neighbours(car, car.space)
    for _ in range(race.collision_rolls(len(neighbours))):
        call_test(race, COLLISION, car.number)
    for number in neighbours:
        call_test(race, COLLISION, number)


def call_engine_tests(race: Race, car: Car) -> None:
    for number in [car.number] + [other for other in race.order if other != car.number]:
        if race.cars[number].on_track and race.cars[number].gear >= FIFTH:
            call_test(race, ENGINE, number)


def call_test(race: Race, test: DieTest, number: int) -> None:
    race.tests = [*race.tests, DueTest(test, number)]


def take_next_test(race: Race, die: int) -> None:
    """A car that goes out rolls no more. If it never came to its collision roll, nor do its neighbours."""
    test, car = race.tests[0].test, race.cars[race.tests[0].car]
    race.tests = race.tests[1:]
    take_test(race, car, test, die)
    if not car.on_track:
        race.tests = [due for due in race.tests if due.car != car.number]
        if test is RESIDENTS or test is DANGER:
            race.tests = [due for due in race.tests if due.test is not COLLISION]


def take_test(race: Race, car: Car, test: DieTest, die: int) -> None:
    hit = test.low <= die <= test.high
    if race.telling:
        race.report("tested", car, test=test.name, die=die, hit=hit)
    if hit:
        pay(race, car, hit_cost(test, car.wear))
