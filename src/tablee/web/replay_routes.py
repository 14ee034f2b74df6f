"""The routes of a finished game's replay and review."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import JSONResponse

from tablee.pages.replay import ReplayScene, review_html
from tablee.pages.scene import LONGEST_FOCUS
from tablee.web.requests import RefereeOf, page
from tablee.web.visitor import language_of

router = APIRouter(prefix="/t/{table_id}", include_in_schema=False)


@router.get("/replay")
async def replay_page(request: Request, table_id: str, referee: RefereeOf, at: int = 0) -> Response:
    scene = ReplayScene(*await referee.replay(table_id), at, language_of(request))
    return page(request, scene.page())


@router.get("/replay/scene")
async def replay_scene(
    request: Request,
    table_id: str,
    referee: RefereeOf,
    at: int,
    animated: bool = False,
    focus: Annotated[str | None, Query(max_length=LONGEST_FOCUS)] = None,
) -> Response:
    scene = ReplayScene(*await referee.replay(table_id), at, language_of(request), focus)
    return JSONResponse(scene.frame(animated))


@router.get("/review")
async def review(request: Request, table_id: str, referee: RefereeOf) -> Response:
    table, replay = await referee.replay(table_id)
    reviewed = await referee.coach.review(table, replay)
    return JSONResponse({"review": review_html(table, replay, reviewed, language_of(request))})
