"""The database's tables, as the latest migration leaves them. Times are seconds since 1970."""

import sqlalchemy as sa

metadata = sa.MetaData()

tables = sa.Table(
    "tables",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("game", sa.String(64), nullable=False),
    sa.Column("host", sa.String(64), nullable=False, index=True),
    sa.Column("seq", sa.Integer, nullable=False),
    sa.Column("player", sa.Integer, nullable=False),
    sa.Column("updated", sa.Double, nullable=False),
    sa.Column("timer", sa.Integer, nullable=False),
    sa.Column("hints", sa.Boolean, nullable=False),
    sa.Column("request", sa.Text),  # a request to undo, in JSON
    sa.Column("said", sa.Integer, nullable=False),  # the number of the last message
    sa.Column("real_dice", sa.Boolean),
    sa.Column("gist", sa.Text),  # in JSON
    sa.Column("series", sa.String(32), index=True),
    sa.Column("ends_series", sa.Boolean),
)

# Apart from `tables`, whose row is written again at every move: an opening may hold a whole track.
openings = sa.Table(
    "openings",
    metadata,
    sa.Column("table_id", sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("record", sa.Text, nullable=False),
)

seats = sa.Table(
    "seats",
    metadata,
    sa.Column("table_id", sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("bot", sa.String(64)),
    sa.Column("holder", sa.String(64), index=True),
    sa.Column("name", sa.Text),
    sa.Column("ticket", sa.String(64)),
    sa.Column("ticket_until", sa.Double),
    sa.Column("seen_by", sa.Text),  # holders and names, in JSON
)

changes = sa.Table(
    "changes",
    metadata,
    sa.Column("table_id", sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("seq", sa.Integer, primary_key=True),
    sa.Column("steps", sa.Text, nullable=False),  # names, in JSON
    sa.Column("seat", sa.Integer),
    sa.Column("back_to", sa.Integer),
    sa.Column("notice", sa.Text),  # in JSON
    sa.Column("played_by", sa.String(16)),
)

messages = sa.Table(
    "messages",
    metadata,
    sa.Column("table_id", sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("seat", sa.Integer),
    sa.Column("name", sa.Text),
    sa.Column("text", sa.Text, nullable=False),
)
