"""The `normal` bot: it looks one move ahead among the cars as they stand, and trusts its plan from there."""

from tablee.games.formula.bot.outlook import Outlook
from tablee.games.formula.bot.plan import PATIENCE, WIN
from tablee.games.formula.cars import NONE
from tablee.games.formula.gears import TOP_ROLL, highest_gear, lowest_gear, shift_cost
from tablee.games.formula.race import SHIFTING
from tablee.games.formula.state import FormulaState
from tablee.games.formula.steps import FINISH, GEAR, NITRO


def choose(race: FormulaState, patience: int = PATIENCE) -> int:
    return GEAR + best_gear(race, patience)[0] if race.stage == SHIFTING else best_move(race, patience)


def ranked_moves(race: FormulaState, patience: int) -> list[int]:
    """Nitro, then the destinations, the best first."""
    car = race.mover
    outlook = Outlook(race, race.points, patience)
    worths = {NITRO: WIN, FINISH: WIN}
    for end in outlook.spots:
        worth = outlook.end_worth(end, race.gear_after_move, race.points, race.bonus, car.wear)
        worths[race.action_to(outlook.reach, end.spot)] = worth
    return sorted(race.offers, key=lambda action: -worths.get(action, 0))


def best_gear(race: FormulaState, patience: int = PATIENCE) -> tuple[int, int]:
    """The gear, and the worth that it should leave at the end of the turn."""
    car = race.mover
    highest = highest_gear(car.gear)
    outlook = Outlook(race, TOP_ROLL[highest] + (highest if car.nitro else 0), patience)
    chosen, best = NONE, NONE
    for gear in range(lowest_gear(car.gear, car.wear), highest + 1):
        worth = outlook.gear_worth(gear, car.wear - shift_cost(car.gear, gear))
        if worth > best:
            chosen, best = gear, worth
    return chosen, best


def best_move(race: FormulaState, patience: int) -> int:
    car = race.mover
    may_boost = race.offers[0] == NITRO
    outlook = Outlook(race, race.points + (car.gear if may_boost else 0), patience)
    boosted = outlook.best_worth(car.gear, race.roll, car.gear, car.wear) if may_boost else 0
    if boosted > outlook.best_worth(race.gear_after_move, race.roll, race.bonus, car.wear):
        return NITRO
    return race.offers[-1] if outlook.best == NONE else race.action_to(outlook.reach, outlook.best)
