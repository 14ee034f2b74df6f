"""A table's page, and the routes by which it plays."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import JSONResponse
from pydantic import Field

from tablee.files.shapes import RequestShape
from tablee.pages.advice import shown_hints
from tablee.pages.rendering import picture_at
from tablee.pages.scene import LONGEST_FOCUS, Scene
from tablee.tables.model.playing import brought_up_to_date, require_turn
from tablee.web.requests import RefereeOf, SiteOf, address_of, page, room_to_draw
from tablee.web.sharing import qr_picture
from tablee.web.visitor import language_of, token_of

LONGEST_PLAN = 64

router = APIRouter(prefix="/t/{table_id}", include_in_schema=False)


class Answer(RequestShape):
    seq: int


class Plan(Answer):
    moves: list[str] = Field(min_length=1, max_length=LONGEST_PLAN)


class Undo(Answer):
    seat: int | None = None


class Vote(Answer):
    agrees: bool


@router.get("/scene")
async def next_scene(
    request: Request,
    table_id: str,
    referee: RefereeOf,
    after: int | None = None,
    seat: int | None = None,
    focus: Annotated[str, Query(max_length=LONGEST_FOCUS)] = "",
    position: int | None = None,
    guided: bool = False,
) -> Response:
    room = await room_to_draw(referee, table_id, token_of(request))
    scene = Scene(room.table, token_of(request), language_of(request), after, seat, focus, position, room.absence)
    room.note_shown(scene.moment.seq)
    return JSONResponse(scene.frame(guided))


@router.post("/moves")
async def play_plan(request: Request, table_id: str, plan: Plan, referee: RefereeOf) -> Response:
    table = await referee.play(table_id, token_of(request), plan.seq, plan.moves)
    return JSONResponse({"seq": table.seq})


@router.get("")
async def table_page(request: Request, table_id: str, referee: RefereeOf, site: SiteOf) -> Response:
    room = await room_to_draw(referee, table_id, token_of(request))
    scene = Scene(room.table, token_of(request), language_of(request), after=None, uncovered=None, absence=room.absence)
    room.note_shown(scene.moment.seq)
    link = site.link(request, f"/t/{table_id}")
    return page(request, scene.page(link, qr_picture(link) if site.shared else ""))


@router.post("/undo")
async def ask_undo(request: Request, table_id: str, body: Undo, referee: RefereeOf) -> Response:
    return JSONResponse({"seq": (await referee.ask_undo(table_id, token_of(request), body.seq, body.seat)).seq})


@router.post("/vote")
async def answer_undo(request: Request, table_id: str, vote: Vote, referee: RefereeOf) -> Response:
    return JSONResponse({"seq": (await referee.answer_undo(table_id, token_of(request), vote.seq, vote.agrees)).seq})


@router.post("/rematch")
async def rematch(request: Request, table_id: str, referee: RefereeOf) -> Response:
    referee.rates.tables_from_an_address.spend(address_of(request))
    return JSONResponse({"url": f"/t/{await referee.rematch(table_id, token_of(request))}"}, 201)


@router.post("/hint")
async def hint(request: Request, table_id: str, body: Answer, referee: RefereeOf) -> Response:
    table = (await referee.look(table_id)).table
    require_turn(table, token_of(request), brought_up_to_date(table, body.seq))
    picture, sight = picture_at(table, language_of(request)), table.state.sight(table.player)
    return JSONResponse({"seq": table.seq, **shown_hints(picture, sight, await referee.coach.hints(table))})
