"""Sets up a race in a line, and plays it by the names of its steps."""

from functools import partial

import tablee


def horse(kart, at, item=None, **effects):
    return {"kart": kart, "at": at, **({"item": item} if item else {}), **effects}


king, queen, jack, ten = (partial(horse, kart) for kart in ("king", "queen", "jack", "ten"))


def position_of(*horses, turn=0, hazards=None):
    return {"turn": turn, "horses": list(horses), "hazards": {str(at): card for at, card in (hazards or {}).items()}}


class Race:
    """Horses in seat order, hazards by square, and any options."""

    def __init__(self, *horses, turn=0, hazards=None, **options):
        game = tablee.load("karts", players=len(horses), **options)
        self.state = game.start(position_of(*horses, turn=turn, hazards=hazards))

    def play(self, *steps):
        for step in steps:
            self.state.play(step)
        return self

    def roll(self, die, *then):
        return self.play("roll", f"die {die}", *then)

    def each(self, key):
        return [horse.get(key) for horse in self.state.position()["horses"]]

    def seats_with(self, effect):
        return [seat for seat, value in enumerate(self.each(effect)) if value is not None and value is not False]

    @property
    def at(self):
        return self.each("at")

    @property
    def items(self):
        return self.each("item")

    @property
    def hazards(self):
        return {int(at): card for at, card in self.state.position().get("hazards", {}).items()}

    @property
    def player(self):
        return self.state.player

    @property
    def offered(self):
        return {self.state.name(action) for action in self.state.actions()}

    @property
    def odds(self):
        return {self.state.name(action): weight for action, weight in self.state.chances()}

    @property
    def draws(self):
        """The cards that may be drawn at this step: none unless it is a draw."""
        return {name.removeprefix("item "): weight for name, weight in self.odds.items() if name.startswith("item ")}
