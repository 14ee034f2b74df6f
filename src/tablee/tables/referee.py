"""All that can be asked of the tables, in one place, with no HTTP in it."""

import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import replace
from functools import partial

from tablee.core.events import Json
from tablee.core.game import Game
from tablee.core.messages import N_
from tablee.tables.bots.coaching import Coach
from tablee.tables.bots.scheduler import BotScheduler
from tablee.tables.bots.thinking import BotWorkers
from tablee.tables.bots.workers import PoolMaker
from tablee.tables.live.repeats import Deleted, Opened, Said, this_attempt
from tablee.tables.live.room import Room
from tablee.tables.live.rooms import Maker, Rooms
from tablee.tables.live.slow_work import SetUpThread, SharedWork
from tablee.tables.live.subscribers import Subscribers
from tablee.tables.model import limits, opening, playing, seating, undo
from tablee.tables.model.chat import message_from
from tablee.tables.model.history import History
from tablee.tables.model.refusals import (
    MaybeStored,
    NoSuchTable,
    NotNow,
    NotYourSeat,
    StillSecret,
    StorageFailure,
    TooMany,
)
from tablee.tables.model.replay import Replay
from tablee.tables.model.seats import Seat, holder_of
from tablee.tables.model.shared_games import shared
from tablee.tables.model.table import Settings, Summary, Table
from tablee.tables.storage.interface import TableStore
from tablee.tables.user_files import FileReaders

REPLAYS_KEPT = 16


class Referee:
    def __init__(self, store: TableStore, new_pool: PoolMaker) -> None:
        self.rates = limits.Rates()
        self._store = store
        self._rooms = Rooms(self._store)
        self.set_up = SetUpThread(lambda: self.subscribers.sockets)
        self._bot_workers = BotWorkers(self.set_up, new_pool)
        self._scheduler = BotScheduler(self._rooms, self._bot_workers)
        self._rooms.on_reloaded = self._scheduler.wake
        self._replays: SharedWork[Replay] = SharedWork(REPLAYS_KEPT)
        self.files = FileReaders(self.set_up, new_pool)
        self.coach = Coach(self._bot_workers.searching, self._bot_workers.preparer, new_pool)
        self.subscribers: Subscribers = Subscribers(self._rooms, self._store, self._scheduler.wake)

    async def close(self) -> None:
        await self._scheduler.close()
        await self._rooms.close()
        await self.subscribers.close()
        self._bot_workers.close()
        self.coach.close()
        self.files.close()
        self.set_up.close()
        await self._store.close()

    # New tables.

    async def create(
        self, game_id: str, options: Mapping[str, object], seats: tuple[Seat, ...], token: str, settings: Settings
    ) -> Table:
        history = await self.files.set_up(options, opening.new_game, game_id, options, len(seats))
        history = replace(history, game=await self.set_up.run(shared, history.game))
        return await self._open(history, seats, holder_of(token), settings)

    async def rematch(self, table_id: str, token: str) -> str:
        """The new table's id. Whoever asks first opens it, and the old one then leads the others there."""
        room = await self._rooms.fresh(table_id)
        if not room.table.held_by(token) and not room.table.is_host(token):
            raise NotYourSeat(N_("only those who played can ask for a rematch"))
        if not room.table.over:
            raise NotNow(N_("a rematch can begin once the game is over"))
        opened: list[str] = []

        async def followed(table: Table) -> Table:
            marks = await self._store.marks(table.rematch or "")
            if marks is not None:
                return table
            # A bot goes on standing in, until its player asks for the rematch too.
            seats = tuple(Seat(seat.bot, seat.holder, seat.name) for seat in table.seats)
            history = await self.set_up.run(opening.new_game, table.game.id, table.game.options, len(seats))
            opened.append((await self._open(history, seats, table.host, table.settings)).id)
            return table.noted({"what": "rematch", "table": opened[-1]})

        again = (await self.change(table_id, followed)).rematch or table_id
        for spare in set(opened) - {again}:  # another server was quicker
            await self._remove(spare)
        for number, seat in enumerate((await self._rooms.fresh(again)).table.seats):
            if seat.bot and seat.holder == holder_of(token):
                with suppress(NotNow):
                    await self.change(again, partial(seating.take_back, token=token, number=number))
        return again

    async def play_on(self, table_id: str, stop: int, seats: tuple[Seat, ...], token: str, settings: Settings) -> Table:
        _, replay = await self.replay(table_id)
        history = replay.until(stop, [seat.sitter for seat in seats])
        return await self._open(history, opening.seen_by(seats, token), holder_of(token), settings)

    async def upload(self, game: Game, record: Json, token: str, only_once: bool = False) -> Table:
        """Of what `checked_record` has given. With `only_once`, a person who brings it again gets the same table."""
        game = await self.set_up.run(shared, game)  # while it is held, its options are not checked again
        table_id = await self.set_up.run(opening.id_for, record, token) if only_once else None
        if table_id and await self._store.marks(table_id):
            return (await self._rooms.fresh(table_id)).table
        history = await self.set_up.run(opening.recorded_game, record)
        seats = opening.seen_by(opening.seats_recorded(record, game.players, token), token)
        return await self._open(history, seats, holder_of(token), Settings(), table_id)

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
        return await self._store.tables_of(holder_of(token))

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
        """For a page."""

        def played(table: Table) -> Table:
            return playing.play(table, token, playing.brought_up_to_date(table, seq), moves)

        return await self.change(table_id, played, token)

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
        with self._if_in_doubt(table_id, Said(room.said)):
            await self._store.say(table_id, message)
        try:
            await self._rooms.fresh(table_id)
        except StorageFailure:  # the message is stored, so it must not be refused
            self._rooms.reload_soon(table_id)

    async def delete(self, table_id: str, token: str) -> None:
        """Only the host's row is read, so that a table that cannot be replayed can still be deleted."""
        is_repeat = isinstance(this_attempt().doubt, Deleted)
        with suppress(NoSuchTable) if is_repeat else nullcontext():
            await self._rooms.require_host(table_id, token)
        with self._if_in_doubt(table_id, Deleted()):
            await self._remove(table_id)

    @contextmanager
    def _if_in_doubt(self, table_id: str, doubt: Opened | Said | Deleted) -> Iterator[None]:
        try:
            yield
        except MaybeStored:
            this_attempt().doubt = doubt
            if not isinstance(doubt, Opened):  # nobody knows of a new table yet
                self._rooms.reload_soon(table_id)
            raise

    async def _remove(self, table_id: str) -> None:
        await self._store.delete(table_id)
        self._rooms.forget(table_id)

    async def _open(
        self, history: History, seats: tuple[Seat, ...], host: str, settings: Settings, table_id: str | None = None
    ) -> Table:
        if isinstance(doubt := this_attempt().doubt, Opened):
            await self._store.add(doubt.table, doubt.record)
            table = (await self.look(doubt.table.id)).table
            this_attempt().doubt = None
            return table
        if any(seat.bot for seat in seats) and self._bot_workers.quick.busy >= limits.MOST_BOTS_WAITING:
            raise TooMany(N_("the bots of this server have all the work they can take: try again in a moment"))
        table, opened = await opening.new_table(history, seats, host)
        settings = Settings(hints=False) if table.is_companion else settings
        table = replace(table, id=table_id or table.id, settings=settings, updated=time.time())
        with self._if_in_doubt(table.id, Opened(table, opened)):
            await self._store.add(table, opened)
        self._scheduler.wake(self._rooms.keep(Room(table)))
        return table
