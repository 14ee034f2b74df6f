"""What the API's routes and the pages' have in common."""

from typing import Annotated

from fastapi import Depends, Request, Response
from starlette.requests import HTTPConnection

from tablee.routes.visit import HTML, Answer
from tablee.tables.referee import Referee
from tablee.web.visitor import remember


async def _referee(connection: HTTPConnection) -> Referee:
    referee: Referee = connection.app.state.referee
    return referee


def address_of(connection: HTTPConnection) -> str:
    """The caller's, which a proxy on this machine passes on in X-Forwarded-For."""
    return connection.client.host if connection.client else ""


def response_to(request: Request, answer: Answer) -> Response:
    """A page, or a change, may be the first that the visitor's token is used for."""
    response = Response(answer.content, answer.status, media_type=answer.media_type)
    return remember(request, response) if answer.media_type == HTML or request.method == "POST" else response


RefereeOf = Annotated[Referee, Depends(_referee)]
