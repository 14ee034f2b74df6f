"""Decides what may change at a table, stores it, and only then lets anyone see it."""

import asyncio
import contextlib
import logging
import re
import secrets
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from typing import TypeVar

from tablee.core.errors import IllegalMove, InvalidOption, TableeError, quote
from tablee.core.game import Game
from tablee.core.match import Match
from tablee.core.registry import spec_of
from tablee.core.texts import N_
from tablee.tables.refusals import NoSuchTable, NotYourSeat, NotYourTurn, SeatTaken, StaleMove, StorageFailure
from tablee.tables.room import Room
from tablee.tables.seats import Seat, checked_name, holder_of, seat_for
from tablee.tables.store import Store, Summary
from tablee.tables.table import Moment, Table
from tablee.tables.thinking import Thinkers

TABLE_ID = re.compile(r"[0-9a-f]{24}")
ROOMS_KEPT = 1000
RETRY_SECONDS = 1.0

T = TypeVar("T")
log = logging.getLogger(__name__)


class Referee:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._clerk = ThreadPoolExecutor(1, "tablee-store")
        self._thinkers = Thinkers()
        self._rooms: dict[str, Room] = {}

    async def create(
        self, game_id: str, options: Mapping[str, object], kinds: Sequence[str], token: str, names: Sequence[str] = ()
    ) -> Table:
        """A new table, whose "me" seats the token holds."""
        spec = spec_of(game_id)
        if not spec.players.low <= len(kinds) <= spec.players.high:
            wording = N_("{game} needs {low} to {high} seats, not {seats}")
            raise InvalidOption(wording, game=spec.id, low=spec.players.low, high=spec.players.high, seats=len(kinds))
        game = spec.build({"players": len(kinds), **options})
        if game.players != len(kinds):
            wording = N_("option players is {players}, but there are {seats} seats")
            raise InvalidOption(wording, players=game.players, seats=len(kinds))
        holder = holder_of(token)
        named = [*names, *[""] * len(kinds)]
        seats = tuple(seat_for(kind, holder, name) for kind, name in zip(kinds, named, strict=False))
        return await self._open(game, seats, holder)

    async def rematch(self, table_id: str, token: str) -> Table:
        table = (await self.room(table_id)).table
        if not table.held_by(token) and table.host != holder_of(token):
            raise NotYourSeat(N_("only those who played can ask for a rematch"))
        game = table.match.game
        return await self._open(game.spec.build(game.options), table.seats, holder_of(token))

    async def look(self, table_id: str) -> Room:
        """The table's room, up to date. Looking is what sets its bots going."""
        room = await self.room(table_id)
        room.note_look()
        self._wake_bots(room)
        return room

    async def room(self, table_id: str) -> Room:
        known = self._rooms.get(table_id)
        table = None
        if TABLE_ID.fullmatch(table_id):
            table = await self._stored(self._store.load, table_id, known.table if known else None)
        if table is None:
            raise NoSuchTable(N_("there is no table {table}"), table=quote(table_id))
        room = self._keep(table)
        if not room.lock.locked():  # else a change is on its way, and its maker publishes it
            room.publish(table)
        return room

    async def tables_of(self, token: str) -> list[Summary]:
        return await self._stored(self._store.tables_of, holder_of(token))

    async def sit(self, table_id: str, number: int, name: str, token: str) -> Table:
        def seated(table: Table) -> Table:
            if not table.require_seat(number).is_open:
                raise SeatTaken(N_("seat {seat} is taken"), seat=number)
            seats = list(table.seats)
            seats[number] = replace(seats[number], holder=holder_of(token), name=checked_name(name))
            return table.changed(table.match, tuple(seats))

        return await self._change(await self.look(table_id), seated)

    async def play(self, table_id: str, token: str | None, seq: int, moves: Sequence[str]) -> Table:
        """Make one seat's moves as one change: all of them, or none."""

        def played(table: Table) -> Table:
            _require_seq(table, seq)
            if table.over:
                raise NotYourTurn(N_("the game is over"))
            if table.player not in table.held_by(token):
                raise NotYourTurn(N_("it is the turn of seat {seat}, which you do not hold"), seat=table.player)
            return _with_moves(table, moves)

        return await self._change(await self.look(table_id), played)

    async def close(self) -> None:
        running = [room.bots for room in self._rooms.values() if room.bots]
        for task in running:
            task.cancel()
        await asyncio.gather(*running, return_exceptions=True)
        self._thinkers.close()
        self._clerk.shutdown()
        self._store.close()

    async def _open(self, game: Game, seats: tuple[Seat, ...], host: str) -> Table:
        match = Match(game)
        table = Table(secrets.token_hex(12), host, seats, match, (Moment.of(0, match),))
        await self._stored(self._store.add, table)
        self._wake_bots(self._keep(table))
        return table

    async def _change(self, room: Room, make: Callable[[Table], Table]) -> Table:
        async with room.lock:
            while True:
                before = room.table
                after = make(before)
                if await self._stored(self._store.commit, before, after):
                    break
                stored = await self._stored(self._store.load, before.id, before)
                if stored is None:
                    raise NoSuchTable(N_("there is no table {table}"), table=quote(before.id))
                room.publish(stored)
            room.publish(after)
        self._wake_bots(room)
        return after

    def _keep(self, table: Table) -> Room:
        """Rooms are kept in the order of their last use, and the oldest idle one makes way."""
        room = self._rooms.pop(table.id, None) or Room(table)
        if len(self._rooms) >= ROOMS_KEPT:
            self._rooms.pop(next((key for key, other in self._rooms.items() if other.idle), ""), None)
        self._rooms[table.id] = room
        return room

    def _wake_bots(self, room: Room) -> None:
        if room.bots is None and room.wants_bot:
            room.bots = asyncio.create_task(self._run_bots(room))

    async def _run_bots(self, room: Room) -> None:
        try:
            while room.wants_bot:
                if room.page_lags:
                    room.stirred.clear()
                    with contextlib.suppress(TimeoutError):
                        await asyncio.wait_for(room.stirred.wait(), RETRY_SECONDS)
                else:
                    await self._play_bot(room)
        except TableeError as error:
            log.error("the bots of a table have stopped: %s", error)
        finally:
            room.bots = None

    async def _play_bot(self, room: Room) -> None:
        seen = room.table
        move = await self._thinkers.choose(seen.bot_to_play or "", seen.match.state.sight(seen.player))

        def played(table: Table) -> Table:
            _require_seq(table, seen.seq)
            return _with_moves(table, [move])

        try:
            await self._change(room, played)
        except StaleMove:
            return
        except StorageFailure as error:
            log.warning("a bot's move waits: %s", error)
            await asyncio.sleep(RETRY_SECONDS)

    async def _stored(self, call: Callable[..., T], *arguments: object) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._clerk, call, *arguments)


def _require_seq(table: Table, seq: int) -> None:
    if seq != table.seq:
        raise StaleMove(N_("the table has moved on: its seq is {now}, not {sent}"), now=table.seq, sent=quote(seq))


def _with_moves(table: Table, moves: Sequence[str]) -> Table:
    """Nothing may be rolled between the moves of one change, or a refusal would be a free look at the dice."""
    match = table.match.copy()
    for made, move in enumerate(moves):
        if match.state.player != table.player or len(match.steps) != len(table.match.steps) + made:
            raise IllegalMove(N_("{move} cannot be sent with the move before it"), move=quote(move))
        match.play(move)
    return table.changed(match)
