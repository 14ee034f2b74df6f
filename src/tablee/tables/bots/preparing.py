"""A game's slow tables and its drawn board: made once, in a worker that no move waits for, and shared by all processes.

They last as long as the game, which is as long as a table in memory uses it.
"""

import asyncio
import json
import logging
import math
import weakref
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

from tablee.core.game import Game
from tablee.core.options import Document
from tablee.display.picture import Picture, kept_for, picture_of
from tablee.files import ready_made
from tablee.processes import scratch
from tablee.tables.bots.worker_games import import_file, run_with_game
from tablee.tables.bots.workers import PoolMaker, Workers
from tablee.tables.live.slow_work import SetUpThread

LONGEST_PREPARATION = 300.0

T = TypeVar("T")

log = logging.getLogger(__name__)


@dataclass
class Preparation:
    """`stages` are by whether they are for a search."""

    stages: dict[bool, asyncio.Task[None]] = field(default_factory=dict)
    files: list[str] = field(default_factory=list)


class Preparer:
    """Users' tracks have a worker of their own, since a large one takes many times as long as any of ours."""

    def __init__(self, set_up: SetUpThread, new_pool: PoolMaker) -> None:
        self._set_up = set_up
        self._for_ours = Workers(new_pool, 1, 2, LONGEST_PREPARATION)
        self._for_users = Workers(new_pool, 1, 10, LONGEST_PREPARATION)
        self._games: weakref.WeakKeyDictionary[Game, Preparation] = weakref.WeakKeyDictionary()

    async def ready(self, game: Game, to_search: bool = False) -> None:
        """After this, the game is quick to draw, and its quick bots are quick. `to_search` adds what a search needs."""
        if game not in self._games:
            self._games[game] = Preparation()
            weakref.finalize(game, scratch.remove, self._games[game].files)
        stages = self._games[game].stages
        for stage in (False, True) if to_search else (False,):
            if stage not in stages:
                stages[stage] = asyncio.create_task(self._prepare(game, stage))
            await asyncio.shield(stages[stage])

    async def run(self, workers: Workers, game: Game, call: Callable[..., T], *arguments: object) -> T:
        """In one of those workers, where the game has all that is ready."""
        files = list(self._games[game].files) if game in self._games else []
        return await run_with_game(workers, game, files, call, *arguments)

    def close(self) -> None:
        for preparation in self._games.values():
            for task in preparation.stages.values():
                task.cancel()
        self._for_ours.close()
        self._for_users.close()
        for preparation in self._games.values():
            scratch.remove(preparation.files)

    async def _prepare(self, game: Game, to_search: bool) -> None:
        if not _is_slow(game):
            return
        files = self._games[game].files
        try:
            is_ours = await self._set_up.run(_is_ours, game)
            if ready_made.folder and not to_search and (shipped := ready_made.found(_key(game))):
                path, drawn = _written(*shipped)
            else:
                workers = self._for_ours if is_ours else self._for_users
                path, drawn = await workers.run(_prepared, game, list(files), to_search)
            kept_for(game).update(drawn)
            if path is not None:
                files.append(path)
                import_file(game, path)
        except Exception as error:  # noqa: BLE001 - the game goes on, only more slowly
            log.error("%s could not be prepared in a worker, so each process does it: %r", game.id, error)
        if not to_search and not game.prepare_heuristic(0):
            await asyncio.to_thread(game.prepare_heuristic, math.inf)


def make_ready_beforehand(game: Game) -> None:
    if _is_slow(game):
        ready_made.ready_made(_key(game), lambda: _made(game, False))


def _is_slow(game: Game) -> bool:
    return type(game).prepare is not Game.prepare or type(picture_of(game, "en")).prepare is not Picture.prepare


def _is_ours(game: Game) -> bool:
    documents = [option for option in game.spec.options if isinstance(option, Document)]
    return all(game.options[each.name] in map(each.built_in, each.choices) for each in documents)


def _prepared(game: Game, files: Sequence[str], to_search: bool) -> tuple[str | None, dict[str, Any]]:
    """The file of the tables that were still to be made, and what the picture has worked out."""
    for path in files:
        import_file(game, path)
    return _written(*_made(game, to_search))


def _made(game: Game, to_search: bool) -> tuple[bytes, dict[str, Any]]:
    if to_search:
        game.prepare(math.inf)
    else:
        game.prepare_heuristic(math.inf)
        picture_of(game, "en").prepare()
    return game.export_tables(), kept_for(game)


def _written(tables: bytes, drawn: dict[str, Any]) -> tuple[str | None, dict[str, Any]]:
    return scratch.written(tables) if tables else None, drawn


def _key(game: Game) -> str:
    return json.dumps([game.id, game.rules, game.options])
