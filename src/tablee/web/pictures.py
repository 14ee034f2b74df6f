"""A table's pages share its picture, and so the pieces that it has drawn."""

from functools import lru_cache

from tablee.core.game import Game
from tablee.core.picture import Picture, picture_of
from tablee.tables.rooms import ROOMS_KEPT
from tablee.tables.seats import Sitter


@lru_cache(ROOMS_KEPT)
def picture_for(game: Game, language: str, sitters: tuple[Sitter, ...]) -> Picture:
    return picture_of(game, language, sitters)
