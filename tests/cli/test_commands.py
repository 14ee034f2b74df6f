import json
import os
import re
import signal
import socket
import subprocess
import sys
import time

import httpx
import pytest

import tablee
from tablee.cli import main
from tests.servers import PATIENCE, TABLEE, as_in_a_terminal, match_at

HOME_STRAIGHT = {"horses": [{"kart": "king", "at": 68}, {"kart": "ten", "at": 30}]}
RECORD = json.dumps(match_at("karts", HOME_STRAIGHT, ["roll", "die 6"]).record())


def failure(capsys, *arguments):
    assert main([str(argument) for argument in arguments]) == 1
    printed = capsys.readouterr()
    assert printed.out == ""
    return printed.err


@pytest.mark.parametrize("game_id", tablee.game_ids())
def test_games_lists_each_game_and_explains_its_options_and_presets(capsys, game_id):
    spec = tablee.load(game_id).spec
    assert main(["games"]) == 0
    assert spec.title in capsys.readouterr().out
    assert main(["games", game_id]) == 0
    printed = capsys.readouterr().out
    assert all(text in printed for text in [*(option.help for option in spec.options), *spec.presets])


def test_games_names_an_unknown_game(capsys):
    assert "no game 'chess'" in failure(capsys, "games", "chess")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_replay_prints_the_log(capsys, tmp_path, encoding):
    (tmp_path / "race.json").write_text(RECORD, encoding)
    assert main(["replay", str(tmp_path / "race.json")]) == 0
    assert capsys.readouterr().out.splitlines()[1:] == ["Player 1 rolls 6.", "Player 1 wins!", "First across the line."]


def test_replay_speaks_french_and_uses_the_names_of_the_table(capsys, tmp_path):
    record = {**json.loads(RECORD), "seats": [{"name": "Zoé <3\x1b"}, {"bot": "normal"}]}
    (tmp_path / "race.json").write_text(json.dumps(record))
    assert main(["replay", str(tmp_path / "race.json"), "--language", "fr"]) == 0
    assert "Zoé <3 fait 6." in capsys.readouterr().out


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (RECORD[:-30].encode(), "may have been cut"),
        (b"", "not valid JSON"),
        (RECORD.replace("die 6", "die 5").encode(), "was edited"),
        (b"\x89PNG\r\n\x1a\n", "not UTF-8"),
        (b"[" * 100_000, "too deep"),
        (b"[]", "JSON object"),
    ],
    ids=range(6),
)
def test_replay_names_the_file_and_its_fault(capsys, tmp_path, content, cause):
    (tmp_path / "race.json").write_bytes(content)
    assert re.search(f"race.json: .*{cause}", failure(capsys, "replay", tmp_path / "race.json"))


def test_replay_says_when_it_cannot_read(capsys, tmp_path):
    assert "No such file" in failure(capsys, "replay", tmp_path / "none.json")


def test_a_busy_port_is_named_and_no_database_is_made(capsys, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        message = failure(capsys, "serve", "--port", port, "--database", tmp_path / "tables.sqlite3")
    assert f"port {port} is already in use" in message
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("database", "cause"),
    [
        ("sqlite:///{folder}", "unable to open"),
        ("{folder}/notes.txt", "not a database"),
        ("{folder}/notes.txt/tables.sqlite3", "notes.txt"),
        ("sqlite:///{folder}/new.sqlite3?timeout=soon", "soon"),
        ("nosuch://somewhere", "nosuch"),
        ("://", "must be a file's path or a URL"),
    ],
)
def test_a_database_that_cannot_be_used_is_named_and_left_alone(capsys, tmp_path, database, cause):
    (tmp_path / "notes.txt").write_text("Not a database. " * 100)
    assert cause in failure(capsys, "serve", "--port", 0, "--database", database.format(folder=tmp_path))
    assert (tmp_path / "notes.txt").read_text() == "Not a database. " * 100


@pytest.mark.skipif(sys.platform != "linux", reason="sets the data folder and the browser as Linux does")
def test_the_bare_command_opens_the_browser_keeps_its_data_at_home_and_stops_quietly(tmp_path):
    environment = {**os.environ, "XDG_DATA_HOME": str(tmp_path), "BROWSER": "echo opened %s"}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    with as_in_a_terminal(), subprocess.Popen([*TABLEE, "--port", "0"], env=environment, **pipes) as process:
        try:
            url = re.search(r"http://127\.0\.0\.1:\d+/", process.stdout.readline())[0]
            assert process.stdout.readline() == f"opened {url}\n"
            httpx.get(url, trust_env=False, timeout=PATIENCE).raise_for_status()
        finally:
            process.send_signal(signal.SIGINT)
            time.sleep(0.1)
            process.send_signal(signal.SIGINT)
        assert (process.communicate(timeout=PATIENCE)[1], process.returncode) == ("", 0)
    assert (tmp_path / "tablee" / "tables.sqlite3").exists()
