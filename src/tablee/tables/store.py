"""Reads and writes tables. Every call blocks, and is one transaction."""

import json
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass

import sqlalchemy as sa

from tablee.core.errors import TableeError
from tablee.core.match import Match
from tablee.core.state import CHANCE, OVER
from tablee.core.texts import N_
from tablee.tables.database import cause_of
from tablee.tables.refusals import BrokenTable, StorageFailure
from tablee.tables.schema import changes, seats, tables
from tablee.tables.seats import Seat
from tablee.tables.table import Moment, Table

MOST_LISTED = 100


@dataclass(frozen=True)
class Summary:
    """Enough to list a table without replaying it."""

    id: str
    game: str
    player: int
    updated: float
    seats: tuple[Seat, ...]


class Store:
    def __init__(self, engine: sa.Engine) -> None:
        self._engine = engine

    def close(self) -> None:
        self._engine.dispose()

    def add(self, table: Table) -> None:
        row = {"id": table.id, "game": table.match.game.id, "host": table.host, **_standing(table)}
        with self._transaction() as connection:
            connection.execute(sa.insert(tables), {**row, "opening": json.dumps(table.match.record())})
            _insert_seats(connection, table)

    def commit(self, before: Table, after: Table) -> bool:
        """Store a change by compare-and-set on `seq`. False if another was stored first."""
        steps = json.dumps(after.match.steps[len(before.match.steps) :])
        unchanged = (tables.c.id == before.id) & (tables.c.seq == before.seq)
        with self._transaction() as connection:
            if connection.execute(sa.update(tables).where(unchanged).values(_standing(after))).rowcount != 1:
                return False
            connection.execute(sa.insert(changes), {"table_id": after.id, "seq": after.seq, "steps": steps})
            if after.seats != before.seats:
                connection.execute(sa.delete(seats).where(seats.c.table_id == after.id))
                _insert_seats(connection, after)
        return True

    def load(self, table_id: str, known: Table | None) -> Table | None:
        """The table as stored. Given an earlier state of it, only the later changes are replayed."""
        with self._transaction() as connection:
            seq = connection.scalar(sa.select(tables.c.seq).where(tables.c.id == table_id))
            if seq is None:
                return None
            if known is not None and known.seq == seq:
                return known
            row = connection.execute(sa.select(tables).where(tables.c.id == table_id)).one()
            seated = _read_seats(connection, [table_id])[table_id]
            later = (changes.c.table_id == table_id) & (changes.c.seq > (known.seq if known else 0))
            made = connection.scalars(sa.select(changes.c.steps).where(later).order_by(changes.c.seq)).all()
        try:
            match = known.match.copy() if known else Match.from_record(json.loads(row.opening))
            for steps in made:
                match.replay(json.loads(steps))
            if match.state.player == CHANCE or len(made) != seq - (known.seq if known else 0):
                raise TableeError("a change is missing")
        except (ValueError, TypeError) as error:
            raise BrokenTable(N_("this table cannot be replayed: {cause}"), cause=str(error)) from None
        return Table(table_id, row.host, seated, match, (*(known.moments[-1:] if known else ()), Moment.of(seq, match)))

    def tables_of(self, holder: str) -> list[Summary]:
        """Those that a person made or sits at: the unfinished first, then the latest."""
        theirs = (tables.c.host == holder) | tables.c.id.in_(
            sa.select(seats.c.table_id).where(seats.c.holder == holder)
        )
        query = sa.select(tables.c.id, tables.c.game, tables.c.player, tables.c.updated).where(theirs)
        query = query.order_by(tables.c.player == OVER, tables.c.updated.desc()).limit(MOST_LISTED)
        with self._transaction() as connection:
            rows = connection.execute(query).all()
            seated = _read_seats(connection, [row.id for row in rows])
        return [Summary(row.id, row.game, row.player, row.updated, seated[row.id]) for row in rows]

    @contextmanager
    def _transaction(self) -> Iterator[sa.Connection]:
        try:
            with self._engine.begin() as connection:
                yield connection
        except sa.exc.SQLAlchemyError as error:
            wording = N_("the database cannot be used just now, and nothing was changed: {cause}")
            raise StorageFailure(wording, cause=cause_of(error)) from None


def _standing(table: Table) -> dict[str, object]:
    return {"seq": table.seq, "player": table.player, "updated": time.time()}


def _insert_seats(connection: sa.Connection, table: Table) -> None:
    rows = [{"table_id": table.id, "number": number, **asdict(seat)} for number, seat in enumerate(table.seats)]
    connection.execute(sa.insert(seats), rows)


def _read_seats(connection: sa.Connection, table_ids: list[str]) -> dict[str, tuple[Seat, ...]]:
    seated: dict[str, tuple[Seat, ...]] = dict.fromkeys(table_ids, ())
    for row in connection.execute(sa.select(seats).where(seats.c.table_id.in_(table_ids)).order_by(seats.c.number)):
        seated[row.table_id] += (Seat(row.bot, row.holder, row.name),)
    return seated
