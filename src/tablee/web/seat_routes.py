"""The routes by which a table's page keeps its company: seats, chat, and the host's powers."""

from typing import Literal

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse

from tablee.files.shapes import RequestShape
from tablee.tables.live.repeats import this_attempt
from tablee.tables.model import seating
from tablee.tables.model.seats import require_distinct_names
from tablee.tables.model.table import Settings, Table
from tablee.web.api import Sitting
from tablee.web.requests import RefereeOf, SiteOf
from tablee.web.sharing import qr_picture
from tablee.web.visitor import remember, token_of

HANDOVERS = {"bot": seating.hand_to_bot, "free": seating.free}

router = APIRouter(prefix="/t/{table_id}", include_in_schema=False)


class Ticket(RequestShape):
    code: str


class Chosen(RequestShape):
    timer: int
    hints: bool


class ChatLine(RequestShape):
    text: str


@router.post("/seats/{number}")
async def sit_down(request: Request, table_id: str, number: int, body: Sitting, referee: RefereeOf) -> Response:
    token = token_of(request)
    table = await referee.change(table_id, lambda table: _named(seating.sit(table, token, number, body.name), number))
    return _done(request, table)


@router.post("/seats/{number}/name")
async def rename(request: Request, table_id: str, number: int, body: Sitting, referee: RefereeOf) -> Response:
    token = token_of(request)
    table = await referee.change(
        table_id, lambda table: _named(seating.rename(table, token, number, body.name), number)
    )
    return _done(request, table)


@router.post("/seats/{number}/ticket")
async def offer_ticket(request: Request, table_id: str, number: int, referee: RefereeOf, site: SiteOf) -> Response:
    """The code is in the link's fragment, which a browser sends to no server, and so to no log."""
    code = this_attempt().secret
    table = await referee.change(table_id, lambda table: seating.offer_ticket(table, token_of(request), number, code))
    link = site.link(request, f"/t/{table_id}#seat={code}")
    return JSONResponse({"seq": table.seq, "link": link, "qr": qr_picture(link)})


@router.post("/seats/{number}/back")
async def take_back(request: Request, table_id: str, number: int, referee: RefereeOf) -> Response:
    table = await referee.change(table_id, lambda table: seating.take_back(table, token_of(request), number))
    return _done(request, table)


@router.post("/seats/{number}/{what}")
async def hand_over(
    request: Request, table_id: str, number: int, what: Literal["bot", "free"], referee: RefereeOf
) -> Response:
    token = token_of(request)
    room = await referee.look(table_id, token)
    table = await referee.change(table_id, lambda table: HANDOVERS[what](table, token, number, room.absence.host))
    return _done(request, table)


@router.post("/ticket")
async def redeem_ticket(request: Request, table_id: str, ticket: Ticket, referee: RefereeOf) -> Response:
    table = await referee.change(table_id, lambda table: seating.redeem_ticket(table, token_of(request), ticket.code))
    return _done(request, table)


@router.post("/settings")
async def configure(request: Request, table_id: str, chosen: Chosen, referee: RefereeOf) -> Response:
    token, settings = token_of(request), Settings(chosen.timer, chosen.hints)
    room = await referee.look(table_id, token)
    table = await referee.change(table_id, lambda table: seating.configure(table, token, settings, room.absence.host))
    return _done(request, table)


@router.post("/chat")
async def say(request: Request, table_id: str, said: ChatLine, referee: RefereeOf) -> Response:
    await referee.say(table_id, token_of(request), said.text)
    return JSONResponse({})


@router.post("/delete")
async def delete(request: Request, table_id: str, referee: RefereeOf) -> Response:
    await referee.delete(table_id, token_of(request))
    return JSONResponse({"url": "/"})


@router.post("/leave")
async def leave(request: Request, table_id: str, referee: RefereeOf) -> Response:
    await referee.change(table_id, lambda table: seating.leave(table, token_of(request)))
    return JSONResponse({"url": "/"})


def _named(table: Table, number: int) -> Table:
    require_distinct_names(table.seats, [number])
    return table


def _done(request: Request, table: Table) -> Response:
    return remember(request, JSONResponse({"seq": table.seq}))
