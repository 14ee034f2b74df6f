"""Positions from games between `normal` bots."""

from functools import cache

import tablee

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
