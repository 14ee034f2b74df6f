import shutil
import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from tablee.tables import schema
from tablee.tables.database import open_database
from tablee.tables.refusals import StorageFailure
from tests.servers import Caller, Server, sql, wait_until


def differences_from_the_schema(database):
    engine = open_database(database)
    with engine.connect() as connection:
        differences = compare_metadata(MigrationContext.configure(connection), schema.metadata)
    engine.dispose()
    return differences


@pytest.mark.parametrize("kill", [False, True])
def test_a_race_goes_on_after_a_restart(own_server, kill):
    me = own_server.create(["me", "normal", "random"])
    before = me.play(3)
    own_server.stop(kill)
    own_server.start()
    assert me.table() == before
    assert me.play(10_000)["over"]


def test_a_refused_write_changes_nothing_and_play_resumes(own_server):
    me = own_server.create()
    before = me.table()
    sql(own_server.database, "CREATE TRIGGER full BEFORE INSERT ON changes BEGIN SELECT RAISE(FAIL, 'disk full'); END")
    answer = me.move("roll")
    assert (answer.status_code, answer.json()["code"]) == (503, "storage_failure")
    assert "disk full" in answer.json()["message"]
    assert me.table() == before
    sql(own_server.database, "DROP TRIGGER full")
    assert me.move("roll").json()["seq"] == 1


@pytest.mark.parametrize("steps", ['["fly"]', '["roll"]', "{", "3"])
def test_a_table_that_cannot_be_replayed_harms_no_other(server, steps):
    sound, broken = server.create(), server.create()
    sql(server.database, "INSERT INTO changes (table_id, seq, steps) VALUES (?, 1, ?)", broken.id, steps)
    sql(server.database, "UPDATE tables SET seq = 1 WHERE id = ?", broken.id)
    assert (broken.get().status_code, broken.get().json()["code"]) == (410, "broken_table")
    assert sound.move("roll").status_code == 200
    assert broken.page("/delete", {}).status_code == 200
    assert broken.get().status_code == 404


def test_a_table_that_has_lost_its_seats_does_not_break_the_lobby(server):
    me = server.create()
    sql(server.database, "DELETE FROM seats WHERE table_id = ?", me.id)
    assert me.id in server.http.get("/", headers={"Cookie": f"tablee_visitor={me.token}"}).text


def test_two_servers_on_one_database_agree(server, tmp_path):
    with Server(tmp_path, server.database) as second:
        here = server.create()
        there = Caller(second, here.id, here.token)
        assert there.table() == here.table()
        here.move("roll").raise_for_status()
        assert there.move("roll", seq=0).status_code == 409
        assert there.table() == here.table()


def test_tokens_are_not_stored(server):
    me = server.create()
    with closing(sqlite3.connect(server.database)) as connection:
        dump = "".join(connection.iterdump())
    assert me.id in dump
    assert me.token not in dump


def test_bots_alone_play_only_once_someone_looks(server):
    table = server.create(["normal", "normal"])
    server.create(["normal", "me"]).play(3)
    assert sql(server.database, "SELECT seq FROM tables WHERE id = ?", table.id) == [(0,)]
    wait_until(lambda: table.table()["over"])


def test_the_migrations_build_the_schema(tmp_path):
    assert differences_from_the_schema(str(tmp_path / "new" / "folder" / "100% é?.sqlite3")) == []


def test_a_database_from_a_later_version_is_refused_untouched(tmp_path):
    database = tmp_path / "later.sqlite3"
    sql(database, "CREATE TABLE alembic_version AS SELECT '9999' AS version_num")
    before = database.read_bytes()
    with pytest.raises(StorageFailure, match="version 9999, from a later Tablée"):
        open_database(str(database))
    assert database.read_bytes() == before


def test_a_database_that_can_only_be_read_is_refused_at_once(tmp_path):
    database = tmp_path / "tables.sqlite3"
    open_database(str(database)).dispose()
    with pytest.raises(StorageFailure, match="readonly"):
        open_database(f"sqlite:///file:{database}?mode=ro&uri=true")


def test_a_database_that_cannot_be_opened_on_a_full_disk_says_that_it_is_full(tmp_path, monkeypatch):
    full = shutil.disk_usage(tmp_path)._replace(free=0)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: full)
    (tmp_path / "tables.sqlite3-journal").mkdir()  # so that SQLite cannot make its file either
    with pytest.raises(StorageFailure, match="its disk is full"):
        open_database(str(tmp_path / "tables.sqlite3"))
