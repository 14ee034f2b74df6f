"""A table's page, and the routes by which it plays."""

from typing import Annotated

from pydantic import Field

from tablee.files.shapes import RequestShape
from tablee.pages.advice import shown_hints
from tablee.pages.rendering import picture_at
from tablee.pages.scene import LONGEST_FOCUS, SPECTATOR, Scene
from tablee.routes.live import room_to_draw
from tablee.routes.routing import Routes
from tablee.routes.visit import Answer, Visit, data, page
from tablee.tables.model.playing import brought_up_to_date, require_turn

LONGEST_PLAN = 64

routes = Routes("/t/{table_id}")


class AtSeq(RequestShape):
    seq: int


class Plan(AtSeq):
    moves: list[str] = Field(min_length=1, max_length=LONGEST_PLAN)


class Undo(AtSeq):
    seat: int | None = None


class Vote(AtSeq):
    agrees: bool


@routes.get("/scene")
async def next_scene(
    visit: Visit,
    table_id: str,
    after: int | None = None,
    seat: int | None = None,
    focus: Annotated[str, Field(max_length=LONGEST_FOCUS)] = "",
    position: int | None = None,
    guided: bool = False,
    watching: bool = False,
) -> Answer:
    room = await room_to_draw(visit.referee, table_id, visit.token)
    token = SPECTATOR if watching else visit.token
    scene = Scene(room.table, token, visit.language, after, seat, focus, position, room.absence)
    room.note_shown(scene.moment.seq)
    return data(scene.frame(guided))


@routes.post("/moves")
async def play_plan(visit: Visit, table_id: str, body: Plan) -> Answer:
    table = await visit.referee.play(table_id, visit.token, body.seq, body.moves)
    return data({"seq": table.seq})


@routes.get("")
async def table_page(visit: Visit, table_id: str) -> Answer:
    return await _page(visit, table_id, visit.token, "table.html")


@routes.get("/screen")
async def big_screen(visit: Visit, table_id: str) -> Answer:
    """Whoever opens it, it shows only what a spectator sees."""
    return await _page(visit, table_id, SPECTATOR, "screen.html")


async def _page(visit: Visit, table_id: str, token: str, template: str) -> Answer:
    room = await room_to_draw(visit.referee, table_id, visit.token)
    scene = Scene(room.table, token, visit.language, after=None, uncovered=None, absence=room.absence)
    room.note_shown(scene.moment.seq)
    link = visit.link(room.table.path)
    return page(scene.page(link, visit.qr(link) if visit.is_shared else "", template))


@routes.get("/record")
async def record(visit: Visit, table_id: str) -> Answer:
    return data(await visit.referee.record(table_id, visit.token))


@routes.post("/undo")
async def ask_undo(visit: Visit, table_id: str, body: Undo) -> Answer:
    return data({"seq": (await visit.referee.ask_undo(table_id, visit.token, body.seq, body.seat)).seq})


@routes.post("/vote")
async def answer_undo(visit: Visit, table_id: str, body: Vote) -> Answer:
    return data({"seq": (await visit.referee.answer_undo(table_id, visit.token, body.seq, body.agrees)).seq})


@routes.post("/rematch")
async def rematch(visit: Visit, table_id: str) -> Answer:
    visit.referee.rates.tables_from_an_address.spend(visit.address)
    return data({"url": (await visit.referee.rematch(table_id, visit.token, visit.language)).path}, 201)


@routes.post("/hint")
async def hint(visit: Visit, table_id: str, body: AtSeq) -> Answer:
    table = (await visit.referee.look(table_id)).table
    require_turn(table, visit.token, brought_up_to_date(table, body.seq))
    picture, sight = picture_at(table, visit.language), table.state.sight(table.player)
    return data({"seq": table.seq, **shown_hints(picture, sight, await visit.referee.coach.hints(table))})
