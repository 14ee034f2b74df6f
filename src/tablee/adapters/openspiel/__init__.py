"""Every game as an OpenSpiel game."""

from tablee.adapters.extras import require
from tablee.core.registry import game_ids

__all__ = ["register"]

require("pyspiel", extra="openspiel")


def register() -> list[str]:
    """Let `pyspiel.load_game` find each installed game as `tablee_<id>`, and return those names."""
    from tablee.adapters.openspiel.game import registered

    return [registered(game_id) for game_id in game_ids()]
