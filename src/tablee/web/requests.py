"""What routes have in common."""

from typing import Annotated

from fastapi import Depends
from pydantic import BaseModel, ConfigDict
from starlette.requests import HTTPConnection

from tablee.tables.referee import Referee
from tablee.web.sharing import Site


class Body(BaseModel):
    """A misspelt key or a number in quotes is refused, not guessed at."""

    model_config = ConfigDict(strict=True, extra="forbid")


async def _referee(connection: HTTPConnection) -> Referee:
    referee: Referee = connection.app.state.referee
    return referee


async def _site(connection: HTTPConnection) -> Site:
    site: Site = connection.app.state.site
    return site


def address_of(connection: HTTPConnection) -> str:
    """The caller's, which a proxy on this machine passes on in X-Forwarded-For."""
    return connection.client.host if connection.client else ""


RefereeOf = Annotated[Referee, Depends(_referee)]
SiteOf = Annotated[Site, Depends(_site)]
