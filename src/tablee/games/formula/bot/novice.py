"""The `easy` bot: it sees what would wreck the car, but now and then not which of the other choices is best."""

from typing import Final

from tablee.core.rng import Rng
from tablee.games.formula.bot.heuristic import choose, values_of
from tablee.games.formula.bot.lookahead import ALIVE
from tablee.games.formula.bot.strategies import Strategies
from tablee.games.formula.rules.race import Race
from tablee.games.formula.rules.turn import FINISH, SHIFTING

# In a hundred.
GEAR_SLIPS: Final = 8
MOVE_SLIPS: Final = 17
GOOD_ENOUGH: Final = 92  # of the best choice's value: a round and a half lost, or that much more risk


def choose_as_novice(race: Race, strategies: Strategies, rng: Rng) -> int:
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
