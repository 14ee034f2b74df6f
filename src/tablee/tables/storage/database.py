"""Finds the database, brings it up to date, and proves that it can be written."""

import os
import shutil
import sqlite3
from pathlib import Path

import platformdirs
import sqlalchemy as sa

from tablee.tables.model.limits import LOCK_SECONDS
from tablee.tables.model.refusals import StorageFailure
from tablee.tables.storage import schema

REVISION = "0003"  # of the latest migration
MIGRATION_SECONDS = 600
ROOM_TO_OPEN = 256 * 1024
MIGRATION_LOCK = 0x7AB1EE


def default_database() -> str:
    return str(platformdirs.user_data_path("tablee", appauthor=False) / "tables.sqlite3")


def open_database(address: str, must_exist: bool = False) -> sa.Engine:
    """`address` is an SQLAlchemy URL, or the path of an SQLite file."""
    try:
        url = sa.make_url(address) if "://" in address else sa.URL.create("sqlite", database=address)
    except (sa.exc.ArgumentError, ValueError):
        raise StorageFailure("the database must be a file's path or a URL such as sqlite:///tables.sqlite3") from None
    shown = url.database if url.get_backend_name() == "sqlite" else url.render_as_string(hide_password=True)
    if url.get_backend_name() not in ("sqlite", "postgresql", "postgres"):
        raise StorageFailure(f"cannot use the database {shown}: Tablée runs on SQLite and on PostgreSQL")
    engine = None
    try:
        engine = _sqlite_engine(url, must_exist) if url.get_backend_name() == "sqlite" else _postgresql_engine(url)
        _prepare(engine)
    except (sa.exc.SQLAlchemyError, sqlite3.Error, OSError, ImportError, ValueError) as error:
        if engine is not None:
            engine.dispose()
        is_full = (
            isinstance(getattr(error, "orig", error), sqlite3.OperationalError) and engine and _has_no_room(engine.url)
        )
        cause = "its disk is full: make some room, and start again" if is_full else cause_of(error)
        raise StorageFailure(f"cannot use the database {shown}: {cause}") from None
    return engine


def cause_of(error: Exception) -> str:
    """The driver's own words, without the statement and its parameters."""
    return str(getattr(error, "orig", None) or error).strip().partition("\n")[0]


def _has_no_room(url: sa.URL) -> bool:
    """SQLite needs some even to read, and without it says only "disk I/O error"."""
    folder = Path(url.database or "").parent
    return folder.is_dir() and shutil.disk_usage(folder).free < ROOM_TO_OPEN


def _postgresql_engine(url: sa.URL) -> sa.Engine:
    """The driver is slow to import, and some platforms lack it."""
    from tablee.tables.storage import postgresql

    return postgresql.engine_for(url)


def _require_writable(path: Path) -> None:
    """Asked first, since SQLite would leave a `-shm` file as read-only as the database, which blocks the next start."""
    for file in (path, Path(f"{path}-wal"), Path(f"{path}-shm")):
        if file.exists() and not os.access(file, os.W_OK, effective_ids=os.access in os.supports_effective_ids):
            raise StorageFailure(f"the file {file} is read-only")


def _sqlite_engine(url: sa.URL, must_exist: bool) -> sa.Engine:
    if url.database and url.database != ":memory:" and "uri" not in url.query:
        path = Path(url.database).expanduser()
        if must_exist and not path.exists():
            raise StorageFailure("there is no such file")
        path.parent.mkdir(parents=True, exist_ok=True)
        _require_writable(path)
        url = url.set(database=str(path))
    # One connection, used by one thread at a time: SQLite has a single writer anyway.
    engine = sa.create_engine(
        url,
        poolclass=sa.StaticPool,
        connect_args={"check_same_thread": False, "timeout": LOCK_SECONDS, "isolation_level": None},
    )

    @sa.event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: object) -> None:
        connection.execute("PRAGMA foreign_keys = ON")
        connection.execute("PRAGMA synchronous = FULL")

    @sa.event.listens_for(engine, "begin")
    def begin(connection: sa.Connection) -> None:
        """Left to itself, the driver keeps reads and schema changes out of transactions.

        A writer takes the lock first: one that has read already is refused it without any wait.
        """
        only_reads = connection.get_execution_options().get("only_reads")
        connection.exec_driver_sql("BEGIN" if only_reads else "BEGIN IMMEDIATE")

    return engine


def _prepare(engine: sa.Engine) -> None:
    with engine.begin() as connection:
        if _revision(connection) != REVISION:
            if engine.dialect.name == "postgresql":  # servers that start together migrate one after the other
                from tablee.tables.storage.postgresql import be_patient

                be_patient(connection, MIGRATION_SECONDS)
                connection.execute(sa.select(sa.func.pg_advisory_xact_lock(MIGRATION_LOCK)))
            _migrate(connection, _revision(connection))
        connection.execute(sa.update(schema.tables).where(sa.false()).values(seq=0))
    if engine.dialect.name == "sqlite":
        raw = engine.raw_connection()
        raw.cursor().execute("PRAGMA journal_mode = WAL")
        raw.close()
    else:
        engine.dispose()  # the patient connection must not serve moves


def _revision(connection: sa.Connection) -> str | None:
    is_stamped = sa.inspect(connection).has_table("alembic_version")
    return connection.scalar(sa.text("SELECT version_num FROM alembic_version")) if is_stamped else None


def _migrate(connection: sa.Connection, found: str | None) -> None:
    """Alembic is slow to import, so that is done only when there is work for it."""
    from alembic import command
    from alembic.config import Config
    from alembic.script import ScriptDirectory

    config = Config()
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    if found is not None and found not in known:
        raise StorageFailure(f"it is at version {found}, from a later Tablée or another program")
    config.attributes["connection"] = connection
    command.upgrade(config, REVISION)
