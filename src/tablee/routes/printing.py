"""The routes of print and play: a game under the options in the query, under a user's file, or as a table plays it."""

from collections.abc import Mapping
from typing import Any

from tablee.core.events import Json
from tablee.core.registry import game_named
from tablee.display.editing import fault_behind
from tablee.display.picture import picture_of
from tablee.files.shapes import RequestShape
from tablee.pages.lobby import options_asked
from tablee.routes.routing import Routes
from tablee.routes.visit import Answer, Visit, data, page

routes = Routes()


class OwnFiles(RequestShape):
    files: dict[str, dict[str, Any]]


@routes.get("/print/{game_id}")
async def print_game(visit: Visit, game_id: str, own_file: bool = False) -> Answer:
    """Under the options in the query, or else those of a first game. With `own_file`, the page then sends its file."""
    spec = game_named(game_id)
    options = {} if own_file else options_asked(visit.query, spec) or spec.first_game
    return page(await _drawn_aside(visit, "shell" if own_file else "page", game_id, options))


@routes.post("/print/{game_id}")
async def print_own_file(visit: Visit, game_id: str, body: OwnFiles) -> Answer:
    visit.referee.rates.uploads_from_an_address.spend(visit.address)
    options = options_asked(visit.query, game_named(game_id)) | body.files
    return data({"preview": await _drawn_aside(visit, "preview", game_id, options)})


@routes.get("/t/{table_id}/print")
async def print_table(visit: Visit, table_id: str) -> Answer:
    game = (await visit.referee.look(table_id)).table.game
    return page(await _drawn_aside(visit, "page", game.id, game.options, game.rules))


async def _drawn_aside(visit: Visit, what: str, game_id: str, options: Json, rules: int | None = None) -> str:
    """A large track takes seconds to check and to draw, so both are done where users' files are read."""
    about = what, game_id, options, rules, visit.language, dict(visit.query)
    return await visit.referee.files.set_up(options.values(), _drawn, *about)


def _drawn(what: str, game_id: str, options: Json, rules: int | None, language: str, query: Mapping[str, str]) -> str:
    from tablee.pages import printing

    choices = printing.choices_asked(query)
    picture = picture_of(game_named(game_id).build(options, rules), language)
    try:
        if what == "preview":
            return printing.preview_of(picture, choices)
        return printing.print_page(picture, choices, is_awaited=what == "shell")
    except Exception as error:
        if fault := fault_behind(error):  # a traceback does not leave its worker
            raise fault from error
        raise
