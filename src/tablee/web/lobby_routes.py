"""The routes of the lobby, of the pages that set a table up and give the rules, and of the API's docs."""

from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse

from tablee.core.errors import InvalidOption
from tablee.core.events import Json
from tablee.core.registry import spec_of
from tablee.core.spec import GameSpec
from tablee.display.picture import Picture, picture_of
from tablee.display.texts import Texts
from tablee.files.loading import load
from tablee.files.shapes import RequestShape
from tablee.pages import lobby
from tablee.pages.rendering import render
from tablee.tables.model.opening import seats_chosen
from tablee.tables.model.seats import require_distinct_names
from tablee.tables.model.table import Settings
from tablee.web.requests import RefereeOf, SiteOf, address_of, page
from tablee.web.visitor import language_of, remember, token_of

router = APIRouter(include_in_schema=False)


class SetUpForm(RequestShape):
    game: str
    options: dict[str, Any]
    seats: list[str]
    names: list[str]
    timer: int = 0
    hints: bool = True
    source: str | None = None
    at: int = 0


@router.get("/")
async def front_page(request: Request, referee: RefereeOf, site: SiteOf) -> Response:
    token = token_of(request)
    tables = await referee.tables_of(token)
    return page(request, lobby.lobby_page(tables, token, language_of(request), bool(site.shared)))


@router.get("/new/{game_id}")
async def set_up(request: Request, game_id: str, site: SiteOf, friends: bool = False) -> Response:
    return page(request, lobby.setup_page(game_id, language_of(request), friends, bool(site.shared)))


@router.get("/new/{game_id}/preview")
async def preview(request: Request, game_id: str) -> Response:
    """What the form says of the options in the query: who are partners, or why they do not go together."""
    spec = spec_of(game_id)
    texts = Texts(language_of(request), spec.package)
    try:
        picture = await _picture_under(request, spec, lobby.options_asked(request.query_params, spec))
    except InvalidOption as error:
        return JSONResponse({"partners": "", "fault": texts.error(error)})
    return JSONResponse({"partners": lobby.partners_in_words(picture), "fault": ""})


@router.get("/t/{table_id}/play-on")
async def set_up_from_a_replay(request: Request, table_id: str, at: int, referee: RefereeOf, site: SiteOf) -> Response:
    table, replay = await referee.replay(table_id)
    replay.until(at)
    settled = await referee.set_up.run(lobby.options_by_name, table.game)
    html = lobby.play_on_page(table, at, settled, token_of(request), language_of(request), bool(site.shared))
    return page(request, html)


@router.get("/rules/{game_id}")
async def rules(request: Request, game_id: str) -> Response:
    """Under the options in the query, or else those of a first game. The page's button starts the game described."""
    spec = spec_of(game_id)
    options = lobby.options_asked(request.query_params, spec) or spec.first_game
    picture = await _picture_under(request, spec, options)
    return page(request, lobby.rules_page(picture, options))


@router.post("/tables")
async def open_table(request: Request, body: SetUpForm, referee: RefereeOf, site: SiteOf) -> Response:
    referee.rates.tables_from_an_address.spend(address_of(request))
    token, settings = token_of(request), Settings(body.timer, body.hints)
    seats = seats_chosen(body.seats, body.names, token)
    require_distinct_names(seats, range(len(seats)))
    if body.source is None:
        table = await referee.create(body.game, body.options, seats, token, settings)
    else:
        table = await referee.play_on(body.source, body.at, seats, token, settings)
    if any(seat.is_open for seat in seats):
        site.show_in_terminal(request, f"/t/{table.id}")
    return remember(request, JSONResponse({"url": f"/t/{table.id}"}, 201))


@router.get("/games/{game_id}/style.css")
async def game_style(game_id: str) -> Response:
    return Response(picture_of(load(game_id), "en").asset("style.css"), media_type="text/css")


@router.get("/docs")
async def api_docs(request: Request) -> Response:
    return page(request, render("api.html", Texts("en"), schema=request.app.openapi()))


async def _picture_under(request: Request, spec: GameSpec, options: Json) -> Picture:
    """Not by `load`, which would take a visitor's text for the path of a file."""
    game = await request.app.state.referee.files.set_up(options, spec.build, options)
    return picture_of(game, language_of(request))
