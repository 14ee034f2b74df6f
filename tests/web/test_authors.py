"""Each move remembers who made it, and each line names whoever sat there at the time."""

import json
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import pytest

import tablee
from tablee.tables.model.seats import new_token
from tests.servers import TABLEE, Caller, Server, refusal, wait_until

RELEASED = Path(__file__).parent.parent / "formats" / "1" / "database.sql"


def take_a_turn(caller):
    player = caller.turn()["player"]
    while (table := caller.table())["player"] == player:
        caller.move(table["moves"][0]).raise_for_status()


def rolls(caller):
    return [
        line.partition(" rolls")[0] + "".join(line.partition(" (played")[1:])
        for line in caller.log()
        if " rolls" in line
    ]


@pytest.fixture
def eventful(server):
    """Seat 2 is played by Max, by a bot for him, and then by Léa."""
    host = server.plant(tablee.Match(tablee.load("karts", players=2, karts="king,ten", max_rounds=4)), ["me", "open"])
    first = host.guest(1)
    take_a_turn(host)
    take_a_turn(first)
    take_a_turn(host)
    host.page("/seats/1/bot", {}).raise_for_status()
    host.turn()
    host.page("/seats/1/free", {}).raise_for_status()
    second = host.guest(1, "Léa")
    take_a_turn(host)
    take_a_turn(second)
    return host, second


SEAT_TWO = ["Max", "Max (played by a bot, for Max)", "Léa"]


def of_seat_two(lines):
    return list(dict.fromkeys(line for line in lines if not line.startswith("Player 1")))


def test_the_log_keeps_each_move_to_its_author(eventful):
    host, _ = eventful
    assert of_seat_two(rolls(host)) == SEAT_TWO


def test_a_record_says_who_made_each_move_and_says_it_again_when_it_is_opened(server, eventful, tmp_path):
    host, _ = eventful
    record = host.get("/record").json()
    assert (len(record["played_by"]), set(record["played_by"])) == (len(record["steps"]), {"person", "stand_in"})
    assert [(each["name"], each["bot"]) for each in record["seats"][1]["before"]] == [("Max", None)]
    token = new_token()
    opened = server.http.post("/uploads/record", json=record, headers={"Cookie": f"tablee_visitor={token}"})
    again = Caller(server, opened.json()["url"].removeprefix("/t/"), token)
    assert of_seat_two(rolls(again)) == SEAT_TWO
    assert again.get("/record").json() == record
    (tmp_path / "game.json").write_text(json.dumps(record))
    printed = subprocess.run([*TABLEE, "replay", tmp_path / "game.json"], capture_output=True, text=True, check=True)
    assert ("Max rolls" in printed.stdout, "(played by a bot, for Max)" in printed.stdout) == (True, True)


@pytest.mark.parametrize(
    "spoilt",
    [{"played_by": 3}, {"played_by": [[]]}, {"seats": [{"before": [{"until": "x"}, {"until": -4, "name": 1}]}] * 9}],
)
def test_a_fault_in_what_a_record_says_of_its_players_does_not_lose_the_game(server, eventful, spoilt):
    record = {**eventful[0].get("/record").json(), **spoilt}
    url = server.http.post("/uploads/record", json=record).raise_for_status().json()["url"]
    assert server.http.get(url.replace("/t/", "/api/tables/") + "/record").json()["steps"] == record["steps"]


def test_playing_on_with_other_people_leaves_the_earlier_moves_to_those_who_made_them(server, eventful):
    host, second = eventful
    for caller in (host, second):
        take_a_turn(caller)
    record = host.get("/record").json()
    state, last = tablee.load("karts", **record["options"]).start(record["start"]), -1
    for step in record["steps"]:
        last += state.player != tablee.CHANCE
        state.play(step)
    body = {"game": "karts", "options": {}, "seats": ["me", "me"], "names": ["", "Ugo"], "source": host.id, "at": last}
    opened = server.http.post("/tables", json=body, headers={"Cookie": f"tablee_visitor={host.token}"})
    assert opened.is_success, opened.text
    assert of_seat_two(rolls(Caller(server, opened.json()["url"].removeprefix("/t/"), host.token))) == SEAT_TWO


def test_a_newcomer_cannot_take_back_the_move_of_whoever_sat_there_before(server):
    host = server.create(["me", "open"])
    first = host.guest(1)
    take_a_turn(host)
    first.move("roll")
    host.page("/seats/1/free", {})
    second = host.guest(1, "Léa")
    assert refusal(second.page("/undo", {"seq": second.table()["seq"]})) == (409, "not_now")


def test_the_timers_move_is_signed_by_the_timer(server):
    host = server.create(["me", "open"])
    guest = host.guest(1)
    host.page("/settings", {"timer": 1, "hints": True})
    with guest.news():
        wait_until(lambda: "Player 1 (played by the timer, for Player 1)" in rolls(host))
    assert host.get("/record").json()["played_by"][-1] == "timer"


def test_a_table_of_the_first_release_opens_with_what_is_known_of_its_authors(tmp_path):
    server, token, table = Server(tmp_path), new_token(), "a" * 24
    opening = tablee.Match(tablee.load("karts", players=2, karts="king,ten")).record()
    freed, roll = {"what": "freed", "seat": 1, "name": None}, ["roll", "die 1"]
    changes = [
        ([], None, {"what": "sat", "seat": 1, "name": "Max"}),
        (roll, None, {"what": "late", "seat": 0}),
        (roll, 1, None),
        (roll, 0, None),
        ([], None, {"what": "stand_in", "seat": 1, "name": "Max"}),
        (roll, None, None),
        ([], None, freed),
        ([], None, {"what": "sat", "seat": 1, "name": "Léa"}),
    ]
    with closing(sqlite3.connect(server.database)) as connection:
        connection.executescript(RELEASED.read_text("utf-8"))
        connection.execute("INSERT INTO tables VALUES (?, 'karts', 'h', ?, 0, 0, 0, 1, NULL, 0)", (table, len(changes)))
        connection.execute("INSERT INTO openings VALUES (?, ?)", (table, json.dumps(opening)))
        for seat, name in enumerate([None, "Léa"]):
            connection.execute("INSERT INTO seats VALUES (?, ?, NULL, 'h', ?, NULL, NULL)", (table, seat, name))
        for seq, (steps, seat, notice) in enumerate(changes, 1):
            row = (table, seq, json.dumps(steps), seat, notice and json.dumps(notice))
            connection.execute("INSERT INTO changes VALUES (?, ?, ?, ?, NULL, ?)", row)
        connection.commit()
    with server:
        assert rolls(Caller(server, table, token)) == [
            "Player 1 (played by the timer, for Player 1)",
            "Max",
            "Player 1",
            "Max (played by a bot, for Max)",
        ]
