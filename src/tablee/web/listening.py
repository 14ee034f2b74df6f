"""Takes a port and keeps it, on each platform."""

import asyncio
import errno
import os
import socket
import sys
from collections.abc import Awaitable, Callable

from tablee.core.errors import TableeError
from tablee.web.sharing import EVERYWHERE, network_addresses

ACCEPT_AGAIN_SECONDS = 0.05

Accepted = tuple[socket.socket, object]


def listen(host: str, port: int) -> socket.socket:
    """`::` takes IPv4 too, which is what the links for friends use."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        address = socket.getaddrinfo(host, port, family, socket.SOCK_STREAM)[0][4]
        takes_both = address[0] == "::" and socket.has_dualstack_ipv6()
        if port and sys.platform != "linux":
            _require_no_overlap(str(address[0]), port)
        listener = socket.create_server(address, family=family, backlog=2048, dualstack_ipv6=takes_both)
    except (socket.gaierror, UnicodeError):
        raise TableeError(f"cannot listen on {host!r}: no such host") from None
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise TableeError(f"port {port} is already in use on {host}: choose another with --port") from None
        raise TableeError(f"cannot listen on {host} port {port}: {os.strerror(error.errno or 0)}") from None
    # Accepted sockets inherit this. Without it, each answer on a kept connection waits 40 ms for an ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _require_no_overlap(address: str, port: int) -> None:
    """macOS and Windows let 0.0.0.0 and 127.0.0.1 share a port: the host and their friends would reach two servers."""
    if address in EVERYWHERE:
        others = ["0.0.0.0", "127.0.0.1", *network_addresses(), *(["::1"] if address == "::" else [])]
    else:
        others = ["::" if ":" in address else "0.0.0.0"]
    for other in others:
        with socket.socket(socket.AF_INET6 if ":" in other else socket.AF_INET) as trial:
            if sys.platform != "win32":  # or the closed connections of the last run would count
                trial.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            try:
                trial.bind((other, port))
            except OSError as error:
                if error.errno == errno.EADDRINUSE:
                    raise


def windows_loop() -> asyncio.AbstractEventLoop:
    """Its Proactor closes the listener for good when a phone hangs up during an accept (CPython's bug 93821).

    The selector loop is no way out: on Windows it fails beyond 512 sockets.
    """
    proactor = asyncio.IocpProactor()  # type: ignore[attr-defined]
    loop: asyncio.AbstractEventLoop = asyncio.ProactorEventLoop(proactor)  # type: ignore[attr-defined]
    accept = proactor.accept
    proactor.accept = lambda listener: loop.create_task(_accept_at_last(accept, listener))
    return loop


async def _accept_at_last(accept: Callable[[socket.socket], Awaitable[Accepted]], listener: socket.socket) -> Accepted:
    while True:
        try:
            return await accept(listener)
        except OSError:
            if listener.fileno() == -1:
                raise
            await asyncio.sleep(ACCEPT_AGAIN_SECONDS)
