"""The `easy` bot: it sees what would wreck the car, but now and then not which of the other choices is best."""

from typing import Final

from tablee.core.rng import Rng
from tablee.games.formula.bot.heuristic import choose, worths_of
from tablee.games.formula.bot.lookahead import ALIVE
from tablee.games.formula.bot.strategy import PATIENCE
from tablee.games.formula.rules.race import SHIFTING
from tablee.games.formula.rules.steps import FINISH
from tablee.games.formula.state import FormulaState

# In a hundred.
GEAR_SLIPS: Final = 8
MOVE_SLIPS: Final = 17
GOOD_ENOUGH: Final = 92  # of the best choice's worth: a round and a half lost, or that much more risk


def choose_as_novice(race: FormulaState, rng: Rng) -> int:
    if rng.below(100) >= (GEAR_SLIPS if race.stage == SHIFTING else MOVE_SLIPS):
        return choose(race)
    worths = worths_of(race, PATIENCE)
    best = max(worths.values())
    if best <= ALIVE or worths.get(FINISH, 0) > 0:
        return choose(race)
    least = max(ALIVE + 1, best * GOOD_ENOUGH // 100)
    dearest = price(race, max(worths, key=lambda action: worths[action]))  # even a child can read what a choice costs
    return rng.pick([action for action in worths if worths[action] >= least and price(race, action) <= dearest])


def price(race: FormulaState, action: int) -> int:
    after = race.copy()
    after.perform(action)
    return race.mover.wear - after.cars[race.turn].wear
