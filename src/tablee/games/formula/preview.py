"""What a choice would lead to, as plain data for whoever shows it to a player."""

from typing import cast

from tablee.core.events import Json
from tablee.core.state import State
from tablee.games.formula.cars import NONE
from tablee.games.formula.gears import FACES, ODDS, TOP_ROLL, highest_gear, lowest_gear, shift_cost
from tablee.games.formula.paths import path_to
from tablee.games.formula.race import MOVING, ROLLING, SHIFTING
from tablee.games.formula.reach import Reach
from tablee.games.formula.state import FormulaState


def destinations(state: State) -> list[Json]:
    """Each destination on offer, in racing order; none unless a car is to move."""
    race = cast(FormulaState, state)
    if race.stage != MOVING:
        return []
    reach = race.swept
    found = []
    for spot in reach.ends(race.points, race.bonus):
        destination = priced(race, reach, spot, race.points, race.mover.wear)
        destination["path"] = path_to(reach, spot, race.points)
        destination.update(risks(race, spot, not destination["fatal"] and not destination["finish"]))
        found.append(destination)
    return found


def gears(state: State) -> list[Json]:
    """Each gear on offer, or the one engaged while its die is awaited, with where each roll leads."""
    race = cast(FormulaState, state)
    car = race.mover
    if race.stage not in (SHIFTING, ROLLING):
        return []
    low = lowest_gear(car.gear, car.wear) if race.stage == SHIFTING else car.gear
    high = highest_gear(car.gear) if race.stage == SHIFTING else car.gear
    reach = race.reach_of(car, TOP_ROLL[high])
    return [prospects(race, reach, gear) for gear in range(low, high + 1)]


def prospects(race: FormulaState, reach: Reach, gear: int) -> Json:
    cost = shift_cost(race.mover.gear, gear)
    odds = {"clear": 0, "corner": 0, "finish": 0, "costly": 0, "fatal": 0}
    rolls = []
    for roll, weight in ODDS[gear]:
        ends = [priced(race, reach, spot, roll, race.mover.wear - cost) for spot in reach.ends(roll, 0)]
        odds[verdict(ends)] += weight
        rolls.append({"roll": roll, "destinations": ends})
    return {"move": f"gear {gear}", "gear": gear, "cost": cost, "faces": len(FACES[gear]), "odds": odds, "rolls": rolls}


def verdict(ends: list[Json]) -> str:
    """The best that a roll allows: the finish, a free stop that was owed, a free move, one that costs, or none."""
    alive = [end for end in ends if not end["fatal"]]
    free = [end for end in alive if end["cost"] == 0]
    if any(end["finish"] for end in alive):
        return "finish"
    if any(end["stop"] for end in free):
        return "corner"
    return "clear" if free else "costly" if alive else "fatal"


def priced(race: FormulaState, reach: Reach, spot: int, points: int, wear: int) -> Json:
    circuit, car = race.circuit, race.mover
    finish = spot >= reach.finish
    overshot: list[Json] = [
        {
            "corner": corner % circuit.corners,
            "short": reach.stops_short(corner),
            "spaces": reach.spaces_beyond(corner, spot, points),
        }
        for corner in range(reach.owed, circuit.passed[spot])
    ]
    overshoot = sum(corner["spaces"] for corner in overshot if corner["short"] == 1)
    braking = reach.braking(spot, points)
    left = reach.wear_after(spot, points, wear, race.repair_limit(car))
    corner_here = NONE if finish else circuit.corner[spot]
    return {
        "move": race.name(race.action_to(reach, spot)),
        "space": circuit.ids[spot],
        "finish": finish,
        "new_lap": spot >= circuit.size and car.lap > 0 and not finish,
        "braking": braking,
        "overshoot": overshoot,
        "overshot": overshot,
        "missed": any(corner["short"] > 1 for corner in overshot),
        "cost": braking + overshoot,
        "wear": left,
        "fatal": left == 0,
        "corner": None if corner_here == NONE else corner_here % circuit.corners,
        "stop": corner_here == reach.owed and spot != reach.origin,
        "stops": 0 if finish else reach.stops_after(spot),
    }


def risks(race: FormulaState, spot: int, stays: bool) -> Json:
    """The black dice that a car which stays on the track would bring."""
    circuit = race.circuit
    return {
        "neighbours": race.neighbours(race.mover, spot % circuit.size) if stays else [],
        "residents": stays and circuit.residents[spot],
        "danger": stays and circuit.danger[spot],
    }
