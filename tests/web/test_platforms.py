"""Windows and macOS, against mocks of what they are documented to do, and IPv6."""

import asyncio
import errno
import io
import mimetypes
import re
import socket
import sys
from asyncio.proactor_events import BaseProactorEventLoop
from unittest.mock import Mock

import httpx
import pytest
import segno

from tablee.core.errors import TableeError
from tablee.web import listening, sharing
from tablee.web.app import create_app
from tablee.web.server import TableServer
from tablee.web.sharing import Site

HALVES = {" ": (1, 1), "▀": (0, 1), "▄": (1, 0), "█": (0, 0)}


def with_adapters(monkeypatch, addresses):
    ifaddr = sharing.ifaddr
    found = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in addresses.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)


@pytest.mark.parametrize("platform", ["win32", "linux"])
def test_the_terminals_code_is_drawn_in_characters_and_not_in_colours_alone(monkeypatch, platform):
    link, terminal = "http://192.168.1.7:8000/", io.StringIO()
    sharing.print_qr(link)  # its imports are done before the platform changes
    terminal.isatty = lambda: True
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", terminal)
        patch.setattr(sys, "platform", platform)
        sharing.print_qr(link)
    lines = re.sub(r"\033\[[\d;]*m", "", terminal.getvalue()).splitlines()
    rows = [tuple(HALVES[block][half] for block in line) for line in lines for half in (0, 1)]
    assert rows[:-1] == list(segno.make_qr(link, error="l").matrix_iter(border=2))


@pytest.mark.parametrize("file", ["js/table.js", "logo.svg"])
def test_the_registry_has_no_say_in_the_types_of_our_files(file):
    async def served():
        async with httpx.AsyncClient(transport=httpx.ASGITransport(create_app(None, Site()))) as client:
            return (await client.get(f"http://localhost/static/{file}")).raise_for_status().headers["content-type"]

    mimetypes.add_type("text/plain", "." + file.rpartition(".")[2])  # as `read_windows_registry` does
    assert asyncio.run(served()).partition(";")[0] in ("text/javascript", "image/svg+xml")


def test_on_windows_a_failed_accept_does_not_close_the_listener(monkeypatch):
    """Python's own proactor loop, over a mock of the part that only Windows has."""
    outcomes = [OSError(22, "The specified network name is no longer available"), ("next guest", "address")]

    class Loop(BaseProactorEventLoop):
        def _loop_self_reading(self, _=None):
            pass

        def _make_socket_transport(self, connection, *_, **__):
            accepted.append(connection)
            self.stop()

    def accept(_):
        future = loop.create_future()
        if outcomes:
            outcome = outcomes.pop(0)
            future.set_exception(outcome) if isinstance(outcome, OSError) else future.set_result(outcome)
        return future

    monkeypatch.setattr(asyncio, "IocpProactor", lambda: Mock(accept=accept), raising=False)
    monkeypatch.setattr(asyncio, "ProactorEventLoop", Loop, raising=False)
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        config = TableServer(None, Site()).config
    loop, accepted = config.get_loop_factory()(), []
    loop.set_exception_handler(lambda *_: loop.stop())
    with socket.create_server(("127.0.0.1", 0)) as listener:
        try:
            loop._start_serving(Mock, listener)
            loop.run_forever()
            assert (accepted, listener.fileno() != -1) == (["next guest"], True)
        finally:
            loop._stop_accept_futures()
            loop.run_until_complete(asyncio.sleep(0))
            loop.close()


@pytest.mark.parametrize(
    "others",
    [
        {
            "Hyper-V Virtual Ethernet Adapter": "172.20.16.1",
            "VMware Virtual Ethernet Adapter for VMnet8": "192.168.9.1",
        },
        {"VirtualBox Host-Only Ethernet Adapter": "192.168.56.1", "Microsoft Wi-Fi Direct Virtual": "192.168.137.1"},
        {"WireGuard Tunnel": "192.168.4.2", "TAP-Windows Adapter V9": "10.8.0.6", "ZeroTier Virtual Port": "10.1.1.9"},
        {"bridge100": "192.168.64.1", "vnic0": "10.211.55.2", "utun3": "10.8.0.6", "feth4089": "192.168.191.5"},
        {"of a kind unheard of": "192.168.99.1"},
    ],
)
def test_the_code_names_the_real_adapter(monkeypatch, others):
    with_adapters(monkeypatch, {**others, "Intel(R) Wi-Fi 6 AX201 160MHz": "10.0.0.23"})
    assert Site("0.0.0.0").shared[0] == "http://10.0.0.23:8000/"


@pytest.mark.parametrize("platform", ["darwin", "win32"])
@pytest.mark.parametrize(
    ("taken", "asked", "is_refused"),
    [
        *(("127.0.0.1", "0.0.0.0", True), ("0.0.0.0", "127.0.0.1", True), ("192.168.1.7", "0.0.0.0", True)),
        ("192.168.1.7", "127.0.0.1", False),
    ],
)
def test_a_port_is_not_shared_with_a_server_on_an_overlapping_address(monkeypatch, platform, taken, asked, is_refused):
    class Socket(socket.socket):
        """Only the very same address is in use. Nothing is bound in earnest."""

        def bind(self, address):
            if address == (taken, 8000):
                raise OSError(errno.EADDRINUSE, "Address already in use")

        def listen(self, _):
            pass

    with_adapters(monkeypatch, {"en0": "192.168.1.7"})
    with monkeypatch.context() as patch:
        patch.setattr(socket, "socket", Socket)
        patch.setattr(sys, "platform", platform)
        if is_refused:
            with pytest.raises(TableeError, match="port 8000 is already in use"):
                listening.listen(asked, 8000)
        else:
            listening.listen(asked, 8000).close()


def test_the_links_of_a_server_on_every_ipv6_address_work(monkeypatch):
    with_adapters(monkeypatch, {"eth0": "192.168.1.7", "eth1": ("fd00::7", 0, 0), "eth2": ("fe80::7", 0, 2)})
    if socket.has_dualstack_ipv6():
        assert Site("::").shared == ["http://192.168.1.7:8000/"]
        with listening.listen("::", 0) as listener:
            socket.create_connection(("127.0.0.1", listener.getsockname()[1])).close()
    monkeypatch.setattr(socket, "has_dualstack_ipv6", lambda: False)
    assert Site("::").shared == ["http://[fd00::7]:8000/"]
