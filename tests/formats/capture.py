"""Writes a database and records in today's formats, with what they must give for ever after."""

import json
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import tablee
from tests.servers import Server


def finished(game_id):
    match, bot = tablee.Match(tablee.load(game_id, players=2), seed=1), tablee.bot("normal", seed=1)
    while match.state.player != tablee.OVER:
        sight = match.state.sight(match.state.player)
        match.play(sight.name(bot.choose(sight)))
    return match


def eventful(server):
    """Every kind of row: a guest, settings, chat, an undo, a stand-in, a ticket, and a request still pending."""
    host = server.create(["me", "open", "open", "strong"])
    guest = host.guest(1, "Zoé")
    host.guest(2, "Max")
    host.page("/settings", {"timer": 300, "hints": False}).raise_for_status()
    host.page("/seats/2/bot", {}).raise_for_status()
    guest.page("/seats/1/ticket", {}).raise_for_status()
    guest.page("/chat", {"text": "À toi !"}).raise_for_status()
    for is_answered in (True, False):
        asked = host.page("/undo", {"seq": host.move("roll").json()["seq"]}).json()
        if is_answered:
            guest.page("/vote", {**asked, "agrees": True}).raise_for_status()
    return guest, ["Away, and so not asked:", 'id="request"', "5 minutes a move. Hints are off."]


def capture(folder):
    folder.mkdir()
    expected = {"tables": []}
    for game_id in tablee.game_ids():
        match, name = finished(game_id), f"{game_id}.record.json"
        (folder / name).write_text(json.dumps(match.record(), separators=(",", ":")) + "\n", "utf-8")
        expected[name] = match.state.outcome()
    with tempfile.TemporaryDirectory() as scratch, Server(Path(scratch)) as server:
        callers = [server.create(["me", "normal"], game_id) for game_id in tablee.game_ids()]
        for me in callers:
            me.play(8)
        (ended := server.create(["me", "random"], max_rounds=2)).play(100)
        for me, page in [*((me, []) for me in callers), (ended, ["Rematch"]), eventful(server)]:
            with me.news() as news:
                expected["tables"].append(
                    {"token": me.token, "table": me.table(), "chat": news()["chat"], "page": page}
                )
        with closing(sqlite3.connect(server.database)) as connection:
            (folder / "database.sql").write_text("\n".join(connection.iterdump()) + "\n", "utf-8")
    (folder / "expected.json").write_text(json.dumps(expected) + "\n", "utf-8")


if __name__ == "__main__":
    capture(Path(sys.argv[1]))
