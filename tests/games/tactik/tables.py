"""Short ways to set up a game of Tac-Tik."""

import tablee

SPARE_HANDS = [["2", "3"], ["6", "8"], ["9", "12"]]


def start(horses, hand, moves=(), *, position=None, **options):
    """Seat 0 holds `hand`, written as "5 joker", and the others hold plain cards."""
    hands = [hand.split(), *SPARE_HANDS][: len(horses)]
    game = tablee.load("tactik", players=len(horses), **options)
    return after(game.start({"horses": horses, "hands": hands, **(position or {})}), *moves)


def after(state, *moves):
    for move in moves:
        state.play(move)
    return state


def horses(state):
    return state.position()["horses"]


def offered(state, verb=("play", "joker", "step")):
    return [move for move in state.moves() if move.startswith(verb)]


def any_options(rng):
    teams = rng.random() < 0.55
    return {
        "players": 4 if teams else rng.choice([2, 3, 4]),
        "teams": teams,
        "exchange": rng.choice(["turn", "turn", "deal", "deal", "off"]),
        "pieu": rng.random() < 0.5,
        "forced_play": rng.random() < 0.4,
        "jokers": rng.randrange(5),
        "home": rng.choice([4, 5, 6]),
        "max_rounds": 2000,
    }


def lively_move(state, rng):
    """Half sensible and half wild, so that games both get on and wander."""
    sensible = state.player >= 0 and rng.below(2)
    return state.name(state.game.heuristic(state, rng) if sensible else state.random_action(rng))
