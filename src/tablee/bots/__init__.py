"""Players for any game. A bot is given a Sight and nothing else, so it cannot cheat."""

from typing import SupportsIndex

from tablee.bots.simple import Bot, NormalBot, RandomBot
from tablee.core.errors import InvalidOption, listing, quote
from tablee.core.texts import N_

__all__ = ["BOTS", "Bot", "bot"]

BOTS: dict[str, type[Bot]] = {"random": RandomBot, "normal": NormalBot}


def bot(name: str, seed: SupportsIndex | None = None, *, think: float = 0.5, playouts: int | None = None) -> Bot:
    """The bot of that name. `think` and `playouts` are a budget for search; a bot that needs none answers at once."""
    if not isinstance(name, str) or name not in BOTS:
        raise InvalidOption(N_("there is no bot {bot}; the bots are {choices}"), bot=quote(name), choices=listing(BOTS))
    return BOTS[name](seed)
