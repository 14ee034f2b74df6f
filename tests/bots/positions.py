"""Positions from games between `normal` bots."""

from functools import cache

import tablee
from tablee.core.suggestion import suggested
from tablee.core.transcript import Transcript

TABLES = {
    "karts": ("karts", {}),
    "tactik": ("tactik", {}),
    "teams": ("tactik", {"teams": True}),
    "monkey": ("monkey", {}),
    "beans": ("monkey", {"beans": True, "players": 3}),
    "formula": ("formula", {"players": 2, "cars_per_seat": 2, "wear": 8}),
    "crusade": ("crusade", {"players": 2, "boards": 1}),
}


@cache
def states(table):
    """Every state of one game, to be read and never changed."""
    name, options = TABLES[table]
    game, rng = tablee.load(name, **options), tablee.Rng(3)
    found = [game.start()]
    while (state := found[-1].copy()).player != tablee.OVER:
        state.apply(state.random_action(rng) if state.player == tablee.CHANCE else game.instinct(state, rng))
        found.append(state)
    return found


def choices(table, count):
    """States in which a seat has several moves, from all through the game."""
    found = [state for state in states(table) if state.player >= 0 and len(state.actions()) > 1]
    return found[len(found) // (2 * count) :: max(1, len(found) // count)][:count]


def doomed_at_loews(*rivals):
    """A whole race, in which seat 0 first drives to the last space of Loews with two stops still owed."""
    cars = [{"space": "L52", "gear": 5}, *({"space": space, "gear": 3} for space in rivals)]
    game, rng = tablee.load("formula", players=len(cars)), tablee.Rng(1)
    match = Transcript(game, {"cars": cars, "turn": 0, "rounds": 1}, ["gear 5", "die 20"])
    while (state := match.state).player != tablee.OVER:
        if state.player == tablee.CHANCE:
            match.play(state.name(state.random_action(rng)))
        else:
            match.play(
                "to L71" if "to L71" in state.moves() and state.player == 0 else suggested(state.sight(state.player))[0]
            )
    return match
