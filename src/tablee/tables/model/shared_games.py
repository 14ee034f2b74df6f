"""One game for all the tables with the same options, so that a track and its plan are in memory once."""

import hashlib
from collections import deque
from collections.abc import Mapping
from contextlib import suppress
from weakref import WeakValueDictionary

from pydantic_core import PydanticSerializationError, to_json

from tablee.core.game import Game
from tablee.core.spec import GameSpec

_IN_USE: WeakValueDictionary[bytes, Game] = WeakValueDictionary()
_LATEST: deque[Game] = deque(maxlen=4)  # these outlast their tables, for whoever deletes one and starts another


def shared(game: Game) -> Game:
    game = _IN_USE.setdefault(_key(game.id, game.options, game.rules), game)
    if game not in _LATEST:
        _LATEST.append(game)
    return game


def build_shared(spec: GameSpec, options: Mapping[str, object], rules: int) -> Game:
    """Options that are those of a game in use are not checked again."""
    with suppress(KeyError, ValueError, PydanticSerializationError):
        return _IN_USE[_key(spec.id, options, rules)]
    return shared(spec.build(options, rules))


def _key(game_id: str, options: Mapping[str, object], rules: int) -> bytes:
    return hashlib.sha256(to_json([game_id, options, rules])).digest()
