"""Slow tables are made once, outside the server and the bots' workers, however many kinds of game there are."""

import asyncio
import gc
import math
import pickle
import tempfile
from contextlib import asynccontextmanager
from itertools import product
from pathlib import Path

import httpx
import pytest

import tablee
from tablee.display.picture import kept_for
from tablee.games.formula.bot import packed, strategies
from tablee.games.formula.picture.board import board_of
from tablee.processes.pool import ProcessPool
from tablee.tables.bots.thinking import BotWorkers
from tablee.tables.bots.workers import Workers
from tablee.tables.live.slow_work import SetUpThread
from tablee.tables.storage.database import open_database
from tablee.web.app import create_app
from tablee.web.sharing import Site
from tests.games.formula.ring import ring
from tests.games.formula.tracks.circuits import circle
from tests.servers import Server, referee_on, wait_until


@pytest.fixture
def scratch(tmp_path, monkeypatch):
    folder = tmp_path / "scratch"
    folder.mkdir()
    monkeypatch.setenv("TMPDIR", str(folder))
    monkeypatch.setattr(tempfile, "tempdir", None)
    return lambda: list(folder.glob("tablee-*"))


@asynccontextmanager
async def thinking():
    bot_workers = BotWorkers(SetUpThread(), ProcessPool)
    try:
        yield bot_workers
    finally:
        bot_workers.close()


def small_race(spaces=40, **options):
    return tablee.load("formula", track=circle(spaces, 1500), players=1, wear=2, **options)


def choice_in(game):
    state = game.start()
    while state.player == tablee.CHANCE or len(state.actions()) == 1:
        state.apply(state.actions()[-1])
    return state.sight(0)


def strategies_begun():
    return len(strategies.MADE)


def test_fifty_kinds_of_race_cost_the_bots_no_strategy_and_no_track_after_their_first_move(scratch, caplog):
    kinds = product(range(40, 53), (False, True), (1, 2))
    sights = [choice_in(small_race(spaces, street=street, laps=laps)) for spaces, street, laps in kinds][:50]
    sent = []

    class Counted(Workers):
        async def run(self, call, *arguments):
            sent.append(len(pickle.dumps(arguments)))
            return await super().run(call, *arguments)

    async def race():
        async with thinking() as bot_workers:
            bot_workers.quick = Counted(ProcessPool, 1, 0, 60)
            for _ in range(3):
                sent.clear()
                await asyncio.gather(*(bot_workers.choose("normal", sight) for sight in sights))
            return len(sent), max(sent), len(scratch()), await bot_workers.quick.run(strategies_begun)

    strategies.MADE.clear()
    calls, largest, prepared, made_by_the_bots = asyncio.run(race())
    assert (calls, prepared, made_by_the_bots, strategies_begun(), caplog.text) == (50, 50, 0, 0, "")
    assert largest < 1500
    assert scratch() == []


@pytest.mark.parametrize("options", [{"street": False}, {"street": True, "laps": 2}])
def test_an_imported_strategy_is_the_strategy_that_was_made(options):
    made, importer = (tablee.load("formula", track=ring(), wear=4, **options) for _ in range(2))
    strategies.MADE.clear()
    made.prepare(math.inf)
    laps = {patience: (own.spent, own.kept) for patience, own in made.strategies.by_patience.items()}
    importer.import_tables(memoryview(made.export_tables()))
    assert (len(laps), importer.prepare(0), importer.export_tables()) == (2, True, b"")
    for (patience, both), nitro in product(laps.items(), (False, True)):
        for level, lap in enumerate(both[nitro]):
            for space, tables in enumerate(lap):
                read = [
                    importer.strategies.whole(patience).table(level, space, stops, nitro)
                    for stops in range(len(tables))
                ]
                assert read == tables
    assert len(packed.UNPACKED.tables) <= packed.MOST_UNPACKED
    strategies.MADE.clear()


def test_a_search_adds_its_own_strategy_and_both_go_with_the_game(scratch):
    async def race():
        async with thinking() as bot_workers:
            game = small_race()
            await bot_workers.choose("strong", choice_in(game))
            during = len(scratch()), game.prepare(0), await bot_workers.searching.run(strategies_begun)
            del game
            await asyncio.sleep(0)
            gc.collect()
            return during, scratch()

    assert asyncio.run(race()) == ((2, True, 0), [])


def test_bots_play_on_when_a_prepared_file_is_gone(scratch, caplog):
    async def race():
        async with thinking() as bot_workers:
            await bot_workers.preparer.ready(sight.game)
            [file] = scratch()
            Path.unlink(file)
            return await bot_workers.choose("normal", sight)

    sight = choice_in(small_race())
    assert asyncio.run(race()) == sight.name(sight.game.heuristic(sight.sample(), tablee.Rng(0)))
    assert caplog.text == ""


def test_a_game_is_still_made_ready_when_its_worker_fails(monkeypatch, caplog):
    async def full_disk(*_):
        raise OSError("No space left on device")

    async def ready():
        async with thinking() as bot_workers:
            await bot_workers.preparer.ready(game)

    game = small_race(57)
    monkeypatch.setattr(Workers, "run", full_disk)
    asyncio.run(ready())
    assert game.prepare_heuristic(0)
    assert "could not be prepared in a worker" in caplog.text


@pytest.mark.parametrize(
    ("route", "moves"), [("", 0), ("/scene", 0), ("/replay", 20), ("/replay/scene?at=0&focus=", 20)]
)
def test_the_server_makes_neither_strategy_nor_board_for_a_first_page(tmp_path, route, moves):
    match = tablee.Match(small_race(max_rounds=2, laps=1 + len(route) % 5), seed=1)
    while match.state.player != tablee.OVER and len(match.record()["steps"]) < moves:
        match.play(match.moves()[0])

    async def visit():
        referee = referee_on(open_database(str(tmp_path / "db")))
        transport = httpx.ASGITransport(create_app(referee, Site()))
        try:
            async with httpx.AsyncClient(transport=transport, base_url="http://localhost") as client:
                table_id = (await client.post("/uploads/record", json=match.record())).json()["url"].split("/")[2]
                (await client.get(f"/t/{table_id}{route}")).raise_for_status()
                return (await referee.look(table_id)).table.game
        finally:
            await referee.close()

    strategies.MADE.clear()
    boards = board_of.cache_info()
    game = asyncio.run(visit())
    assert (game.prepare_heuristic(0), "board" in kept_for(game)) == (True, True)
    assert (strategies_begun(), board_of.cache_info()) == (0, boards)


@pytest.mark.parametrize("kill", [False, True])
def test_a_server_that_stops_leaves_no_file(tmp_path, scratch, kill):
    with Server(tmp_path) as server:
        server.create(["me"], "formula", track=circle(40, 1500), wear=2).page().raise_for_status()
        assert len(scratch()) == 1
        server.stop(kill)
        wait_until(lambda: not scratch())
        server.start()
