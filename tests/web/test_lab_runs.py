"""The lab's runs on a real server: their results, their limits, and what they refuse."""

import html
import re
import secrets
import time

import pytest

import tablee
from tablee.tables.model import limits
from tests.servers import refusal

SHORT = {"max_rounds": 3}


class Designer:
    def __init__(self, server):
        self.http, self.headers = server.http, {"Cookie": f"tablee_visitor={secrets.token_urlsafe(24)}"}

    def ask(self, game="karts", **wish):
        wish = {"variants": [{"options": SHORT}], "seed": 1, "games": 100_000, **wish}
        return self.http.post(f"/lab/{game}", json=wish, headers=self.headers)

    def start(self, **wish):
        return self.ask(**wish).raise_for_status().json()["id"]

    def follow(self, run):
        return self.http.get(f"/lab-runs/{run}", headers=self.headers)

    def until(self, run, is_enough):
        while not is_enough(news := self.follow(run).raise_for_status().json()):
            pass
        return news

    def stop(self, run):
        return self.http.post(f"/lab-runs/{run}/stop", json={}, headers=self.headers).raise_for_status().json()


def test_a_run_gives_what_the_command_would_and_is_found_again(server):
    designer, variants = Designer(server), [{"options": SHORT}, {"name": "<b>Six", "options": SHORT | {"king_toll": 6}}]
    run = designer.start(variants=variants, games=60)
    news = designer.until(run, lambda news: news["is_over"])
    expected = tablee.lab.run("karts", games=60, seed=1, options=SHORT, compare={"king_toll": [2, 6]})
    for value in expected.json()["compare"]["values"]:
        assert all(f">{kart['rate']:.1%}<" in news["report"] for kart in value["dimensions"]["kart"].values())
    assert expected.summary()[2] in html.unescape(news["report"])
    assert "<b>Six" not in news["report"]
    assert news["variant"] == {"name": "<b>Six", "options": variants[1]["options"], "players": 4}
    assert designer.start(variants=variants, games=60) == run
    assert designer.follow(run).json() == news
    assert refusal(Designer(server).follow(run)) == (404, "unknown_run")


def test_a_stopped_run_plays_no_more_and_can_go_on(server):
    designer = Designer(server)
    run = designer.start()
    designer.until(run, lambda news: news["share"])
    shares = [designer.stop(run)["share"]]
    while len(shares) < 3 or len(set(shares[-3:])) > 1:  # the batches in hand come in
        assert len(shares) < 20
        time.sleep(0.4)
        shares.append(designer.stop(run)["share"])
    designer.until(run, lambda news: news["share"] > shares[-1])
    designer.stop(run)


def test_a_visitor_has_one_run_going_and_the_lab_only_so_many(own_server):
    designers = [Designer(own_server) for _ in range(limits.MOST_LAB_RUNS + 1)]
    older, *runs = designers[0].start(seed=2), *(each.start() for each in designers[:-1])
    assert "another run going" in designers[0].follow(older).json()["message"]
    assert refusal(designers[-1].ask()) == (429, "too_many")
    own_server.http.post(f"/lab-runs/{runs[1]}/stop?quietly=true", json={}, headers=designers[1].headers)
    assert designers[-1].ask().status_code == 200


def test_a_run_that_is_asked_for_resting_leaves_the_one_that_is_going(server):
    designer = Designer(server)
    going = designer.start()
    wish = {"variants": [{"options": SHORT}], "seed": 2}
    resting = server.http.post("/lab/karts?resting=true", json=wish, headers=designer.headers).json()["id"]
    assert "another run going" in designer.follow(resting).json()["message"]
    assert designer.stop(resting)["share"] == 0
    designer.stop(going)


@pytest.mark.parametrize(
    ("wish", "cause"),
    [
        ({"games": limits.MOST_LAB_GAMES + 1}, "did not understand"),
        ({"bots": "tests.lab.guests:Chatty"}, "did not understand"),
        ({"variants": []}, "did not understand"),
        ({"game": "crusade-companion"}, "there is no game"),
        ({"variants": [{"options": {"laps": 9}}]}, "from 1 to 5, not 9"),
        ({"variants": [{"name": "x" * 61, "options": {}}]}, "1 to 60"),
        ({"game": "formula", "variants": [{"options": {"track": "pyproject.toml"}}]}, "or the content of a file"),
        ({"balance": {"aim": "kart", "varied": []}}, "from 1 to 8 options"),
        ({"balance": {"aim": "kart", "varied": ["players"]}}, "cannot vary"),
        ({"balance": {"aim": "fun", "varied": ["laps"]}}, "one of kart, seat, length"),
        ({"balance": {"aim": "length", "varied": ["laps"]}}, "rounds from 1"),
    ],
)
def test_a_bad_wish_is_refused_with_its_cause(server, wish, cause):
    answer = Designer(server).ask(**wish)
    assert answer.status_code == 422
    assert cause in answer.json()["message"]


@pytest.mark.parametrize("game_id", tablee.game_ids())
def test_each_game_has_a_lab_whose_aims_vary_its_own_options(server, game_id):
    page = server.http.get(f"/lab/{game_id}").raise_for_status().text
    varied = {name for names in re.findall(r'data-varied="([^"]*)"', page) for name in names.split()}
    assert varied <= set(re.findall(r'name="varied" value="(\w+)"', page)) != set()
