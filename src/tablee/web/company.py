"""The routes by which a table's page keeps its company: seats, chat, and the host's powers."""

from typing import Literal

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse

from tablee.tables import seating
from tablee.tables.seats import new_token
from tablee.tables.table import Settings, Table
from tablee.web.api import Sitting
from tablee.web.requests import Body, RefereeOf, SiteOf
from tablee.web.sharing import qr_picture
from tablee.web.visitor import remember, token_of

HANDOVERS = {"bot": seating.hand_to_bot, "back": seating.take_back, "free": seating.free}

router = APIRouter(prefix="/t/{table_id}", include_in_schema=False)


class Ticket(Body):
    code: str


class Chosen(Body):
    timer: int
    hints: bool


class Said(Body):
    text: str


@router.post("/seats/{number}")
async def sit_down(request: Request, table_id: str, number: int, body: Sitting, referee: RefereeOf) -> Response:
    table = await referee.change(table_id, lambda table: seating.sit(table, token_of(request), number, body.name))
    return _done(request, table)


@router.post("/seats/{number}/name")
async def rename(request: Request, table_id: str, number: int, body: Sitting, referee: RefereeOf) -> Response:
    table = await referee.change(table_id, lambda table: seating.rename(table, token_of(request), number, body.name))
    return _done(request, table)


@router.post("/seats/{number}/ticket")
async def offer_ticket(request: Request, table_id: str, number: int, referee: RefereeOf, site: SiteOf) -> Response:
    """The code is in the link's fragment, which a browser sends to no server, and so to no log."""
    code = new_token()
    table = await referee.change(table_id, lambda table: seating.offer_ticket(table, token_of(request), number, code))
    link = site.link(request, f"/t/{table_id}#seat={code}")
    return JSONResponse({"seq": table.seq, "link": link, "qr": qr_picture(link)})


@router.post("/seats/{number}/{what}")
async def hand_over(
    request: Request, table_id: str, number: int, what: Literal["bot", "back", "free"], referee: RefereeOf
) -> Response:
    return _done(
        request, await referee.change(table_id, lambda table: HANDOVERS[what](table, token_of(request), number))
    )


@router.post("/ticket")
async def redeem_ticket(request: Request, table_id: str, ticket: Ticket, referee: RefereeOf) -> Response:
    table = await referee.change(table_id, lambda table: seating.redeem_ticket(table, token_of(request), ticket.code))
    return _done(request, table)


@router.post("/settings")
async def configure(request: Request, table_id: str, chosen: Chosen, referee: RefereeOf) -> Response:
    settings = Settings(chosen.timer, chosen.hints)
    return _done(
        request, await referee.change(table_id, lambda table: seating.configure(table, token_of(request), settings))
    )


@router.post("/chat")
async def say(request: Request, table_id: str, said: Said, referee: RefereeOf) -> Response:
    await referee.say(table_id, token_of(request), said.text)
    return JSONResponse({})


@router.post("/delete")
async def delete(request: Request, table_id: str, referee: RefereeOf) -> Response:
    await referee.delete(table_id, token_of(request))
    return JSONResponse({"url": "/"})


def _done(request: Request, table: Table) -> Response:
    return remember(request, JSONResponse({"seq": table.seq}))
