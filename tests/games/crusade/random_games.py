"""Seeded games for the property tests. Play leans toward fighting, since blind play mostly goes home or stays there."""

import random

import tablee
from tablee.games.crusade import missions

KEENNESS = {"end": 0.03, "done": 0.3, "leave": 0.05, "shoot": 6, "melee": 6, "open": 4, "to": 2}


def any_game(rng, **options):
    mission = rng.choice(list(missions.CHOICES))
    return tablee.load("crusade", mission=mission, players=rng.randint(1, 3), boards=rng.randint(1, 3), **options)


def keen_move(state, rng):
    if state.player == tablee.CHANCE:
        actions, weights = zip(*state.chances(), strict=True)
        return state.name(rng.choices(actions, weights)[0])
    by_verb = {}
    for move in state.moves():
        by_verb.setdefault(move.split()[0], []).append(move)
    return rng.choice(by_verb[rng.choices(list(by_verb), [KEENNESS.get(verb, 1) for verb in by_verb])[0]])


def moments(seed, max_rounds=8):
    """(state, move) before each step of a game. The state goes on changing, and tells its events."""
    rng = random.Random(seed)
    state = any_game(rng, max_rounds=max_rounds).start()
    state._events = []
    while state.player != tablee.OVER:
        move = keen_move(state, rng)
        yield state, move
        state.play(move)
