"""How server processes on one PostgreSQL database hear of each other's changes: LISTEN and NOTIFY."""

import asyncio
import json
import logging
import secrets
import threading
from collections.abc import Callable

import sqlalchemy as sa

from tablee.core.events import Json
from tablee.tables.storage.database import cause_of

CHANNEL = "tablee"
THIS_SERVER = secrets.token_hex(8)
PATIENCE_SECONDS = 1.0

log = logging.getLogger(__name__)


def announce(connection: sa.Connection, news: Json) -> None:
    """It is heard when the transaction commits, and never if it does not."""
    connection.execute(sa.select(sa.func.pg_notify(CHANNEL, json.dumps({**news, "server": THIS_SERVER}))))


class Listener:
    """Calls `hear` on the event loop with each piece of news, and with None whenever some may have been missed."""

    def __init__(self, engine: sa.Engine, hear: Callable[[Json | None], None]) -> None:
        self._engine, self._hear = engine, hear
        self._loop = asyncio.get_running_loop()
        self._stopped = threading.Event()
        self._thread = threading.Thread(target=self._keep_listening, name="tablee-listener", daemon=True)
        self._thread.start()

    async def close(self) -> None:
        self._stopped.set()
        await asyncio.to_thread(self._thread.join, 2 * PATIENCE_SECONDS)

    def _keep_listening(self) -> None:
        import psycopg

        from tablee.tables.storage.postgresql import Connection

        arguments, settings = self._engine.dialect.create_connect_args(self._engine.url)
        was_listening = True
        while not self._stopped.is_set():
            try:
                with Connection.connect(*arguments, **settings, autocommit=True) as connection:
                    connection.execute(f"LISTEN {CHANNEL}")
                    was_listening = True
                    self._loop.call_soon_threadsafe(self._hear, None)
                    while not self._stopped.is_set():
                        for notice in connection.notifies(timeout=PATIENCE_SECONDS):
                            self._pass_on(json.loads(notice.payload))
            except (psycopg.Error, ValueError) as error:
                if was_listening:
                    log.warning("cannot hear the other servers, and will keep trying: %s", cause_of(error))
                was_listening = False
                self._stopped.wait(PATIENCE_SECONDS)

    def _pass_on(self, news: Json) -> None:
        if news.get("server") != THIS_SERVER:
            self._loop.call_soon_threadsafe(self._hear, news)
