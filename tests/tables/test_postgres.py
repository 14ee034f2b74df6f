"""Two server processes on one real PostgreSQL."""

import json
import time
from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest

import tablee
from tablee.core.transcript import Transcript
from tablee.tables.model.refusals import StorageFailure
from tablee.tables.storage.database import open_database
from tests.servers import Caller, Server, refusal, wait_until
from tests.tables.postgres import running_postgres
from tests.tables.test_storage import differences_from_the_schema


@pytest.fixture(scope="module")
def postgres():
    with running_postgres() as running:
        yield running


@pytest.fixture(scope="module")
def servers(postgres, tmp_path_factory):
    """They start at the same moment on an empty database, so both set out to migrate it."""
    pair = [Server(tmp_path_factory.mktemp("server"), postgres.url) for _ in range(2)]
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(Server.start, pair))
    yield pair
    for server in pair:
        server.__exit__()


def at(server, caller):
    return Caller(server, caller.id, caller.token)


def query(postgres, statement, *values):
    with psycopg.connect(postgres.url) as connection:
        cursor = connection.execute(statement, values)
        return cursor.fetchall() if cursor.description else None


def test_the_migrations_build_the_schema(postgres, servers):
    assert differences_from_the_schema(postgres.url) == []


def test_players_on_different_processes_see_each_others_moves(servers):
    host = servers[0].create(["me", "open"], "tactik")
    guest = at(servers[1], host).guest(1)
    with host.live() as hosts, guest.live() as guests:
        tables = [hosts(), guests()]
        for seq in range(2, 12):
            mover = tables[0]["player"]
            (host, guest)[mover].move(tables[mover]["moves"][0], seq - 1).raise_for_status()
            tables = [hosts(), guests()]
            assert [table["seq"] for table in tables] == [seq, seq]
    assert tables == [at(servers[1], host).table(), at(servers[0], guest).table()]


def test_of_two_racing_moves_one_wins(servers):
    with ThreadPoolExecutor(2) as pool:
        for _ in range(15):
            here = servers[0].create()
            there = at(servers[1], here)
            there.table()
            statuses = pool.map(lambda caller: caller.move("roll", seq=0).status_code, (here, there))
            assert sorted(statuses) == [200, 409]
            assert here.table() == there.table()
            assert here.get("/record").json()["steps"].count("roll") == 1


def test_a_bot_moves_once_though_both_processes_watch_it(postgres, servers):
    here = servers[0].create(["normal", "random"], max_rounds=12)
    with here.live() as first, at(servers[1], here).live() as second:
        seen = []
        for frame in (first, second):
            seen.append([frame()])
            while not seen[-1][-1]["over"]:
                seen[-1].append(frame())
    start = len(json.loads(query(postgres, "SELECT record FROM openings WHERE table_id = %s", here.id)[0][0])["steps"])
    made = query(postgres, "SELECT steps FROM changes WHERE table_id = %s ORDER BY seq", here.id)
    record = here.get("/record").json()
    match = Transcript(tablee.Match.from_record(record).game, record["start"], record["steps"][:start])
    views = [match.state.view()]
    for (steps,) in made:
        match.replay(json.loads(steps))
        views.append(match.state.view())
    for frames in seen:
        assert [frame["view"] for frame in frames] == views[frames[0]["seq"] :]


def test_presence_chat_undo_and_deletion_cross_processes(servers):
    host = servers[0].create(["me", "open"])
    guest = at(servers[1], host).guest(1)
    with host.news() as hosts, guest.news() as guests:
        for news in (hosts, guests):
            news(lambda frame: frame["here"] == [0, 1])
        guest.page("/chat", {"text": "salut ☺"}).raise_for_status()
        assert hosts(lambda frame: frame["chat"])["chat"][0]["text"] == "salut ☺"
        before = host.table()["view"]
        host.move("roll")
        asked = host.page("/undo", {"seq": 2}).json()
        guest.page("/vote", {**asked, "agrees": True}).raise_for_status()
        hosts(lambda frame: frame["seq"] == 4)
        assert host.table()["view"] == before
        host.page("/delete", {})
        assert guests(lambda frame: "code" in frame)["code"] == "unknown_table"


def test_whoever_comes_later_to_another_process_sees_the_same_clock(servers):
    host = servers[0].create(["me", "open"])
    guest = at(servers[1], host).guest(1)
    host.page("/settings", {"timer": 3600, "hints": True}).raise_for_status()
    with host.news() as hosts:
        left = hosts(lambda frame: frame["seconds"])["seconds"]
        time.sleep(0.5)
        with guest.news() as guests:
            assert guests(lambda frame: frame["here"] == [0, 1])["seconds"] <= left - 0.5


def test_play_and_news_resume_after_the_database_restarts(postgres, servers):
    here = servers[0].create()
    with at(servers[1], here).live() as frame:
        frame()
        postgres.stop()
        try:
            assert refusal(here.move("roll", seq=0)) == (503, "storage_failure")
        finally:
            postgres.start()
        wait_until(lambda: here.move("roll", seq=0).is_success)
        assert frame()["seq"] == 1


def test_a_database_from_a_later_version_is_refused_untouched(postgres):
    with psycopg.connect(postgres.url, autocommit=True) as connection:
        connection.execute("CREATE DATABASE later")
    url = f"postgres://tablee@127.0.0.1:{postgres.port}/later"
    with psycopg.connect(url) as connection:
        connection.execute("CREATE TABLE alembic_version AS SELECT '9999' AS version_num")
    with pytest.raises(StorageFailure, match="from a later Tablée"):
        open_database(url)
    with psycopg.connect(url) as connection:
        assert connection.execute("SELECT count(*) FROM pg_tables WHERE schemaname = 'public'").fetchone() == (1,)


def test_a_database_in_sql_ascii_keeps_any_text(postgres, tmp_path):
    with psycopg.connect(postgres.url, autocommit=True) as connection:
        connection.execute("CREATE DATABASE plain ENCODING 'SQL_ASCII' TEMPLATE template0")
    with Server(tmp_path, postgres.url.removesuffix("postgres") + "plain") as server:
        guest = server.create(["me", "open"]).guest(1, "Zoé 🐒")
        server.stop()
        server.start()
        assert guest.table()["seats"][1]["name"] == "Zoé 🐒"


def test_a_password_stays_out_of_a_refusal(postgres):
    with pytest.raises(StorageFailure, match="does not exist") as refused:
        open_database(postgres.url.replace("tablee@", "nobody:sesame@"))
    assert "sesame" not in str(refused.value)
