"""The database's tables, as the latest migration leaves them."""

import sqlalchemy as sa

metadata = sa.MetaData()

tables = sa.Table(
    "tables",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("game", sa.String(64), nullable=False),
    sa.Column("opening", sa.Text, nullable=False),  # the record of the match as it was created, in JSON
    sa.Column("host", sa.String(64), nullable=False, index=True),
    sa.Column("seq", sa.Integer, nullable=False),
    sa.Column("player", sa.Integer, nullable=False),
    sa.Column("updated", sa.Double, nullable=False),  # seconds since 1970
)

seats = sa.Table(
    "seats",
    metadata,
    sa.Column("table_id", sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("bot", sa.String(64)),
    sa.Column("holder", sa.String(64), index=True),
    sa.Column("name", sa.Text),
)

changes = sa.Table(
    "changes",
    metadata,
    sa.Column("table_id", sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("seq", sa.Integer, primary_key=True),
    sa.Column("steps", sa.Text, nullable=False),  # the names of a move and of the chance steps after it, in JSON
)
