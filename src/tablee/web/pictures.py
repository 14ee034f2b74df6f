"""A table's pages share its picture, and so the pieces that it has drawn."""

from functools import lru_cache

from tablee.core.game import Game
from tablee.core.spec import class_named
from tablee.display.picture import Picture, picture_of, templates_of
from tablee.tables.referee import Referee
from tablee.tables.room import Room
from tablee.tables.rooms import ROOMS_KEPT
from tablee.tables.seats import Sitter
from tablee.web.pages import templates

TABLE_TEMPLATES = ("base.html", "board_page.html", "table.html", "scene.html", "pieces.html", "hints.html")

_compiled: set[str] = set()


@lru_cache(2 * ROOMS_KEPT)
def picture_for(game: Game, language: str, sitters: tuple[Sitter, ...], table_id: str = "") -> Picture:
    """Tables whose names are alike would push each other's pieces out, so one that draws gives its id."""
    return picture_of(game, language, sitters)


async def room_to_draw(referee: Referee, table_id: str, token: str) -> Room:
    """A game's first page would hold up every table while its templates are compiled, so a thread does that."""
    room = await referee.look_to_draw(table_id, token)
    spec = room.table.game.spec
    if spec.id not in _compiled:
        own = templates_of(class_named(spec.picture, Picture).__module__)
        for environment, names in ((templates, TABLE_TEMPLATES), (own, own.list_templates(("html", "svg", "css")))):
            for name in names:
                await referee.set_up.run(environment.get_template, name)
        _compiled.add(spec.id)
    return room
