"""Checks on how much a caller lets a search do."""

from numbers import Integral, Real

from tablee.core.errors import InvalidOption
from tablee.core.messages import quote

LONGEST_THINK = 86_400
MOST_PLAYOUTS = 10**9


def checked_think(think: object) -> float:
    if isinstance(think, bool) or not isinstance(think, Real) or think <= 0 or not think <= LONGEST_THINK:
        raise InvalidOption(f"think is a number of seconds above 0 and at most {LONGEST_THINK}, not {quote(think)}")
    return float(think)


def checked_playouts(playouts: object) -> int | None:
    if playouts is None:
        return None
    if isinstance(playouts, bool) or not isinstance(playouts, Integral) or not 1 <= int(playouts) <= MOST_PLAYOUTS:
        raise InvalidOption(f"playouts is a whole number from 1 to {MOST_PLAYOUTS}, not {quote(playouts)}")
    return int(playouts)
