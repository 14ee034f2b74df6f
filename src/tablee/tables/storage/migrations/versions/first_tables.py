"""Tables, with their openings, seats, changes and messages."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "tables",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("game", sa.String(64), nullable=False),
        sa.Column("host", sa.String(64), nullable=False, index=True),
        sa.Column("seq", sa.Integer, nullable=False),
        sa.Column("player", sa.Integer, nullable=False),
        sa.Column("updated", sa.Double, nullable=False),
        sa.Column("timer", sa.Integer, nullable=False),
        sa.Column("hints", sa.Boolean, nullable=False),
        sa.Column("request", sa.Text),
        sa.Column("said", sa.Integer, nullable=False),
    )
    op.create_table("openings", _table_id(), sa.Column("record", sa.Text, nullable=False))
    op.create_table(
        "seats",
        _table_id(),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("bot", sa.String(64)),
        sa.Column("holder", sa.String(64), index=True),
        sa.Column("name", sa.Text),
        sa.Column("ticket", sa.String(64)),
        sa.Column("ticket_until", sa.Double),
    )
    op.create_table(
        "changes",
        _table_id(),
        sa.Column("seq", sa.Integer, primary_key=True),
        sa.Column("steps", sa.Text, nullable=False),
        sa.Column("seat", sa.Integer),
        sa.Column("back_to", sa.Integer),
        sa.Column("notice", sa.Text),
    )
    op.create_table(
        "messages",
        _table_id(),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("seat", sa.Integer),
        sa.Column("name", sa.Text),
        sa.Column("text", sa.Text, nullable=False),
    )


def _table_id() -> sa.Column[str]:
    return sa.Column("table_id", sa.String(32), sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True)
