"""Serves the pages' routes over HTTP, and the page that documents the API."""

from collections.abc import AsyncIterator, Awaitable, Callable, Mapping

from fastapi import FastAPI, Request, Response

from tablee.core.errors import TableeError
from tablee.display.texts import Texts
from tablee.pages.rendering import render
from tablee.routes import ROUTES
from tablee.routes.routing import Route
from tablee.routes.visit import JSON, page
from tablee.tables.referee import Referee
from tablee.web.guards import chunks_of
from tablee.web.requests import address_of, response_to
from tablee.web.sharing import Site, qr_picture
from tablee.web.visitor import language_of, token_of


class HttpVisit:
    def __init__(self, request: Request) -> None:
        self._request = request
        self._site: Site = request.app.state.site
        self.referee: Referee = request.app.state.referee
        self.token, self.address = token_of(request), address_of(request)
        self.query: Mapping[str, str] = request.query_params

    @property
    def language(self) -> str:
        return language_of(self._request)

    @property
    def is_shared(self) -> bool:
        return bool(self._site.shared)

    def link(self, path: str) -> str:
        return self._site.link(self._request, path)

    def qr(self, link: str) -> str:
        return qr_picture(link)

    def invite(self, path: str) -> None:
        self._site.show_in_terminal(self._request, path)

    async def json(self) -> bytes:
        """Another site's form can send text without asking first, but never JSON."""
        body = await self._request.body()
        return body if self._request.headers.get("content-type", "").lower().startswith(JSON) else b""

    def chunks(self, largest: int, too_large: TableeError) -> AsyncIterator[bytes]:
        return chunks_of(self._request, largest, too_large)


def install(app: FastAPI) -> None:
    for route in ROUTES:
        app.add_route(route.path, _endpoint(route), [route.method], include_in_schema=False)
    app.add_route("/docs", _api_docs, include_in_schema=False)


def _endpoint(route: Route) -> Callable[[Request], Awaitable[Response]]:
    async def endpoint(request: Request) -> Response:
        return response_to(request, await route.answer(HttpVisit(request), request.path_params))

    return endpoint


async def _api_docs(request: Request) -> Response:
    return response_to(request, page(render("api.html", Texts("en"), schema=request.app.openapi())))
