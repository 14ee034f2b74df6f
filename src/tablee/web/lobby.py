"""The lobby, the page that sets a table up, and the page of API docs."""

import logging
import time
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from babel.dates import format_timedelta
from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse

from tablee.core.picture import Picture, picture_of, seat_name
from tablee.core.registry import game_ids, load
from tablee.core.state import OVER
from tablee.core.texts import Texts
from tablee.tables.seats import LONGEST_NAME, holder_of
from tablee.tables.store import Summary
from tablee.web.pages import page
from tablee.web.requests import Body, RefereeOf
from tablee.web.visitor import language_of, remember, token_of

FINISHED_SHOWN = 5

router = APIRouter(include_in_schema=False)
log = logging.getLogger(__name__)


class NewTable(Body):
    game: str
    options: dict[str, Any]
    seats: list[str]
    names: list[str]


@dataclass(frozen=True)
class Listed:
    id: str
    title: str
    names: list[str]
    age: str
    your_turn: bool


@router.get("/")
async def lobby(request: Request, referee: RefereeOf) -> Response:
    language, token = language_of(request), token_of(request)
    pictures = _pictures(language)
    running: list[Listed] = []
    finished: list[Listed] = []
    for table in await referee.tables_of(token):
        listed = _listed(table, pictures.get(table.game), Texts(language), holder_of(token))
        (finished if table.player == OVER else running).append(listed)
    return page(request, "lobby.html", pictures=pictures.values(), running=running, finished=finished[:FINISHED_SHOWN])


@router.get("/new/{game_id}")
async def set_up(request: Request, game_id: str) -> Response:
    picture = picture_of(load(game_id), language_of(request))
    # A preset's button resets the rules, but leaves the track or mission, and what follows from it.
    options = [option for option in picture.game.spec.options if option.kind != "document" and not option.default_from]
    usual = {option.name: option.default for option in options}
    return page(request, "setup.html", _=picture.texts, picture=picture, usual=usual, longest_name=LONGEST_NAME)


@router.post("/tables")
async def open_table(request: Request, body: NewTable, referee: RefereeOf) -> Response:
    table = await referee.create(body.game, body.options, body.seats, token_of(request), body.names)
    return remember(request, JSONResponse({"url": f"/t/{table.id}"}, 201))


@router.get("/games/{game_id}/style.css")
async def game_style(game_id: str) -> Response:
    return Response(picture_of(load(game_id), "en").asset("style.css"), media_type="text/css")


@router.get("/docs")
async def api_docs(request: Request) -> Response:
    return page(request, "api.html", _=Texts("en"), schema=request.app.openapi())


def _pictures(language: str) -> dict[str, Picture]:
    pictures = {}
    for game_id in game_ids():
        try:
            pictures[game_id] = picture_of(load(game_id), language)
        except Exception as error:  # noqa: BLE001 - one broken package must not empty the lobby
            log.error("the game %s cannot be loaded: %r", game_id, error)
    return pictures


def _listed(table: Summary, picture: Picture | None, texts: Texts, holder: str) -> Listed:
    age = timedelta(seconds=min(table.updated - time.time(), -1))
    return Listed(
        id=table.id,
        title=picture.texts(picture.game.spec.title) if picture else table.game,
        names=[seat_name(number, seat.name, seat.bot, texts) for number, seat in enumerate(table.seats)],
        age=format_timedelta(age, add_direction=True, locale=texts.language),
        your_turn=table.player != OVER and table.seats[table.player].holder == holder,
    )
