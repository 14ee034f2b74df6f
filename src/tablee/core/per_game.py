"""What pictures have worked out from a game's options alone, such as its board. It lasts as long as the game does."""

from typing import Any
from weakref import WeakKeyDictionary

from tablee.core.game import Game

_KEPT: WeakKeyDictionary[Game, dict[str, Any]] = WeakKeyDictionary()


def kept_for(game: Game) -> dict[str, Any]:
    return _KEPT.setdefault(game, {})
