"""Nothing that was acknowledged or shown is lost, whenever the server dies and however full the disk."""

import contextlib
import json
import multiprocessing
import random
import re
import sys
import threading
import time

import httpx
import pytest
from websockets.exceptions import WebSocketException

from tablee.cli import main
from tablee.core.transcript import Transcript
from tests.servers import Server, forgetful_client, refusal, sql, wait_until
from tests.tables.postgres import free_port

KILLS = 50
LONGEST_LIFE = 0.5
GAMES = ["karts", "tactik", "monkey"]
OPENING = "SELECT record FROM openings WHERE table_id = ?"
# Python's own words in a worker whose parent was killed while starting it, before any code of ours has run there.
ORPHANED_WORKER = re.compile(
    r'Traceback.*\n  File "<string>".*\n'
    r'(?:  File ".*/multiprocessing/spawn\.py".*\n(?:    .*\n)*)+EOFError: Ran out of input'
)

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="forks, and limits another process's files")


class ForkedServer(Server):
    """The real command, forked from a process that has its imports done: fifty starts would take a minute more."""

    def start(self):
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(["tablee.web.server", "alembic.command", *(f"tablee.games.{g}" for g in GAMES)])
        self.port = self.port or free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.http = getattr(self, "http", None) or forgetful_client(self.url)
        command = ["serve", "--no-browser", "--port", str(self.port), "--database", str(self.database)]
        self.process = context.Process(target=main, args=(command,))
        self.process.start()
        wait_until(self.answers)

    def answers(self):
        with contextlib.suppress(httpx.TransportError):
            return self.http.get("/static/logo.svg").is_success

    def stop(self, kill=True):
        self.process.kill()
        self.process.join()


class Player(threading.Thread):
    """Plays on through every death of the server, and notes all that it is told."""

    def __init__(self, server, game_id, seats, stopped):
        super().__init__()
        self.me, self.stopped = server.create(seats, game_id, max_rounds=1000), stopped
        self.server, self.game_id, self.seats = server, game_id, seats
        self.tables, self.shown, self.acknowledged, self.refused = [self.me], [], [], []

    def run(self):
        while not self.stopped.is_set():
            with contextlib.suppress(httpx.TransportError, WebSocketException, OSError, EOFError):
                self.play()
            time.sleep(0.01)

    def play(self):
        with self.me.live(close_timeout=0) as frame:
            while not self.stopped.is_set():
                self.shown.append(table := frame())
                if table["over"]:
                    self.me = self.server.create(self.seats, self.game_id)
                    self.tables.append(self.me)
                    return
                if table["moves"]:
                    answer = self.me.move(move := random.choice(table["moves"]), table["seq"])
                    (self.acknowledged if answer.is_success else self.refused).append((move, answer.json()))


def stored_past(database, caller, viewer):
    """For each seq, the move that led there and the view after it, replayed from the rows alone."""
    match = Transcript.of_record(json.loads(sql(database, OPENING, caller.id)[0][0]))
    past = [(None, match.state.view(viewer))]
    for (steps,) in sql(database, "SELECT steps FROM changes WHERE table_id = ? ORDER BY seq", caller.id):
        match.replay(json.loads(steps))
        past.append((json.loads(steps)[0], match.state.view(viewer)))
    return past


def test_fifty_kills_lose_no_move_roll_no_die_twice_and_stop_no_bot(tmp_path, capfd):
    server, stopped, luck = ForkedServer(tmp_path), threading.Event(), random.Random(1)
    server.start()
    seatings = [("karts", ["me", "me"]), ("monkey", ["me", "normal"]), ("tactik", ["me", "random"])]
    players = [Player(server, game_id, seats, stopped) for game_id, seats in seatings]
    for player in players:
        player.start()
    try:
        for _ in range(KILLS):
            made = len(players[0].acknowledged)
            wait_until(lambda made=made: len(players[0].acknowledged) > made)
            time.sleep(luck.uniform(0, LONGEST_LIFE))
            server.stop()
            server.start()
        made = [len(player.acknowledged) for player in players]
        wait_until(
            lambda: all(len(player.acknowledged) > count + 5 for player, count in zip(players, made, strict=True))
        )
    finally:
        stopped.set()
        server.stop()
        for player in players:
            player.join()
        server.http.close()
    assert sql(server.database, "PRAGMA integrity_check") == [("ok",)]
    for player in players:
        viewer = 0 if player.seats[1] != "me" else None
        pasts = {caller.id: stored_past(server.database, caller, viewer) for caller in player.tables}
        assert player.refused == []
        for move, table in player.acknowledged:
            assert pasts[table["id"]][table["seq"]] == (move, table["view"])
        for table in player.shown:
            assert pasts[table["id"]][table["seq"]][1] == table["view"]
    assert "Traceback" not in ORPHANED_WORKER.sub("", capfd.readouterr().err)


def test_on_a_full_disk_a_move_is_refused_clearly_and_play_resumes_when_there_is_room(own_server):
    import resource

    me = own_server.create(["me", "normal"])
    before = me.play(2)
    limit = resource.prlimit(own_server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(own_server.process.pid, resource.RLIMIT_FSIZE, (4096, limit[1]))
    with me.live() as frame:
        frame()
        answer = me.move(before["moves"][0])
        assert refusal(answer) == (503, "storage_failure")
        assert "disk" in answer.json()["message"]
        assert refusal(me.page("/chat", {"text": "hello?"})) == (503, "storage_failure")
        assert me.table() == before
        resource.prlimit(own_server.process.pid, resource.RLIMIT_FSIZE, limit)
        assert me.move(before["moves"][0]).json() == frame()
    after = me.play(3)
    own_server.stop(kill=True)
    own_server.start()
    assert me.table() == after
