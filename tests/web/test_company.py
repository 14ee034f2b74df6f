"""Seats, presence, chat, the timer and the host's powers."""

import re
import time

import pytest

from tablee.tables.model.limits import LONGEST_MESSAGE
from tablee.tables.model.seats import new_token
from tests.servers import Caller, refusal, sql, wait_until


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


def overlay(caller, part="overlay"):
    return caller.page("/scene").json()["parts"][part]


@pytest.mark.parametrize(("game_id", "is_told"), [("monkey", True), ("tactik", True), ("karts", False)])
def test_whoever_takes_a_seat_is_told_who_could_see_its_cards(server, game_id, is_told):
    host = server.create(["me", "open", "open"], game_id)
    snoop, newcomer = host.guest(1), host.using(new_token())
    snoop.page("/seats/2", {"name": "Alias"}).raise_for_status()
    snoop.page("/seats/2/free", {}).raise_for_status()
    warning = "Max could see the cards of seat 3 before you."
    assert (warning in overlay(newcomer, "card")) == is_told
    newcomer.page("/seats/2", {"name": "Léa"}).raise_for_status()
    assert (warning in overlay(newcomer), warning in overlay(host)) == (is_told, False)
    host.page("/seats/2/free", {})
    assert host.post("/seats/2", {"name": "Ugo"}).json()["seen_by_others"] == is_told


def test_nobody_is_warned_of_themselves(server):
    guest = server.create(["me", "open"], "monkey").guest(1)
    guest.page("/seats/1/free", {})
    guest.page("/seats/1", {"name": "Max"}).raise_for_status()
    assert "could see" not in overlay(guest)


def test_two_players_cannot_take_one_name_on_a_page_and_are_told_apart_otherwise(server):
    host = server.create(["me", "open", "open", "normal"])
    guest = host.guest(1, "Zéphyr")
    assert refusal(host.using(new_token()).page("/seats/2", {"name": "ZÉPHYR "})) == (422, "invalid_name")
    assert refusal(host.page("/seats/0/name", {"name": "zéphyr"})) == (422, "invalid_name")
    guest.page("/seats/1/name", {"name": "ZÉPHYR"}).raise_for_status()
    host.guest(2, "Zéphyr")
    names = re.findall(r"</span><b>(.*?)</b>", overlay(host, "seats"))
    assert names == ["Player 1", "ZÉPHYR (2)", "Zéphyr (3)", "Cannelle"]


def test_someone_who_finds_the_table_full_is_told_that_they_watch(pair):
    host, guest = pair
    assert ["you are watching" in overlay(each) for each in (host, guest, host.using(None))] == [False, False, True]


def test_a_page_counts_seats_from_one_and_the_api_from_zero(pair):
    host, _ = pair
    assert host.using(new_token()).page("/seats/1", {"name": "Léa"}).json()["message"] == "seat 2 is taken"
    assert host.post("/seats/1", {"name": "Léa"}).json()["message"] == "seat 1 is taken"


def test_a_move_from_a_page_stands_though_someone_was_renamed_meanwhile(pair):
    host, guest = pair
    seq = host.table()["seq"]
    guest.page("/seats/1/name", {"name": "Maxime"})
    assert [host.page("/moves", {"seq": seq, "moves": ["roll"]}).status_code for _ in range(2)] == [200, 409]


def test_a_bot_goes_on_standing_in_at_the_rematch_until_its_player_comes(server):
    host = server.create(["open", "me"], max_rounds=1)
    guest = host.guest(0)
    host.page("/seats/0/bot", {})
    host.play(50)
    again = Caller(server, host.page("/rematch", {}).json()["url"].removeprefix("/t/"), host.token)
    assert again.turn()["player"] == 1
    guest.page("/rematch", {}).raise_for_status()
    assert again.table()["seats"][0] == {"name": "Max", "bot": None, "open": False}


def test_no_bot_moves_for_whoever_asks_for_the_rematch(server):
    me = server.create(["me", "normal"], max_rounds=1)
    me.page("/seats/0/bot", {})
    assert me.turn()["over"]
    again = Caller(server, me.page("/rematch", {}).json()["url"].removeprefix("/t/"), me.token).table()
    assert (again["seq"], again["seats"][0]["bot"]) == (0, None)


def test_a_guest_who_leaves_is_rid_of_the_table_and_holds_nobody_up(server, pair):
    host, guest = pair
    guest.page("/leave", {}).raise_for_status()
    assert host.id not in server.http.get("/", headers={"Cookie": f"tablee_visitor={guest.token}"}).text
    assert host.play(3)["player"] == 0
    assert "Max has left the table, and a bot plays on." in host.log()
    assert refusal(guest.page("/leave", {})) == (403, "not_your_seat")
