"""Careful driving with no strategy, for the few moves that a hurried search makes before its strategy is ready."""

from typing import Final

from tablee.core.position_keys import NONE
from tablee.games.formula.rules.circuit import LANES
from tablee.games.formula.rules.costs import gear_choices, highest_gear, move_choices, move_cost, shift_cost
from tablee.games.formula.rules.pieces import FACES, FIRST, ODDS, TOP_ROLL
from tablee.games.formula.rules.race import Race
from tablee.games.formula.rules.reach import Reach
from tablee.games.formula.rules.turn import GEAR, SHIFTING, action_to

FURTHEST: Final = 6  # destinations looked at

# In spaces.
WEAR_POINT: Final = 4
OUT: Final = -200


def improvise(race: Race) -> int:
    car = race.mover
    if race.stage is not SHIFTING:
        spot, _ = best_end(race.move_reach, race.gear_after_move, race.points, race.bonus, car.wear)
        return race.offers[-1] if spot == NONE else action_to(race.move_reach, spot)
    reach = race.reach_of(car, TOP_ROLL[highest_gear(car.gear)])
    chosen, best = NONE, 0
    for gear in gear_choices(car.gear, car.wear):
        total, wear = 0, shift_cost(car.gear, gear, car.wear).wear
        for roll, weight in ODDS[gear]:
            total += weight * best_end(reach, gear, roll, 0, wear)[1]
        if chosen == NONE or total // len(FACES[gear]) > best:
            chosen, best = gear, total // len(FACES[gear])
    return GEAR + chosen


def best_end(reach: Reach, gear: int, points: int, bonus: int, wear: int) -> tuple[int, int]:
    """A spot and its merit: the spaces driven, and the wear left once the car has slowed for the next corner."""
    chosen, best = NONE, OUT
    for spot in move_choices(reach, points, bonus)[-FURTHEST:]:
        left = move_cost(reach, spot, points, wear, 0).wear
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
    return 2 * shift_cost(gear, wanted, 0).points
