"""A table's page, and the routes that only it uses."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import JSONResponse
from pydantic import Field

from tablee.web.api import Sitting
from tablee.web.pages import page
from tablee.web.requests import Body, RefereeOf
from tablee.web.scene import Scene
from tablee.web.visitor import language_of, remember, token_of

LONGEST_FOCUS = 500
LONGEST_PLAN = 64

router = APIRouter(prefix="/t/{table_id}", include_in_schema=False)


class Plan(Body):
    seq: int
    moves: list[str] = Field(min_length=1, max_length=LONGEST_PLAN)


@router.get("")
async def table_page(request: Request, table_id: str, referee: RefereeOf) -> Response:
    room = await referee.look(table_id)
    scene = Scene(room.table, token_of(request), language_of(request), after=None, uncovered=None)
    room.note_shown(scene.moment.seq)
    return page(request, "table.html", _=scene.picture.texts, scene=scene)


@router.get("/scene")
async def next_scene(
    request: Request,
    table_id: str,
    referee: RefereeOf,
    after: int | None = None,
    seat: int | None = None,
    focus: Annotated[str, Query(max_length=LONGEST_FOCUS)] = "",
) -> Response:
    room = await referee.look(table_id)
    scene = Scene(room.table, token_of(request), language_of(request), after, seat, focus)
    room.note_shown(scene.moment.seq)
    return JSONResponse(scene.frame())


@router.post("/moves")
async def play_plan(request: Request, table_id: str, plan: Plan, referee: RefereeOf) -> Response:
    table = await referee.play(table_id, token_of(request), plan.seq, plan.moves)
    return JSONResponse({"seq": table.seq})


@router.post("/seats/{number}")
async def sit_down(request: Request, table_id: str, number: int, body: Sitting, referee: RefereeOf) -> Response:
    table = await referee.sit(table_id, number, body.name, token_of(request))
    return remember(request, JSONResponse({"seq": table.seq}))


@router.post("/rematch")
async def rematch(request: Request, table_id: str, referee: RefereeOf) -> Response:
    table = await referee.rematch(table_id, token_of(request))
    return JSONResponse({"url": f"/t/{table.id}"}, 201)
