"""Two games that differ in what one seat may not know, and in nothing that it may. Built on the plain model alone."""

import random

import tablee
from tests.games.tactik.model import Model
from tests.games.tactik.pasts import Pasts
from tests.games.tactik.tables import any_options

DEPTHS = [0, 3, 10, 25, 60, 110, 130, 160]
WANDERINGS = 25


def twins(seed):
    """(game, steps_a, steps_b, seat). Both end at a seat's decision, and look the same to a spectator too."""
    rng = random.Random(seed)
    while True:
        options = any_options(rng)
        steps, model = some_past(options, rng, rng.choice(DEPTHS), in_exchange=rng.random() < 0.5)
        seat = model.player if rng.random() < 0.5 else rng.randrange(options["players"])
        pasts = Pasts(options, steps, seat, rng.random())
        for _ in range(WANDERINGS):
            pasts.wander()
        if list(map(sorted, pasts.model.hands)) != list(map(sorted, model.hands)):
            return tablee.load("tactik", **options), steps, pasts.steps, seat


def some_past(options, rng, depth, in_exchange=False):
    """At least that many steps, up to a seat's decision: one in mid-exchange, if asked and if there are exchanges."""
    model, steps = Model(options), []
    in_exchange = in_exchange and model.exchange != "off"
    while True:
        names = sorted(model.choices)
        giving = all(name.startswith("give") for name in names)
        if len(steps) >= depth and model.player != "chance" and (giving or not in_exchange):
            return steps, model
        keenness = [1 if name.startswith("discard") else 3 for name in names]
        [name] = rng.choices(names, [model.choices[name] for name in names] if model.player == "chance" else keenness)
        model.play(name)
        steps.append(name)
