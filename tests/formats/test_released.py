"""What was stored under each released format still opens, whole. Never edit these folders: add one for a new format.

`python -m tests.formats.capture FOLDER` makes one.
"""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

import tablee
from tablee.core.records import FORMAT
from tablee.files.variants import parse_variant
from tablee.tables.model.saved_games import saved_games
from tablee.tables.storage.database import REVISION
from tests.servers import Caller, Server

HERE = Path(__file__).parent
DATABASES = sorted(HERE.glob("*/database.sql"))
RECORDS = sorted(HERE.glob("*/*.record.json"))


def expected(stored):
    return json.loads(stored.with_name("expected.json").read_text("utf-8"))


def holds(found, wanted):
    """A later version may say more, and never less."""
    if isinstance(wanted, dict):
        return isinstance(found, dict) and all(key in found and holds(found[key], wanted[key]) for key in wanted)
    if isinstance(wanted, list):
        return isinstance(found, list) and len(found) == len(wanted) and all(map(holds, found, wanted))
    return found == wanted


def test_the_current_formats_are_among_them():
    assert any(f"VALUES('{REVISION}')" in database.read_text("utf-8") for database in DATABASES)
    records = [json.loads(record.read_bytes()) for record in RECORDS]
    current = {(FORMAT, game_id, tablee.load(game_id).rules) for game_id in tablee.game_ids()}
    assert current <= {(record["format"], record["game"], record["rules"]) for record in records}


@pytest.mark.parametrize("record", RECORDS, ids=lambda path: f"{path.parent.name}-{path.name}")
def test_a_record_replays_to_the_same_end(record):
    assert tablee.Match.from_record(json.loads(record.read_bytes())).state.outcome() == expected(record)[record.name]


@pytest.mark.parametrize(
    "file", sorted(HERE.glob("*/*.series.json")), ids=lambda path: f"{path.parent.name}-{path.name}"
)
def test_a_series_opens_with_the_same_points(file):
    standings = saved_games(json.loads(file.read_bytes()))[-1].series.standings
    assert [str(standing.points) for standing in standings] == expected(file)[file.name]


@pytest.mark.parametrize(
    "file", sorted(HERE.glob("*/*.variant.toml")), ids=lambda path: f"{path.parent.name}-{path.name}"
)
def test_a_variant_opens_with_the_options_of_the_game_that_was_played_under_it(file):
    spec, variant = parse_variant(file.name, file.read_bytes())
    record = json.loads(file.with_suffix(".json").read_bytes())
    assert variant.name == "À nous"
    assert spec.build(variant.options).options == tablee.Match.from_record(record).game.options


@pytest.mark.parametrize("dump", DATABASES, ids=lambda path: path.parent.name)
def test_a_database_opens_whole_and_its_games_go_on(dump, tmp_path):
    server = Server(tmp_path)
    with closing(sqlite3.connect(server.database)) as connection:
        connection.executescript(dump.read_text("utf-8"))
    with server:
        for kept in expected(dump)["tables"]:
            me = Caller(server, kept["table"]["id"], kept["token"])
            assert holds(me.table(), kept["table"])
            with me.news() as news:
                assert holds(news()["chat"], kept["chat"])
            assert all(text in me.page().text for text in kept["page"])
            if kept["table"]["moves"]:
                assert me.move(kept["table"]["moves"][0]).status_code == 200
