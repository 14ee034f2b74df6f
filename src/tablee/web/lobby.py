"""The lobby, the pages that set a table up and give the rules, and the page of API docs."""

import logging
import math
import re
import time
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from babel.dates import format_timedelta
from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse

from tablee.core.errors import InvalidOption
from tablee.core.events import Json
from tablee.core.game import Game
from tablee.core.options import Document, Option
from tablee.core.registry import game_ids, spec_of
from tablee.core.spec import GameSpec
from tablee.core.state import OVER
from tablee.display.picture import Picture, picture_of, seat_name
from tablee.display.texts import Texts
from tablee.files.loading import load
from tablee.tables.opening import seats_chosen
from tablee.tables.seats import holder_of, require_distinct_names
from tablee.tables.store import Summary
from tablee.tables.table import Settings
from tablee.web.pages import page
from tablee.web.requests import Body, RefereeOf, SiteOf, address_of
from tablee.web.scene import picture_at
from tablee.web.visitor import language_of, remember, token_of

FINISHED_SHOWN = 10

router = APIRouter(include_in_schema=False)
log = logging.getLogger(__name__)


class NewTable(Body):
    game: str
    options: dict[str, Any]
    seats: list[str]
    names: list[str]
    timer: int = 0
    hints: bool = True
    source: str | None = None
    at: int = 0


@dataclass(frozen=True)
class Listed:
    id: str
    title: str
    names: list[str]
    age: str
    your_turn: bool
    is_hosted: bool


@router.get("/")
async def lobby(request: Request, referee: RefereeOf, site: SiteOf) -> Response:
    language, token = language_of(request), token_of(request)
    pictures = _pictures(language)
    running: list[Listed] = []
    finished: list[Listed] = []
    for table in await referee.tables_of(token):
        listed = _listed(table, pictures.get(table.game), Texts(language), holder_of(token))
        (finished if table.player == OVER else running).append(listed)
    shortest_first = sorted(pictures.values(), key=lambda picture: picture.game.spec.minutes or math.inf)
    listing = {"running": running, "finished": finished[:FINISHED_SHOWN]}
    return page(request, "lobby.html", pictures=shortest_first, is_shared=bool(site.shared), **listing)


@router.get("/new/{game_id}")
async def set_up(request: Request, game_id: str, friends: bool = False) -> Response:
    picture = picture_of(load(game_id), language_of(request))
    preset_names = {name for preset in picture.game.spec.presets.values() for name in preset.options}
    usual = {option.name: option.default for option in picture.game.spec.options if option.name in preset_names}
    others = ["open" if friends else "normal"] * (picture.game.spec.players.high - 1)
    players = max(picture.game.players, min(2, 1 + len(others))) if friends else picture.game.players
    sitters = [(kind, "") for kind in ("me", *others)]
    return _setup_page(request, picture, sitters, players, usual=usual, source=None)


@router.get("/new/{game_id}/preview")
async def preview(request: Request, game_id: str) -> Response:
    """What the form says of the options in the query: who are partners, or why they do not go together."""
    spec = spec_of(game_id)
    texts = Texts(language_of(request), spec.package)
    try:
        picture = await _picture_under(request, spec, _options_asked(request, spec))
    except InvalidOption as error:
        return JSONResponse({"partners": "", "fault": texts.error(error)})
    teams = [picture.joined([str(seat + 1) for seat in team]) for team in picture.partners()]
    partners = "\n".join(texts("Seats {seats} are partners.", seats=team) for team in teams)
    return JSONResponse({"partners": partners, "fault": ""})


@router.get("/t/{table_id}/play-on")
async def set_up_from_a_replay(request: Request, table_id: str, at: int, referee: RefereeOf) -> Response:
    table, replay = await referee.replay(table_id)
    replay.until(at)
    mine = table.held_by(token_of(request)) or table.people[:1] or [0]
    sitters = [
        ("me", seat.name or "") if number in mine else (seat.own_bot or "open", "")
        for number, seat in enumerate(table.seats)
    ]
    picture = picture_at(table, language_of(request))
    settled = await referee.set_up.run(_options_by_name, picture.game)
    return _setup_page(request, picture, sitters, len(sitters), source=table_id, at=at, settled=settled)


@router.get("/rules/{game_id}")
async def rules(request: Request, game_id: str) -> Response:
    """Under the options in the query, or else those of a first game. The page's button starts the game described."""
    spec = spec_of(game_id)
    options = _options_asked(request, spec) or spec.first_game
    picture = await _picture_under(request, spec, options)
    return page(request, "rules.html", _=picture.texts, picture=picture, options=options)


@router.post("/tables")
async def open_table(request: Request, body: NewTable, referee: RefereeOf, site: SiteOf) -> Response:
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
    return page(request, "api.html", _=Texts("en"), schema=request.app.openapi())


def _options_asked(request: Request, spec: GameSpec) -> Json:
    query = request.query_params
    options = {option.name: _value_of(option, query[option.name]) for option in spec.options if option.name in query}
    return options | ({"preset": query["preset"]} if "preset" in query else {})


def _value_of(option: Option, text: str) -> object:
    """A text that makes no sense stays as it is, for the option to refuse."""
    if isinstance(option.default, bool):
        return {"true": True, "false": False}.get(text, text)
    return int(text) if isinstance(option.default, int) and re.fullmatch(r"-?[0-9]{1,18}", text) else text


def _options_by_name(game: Game) -> Json:
    """As an address can hold them: a game's own track or mission by its name, and a user's not at all."""
    options = dict(game.options)
    for option in game.spec.options:
        if isinstance(option, Document):
            content = options.pop(option.name)
            if name := next((name for name in option.choices if option.built_in(name) == content), None):
                options[option.name] = name
    return options


async def _picture_under(request: Request, spec: GameSpec, options: Json) -> Picture:
    """Not by `load`, which would take a visitor's text for the path of a file."""
    game = await request.app.state.referee.files.set_up(options, spec.build, options)
    return picture_of(game, language_of(request))


def _setup_page(
    request: Request, picture: Picture, sitters: list[tuple[str, str]], players: int, **context: object
) -> Response:
    """`sitters` gives each seat's kind and name as the form opens."""
    has_friends = any(kind == "open" for kind, _ in sitters[:players])
    shown = {"sitters": sitters, "players": players, "warns": has_friends and not request.app.state.site.shared}
    return page(request, "setup.html", _=picture.texts, picture=picture, **shown, **context)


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
        names=[seat_name(number, seat.name, seat.own_bot, texts) for number, seat in enumerate(table.seats)],
        age=format_timedelta(age, add_direction=True, locale=texts.language),
        your_turn=any(seat.holder == holder for number, seat in enumerate(table.seats) if number == table.player),
        is_hosted=table.host == holder,
    )
