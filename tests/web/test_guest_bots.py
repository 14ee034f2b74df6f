"""`tablee serve --bot NAME=module:Class`."""

import subprocess

import pytest

import tablee
from tests.install.installing import CHECKOUT
from tests.servers import TABLEE, Server, refusal

GAME = {"game": "monkey", "players": 2, "max_rounds": 3}


class Flipper(tablee.Bot):
    """No bot of ours takes the first action every time, which turns over the stock's top card."""

    def choose(self, sight):
        return sight.actions()[0]


def choices_of_the_bot(table):
    """Plays seat 1 to the end. Wherever seat 0 had a choice, gives the place of its move among those on offer."""
    assert table.play(100)["over"]
    record = table.get("/record").json()
    state, places = tablee.Match.from_record(record).game.start(), []
    for step in record["steps"]:
        if state.player == 0 and len(state.moves()) > 1:
            places.append(state.moves().index(step))
        state.play(step)
    return places


def test_an_operators_bot_is_offered_plays_and_is_stood_in_for_once_it_is_gone(tmp_path, monkeypatch):
    monkeypatch.chdir(CHECKOUT)
    flags = ["--bot", "flipper=tests.web.test_guest_bots:Flipper", "--bot", "broken=tests.lab.guests:Raising"]
    with Server(tmp_path, flags=flags) as server:
        assert '<option value="flipper" >Bot: flipper</option>' in server.http.get("/new/karts").text
        for seat in ("tests.web.test_guest_bots:Flipper", "Flipper"):
            answer = server.http.post("/api/tables", json={"game": "monkey", "options": {}, "seats": ["me", seat]})
            assert refusal(answer) == (422, "invalid_option")
            assert "flipper, broken" in answer.json()["message"]
        played, failing, unfinished = (server.create([bot, "me"], **GAME) for bot in ("flipper", "broken", "flipper"))
        assert set(choices_of_the_bot(played)) == {0}
        assert choices_of_the_bot(failing)
        assert "the bot broken failed in monkey" in server.log.read_text()
        unfinished.turn()

        server.stop()
        server.flags = ()
        server.start()
        assert "flipper" not in server.http.get("/new/monkey").text
        assert unfinished.table()["seats"][0]["bot"] == "flipper"
        assert choices_of_the_bot(unfinished)
        assert "flipper" not in server.log.read_text()


@pytest.mark.parametrize(
    ("bots", "message"),
    [
        (["tests.lab.guests:Chatty"], "it must be NAME=module:Class"),
        (["<b>=tests.lab.guests:Chatty"], "it must be NAME=module:Class"),
        (["mine=strong"], "it must be NAME=module:Class"),
        (["normal=tests.lab.guests:Chatty"], "cannot take the name normal"),
        (["open=tests.lab.guests:Chatty"], "cannot take the name open"),
        (["a=tests.lab.guests:Chatty"] * 2, "cannot take the name a"),
        (["a=nowhere:Bot"], "bot nowhere:Bot could not be imported: ModuleNotFoundError"),
        (["a=json:JSONDecoder"], "must be a class with a method choose"),
    ],
)
def test_a_bad_bot_stops_the_server_before_it_starts(bots, message, tmp_path):
    command = [*TABLEE, "serve", "--no-browser", "--port", "0", "--database", str(tmp_path / "tables.sqlite3")]
    command += [f"--bot={bot}" for bot in bots]
    done = subprocess.run(command, cwd=CHECKOUT, capture_output=True, text=True, check=False, timeout=60)
    assert done.returncode != 0
    assert message in done.stderr.splitlines()[-1]
    assert list(tmp_path.iterdir()) == []
