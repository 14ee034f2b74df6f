"""The bot that searches."""

from typing import SupportsIndex

from tablee.bots.search.budget import Budget
from tablee.bots.search.contest import Contest
from tablee.bots.simple import Bot, choices
from tablee.core.state import Sight


class StrongBot(Bot):
    """Plays the game's instinct, unless playouts on guesses at what it cannot see show a better one."""

    def __init__(self, seed: SupportsIndex | None = None, think: float = 0.5, playouts: int | None = None) -> None:
        super().__init__(seed)
        self.think = think
        self.playouts = playouts

    def choose(self, sight: Sight) -> int:
        budget = Budget(self.think, self.playouts)
        actions = choices(sight)
        if len(actions) == 1:
            return actions[0]
        if not sight.game.prepare(budget.deadline):
            return sight.game.improvise(sight.sample(int(self.rng.word())), self.rng)
        contest = Contest(sight, self.rng)
        contest.enter_candidates(budget)
        contest.narrow_to(1, budget)
        return contest.ranking()[0].action
