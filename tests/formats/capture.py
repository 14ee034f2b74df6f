"""Writes a database, a pocket's storage, records and variants in today's formats, with what they must always give."""

import asyncio
import json
import re
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import tablee
from tablee.core.registry import game_named
from tablee.files.variants import checked_variant, variant_toml
from tablee.pocket.door import OWNER
from tablee.pocket.store import DeviceStore
from tablee.processes.pool import ProcessPool
from tablee.tables.model.opening import seats_chosen
from tablee.tables.model.series import SeriesPlan
from tablee.tables.model.table import Settings
from tablee.tables.referee import Referee
from tests.pocket.site import Texts
from tests.servers import Server
from tests.web.test_series import Family


def finished(game_id, options):
    match, bot = tablee.Match(tablee.load(game_id, **options), seed=1), tablee.bot("normal", seed=1)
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


def championship(server):
    """At its second race, with a real die awaited. Gives that table, the series' file and its points."""
    family = Family(server)
    link = family.begin(
        "formula", kind="championship", settings={"games": 3, "reversed_grid": True}, documents=["monaco"] * 3
    ).json()["url"]
    family.finish(link).page("/rematch", {}).raise_for_status()
    me = family.at(link)
    me.page("/settings", {"timer": 0, "hints": True, "real_dice": True}).raise_for_status()
    while not (table := me.turn())["moves"][0].startswith("die"):
        me.move(table["moves"][0]).raise_for_status()
    return me, family.ask(f"{link}/record").text, re.findall(r"<td>(\d+)</td> </tr>", family.standings(link))


async def pocket_entries():
    """A device's storage: each game begun, and a table with names, settings, an undo and a request still pending."""
    texts, pages = Texts(), {}
    referee = Referee(DeviceStore(texts), ProcessPool)
    for game_id in tablee.game_ids():
        table = await referee.opener.game(game_id, {}, seats_chosen(["me", "me"], ["Zoé"], OWNER), OWNER, Settings())
        for _ in range(6):
            table = await referee.play(table.id, OWNER, table.seq, table.state.moves()[:1])
        pages[table.id] = {"seq": table.seq, "page": ["Zoé"]}
    seats = seats_chosen(["me", "me", "strong"], ["Zoé", "Max"], OWNER)
    table = await referee.opener.game("karts", {}, seats, OWNER, Settings(300, False))
    for is_answered in (True, False):
        table = await referee.play(table.id, OWNER, table.seq, ["roll"])
        table = await referee.ask_undo(table.id, OWNER, table.seq, 0)
        if is_answered:
            table = await referee.answer_undo(table.id, OWNER, table.seq, True)
    pages[table.id] = {"seq": table.seq, "page": ['id="request"', "everyone at the table agrees", '"300" selected']}
    plan, seats = SeriesPlan(kind="karts"), seats_chosen(["me", "me"], ["Zoé", "Max"], OWNER)
    table = await referee.opener.series("karts", {"max_rounds": 1}, plan, seats, OWNER, Settings(real_dice=True))
    while not table.over:
        table = await referee.play(table.id, OWNER, table.seq, table.state.moves()[:1])
    table = await referee.rematch(table.id, OWNER)
    table = await referee.play(table.id, OWNER, table.seq, ["roll"])
    pages[table.id] = {"seq": table.seq, "page": ['id="dice-pad"', "/standings"]}
    await referee.close()
    return {"entries": texts, "tables": pages}


def capture_pocket(folder):
    (folder / "pocket.json").write_text(json.dumps(asyncio.run(pocket_entries())) + "\n", "utf-8")


def capture_variants(folder):
    """Each as its file, beside the record of a game under it."""
    track = tablee.load("formula").options["track"] | {"name": "Chez moi"}
    wanted = {
        "karts": {
            "players": 3,
            "laps": 2,
            "king_toll": 3,
            "red_range": 5,
            "star_deck": "medium",
            "first_draws": "none",
        },
        "formula": {"players": 2, "track": track, "wear": 12},
    }
    for game_id, options in wanted.items():
        spec, match = game_named(game_id), finished(game_id, options)
        (folder / f"{game_id}.variant.toml").write_text(
            variant_toml(spec, checked_variant(spec, "À nous", options)), "utf-8"
        )
        (folder / f"{game_id}.variant.json").write_text(
            json.dumps(match.record(), separators=(",", ":")) + "\n", "utf-8"
        )


def capture(folder):
    folder.mkdir()
    expected = {"tables": []}
    for game_id in tablee.game_ids():
        match, name = finished(game_id, {"players": 2}), f"{game_id}.record.json"
        (folder / name).write_text(json.dumps(match.record(), separators=(",", ":")) + "\n", "utf-8")
        expected[name] = match.state.outcome()
    with tempfile.TemporaryDirectory() as scratch, Server(Path(scratch)) as server:
        callers = [server.create(["me", "normal"], game_id) for game_id in tablee.game_ids()]
        for me in callers:
            me.play(8)
        (ended := server.create(["me", "random"], max_rounds=2)).play(100)
        racer, file, expected["championship.series.json"] = championship(server)
        (folder / "championship.series.json").write_text(file + "\n", "utf-8")
        racing = racer, ['id="dice-pad"', "/standings"]
        for me, page in [*((me, []) for me in callers), (ended, ["Rematch"]), eventful(server), racing]:
            with me.news() as news:
                expected["tables"].append(
                    {"token": me.token, "table": me.table(), "chat": news()["chat"], "page": page}
                )
        with closing(sqlite3.connect(server.database)) as connection:
            (folder / "database.sql").write_text("\n".join(connection.iterdump()) + "\n", "utf-8")
    (folder / "expected.json").write_text(json.dumps(expected) + "\n", "utf-8")
    capture_pocket(folder)
    capture_variants(folder)


if __name__ == "__main__":
    capture(Path(sys.argv[1]))
