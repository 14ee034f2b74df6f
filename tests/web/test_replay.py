"""Replays, uploads, playing on, and the coach."""

import html
import json
import math
import re
import time

import pytest

import tablee
from tablee.bots.coach import hints_for
from tablee.bots.review import review_of, thought_out
from tablee.tables.model.seats import new_token
from tests.servers import Caller, match_at, refusal

SHORT = {"karts": 2, "monkey": 2, "tactik": 1, "formula": 2, "crusade": 1}


def finished(game_id):
    """A match, and its position at each point where someone was to play."""
    match = tablee.Match(tablee.load(game_id, players=2, max_rounds=SHORT[game_id]), seed=1)
    bot, states = tablee.bot("random", seed=1), [match.state.copy()]
    while (state := match.state).player != tablee.OVER:
        match.play(state.name(bot.choose(state.sight(state.player))))
        states.append(match.state.copy())
    return match, states


def upload(server, content):
    token = new_token()
    answer = server.http.post("/uploads/record", content=content, headers={"Cookie": f"tablee_visitor={token}"})
    return Caller(server, answer.json()["url"].split("/")[2], token) if answer.is_success else answer


@pytest.mark.parametrize("game_id", tablee.game_ids())
def test_an_uploaded_game_is_replayed_downloaded_and_played_on_from_any_step(server, game_id):
    match, states = finished(game_id)
    me, last = upload(server, json.dumps(match.record())), len(states) - 1
    assert {key: value for key, value in me.get("/record").json().items() if key != "seats"} == match.record()
    assert f"Move 1 of {last}." in me.page("/replay").text
    for at in {0, 1, last // 2, last - 1, last}:
        frame = me.page("/replay/scene", at=at, animated=True).raise_for_status().json()
        assert "data-play" not in str(frame["parts"])
        me.page("/play-on", at=at).raise_for_status()
        body = {"game": game_id, "options": {}, "seats": ["me", "me"], "names": [], "source": me.id, "at": at}
        answer = server.http.post("/tables", json=body, headers={"Cookie": f"tablee_visitor={me.token}"})
        again = Caller(server, answer.json()["url"][3:], me.token)
        assert [again.table(seat=seat)["view"] for seat in (0, 1)] == [states[at].view(seat) for seat in (0, 1)]
    assert [refusal(me.page("/replay/scene", at=at)) for at in (-1, last + 1)] == [(409, "not_now")] * 2


def test_a_game_in_progress_is_neither_replayed_nor_forked(server):
    me = server.create(game="monkey")
    body = {"game": "monkey", "options": {}, "seats": ["me", "me"], "names": [], "source": me.id, "at": 0}
    for answer in (me.page("/replay/scene", at=0), me.page("/review"), server.http.post("/tables", json=body)):
        assert refusal(answer) == (403, "still_secret")


def test_an_unfinished_record_is_played_on_with_its_names_and_bots(server):
    seats = [{"name": "<Zoé>\0", "bot": None}, {"name": None, "bot": "from elsewhere"}]
    record = {**tablee.Match(tablee.load("karts", players=2), seed=1).record(), "seats": seats}
    table = upload(server, json.dumps(record).encode("utf-16")).table()
    assert [(seat["name"], seat["bot"]) for seat in table["seats"]] == [("<Zoé>", None), (None, "normal")]
    assert table["moves"] == ["roll"]


def test_a_recorded_name_is_made_to_fit_a_seat(server):
    seats = [{"name": " " * 50 + "Anne\nMarie"}, {"name": "\u200b" * 50 + "unseen"}]
    record = {**tablee.Match(tablee.load("karts", players=2), seed=1).record(), "seats": seats}
    assert [seat["name"] for seat in upload(server, json.dumps(record)).table()["seats"]] == ["Anne Marie", None]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda record: json.dumps(record)[:-9], "not valid JSON"),
        (lambda record: json.dumps({**record, "steps": record["steps"][:-1]}), "cut or edited"),
        (lambda record: json.dumps({**record, "steps": ["fly"]}), "step 1 of the record"),
        (lambda record: json.dumps({**record, "steps": [[]]}), "a move is a name"),
        (lambda record: json.dumps({**record, "game": "chess"}), "no game 'chess'"),
        (lambda record: json.dumps({**record, "format": 2}), "format 2"),
        (lambda record: json.dumps([record]), "a JSON object"),
        (lambda _: "[" * 100_000, "too deep"),
        (lambda _: " " * 4_000_001, "over 4 MB"),
    ],
)
def test_a_bad_record_is_refused_with_the_cause(server, spoil, cause):
    answer = upload(server, spoil(finished("karts")[0].record()))
    assert refusal(answer) == (422, "invalid_record")
    assert cause in answer.json()["message"]


def test_hints_are_for_the_seat_to_play_and_the_host_can_turn_them_off(server):
    aiming = {"horses": [{"kart": "king", "at": 9, "item": "star"}, {"kart": "queen", "at": 12}]}
    me = server.plant(match_at("karts", aiming), ["me", "open"])
    assert refusal(me.using(None).page("/hint", {"seq": 0})) == (403, "not_your_turn")
    hints = me.page("/hint", {"seq": 0}).json()["hints"]
    assert set() < {hint["plan"][0] for hint in hints} <= set(me.table()["moves"])
    assert all(re.fullmatch(r"\d+%", hint["figure"]) for hint in hints)
    me.page("/settings", {"timer": 0, "hints": False}).raise_for_status()
    assert refusal(me.page("/hint", {"seq": 1})) == (409, "not_now")
    assert "data-hint" not in me.page("/scene").json()["parts"]["tools"]


def test_a_hint_is_made_of_moves_that_the_seat_has():
    sight = (state := tablee.Match(tablee.load("tactik"), seed=2).state).sight(state.player)
    assert {hint.plan[0] for hint in hints_for(sight)} <= set(sight.moves())


def test_the_review_graphs_the_game_and_links_its_worst_move_into_the_replay(server):
    last_cards = {"hands": [["4", "10"], ["9"]], "rows": [[], []], "pile": ["4"], "stock": 0}
    match = match_at("monkey", last_cards, ["play 4", "play 9"])
    me = upload(server, json.dumps(match.record()))
    review = html.unescape(me.page("/review").json()["review"])
    assert review.count("<polyline") == 4
    assert '<a href="?at=0" data-seek="0" data-blunder="0">Move 1</a>' in review
    chances = review_of(match.game, match.start, match.steps, []).chances
    assert chances[max(chances)] == match.state.scores()


@pytest.mark.parametrize(
    ("share", "until", "thought"), [(1, math.inf, 1), (0.1, math.inf, 4), (0, math.inf, 16), (0, -math.inf, 1)]
)
def test_a_review_thinks_longer_with_a_smaller_share_of_the_processor(monkeypatch, share, until, thought):
    def work(think):
        used.append(share * think)
        return think

    used = []
    monkeypatch.setattr(time, "process_time", lambda: sum(used))
    assert thought_out(work, 1, until) == thought
