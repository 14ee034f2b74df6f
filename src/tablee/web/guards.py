"""What every request must pass, and the headers that every answer carries."""

import asyncio
import ipaddress
import re
import time
from collections.abc import AsyncIterator, Collection

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from tablee.core.messages import N_, quote
from tablee.display.texts import Texts
from tablee.routes.uploads import UPLOADS
from tablee.tables.live.repeats import Sending, new_memory_of_doubts, sending
from tablee.web.requests import address_of
from tablee.web.visitor import is_api, language_of_refusals, token_of

LARGEST_BODY = 1024 * 1024
DEEPEST_BODY = 32
BODY_SECONDS = 60.0
PACED_FROM = 20_000
PARSED_BYTES_A_SECOND = 250_000
UPLOADED_BYTES_A_SECOND = 20_000_000
POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'; "
    "frame-ancestors 'none'"
)
HEADERS = [
    (b"content-security-policy", POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
    (b"cross-origin-resource-policy", b"same-origin"),
]
# Back shows a stored page without asking the server, though its tables or its language may have changed.
PAGE_CACHING = (b"cache-control", b"no-store")
OTHER_CACHING = (b"cache-control", b"private, no-cache")
HOST = re.compile(r"(?:([\w.-]+)|\[([\da-f:.]+)\])(?::\d{1,5})?", re.ASCII)
USUAL_PORTS = {"http": ":80", "https": ":443"}
STRINGS = re.compile(rb'"(?:[^"\\]++|\\.?)*+"?', re.DOTALL)
AS_ROUND = bytes.maketrans(b"[]{}", b"()()")
NOT_BRACKETS = bytes(set(range(256)) - set(b"[]{}"))


class Guards:
    """`names` are the host names that the server answers to, beside `localhost` and any numeric address.

    Another name may be a stranger's, pointed at this machine so that a page of theirs can read ours.
    Pages at the `public` address are ours, whatever a proxy makes of the Host header.
    """

    def __init__(self, app: ASGIApp, names: Collection[str], public: str | None = None) -> None:
        self.app = app
        self.names = names
        self.public = public and _as_origin(public)
        self._parsing, self._uploading = Pace(PARSED_BYTES_A_SECOND), Pace(UPLOADED_BYTES_A_SECOND)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        send = _with_headers(send)
        if scope.get("method") == "HEAD":
            scope = {**scope, "method": "GET"}  # uvicorn, which keeps the original, leaves the body out
        refusal = self._refusal(HTTPConnection(scope))
        if refusal and scope["type"] == "websocket":
            await send({"type": "websocket.close"})
        elif refusal:
            await JSONResponse(refusal, 403)(scope, receive, send)
        elif scope.get("method", "GET") == "GET":
            await self._unless_stopped(scope, receive, send)
        elif scope["path"].startswith(f"{UPLOADS}/"):
            await self._unless_stopped(scope, _paced(receive, self._uploading), send)
        else:
            await self._unless_stopped(scope, _checked(Request(scope, receive), self._parsing), send)

    async def _unless_stopped(self, scope: Scope, receive: Receive, send: Send) -> None:
        """A server that stops cancels what still waits for a worker. That is an answer to give, not an error to log."""
        has_begun = scope["type"] != "http"

        async def sending(message: Message) -> None:
            nonlocal has_begun
            has_begun = True
            await send(message)

        try:
            await self.app(scope, receive, sending)
        except asyncio.CancelledError:
            if has_begun:
                raise
            message = Texts(language_of_refusals(HTTPConnection(scope)))(N_("the server is stopping: try again soon"))
            await JSONResponse({"code": "stopping", "message": message}, 503)(scope, receive, send)

    def _refusal(self, request: HTTPConnection) -> dict[str, str] | None:
        host = request.headers.get("host", "")
        if not self._is_ours(host):
            wording = N_("this server does not answer to the name {host}: start it with --url to give it one")
            return {"code": "foreign_host", "message": Texts(language_of_refusals(request))(wording, host=quote(host))}
        origin = request.headers.get("origin")
        if origin is not None and _as_origin(origin) not in (
            self.public,
            *(_as_origin(f"{scheme}://{host}") for scheme in USUAL_PORTS),
        ):
            wording = N_("pages of other sites may not call this server")
            return {"code": "foreign_origin", "message": Texts(language_of_refusals(request))(wording)}
        return None

    def _is_ours(self, host: str) -> bool:
        found = HOST.fullmatch(host.lower())
        name = (found[1] or found[2]).removesuffix(".") if found else ""
        try:
            return name in self.names or name == "localhost" or bool(ipaddress.ip_address(name))
        except ValueError:
            return False


def _as_origin(url: str) -> str:
    """As a browser writes it."""
    url = url.lower().removesuffix("/")
    return url.removesuffix(USUAL_PORTS.get(url.partition(":")[0], ""))


async def body_of(request: Request, largest: int, too_large: Exception) -> bytes:
    return b"".join([chunk async for chunk in chunks_of(request, largest, too_large)])


async def chunks_of(request: Request, largest: int, too_large: Exception) -> AsyncIterator[bytes]:
    """A body that says it is too large is refused before any of it is read."""
    if int(request.headers.get("content-length", 0)) > largest:
        raise too_large
    chunks, size, deadline = request.stream(), 0, asyncio.get_running_loop().time() + BODY_SECONDS
    while True:
        try:
            async with asyncio.timeout_at(deadline):
                chunk = await anext(chunks, None)
        except (TimeoutError, ClientDisconnect):
            raise HTTPException(408, f"the body did not arrive within {BODY_SECONDS:.0f} seconds") from None
        if chunk is None:
            return
        size += len(chunk)
        if size > largest:
            raise too_large
        yield chunk


def is_too_deep(json: bytes) -> bool:
    if json.count(b"[") + json.count(b"{") <= DEEPEST_BODY:
        return False
    brackets = STRINGS.sub(b"", json).translate(AS_ROUND, NOT_BRACKETS)
    for _ in range(DEEPEST_BODY):
        brackets = brackets.replace(b"()", b"")  # each pass takes off the innermost level
    return b"()" in brackets or b"(" * (DEEPEST_BODY + 1) in brackets


class Pace:
    """Large bodies take turns, at so many bytes a second, since taking one in keeps the event loop from every table."""

    def __init__(self, bytes_a_second: int) -> None:
        self._bytes_a_second = bytes_a_second
        self._free_at = 0.0

    async def wait(self, size: int) -> None:
        now = time.monotonic()
        if size < PACED_FROM:
            return
        if self._free_at > now + BODY_SECONDS / 2:
            raise HTTPException(429, "too many large requests are waiting: try again in a moment")
        delay, self._free_at = self._free_at - now, max(now, self._free_at) + size / self._bytes_a_second
        await asyncio.sleep(delay)


def _paced(receive: Receive, pace: Pace) -> Receive:
    async def paced() -> Message:
        message = await receive()
        await pace.wait(len(message.get("body", b"")))
        return message

    return paced


def _checked(request: Request, pace: Pace) -> Receive:
    was_read = False

    async def receive() -> Message:
        nonlocal was_read
        if was_read:
            return await request.receive()
        was_read = True
        body = await body_of(
            request, LARGEST_BODY, HTTPException(413, f"the body is larger than {LARGEST_BODY >> 20} MB")
        )
        await pace.wait(len(body))
        if is_too_deep(body):
            raise HTTPException(422, f"the body is nested more than {DEEPEST_BODY} deep")
        return {"type": "http.request", "body": body, "more_body": False}

    return receive


def _with_headers(send: Send) -> Send:
    async def sending(message: Message) -> None:
        if message["type"] == "http.response.start":
            headers = list(message.get("headers", ()))
            is_page = Headers(raw=headers).get("content-type", "").startswith("text/html")
            message["headers"] = [*headers, *HEADERS, PAGE_CACHING if is_page else OTHER_CACHING]
        await send(message)

    return sending


class Repeats:
    """Tells the referee which POST it is serving. Two are the same if their caller, address and body are."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app
        self._in_doubt = new_memory_of_doubts()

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
