"""How a move is settled, and the black dice that it brings."""

from tablee.games.formula.rules import police
from tablee.games.formula.rules.gears import FIFTH, strains_engine
from tablee.games.formula.rules.paths import path_to
from tablee.games.formula.rules.pieces import (
    COLLISION,
    DAMAGE,
    DANGER,
    ENGINE,
    HITS_FROM,
    HITS_UP_TO,
    LAP_RECOVERY,
    NONE,
    RESIDENTS,
    TESTS,
    Car,
)
from tablee.games.formula.rules.race import Race
from tablee.games.formula.rules.reach import Reach, repaired


def settle_move(race: Race, car: Car, reach: Reach, spot: int) -> None:
    """It stops when the car is out, or has finished."""
    circuit, lap = race.circuit, car.lap
    drive(race, car, reach, spot)
    pay_overshoot(race, car, reach, spot, before_line=True)
    if car.on_track and spot >= circuit.size:
        cross_line(race, car)
    pay_overshoot(race, car, reach, spot, before_line=False)
    if car.on_track:
        lose_wear(race, car, reach.braking(spot, race.points), "braking")
    if car.on_track:
        count_stop(race, car, reach, spot)
        police_lap = lap + circuit.police_passed[reach.origin]
        if circuit.police_passed[spot] > circuit.police_passed[reach.origin] and police_lap > 0:
            police.clock(race, car, police_lap)
        call_tests(race, car)
    if race.formula.engine_test_for_all and strains_engine(car.gear, race.roll):
        call_engine_tests(race, car)


def drive(race: Race, car: Car, reach: Reach, spot: int) -> None:
    car.space = spot % race.circuit.size
    if race.telling:
        path = path_to(reach, spot, race.points)
        race.report("moved", car, start=race.circuit.ids[reach.origin], path=path, gear=car.gear, points=race.points)


def pay_overshoot(race: Race, car: Car, reach: Reach, spot: int, before_line: bool) -> None:
    circuit = race.circuit
    for corner in range(reach.owed, circuit.passed[spot]):
        if car.on_track and (corner < circuit.corners) == before_line:
            short, beyond = reach.stops_short(corner), reach.spaces_beyond(corner, spot, race.points)
            if race.telling:
                race.report("overshot", car, corner=corner % circuit.corners, short=short, spaces=beyond)
            if short == 1:
                lose_wear(race, car, beyond, "overshoot")
            else:
                lose_wear(race, car, car.wear, "missed_corner")


def cross_line(race: Race, car: Car) -> None:
    if car.lap == race.formula.laps:
        race.finished = [*race.finished, car.number]
        if race.telling:
            race.report("finished", car, place=len(race.finished), round=race.rounds + 1)
        leave_track(race, car)
        return
    car.lap += 1
    if car.lap > 1:
        before = car.wear
        car.wear = repaired(before, LAP_RECOVERY, race.formula.wear)
        car.nitro = race.formula.street
        if race.telling:
            race.report("lap", car, lap=car.lap, recovered=car.wear - before, wear=car.wear)


def count_stop(race: Race, car: Car, reach: Reach, spot: int) -> None:
    car.stops = reach.stops_after(spot)
    if race.telling and car.stops > 0 and spot != reach.origin:
        corner = race.circuit.corner[car.space]
        race.report("stopped", car, corner=corner, stops=car.stops, due=race.circuit.stops[corner])


def lose_wear(race: Race, car: Car, points: int, cause: str) -> None:
    if points == 0:
        return
    lost = min(points, car.wear)
    car.wear -= lost
    if race.telling:
        race.report("worn", car, cause=cause, lost=lost, wear=car.wear)
    if car.wear == 0:
        race.out = [*race.out, car.number]
        if race.telling:
            race.report("out", car, cause=cause, space=race.circuit.ids[car.space])
        leave_track(race, car)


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
    if neighbours:
        for _ in range(len(neighbours) if race.formula.roll_per_neighbour else 1):
            call_test(race, COLLISION, car.number)
        for number in neighbours:
            call_test(race, COLLISION, number)


def call_engine_tests(race: Race, car: Car) -> None:
    for number in [car.number] + [other for other in race.order if other != car.number]:
        if race.cars[number].on_track and race.cars[number].gear >= FIFTH:
            call_test(race, ENGINE, number)


def call_test(race: Race, test: int, number: int) -> None:
    race.tests = [*race.tests, test, number]


def take_next_test(race: Race, die: int) -> None:
    test, car = race.tests[0], race.cars[race.tests[1]]
    race.tests = race.tests[2:]
    take_test(race, car, test, die)
    if not car.on_track:
        cancel_tests(race, car, collisions_too=test < COLLISION)


def take_test(race: Race, car: Car, test: int, die: int) -> None:
    hit = HITS_FROM[test] <= die <= HITS_UP_TO[test]
    if race.telling:
        race.report("tested", car, test=TESTS[test], die=die, hit=hit)
    if hit:
        lose_wear(race, car, DAMAGE[test], TESTS[test])


def cancel_tests(race: Race, car: Car, collisions_too: bool) -> None:
    """A car that is out rolls no more. If it never came to its collision roll, nor do its neighbours."""
    called = race.tests
    race.tests = []
    for index in range(0, len(called), 2):
        test, number = called[index], called[index + 1]
        if number != car.number and not (collisions_too and test == COLLISION):
            call_test(race, test, number)
