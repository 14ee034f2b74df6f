"""A table's pages share its picture, and so the pieces that it has drawn."""

from functools import lru_cache

from tablee.core.game import Game
from tablee.core.picture import Picture, picture_of
from tablee.tables.rooms import ROOMS_KEPT
from tablee.tables.seats import Sitter


@lru_cache(2 * ROOMS_KEPT)
def picture_for(game: Game, language: str, sitters: tuple[Sitter, ...], table_id: str = "") -> Picture:
    """Tables whose names are alike would push each other's pieces out, so one that draws gives its id."""
    return picture_of(game, language, sitters)
