"""A race as plain data."""

from tablee.core.events import Json
from tablee.games.formula.rules.pieces import NONE, TESTS, Car
from tablee.games.formula.rules.police import CLOCKING
from tablee.games.formula.rules.race import ENDED, STAGES, Race


def write_position(race: Race) -> Json:
    tests, clockings = race.tests, race.clockings
    return {
        "stage": STAGES[race.stage],
        "rounds": race.rounds,
        "order": race.order.copy(),
        "turn": None if race.stage == ENDED else race.turn,
        "cars": [write_car(race, car) for car in race.cars],
        "finished": race.finished.copy(),
        "out": race.out.copy(),
        "grid_dice": race.grid_dice.copy(),
        "roll": race.roll,
        "boosted": race.bonus > 0,
        "tests": [{"test": TESTS[tests[at]], "car": tests[at + 1]} for at in range(0, len(tests), 2)],
        "clockings": [
            {"lap": clockings[at], "car": clockings[at + 1], "speed": clockings[at + 2]}
            for at in range(0, len(clockings), CLOCKING)
        ],
    }


def write_car(race: Race, car: Car) -> Json:
    return {
        "space": race.circuit.ids[car.space] if car.on_track else None,
        "lap": car.lap,
        "gear": car.gear,
        "wear": car.wear,
        "stops": car.stops,
        "nitro": car.nitro,
    }


def write_view(race: Race) -> Json:
    """The position, and what a player reads from it at a glance."""
    view = write_position(race)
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
    return None if corner == circuit.corners and car.lap == race.formula.laps else corner % circuit.corners
