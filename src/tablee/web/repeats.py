"""Tells the referee which POST it is serving. Two are the same if their caller, address and body are."""

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from tablee.tables.repeats import Attempt, Sending, sending
from tablee.web.requests import address_of
from tablee.web.visitor import is_api, token_of


class Repeats:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app
        self._in_doubt: dict[bytes, Attempt] = {}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("method") != "POST":
            return await self.app(scope, receive, send)
        request, this = HTTPConnection(scope), Sending(self._in_doubt)
        caller = request.headers.get("authorization", address_of(request)) if is_api(request) else token_of(request)
        this.digest.update(ascii((caller, scope["path"], scope["query_string"])).encode())

        async def digested() -> Message:
            message = await receive()
            this.digest.update(message.get("body", b""))
            return message

        before = sending.set(this)
        try:
            await self.app(scope, digested, send)
        finally:
            sending.reset(before)
