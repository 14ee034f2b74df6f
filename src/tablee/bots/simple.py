"""The bots that answer at once."""

from typing import SupportsIndex

from tablee.core.errors import IllegalMove
from tablee.core.rng import Rng
from tablee.core.state import Sight


class Bot:
    """A bot is one method. It is not compiled, so that a user's subclass pickles with all its fields."""

    def __init__(self, seed: SupportsIndex | None = None) -> None:
        self.rng = Rng(seed)

    def choose(self, sight: Sight) -> int:
        """One of `sight.actions()`."""
        raise NotImplementedError


class RandomBot(Bot):
    def choose(self, sight: Sight) -> int:
        return self.rng.pick(choices(sight))


class NormalBot(Bot):
    """Follows the game's own heuristic, on one guess at what it cannot see."""

    def choose(self, sight: Sight) -> int:
        actions = choices(sight)
        if len(actions) == 1:
            return actions[0]
        return sight.game.heuristic(sight.sample(int(self.rng.word())), self.rng)


class EasyBot(Bot):
    """For children: it plays as the game says that a novice would."""

    def choose(self, sight: Sight) -> int:
        actions = choices(sight)
        if len(actions) == 1:
            return actions[0]
        return sight.game.novice(sight.sample(int(self.rng.word())), self.rng)


def choices(sight: Sight) -> list[int]:
    actions = sight.actions()
    if not actions:
        raise IllegalMove(f"seat {sight.seat} is not to play, so a bot has nothing to choose")
    return actions
