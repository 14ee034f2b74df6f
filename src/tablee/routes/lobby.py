"""The routes of the lobby, and of the pages that set a table up and give the rules."""

from typing import Any

from tablee.core.errors import InvalidOption
from tablee.core.events import Json
from tablee.core.registry import game_named, spec_of
from tablee.core.spec import GameSpec
from tablee.display.picture import Picture, picture_of
from tablee.display.texts import Texts
from tablee.files.shapes import RequestShape
from tablee.pages import lobby
from tablee.routes.routing import Routes
from tablee.routes.visit import Answer, Visit, data, page
from tablee.tables.model.opening import seats_chosen
from tablee.tables.model.seats import require_distinct_names
from tablee.tables.model.series import SeriesPlan
from tablee.tables.model.table import Settings

routes = Routes()


class SetUpForm(RequestShape):
    game: str
    options: dict[str, Any]
    seats: list[str]
    names: list[str]
    timer: int = 0
    hints: bool = True
    real_dice: bool = False
    series: SeriesPlan | None = None
    source: str | None = None
    at: int = 0


@routes.get("/")
async def front_page(visit: Visit) -> Answer:
    token = visit.token
    tables = await visit.referee.tables_of(token)
    return page(lobby.lobby_page(tables, token, visit.language, visit.is_shared))


@routes.get("/new/{game_id}")
async def set_up(visit: Visit, game_id: str, friends: bool = False, series: str = "") -> Answer:
    """The query may hold options, and the name of the `variant` that they make."""
    asked = {"name": visit.query.get("variant", ""), "options": lobby.options_asked(visit.query, spec_of(game_id))}
    return page(
        lobby.setup_page(game_id, visit.language, friends, visit.is_shared, series, visit.referee.guest_bots, asked)
    )


@routes.get("/new/{game_id}/preview")
async def preview(visit: Visit, game_id: str) -> Answer:
    """What the form says of the options in the query: who are partners, or why they do not go together."""
    spec = spec_of(game_id)
    texts = Texts(visit.language, spec.package)
    try:
        picture = await _picture_under(visit, spec, lobby.options_asked(visit.query, spec))
    except InvalidOption as error:
        return data({"partners": "", "fault": texts.error(error)})
    return data({"partners": lobby.partners_in_words(picture), "fault": ""})


@routes.get("/t/{table_id}/play-on")
async def set_up_from_a_replay(visit: Visit, table_id: str, at: int) -> Answer:
    table, replay = await visit.referee.replay(table_id)
    replay.until(at)
    settled = await visit.referee.set_up.run(lobby.options_by_name, table.game)
    html = lobby.play_on_page(
        table, at, settled, visit.token, visit.language, visit.is_shared, visit.referee.guest_bots
    )
    return page(html)


@routes.get("/rules/{game_id}")
async def rules(visit: Visit, game_id: str) -> Answer:
    """Under the options in the query, or else those of a first game. The page's button starts the game described."""
    spec = game_named(game_id)
    options = lobby.options_asked(visit.query, spec) or spec.first_game
    picture = await _picture_under(visit, spec, options)
    return page(lobby.rules_page(picture, options))


@routes.post("/tables")
async def open_table(visit: Visit, body: SetUpForm) -> Answer:
    visit.referee.rates.tables_from_an_address.spend(visit.address)
    token, settings = visit.token, Settings(body.timer, body.hints, body.real_dice)
    seats = seats_chosen(body.seats, body.names, token, visit.referee.guest_bots)
    require_distinct_names(seats, range(len(seats)))
    opener = visit.referee.opener
    if body.source is not None:
        _, replay = await visit.referee.replay(body.source)
        table = await opener.play_on(replay, body.at, seats, token, settings)
    elif body.series is not None:
        table = await opener.series(body.game, body.options, body.series, seats, token, settings)
    else:
        table = await opener.game(body.game, body.options, seats, token, settings)
    if any(seat.is_open for seat in seats):
        visit.invite(table.path)
    return data({"url": table.path}, 201)


@routes.get("/games/{game_id}/style.css")
async def game_style(visit: Visit, game_id: str) -> Answer:
    return Answer(lobby.game_style(game_id, visit.language), "text/css")


async def _picture_under(visit: Visit, spec: GameSpec, options: Json) -> Picture:
    """Not by `load`, which would take a visitor's text for the path of a file."""
    game = await visit.referee.files.set_up(options.values(), spec.build, options)
    return picture_of(game, visit.language)
