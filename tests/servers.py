"""A real `tablee serve` in its own process, and short ways to use it."""

import json
import re
import secrets
import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, contextmanager
from dataclasses import replace
from http.cookiejar import CookieJar, DefaultCookiePolicy

import httpx
from websockets.sync.client import connect

import tablee
from tablee.core.transcript import Transcript
from tablee.processes.pool import ProcessPool
from tablee.tables.model.seats import holder_of, seat_for
from tablee.tables.model.table import Table
from tablee.tables.referee import Referee
from tablee.tables.storage.async_store import AsyncStore
from tablee.tables.storage.database import open_database
from tablee.tables.storage.store import Store

PATIENCE = 60
TABLEE = [sys.executable, "-m", "tablee"]


def wait_until(look):
    deadline = time.monotonic() + PATIENCE
    while not (found := look()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)
    return found


@contextmanager
def as_in_a_terminal():
    """A job started in the background ignores Ctrl-C, and so would its children. Those started in here do not."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)


def referee_on(engine):
    return Referee(AsyncStore(Store(engine)), ProcessPool)


def forgetful_client(url):
    """It keeps no cookie, so that no test inherits another's visitor or language."""
    jar = CookieJar(DefaultCookiePolicy(allowed_domains=[]))
    return httpx.Client(base_url=url, cookies=jar, trust_env=False, timeout=PATIENCE)


class Server:
    def __init__(self, folder, database=None, flags=()):
        folder.mkdir(exist_ok=True)
        self.database = database or folder / "tables.sqlite3"
        self.flags = flags
        self.log = folder / "server.log"
        self.port = 0

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        assert "Traceback" not in self.log.read_text()

    def start(self):
        command = [*TABLEE, "serve", "--no-browser", "--port", str(self.port), "--database", str(self.database)]
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [*command, *self.flags], stdout=subprocess.PIPE, stderr=log, encoding="utf-8"
            )
        address = re.search(r"http://127\.0\.0\.1:(\d+)", self.process.stdout.readline())
        assert address, self.log.read_text()
        self.url, self.port = address[0], int(address[1])
        self.http = forgetful_client(self.url)
        self.http.get("/static/logo.svg").raise_for_status()

    def stop(self, kill=False):
        self.http.close()
        self.process.kill() if kill else self.process.terminate()
        self.process.communicate(timeout=PATIENCE)

    def create(self, seats=("me", "me"), game="karts", **options):
        answer = self.http.post("/api/tables", json={"game": game, "options": options, "seats": list(seats)})
        assert answer.status_code == 201, answer.text
        return Caller(self, answer.json()["id"], answer.json()["token"])

    def plant(self, match, seats, token=None):
        """A table in the middle of a match, put straight into the database. A seat is a kind, or (kind, token)."""
        token = token or secrets.token_urlsafe(24)
        pairs = [(seat, token) if isinstance(seat, str) else seat for seat in seats]
        seated = tuple(seat_for(kind, holder_of(key)) for kind, key in pairs)
        table = Table.opened(secrets.token_hex(12), holder_of(token), seated, match.state, ())
        with closing(Store(open_database(str(self.database)))) as store:
            store.add(replace(table, updated=time.time()), match.record())
        return Caller(self, table.id, token)


def refusal(answer):
    assert set(answer.json()) == {"code", "message"}
    return answer.status_code, answer.json()["code"]


def sql(database, statement, *values):
    with closing(sqlite3.connect(database)) as connection, connection:
        return connection.execute(statement, values).fetchall()


def match_at(game, position, steps=(), **options):
    """A match from a position, with these steps made, dice included."""
    players = len(position.get("hands") or position["horses"])
    return Transcript(tablee.load(game, players=players, **options), position, list(steps))


class Caller:
    """One token at one table."""

    def __init__(self, server, table_id, token):
        self.server, self.id, self.token = server, table_id, token
        self.path = f"/api/tables/{table_id}"
        self.headers = {"Authorization": f"Bearer {token}"} if token else {}

    def using(self, token):
        return Caller(self.server, self.id, token)

    def get(self, route="", **query):
        return self.server.http.get(self.path + route, headers=self.headers, params=query)

    def post(self, route, body):
        return self.server.http.post(self.path + route, headers=self.headers, json=body)

    def table(self, **query):
        return self.get(**query).raise_for_status().json()

    def guest(self, seat, name="Max"):
        """Someone new, who takes that open seat."""
        return self.using(self.post(f"/seats/{seat}", {"name": name}).raise_for_status().json()["token"])

    def log(self):
        return [re.sub("<[^>]*>", "", line) for line in self.page("/scene").json()["log"]]

    def move(self, move, seq=None):
        return self.post("/moves", {"seq": self.table()["seq"] if seq is None else seq, "move": move})

    def turn(self):
        """The table, once it is the caller's turn or over."""

        def ready():
            table = self.table()
            return table if table["moves"] or table["over"] else None

        return wait_until(ready)

    def play(self, moves):
        for _ in range(moves):
            table = self.turn()
            if table["over"]:
                break
            self.move(table["moves"][0], table["seq"]).raise_for_status()
        return self.turn()

    def page(self, route="", body=None, **query):
        """The page's own routes, with the token as the visitor's cookie."""
        headers = {"Cookie": f"tablee_visitor={self.token or ''}"}
        method = "GET" if body is None else "POST"
        return self.server.http.request(method, f"/t/{self.id}{route}", headers=headers, params=query, json=body)

    @contextmanager
    def live(self, greeting=None, **options):
        """Yields a function that gives the next frame."""
        with connect(self.server.url.replace("http", "ws") + self.path + "/live", proxy=None, **options) as socket:
            socket.send(json.dumps({"token": self.token}) if greeting is None else greeting)
            yield lambda: json.loads(socket.recv(PATIENCE))

    @contextmanager
    def news(self):
        """The page's own socket. Yields a function that gives the next frame of which a test holds."""
        url, cookie = f"{self.server.url.replace('http', 'ws')}/t/{self.id}/live", f"tablee_visitor={self.token or ''}"
        with connect(url, proxy=None, additional_headers={"Cookie": cookie}) as socket:

            def until(test=bool):
                while not test(frame := json.loads(socket.recv(PATIENCE))):
                    pass
                return frame

            yield until
