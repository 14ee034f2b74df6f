"""What routes have in common."""

from typing import Annotated

from fastapi import Depends, Request, Response
from fastapi.responses import HTMLResponse
from starlette.requests import HTTPConnection

from tablee.pages.rendering import template_loads
from tablee.tables.live.room import Room
from tablee.tables.referee import Referee
from tablee.web.sharing import Site
from tablee.web.visitor import remember

_compiled: set[str] = set()


async def _referee(connection: HTTPConnection) -> Referee:
    referee: Referee = connection.app.state.referee
    return referee


async def _site(connection: HTTPConnection) -> Site:
    site: Site = connection.app.state.site
    return site


def address_of(connection: HTTPConnection) -> str:
    """The caller's, which a proxy on this machine passes on in X-Forwarded-For."""
    return connection.client.host if connection.client else ""


def page(request: Request, html: str, status: int = 200) -> Response:
    return remember(request, HTMLResponse(html, status))


async def room_to_draw(referee: Referee, table_id: str, token: str) -> Room:
    """A game's first page would hold up every table while its templates are compiled, so a thread does that."""
    room = await referee.look_to_draw(table_id, token)
    spec = room.table.game.spec
    if spec.id not in _compiled:
        for load in template_loads(spec):
            await referee.set_up.run(load)
        _compiled.add(spec.id)
    return room


RefereeOf = Annotated[Referee, Depends(_referee)]
SiteOf = Annotated[Site, Depends(_site)]
