"""Finds games and companions through their entry-point groups, so that nothing imports one by name."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING

from tablee.core.errors import InvalidOption
from tablee.core.messages import N_, listing, quote
from tablee.core.spec import GameSpec

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

COMPANIONS = "tablee.companions"


class UnknownGame(InvalidOption):
    """No installed package registers that game."""


@cache
def _entry_points(group: str = "tablee.games") -> dict[str, EntryPoint]:
    from importlib.metadata import entry_points  # slow to import, and `import tablee` should not pay for it

    return {point.name: point for point in entry_points(group=group)}


def game_ids() -> list[str]:
    """The installed games, sorted."""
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
        raise TypeError(f"the entry point {point.name} must be a GameSpec with that id")
    return spec
