"""The police clock each car at their line, and reward the fastest of each lap."""

from typing import Final

from tablee.games.formula.rules.pieces import Car
from tablee.games.formula.rules.race import Clocking, Race

SPEED_FACTOR: Final = 10
REWARD: Final = 2


def watch(race: Race, car: Car, lap: int, origin: int, spot: int) -> None:
    """Clock a car if its move, begun in that lap, has crossed their line."""
    passed = race.circuit.police_passed
    if passed[spot] > passed[origin] and lap + passed[origin] > 0:
        clock(race, car, lap + passed[origin])


def clock(race: Race, car: Car, lap: int) -> None:
    speed = SPEED_FACTOR * (race.roll if race.settings.police_clock_die else car.gear)
    race.clockings = [*race.clockings, Clocking(lap, car.number, speed)]
    if race.telling:
        race.report("clocked", car, lap=lap, speed=speed)
    reward_the_fastest(race)


def has_crossed(race: Race, car: Car, lap: int) -> bool:
    return car.lap + race.circuit.police_passed[car.space] > lap


def is_awaited(race: Race, lap: int) -> bool:
    return any(car.on_track and not has_crossed(race, car, lap) for car in race.cars)


def reward_the_fastest(race: Race) -> None:
    """Settle each lap in which every car has crossed. The earliest clocking is always of the earliest lap."""
    while race.clockings and not is_awaited(race, race.clockings[0].lap):
        settle_lap(race, race.clockings[0].lap)


def settle_lap(race: Race, lap: int) -> None:
    car: Car | None = None
    record = 0
    for clocking in race.clockings:
        if clocking.lap == lap and clocking.speed > record and race.cars[clocking.car].on_track:
            car, record = race.cars[clocking.car], clocking.speed
    race.clockings = [clocking for clocking in race.clockings if clocking.lap != lap]
    if car is not None:
        race.reward(car, REWARD, lap, record)
