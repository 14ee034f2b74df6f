"""A database that is frozen, locked, or cut off between a commit and its answer."""

import asyncio
import re
import signal
import socket
import sqlite3
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import psycopg
import pytest
import sqlalchemy as sa

from tablee.tables.model import limits
from tablee.tables.model.opening import seats_chosen
from tablee.tables.model.refusals import MaybeStored, StorageFailure
from tablee.tables.model.seats import new_token
from tablee.tables.model.table import Settings
from tablee.tables.storage.database import open_database
from tablee.tables.storage.store import Store
from tests import servers
from tests.servers import PATIENCE, Caller, Server, referee_on, refusal, wait_until
from tests.tables.postgres import running_postgres
from tests.tables.test_postgres import query

WRITTEN = re.compile(rb"(INSERT 0|UPDATE|DELETE) 1\0")
UNSURE = (503, "maybe_stored")
REFUSED = (503, "storage_failure")
STOP_SECONDS = 10
# One after the other, each with the whole of its limit, the last of them would wait beyond the client's patience.
CROWD = PATIENCE // limits.LOCK_SECONDS + 2

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="sends signals")
either_way = pytest.mark.parametrize("is_stored", [True, False], ids=["stored", "lost"])


class Wire:
    """Between a server and the tests' PostgreSQL. It can break at the next commit of a write, and stay broken."""

    def __init__(self, postgres):
        self.listener, self.target = socket.create_server(("127.0.0.1", 0)), ("127.0.0.1", postgres.port)
        self.url = postgres.url.replace(f":{postgres.port}/", f":{self.listener.getsockname()[1]}/")
        self.breaks = self.is_stored = self.stays_down = self.is_down = False
        threading.Thread(target=self.accept, daemon=True).start()

    def break_at_commit(self, is_stored, stays_down=False):
        self.breaks, self.is_stored, self.stays_down = True, is_stored, stays_down

    def accept(self):
        with suppress(OSError):
            while True:
                threading.Thread(target=asyncio.run, args=(self.carry(self.listener.accept()[0]),), daemon=True).start()

    async def carry(self, accepted):
        loop, has_written, is_last = asyncio.get_running_loop(), False, False

        async def up():
            nonlocal is_last
            while (sent := await loop.sock_recv(accepted, 65536)) and not self.is_down:
                if self.breaks and has_written and b"COMMIT\0" in sent:
                    self.breaks, self.is_down, is_last = False, self.stays_down, True
                    if not self.is_stored:
                        return
                await loop.sock_sendall(database, sent)

        async def down():
            nonlocal has_written
            while (answer := await loop.sock_recv(database, 65536)) and not is_last:
                has_written = bool(WRITTEN.search(answer)) or (has_written and b"COMMIT\0" not in answer)
                await loop.sock_sendall(accepted, answer)

        with accepted, socket.create_connection(self.target) as database:
            for end in (accepted, database):
                end.setblocking(False)
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            tasks = [asyncio.create_task(up()), asyncio.create_task(down())]
            await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)


@pytest.fixture(scope="module")
def postgres():
    with running_postgres() as running:
        yield running


@pytest.fixture(scope="module")
def wire(postgres):
    wire = Wire(postgres)
    with wire.listener:
        yield wire
        wire.listener.shutdown(socket.SHUT_RDWR)


@pytest.fixture(scope="module")
def wired(wire, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("wired"), wire.url) as server:
        yield server


def sent_twice(wire, is_stored, send):
    wire.break_at_commit(is_stored)
    assert refusal(send()) == UNSURE
    return send().raise_for_status().json()


def refusals_of(requests):
    with ThreadPoolExecutor(len(requests)) as pool:
        return {refusal(answer) for answer in pool.map(lambda request: request(), requests)}


@either_way
def test_a_move_in_doubt_is_made_once_when_sent_again(wire, wired, is_stored):
    me = wired.create()
    assert sent_twice(wire, is_stored, lambda: me.move("roll", 0)) == me.table()
    assert me.table()["seq"] == 1
    assert refusal(me.move("roll", 0)) == (409, "stale")


def test_a_lost_move_that_another_has_overtaken_is_stale(wire, wired):
    me = wired.create()
    wire.break_at_commit(is_stored=False)
    assert refusal(me.move("roll", 0)) == UNSURE
    me.page("/seats/0/name", {"name": "Zoé"}).raise_for_status()
    assert refusal(me.move("roll", 0)) == (409, "stale")


def test_sockets_and_bots_learn_unasked_of_a_change_that_was_stored_after_all(postgres, wire, wired):
    me = wired.create()
    wire.break_at_commit(is_stored=True)
    assert refusal(me.page("/seats/0/bot", {})) == UNSURE
    wait_until(lambda: query(postgres, "SELECT seq FROM tables WHERE id = %s", me.id)[0][0] > 1)
    me = wired.create()
    with me.live() as frame:
        frame()
        wire.break_at_commit(is_stored=True)
        assert refusal(me.move("roll", 0)) == UNSURE
        assert frame()["seq"] == 1


def test_a_page_is_told_of_the_doubt_in_its_language_for_as_long_as_it_lasts(wire, wired):
    plan = {"seq": 0, "moves": ["roll"]}
    for language, words in (("en", "safe to send it again"), ("fr", "le renvoyer sans risque")):
        me = wired.create()
        wire.break_at_commit(is_stored=True, stays_down=True)
        answers = [me.page("/moves", plan, lang=language) for _ in range(2)]
        wire.is_down = False
        assert [(refusal(answer), words in answer.json()["message"]) for answer in answers] == [(UNSURE, True)] * 2
        assert me.page("/moves", plan, lang=language).json() == {"seq": 1}


@either_way
def test_a_table_in_doubt_is_opened_once_and_its_token_works(postgres, wire, wired, is_stored):
    before = query(postgres, "SELECT count(*) FROM tables")[0][0]
    table = {"game": "karts", "options": {}, "seats": ["me", "me"]}
    created = sent_twice(wire, is_stored, lambda: wired.http.post("/api/tables", json=table))
    me = Caller(wired, created["id"], created["token"])
    assert me.move("roll", 0).is_success
    record, cookie = me.get("/record").json(), {"Cookie": f"tablee_visitor={me.token}"}
    for route, body in (("/tables", {**table, "names": []}), ("/uploads/record", record)):
        opened = sent_twice(wire, is_stored, lambda: wired.http.post(route, json=body, headers=cookie))  # noqa: B023
        assert wired.http.get(opened["url"]).is_success
    assert query(postgres, "SELECT count(*) FROM tables") == [(before + 3,)]
    assert wired.create().token != me.token


@either_way
def test_seats_chat_undo_and_deletion_in_doubt_take_effect_once(postgres, wire, wired, is_stored):
    def twice(caller, route, body):
        return sent_twice(wire, is_stored, lambda: caller.page(route, body))

    host = wired.create(["me", "open"])
    guest = host.using(sent_twice(wire, is_stored, lambda: host.using(None).post("/seats/1", {"name": "Max"}))["token"])
    assert twice(guest, "/seats/1/name", {"name": "Zoé"}) == {"seq": 2}
    assert twice(host, "/settings", {"timer": 0, "hints": False}) == {"seq": 3}
    code = twice(guest, "/seats/1/ticket", {})["link"].partition("#seat=")[2]
    guest = guest.using(new_token())
    assert twice(guest, "/ticket", {"code": code}) == {"seq": 5}
    host.move("roll").raise_for_status()
    assert twice(host, "/undo", {"seq": 6}) == {"seq": 7}
    assert twice(guest, "/vote", {"seq": 7, "agrees": True}) == {"seq": 8}
    for _ in range(2):
        twice(guest, "/chat", {"text": "hello"})
    assert query(postgres, "SELECT text FROM messages WHERE table_id = %s", host.id) == [("hello",)] * 2
    assert twice(host, "/delete", {}) == {"url": "/"}
    assert host.get().status_code == 404


def test_a_change_in_doubt_that_has_been_reversed_since_can_be_made_anew(wire, wired):
    me = wired.create()
    wire.break_at_commit(is_stored=True)
    assert refusal(me.page("/seats/1/bot", {})) == UNSURE
    me.page("/seats/1/back", {}).raise_for_status()
    assert me.page("/seats/1/bot", {}).json() == {"seq": 3}


def test_a_move_sent_with_again_is_known_by_any_process(server):
    me = server.create(["me", "open"])
    guest, move = me.guest(1), {"seq": 1, "move": "roll", "again": True}
    assert me.post("/moves", move).json()["seq"] == 2
    me.page("/seats/0/name", {"name": "Zoé"})
    assert me.post("/moves", move).json()["seq"] == 3
    for caller, other in ((guest, {}), (me, {"move": "fly"}), (me, {"seq": 0}), (me, {"seq": 9}), (me, {"seq": -1})):
        assert refusal(caller.post("/moves", move | other)) == (409, "stale")


def test_a_frozen_postgresql_gets_everyone_an_answer_and_holds_up_no_stop(postgres, tmp_path):
    with Server(tmp_path, postgres.url) as server, Server(tmp_path / "stopped", postgres.url) as stopped:
        me, others = server.create(), [server.create() for _ in range(6)]
        watched = stopped.create(["random", "random"], max_rounds=1000)
        with watched.live(close_timeout=0) as frame:
            frame()
            with postgres.frozen(), ThreadPoolExecutor(1) as pool:
                start = pool.submit(open_database, postgres.url)
                requests = [lambda: me.move("roll", 0)] * CROWD + [other.get for other in others]
                assert refusals_of([*requests, lambda: server.http.get("/")]) == {REFUSED}
                stopped.process.terminate()
                stopped.process.wait(STOP_SECONDS)
                assert isinstance(start.exception(PATIENCE), StorageFailure)
        wait_until(lambda: me.get().is_success)
        assert me.move("roll", 0).json()["seq"] == 1


def test_a_connection_gives_up_on_a_frozen_postgresql(postgres):
    with closing(Store(open_database(postgres.url))) as store, store.engine.connect() as connection:
        connection.connection.driver_connection.patience = 0.1
        with postgres.frozen(), pytest.raises(sa.exc.OperationalError, match=r"no answer within 0\.1 s"):
            connection.exec_driver_sql("SELECT 1")
        assert connection.invalidated


def test_a_locked_row_gets_everyone_an_answer(postgres, wired):
    me = wired.create()
    with psycopg.connect(postgres.url) as other:
        other.execute("SELECT 1 FROM tables WHERE id = %s FOR UPDATE", [me.id])
        assert refusals_of([lambda: me.move("roll", 0)] * CROWD) == {REFUSED}
    assert me.move("roll", 0).json()["seq"] == 1


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
def test_a_locked_sqlite_gets_everyone_an_answer_and_holds_up_no_stop(own_server, stop):
    me, watched = own_server.create(), own_server.create(["random", "random"], max_rounds=1000)
    watched.table()
    with closing(sqlite3.connect(own_server.database)) as writer:
        writer.execute("BEGIN IMMEDIATE")
        if stop == signal.SIGTERM:
            assert refusals_of([lambda: me.move("roll", 0)] * CROWD) == {REFUSED}
        own_server.process.send_signal(stop)
        own_server.process.wait(STOP_SECONDS)
    own_server.stop()
    own_server.start()
    assert me.table()["seq"] == 0


def test_a_call_that_never_returns_holds_up_no_stop(tmp_path, monkeypatch):
    script = """
import sys, threading, tablee.cli
from tablee.tables.model import limits
from tablee.tables.storage import store
from tablee.web import server
store.Store.tables_of = lambda *_: threading.Event().wait()
limits.DATABASE_SECONDS = server.STOP_SECONDS = 1
tablee.cli.main(sys.argv[1:])
"""
    monkeypatch.setattr(servers, "TABLEE", [sys.executable, "-c", script])
    with Server(tmp_path) as server:
        assert refusal(server.http.get("/")) == REFUSED
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(STOP_SECONDS) == 0


@pytest.mark.parametrize(("stalls_at", "answer", "seq"), [("begin", StorageFailure, 0), ("commit", MaybeStored, 1)])
def test_a_write_that_outlasts_its_caller_does_what_the_caller_was_told(tmp_path, monkeypatch, stalls_at, answer, seq):
    async def stall():
        engine, disk = open_database(str(tmp_path / "db")), threading.Event()
        referee = referee_on(engine)
        table = await referee.opener.game("karts", {}, seats_chosen(["me", "me"], [], "me"), "me", Settings())
        sa.event.listen(engine, stalls_at, lambda _: disk.wait(PATIENCE))
        with monkeypatch.context() as patch, pytest.raises(StorageFailure) as refused:  # noqa: PT012
            patch.setattr(limits, "DATABASE_SECONDS", 1)
            await referee.play(table.id, "me", 0, ["roll"])
        disk.set()
        room = await referee.look(table.id)
        await referee.close()
        return refused.type, room.table.seq

    assert asyncio.run(stall()) == (answer, seq)
