"""A slow model of knowledge: a seat knows just what is true of every past that would have looked the same to it.

A past is the list of steps since the opening. It is judged by the plain model of the rules, never by the engine.
"""

import random

from tests.games.tactik.model import CARDS, Model


def replayed(options, steps):
    """The model after these steps, with who made each and who was dealt each card. None if they cannot be made."""
    model, actors = Model(options), []
    for name in steps:
        if name not in model.choices:
            return None
        held = sum(map(len, model.hands))
        actors.append((model.lead + held) % model.players if model.player == "chance" else model.player)
        model.play(name)
    return model, actors


def as_seen(options, steps, actors, seat):
    """The steps with each card that the seat did not see left out."""
    gives = [index for index, name in enumerate(steps) if name.startswith("give")]
    pending = len(gives) % (4 if options["exchange"] == "deal" else 2)
    delivered = gives[: len(gives) - pending]
    seen = []
    for index, (name, actor) in enumerate(zip(steps, actors, strict=True)):
        from_partner = index in delivered and seat == (actor + 2) % 4
        secret = name.startswith(("card", "give")) and actor != seat and not from_partner
        seen.append(name.split()[0] if secret else name)
    return seen


def last_deal(steps):
    """Where it starts. All that came before it lies open, since every hand was played out."""
    dealt = [index for index, name in enumerate(steps) if name.startswith("card")]
    return max(index for index in dealt if index - 1 not in dealt)


class Pasts:
    """Wanders among the pasts that look the same to a seat, changing a few hidden cards at a time."""

    def __init__(self, options, steps, seat, seed):
        self.options, self.steps, self.seat, self.rng = options, list(steps), seat, random.Random(seed)
        self.model, actors = replayed(options, steps)
        seen = as_seen(options, steps, actors, seat)
        self.hidden = [index for index in range(last_deal(steps), len(steps)) if seen[index] != steps[index]]

    def wander(self):
        """Try a change: a few hidden cards all become one card, or some trade places."""
        if not self.hidden:
            return
        steps = self.steps.copy()
        among = self.hidden[:4] if self.rng.random() < 0.25 else self.hidden  # the last of a stock is dealt first
        chosen = self.rng.sample(among, min(len(among), self.rng.choice([1, 2, 2, 3])))
        old = [steps[index].split()[1] for index in chosen]
        new = old[1:] + old[:1] if len(old) > 1 and self.rng.random() < 0.6 else [self.rng.choice(CARDS)] * len(old)
        for index, card in zip(chosen, new, strict=True):
            steps[index] = f"{steps[index].split()[0]} {card}"
        if steps != self.steps and (found := replayed(self.options, steps)):
            self.steps, self.model = steps, found[0]
