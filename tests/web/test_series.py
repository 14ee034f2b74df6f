"""Series at a server: their one link, their storage, their file, and the family's book."""

import json
import re
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

import tablee
from tablee.display.texts import Texts
from tablee.games.formula import tracks
from tablee.pages.book import Rivalry, Score, book_of
from tablee.tables.model.seats import Seat, new_token
from tablee.tables.model.table import Gist, Summary
from tablee.tables.storage import store as stores
from tablee.tables.storage.database import open_database
from tests.servers import Caller, refusal, sql

SHORT = {"max_rounds": 1}


class Family:
    def __init__(self, server):
        self.server, self.token = server, new_token()

    def ask(self, path, body=None):
        headers = {"Cookie": f"tablee_visitor={self.token}"}
        return self.server.http.request("GET" if body is None else "POST", path, json=body, headers=headers)

    def begin(self, game="karts", seats=("me", "normal"), options=SHORT, kind="cup", **plan):
        plan = {"kind": kind, "settings": {"games": 2}} | plan
        return self.ask("/tables", {"game": game, "options": options, "seats": seats, "names": ["Zoé"], "series": plan})

    def at(self, link):
        return Caller(self.server, re.search(r'data-id="(\w+)"', self.ask(link).text)[1], self.token)

    def finish(self, link):
        table = self.at(link)
        assert table.play(200)["over"]
        return table

    def whole_cup(self):
        link = self.begin().json()["url"]
        self.finish(link).page("/rematch", {})
        self.finish(link)
        return link

    def standings(self, link):
        return re.sub(r"\s+", " ", re.search(r"<tbody>.*</tbody>", self.ask(f"{link}/standings").text, re.DOTALL)[0])


def test_one_link_leads_from_game_to_game_and_each_player_keeps_their_name(server):
    family = Family(server)
    link = family.begin(seats=["me", "open", "normal"]).json()["url"]
    first = family.at(link)
    friend = first.guest(1)
    assert f'value="{server.url}{link}"' in family.ask(link).text
    assert refusal(first.page("/rematch", {})) == (409, "not_now")
    while not (table := first.table())["over"]:
        mover = first if table["player"] == 0 else friend
        if moves := mover.table()["moves"]:
            mover.move(moves[0])
    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(lambda who: who.page("/rematch", {}).json()["url"], [first, friend] * 2)) == {link}
    second = family.at(link)
    assert [(seat["name"], seat["bot"]) for seat in second.table()["seats"]] == [
        ("Max", None),
        ("Praline", "normal"),
        ("Zoé", None),
    ]
    assert second.using(friend.token).table()["moves"]
    lobby = family.ask("/").text
    assert (lobby.count("data-remove="), lobby.count(f'href="{link}"'), "Cup · Game 2" in lobby) == (1, 1, True)
    assert family.ask(re.search(r'href="([^"]*replay)"', family.ask(f"{link}/standings").text)[1]).status_code == 200

    friend.page("/leave", {}).raise_for_status()
    assert "data-remove=" not in friend.server.http.get("/", headers={"Cookie": f"tablee_visitor={friend.token}"}).text
    first.page("/delete", {}).raise_for_status()
    assert [answer.status_code for answer in (first.get(), second.get(), family.ask(link))] == [404] * 3


def test_a_kill_between_two_games_starts_the_next_exactly_once(own_server):
    family = Family(own_server)
    link = family.begin("monkey").json()["url"]
    first = family.finish(link)
    ended_at = first.table()["seq"]
    first.page("/rematch", {}).raise_for_status()
    dealt = family.at(link).turn()
    own_server.stop(kill=True)
    # As if it had died with the second table stored, and before the first one was told of it.
    sql(own_server.database, "DELETE FROM changes WHERE table_id = ? AND seq > ?", first.id, ended_at)
    sql(own_server.database, "UPDATE tables SET seq = ? WHERE id = ?", ended_at, first.id)
    own_server.start()
    assert first.page("/rematch", {}).json() == {"url": link}
    assert family.at(link).table() == dealt
    assert sql(own_server.database, "SELECT count(*) FROM tables") == [(2,)]


def test_prune_takes_a_series_whole_or_not_at_all(own_server, monkeypatch):
    family = Family(own_server)
    old, lately_ended, resting = family.whole_cup(), family.whole_cup(), family.begin().json()["url"]
    family.finish(resting)
    sql(own_server.database, "UPDATE tables SET updated = 0 WHERE id != ?", family.at(lately_ended).id)
    monkeypatch.setattr(stores, "PRUNED_AT_ONCE", 1)

    def left_after_pruning(unfinished_too):
        with closing(stores.Store(open_database(str(own_server.database)))) as store:
            while store.prune_some(time.time() - 3600, unfinished_too):
                pass
        return sorted(f"/s/{series}" for (series,) in sql(own_server.database, "SELECT series FROM tables"))

    assert old not in (left := left_after_pruning(False))
    assert left == sorted([lately_ended, lately_ended, resting])
    assert left_after_pruning(True) == [lately_ended] * 2


def test_a_series_goes_on_from_its_file_with_a_track_of_ones_own(server):
    family, other = Family(server), Family(server)
    plan = {"settings": {"games": 3}, "documents": ["monaco", "monaco", tracks.built_in("monaco") | {"name": "<Mine>"}]}
    link = family.begin("formula", kind="championship", **plan).json()["url"]
    family.finish(link).page("/rematch", {})
    family.finish(link)
    again = other.ask("/uploads/record", family.ask(f"{link}/record").json()).json()["url"]
    assert again != link
    assert other.standings(again) == family.standings(link)
    assert "Next: Game 3 of 3 · &lt;Mine&gt;" in other.ask(again).text
    other.at(again).page("/rematch", {})
    last = other.finish(again)
    assert last.get("/record").json()["options"]["track"]["name"] == "<Mine>"
    assert 'class="podium"' in other.ask(again).text
    assert last.page("/rematch", {}).json()["url"] not in (link, again)


@pytest.fixture(scope="module")
def saved(server):
    family = Family(server)
    return family.ask(f"{family.whole_cup()}/record").json()


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda file: file.update(format=2), "format 2"),
        (lambda file: file.update(games=[]), "has no game"),
        (lambda file: file["games"][1]["steps"].pop(), "game 2 of the series is faulty: the record was cut"),
        (lambda file: file["games"].append(file["games"][0]), "game 3 does not belong"),
        (
            lambda file: file["games"].insert(0, tablee.Match(tablee.load("karts", players=2)).record()),
            "game 2 does not",
        ),
        (lambda file: file["series"].update(players=3), "game 1 does not belong"),
        (lambda file: file["series"].update(players=10**9), "from 2 to 4"),
        (lambda file: file["series"].update(kind="league"), "has no series 'league'"),
        (lambda file: file["series"]["options"].update(laps=0), "cannot be set up"),
        (lambda file: file.update(series=[]), "must have a kind"),
    ],
)
def test_a_faulty_file_says_why_and_opens_nothing(server, saved, spoil, words):
    family, file = Family(server), json.loads(json.dumps(saved))
    spoil(file)
    answer = family.ask("/uploads/record", file)
    assert (refusal(answer), words in answer.json()["message"]) == ((422, "invalid_record"), True), answer.text
    assert "data-remove=" not in family.ask("/").text


def test_a_track_that_could_stop_a_championship_half_way_is_refused_at_its_start(server):
    answer = Family(server).begin("formula", kind="championship", documents=["monaco", "nowhere"])
    assert refusal(answer) == (422, "invalid_option")


def test_a_game_that_ended_before_results_were_stored_is_in_the_book(own_server):
    family = Family(own_server)
    family.whole_cup()
    before = family.ask("/").text
    sql(own_server.database, "UPDATE tables SET gist = NULL")
    book = re.search(r'<details id="book".*?</details>', before, re.DOTALL)[0]
    assert "<small>/2</small>" in book
    assert book in family.ask("/").text


def test_the_book_counts_wins_by_name_and_game_and_who_leads():
    def game(game_id, names, places):
        seats = tuple(Seat(bot="normal") if name == "bot" else Seat(holder="us", name=name) for name in names)
        winners = [seat for seat, place in enumerate(places or ()) if place == 1]
        return Summary("", game_id, tablee.OVER, time.time(), seats, "us", Gist(winners, places) if places else Gist())

    tables = [
        game("karts", ["zoé ", "Max", "bot"], [2, 3, 1]),
        game("karts", ["Max", "Zoé"], [2, 1]),
        game("monkey", ["Max", "Zoé", "Ann"], [1, 3, 2]),
        game("crusade", ["Ann", "Max"], [1, 1]),
        game("karts", [None, "bot"], [2, 1]),
        game("karts", ["Max", "Zoé"], None),
    ]
    book = book_of(tables, {"karts": "Karts"}, Texts("en"), "us")
    assert dict(zip(book.names, book.totals, strict=True)) == {
        "Max": (2, 4),
        "Zoé": (1, 3),
        "Ann": (1, 2),
        "Me": (0, 1),
    }
    assert book.games["Karts"] == [Score(0, 2), Score(1, 2), Score(0, 0), Score(0, 1)]
    assert book.rivalries == [Rivalry("Zoé", "Max", 2, 1), Rivalry("Max", "Ann", 1, 0), Rivalry("Ann", "Zoé", 1, 0)]
    assert book_of(tables[-1:], {}, Texts("en"), "us") is None
