"""Reads and writes tables. Every call blocks, and does what `TableStore` says of it."""

import json
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import asdict
from typing import Any

import sqlalchemy as sa
from pydantic_core import to_json
from sqlalchemy.dialects import postgresql, sqlite

from tablee.core.events import Json
from tablee.core.messages import N_
from tablee.core.state import OVER
from tablee.tables.model import limits
from tablee.tables.model.chat import Message
from tablee.tables.model.refusals import TooMany, maybe_stored, not_stored
from tablee.tables.model.seats import Seat, Witness
from tablee.tables.model.table import Change, Gist, Settings, Summary, Table, UndoRequest
from tablee.tables.storage.database import cause_of
from tablee.tables.storage.interface import Stored
from tablee.tables.storage.notifications import announce
from tablee.tables.storage.schema import changes, messages, openings, seats, tables

MOST_LISTED = 1000
NO_GIST = Gist()
PRUNED_AT_ONCE = 100

MARKS = sa.select(tables.c.seq, tables.c.said).where(tables.c.id == sa.bindparam("table"))
COMPARE_AND_SET = sa.update(tables).where(tables.c.id == sa.bindparam("table"), tables.c.seq == sa.bindparam("was"))
ADD_CHANGE = sa.insert(changes)

# A write takes it to commit, and its caller to give up. Only one of them can, so the caller knows what to answer.
last_word: ContextVar["threading.Lock | None"] = ContextVar("last_word", default=None)


class Store:
    def __init__(self, engine: sa.Engine) -> None:
        self.engine = engine
        self.is_shared = engine.dialect.name == "postgresql"
        self._reader = engine.execution_options(only_reads=True)
        # A table is read in several statements, which must see it at one `seq`. SQLite always does.
        self._snapshots = (
            engine.execution_options(isolation_level="REPEATABLE READ") if self.is_shared else self._reader
        )

    def close(self) -> None:
        self.engine.dispose()

    def add(self, table: Table, opening: Json) -> None:
        insert = (postgresql.insert if self.is_shared else sqlite.insert)(tables).on_conflict_do_nothing()
        row = {"id": table.id, "game": table.game.id, "said": 0, **_row(table)}
        with self._writing() as connection:
            if not connection.execute(insert.execution_options(preserve_rowcount=True), row).rowcount:
                return
            if connection.execute(sa.select(sa.func.count()).select_from(tables)).scalar_one() > limits.MOST_TABLES:
                wording = N_("this server holds {most} tables, which is its limit: old ones must be removed")
                raise TooMany(wording, most=limits.MOST_TABLES)
            connection.execute(sa.insert(openings), {"table_id": table.id, "record": to_json(opening).decode()})
            _insert_seats(connection, table)

    def commit(self, pairs: Sequence[tuple[Table, Table]]) -> list[bool]:
        """Store each (before, after) by compare-and-set on `seq`. False where another change was stored first."""
        with self._writing() as connection:
            return [self._commit(connection, before, after) for before, after in pairs]

    def say(self, table_id: str, message: Message) -> None:
        counted = sa.update(tables).where(tables.c.id == table_id).values(said=tables.c.said + 1)
        with self._writing() as connection:
            if connection.execute(counted).rowcount:
                number = connection.execute(MARKS, {"table": table_id}).one().said
                connection.execute(sa.insert(messages), {**asdict(message), "table_id": table_id, "number": number})
                old = messages.c.number <= number - limits.MESSAGES_KEPT
                connection.execute(sa.delete(messages).where(messages.c.table_id == table_id, old))
                self._announce(connection, {"table": table_id})

    def tell_other_servers(self, news: Json) -> None:
        with self._writing() as connection:
            self._announce(connection, news)

    def delete(self, table_id: str) -> None:
        with self._writing() as connection:
            connection.execute(sa.delete(tables).where(tables.c.id == table_id))
            self._announce(connection, {"table": table_id})

    def prune_some(self, before: float, unfinished_too: bool) -> int:
        """Delete and count some tables that have not changed since that time: few enough not to hold up the others."""
        is_old = (tables.c.updated < before) & (sa.true() if unfinished_too else tables.c.player == OVER)
        # A series goes whole or not at all. Its last game goes last, since only that one says that it is over.
        games = tables.alias()
        of_series = sa.select(games.c.id).where(games.c.series == tables.c.series)
        is_old &= ~of_series.where(games.c.updated >= before).exists()
        if not unfinished_too:
            is_old &= tables.c.series.is_(None) | of_series.where(games.c.ends_series).exists()
        some = (
            sa.select(tables.c.id)
            .where(is_old)
            .order_by(sa.func.coalesce(tables.c.ends_series, False))
            .limit(PRUNED_AT_ONCE)
        )
        with self._writing() as connection:
            doomed = connection.scalars(some).all()
            return connection.execute(
                sa.delete(tables).where(tables.c.id.in_(doomed), tables.c.updated < before)
            ).rowcount

    def marks(self, table_id: str) -> tuple[int, int] | None:
        with self._reading(self._reader) as connection:
            row = connection.execute(MARKS, {"table": table_id}).first()
        return None if row is None else (row.seq, row.said)

    def wait_for_writers(self, table_id: str) -> None:
        with self._reading(self._reader) as connection:
            connection.execute(MARKS.with_for_update(read=True), {"table": table_id}).all()

    def host_of(self, table_id: str) -> str | None:
        with self._reading(self._reader) as connection:
            host: str | None = connection.scalar(sa.select(tables.c.host).where(tables.c.id == table_id))
        return host

    def series_of(self, table_id: str) -> str | None:
        with self._reading(self._reader) as connection:
            series: str | None = connection.scalar(sa.select(tables.c.series).where(tables.c.id == table_id))
        return series

    def read(self, table_id: str, after: int | None = None) -> Stored | None:
        with self._reading(self._snapshots) as connection:
            row = connection.execute(sa.select(tables).where(tables.c.id == table_id)).first()
            if row is None:
                return None
            record = sa.select(openings.c.record).where(openings.c.table_id == table_id)
            opening = connection.scalar(record) if after is None else None
            seated = _read_seats(connection, [table_id])[table_id]
            later = sa.select(changes).where(changes.c.table_id == table_id, changes.c.seq > (after or 0))
            made = connection.execute(later.order_by(changes.c.seq)).all()
            said = connection.execute(messages.select().where(messages.c.table_id == table_id).order_by("number")).all()
        standing = {
            "host": row.host,
            "seats": seated,
            "settings": Settings(row.timer, row.hints, bool(row.real_dice)),
            "request": row.request and UndoRequest(**json.loads(row.request)),
            "updated": row.updated,
        }
        chat = [Message(each.seat, each.name, each.text, each.number) for each in said]
        return Stored(row.seq, standing, opening, [_change(each) for each in made], chat)

    def tables_of(self, holder: str) -> list[Summary]:
        theirs = (tables.c.host == holder) | tables.c.id.in_(
            sa.select(seats.c.table_id).where(seats.c.holder == holder)
        )
        query = sa.select(
            tables.c.id, tables.c.game, tables.c.player, tables.c.updated, tables.c.host, tables.c.gist
        ).where(theirs)
        query = query.order_by(tables.c.player == OVER, tables.c.updated.desc()).limit(MOST_LISTED)
        with self._reading(self._snapshots) as connection:
            rows = connection.execute(query).all()
            seated = _read_seats(connection, [row.id for row in rows])
        return [
            Summary(
                row.id,
                row.game,
                row.player,
                row.updated,
                seated[row.id],
                row.host,
                Gist(**json.loads(row.gist or "{}")),
            )
            for row in rows
        ]

    def _commit(self, connection: sa.Connection, before: Table, after: Table) -> bool:
        if connection.execute(COMPARE_AND_SET, {"table": before.id, "was": before.seq, **_row(after)}).rowcount != 1:
            return False
        change = after.change
        row = {"table_id": after.id, "seq": change.seq, "seat": change.seat, "back_to": change.back_to}
        texts = {"steps": json.dumps(change.steps), "notice": change.notice and json.dumps(change.notice)}
        connection.execute(ADD_CHANGE, row | texts | {"played_by": change.played_by})
        if after.seats != before.seats:
            connection.execute(sa.delete(seats).where(seats.c.table_id == after.id))
            _insert_seats(connection, after)
        self._announce(connection, {"table": after.id})
        return True

    def _announce(self, connection: sa.Connection, news: Json) -> None:
        if self.is_shared:
            announce(connection, news)

    @contextmanager
    def _reading(self, engine: sa.Engine) -> Iterator[sa.Connection]:
        try:
            with engine.begin() as connection:
                yield connection
        except sa.exc.SQLAlchemyError as error:
            raise not_stored(cause_of(error)) from None

    @contextmanager
    def _writing(self) -> Iterator[sa.Connection]:
        is_committing = False
        try:
            with self.engine.begin() as connection:
                yield connection
                if (word := last_word.get()) and not word.acquire(blocking=False):
                    raise not_stored("its caller has given up")
                is_committing = True
        except sa.exc.SQLAlchemyError as error:
            # SQLite knows that its commit failed, unless all was written and only the flush to the disk did.
            is_unsure = self.is_shared or "FSYNC" in getattr(getattr(error, "orig", None), "sqlite_errorname", "")
            raise (maybe_stored if is_committing and is_unsure else not_stored)(cause_of(error)) from None


def _row(table: Table) -> Json:
    gist = table.gist
    return {
        "gist": None if gist == NO_GIST else json.dumps(asdict(gist)),
        "series": gist.series,
        "ends_series": gist.champions is not None,
        "real_dice": table.settings.real_dice,
        "host": table.host,
        "seq": table.seq,
        "player": table.player,
        "updated": table.updated,
        "timer": table.settings.timer,
        "hints": table.settings.hints,
        "request": table.request and json.dumps(asdict(table.request)),
    }


def _change(row: sa.Row[*tuple[Any, ...]]) -> Change:
    notice = row.notice and json.loads(row.notice)
    return Change(row.seq, list(json.loads(row.steps)), row.seat, row.back_to, notice, row.played_by)


def _insert_seats(connection: sa.Connection, table: Table) -> None:
    rows = [
        {"table_id": table.id, "number": number, **asdict(seat), "seen_by": json.dumps(seat.seen_by)}
        for number, seat in enumerate(table.seats)
    ]
    connection.execute(sa.insert(seats), rows)


def _read_seats(connection: sa.Connection, table_ids: list[str]) -> dict[str, tuple[Seat, ...]]:
    seated: dict[str, tuple[Seat, ...]] = dict.fromkeys(table_ids, ())
    for row in connection.execute(sa.select(seats).where(seats.c.table_id.in_(table_ids)).order_by(seats.c.number)):
        seen_by = tuple(Witness(*each) for each in json.loads(row.seen_by or "[]"))
        seated[row.table_id] += (Seat(row.bot, row.holder, row.name, row.ticket, row.ticket_until, seen_by),)
    return seated
