"""The routes by which a table's page keeps its company: seats, chat, and the host's powers."""

from typing import Literal

from tablee.files.shapes import RequestShape
from tablee.routes.routing import Routes
from tablee.routes.visit import Answer, Visit, data
from tablee.tables.live.repeats import this_attempt
from tablee.tables.model import seating
from tablee.tables.model.seats import require_distinct_names
from tablee.tables.model.table import Settings, Table

HANDOVERS = {"bot": seating.hand_to_bot, "free": seating.free}

routes = Routes("/t/{table_id}")


class Named(RequestShape):
    name: str


class Ticket(RequestShape):
    code: str


class Chosen(RequestShape):
    timer: int
    hints: bool
    real_dice: bool = False


class ChatLine(RequestShape):
    text: str


@routes.post("/seats/{number}")
async def sit_down(visit: Visit, table_id: str, number: int, body: Named) -> Answer:
    token = visit.token
    table = await visit.referee.change(
        table_id, lambda table: _named(seating.sit(table, token, number, body.name), number)
    )
    return _done(table)


@routes.post("/seats/{number}/name")
async def rename(visit: Visit, table_id: str, number: int, body: Named) -> Answer:
    token = visit.token
    table = await visit.referee.change(
        table_id, lambda table: _named(seating.rename(table, token, number, body.name), number)
    )
    return _done(table)


@routes.post("/seats/{number}/ticket")
async def offer_ticket(visit: Visit, table_id: str, number: int) -> Answer:
    """The code is in the link's fragment, which a browser sends to no server, and so to no log."""
    code = this_attempt().secret
    table = await visit.referee.change(table_id, lambda table: seating.offer_ticket(table, visit.token, number, code))
    link = visit.link(f"/t/{table_id}#seat={code}")
    return data({"seq": table.seq, "link": link, "qr": visit.qr(link)})


@routes.post("/seats/{number}/back")
async def take_back(visit: Visit, table_id: str, number: int) -> Answer:
    table = await visit.referee.change(table_id, lambda table: seating.take_back(table, visit.token, number))
    return _done(table)


@routes.post("/seats/{number}/{what}")
async def hand_over(visit: Visit, table_id: str, number: int, what: Literal["bot", "free"]) -> Answer:
    token = visit.token
    room = await visit.referee.look(table_id, token)
    table = await visit.referee.change(table_id, lambda table: HANDOVERS[what](table, token, number, room.absence.host))
    return _done(table)


@routes.post("/ticket")
async def redeem_ticket(visit: Visit, table_id: str, body: Ticket) -> Answer:
    table = await visit.referee.change(table_id, lambda table: seating.redeem_ticket(table, visit.token, body.code))
    return _done(table)


@routes.post("/settings")
async def configure(visit: Visit, table_id: str, body: Chosen) -> Answer:
    token, settings = visit.token, Settings(body.timer, body.hints, body.real_dice)
    room = await visit.referee.look(table_id, token)
    table = await visit.referee.change(
        table_id, lambda table: seating.configure(table, token, settings, room.absence.host)
    )
    return _done(table)


@routes.post("/chat")
async def say(visit: Visit, table_id: str, body: ChatLine) -> Answer:
    await visit.referee.say(table_id, visit.token, body.text)
    return data({})


@routes.post("/delete")
async def delete(visit: Visit, table_id: str) -> Answer:
    await visit.referee.delete(table_id, visit.token)
    return data({"url": "/"})


@routes.post("/leave")
async def leave(visit: Visit, table_id: str) -> Answer:
    await visit.referee.leave(table_id, visit.token)
    return data({"url": "/"})


def _named(table: Table, number: int) -> Table:
    require_distinct_names(table.seats, [number])
    return table


def _done(table: Table) -> Answer:
    return data({"seq": table.seq})
