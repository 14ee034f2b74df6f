"""All that can be asked of the tables, in one place, with no HTTP in it."""

from collections.abc import Sequence
from contextlib import nullcontext, suppress
from dataclasses import replace
from functools import partial

from tablee.core.events import Json
from tablee.core.messages import N_
from tablee.core.state import OVER
from tablee.tables.bots.coaching import Coach
from tablee.tables.bots.lab_runs import LabRuns
from tablee.tables.bots.scheduler import BotScheduler
from tablee.tables.bots.thinking import BotWorkers, Guests
from tablee.tables.bots.workers import PoolMaker
from tablee.tables.live.repeats import Deleted, Said, this_attempt
from tablee.tables.live.room import Room
from tablee.tables.live.rooms import TABLE_ID, Maker, Rooms, if_in_doubt, no_table
from tablee.tables.live.slow_work import SetUpThread, SharedWork
from tablee.tables.live.subscribers import Subscribers
from tablee.tables.model import limits, playing, seating, undo
from tablee.tables.model.chat import message_from
from tablee.tables.model.refusals import (
    BrokenTable,
    NoSuchTable,
    NotNow,
    NotYourSeat,
    StillSecret,
    StorageFailure,
)
from tablee.tables.model.replay import Replay
from tablee.tables.model.saved_games import series_file
from tablee.tables.model.seats import holder_of
from tablee.tables.model.series import table_id_in
from tablee.tables.model.table import Gist, Summary, Table
from tablee.tables.opener import Opener
from tablee.tables.storage.interface import TableStore
from tablee.tables.user_files import FileReaders

REPLAYS_KEPT = 16


class Referee:
    def __init__(
        self, store: TableStore, new_pool: PoolMaker, kept: int | None = None, guests: Guests | None = None
    ) -> None:
        """`kept` limits the tables and the replays that stay in memory, where there is less of it than on a server."""
        self.rates = limits.Rates()
        self._store = store
        self._rooms = Rooms(self._store, kept or limits.ROOMS_KEPT)
        self.set_up = SetUpThread(lambda: self.subscribers.sockets)
        self._bot_workers = BotWorkers(self.set_up, new_pool, guests)
        self.guest_bots = tuple(self._bot_workers.guests)
        self._scheduler = BotScheduler(self._rooms, self._bot_workers)
        self._rooms.on_reloaded = self._scheduler.wake
        self._replays: SharedWork[Replay] = SharedWork(kept or REPLAYS_KEPT)
        self.files = FileReaders(self.set_up, new_pool)
        self.opener = Opener(store, self._rooms, self.files, self.set_up, self._bot_workers, self._scheduler.wake)
        self._old_gists: SharedWork[Gist] = SharedWork(limits.KEYS_KEPT)
        self.coach = Coach(self._bot_workers.searching, self._bot_workers.preparer, new_pool)
        self.lab = LabRuns(new_pool)
        self.subscribers: Subscribers = Subscribers(self._rooms, self._store, self._scheduler.wake)

    async def close(self) -> None:
        await self._scheduler.close()
        await self._rooms.close()
        await self.subscribers.close()
        self._bot_workers.close()
        self.coach.close()
        self.lab.close()
        self.files.close()
        self.set_up.close()
        await self._store.close()

    async def rematch(self, table_id: str, token: str, language: str = "en") -> Table:
        """The next game of a series, or else the same again. Whoever asks first opens it for all."""
        room = await self._rooms.fresh(table_id)
        if not room.table.held_by(token) and not room.table.is_host(token):
            raise NotYourSeat(N_("only those who played can ask for a rematch"))
        if not room.table.over:
            raise NotNow(N_("a rematch can begin once the game is over"))
        opened: list[str] = []

        async def followed(table: Table) -> Table:
            if await self._store.marks(table.rematch or "") is not None:
                return table
            opened.append((await self.opener.after(table, token, language)).id)
            return table.noted({"what": "rematch", "table": opened[-1]})

        again = (await self.change(table_id, followed)).rematch or table_id
        for spare in set(opened) - {again}:  # another server was quicker
            await self._rooms.remove(spare)
        table = (await self._rooms.fresh(again)).table
        for number, seat in enumerate(table.seats):
            if seat.bot and seat.holder == holder_of(token):
                with suppress(NotNow):
                    await self.change(again, partial(seating.take_back, token=token, number=number))
        return table

    # Looking.

    async def look(self, table_id: str, token: str | None = None) -> Room:
        """The table's room, up to date. Looking is what sets its bots going."""
        room = await self._rooms.fresh(table_id)
        room.note_look(token)
        self._scheduler.wake(room)
        return room

    async def look_to_draw(self, table_id: str, token: str | None = None) -> Room:
        """As `look`, once the table is quick to draw."""
        await self.ready_to_draw((await self._rooms.as_known(table_id)).table)
        return await self.look(table_id, token)

    async def ready_to_draw(self, table: Table) -> None:
        """Whoever draws a table awaits this first: else its plan and its board would be made on the event loop."""
        await self._bot_workers.preparer.ready(table.game)

    async def tables_of(self, token: str) -> list[Summary]:
        """Tables that ended before results were stored are replayed for theirs, once."""
        tables = await self._store.tables_of(holder_of(token))
        for number, table in enumerate(tables):
            if table.player == OVER and table.gist.places is None:
                with suppress(BrokenTable, NoSuchTable):
                    gist = await self._old_gists.get(table.id, partial(self._gist_of, table.id))
                    tables[number] = replace(table, gist=gist)
        return tables

    async def _gist_of(self, table_id: str) -> Gist:
        return (await self._rooms.as_known(table_id)).table.gist

    async def series_tables(self, series_id: str) -> list[str]:
        """The ids of the games begun so far."""
        found: list[str] = []
        while await self._store.marks(table_id := table_id_in(series_id, len(found))):
            found.append(table_id)
        if not found:
            raise no_table(series_id)
        return found

    async def series_record(self, series_id: str, token: str) -> Json:
        ids = await self.series_tables(series_id)
        first = (await self._rooms.as_known(ids[0])).table.series
        assert first is not None
        return series_file(first.before, [await self.record(each, token) for each in ids])

    async def record(self, table_id: str, token: str | None = None) -> Json:
        table = (await self.look(table_id)).table
        if not table.may_save(token):
            raise StillSecret(N_("this game has secrets, so its record is kept until it is over"))
        return (await self._rooms.history(table)).record(table.state, table.sitters)

    async def replay(self, table_id: str) -> tuple[Table, Replay]:
        table = (await self._rooms.fresh(table_id)).table
        table.require_game()
        if not table.over:
            raise StillSecret(N_("a game can be replayed once it is over"))

        async def replayed() -> Replay:
            return await Replay.of(await self._rooms.history(table), table.sitters)

        await self.ready_to_draw(table)
        return table, await self._replays.get(table_id, replayed)

    # Changing.

    async def change(self, table_id: str, make: Maker, token: str | None = None) -> Table:
        room = await self._rooms.as_known(table_id)
        try:
            return await self._rooms.change(room, make, this_attempt())
        finally:
            room.note_look(token)
            self._scheduler.wake(room)

    async def play(self, table_id: str, token: str | None, seq: int, moves: Sequence[str]) -> Table:
        """For a page. A real die that comes with the move before it is a change of its own, which can be taken back."""
        die: Sequence[str] = ()

        def played(table: Table) -> Table:
            nonlocal die
            awaited = playing.die_awaited(table)
            own, die = (moves[:1], moves[1:]) if awaited and awaited[0] else (moves, ())
            return playing.play(table, token, playing.brought_up_to_date(table, seq), own)

        table = await self.change(table_id, played, token)
        return await self.play(table_id, token, table.seq, die) if die else table

    async def has_played(self, table: Table, token: str | None, seq: int, move: str) -> bool:
        """Whether that very move, by one of the caller's seats, is what answered that seq."""
        if not 0 <= seq < table.seq:
            return False
        change = await self._rooms.stored_change(table, seq + 1)
        return change.seat in table.held_by(token) and change.steps[0] == move

    async def ask_undo(self, table_id: str, token: str, seq: int, seat: int | None = None) -> Table:
        room = await self._rooms.as_known(table_id)

        async def asked(table: Table) -> Table:
            playing.require_seq(table, playing.brought_up_to_date(table, seq))
            asker = undo.require_a_move(table, token, seat)
            self.rates.undos_at_a_table.spend(table_id)
            present, _ = room.presence.at(table.seats)
            return await undo.ask(table, asker, present, await self._rooms.history(table))

        return await self.change(table_id, asked)

    async def answer_undo(self, table_id: str, token: str, asked_at: int, agrees: bool) -> Table:
        async def answered(table: Table) -> Table:
            undo.require_a_say(table, token, asked_at)
            return await undo.answer(table, token, agrees, await self._rooms.history(table))

        return await self.change(table_id, answered)

    async def say(self, table_id: str, token: str, text: str) -> None:
        attempt, room = this_attempt(), await self._rooms.fresh(table_id)
        message = message_from(room.table, token, text)
        if isinstance(doubt := attempt.doubt, Said):
            room = await self._rooms.settled(table_id)
            attempt.doubt = None
            if message in (
                replace(said, number=message.number) for said in room.chat if said.number > doubt.after_number
            ):
                return
        self.rates.messages_of_a_visitor.spend(holder_of(token))
        # Spectators are counted apart, so that they never silence the players.
        self.rates.messages_at_a_table.spend(f"{table_id} {message.seat is None}")
        with if_in_doubt(self._rooms, table_id, Said(room.said)):
            await self._store.say(table_id, message)
        try:
            await self._rooms.fresh(table_id)
        except StorageFailure:  # the message is stored, so it must not be refused
            self._rooms.reload_soon(table_id)

    async def delete(self, table_id: str, token: str) -> None:
        """With the rest of its series. Nothing is replayed, so that a broken table can still be deleted."""
        series_id = await self._series_of(table_id)
        doomed = await self.series_tables(series_id) if series_id else [table_id]
        is_repeat = isinstance(this_attempt().doubt, Deleted)
        with suppress(NoSuchTable) if is_repeat else nullcontext():
            await self._rooms.require_host(doomed[-1], token)
        for each in reversed(doomed):
            with if_in_doubt(self._rooms, each, Deleted()):
                await self._rooms.remove(each)

    async def leave(self, table_id: str, token: str) -> None:
        """And the rest of its series."""
        series_id = await self._series_of(table_id)
        await self.change(table_id, partial(seating.leave, token=token))
        for each in await self.series_tables(series_id) if series_id else []:
            with suppress(NotYourSeat):
                await self.change(each, partial(seating.leave, token=token))

    async def _series_of(self, table_id: str) -> str | None:
        return await self._store.series_of(table_id) if TABLE_ID.fullmatch(table_id) else None
