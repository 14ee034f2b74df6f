"""The `normal` bot: it looks one move ahead among the cars as they stand, and trusts its plan from there."""

from typing import Final

from tablee.games.formula.bot.dead_ends import FATAL, SAFE, DeadEnds
from tablee.games.formula.bot.lookahead import ALIVE, Outlook
from tablee.games.formula.bot.strategy import PATIENCE, WIN
from tablee.games.formula.rules.gears import FACES, ODDS, TOP_ROLL, highest_gear, lowest_gear, shift_cost
from tablee.games.formula.rules.pieces import NONE
from tablee.games.formula.rules.race import SHIFTING
from tablee.games.formula.rules.reach import Reach
from tablee.games.formula.rules.steps import FINISH, GEAR, NITRO
from tablee.games.formula.state import FormulaState

WHOLE_DIE: Final = 120  # every die's faces divide it


def choose(race: FormulaState, patience: int = PATIENCE) -> int:
    return GEAR + best_gear(race, patience)[0] if race.stage == SHIFTING else best_move(race, patience)


def best_gear(race: FormulaState, patience: int = PATIENCE) -> tuple[int, int]:
    """The gear, and the worth that it should leave at the end of the turn."""
    chosen, best = NONE, NONE
    for action, worth in gear_worths(race, patience).items():
        if worth > best:
            chosen, best = action - GEAR, worth
    return (chosen if best > ALIVE else least_bad_gear(race)), best


def best_move(race: FormulaState, patience: int) -> int:
    car = race.mover
    may_boost = race.offers[0] == NITRO
    outlook = Outlook(race, race.points + (car.gear if may_boost else 0), patience)
    boosted = outlook.best_worth(car.gear, race.roll, car.gear, car.wear) if may_boost else 0
    plain = outlook.best_worth(race.gear_after_move, race.roll, race.bonus, car.wear)
    if max(plain, boosted) <= ALIVE:
        return least_bad_move(race, may_boost)
    return NITRO if boosted > plain else race.action_to(outlook.reach, outlook.best)


def best_space(race: FormulaState) -> int:
    """For a driver who has chosen to keep the nitro."""
    outlook = Outlook(race, race.points, PATIENCE)
    if outlook.best_worth(race.gear_after_move, race.roll, race.bonus, race.mover.wear) <= ALIVE:
        return least_bad_move(race, False)
    return race.action_to(outlook.reach, outlook.best)


# Every choice, weighed.


def worths_of(race: FormulaState, patience: int) -> dict[int, int]:
    return gear_worths(race, patience) if race.stage == SHIFTING else move_worths(race, patience)


def hopeful(race: FormulaState, patience: int) -> list[int]:
    """The best first, and none that throws the car away. If all do, the one that the bot would make."""
    worths = worths_of(race, patience)
    ranked = sorted(worths, key=lambda action: -worths[action])
    return [action for action in ranked if worths[action] > ALIVE] or [choose(race, patience)]


def gear_worths(race: FormulaState, patience: int) -> dict[int, int]:
    car = race.mover
    outlook = Outlook(race, longest_move(race), patience)
    return {
        GEAR + gear: outlook.gear_worth(gear, car.wear - shift_cost(car.gear, gear))
        for gear in range(lowest_gear(car.gear, car.wear), highest_gear(car.gear) + 1)
    }


def move_worths(race: FormulaState, patience: int) -> dict[int, int]:
    car = race.mover
    may_boost = race.offers[0] == NITRO
    outlook = Outlook(race, race.points + (car.gear if may_boost else 0), patience)
    worths = dict.fromkeys(race.offers, 0)
    if may_boost:
        worths[NITRO] = outlook.best_worth(car.gear, race.roll, car.gear, car.wear)
    if FINISH in worths and race.swept.wear_after(race.spot_of(race.swept, FINISH), race.points, car.wear, 0) > 0:
        worths[FINISH] = WIN + 2 * ALIVE
    for end in outlook.spots:
        action = race.action_to(outlook.reach, end.spot)
        if action in worths:
            worths[action] = outlook.end_worth(end, race.gear_after_move, race.points, race.bonus, car.wear)
    return worths


def longest_move(race: FormulaState) -> int:
    highest = highest_gear(race.mover.gear)
    return TOP_ROLL[highest] + (highest if race.mover.nitro else 0)


# Where the plan sees no way to finish. The later a car goes out, the better its place.


def least_bad_gear(race: FormulaState) -> int:
    """The likeliest to leave some hope, then to last the turn, then the one that asks least of it."""
    car, dead_ends = race.mover, DeadEnds(race, race.mover)
    reach = race.reach_of(car, longest_move(race))
    ranked: list[tuple[int, int, int, int]] = []
    for gear in range(lowest_gear(car.gear, car.wear), highest_gear(car.gear) + 1):
        cost, odds = shift_cost(car.gear, gear), [0, 0, 0]
        for roll, weight in ODDS[gear]:
            fate = dead_ends.fate_of_roll(reach, gear, roll, car.wear - cost, car.nitro)
            odds[fate] += weight * WHOLE_DIE // len(FACES[gear])
        ranked.append((-odds[SAFE], odds[FATAL], cost + FACES[gear][0], gear))
    return min(ranked)[3]


def least_bad_move(race: FormulaState, may_boost: bool) -> int:
    """The best fate, then the most wear left, then the furthest."""
    car, dead_ends = race.mover, DeadEnds(race, race.mover)
    reach: Reach = race.swept
    ranked: list[tuple[int, int, int]] = []
    for spot in reach.ends(race.points, race.bonus):
        fate = dead_ends.fate(reach, spot, race.points, race.gear_after_move, car.wear, car.nitro)
        ranked.append((fate, -reach.wear_after(spot, race.points, car.wear, race.repair_limit(car)), -spot))
    fate, _, back = min(ranked)
    if may_boost:
        further = race.reach_of(car, race.roll + car.gear)
        if dead_ends.best_fate(further, race.roll, car.gear, car.gear, car.wear, False) < fate:
            return NITRO
    return race.action_to(reach, -back)
