"""The WebSockets: the API's, which sends the table after each change, and the page's, which brings news and frames."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Iterator

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import ValidationError

from tablee.core.errors import TableeError
from tablee.core.events import Json
from tablee.display.texts import Texts
from tablee.files.shapes import RequestShape
from tablee.routes.errors import answer_to
from tablee.routes.live import SECONDS_BETWEEN_PINGS, converse, follow_table
from tablee.tables.live.room import BACKLOG, Watcher
from tablee.web.api import shown
from tablee.web.errors import describe_faults
from tablee.web.requests import RefereeOf
from tablee.web.visitor import language_of, token_of

GREETING_SECONDS = 10.0
POLICY_VIOLATION = 1008
GREETING = 'the first message must be {"token": …}, with null to watch'

router = APIRouter()


class Greeting(RequestShape):
    token: str | None
    seat: int | None = None


class WebLine:
    def __init__(self, socket: WebSocket) -> None:
        self._socket = socket

    async def send(self, text: str) -> None:
        await self._socket.send_text(text)

    async def receive(self) -> str | None:
        message = await self._socket.receive()
        return None if message["type"] == "websocket.disconnect" else message.get("text") or ""


@router.websocket("/api/tables/{table_id}/live")
async def live(socket: WebSocket, table_id: str, referee: RefereeOf, seat: int | None = None) -> None:
    async with _answering(socket, Texts("en")):
        with referee.subscribers.socket():
            greeting = await _greeting(socket)
            token, viewer = greeting.token, seat if greeting.seat is None else greeting.seat
            room = await referee.look(table_id)

            def frames(watcher: Watcher) -> Iterator[Json]:
                while watcher.tables:
                    yield shown(watcher.tables.popleft(), token, viewer)

            with referee.subscribers.watching(room, token, BACKLOG) as watcher:
                await converse(WebLine(socket), room, watcher, frames, lambda _: asyncio.sleep(SECONDS_BETWEEN_PINGS))


@router.websocket("/t/{table_id}/live")
async def page_live(socket: WebSocket, table_id: str, referee: RefereeOf) -> None:
    language = language_of(socket)
    async with _answering(socket, Texts(language)):
        await follow_table(WebLine(socket), referee, table_id, token_of(socket), language)


async def _greeting(socket: WebSocket) -> Greeting:
    async with asyncio.timeout(GREETING_SECONDS):
        message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return Greeting.model_validate_json(message.get("text") or message.get("bytes") or "")


@contextlib.asynccontextmanager
async def _answering(socket: WebSocket, texts: Texts) -> AsyncIterator[None]:
    await socket.accept()
    # Starlette raises RuntimeError on a send that races with the close.
    with contextlib.suppress(WebSocketDisconnect, RuntimeError):
        try:
            yield
        except TimeoutError:
            await _refuse(socket, "malformed", GREETING)
        except ValidationError as error:
            faults = describe_faults(error.errors())
            await _refuse(socket, "malformed", f"{GREETING} ({faults})" if error.title == Greeting.__name__ else faults)
        except TableeError as error:
            await _refuse(socket, answer_to(error)[1], texts.error(error))


async def _refuse(socket: WebSocket, code: str, message: str) -> None:
    await socket.send_json({"code": code, "message": message})
    await socket.close(POLICY_VIOLATION, code)
