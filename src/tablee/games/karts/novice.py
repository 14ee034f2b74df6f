"""The `easy` bot. It often forgets that it holds an item, and uses one only as the `normal` bot would."""

from typing import Final

from tablee.core.rng import Rng
from tablee.games.karts.heuristic import choose
from tablee.games.karts.race import MOVING, TO_ROLL
from tablee.games.karts.state import KartsState
from tablee.games.karts.steps import END, GO, ROLL

FORGETFUL: Final = 30  # choices in a hundred


def choose_as_novice(race: KartsState, rng: Rng) -> int:
    if rng.below(100) >= FORGETFUL:
        return choose(race)
    return ROLL if race.stage == TO_ROLL else GO if race.stage == MOVING else END
