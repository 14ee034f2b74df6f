"""The easy bot: it often plays any cards that fit, and forgets to trade or to look."""

from typing import Final

from tablee.core.rng import Rng
from tablee.games.monkey.deal import TO_PLAY, Deal
from tablee.games.monkey.heuristic import choose, fair_plays
from tablee.games.monkey.steps import SKIP

# Out of a hundred.
HASTY: Final = 45
FORGETFUL: Final = 35


def choose_hastily(deal: Deal, rng: Rng) -> int:
    if deal.stage != TO_PLAY:
        return SKIP if rng.below(100) < FORGETFUL else choose(deal, rng)
    plays = fair_plays(deal) if rng.below(100) < HASTY else []
    return rng.pick(plays) if plays else choose(deal, rng)
