import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.exceptions import InvalidStatus

import tablee
from tests.servers import refusal


def test_a_race_against_bots_is_played_to_its_end_and_its_record_replays(server):
    me = server.create(["normal", "me", "random"])
    table = me.play(10_000)
    match = tablee.Match.from_record(me.get("/record").json())
    assert (table["over"], table["player"], table["moves"]) == (True, tablee.OVER, [])
    assert (match.state.view(1), match.state.outcome()) == (table["view"], table["outcome"])
    assert refusal(me.move("roll")) == (403, "not_your_turn")


def test_options_reach_the_game(server):
    assert [horse["kart"] for horse in server.create(karts="ten,king").table()["view"]["horses"]] == ["ten", "king"]


@pytest.mark.parametrize("token", [None, "made-up"])
def test_without_a_good_token_one_only_watches(server, token):
    watcher = server.create().using(token)
    assert watcher.table()["moves"] == []
    assert refusal(watcher.move("roll")) == (403, "not_your_turn")
    assert refusal(watcher.get(seat=0)) == (403, "not_your_seat")


def test_a_token_is_good_for_its_own_table_only(server):
    assert refusal(server.create().using(server.create().token).move("roll")) == (403, "not_your_turn")


def test_refusals_come_in_order_and_change_nothing(server):
    me = server.create()
    before = me.table()
    assert refusal(me.using(None).move("fly", seq=5)) == (409, "stale")
    assert refusal(me.using(None).move("fly")) == (403, "not_your_turn")
    assert refusal(me.move("die 6")) == (422, "illegal_move")
    assert "the choices are roll" in me.move("fly").json()["message"]
    assert me.table() == before


def test_of_many_racing_moves_one_is_made(server):
    me = server.create()
    with ThreadPoolExecutor(8) as pool:
        statuses = sorted(answer.status_code for answer in pool.map(lambda _: me.move("roll", seq=0), range(8)))
    assert statuses == [200] + [409] * 7
    assert me.get("/record").json()["steps"].count("roll") == 1


def test_an_open_seat_is_taken_once_and_then_plays(server):
    host = server.create(["open", "me", "normal"])
    guest = host.using(host.post("/seats/0", {"name": " Zoé "}).json()["token"])
    assert guest.table()["seats"][0] == {"name": "Zoé", "bot": None, "open": False}
    assert (guest.table()["seq"], guest.table()["moves"], host.table()["moves"]) == (1, ["roll"], [])
    for seat in range(3):
        assert refusal(host.post(f"/seats/{seat}", {"name": "Max"})) == (409, "seat_taken")
    for seat in (-1, 3, 10**30):
        assert refusal(host.post(f"/seats/{seat}", {"name": "Max"})) == (404, "unknown_seat")


@pytest.mark.parametrize("name", ["", "  ", "\u200b", "x" * 41, "a\nb", "a\0b", "\ud800"])
def test_a_bad_name_leaves_the_seat_open(server, name):
    host = server.create(["me", "open"])
    body, headers = json.dumps({"name": name}), {"Content-Type": "application/json"}
    assert server.http.post(f"{host.path}/seats/1", content=body, headers=headers).status_code == 422
    assert host.table()["seats"][1]["open"]


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        ('{"game": "chess", "seats": ["me", "me"]}', 422, "no game 'chess'"),
        ('{"game": "\\ud800", "seats": ["me", "me"]}', 422, "game"),
        ('{"game": "karts", "seats": ["me"]}', 422, "needs 2 to 4 seats, not 1"),
        ('{"game": "karts", "seats": ["me", "genius"]}', 422, "not 'genius'"),
        ('{"game": "karts", "seats": ["me", "me"], "options": {"turbo": true}}', 422, "no option 'turbo'"),
        ('{"game": "karts", "seats": ["me", "me"], "options": {"\\ud800": true}}', 422, "option"),
        ('{"game": "karts", "seats": ["me", "me"], "options": {"max_rounds": NaN}}', 422, "not nan"),
        ('{"game": "karts", "seats": ["me", "me"], "options": {"players": 3}}', 422, "there are 2 seats"),
        ('{"game": "karts", "seats": ["me", "me"], "option": {}}', 422, "body.option"),
        ('{"game": "karts", "seats": "me"}', 422, "body.seats"),
        ('{"seats": []}', 422, "body.game"),
        ('{"game": "kar', 422, "not valid JSON"),
        ("[]", 422, "must be a JSON object"),
        ("", 422, "must be a JSON object"),
        (b"\xff\xfe\xfd", 400, "cannot be read as JSON"),
        pytest.param("[" * 100_000, 422, "nested more than 32 deep", id="deep"),
        pytest.param(" " * 1_100_000, 413, "larger than 1 MB", id="large"),
    ],
)
def test_a_bad_new_table_is_refused_with_the_cause(server, body, status, cause):
    answer = server.http.post("/api/tables", content=body, headers={"Content-Type": "application/json"})
    assert refusal(answer)[0] == status
    assert cause in answer.json()["message"]


@pytest.mark.parametrize("body", [{"seq": "0", "move": "roll"}, {"seq": False, "move": "roll"}, {"seq": 0}, None])
def test_a_malformed_move_is_not_guessed_at(server, body):
    me = server.create()
    assert refusal(me.post("/moves", body)) == (422, "malformed")
    assert me.table()["seq"] == 0


@pytest.mark.parametrize("table_id", ["0" * 24, "nope", "%00", "%ff", "é"])
def test_an_unknown_table_is_404_on_every_route(server, table_id):
    path, http = f"/api/tables/{table_id}", server.http
    for answer in (
        http.get(path),
        http.get(f"{path}/record"),
        http.post(f"{path}/moves", json={"seq": 0, "move": "roll"}),
        http.post(f"{path}/seats/0", json={"name": "Max"}),
    ):
        assert refusal(answer) == (404, "unknown_table")


def test_unknown_routes_and_methods_answer_in_the_same_shape(server):
    assert refusal(server.http.get("/api/nothing")) == (404, "not_found")
    assert refusal(server.http.put("/api/tables")) == (405, "wrong_method")


def test_the_socket_gives_the_table_as_it_stands_then_each_change(server):
    me = server.create(["me", "normal", "normal"])
    with me.live() as mine, me.using(None).live() as watching:
        assert (mine(), watching()) == (me.table(), me.using(None).table())
        last = me.play(1)
        frames = [mine() for _ in range(last["seq"])]
        assert [frame["seq"] for frame in frames] == list(range(1, last["seq"] + 1))
        assert frames[-1] == last
        assert [watching()["moves"] for _ in frames] == [[]] * len(frames)


@pytest.mark.parametrize("greeting", ["hello", "[]", '{"token": 3}', b"\xff"])
def test_the_socket_explains_a_bad_greeting(server, greeting):
    with server.create().live(greeting) as frame:
        assert frame()["code"] == "malformed"


def test_pages_of_other_sites_are_turned_away(server):
    me = server.create()
    answer = server.http.get(me.path, headers={"Origin": "http://elsewhere.invalid"})
    assert refusal(answer) == (403, "foreign_origin")
    with pytest.raises(InvalidStatus, match="403"), me.live(origin="http://elsewhere.invalid"):
        pass


def test_the_docs_show_every_public_route_and_no_other(server):
    paths = server.http.get("/openapi.json").json()["paths"]
    page = server.http.get("/docs").raise_for_status().text
    assert len(paths) == 5
    assert all(path.startswith("/api/") and path in page for path in paths)
