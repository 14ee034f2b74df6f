"""Many saved games in one file."""

import io
import json
import zipfile

import pytest

import tablee
from tablee.tables.model.seats import new_token
from tests.servers import refusal


def record(game_id, seed=1):
    return json.dumps(tablee.Match(tablee.load(game_id, players=2), seed=seed).record())


def archive(files, method=zipfile.ZIP_DEFLATED):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", method) as opened:
        for name, text in files.items():
            opened.writestr(name, text)
    return content.getvalue()


@pytest.fixture
def mine(server):
    """Sends an archive, and gives the answer with the number of tables that the sender then has."""
    headers = {"Cookie": f"tablee_visitor={new_token()}"}

    def send(content):
        answer = server.http.post("/uploads/games", content=content, headers=headers)
        return answer, server.http.get("/", headers=headers).text.count("data-remove=")

    return send


def test_an_archive_as_macos_makes_it_opens_and_a_second_time_adds_nothing(mine):
    files = {"parties/": "", "parties/été.JSON": record("karts"), "parties/b.json": record("monkey").encode("utf-16")}
    files |= {"__MACOSX/parties/._b.json": "\0", "parties/.DS_Store": "\0", "./notes.txt": "Bonjour"}
    for _ in range(2):
        answer, tables = mine(archive(files))
        assert (answer.status_code, tables) == (201, 2)


def test_a_faulty_game_is_named_and_keeps_no_other_out(mine):
    answer, tables = mine(
        archive({"cut.json": record("karts")[:-9], "huge.json": " " * 5_000_000, "./a.json": record("karts")})
    )
    assert (refusal(answer), tables) == ((422, "invalid_record"), 1)
    for words in ("1 of 3", "'cut.json': the file is not valid JSON", "'huge.json': the file is over 4 MB"):
        assert words in answer.json()["message"]


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (archive({"a.json": record("karts")})[:-30], "damaged, cut or locked"),
        (archive({"a.json": record("karts")}, zipfile.ZIP_BZIP2), "damaged, cut or locked"),
        (archive({"a.txt": ""}), "holds no saved game"),
        (archive({f"{number}.json": "" for number in range(2001)}), "over 2000 games"),
    ],
    ids=["cut", "bzip2", "no game", "too many"],
)
def test_an_archive_that_cannot_be_read_says_why(mine, content, words):
    answer, tables = mine(content)
    assert (refusal(answer), tables) == ((422, "invalid_record"), 0)
    assert words in answer.json()["message"]


def test_only_someone_alone_with_bots_can_save_a_game_whose_cards_are_still_hidden(server):
    alone, waiting = (server.create(["me", other], "monkey") for other in ("normal", "open"))
    assert tablee.Match.from_record(alone.page("/record").json()).game.id == "monkey"
    assert "Download the game" in alone.page().text
    refused = [alone.using(new_token()), waiting]
    assert [refusal(caller.page("/record")) for caller in refused] == [(403, "still_secret")] * 2
    for caller in (waiting.guest(1), waiting):
        assert refusal(caller.page("/record")) == (403, "still_secret")
        assert "Download the game" not in caller.page().text
