"""The `normal` bot: it looks one move ahead among the cars as they stand, and trusts its strategy from there."""

from typing import Final

from tablee.core.position_keys import NONE
from tablee.core.rng import Rng
from tablee.games.formula.bot.dead_ends import FATAL, SAFE, DeadEnds
from tablee.games.formula.bot.lookahead import ALIVE, Lookahead
from tablee.games.formula.bot.strategies import PATIENCE, Strategies
from tablee.games.formula.bot.strategy import WIN, Strategy
from tablee.games.formula.rules.costs import gear_choices, highest_gear, move_choices, move_cost, shift_cost
from tablee.games.formula.rules.pieces import FACES, ODDS, longest_move
from tablee.games.formula.rules.race import Race
from tablee.games.formula.rules.turn import FINISH, GEAR, NITRO, SHIFTING, action_to, spot_of

WHOLE_DIE: Final = 120  # every die's faces divide it


def choose(race: Race, strategies: Strategies, patience: int = PATIENCE) -> int:
    if race.stage is SHIFTING:
        return GEAR + best_gear(race, strategies, patience)[0]
    return best_move(race, strategies, patience, may_boost=race.offers[0] == NITRO)


def best_gear(race: Race, strategies: Strategies, patience: int = PATIENCE) -> tuple[int, int]:
    """The gear, and the value that it should leave at the end of the turn."""
    chosen, best = NONE, NONE
    for action, value in gear_values(race, strategies.whole(patience)).items():
        if value > best:
            chosen, best = action - GEAR, value
    return (chosen if best > ALIVE else least_bad_gear(race, strategies)), best


def best_move(race: Race, strategies: Strategies, patience: int = PATIENCE, may_boost: bool = False) -> int:
    car = race.mover
    lookahead = Lookahead(race, race.points + (car.gear if may_boost else 0), strategies.whole(patience))
    boosted = lookahead.best_value(car.gear, race.roll, car.gear, car.wear) if may_boost else 0
    plain = lookahead.best_value(race.gear_after_move, race.roll, race.bonus, car.wear)
    if max(plain, boosted) <= ALIVE:
        return least_bad_move(race, strategies, may_boost)
    return NITRO if boosted > plain else action_to(lookahead.reach, lookahead.best)


# Every choice, weighed.


def values_of(race: Race, strategy: Strategy) -> dict[int, int]:
    return gear_values(race, strategy) if race.stage is SHIFTING else move_values(race, strategy)


def candidates(race: Race, strategies: Strategies, patience: int) -> list[int]:
    """The best first, and none that throws the car away. If all do, the one that the bot would make."""
    values = values_of(race, strategies.whole(patience))
    ranked = sorted(values, key=lambda action: -values[action])
    return [action for action in ranked if values[action] > ALIVE] or [choose(race, strategies, patience)]


def gear_values(race: Race, strategy: Strategy) -> dict[int, int]:
    car = race.mover
    lookahead = Lookahead(race, longest_move(highest_gear(car.gear), car.nitro), strategy)
    return {
        GEAR + gear: lookahead.gear_value(gear, shift_cost(car.gear, gear, car.wear).wear)
        for gear in gear_choices(car.gear, car.wear)
    }


def move_values(race: Race, strategy: Strategy) -> dict[int, int]:
    car = race.mover
    may_boost = race.offers[0] == NITRO
    lookahead = Lookahead(race, race.points + (car.gear if may_boost else 0), strategy)
    values = dict.fromkeys(race.offers, 0)
    if may_boost:
        values[NITRO] = lookahead.best_value(car.gear, race.roll, car.gear, car.wear)
    if FINISH in values and move_cost(race.move_reach, spot_of(race, FINISH), race.points, car.wear, 0).fatal is None:
        values[FINISH] = WIN + 2 * ALIVE
    for end in lookahead.destinations:
        action = action_to(lookahead.reach, end.spot)
        if action in values:
            values[action] = lookahead.end_value(end, race.gear_after_move, race.points, race.bonus, car.wear)
    return values


# Where the strategy sees no way to finish. The later a car goes out, the better its place.


def least_bad_gear(race: Race, strategies: Strategies) -> int:
    """The gear likeliest to leave a way to finish, then to survive the turn, then the cheapest and slowest."""
    car, dead_ends = race.mover, DeadEnds(race, race.mover, strategies)
    reach = race.reach_of(car, longest_move(highest_gear(car.gear), car.nitro))
    ranked: list[tuple[int, int, int, int]] = []
    for gear in gear_choices(car.gear, car.wear):
        cost, odds = shift_cost(car.gear, gear, car.wear), [0, 0, 0]
        for roll, weight in ODDS[gear]:
            fate = dead_ends.fate_of_roll(reach, gear, roll, cost.wear, car.nitro)
            odds[fate.rank] += weight * WHOLE_DIE // len(FACES[gear])
        ranked.append((-odds[SAFE.rank], odds[FATAL.rank], cost.points + FACES[gear][0], gear))
    return min(ranked)[3]


def least_bad_move(race: Race, strategies: Strategies, may_boost: bool) -> int:
    """The best fate, then the most wear left, then the furthest."""
    car, reach, dead_ends = race.mover, race.move_reach, DeadEnds(race, race.mover, strategies)
    ranked: list[tuple[int, int, int]] = []
    for spot in move_choices(reach, race.points, race.bonus):
        fate = dead_ends.fate(reach, spot, race.points, race.gear_after_move, car.wear, car.nitro)
        ranked.append((fate.rank, -move_cost(reach, spot, race.points, car.wear, race.repair_limit(car)).wear, -spot))
    rank, _, back = min(ranked)
    if may_boost:
        further = race.reach_of(car, race.roll + car.gear)
        if dead_ends.best_fate(further, race.roll, car.gear, car.gear, car.wear, False).rank < rank:
            return NITRO
    return action_to(reach, -back)


# In a hundred.
GEAR_SLIPS: Final = 8
MOVE_SLIPS: Final = 17
GOOD_ENOUGH: Final = 92  # of the best choice's value: a round and a half lost, or that much more risk


def choose_as_novice(race: Race, strategies: Strategies, rng: Rng) -> int:
    """The `easy` bot: it sees what would wreck the car, but now and then not which of the other choices is best."""
    if rng.below(100) >= (GEAR_SLIPS if race.stage is SHIFTING else MOVE_SLIPS):
        return choose(race, strategies)
    values = values_of(race, strategies.careful())
    best = max(values.values())
    if best <= ALIVE or values.get(FINISH, 0) > 0:
        return choose(race, strategies)
    least = max(ALIVE + 1, best * GOOD_ENOUGH // 100)
    dearest = price(race, max(values, key=lambda action: values[action]))  # even a child can read what a choice costs
    return rng.pick([action for action in values if values[action] >= least and price(race, action) <= dearest])


def price(race: Race, action: int) -> int:
    after = race.copy()
    after.perform(action)
    return race.mover.wear - after.cars[race.turn].wear
