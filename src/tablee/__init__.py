"""Tablée: an open table for board games. What this module exports is public, with `tablee.testing`."""

from tablee.bots import Bot, bot
from tablee.core.documents import Document
from tablee.core.encoder import Encoder, encoder
from tablee.core.errors import IllegalMove, InvalidOption, InvalidPosition, InvalidRecord, TableeError
from tablee.core.fields import Fields
from tablee.core.game import Game
from tablee.core.match import Match
from tablee.core.options import Choice, Flag, Number, SeatChoice
from tablee.core.registry import game_ids, load
from tablee.core.rng import COMPILED, Rng
from tablee.core.spec import GameSpec, Preset
from tablee.core.state import CHANCE, OVER, Outcome, Sight, State

__all__ = [
    "CHANCE",
    "COMPILED",
    "OVER",
    "Bot",
    "Choice",
    "Document",
    "Encoder",
    "Fields",
    "Flag",
    "Game",
    "GameSpec",
    "IllegalMove",
    "InvalidOption",
    "InvalidPosition",
    "InvalidRecord",
    "Match",
    "Number",
    "Outcome",
    "Preset",
    "Rng",
    "SeatChoice",
    "Sight",
    "State",
    "TableeError",
    "bot",
    "encoder",
    "game_ids",
    "load",
]


def __getattr__(name: str) -> object:
    """Let `tablee.testing` and its kin work after a bare `import tablee`, at no cost to those who never use them."""
    if name in ("adapters", "lab", "testing"):
        import importlib

        return importlib.import_module(f"tablee.{name}")
    raise AttributeError(f"module 'tablee' has no attribute {name!r}")
