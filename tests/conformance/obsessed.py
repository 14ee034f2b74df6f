"""Players of any game who favour one kind of move, and so reach positions that even play never does."""

import random
from functools import cache

import tablee


def taste(seed):
    """Weighs a move by its first word and by its first two. One kind is then nearly always chosen."""

    @cache
    def liking(*words):
        return 10 ** random.Random(f"{seed} {words}").uniform(0, 4 / len(words))

    return lambda move: liking(*move.split()[:1]) * liking(*move.split()[:2], "")


def obsessed_game(game, seed):
    """Yields the state at each decision. With an odd seed each seat has a taste of its own."""
    rng, dice, state = random.Random(seed), tablee.Rng(seed), game.start()
    tastes = [taste((seed, seat * (seed % 2))) for seat in range(game.players)]
    while state.player != tablee.OVER:
        if state.player == tablee.CHANCE:
            state.apply(state.random_action(dice))
        else:
            yield state
            weights = map(tastes[state.player], state.moves())
            state.apply(rng.choices(state.actions(), list(weights))[0])
