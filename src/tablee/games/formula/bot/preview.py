"""What a choice would lead to, as plain data for whoever shows it to a player.

Given the game's strategies, which are slow to make the first time, it also tells dead ends from other spaces.
"""

from typing import Final, cast

from tablee.core.events import Json
from tablee.core.position_keys import NONE
from tablee.core.state import State
from tablee.games.formula.bot.dead_ends import DOOMED, FATAL, SAFE, DeadEnds
from tablee.games.formula.bot.strategies import Strategies
from tablee.games.formula.rules.costs import gear_choices, move_choices, move_cost, shift_cost
from tablee.games.formula.rules.paths import path_to
from tablee.games.formula.rules.pieces import BRAKING, FACES, MISSED_CORNER, ODDS, OVERSHOOT, longest_move
from tablee.games.formula.rules.race import Race
from tablee.games.formula.rules.reach import Reach
from tablee.games.formula.rules.turn import MOVING, ROLLING, SHIFTING, action_to

# The best first: the finish, a free stop that was owed, a free move, one that costs, a dead end, and out at once.
RESULTS: Final = ("finish", "corner", "clear", "costly", "doomed", "fatal")


def destinations(state: State, strategies: Strategies | None = None) -> list[Json]:
    """Each destination on offer, in racing order; none unless a car is to move."""
    race = cast(Race, state)
    if race.stage is not MOVING:
        return []
    reach, car = race.move_reach, race.mover
    dead_ends = None if strategies is None else DeadEnds(race, car, strategies)
    found = []
    for spot in move_choices(reach, race.points, race.bonus):
        destination = priced(race, reach, spot, race.points, car.wear)
        if dead_ends is not None:
            destination["fate"] = dead_ends.fate(reach, spot, race.points, race.gear_after_move, car.wear, car.nitro)
        destination["path"] = path_to(reach, spot, race.points)
        destination.update(risks(race, spot, not destination["fatal"] and not destination["finish"]))
        found.append(destination)
    return found


def gears(state: State, strategies: Strategies | None = None) -> list[Json]:
    """Each gear on offer, or the one engaged while its die is awaited, with where each roll leads."""
    race = cast(Race, state)
    car = race.mover
    if race.stage not in (SHIFTING, ROLLING):
        return []
    offered = gear_choices(car.gear, car.wear) if race.stage is SHIFTING else [car.gear]
    reach = race.reach_of(car, longest_move(offered[-1], car.nitro))
    dead_ends = None if strategies is None else DeadEnds(race, car, strategies)
    return [prospects(race, reach, gear, dead_ends) for gear in offered]


def prospects(race: Race, reach: Reach, gear: int, dead_ends: DeadEnds | None) -> Json:
    """The odds count on nitro only where nothing else would save the car."""
    car = race.mover
    cost = shift_cost(car.gear, gear, car.wear).points
    odds = dict.fromkeys(RESULTS, 0)
    rolls: list[Json] = []
    for roll, weight in ODDS[gear]:
        ends = ends_of_roll(race, reach, gear, roll, 0, dead_ends)
        results = [result_of(end) for end in ends]
        if car.nitro and all(end["fate"] is not SAFE for end in ends):
            results += [result_of(end) for end in ends_of_roll(race, reach, gear, roll, gear, dead_ends)]
        odds[min(results, key=RESULTS.index)] += weight
        rolls.append({"roll": roll, "destinations": ends})
    return summed_up(gear, cost, odds, rolls)


def summed_up(gear: int, cost: int, odds: dict[str, int], rolls: list[Json]) -> Json:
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


def ends_of_roll(race: Race, reach: Reach, gear: int, roll: int, bonus: int, dead_ends: DeadEnds | None) -> list[Json]:
    car, points = race.mover, roll + bonus
    wear = shift_cost(car.gear, gear, car.wear).wear
    ends = []
    for spot in move_choices(reach, points, bonus):
        end = priced(race, reach, spot, points, wear)
        if dead_ends is not None and not end["fatal"]:
            end["fate"] = dead_ends.fate(reach, spot, points, gear, wear, car.nitro and bonus == 0)
        ends.append(end)
    return ends


def result_of(end: Json) -> str:
    if end["fate"] is not SAFE:
        return str(end["fate"].name)
    return "finish" if end["finish"] else "costly" if end["cost"] else "corner" if end["stop"] else "clear"


def priced(race: Race, reach: Reach, spot: int, points: int, wear: int) -> Json:
    circuit, car = race.circuit, race.mover
    finish = spot >= reach.finish
    cost = move_cost(reach, spot, points, wear, race.repair_limit(car))
    overshot = [loss for loss in cost.losses() if loss.corner != NONE]
    braking, overshoot = cost.points_for(BRAKING), cost.points_for(OVERSHOOT)
    corner_here = NONE if finish else circuit.corner[spot]
    return {
        "move": race.name(action_to(reach, spot)),
        "space": circuit.ids[spot],
        "finish": finish,
        "new_lap": cost.crossed_line and car.lap > 0 and not finish,
        "braking": braking,
        "overshoot": overshoot,
        "overshot": [{"corner": loss.corner, "short": loss.short, "spaces": loss.spaces} for loss in overshot],
        "missed": any(loss.cause is MISSED_CORNER for loss in overshot),
        "cost": braking + overshoot,
        "wear": cost.wear,
        "fatal": cost.fatal is not None,
        "fate": SAFE if cost.fatal is None else FATAL,
        "corner": None if corner_here == NONE else corner_here % circuit.corners,
        "stop": corner_here == reach.owed and spot != reach.origin,
        "stops": 0 if finish else reach.stops_after(spot),
    }


def risks(race: Race, spot: int, stays: bool) -> Json:
    """The black dice that a car which stays on the track would bring."""
    circuit = race.circuit
    return {
        "neighbours": race.neighbours(race.mover, spot % circuit.size) if stays else [],
        "residents": stays and circuit.residents[spot],
        "danger": stays and circuit.danger[spot],
    }
