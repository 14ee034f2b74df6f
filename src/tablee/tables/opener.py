"""Opens tables: for a new game or series, after another table, from a move of a replay, or from a file."""

import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from tablee.core.events import Json
from tablee.core.messages import N_
from tablee.series import Series
from tablee.tables.bots.thinking import BotWorkers
from tablee.tables.live.repeats import Opened, this_attempt
from tablee.tables.live.room import Room
from tablee.tables.live.rooms import Rooms, if_in_doubt
from tablee.tables.live.slow_work import SetUpThread
from tablee.tables.model import limits, opening
from tablee.tables.model.history import History
from tablee.tables.model.refusals import TooMany
from tablee.tables.model.replay import Replay
from tablee.tables.model.saved_games import SavedGame
from tablee.tables.model.seats import Seat, holder_of
from tablee.tables.model.series import SeriesGame, SeriesPlan, planned, table_id_in
from tablee.tables.model.shared_games import shared
from tablee.tables.model.table import Settings, Table
from tablee.tables.storage.interface import TableStore
from tablee.tables.user_files import FileReaders

REPLAYED = -1  # the game of a series whose id is that of the series which follows it


class Opener:
    def __init__(
        self,
        store: TableStore,
        rooms: Rooms,
        files: FileReaders,
        set_up: SetUpThread,
        bot_workers: BotWorkers,
        wake_bots: Callable[[Room], None],
    ) -> None:
        self._store, self._rooms, self._files, self._set_up = store, rooms, files, set_up
        self._bot_workers, self._wake_bots = bot_workers, wake_bots

    async def game(
        self, game_id: str, options: Mapping[str, object], seats: tuple[Seat, ...], token: str, settings: Settings
    ) -> Table:
        history = await self._files.set_up(options.values(), opening.new_game, game_id, options, len(seats))
        return await self._open(await self._shared(history), seats, holder_of(token), settings)

    async def series(
        self, game_id: str, options: Json, plan: SeriesPlan, seats: tuple[Seat, ...], token: str, settings: Settings
    ) -> Table:
        series = await self._files.set_up(
            [*options.values(), *plan.documents], planned, game_id, len(seats), options, plan
        )
        history = await self._next_in(game_id, _new_id(), series)
        return await self._open(history, seats, holder_of(token), settings)

    async def after(self, table: Table, token: str, language: str) -> Table:
        """The next game of its series. After the last, or after a single game, the same begins again."""
        game, series = table.game, table.series_now
        if table.series is None or series is None:
            history = await self._set_up.run(opening.new_game, game.id, game.options, game.players)
        elif series.is_over:
            history = await self._next_in(game.id, table_id_in(table.series.id, REPLAYED), replace(series, results=()))
        else:
            history = await self._next_in(game.id, table.series.id, series)
        return await self._open(history, opening.seats_after(table, token, language), table.host, table.settings)

    async def play_on(
        self, replay: Replay, stop: int, seats: tuple[Seat, ...], token: str, settings: Settings
    ) -> Table:
        history = replay.until(stop, [seat.sitter for seat in seats])
        return await self._open(history, opening.seen_by(seats, token), holder_of(token), settings)

    async def upload(self, games: Sequence[SavedGame], token: str, only_once: bool = False) -> Table:
        """The table of the last game. With `only_once`, the same games brought again open no new table."""
        new_id = await self._set_up.run(opening.id_for, games[-1].record, token) if only_once else _new_id()
        for own, record, series in games:
            game = await self._set_up.run(shared, own)  # while it is held, its options are not checked again
            history = await self._set_up.run(opening.recorded_game, record)
            history = replace(history, series=SeriesGame(new_id, series) if series else None)
            recorded = opening.seats_recorded(record, game.players, token, tuple(self._bot_workers.guests))
            seats = opening.seen_by(recorded, token)
            table = await self._open(history, seats, holder_of(token), Settings(), new_id if only_once else None)
        return table

    async def _next_in(self, game_id: str, series_id: str, series: Series) -> History:
        values = [*series.options.values(), *series.documents]
        return await self._shared(await self._files.set_up(values, opening.next_in_series, game_id, series_id, series))

    async def _shared(self, history: History) -> History:
        return replace(history, game=await self._set_up.run(shared, history.game))

    async def _open(
        self, history: History, seats: tuple[Seat, ...], host: str, settings: Settings, known_id: str | None = None
    ) -> Table:
        known_id = history.series.table_id if history.series else known_id
        if not known_id and isinstance(doubt := this_attempt().doubt, Opened):
            await self._store.add(doubt.table, doubt.record)
            table = await self._as_stored(doubt.table.id)
            this_attempt().doubt = None
            return table
        if any(seat.bot for seat in seats) and self._bot_workers.quick.busy >= limits.MOST_BOTS_WAITING:
            raise TooMany(N_("the bots of this server have all the work they can take: try again in a moment"))
        table, opened = await opening.new_table(history, seats, host, settings)
        table = replace(table, id=known_id or table.id, updated=time.time())
        with if_in_doubt(self._rooms, table.id, Opened(table, opened)):
            await self._store.add(table, opened)
        this_attempt().doubt = None
        if known_id:  # it may have been there already, with other dice
            return await self._as_stored(table.id)
        self._wake_bots(self._rooms.keep(Room(table)))
        return table

    async def _as_stored(self, table_id: str) -> Table:
        room = await self._rooms.fresh(table_id)
        room.note_look()
        self._wake_bots(room)
        return room.table


def _new_id() -> str:
    """A request that is sent again gets the same."""
    return holder_of(this_attempt().secret)[:24]
