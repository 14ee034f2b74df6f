"""Careful driving with no plan, for the few moves that a search with little time makes before its plan is whole."""

from typing import Final

from tablee.games.formula.rules.circuit import LANES
from tablee.games.formula.rules.gears import FACES, FIRST, ODDS, TOP_ROLL, highest_gear, lowest_gear, shift_cost
from tablee.games.formula.rules.pieces import NONE
from tablee.games.formula.rules.race import SHIFTING
from tablee.games.formula.rules.reach import Reach
from tablee.games.formula.rules.steps import GEAR
from tablee.games.formula.state import FormulaState

FURTHEST: Final = 6  # destinations looked at

# In spaces.
WEAR_POINT: Final = 4
OUT: Final = -200


def choose_by_eye(race: FormulaState) -> int:
    car = race.mover
    if race.stage != SHIFTING:
        spot, _ = best_end(race, race.swept, race.gear_after_move, race.points, race.bonus, car.wear)
        return race.offers[-1] if spot == NONE else race.action_to(race.swept, spot)
    reach = race.reach_of(car, TOP_ROLL[highest_gear(car.gear)])
    chosen, best = NONE, 0
    for gear in range(lowest_gear(car.gear, car.wear), highest_gear(car.gear) + 1):
        total = 0
        for roll, weight in ODDS[gear]:
            total += weight * best_end(race, reach, gear, roll, 0, car.wear - shift_cost(car.gear, gear))[1]
        if chosen == NONE or total // len(FACES[gear]) > best:
            chosen, best = gear, total // len(FACES[gear])
    return GEAR + chosen


def best_end(race: FormulaState, reach: Reach, gear: int, points: int, bonus: int, wear: int) -> tuple[int, int]:
    """A spot and its merit: the spaces driven, and the wear left once the car has slowed for the next corner."""
    chosen, best = NONE, OUT
    for spot in reach.ends(points, bonus)[-FURTHEST:]:
        left = reach.wear_after(spot, points, wear, 0)
        if left > 0:
            merit = reach.steps_to(spot, points) + WEAR_POINT * (left - wear_to_slow(reach, spot, gear))
            if merit > best:
                chosen, best = spot, merit
    return chosen, best


def wear_to_slow(reach: Reach, spot: int, gear: int) -> int:
    circuit = reach.circuit
    space = spot % circuit.size
    owed = circuit.corner_owed(space, reach.stops_after(spot))
    if spot >= reach.finish or owed >= len(circuit.stops):
        return 0
    stops = circuit.stops[owed] - (reach.stops_after(spot) if circuit.corner[space] == owed else 0)
    room = circuit.exits[owed * LANES + circuit.lane[space]] - circuit.along[space]
    wanted = gear
    while wanted > FIRST and FACES[wanted][len(FACES[wanted]) // 2] > room // max(1, stops - 1):
        wanted -= 1
    return 2 * shift_cost(gear, wanted)
