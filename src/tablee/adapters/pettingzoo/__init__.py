"""Every game as a PettingZoo AEC environment."""

from typing import Any

from tablee.adapters.extras import require
from tablee.files.loading import load

__all__ = ["env"]

require("pettingzoo", extra="pettingzoo")


def env(game_id: str, /, *, render_mode: str | None = None, **options: object) -> Any:
    """The game under these options, which are those of `tablee.load`."""
    from tablee.adapters.pettingzoo.environment import Environment, InOrder

    return InOrder(Environment(load(game_id, **options), render_mode))
