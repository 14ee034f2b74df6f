"""Tablée: an open table for board games. docs/python.md lists all that is public."""

from typing import TYPE_CHECKING

from tablee.bots import Bot, bot
from tablee.core.errors import IllegalMove, InvalidOption, InvalidPosition, InvalidRecord, TableeError
from tablee.core.fields import Fields
from tablee.core.game import Game
from tablee.core.match import Match
from tablee.core.options import Choice, Document, Flag, Number, SeatChoice
from tablee.core.registry import game_ids
from tablee.core.rng import COMPILED, Rng
from tablee.core.spec import GameSpec, Preset
from tablee.core.state import CHANCE, OVER, Outcome, Sight, State, places_by, ranked
from tablee.files.game_folders import use_folder
from tablee.files.loading import load
from tablee.research.encoder import Encoder, encoder

if TYPE_CHECKING:
    from tablee.display import Drawing, Lesson, Picture, pose, travel, tumble
    from tablee.research.study import Study

__all__ = [
    "CHANCE",
    "COMPILED",
    "OVER",
    "Bot",
    "Choice",
    "Document",
    "Drawing",
    "Encoder",
    "Fields",
    "Flag",
    "Game",
    "GameSpec",
    "IllegalMove",
    "InvalidOption",
    "InvalidPosition",
    "InvalidRecord",
    "Lesson",
    "Match",
    "Number",
    "Outcome",
    "Picture",
    "Preset",
    "Rng",
    "SeatChoice",
    "Sight",
    "State",
    "Study",
    "TableeError",
    "bot",
    "encoder",
    "game_ids",
    "load",
    "places_by",
    "pose",
    "ranked",
    "travel",
    "tumble",
    "use_folder",
]
_PACKAGES = ("adapters", "display", "evaluation", "lab", "series", "testing")


def __getattr__(name: str) -> object:
    """What is slow to import works after a bare `import tablee`, at no cost to those who never use it."""
    from importlib import import_module

    if name in _PACKAGES:
        return import_module(f"tablee.{name}")
    if name in ("Drawing", "Lesson", "Picture", "Study", "pose", "travel", "tumble"):
        return getattr(import_module("tablee.research.study" if name == "Study" else "tablee.display"), name)
    raise AttributeError(f"module 'tablee' has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*__all__, *_PACKAGES]
