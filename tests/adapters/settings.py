"""The games that the adapters are tried on."""

from functools import cache

import tablee
from tests.games.crusade.twins import twins as crusade_twins
from tests.games.monkey.twins import twins as monkey_twins
from tests.games.tactik.twins import twins as tactik_twins

TWINS = {"crusade": crusade_twins, "monkey": monkey_twins, "tactik": tactik_twins}
TWIN_SEEDS = {"crusade": range(3), "monkey": range(12), "tactik": range(12)}

# Short enough that a test can afford to play one to its end.
SHORT = {
    "crusade": {"players": 2, "max_rounds": 3},
    "formula": {"players": 3, "max_rounds": 6},
    "karts": {"players": 3, "max_rounds": 8},
    "monkey": {"players": 3, "max_rounds": 12},
    "tactik": {"players": 3, "max_rounds": 10},
}


@cache
def twins(game_id):
    """(game, steps, other steps, seat): pairs of games that differ only in what the seat may not know."""
    return [TWINS[game_id](seed) for seed in TWIN_SEEDS[game_id]]


def states_of(game, seed):
    """One state, yielded at each step of a game that is played half sensibly and half by lot.

    In Formula D's advanced game, a car that is driven so would never last to its pit stop.
    """
    state, rng = game.start(), tablee.Rng(seed)
    while state.player != tablee.OVER:
        yield state
        is_careful = state.player >= 0 and (game.options.get("advanced") or rng.below(2))
        state.apply(sensible(state, rng) if is_careful else state.random_action(rng))
    yield state


def sensible(state, rng):
    """Formula D's own bot takes seconds to learn a track, so here it is enough to shift down and drive far."""
    if state.game.id != "formula":
        return state.game.heuristic(state.copy(), rng)
    if state.game.options["advanced"]:
        rare = [state.action_named(move) for move in state.moves() if move.startswith(("to box", "nitro"))]
        return rare[0] if rare else state.game.improvise(state.copy(), rng)
    return state.actions()[0 if state.moves()[0].startswith("gear") else -1]
