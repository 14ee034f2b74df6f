"""Who gets in, and how much the server takes on."""

import asyncio
import json
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from types import SimpleNamespace

import psutil
import pytest
from starlette.exceptions import HTTPException
from starlette.requests import Request
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

import tablee
from tablee.tables.live.room import BACKLOG, Room, Watcher
from tablee.tables.model import limits
from tablee.tables.model.refusals import TooMany
from tablee.tables.model.seats import Seat, holder_of
from tablee.tables.model.table import Settings, Table
from tablee.tables.storage.database import open_database
from tablee.web import guards, sharing
from tablee.web.guards import is_too_deep
from tests import servers
from tests.servers import PATIENCE, TABLEE, Server, referee_on, refusal

PAIR = (Seat(holder=holder_of("me")),) * 2


@pytest.mark.parametrize("host", ["localhost", "LocalHost.:8000", "192.168.1.9:80", "[::1]:8000", "[fe80::1]"])
def test_localhost_and_numeric_addresses_are_ours(server, host):
    assert server.http.get("/static/logo.svg", headers={"Host": host}).status_code == 200


@pytest.mark.parametrize(
    "host",
    [
        *("elsewhere.invalid", "localhost.elsewhere.invalid", "127.0.0.1.invalid", "[", ""),
        *("a@localhost", "localhost/path", pytest.param("localhost:" + "0" * 4000, id="too long for a QR code")),
    ],
)
def test_a_name_that_is_not_ours_is_turned_away(server, host):
    assert refusal(server.http.get("/", headers={"Host": host})) == (403, "foreign_host")


def test_sockets_are_turned_away_under_such_a_name_too(server):
    me = server.create()
    for path in (me.path, f"/t/{me.id}"):
        with socket.create_connection(("127.0.0.1", server.port)) as ours, pytest.raises(InvalidStatus, match="403"):
            connect(f"ws://elsewhere.invalid{path}/live", sock=ours, proxy=None).close()


@pytest.mark.parametrize("origin", ["null", "http://127.0.0.1:1", "http://elsewhere.invalid"])
def test_another_origin_changes_nothing(server, origin):
    me = server.create()
    headers = {"Origin": origin, "Cookie": f"tablee_visitor={me.token}"}
    assert refusal(server.http.post(f"/t/{me.id}/delete", headers=headers)) == (403, "foreign_origin")
    assert me.get().status_code == 200


def test_behind_a_proxy_links_and_cookies_follow_the_public_address(tmp_path):
    with Server(tmp_path, flags=["--url", "https://games.invalid"]) as server:
        me = server.create()
        headers = {"Host": "games.invalid", "Origin": "https://games.invalid", "X-Forwarded-Proto": "https"}
        page = server.http.get(f"/t/{me.id}", headers={**headers, "Cookie": f"tablee_visitor={me.token}"})
        assert f'value="https://games.invalid/t/{me.id}"' in page.text
        assert {"Secure", "HttpOnly", "SameSite=lax"} <= set(page.headers["set-cookie"].split("; "))
        me.move("fly")
    assert me.token not in page.text + server.log.read_text()


@pytest.mark.parametrize(
    ("url", "origin", "hosts"),
    [
        ("https://Games.invalid:443", "https://games.invalid", ["127.0.0.1:8000", "games.invalid:443"]),
        ("https://games.invalid:8443", "https://games.invalid:8443", ["localhost", "games.invalid"]),
    ],
)
def test_pages_at_the_public_address_get_in_whatever_the_proxy_makes_of_host(tmp_path, url, origin, hosts):
    with Server(tmp_path, flags=["--url", url]) as server:
        me = server.create()
        for host in hosts:

            def said_from(origin, host=host):
                headers = {"Host": host, "Origin": origin, "Cookie": f"tablee_visitor={me.token}"}
                return server.http.post(f"/t/{me.id}/chat", headers=headers, json={"text": "hello"})

            assert said_from(origin).status_code == 200
            for other in ("https://games.invalid:444", "https://elsewhere.invalid", ""):
                assert refusal(said_from(other)) == (403, "foreign_origin")
            with (
                socket.create_connection(("127.0.0.1", server.port)) as ours,
                connect(f"ws://{host}/t/{me.id}/live", sock=ours, origin=origin, proxy=None) as live,
            ):
                assert json.loads(live.recv(PATIENCE))["seq"] == 0


def test_head_is_get_without_the_body(server):
    me = server.create()
    pages = ["/", "/docs", "/openapi.json", "/new/karts", "/rules/karts", "/games/karts/style.css", "/static/logo.svg"]
    for path in (*pages, f"/t/{me.id}", f"/t/{me.id}/scene", me.path, f"{me.path}/record", "/nowhere", "/api/tables"):
        # On one connection, where a body after the first answer would spoil the second.
        head, got = (server.http.request(method, path, headers={"Accept-Encoding": ""}) for method in ("HEAD", "GET"))
        assert (head.status_code, head.content) == (got.status_code, b"")
        for header in ("content-type", "content-length", "content-security-policy"):
            assert head.headers[header] == got.headers[header]


def test_share_listens_everywhere_and_prints_a_link_and_its_code(tmp_path):
    command = [*TABLEE, "serve", "--share", "--no-browser", "--port", "0", "--database", str(tmp_path / "db")]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as process:
        process.stdout.readline()
        listening = [each.laddr for each in psutil.Process(process.pid).net_connections() if each.status == "LISTEN"]
        said = process.stdout.readline()
        if addresses := sharing.network_addresses():
            assert f"http://{addresses[0]}:{listening[0].port}/" in said
            assert "█" in process.stdout.readline()
        process.terminate()
    assert [address.ip for address in listening] == ["0.0.0.0"]


def test_the_link_to_share_is_one_that_a_phone_can_open(monkeypatch):
    def link(host, asked_at):
        request = Request({"type": "http", "scheme": "http", "path": "/", "headers": [(b"host", asked_at)]})
        return sharing.Site(host, 80).link(request, "/t/x")

    adapters = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "wlan0": "192.168.1.7"}
    found = [sharing.ifaddr.Adapter(name, name, [sharing.ifaddr.IP(ip, 24, name)]) for name, ip in adapters.items()]
    monkeypatch.setattr(sharing.ifaddr, "get_adapters", lambda: found)
    assert link("0.0.0.0", b"127.0.0.1") == "http://192.168.1.7:80/t/x"
    assert link("0.0.0.0", b"laptop.local") == "http://laptop.local/t/x"
    assert link("127.0.0.1", b"localhost") == "http://localhost/t/x"


def test_a_body_that_says_it_is_huge_is_refused_before_it_is_sent(server):
    with socket.create_connection(("127.0.0.1", server.port), PATIENCE) as ours:
        ours.sendall(b"POST /api/tables HTTP/1.1\r\nHost: localhost\r\nContent-Length: 999999999\r\n\r\n")
        assert b" 413 " in ours.recv(100)


@pytest.mark.parametrize(
    ("body", "verdict"),
    [
        ("[" * 32 + "]" * 32, False),
        ("[" * 33, True),
        ('[[],{"a":' * 16 + "[]" + "}]" * 16, True),
        (json.dumps(['\\"' + "[" * 99] + [[]] * 99), False),
    ],
)
def test_nesting_is_counted_outside_strings_only(body, verdict):
    assert is_too_deep(body.encode()) == verdict


def test_large_bodies_take_turns_and_small_ones_never_wait(monkeypatch):
    waits, pace = [], guards.Pace(500_000)

    async def sleep(seconds):
        waits.append(max(0, seconds))

    monkeypatch.setattr(guards, "time", SimpleNamespace(monotonic=lambda: 100.0))
    monkeypatch.setattr(guards, "asyncio", SimpleNamespace(sleep=sleep))
    for size in (1_000_000, 100, *[1_000_000] * 15):
        asyncio.run(pace.wait(size))
    assert waits == list(range(0, 32, 2))
    with pytest.raises(HTTPException, match="429"):
        asyncio.run(pace.wait(1_000_000))
    asyncio.run(pace.wait(100))


def test_a_request_that_still_waits_when_the_server_stops_is_told_so(tmp_path, monkeypatch):
    script = """
import asyncio, pathlib, sys, tablee.cli
from tablee.tables import user_files
from tablee.web import server
async def read(*_):
    pathlib.Path(sys.argv[-1] + ".waiting").touch()
    await asyncio.Event().wait()
user_files.FileReaders.read, server.GOODBYE_SECONDS = read, 0.1
tablee.cli.main(sys.argv[1:])
"""
    monkeypatch.setattr(servers, "TABLEE", [sys.executable, "-c", script])
    with servers.Server(tmp_path) as server, ThreadPoolExecutor(1) as pool:
        answer = pool.submit(server.http.post, "/uploads/record", content=b"{}")
        servers.wait_until(lambda: list(tmp_path.glob("*.waiting")))
        server.process.terminate()
        assert servers.refusal(answer.result()) == (503, "stopping")


def test_spectators_cannot_take_the_players_sockets(server):
    me = server.create()
    with ExitStack() as sockets:
        frames = [
            sockets.enter_context(me.using(None).live())() for _ in range(limits.MOST_SOCKETS_AT_A_TABLE // 2 + 1)
        ]
        assert [frame.get("code") for frame in frames[-2:]] == [None, "too_many"]
        assert sockets.enter_context(me.live())()["moves"] == ["roll"]


def test_a_reader_that_never_reads_holds_up_nobody(server):
    me = server.create(["me", "me"], "crusade")
    with socket.socket() as stuck:
        stuck.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        stuck.connect(("127.0.0.1", server.port))
        upgrade = "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13"
        key = "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA=="
        stuck.sendall(f"GET {me.path}/live HTTP/1.1\r\nHost: localhost\r\n{upgrade}\r\n{key}\r\n\r\n".encode())
        assert b" 101 " in stuck.recv(1024)
        stuck.sendall(b'\x81\x8f\0\0\0\0{"token": null}')
        with me.news() as news:
            news(lambda frame: frame["watching"] == 1)
            last = me.play(60)["seq"]
            news(lambda frame: frame["seq"] == last)


def test_a_slow_reader_keeps_the_latest_changes_only():
    room = Room(Table.opened("id", "host", PAIR, tablee.Match(tablee.load("karts", players=2)).state, ()))
    room.admit(slow := Watcher(room.table, BACKLOG))
    for _ in range(2 * BACKLOG):
        room.publish(room.table.noted(None))
    assert [table.seq for table in slow.tables] == list(range(BACKLOG + 1, 2 * BACKLOG + 1))


def test_a_rate_allows_a_burst_then_recovers(monkeypatch):
    now, rate = [100.0], limits.Rate(3, 2.0, "slower")
    monkeypatch.setattr(limits.time, "monotonic", lambda: now[0])
    for key in ("a", "a", "a", "b"):
        rate.spend(key)
    with pytest.raises(TooMany, match="slower"):
        rate.spend("a")
    now[0] += 2
    rate.spend("a")
    with pytest.raises(TooMany):
        rate.spend("a")


async def one_more_table(referee, _):
    await referee.opener.game("karts", {}, PAIR, "me", Settings())


async def one_more_change(referee, table):
    await referee.play(table.id, "me", 0, ["roll"])


async def one_more_socket(referee, _):
    with referee.subscribers.socket():
        pass


async def one_more_bot(referee, _):
    await referee.opener.game("karts", {}, (Seat(bot="normal"),) * 2, "me", Settings())


async def one_more_hint(referee, table):
    await referee.coach.hints(table)


@pytest.mark.parametrize(
    ("limit", "value", "more"),
    [
        ("MOST_TABLES", 1, one_more_table),
        ("MOST_CHANGES", 0, one_more_change),
        ("MOST_SOCKETS", 0, one_more_socket),
        ("MOST_BOTS_WAITING", 0, one_more_bot),
        ("MOST_SEARCHES", 0, one_more_hint),
    ],
)
def test_each_limit_refuses_and_changes_nothing(tmp_path, monkeypatch, limit, value, more):
    async def reach():
        referee = referee_on(open_database(str(tmp_path / "db")))
        table = await referee.opener.game("karts", {}, PAIR, "me", Settings())
        monkeypatch.setattr(limits, limit, value)
        with pytest.raises(TooMany):
            await more(referee, table)
        listed, seq = await referee.tables_of("me"), (await referee.look(table.id)).table.seq
        await referee.close()
        return len(listed), seq

    assert asyncio.run(reach()) == (1, 0)


def test_prune_deletes_old_finished_tables_and_others_only_if_asked(own_server):
    def prune(*flags):
        command = [*TABLEE, "prune", "--database", str(own_server.database), *flags]
        return subprocess.run(command, capture_output=True, text=True, check=True).stdout

    running, ended = own_server.create(), own_server.create(max_rounds=1)
    ended.play(100)
    assert [prune("--days", "1"), prune("--days", "0")] == ["Deleted 0 tables.\n", "Deleted 1 table.\n"]
    assert (running.get().status_code, ended.get().status_code) == (200, 404)
    prune("--days", "0", "--unfinished")
    assert running.get().status_code == 404


def test_a_browser_that_leaves_while_a_file_is_sent_is_no_error(own_server):
    for _ in range(50):
        with socket.create_connection(("127.0.0.1", own_server.port)) as line:
            line.sendall(b"GET /static/js/table.js HTTP/1.1\r\nHost: localhost\r\n\r\n")
    own_server.http.get("/static/js/table.js").raise_for_status()
    own_server.stop()
    assert own_server.log.read_text() == ""
    own_server.start()
