"""The routes of print and play."""

import copy
import html

import pytest

import tablee
from tests.servers import refusal

NAME = "<script>Mine & yours</script>"


@pytest.fixture(scope="module")
def own_track():
    return copy.deepcopy(tablee.load("formula").options["track"]) | {"name": NAME}


def test_a_table_links_to_its_own_game_on_paper(server, own_track):
    table = server.create(game="formula", track=own_track, laps=3)
    page = server.http.get(f"/t/{table.id}/print").text
    assert f"3 laps of {html.escape(NAME)}" in page
    assert NAME not in page
    plain = server.create()
    assert f'href="/t/{plain.id}/print"' in server.http.get(f"/t/{plain.id}").text


def test_the_lobby_links_to_each_game_on_paper(server):
    lobby = server.http.get("/").text
    assert all(f'href="/print/{game}"' in lobby for game in tablee.game_ids())


def test_the_rules_page_passes_its_options_on(server):
    assert 'href="/print/tactik?teams=true&amp;jokers=0"' in server.http.get("/rules/tactik?jokers=0&teams=true").text


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("/print/karts?paper=a3", "paper must be one of a4, letter, not 'a3'"),
        ("/print/monkey?without=cards", "without must be one of rules, reminder, not 'cards'"),
        ("/print/karts?players=9", "from 2 to 4, not 9"),
        ("/print/formula?track=mine.toml", "or the content of a file, not 'mine.toml'"),
        ("/print/chess", "chess"),
    ],
)
def test_a_wrong_address_is_refused_with_its_cause(server, address, cause):
    answer = server.http.get(address)
    assert answer.status_code == 422
    assert cause in answer.json()["message"]


def test_a_file_that_is_sent_is_checked_like_any_other(server, own_track):
    answer = server.http.post("/print/formula", json={"files": {"track": own_track | {"corners": []}}})
    assert refusal(answer) == (422, "invalid_option")
    assert "corners" in answer.json()["message"]
