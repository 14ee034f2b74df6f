"""A companion is stored like a table, and has none of a game's company."""

import pytest

from tests.servers import refusal

COMPANION = "crusade-companion"


def play(caller, *moves):
    return caller.page("/moves", {"seq": caller.table()["seq"], "moves": moves}).raise_for_status()


def undo(caller):
    return caller.page("/undo", {"seq": caller.table()["seq"]}).raise_for_status()


def test_whoever_has_the_link_keeps_the_books_and_takes_anything_back(server):
    host = server.create(["me"], COMPANION)
    guest, opening = host.using("a" * 32), host.table()["view"]
    play(host, "next")
    play(guest, "scan 4")
    assert host.table()["view"]["blips"] >= 2
    play(host, "finish", "next")
    assert host.table()["over"]
    for caller in (guest, host, guest):
        undo(caller)
    assert host.table()["view"] == opening
    assert guest.page("/delete", {}).status_code == 403


@pytest.mark.parametrize(
    ("route", "body"),
    [
        ("/seats/0/bot", {}),
        ("/seats/0/free", {}),
        ("/seats/0/ticket", {}),
        ("/leave", {}),
        ("/hint", {"seq": 0}),
        ("/settings", {"timer": 30, "hints": True}),
        ("/review", None),
    ],
)
def test_what_makes_no_sense_is_refused(server, route, body):
    answer = server.create(["me"], COMPANION).page(route, body)
    assert "only keeps the books" in answer.text
    assert answer.status_code == 409


@pytest.mark.parametrize("seat", ["normal", "open"])
def test_no_bot_or_vacancy_opens_one(server, seat):
    assert refusal(server.http.post("/api/tables", json={"game": COMPANION, "seats": [seat]}))[0] == 409


@pytest.mark.parametrize("page", ["rules", "print"])
def test_it_has_no_pages_of_a_game(server, page):
    assert "here is no game" in server.http.get(f"/{page}/{COMPANION}").text
