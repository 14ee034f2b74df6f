"""The easy bot: it often plays any cards that fit, and forgets to trade or to look."""

from typing import Final

from tablee.core.rng import Rng
from tablee.games.monkey.bot.heuristic import choose, safe_plays
from tablee.games.monkey.rules.deal import Deal
from tablee.games.monkey.rules.steps import SKIP
from tablee.games.monkey.rules.turn import TO_PLAY

# Out of a hundred.
HASTY: Final = 45
FORGETFUL: Final = 35


def choose_as_novice(deal: Deal, rng: Rng) -> int:
    if deal.stage is not TO_PLAY:
        return SKIP if rng.below(100) < FORGETFUL else choose(deal, rng)
    plays = safe_plays(deal) if rng.below(100) < HASTY else []
    return rng.pick(plays) if plays else choose(deal, rng)
