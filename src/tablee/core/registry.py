"""Finds games through the entry-point group `tablee.games`, so that nothing imports one by name."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING

from tablee.core.errors import InvalidOption
from tablee.core.messages import N_, listing, quote
from tablee.core.spec import GameSpec

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint


class UnknownGame(InvalidOption):
    """No installed package registers that game."""


@cache
def _entry_points() -> dict[str, EntryPoint]:
    from importlib.metadata import entry_points  # slow to import, and `import tablee` should not pay for it

    return {point.name: point for point in entry_points(group="tablee.games")}


def game_ids() -> list[str]:
    """The installed games, sorted."""
    return sorted(_entry_points())


def spec_of(game_id: object) -> GameSpec:
    if not isinstance(game_id, str) or game_id not in _entry_points():
        wording = N_("there is no game {game}; the games are {choices}")
        raise UnknownGame(wording, game=quote(game_id), choices=listing(game_ids()))
    spec = _entry_points()[game_id].load()
    if not isinstance(spec, GameSpec) or spec.id != game_id:
        raise TypeError(f"the entry point {game_id} must be a GameSpec with that id")
    return spec
