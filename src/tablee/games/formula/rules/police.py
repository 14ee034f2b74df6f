"""The police clock each car at their line, and reward the fastest of each lap."""

from typing import Final

from tablee.games.formula.rules.pieces import NONE, Car
from tablee.games.formula.rules.race import Race
from tablee.games.formula.rules.reach import repaired

SPEED_FACTOR: Final = 10
REWARD: Final = 2
CLOCKING: Final = 3  # numbers in each


def clock(race: Race, car: Car, lap: int) -> None:
    speed = SPEED_FACTOR * (race.roll if race.formula.police_clock_die else car.gear)
    race.clockings = [*race.clockings, lap, car.number, speed]
    if race.telling:
        race.report("clocked", car, lap=lap, speed=speed)
    reward_the_fastest(race)


def has_crossed(race: Race, car: Car, lap: int) -> bool:
    return car.lap + race.circuit.police_passed[car.space] > lap


def is_awaited(race: Race, lap: int) -> bool:
    return any(car.on_track and not has_crossed(race, car, lap) for car in race.cars)


def reward_the_fastest(race: Race) -> None:
    """Once no car is still to cross. The earliest clocking is always of the earliest lap."""
    while race.clockings and not is_awaited(race, race.clockings[0]):
        settle_lap(race, race.clockings[0])


def settle_lap(race: Race, lap: int) -> None:
    fastest: int = NONE
    record = 0
    later: list[int] = []
    for index in range(0, len(race.clockings), CLOCKING):
        clocking = race.clockings[index : index + CLOCKING]
        when, number, speed = clocking
        if when != lap:
            later += clocking
        elif speed > record and race.cars[number].on_track:
            fastest, record = number, speed
    race.clockings = later
    if fastest != NONE:
        car = race.cars[fastest]
        before = car.wear
        car.wear = repaired(before, REWARD, race.formula.wear)
        if race.telling:
            race.report("rewarded", car, lap=lap, speed=record, recovered=car.wear - before, wear=car.wear)
