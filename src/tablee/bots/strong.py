"""The bot that searches."""

from collections.abc import Callable
from numbers import Integral, Real
from time import perf_counter
from typing import SupportsIndex

from tablee.bots.search.budget import Budget
from tablee.bots.search.contest import Contest
from tablee.bots.simple import Bot, choices
from tablee.core.errors import InvalidOption
from tablee.core.messages import quote
from tablee.core.state import Sight

LONGEST_THINK = 86_400
MOST_PLAYOUTS = 10**9
DEEPER_WITHIN = 0.2  # of the budget: longer playouts vary more, so a few of them would tell less than the first search
DEEPER_CHALLENGERS = 3


class StrongBot(Bot):
    """Plays the game's instinct, unless playouts on guesses at what it cannot see show a better one."""

    _clock: Callable[[], float] = perf_counter  # a benchmark on a busy machine reads the processor's instead

    def __init__(self, seed: SupportsIndex | None = None, think: float = 0.5, playouts: int | None = None) -> None:
        super().__init__(seed)
        self.think = think
        self.playouts = playouts

    def choose(self, sight: Sight) -> int:
        budget = Budget(self.think, self.playouts, self._clock)
        actions = choices(sight)
        if len(actions) == 1:
            return actions[0]
        if not sight.game.prepare(budget.deadline):
            return sight.game.improvise(sight.sample(int(self.rng.word())), self.rng)
        contest = Contest(sight, self.rng)
        contest.enter_candidates(budget)
        contest.narrow_to(1, budget)
        if (depth := sight.game.search_depth()) > 1 and budget.is_within(DEEPER_WITHIN):
            contest = contest.deeper(depth, DEEPER_CHALLENGERS)
            contest.narrow_to(1, budget)
        return contest.ranking()[0].action


def checked_think(think: object) -> float:
    if isinstance(think, bool) or not isinstance(think, Real) or think <= 0 or not think <= LONGEST_THINK:
        raise InvalidOption(f"think is a number of seconds above 0 and at most {LONGEST_THINK}, not {quote(think)}")
    return float(think)


def checked_playouts(playouts: object) -> int | None:
    if playouts is None:
        return None
    if isinstance(playouts, bool) or not isinstance(playouts, Integral) or not 1 <= int(playouts) <= MOST_PLAYOUTS:
        raise InvalidOption(f"playouts is a whole number from 1 to {MOST_PLAYOUTS}, not {quote(playouts)}")
    return int(playouts)
