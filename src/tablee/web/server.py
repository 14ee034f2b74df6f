"""Listens on a port and serves tables until told to stop."""

import contextlib
import gc
import logging
import os
import socket
import sys
import threading
import time
from collections.abc import Callable
from types import FrameType

import uvicorn

from tablee.processes.pool import ProcessPool
from tablee.tables.bots.thinking import Guests
from tablee.tables.model.limits import DATABASE_SECONDS, MOST_SOCKETS
from tablee.tables.referee import Referee
from tablee.tables.storage.async_store import AsyncStore
from tablee.tables.storage.database import open_database
from tablee.tables.storage.store import Store
from tablee.web.app import create_app
from tablee.web.listening import listen
from tablee.web.sharing import Site

LARGEST_FRAME = 4096
GOODBYE_SECONDS = DATABASE_SECONDS + 2  # a move that waits for the database still gets its answer
STOP_SECONDS = 9
QUIET_SECONDS = 5.0
SOONEST_COLLECTION, LATEST_COLLECTION = 60.0, 600.0

log = logging.getLogger(__name__)


class CollectionClock:
    """When to collect all garbage. That stops every table, for most of a second on a full server.

    So it waits for a quiet moment, or for ten minutes if there is none. A server that nobody has used has no garbage.
    """

    def __init__(self, now: float) -> None:
        self._collected_at = self._asked_at = now
        self._requests = 0

    def is_due(self, now: float, requests: int) -> bool:
        if requests != self._requests:
            self._requests, self._asked_at = requests, now
        patience = SOONEST_COLLECTION if now - self._asked_at >= QUIET_SECONDS else LATEST_COLLECTION
        if self._asked_at <= self._collected_at or now - self._collected_at < patience:
            return False
        self._collected_at = now
        return True


class TableServer(uvicorn.Server):
    """Closes the referee itself: uvicorn skips a lifespan's end on a second Ctrl-C, and prints a traceback."""

    def __init__(self, referee: Referee, site: Site) -> None:
        config = uvicorn.Config(
            create_app(referee, site),
            loop="tablee.web.listening:windows_loop" if sys.platform == "win32" else "auto",
            lifespan="off",
            log_level="warning",
            access_log=False,
            ws_max_size=LARGEST_FRAME,
            ws_per_message_deflate=False,  # it would take more memory for each socket than all the rest
            server_header=False,
            timeout_graceful_shutdown=GOODBYE_SECONDS,
        )
        super().__init__(config)
        self._referee = referee
        self._was_signalled = False
        self._collections = CollectionClock(time.monotonic())

    async def on_tick(self, counter: int) -> bool:
        if self._collections.is_due(time.monotonic(), self.server_state.total_requests):
            gc.collect()
        return await super().on_tick(counter)

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        self._was_signalled = True
        super().handle_exit(sig, frame)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        if self._was_signalled:  # Python would wait at its exit for a thread that hangs, on a dead disk for example
            last_resort = threading.Timer(STOP_SECONDS, _stop_now)
            last_resort.daemon = True
            last_resort.start()
        await super().shutdown(sockets)
        await self._referee.close()


def serve(
    host: str, port: int, database: str, public: str | None, on_ready: Callable[[Site], None], guests: Guests
) -> None:
    """The port is taken first, so that a second server stops before it touches the database."""
    with listen(host, port) as listener:
        address, port = listener.getsockname()[:2]
        site = Site(address, port, public, host)
        server = TableServer(Referee(AsyncStore(Store(open_database(database))), ProcessPool, guests=guests), site)
        _allow_enough_files()
        on_ready(site)
        server.run([listener])


def _stop_now() -> None:
    """Nothing is lost: all that was acknowledged is stored, and workers end with their parent."""
    log.warning("stopped without waiting any longer for the work in hand")
    os._exit(0)


def _allow_enough_files() -> None:
    """Each socket is an open file, and the usual allowance is 256 or 1,024."""
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 3 * MOST_SOCKETS if most == resource.RLIM_INFINITY else min(3 * MOST_SOCKETS, most)
        with contextlib.suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, wanted), most))
