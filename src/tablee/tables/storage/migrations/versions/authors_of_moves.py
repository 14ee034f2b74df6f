"""Who made each move, and who has had each seat. Older tables are filled in from their notices."""

import json
from itertools import groupby
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

changes = sa.table("changes", *map(sa.column, ("table_id", "seq", "steps", "seat", "notice", "played_by")))
seats = sa.table("seats", *map(sa.column, ("table_id", "number", "holder", "seen_by")))


def upgrade() -> None:
    op.add_column("changes", sa.Column("played_by", sa.String(16)))
    op.add_column("seats", sa.Column("seen_by", sa.Text))
    # Only the timer's moves came with a notice. A bot's move at a person's seat is a stand-in's, as replay finds.
    kind = sa.case((changes.c.seat.is_not(None), "person"), (changes.c.notice.is_not(None), "timer"), else_="bot")
    op.execute(changes.update().where(changes.c.steps != "[]").values(played_by=kind))
    with_a_freed_seat = sa.select(changes.c.table_id).where(changes.c.notice.like('{"what": "freed"%'))
    telling = changes.c.notice.is_not(None) | changes.c.seat.is_not(None)
    query = sa.select(changes).where(changes.c.table_id.in_(with_a_freed_seat), telling)
    rows = op.get_bind().execute(query.order_by(changes.c.table_id, changes.c.seq)).all()
    for table_id, of_table in groupby(rows, lambda row: row.table_id):
        _name_those_who_left(table_id, list(of_table))


def _name_those_who_left(table_id: str, rows: list[Any]) -> None:
    """A seat was a person's if anything shows that it was. Their name is the last that a notice gave."""
    people: dict[int, str | None] = {}
    for row in rows:
        notice = json.loads(row.notice or "{}")
        seat = notice.get("seat", row.seat)
        if notice.get("what") == "freed":
            was = [people[seat], None] if seat in people else [None, "normal"]
            this = (changes.c.table_id == table_id) & (changes.c.seq == row.seq)
            op.execute(changes.update().where(this).values(notice=json.dumps({**notice, "was": was})))
            if seat in people:
                untaken = (seats.c.table_id == table_id) & (seats.c.number == seat) & seats.c.holder.is_(None)
                op.execute(seats.update().where(untaken).values(seen_by=json.dumps([["", people.pop(seat)]])))
        elif seat is not None and notice.get("what") != "bot":
            people[seat] = notice.get("name") or people.get(seat)
