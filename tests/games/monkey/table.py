"""Short ways to set up a deal and to play it."""

import random

import tablee

OPTIONS = {
    "play_on": [False, True],
    "beans": [False, False, False, True],
    "cat_depth": [0, 0, 1, 7, 60],
    "monkey": ["fixed", "shifting"],
    "last_ant": ["wins", "takes"],
    "free_take": [False, False, True],
}


def cards(text):
    return ["" if card == "-" else card for card in text.replace("m", "monkey").split()]


def deal(hands, rows=None, pile="", options=None, **rest):
    """As in deal("5 5 m | 9", "2 - 4 | 6", "3 m=3"). Unless told, each row has one card."""
    held = [cards(hand) for hand in hands.split("|")]
    laid = [cards(row) for row in rows.split("|")] if rows else [["6"] for _ in held]
    game = tablee.load("monkey", players=len(held), **options or {})
    return game.start({"hands": held, "rows": laid, "pile": cards(pile), **rest})


def after(state, *steps):
    for step in steps:
        state.play(step)
    return state


def shows(state, **wanted):
    """Hands, rows, pile and discards are written as `deal` takes them."""
    position = state.position()
    for key, value in wanted.items():
        if key in ("hands", "rows"):
            size = 4 if key == "rows" else 0
            assert position[key] == [cards(part) + [""] * (size - len(cards(part))) for part in value.split("|")], key
        else:
            assert position[key] == (cards(value) if key in ("pile", "discards") else value), key


def any_options(rng, **fixed):
    return {"players": rng.randint(2, 6), **{name: rng.choice(values) for name, values in OPTIONS.items()}, **fixed}


def seeded_steps(seed, **options):
    """Yields a state and the step about to be made on it, then (state, None). Play is half sensible, half by lot."""
    rng, dice = random.Random(seed), tablee.Rng(seed)
    state = tablee.load("monkey", **any_options(rng, **options)).start()
    while state.player != tablee.OVER:
        by_lot = state.player == tablee.CHANCE or rng.random() < 0.4
        action = state.random_action(dice) if by_lot else state.game.heuristic(state, dice)
        yield state, state.name(action)
        state.apply(action)
    yield state, None
