"""Careful driving with no plan, for the few moves that a hurried search makes before its plans are ready."""

from typing import Final

from tablee.games.formula.bot.advanced.heuristic import best_of
from tablee.games.formula.bot.improvising import OUT, wear_to_slow
from tablee.games.formula.rules.advanced import steps
from tablee.games.formula.rules.advanced.costs import gear_choices, shift_bill
from tablee.games.formula.rules.advanced.moves import Move
from tablee.games.formula.rules.advanced.opening import BUILDING, FITTING
from tablee.games.formula.rules.advanced.parts import PARTS
from tablee.games.formula.rules.advanced.race import AdvancedRace
from tablee.games.formula.rules.advanced.turn import CHANGING, MOVING, SHIFTING
from tablee.games.formula.rules.advanced.weather import HARD, WET
from tablee.games.formula.rules.pieces import FACES, ODDS, TOP_ROLL
from tablee.games.formula.rules.turn import GEAR

# In spaces.
POINT: Final = 5
SPIN: Final = 15


def improvise(race: AdvancedRace) -> int:
    car = race.racer
    if race.stage is MOVING:
        return best_of({action: merit(move, car.gear, race.points) - OUT for action, move in race.ends.items()})
    if race.stage is SHIFTING:
        return GEAR + best_of({gear: gear_merit(race, gear) - 2 * OUT for gear in gear_choices(car)})
    wanted = steps.FIT + (WET if race.sky.wet else HARD).index
    if race.stage is BUILDING:
        wanted = steps.build_step(PARTS[race.parts_built], PARTS[race.parts_built].standard)
    action, actions = steps.action_of(race, wanted), race.actions()
    return action if race.stage in (BUILDING, FITTING, CHANGING) and action in actions else actions[0]


def gear_merit(race: AdvancedRace, gear: int) -> float:
    bill, routes = shift_bill(race.racer, gear), race.routes_of(race.racer, TOP_ROLL[gear])
    total = 0.0
    for roll, weight in ODDS[gear]:
        total += weight * max([merit(move, gear, roll) for move in routes.moves(gear, roll, 0, bill.parts).values()])
    return total / len(FACES[gear]) - POINT * bill.points


def merit(move: Move, gear: int, points: int) -> float:
    """The spaces driven, less the points that it takes to get there and to slow for the next corner."""
    sweep = move.sweep
    if move.bill.fatal is not None:
        return float(OUT)
    if sweep is None:
        return float(min(points, move.pit))
    lost = POINT * (move.bill.points + wear_to_slow(sweep.reach, move.spot, gear)) + SPIN * move.bill.spins
    return float(max(OUT + 1, (-OUT if move.finishes else points - move.left) - lost))
