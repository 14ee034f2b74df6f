"""Players for any game. A bot is given a Sight and nothing else, so it cannot cheat."""

from typing import SupportsIndex

from tablee.bots.simple import Bot, EasyBot, NormalBot, RandomBot
from tablee.bots.strong import StrongBot, checked_playouts, checked_think
from tablee.core.errors import InvalidOption
from tablee.core.messages import N_, listing, quote

__all__ = ["BOTS", "Bot", "bot"]

BOTS: dict[str, type[Bot]] = {"random": RandomBot, "easy": EasyBot, "normal": NormalBot, "strong": StrongBot}


def bot(name: str, seed: SupportsIndex | None = None, *, think: float = 0.5, playouts: int | None = None) -> Bot:
    """The bot of that name. `strong` takes `think` seconds a move, or else `playouts`; the others answer at once."""
    if not isinstance(name, str) or name not in BOTS:
        raise InvalidOption(N_("there is no bot {bot}; the bots are {choices}"), bot=quote(name), choices=listing(BOTS))
    think, playouts = checked_think(think), checked_playouts(playouts)
    return StrongBot(seed, think, playouts) if name == "strong" else BOTS[name](seed)
