"""The WebSocket: the table as it stands, then each change."""

import asyncio
import contextlib

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import ValidationError

from tablee.core.errors import TableeError
from tablee.tables.table import Table
from tablee.web.api import shown
from tablee.web.errors import answer_to, describe_faults
from tablee.web.requests import Body, RefereeOf

GREETING_SECONDS = 10.0
POLICY_VIOLATION = 1008
GREETING = 'the first message must be {"token": …}, with null to watch'

router = APIRouter()


class Greeting(Body):
    token: str | None
    seat: int | None = None


@router.websocket("/api/tables/{table_id}/live")
async def live(socket: WebSocket, table_id: str, referee: RefereeOf, seat: int | None = None) -> None:
    await socket.accept()
    with contextlib.suppress(WebSocketDisconnect):
        try:
            greeting = await _greeting(socket)
            seat = seat if greeting.seat is None else greeting.seat
            room = await referee.look(table_id)
            room.table.viewer(greeting.token, seat)
        except TimeoutError:
            await _refuse(socket, "malformed", GREETING)
        except ValidationError as error:
            await _refuse(socket, "malformed", f"{GREETING} ({describe_faults(error.errors())})")
        except TableeError as error:
            await _refuse(socket, answer_to(error)[1], str(error))
        else:
            with room.watched() as tables:
                sending = asyncio.create_task(_send_changes(socket, tables, greeting.token, seat))
                try:
                    while (await socket.receive())["type"] != "websocket.disconnect":
                        pass
                finally:
                    sending.cancel()


async def _greeting(socket: WebSocket) -> Greeting:
    message = await asyncio.wait_for(socket.receive(), GREETING_SECONDS)
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return Greeting.model_validate_json(message.get("text") or message.get("bytes") or "")


async def _send_changes(socket: WebSocket, tables: asyncio.Queue[Table], token: str | None, seat: int | None) -> None:
    # Starlette raises RuntimeError on a send that races with the close.
    with contextlib.suppress(WebSocketDisconnect, RuntimeError):
        while True:
            await socket.send_json(shown(await tables.get(), token, seat))


async def _refuse(socket: WebSocket, code: str, message: str) -> None:
    await socket.send_json({"code": code, "message": message})
    await socket.close(POLICY_VIOLATION, code)
