"""Calls that take a game to a worker. The worker keeps the game, so that later calls need only its number."""

import io
import mmap
import pickle
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

from cachetools import TTLCache

from tablee.core.game import Game
from tablee.tables.bots.workers import Workers

MOST_GAMES = 256
IDLE_SECONDS = 300.0

T = TypeVar("T")

_next_number = count()
_numbers: WeakKeyDictionary[Game, int] = WeakKeyDictionary()


async def run_with_game(
    workers: Workers, game: Game, files: Sequence[str], call: Callable[..., T], *arguments: object
) -> T:
    """`files` hold what the game has prepared. The arguments may refer to the game, as a sight does."""
    number = _numbers.setdefault(game, next(_next_number))
    parcel = io.BytesIO()
    _NamingPickler(parcel, game, number).dump((call, arguments))
    try:
        result: T = await workers.run(_call, number, None, files, parcel.getvalue())
    except GameNotKept:
        result = await workers.run(_call, number, game, files, parcel.getvalue())
    return result


def import_file(game: Game, path: str) -> None:
    """The file is mapped, so that it is in memory once for all processes. Without it, the game prepares by itself."""
    with suppress(OSError), Path(path).open("rb") as file:
        game.import_tables(memoryview(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)))


class GameNotKept(Exception):
    """The worker must be sent the game itself."""


class _NamingPickler(pickle.Pickler):
    def __init__(self, file: io.BytesIO, game: Game, number: int) -> None:
        super().__init__(file)
        self._game, self._number = game, number

    def reducer_override(self, value: object) -> Any:
        return (_game_numbered, (self._number,)) if value is self._game else NotImplemented


# In a worker.


@dataclass
class _Kept:
    game: Game
    files: set[str] = field(default_factory=set)


_kept: TTLCache[int, _Kept] = TTLCache(MOST_GAMES, IDLE_SECONDS)


def _call(number: int, game: Game | None, files: Sequence[str], parcel: bytes) -> Any:
    kept = _kept.pop(number, None) or (None if game is None else _Kept(game))
    if kept is None:
        raise GameNotKept
    _kept[number] = kept
    for path in set(files) - kept.files:
        import_file(kept.game, path)
        kept.files.add(path)
    call, arguments = pickle.loads(parcel)
    return call(*arguments)


def _game_numbered(number: int) -> Game:
    return _kept[number].game
