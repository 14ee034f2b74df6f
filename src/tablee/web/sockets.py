"""The WebSockets: the API's, which sends the table after each change, and the page's, which brings news and frames."""

import asyncio
import contextlib
import math
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import ValidationError
from pydantic_core import to_json

from tablee.core.errors import TableeError
from tablee.core.events import Json
from tablee.display.picture import seat_name
from tablee.display.texts import Texts
from tablee.files.shapes import RequestShape
from tablee.pages.frames import FrameRequest, FrameSender
from tablee.tables.live.room import BACKLOG, Room, Watcher
from tablee.tables.live.rooms import no_table
from tablee.tables.model.chat import Message
from tablee.tables.model.seats import Absence
from tablee.web.api import shown
from tablee.web.errors import answer_to, describe_faults
from tablee.web.requests import RefereeOf, room_to_draw
from tablee.web.visitor import language_of, token_of

GREETING_SECONDS = 10.0
SECONDS_BETWEEN_PINGS = 0.5
SECONDS_BETWEEN_FRAMES = 0.01
POLICY_VIOLATION = 1008
GREETING = 'the first message must be {"token": …}, with null to watch'

router = APIRouter()


class Greeting(RequestShape):
    token: str | None
    seat: int | None = None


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
                await _converse(socket, room, watcher, frames, lambda _: asyncio.sleep(SECONDS_BETWEEN_PINGS))


@router.websocket("/t/{table_id}/live")
async def page_live(socket: WebSocket, table_id: str, referee: RefereeOf) -> None:
    """The page asks for frames, or else pings. All that it is sent has the table's news, and may have a frame."""
    token, language = token_of(socket), language_of(socket)
    texts, sender, said, looked_at = Texts(language), FrameSender(token, language), 0, -math.inf
    async with _answering(socket, texts):
        with referee.subscribers.socket():
            room = await room_to_draw(referee, table_id, token)

            def frames(_: Watcher) -> Iterator[Json]:
                nonlocal said
                chat = [_line(message, texts) for message in room.chat if message.number > said]
                said = room.said
                absence = room.absence
                news = _news(room, token, absence)
                if frame := sender.answer(room.table, absence):
                    room.note_shown(frame["seq"])
                yield {**news, "chat": chat, "frame": frame}

            async def on_message(text: str) -> None:
                nonlocal looked_at
                request = FrameRequest.model_validate_json(text) if text.startswith("{") else None
                if request.latest > room.table.seq if request else time.monotonic() > looked_at + SECONDS_BETWEEN_PINGS:
                    looked_at = time.monotonic()
                    await referee.look(table_id)
                if request and request.waits:
                    referee.subscribers.note_drawn(room, token, request.position)
                sender.request = request or sender.request
                if request is None or sender.is_due(room.table):
                    watcher.stirred.set()
                    await asyncio.sleep(SECONDS_BETWEEN_FRAMES)

            with referee.subscribers.watching(room, token, 1) as watcher:
                await _converse(socket, room, watcher, frames, on_message)


def _news(room: Room, token: str, absence: Absence) -> Json:
    table, deadline = room.table, room.deadline
    here, watching = room.presence.at(table.seats)
    return {
        "seq": table.seq,
        "yours": table.player in table.played_by(token) or not {*table.yet_to_agree}.isdisjoint(table.held_by(token)),
        "here": here,
        "watching": watching,
        "seconds": None if deadline is None else max(0.0, deadline - time.time()),
        "timer": table.settings.timer,
        "away": absence.seats,
        "host_is_away": absence.host,
    }


def _line(message: Message, texts: Texts) -> Json:
    name = texts("A spectator") if message.seat is None else seat_name(message.seat, message.name, None, texts)
    return {"number": message.number, "seat": message.seat, "name": name, "text": message.text}


async def _greeting(socket: WebSocket) -> Greeting:
    async with asyncio.timeout(GREETING_SECONDS):
        message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return Greeting.model_validate_json(message.get("text") or message.get("bytes") or "")


async def _converse(
    socket: WebSocket,
    room: Room,
    watcher: Watcher,
    frames: Callable[[Watcher], Iterator[Json]],
    on_message: Callable[[str], Awaitable[None]],
) -> None:
    """Until either side ends it. Each socket waits for its own reader, and so for nobody else's."""

    async def speak() -> None:
        while not room.gone:
            watcher.stirred.clear()
            for frame in frames(watcher):
                await socket.send_text(to_json(frame).decode())
            changes_at = room.absence.changes_at
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(changes_at and changes_at - time.time()):
                    await watcher.stirred.wait()
        raise no_table(room.table.id)

    async def listen() -> None:
        while (message := await socket.receive())["type"] != "websocket.disconnect":
            await on_message(message.get("text") or "")

    tasks = [asyncio.create_task(speak()), asyncio.create_task(listen())]
    try:
        await next(asyncio.as_completed(tasks))
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)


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
