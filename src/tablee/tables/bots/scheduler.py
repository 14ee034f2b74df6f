"""Makes the moves that no request makes: those of bots, and those of a person whose time is up."""

import asyncio
import contextlib
import logging
import time

from tablee.core.errors import TableeError
from tablee.core.state import CHANCE
from tablee.tables.bots.thinking import BotWorkers
from tablee.tables.live.room import Room
from tablee.tables.live.rooms import Rooms
from tablee.tables.model.playing import TABLE_ROLLS, play_for_seat
from tablee.tables.model.refusals import NoSuchTable, StaleMove, StorageFailure
from tablee.tables.model.seating import STAND_IN_BOT

RETRY_SECONDS = 1.0

log = logging.getLogger(__name__)


class BotScheduler:
    """A table has a task only while a bot is due there, so one that nobody watches costs no processor time."""

    def __init__(self, rooms: Rooms, bot_workers: BotWorkers) -> None:
        self._rooms, self._bot_workers = rooms, bot_workers
        self._tasks: set[asyncio.Task[None]] = set()
        self._closed = False

    def wake(self, room: Room) -> None:
        if room.bots is None and room.bot_due is not None and not self._closed:
            room.bots = asyncio.create_task(self._conduct(room))
            self._tasks.add(room.bots)
            room.bots.add_done_callback(self._tasks.discard)

    async def close(self) -> None:
        self._closed = True
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def _conduct(self, room: Room) -> None:
        try:
            while (due := room.bot_due) is not None:
                if due <= time.time():
                    await self._play(room)
                    continue
                room.stirred.clear()
                with contextlib.suppress(TimeoutError):
                    async with asyncio.timeout(due - time.time()):
                        await room.stirred.wait()
        except NoSuchTable:
            pass
        except TableeError as error:
            log.error("the bots of a table have stopped: %s", error)
        finally:
            room.bots = None

    async def _play(self, room: Room) -> None:
        seen = room.table
        move = TABLE_ROLLS
        if seen.state.player != CHANCE:
            name = seen.bot_to_play
            if name is None or not self._bot_workers.offers(name):  # a stored table may outlast an operator's bot
                name = STAND_IN_BOT
            move = await self._bot_workers.choose(name, seen.state.sight(seen.player))
        has_waited = False
        while room.bot_due is not None:
            try:
                await self._rooms.change(room, lambda table: play_for_seat(table, seen.seq, move))
            except StaleMove:
                return
            except StorageFailure as error:
                if not has_waited:
                    log.warning("a bot's move waits: %s", error)
                has_waited = True
                await asyncio.sleep(RETRY_SECONDS)
            else:
                return
