"""Keeps OpenSpiel's C++ bots from crashing the interpreter on our games.

Their `step` lets go of the GIL, and OpenSpiel then calls a Python game without taking it back. `step_with_policy` is
the same search, and keeps it. `ISMCTSBot` also needs `ResampleFromInfostate`, which is never passed on to Python.
"""

from collections.abc import Callable
from functools import cache, wraps
from typing import Any

import pyspiel

from tablee.core.errors import TableeError

Method = Callable[[Any, Any], Any]


@cache
def guard(our_state: type) -> None:
    """For any other game, the bots stay as they were."""
    _divert(pyspiel.MCTSBot, "step", our_state, lambda bot, state: bot.step_with_policy(state)[1])
    for method in ("step", "step_with_policy", "get_policy"):
        _divert(pyspiel.ISMCTSBot, method, our_state, _refuse)


def _divert(bot_class: type, name: str, our_state: type, ours: Method) -> None:
    theirs = getattr(bot_class, name)

    @wraps(theirs)
    def diverted(bot: Any, state: Any) -> Any:
        return (ours if isinstance(state, our_state) else theirs)(bot, state)

    setattr(bot_class, name, diverted)


def _refuse(bot: Any, state: Any) -> None:
    raise TableeError(
        "pyspiel.ISMCTSBot cannot resample a game that is written in Python: "
        "use open_spiel.python.algorithms.ismcts.ISMCTSBot"
    )
