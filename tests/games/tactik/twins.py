"""Two games that differ in what one seat may not know, and in nothing that it may. Built on the plain model alone."""

import random

import tablee
from tests.games.tactik.model import Model
from tests.games.tactik.pasts import Pasts
from tests.games.tactik.tables import any_options

WANDERINGS = 25


def twins(seed):
    """(game, steps_a, steps_b, seat). Both end at a seat's decision, and look the same to a spectator too."""
    rng = random.Random(seed)
    while True:
        options = any_options(rng)
        steps, model = some_past(options, rng, in_exchange=rng.random() < 0.5)
        seat = model.player if rng.random() < 0.5 else rng.randrange(options["players"])
        pasts = Pasts(options, steps, seat, rng.random())
        for _ in range(WANDERINGS):
            pasts.wander()
        if list(map(sorted, pasts.model.hands)) != list(map(sorted, model.hands)):
            return tablee.load("tactik", **options), steps, pasts.steps, seat


def some_past(options, rng, in_exchange=False):
    """Random steps up to a seat's decision: one in mid-exchange, if asked and if there are exchanges.

    Half of the time it stops in the deal for which the stock ran out, since seats know most about that one.
    """
    a_deal = 4 * options["players"]
    deals = (48 + options["jokers"]) // a_deal + 1 if rng.random() < 0.5 else rng.choice([1, 1, 2, 5])
    in_exchange = in_exchange and options["teams"] and options["exchange"] != "off"
    cards_left = a_deal if in_exchange and options["exchange"] == "deal" else rng.randint(4, a_deal)
    model, steps, dealt = Model(options), [], 0
    while True:
        names = sorted(model.choices)
        giving = all(name.startswith("give") for name in names)
        far_enough = dealt >= deals * a_deal and sum(map(len, model.hands)) <= cards_left
        if far_enough and model.player != "chance" and (not in_exchange or (giving and rng.random() < 0.5)):
            return steps, model
        keenness = [1 if name.startswith("discard") else 3 for name in names]
        [name] = rng.choices(names, [model.choices[name] for name in names] if model.player == "chance" else keenness)
        dealt += model.player == "chance"
        model.play(name)
        steps.append(name)
