"""Listens on a port and serves tables until told to stop."""

import contextlib
import errno
import os
import socket
import sys
from collections.abc import Callable

import uvicorn

from tablee.core.errors import TableeError
from tablee.tables.database import BUSY_SECONDS, open_database
from tablee.tables.limits import MOST_SOCKETS
from tablee.tables.referee import Referee
from tablee.tables.store import Store
from tablee.web.app import create_app
from tablee.web.sharing import Site

LARGEST_FRAME = 4096
GOODBYE_SECONDS = BUSY_SECONDS + 2  # a move that waits for the database still gets its answer


class TableServer(uvicorn.Server):
    """Closes the referee itself: uvicorn skips a lifespan's end on a second Ctrl-C, and prints a traceback."""

    def __init__(self, referee: Referee, site: Site) -> None:
        config = uvicorn.Config(
            create_app(referee, site),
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

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        await super().shutdown(sockets)
        await self._referee.close()


def serve(host: str, port: int, database: str, public: str | None, on_ready: Callable[[Site], None]) -> None:
    """The port is taken first, so that a second server stops before it touches the database."""
    with _listen(host, port) as listener:
        address, port = listener.getsockname()[:2]
        site = Site(address, port, public, host)
        server = TableServer(Referee(Store(open_database(database))), site)
        _allow_enough_files()
        on_ready(site)
        server.run([listener])


def _listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        address = socket.getaddrinfo(host, port, family, socket.SOCK_STREAM)[0][4]
        listener = socket.create_server(address, family=family, backlog=2048)
    except (socket.gaierror, UnicodeError):
        raise TableeError(f"cannot listen on {host!r}: no such host") from None
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise TableeError(f"port {port} is already in use on {host}: choose another with --port") from None
        raise TableeError(f"cannot listen on {host} port {port}: {os.strerror(error.errno or 0)}") from None
    # Accepted sockets inherit this. Without it, each answer on a kept connection waits 40 ms for an ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _allow_enough_files() -> None:
    """Each socket is an open file, and the usual allowance is 256 or 1,024."""
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 3 * MOST_SOCKETS if most == resource.RLIM_INFINITY else min(3 * MOST_SOCKETS, most)
        with contextlib.suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, wanted), most))
