"""The route by which a table's page asks for a hint."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse

from tablee.tables.playing import brought_up_to_date, require_turn
from tablee.web.plans import shown_hints
from tablee.web.requests import RefereeOf
from tablee.web.scene import picture_at
from tablee.web.table_page import Answer
from tablee.web.visitor import language_of, token_of

router = APIRouter(prefix="/t/{table_id}", include_in_schema=False)


@router.post("/hint")
async def hint(request: Request, table_id: str, body: Answer, referee: RefereeOf) -> Response:
    table = (await referee.look(table_id)).table
    require_turn(table, token_of(request), brought_up_to_date(table, body.seq))
    picture, sight = picture_at(table, language_of(request)), table.state.sight(table.player)
    return JSONResponse({"seq": table.seq, **shown_hints(picture, sight, await referee.coach.hints(table))})
