"""Seats, presence, chat, the timer and the host's powers."""

import time

import pytest

from tablee.tables.limits import LONGEST_MESSAGE
from tablee.tables.seats import new_token
from tests.servers import refusal, sql, wait_until


@pytest.fixture
def pair(server):
    host = server.create(["me", "open"])
    return host, host.guest(1)


def code_for(caller, seat):
    return caller.page(f"/seats/{seat}/ticket", {}).json()["link"].partition("#seat=")[2]


def test_a_bot_stands_in_for_an_absent_player_who_can_take_the_seat_back(pair):
    host, guest = pair
    host.page("/seats/1/bot", {}).raise_for_status()
    assert host.play(2)["player"] == 0
    assert guest.table()["seats"][1] == {"name": "Max", "bot": "normal", "open": False}
    assert "Take my seat back" in guest.page().text
    assert refusal(host.page("/seats/1/back", {})) == (403, "not_your_seat")
    guest.page("/seats/1/back", {}).raise_for_status()
    while (table := host.table())["moves"]:
        host.move(table["moves"][0])
    assert guest.table()["moves"]
    assert {"A bot plays for Max.", "Max is back."} <= set(host.log())


def test_a_freed_seat_is_lost_to_its_token_and_open_to_anyone(server):
    host = server.create(["me", "open"], "monkey")
    guest = host.guest(1)
    with guest.live() as frame:
        assert frame()["view"] != host.using(None).table()["view"]
        host.page("/seats/1/free", {}).raise_for_status()
        assert frame()["view"] == host.using(None).table()["view"]
    assert host.guest(1, "Léa").table()["seats"][1]["name"] == "Léa"
    assert "Max takes seat 2." in host.log()


def test_a_player_changes_their_own_name_and_nobody_elses(pair):
    host, guest = pair
    guest.page("/seats/1/name", {"name": " Maxime "}).raise_for_status()
    assert refusal(host.page("/seats/1/name", {"name": "Loser"})) == (403, "not_your_seat")
    assert refusal(guest.page("/seats/1/name", {"name": " "})) == (422, "invalid_name")
    assert [seat["name"] for seat in host.table()["seats"]] == [None, "Maxime"]


def test_an_open_seat_can_be_given_to_a_bot(server):
    host = server.create(["open", "me"])
    host.page("/seats/0/bot", {}).raise_for_status()
    assert host.turn()["player"] == 1


@pytest.mark.parametrize(
    ("route", "body"),
    [("/seats/0/bot", {}), ("/seats/0/free", {}), ("/delete", {}), ("/settings", {"timer": 30, "hints": True})],
)
def test_the_hosts_powers_are_nobody_elses(pair, route, body):
    host, guest = pair
    before = host.table()
    for other in (guest, guest.using(None)):
        assert refusal(other.page(route, body)) == (403, "not_the_host")
    assert host.table() == before


def test_deleting_a_table_tells_its_sockets_and_leaves_no_row(server, pair):
    host, guest = pair
    host.move("roll")
    guest.page("/chat", {"text": "hello"})
    with guest.live() as frame:
        frame()
        host.page("/delete", {}).raise_for_status()
        assert frame()["code"] == "unknown_table"
    assert refusal(guest.get()) == (404, "unknown_table")
    for name in ("openings", "seats", "changes", "messages"):
        assert sql(server.database, f"SELECT * FROM {name} WHERE table_id = ?", host.id) == []


def test_a_seat_moves_to_another_device_once_and_the_hosts_powers_with_it(server, pair):
    host, guest = pair
    assert refusal(guest.page("/seats/0/ticket", {})) == (403, "not_your_seat")
    code, phone = code_for(host, 0), host.using(new_token())
    assert code not in str(sql(server.database, "SELECT * FROM seats"))
    assert refusal(phone.page("/ticket", {"code": "guess"})) == (403, "not_your_seat")
    phone.page("/ticket", {"code": code}).raise_for_status()
    assert (phone.table()["moves"], host.table()["moves"]) == (["roll"], [])
    assert refusal(host.page("/ticket", {"code": code})) == (403, "not_your_seat")
    assert [caller.page("/seats/1/bot", {}).status_code for caller in (host, phone)] == [403, 200]


def test_a_code_for_a_seat_expires(own_server):
    host = own_server.create()
    code = code_for(host, 0)
    sql(own_server.database, "UPDATE seats SET ticket_until = ?", time.time() - 1)
    own_server.stop()
    own_server.start()
    assert "expired" in host.using(new_token()).page("/ticket", {"code": code}).json()["message"]


def test_the_table_knows_who_is_here(pair):
    host, guest = pair
    with host.news() as news:
        assert news()["here"] == [0]
        with guest.live(), guest.using(None).news():
            news(lambda frame: (frame["here"], frame["watching"]) == ([0, 1], 1))
        news(lambda frame: (frame["here"], frame["watching"]) == ([0], 0))


def test_chat_reaches_everyone_is_kept_and_makes_no_move_stale(pair):
    host, guest = pair
    seq = host.table()["seq"]
    with host.news() as news:
        guest.page("/chat", {"text": " <b>salut</b> "}).raise_for_status()
        line = {"number": 1, "seat": 1, "name": "Max", "text": "<b>salut</b>"}
        assert news(lambda frame: frame["chat"])["chat"] == [line]
    host.using(None).page("/chat", {"text": "bravo"}).raise_for_status()
    with guest.news() as news:
        assert [said["name"] for said in news()["chat"]] == ["Max", "A spectator"]
    assert host.move("roll", seq).status_code == 200


@pytest.mark.parametrize("text", ["", " \u200b", "a\nb", "a\0", "x" * (LONGEST_MESSAGE + 1)])
def test_a_bad_message_is_refused(pair, text):
    assert refusal(pair[0].page("/chat", {"text": text})) == (422, "invalid_message")


def test_a_flood_of_chat_is_stopped_and_others_can_still_speak(pair):
    host, guest = pair
    answers = [guest.page("/chat", {"text": "hey"}) for _ in range(20)]
    assert [answer.status_code for answer in answers[:5]] == [200] * 5
    assert (429, "too_many") in [refusal(answer) for answer in answers if answer.is_error]
    assert host.page("/chat", {"text": "enough"}).status_code == 200


def test_spectators_cannot_use_up_the_players_chat(pair):
    host, _ = pair
    wait_until(lambda: host.using(new_token()).page("/chat", {"text": "hey"}).status_code == 429)
    assert [host.page("/chat", {"text": "hush"}).status_code for _ in range(4)] == [200] * 4


def test_asking_for_a_code_does_not_start_the_timer_again(server, pair):
    host, _ = pair
    before = sql(server.database, "SELECT updated FROM tables WHERE id = ?", host.id)
    code_for(host, 0)
    assert sql(server.database, "SELECT updated FROM tables WHERE id = ?", host.id) == before


def test_when_time_is_up_a_bot_makes_the_move_and_the_log_says_so(pair):
    host, guest = pair
    host.page("/settings", {"timer": 1, "hints": True}).raise_for_status()
    with guest.news() as news:
        assert 0 <= news()["seconds"] <= 1
        news(lambda frame: frame["yours"])
    wait_until(lambda: "Time is up: a bot moves for Player 1." in host.log())
    assert host.table()["seats"][0]["bot"] is None


@pytest.mark.parametrize("timer", [-1, 10**12])
def test_an_impossible_timer_is_refused(pair, timer):
    assert refusal(pair[0].page("/settings", {"timer": timer, "hints": True})) == (422, "invalid_option")
