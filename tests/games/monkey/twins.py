"""Two games that differ only in what one seat may not know. They are built on the plain model, not on the engine."""

import random

import tablee
from tests.games.monkey.model import KINDS, Model
from tests.games.monkey.table import any_options

DEPTHS = [0, 3, 10, 25, 50, 90, 160]
CHANGES = 14


def twins(seed):
    """(game, steps_a, steps_b, seat). Both lists of steps start at the opening and end at some seat's decision."""
    rng = random.Random(seed)
    while True:
        game = tablee.load("monkey", **any_options(rng, max_rounds=rng.choice([12, 1000, 1000])))
        steps, player = some_play(game.options, rng)
        seat = player if rng.random() < 0.4 else rng.randrange(game.players)
        seen, cards, _ = witness(game.options, steps, seat, rng)
        other, other_cards = steps, cards
        hidden = [index for index, (name, _) in enumerate(seen) if "?" in name]
        for index in rng.sample(hidden, min(CHANGES, len(hidden))):
            changed = [*other[:index], seen[index][0].replace("?", rng.choice(KINDS)), *other[index + 1 :]]
            found = witness(game.options, changed, seat, rng)
            if found and found[0] == seen:
                _, other_cards, other = found
        if other_cards != cards:
            return game, steps, other, seat


def some_play(options, rng):
    """The steps up to a decision, and whose it is. Sparrows and Snakes are favoured, since they make the secrets."""
    model, steps, decisions = Model(options), [], []
    depth = rng.choice(DEPTHS)
    while model.player != "over" and len(decisions) <= depth:
        offer = sorted(model.offer)
        if model.player == "chance":
            weights = [model.offer[step] for step in offer]
        else:
            decisions.append((len(steps), model.player))
            weights = [5 if step in ("play 2", "play 3") else 1 for step in offer]
        steps += rng.choices(offer, weights)
        model.play(steps[-1])
    length, player = decisions[-1]
    return steps[:length], player


def witness(options, steps, seat, rng):
    """What the seat sees of each step, the last hands and rows, and the steps; or None if they cannot be made.

    Another seat's trade of a card that it no longer has is made with one that it has.
    """
    model, seen, made = Model(options), [], []
    for step in steps:
        is_secret_trade = step.startswith("swap") and model.player != seat
        name = f"swap ? with {step[-1]}" if is_secret_trade else step
        alike = sorted(other for other in model.offer if other.startswith("swap") and other[-1] == step[-1])
        made.append(rng.choice(alike) if is_secret_trade and alike and step not in alike else step)
        if made[-1] not in model.offer:
            return None
        model.play(made[-1])
        if step.startswith("card") and made[-2:-1] != ["flip"] and ("draw", seat, step[5:]) not in model.notes:
            name = "card ?"
        seen.append((name, [as_seen(note, seat) for note in model.notes]))
    return seen, ([sorted(hand) for hand in model.hands], model.rows), made


def as_seen(note, seat):
    match note:
        case ("draw", owner, _) if owner != seat:
            return "draw", owner
        case ("trade", owner, slot, _, _) if owner != seat:
            return "trade", owner, slot
        case ("look", owner, slot, _, looker) if looker != seat:
            return "look", owner, slot, looker
    return note
