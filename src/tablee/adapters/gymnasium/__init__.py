"""One seat of any game as a Gymnasium environment, against bots."""

from functools import partial
from typing import Any, SupportsIndex

from tablee.adapters.extras import require
from tablee.files.loading import load

__all__ = ["env"]

require("gymnasium", extra="gymnasium")


def env(
    game_id: str,
    /,
    *,
    opponents: str | type = "normal",
    seat: SupportsIndex | None = 0,
    strict: bool = False,
    render_mode: str | None = None,
    **options: object,
) -> Any:
    """The game under the options of `tablee.load`. With no `seat`, each game's seed chooses the learner's."""
    from gymnasium.envs.registration import EnvSpec

    from tablee.adapters.gymnasium.environment import Environment

    made = Environment(load(game_id, **options), opponents, seat, strict, render_mode)
    given = {"opponents": opponents, "seat": seat, "strict": strict, "render_mode": render_mode, **options}
    made.spec = EnvSpec(f"tablee/{game_id}", partial(env, game_id), kwargs=given, disable_env_checker=True)
    return made
