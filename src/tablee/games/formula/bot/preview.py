"""What a choice would lead to, as plain data for whoever shows it to a player.

With `foresee`, dead ends are told from other spaces. That needs the bot's plan, which is slow to make the first time.
"""

from typing import Final, cast

from tablee.core.events import Json
from tablee.core.state import State
from tablee.games.formula.bot.dead_ends import DOOMED, FATAL, SAFE, DeadEnds
from tablee.games.formula.rules.gears import FACES, ODDS, TOP_ROLL, highest_gear, lowest_gear, shift_cost
from tablee.games.formula.rules.paths import path_to
from tablee.games.formula.rules.pieces import NONE
from tablee.games.formula.rules.race import MOVING, ROLLING, SHIFTING
from tablee.games.formula.rules.reach import Reach
from tablee.games.formula.state import FormulaState

# The best first: the finish, a free stop that was owed, a free move, one that costs, a dead end, and out at once.
RESULTS: Final = ("finish", "corner", "clear", "costly", "doomed", "fatal")


def destinations(state: State, foresee: bool = False) -> list[Json]:
    """Each destination on offer, in racing order; none unless a car is to move."""
    race = cast(FormulaState, state)
    if race.stage != MOVING:
        return []
    reach, car = race.swept, race.mover
    dead_ends = DeadEnds(race, race.mover) if foresee else None
    found = []
    for spot in reach.ends(race.points, race.bonus):
        destination = priced(race, reach, spot, race.points, car.wear)
        if dead_ends is not None:
            destination["fate"] = dead_ends.fate(reach, spot, race.points, race.gear_after_move, car.wear, car.nitro)
        destination["path"] = path_to(reach, spot, race.points)
        destination.update(risks(race, spot, not destination["fatal"] and not destination["finish"]))
        found.append(destination)
    return found


def gears(state: State, foresee: bool = False) -> list[Json]:
    """Each gear on offer, or the one engaged while its die is awaited, with where each roll leads."""
    race = cast(FormulaState, state)
    car = race.mover
    if race.stage not in (SHIFTING, ROLLING):
        return []
    low = lowest_gear(car.gear, car.wear) if race.stage == SHIFTING else car.gear
    high = highest_gear(car.gear) if race.stage == SHIFTING else car.gear
    reach = race.reach_of(car, TOP_ROLL[high] + (high if car.nitro else 0))
    dead_ends = DeadEnds(race, race.mover) if foresee else None
    return [prospects(race, reach, gear, dead_ends) for gear in range(low, high + 1)]


def prospects(race: FormulaState, reach: Reach, gear: int, dead_ends: DeadEnds | None) -> Json:
    """The odds count on nitro only where nothing else would save the car."""
    car = race.mover
    cost = shift_cost(car.gear, gear)
    odds = dict.fromkeys(RESULTS, 0)
    rolls = []
    for roll, weight in ODDS[gear]:
        ends = ends_of_roll(race, reach, gear, roll, 0, dead_ends)
        results = [result_of(end) for end in ends]
        if car.nitro and all(end["fate"] != SAFE for end in ends):
            results += [result_of(end) for end in ends_of_roll(race, reach, gear, roll, gear, dead_ends)]
        odds[min(results, key=RESULTS.index)] += weight
        rolls.append({"roll": roll, "destinations": ends})
    faces = len(FACES[gear])
    fate = FATAL if odds["fatal"] == faces else DOOMED if odds["fatal"] + odds["doomed"] == faces else SAFE
    return {
        "move": f"gear {gear}",
        "gear": gear,
        "cost": cost,
        "faces": faces,
        "odds": odds,
        "fate": fate,
        "rolls": rolls,
    }


def ends_of_roll(
    race: FormulaState, reach: Reach, gear: int, roll: int, bonus: int, dead_ends: DeadEnds | None
) -> list[Json]:
    car, points = race.mover, roll + bonus
    wear = car.wear - shift_cost(car.gear, gear)
    ends = []
    for spot in reach.ends(points, bonus):
        end = priced(race, reach, spot, points, wear)
        if dead_ends is not None and not end["fatal"]:
            end["fate"] = dead_ends.fate(reach, spot, points, gear, wear, car.nitro and bonus == 0)
        ends.append(end)
    return ends


def result_of(end: Json) -> str:
    if end["fate"] != SAFE:
        return "fatal" if end["fatal"] else "doomed"
    return "finish" if end["finish"] else "costly" if end["cost"] else "corner" if end["stop"] else "clear"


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
        "fate": FATAL if left == 0 else SAFE,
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
