import os
import shutil
import sqlite3
import tempfile
import threading
from contextlib import closing, contextmanager
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from tablee.cli import main
from tablee.tables.model.refusals import StorageFailure
from tablee.tables.storage import database as databases
from tablee.tables.storage import schema, store
from tablee.tables.storage.database import open_database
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


@contextmanager
def as_a_plain_user(folder):
    """Root may write to any file."""
    if os.geteuid() != 0:
        yield
        return
    for path in (folder, *folder.iterdir()):
        os.chown(path, 65534, -1)
    os.seteuid(65534)
    try:
        yield
    finally:
        os.seteuid(0)


@pytest.mark.skipif(os.name != "posix", reason="changes user")
def test_a_read_only_file_is_named_and_leaves_nothing_to_block_the_next_start():
    with tempfile.TemporaryDirectory() as folder:
        database = Path(folder, "tables.sqlite3")
        open_database(str(database)).dispose()
        with as_a_plain_user(Path(folder)):
            database.chmod(0o444)
            with pytest.raises(StorageFailure, match=r"tables\.sqlite3 is read-only"):
                open_database(str(database))
            assert list(Path(folder).iterdir()) == [database]
            database.chmod(0o644)
            open_database(str(database)).dispose()
            Path(f"{database}-shm").touch(0o444)
            with pytest.raises(StorageFailure, match="-shm is read-only"):
                open_database(str(database))


def test_prune_waits_for_a_writer_and_says_how_far_it_got(own_server, monkeypatch, capsys):
    command = ["prune", "--days", "0", "--unfinished", "--database", str(own_server.database)]
    monkeypatch.setattr(store, "PRUNED_AT_ONCE", 2)
    for _ in range(5):
        own_server.create()
    with closing(sqlite3.connect(own_server.database, check_same_thread=False)) as writer:
        writer.execute("UPDATE tables SET said = 1")
        threading.Timer(0.5, writer.commit).start()
        assert (main(command), capsys.readouterr().out) == (0, "Deleted 5 tables.\n")
        for _ in range(3):
            own_server.create()
        monkeypatch.setattr(databases, "LOCK_SECONDS", 0.1)
        monkeypatch.setattr("time.sleep", lambda _: writer.execute("UPDATE tables SET said = 2"))
        assert main(command) == 1
        monkeypatch.undo()
    assert capsys.readouterr().err == "tablee: stopped after deleting 2 tables: database is locked\n"


def test_a_database_that_cannot_be_opened_on_a_full_disk_says_that_it_is_full(tmp_path, monkeypatch):
    full = shutil.disk_usage(tmp_path)._replace(free=0)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: full)
    (tmp_path / "tables.sqlite3-journal").mkdir()  # so that SQLite cannot make its file either
    with pytest.raises(StorageFailure, match="its disk is full"):
        open_database(str(tmp_path / "tables.sqlite3"))
