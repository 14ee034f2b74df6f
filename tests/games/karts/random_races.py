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


def random_powers(rng):
    return {option.name: rng.randint(option.low, option.high) for option in POWERS}


def crowded_position(rng, players):
    """Horses and hazards within a few squares of each other, which in the corridor means both ways."""
    low = rng.choice([0, 0, 58, 62, rng.randint(1, 58)])
    near = [at for at in range(70) if low <= at < low + 11 or (at and low <= 70 - at < low + 11 and not 7 < at < 63)]
    rng.shuffle(near)
    free = list({model.square(at): at for at in near}.values())
    cards = list(model.all_cards(players).elements())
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
        horse["item"] = cards.pop() if rng.random() < 0.8 else None
        horse["shrunk_by"] = caster if seat != caster and rng.random() < 0.8 else None
        horses.append(horse)
    squares = [model.square(at) for at in free if at]
    hazards = {str(at): card for at in squares if take(card := rng.choice(["trap", "banana", "green"]), 0.4)}
    return {"turn": rng.randrange(players), "horses": horses, "hazards": hazards}


def random_step(rng, state):
    """Any step, but `step` more often than its share, so that items are used all along a move."""
    moves = state.moves()
    return "step" if "step" in moves and rng.random() < 0.5 else rng.choice(moves)
