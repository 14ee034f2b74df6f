"""Whole races on a short track, whose plans take little time to make."""

from functools import cache

import tablee
from tests.games.formula.tracks.circuits import circle


def short_track():
    track = circle(44, 1584)
    spaces = [f"{lane}-{row}" for lane in range(3) for row in range(16, 22)]
    return track | {"corners": [*track["corners"], {"name": "Other", "stops": 2, "inside": 2, "spaces": spaces}]}


@cache
def short_game(**options):
    return tablee.load("formula", track=short_track(), **{"advanced": True, "weather": True, "build": True, **options})


def raced(game, seed, drive=None):
    """Each state of a race, with the events of the step made from it."""
    rng, state = tablee.Rng(seed), game.start()
    while state.player != tablee.OVER:
        before, state._events = state.copy(), []
        state.apply(
            state.random_action(rng) if state.player == tablee.CHANCE else (drive or game.heuristic)(state, rng)
        )
        yield before, [event.whole() for event in state._events]
    yield state, []
