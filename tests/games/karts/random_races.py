"""Seeded options and positions, crowded so that rare meetings become common."""

from tablee.games.karts.rules.settings import POWERS
from tests.games.karts import model


def random_options(rng):
    players = rng.randint(2, 4)
    karts = [rng.choice([kart, "random"]) for kart in rng.sample(model.KARTS, players)]
    return {
        "players": players,
        "karts": ",".join(karts),
        "exact_finish": rng.random() < 0.5,
        "max_rounds": rng.choice([1, 3, 8, 500]),
        **(random_powers(rng) if rng.random() < 0.4 else {}),
    }


def random_variant(rng):
    """Laps and decks. No deck is empty, since each keeps a card of its commonest item."""
    options = {"laps": rng.choice([1, 2, 2, 3]), "red_range": rng.choice([1, 5, 13, 30, 55])}
    options |= {place: rng.choice([*model.DECKS, "none"]) for place in model.DRAWS}
    for commonest, *others in model.DECKS.values():
        options[f"{commonest}_cards"] = rng.randint(1, 6)
        for item in others:
            options |= {f"{item}_cards": rng.randint(0, 4), f"{item}_deck": rng.choice(list(model.DECKS))}
    return options


def on_any_lap(rng, position, laps):
    """A position of one lap, with each horse on the same square of some lap."""
    way, inns = model.way_of(laps), list(model.inns_of(laps))
    for horse in position["horses"]:
        at = horse["at"]
        if at in model.INNS:
            horse["at"] = rng.choice(inns[inns.index(at) :: 4])
        elif at > 63:
            horse["at"] = len(way) - 71 + at
        elif at > 7:
            horse["at"] = at + 56 * rng.randrange(laps)
    return position


def random_powers(rng):
    return {option.name: rng.randint(option.low, option.high) for option in POWERS}


def crowded_position(rng, players, **variant):
    """Horses and hazards within a few squares of each other, which in the corridor means both ways."""
    low = rng.choice([0, 0, 58, 62, rng.randint(1, 58)])
    near = [at for at in range(70) if low <= at < low + 11 or (at and low <= 70 - at < low + 11 and not 7 < at < 63)]
    rng.shuffle(near)
    free = list({model.square(at): at for at in near}.values())
    cards = list(model.all_cards(players, **variant).elements())
    rng.shuffle(cards)

    def take(card, odds):
        taken = card in cards and rng.random() < odds
        if taken:
            cards.remove(card)
        return taken

    caster = rng.randrange(players) if rng.random() < 0.25 else None
    horses = []
    for seat, kart in enumerate(rng.sample(model.KARTS, players)):
        inns = [inn for inn, start in model.INNS.items() if abs(start - low) < 15]
        at = rng.choice(inns) if inns and rng.random() < 0.15 else free.pop()
        horse = {"kart": kart, "at": at, "star": take("star", 0.1), "ghost": take("ghost", 0.1)}
        horse["item"] = cards.pop() if rng.random() < 0.8 and cards else None
        horse["shrunk_by"] = caster if seat != caster and rng.random() < 0.8 else None
        horses.append(horse)
    squares = [model.square(at) for at in free if at]
    hazards = {str(at): card for at in squares if take(card := rng.choice(["trap", "banana", "green"]), 0.4)}
    position = {"turn": rng.randrange(players), "horses": horses, "hazards": hazards}
    return on_any_lap(rng, position, variant["laps"]) if variant else position


def random_step(rng, state):
    """Any step, but `step` more often than its share, so that items are used all along a move."""
    moves = state.moves()
    return "step" if "step" in moves and rng.random() < 0.5 else rng.choice(moves)
