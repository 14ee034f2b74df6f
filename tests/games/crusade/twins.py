"""Two games that differ only in what the blips hide."""

import random

import tablee
from tests.games.crusade.random_games import any_game, keen_move

DEPTHS = [15, 30, 60, 120]
COMMON_KINDS = ["gretchin", "ork", "android", "chaos_marine"]


def twins(seed):
    """(game, steps_a, steps_b, seat). Both lists of steps start at the opening and end at some seat's decision."""
    rng = random.Random(seed)
    while True:
        game = any_game(rng)
        steps, state = some_play(game, rng)
        other = steps
        for index in hidden_draws(steps, state):
            kind = rng.choice([*COMMON_KINDS, "dreadnought", "chaos_commander", "chaos_launcher"])
            changed = [*other[:index], f"blip {kind}", *other[index + 1 :]]
            if can_be_played(game, changed):
                other = changed
        if other != steps and state.player != tablee.OVER:
            return game, steps, other, state.player if seed % 4 else rng.randrange(game.players)


def some_play(game, rng):
    state, steps, depth = game.start(), [], rng.choice(DEPTHS)
    while state.player != tablee.OVER and (len(steps) < depth or state.player == tablee.CHANCE):
        steps.append(keen_move(state, rng))
        state.play(steps[-1])
    return steps, state


def hidden_draws(steps, state):
    """Where the steps draw a blip that nobody has seen since. A blip takes the next id as it is drawn."""
    figures, replay, found = state.position()["figures"], state.game.start(), []
    for index, step in enumerate(steps):
        if step.startswith("blip "):
            figure = figures[len(replay.figures)]
            if figure["status"] == "blip" and not figure["known"]:
                found.append(index)
        replay.play(step)
    return found


def can_be_played(game, steps):
    state = game.start()
    try:
        for step in steps:
            state.play(step)
    except tablee.IllegalMove:
        return False
    return True
