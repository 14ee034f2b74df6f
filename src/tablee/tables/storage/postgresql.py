"""Connections to PostgreSQL on which no wait is endless."""

from typing import Any

import psycopg
import sqlalchemy as sa

from tablee.tables.model.limits import DATABASE_SECONDS, LOCK_SECONDS

SETTINGS = {
    "connect_timeout": str(DATABASE_SECONDS),
    "client_encoding": "utf8",  # a database in SQL_ASCII would otherwise give bytes for text
    "keepalives_idle": "30",  # so that a connection which only listens learns that the other end is gone
    "keepalives_interval": "10",
}
# A server that is cut off in the middle of a transaction must not keep its tables locked.
ABANDONED_SECONDS = 20
SET_LIMITS = (
    "SELECT set_config('lock_timeout', %s, false), set_config('idle_in_transaction_session_timeout', %s, false)"
)


class Connection(psycopg.Connection[Any]):
    """A frozen PostgreSQL enforces none of its own timeouts, and its machine still answers TCP's keepalives."""

    patience: float = DATABASE_SECONDS

    def wait(self, gen: Any, *arguments: Any, **options: Any) -> Any:
        if options.get("timeout") is not None:
            return super().wait(gen, *arguments, **options)
        try:
            return super().wait(gen, *arguments, **{**options, "timeout": self.patience})
        except psycopg.errors._WaitTimeout:
            self.pgconn.finish()
            raise psycopg.OperationalError(f"no answer within {self.patience} s") from None


def engine_for(url: sa.URL) -> sa.Engine:
    url = url.set(drivername="postgresql+psycopg", query={**SETTINGS, **url.query})
    engine = sa.create_engine(url, pool_pre_ping=True, pool_timeout=DATABASE_SECONDS)

    @sa.event.listens_for(engine, "do_connect")
    def connect(_dialect: object, _record: object, arguments: list[Any], settings: dict[str, Any]) -> Connection:
        connection = Connection.connect(*arguments, **settings)
        # Not among the connection's `options`, which poolers refuse.
        connection.execute(SET_LIMITS, (f"{LOCK_SECONDS}s", f"{ABANDONED_SECONDS}s"))
        connection.commit()
        return connection

    return engine


def be_patient(connection: sa.Connection, seconds: int) -> None:
    """For as long as this connection lasts."""
    driver = connection.connection.driver_connection
    assert isinstance(driver, Connection)
    driver.patience = seconds + 1
    connection.exec_driver_sql(SET_LIMITS, (f"{seconds}s", f"{seconds}s"))
