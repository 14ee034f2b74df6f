"""A page's socket, which brings it the table's news and its frames."""

import asyncio
import contextlib
import math
import time
from collections.abc import Awaitable, Callable, Iterator
from typing import Protocol

from pydantic_core import to_json

from tablee.core.events import Json
from tablee.display.picture import seat_name
from tablee.display.texts import Texts
from tablee.pages.frames import FrameRequest, FrameSender
from tablee.pages.rendering import template_loads
from tablee.tables.live.room import Room, Watcher
from tablee.tables.live.rooms import no_table
from tablee.tables.model.chat import Message
from tablee.tables.model.seats import Absence
from tablee.tables.referee import Referee

SECONDS_BETWEEN_PINGS = 0.5
SECONDS_BETWEEN_FRAMES = 0.01

_compiled: set[str] = set()


class Line(Protocol):
    async def send(self, text: str) -> None: ...

    async def receive(self) -> str | None:
        """None once the other end has hung up."""


async def room_to_draw(referee: Referee, table_id: str, token: str) -> Room:
    """A game's first page would hold up every table while its templates are compiled, so a thread does that."""
    room = await referee.look_to_draw(table_id, token)
    spec = room.table.game.spec
    if spec.id not in _compiled:
        for load in template_loads(spec):
            await referee.set_up.run(load)
        _compiled.add(spec.id)
    return room


async def follow_table(line: Line, referee: Referee, table_id: str, token: str, language: str) -> None:
    """The page asks for frames, or else pings. All that it is sent has the table's news, and may have a frame."""
    texts, sender, said, looked_at = Texts(language), FrameSender(token, language), 0, -math.inf
    with referee.subscribers.socket():
        room = await room_to_draw(referee, table_id, token)

        def frames(_: Watcher) -> Iterator[Json]:
            nonlocal said
            chat = [_chat_line(message, texts) for message in room.chat if message.number > said]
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
            await converse(line, room, watcher, frames, on_message)


async def converse(
    line: Line,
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
                await line.send(to_json(frame).decode())
            changes_at = room.absence.changes_at
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(changes_at and changes_at - time.time()):
                    await watcher.stirred.wait()
        raise no_table(room.table.id)

    async def listen() -> None:
        while (text := await line.receive()) is not None:
            await on_message(text)

    tasks = [asyncio.create_task(speak()), asyncio.create_task(listen())]
    try:
        await next(asyncio.as_completed(tasks))
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)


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


def _chat_line(message: Message, texts: Texts) -> Json:
    name = texts("A spectator") if message.seat is None else seat_name(message.seat, message.name, None, texts)
    return {"number": message.number, "seat": message.seat, "name": name, "text": message.text}
