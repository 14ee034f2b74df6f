"""Referees in this process, where their steps can be interleaved at will."""

import asyncio
import gc
import weakref
from contextlib import asynccontextmanager

from tablee.tables.model import limits
from tablee.tables.model.opening import seats_chosen
from tablee.tables.model.saved_games import saved_games
from tablee.tables.model.table import Settings
from tablee.tables.storage.database import open_database
from tests.servers import referee_on
from tests.web.test_replay import finished

TOKEN = "mine"


@asynccontextmanager
async def referee_in(folder):
    referee = referee_on(open_database(str(folder / "tables.sqlite3")))
    try:
        yield referee
    finally:
        await referee.close()


def test_a_room_in_use_stays_its_tables_room_and_an_old_one_is_freed(tmp_path, monkeypatch):
    async def new_room(referee):
        table = await referee.opener.game("karts", {}, seats_chosen(["me", "me"], [], TOKEN), TOKEN, Settings())
        return await referee.look(table.id)

    async def crowd():
        async with referee_in(tmp_path) as referee:
            held, dropped = await new_room(referee), weakref.ref(await new_room(referee))
            await new_room(referee)
            await referee.play(held.table.id, TOKEN, 0, ["roll"])
            gc.collect()
            return held.table.seq, dropped()

    monkeypatch.setattr(limits, "ROOMS_KEPT", 1)
    assert asyncio.run(crowd()) == (1, None)


def test_a_rematch_asked_of_two_servers_at_once_leaves_one_table(tmp_path):
    async def race():
        async with referee_in(tmp_path) as first, referee_in(tmp_path) as second:
            table = await first.opener.upload(saved_games(finished("karts")[0].record()), TOKEN)
            change, winners = second.change, []

            async def overtaken(table_id, make):
                winners.append((await first.rematch(table_id, TOKEN)).id)
                return await change(table_id, make)

            second.change = overtaken
            assert [(await second.rematch(table.id, TOKEN)).id] == winners
            assert {listed.id for listed in await first.tables_of(TOKEN)} == {table.id, *winners}

    asyncio.run(race())
