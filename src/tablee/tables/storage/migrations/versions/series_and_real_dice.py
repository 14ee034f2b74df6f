"""Real dice, how each table ended, and its series. An older table's result is found by replay, when it is listed."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("tables", sa.Column("real_dice", sa.Boolean))
    op.add_column("tables", sa.Column("gist", sa.Text))
    op.add_column("tables", sa.Column("series", sa.String(32)))
    op.add_column("tables", sa.Column("ends_series", sa.Boolean))
    op.create_index("ix_tables_series", "tables", ["series"])
