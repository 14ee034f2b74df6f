"""Finds games and companions through their entry-point groups, so that nothing imports one by name.

A game that is not installed yet can be added from its folder. That is noted in the environment, where every process
started afterwards finds it.
"""

from __future__ import annotations

import json
import os
import sys
from functools import cache
from typing import TYPE_CHECKING

from tablee.core.errors import InvalidOption
from tablee.core.messages import N_, listing, quote
from tablee.core.spec import GameSpec

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

GAMES = "tablee.games"
COMPANIONS = "tablee.companions"
UNPACKAGED = "_TABLEE_UNPACKAGED"


class UnknownGame(InvalidOption):
    """No installed package registers that game."""


class WrongEntryPoint(TypeError):
    """What a package registers is not the game that it names."""


@cache
def unpackaged() -> dict[str, list[str]]:
    """By its id, each such game's "module:SPEC", and the folder from which that is imported."""
    games: dict[str, list[str]] = json.loads(os.environ.get(UNPACKAGED, "{}"))
    sys.path[:0] = {folder for _, folder in games.values()} - {*sys.path}
    return games


def add_unpackaged(game_id: str, reference: str, folder: str) -> None:
    os.environ[UNPACKAGED] = json.dumps({**unpackaged(), game_id: [reference, folder]})
    unpackaged.cache_clear()
    _entry_points.cache_clear()


def reference_of(game_id: str) -> str | None:
    """The "module:SPEC" of the game or companion that has this id."""
    point = _entry_points().get(game_id) or _entry_points(COMPANIONS).get(game_id)
    return point.value if point else None


@cache
def _entry_points(group: str = GAMES) -> dict[str, EntryPoint]:
    from importlib.metadata import EntryPoint, entry_points  # slow to import, and `import tablee` should not pay for it

    added = unpackaged() if group == GAMES else {}
    points = [*entry_points(group=group), *(EntryPoint(name, value, group) for name, (value, _) in added.items())]
    return {point.name: point for point in points}


def game_ids() -> list[str]:
    """The installed games, and any added from a folder, sorted."""
    return sorted(_entry_points())


def companion_ids() -> list[str]:
    """A companion keeps the books of a game at a real table. It is stored and drawn as a game is, and is none."""
    return sorted(_entry_points(COMPANIONS))


def spec_of(game_id: object) -> GameSpec:
    """Of whatever a table can hold: a game or a companion."""
    is_companion = isinstance(game_id, str) and game_id not in _entry_points() and game_id in companion_ids()
    return _loaded(_entry_points(COMPANIONS)[str(game_id)]) if is_companion else game_named(game_id)


def game_named(game_id: object) -> GameSpec:
    """Never a companion."""
    if not isinstance(game_id, str) or game_id not in _entry_points():
        wording = N_("there is no game {game}; the games are {choices}")
        raise UnknownGame(wording, game=quote(game_id), choices=listing(game_ids()))
    return _loaded(_entry_points()[game_id])


def _loaded(point: EntryPoint) -> GameSpec:
    spec = point.load()
    if not isinstance(spec, GameSpec) or spec.id != point.name:
        raise WrongEntryPoint(f"the entry point {point.name} must be a GameSpec with that id")
    return spec
