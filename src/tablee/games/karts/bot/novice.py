"""The `easy` bot. It often forgets that it holds an item, and uses one only as the `normal` bot would."""

from typing import Final

from tablee.core.rng import Rng
from tablee.games.karts.bot.heuristic import choose
from tablee.games.karts.rules.race import Race
from tablee.games.karts.rules.steps import END, GO, ROLL
from tablee.games.karts.rules.turn import MOVING, TO_ROLL

FORGETFUL: Final = 30  # choices in a hundred


def choose_as_novice(race: Race, rng: Rng) -> int:
    if rng.below(100) >= FORGETFUL:
        return choose(race)
    return ROLL if race.stage is TO_ROLL else GO if race.stage is MOVING else END
