"""Players who favour one kind of move, and so make the most of what there is to remember."""

import random

import tablee

# How much likelier than another a move is that begins so.
TASTES = {
    "trades": {"play 2": 200, "swap": 50, "take": 15, "play monkey": 4, "row": 0.01, "play 11": 0.01},
    "peeks": {"play 3": 200, "peek": 50, "take": 15, "play monkey": 4, "row": 0.01, "play 11": 0.01},
    "picking up": {"take": 30, "play 1": 10, "flip": 10, "play 2": 10, "play 11": 0.01},
    "all three": {"play 2": 100, "play 3": 200, "swap": 9, "peek": 9, "take": 15, "row": 0.01, "play 11": 0.01},
}


def weight(move, taste):
    """Cards are spent one at a time, so that none is lost to a run."""
    words = move.split()
    liked = taste.get(" ".join(words[:2])) or taste.get(words[0], 1)
    return liked / 1000 if words[0] == "play" and len(words) > 2 else liked


def obsessed_game(taste, players, seed, rounds):
    """Yields the state at each decision. Nothing is asked of it on the way, so its notes stay unread."""
    rng, dice = random.Random(seed), tablee.Rng(seed)
    state = tablee.load("monkey", players=players, free_take=True, cat_depth=72, max_rounds=rounds).start()
    while state.player != tablee.OVER:
        if state.player == tablee.CHANCE:
            state.apply(state.random_action(dice))
        else:
            yield state
            moves = state.moves()
            state.play(rng.choices(moves, [weight(move, TASTES[taste]) for move in moves])[0])
