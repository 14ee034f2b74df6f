import html
import json
import re

import pytest

import tablee
from tablee.core.registry import spec_of
from tablee.display.picture import picture_of
from tablee.games.formula import tracks
from tablee.games.formula.tracks.writer import to_toml
from tablee.pages.rendering import picture_at
from tablee.pages.scene import Scene
from tablee.tables.model.seats import Seat, holder_of
from tablee.tables.model.table import Table
from tests.servers import match_at

HOSTILE = '<img src=x onerror="a()">{0}{{7*7}}'
ARMED = {"horses": [{"kart": "king", "at": 9, "item": "red"}, {"kart": "queen", "at": 30}]}


@pytest.mark.parametrize(
    ("accepted", "language"),
    [
        ("fr-CA,fr;q=0.9,en;q=0.8", "fr"),
        ("de,en;q=0.5,fr;q=0.7", "fr"),
        ("en-GB,fr", "en"),
        ("de", "en"),
        (";;q=", "en"),
    ],
)
def test_the_browser_chooses_the_language(server, accepted, language):
    assert f'<html lang="{language}">' in server.http.get("/", headers={"Accept-Language": accepted}).text


def test_a_visitor_lists_only_their_own_tables(server):
    mine, theirs = server.create(), server.create()
    lobby = server.http.get("/", headers={"Cookie": f"tablee_visitor={mine.token}"}).text
    assert mine.id in lobby
    assert theirs.id not in lobby


def test_names_stay_text_everywhere(server):
    host = server.create(["open", "me"], max_rounds=1)
    guest = host.using(host.post("/seats/0", {"name": HOSTILE}).json()["token"])
    guest.move("roll")
    host.move("roll")
    lobby = server.http.get("/", headers={"Cookie": f"tablee_visitor={guest.token}"})
    for answer in (guest.page(), host.page("/scene", after=1), host.page("/scene", after=2), lobby):
        assert "&lt;img src=x onerror=&#34;a()&#34;&gt;{0}{{7*7}}" in answer.text
        assert "<img src=x" not in answer.text


def test_a_missing_page_is_explained_in_the_visitors_language(server):
    answer = server.http.get("/t/<b>", headers={"Accept": "text/html", "Accept-Language": "fr"})
    assert answer.status_code == 404
    assert "La table &#39;&lt;b&gt;&#39; n’existe pas." in answer.text


def test_a_page_gets_each_change_in_turn_and_may_act_only_on_the_last(server):
    me = server.create(["me", "normal", "normal"])
    last = me.play(1)["seq"]
    frames = [me.page("/scene", after=seq).json() for seq in range(last)]
    assert [frame["seq"] for frame in frames] == list(range(1, last + 1))
    assert [frame["playing"] for frame in frames] == [False] * (last - 1) + [True]
    assert all(frame["beats"] and frame["log"] is None for frame in frames)


@pytest.mark.parametrize("after", [-5, 99])
def test_a_page_that_lost_the_thread_gets_the_present_and_the_log(server, after):
    frame = server.create().page("/scene", after=after).json()
    assert (frame["seq"], len(frame["log"]), frame["beats"]) == (0, 2, [])


def test_a_plan_is_made_whole_or_not_at_all(server):
    me = server.plant(match_at("karts", ARMED, ["roll", "die 4"]), ["me", "me"])
    assert me.page("/moves", {"seq": 0, "moves": ["step", "use"]}).status_code == 422
    assert me.table()["view"]["horses"][0]["at"] == 9
    assert me.page("/moves", {"seq": 0, "moves": ["step", "step", "throw"]}).json() == {"seq": 1}


def test_a_plan_cannot_reach_past_a_die_or_into_another_turn(server):
    before_roll = server.plant(match_at("karts", ARMED), ["me", "me"])
    moving = server.plant(match_at("karts", ARMED, ["roll", "die 4"]), ["me", "me"])
    for me, moves in ((before_roll, ["roll", "go"]), (moving, ["go", "end", "roll"])):
        assert "cannot be sent with" in me.page("/moves", {"seq": 0, "moves": moves}).json()["message"]
        assert me.table()["seq"] == 0


def test_a_rematch_keeps_seats_and_options_and_is_not_for_spectators(server):
    me = server.create(["me", "random"], exact_finish=True, max_rounds=1)
    assert me.page("/rematch", {}).status_code == 409
    me.play(100)
    assert me.using(None).page("/rematch", {}).status_code == 403
    again = server.http.get(f"/api/tables/{me.page('/rematch', {}).json()['url'][3:]}/record").json()
    assert (again["options"]["exact_finish"], again["seats"][1]["bot"]) == (True, "random")


def test_all_who_ask_for_a_rematch_go_to_the_same_table(server):
    host = server.create(["me", "open"], max_rounds=1)
    guest = host.guest(1)
    host.move("roll")
    guest.move("roll")
    url = guest.page("/rematch", {}).json()["url"]
    assert "Join the rematch" in host.page().text
    assert host.page("/rematch", {}).json()["url"] == url != f"/t/{host.id}"


def test_nothing_is_loaded_from_another_host(server):
    for answer in (server.http.get("/"), server.http.get("/docs"), server.create().page()):
        assert answer.headers["Content-Security-Policy"].startswith("default-src 'self'")
        assert not re.search(r'(src|href)="(https?:)?//', answer.text)


def test_a_fault_in_a_picture_is_logged_and_the_game_can_go_on_from_the_list(monkeypatch, caplog):
    state = match_at("karts", ARMED).state
    table = Table.opened("id", "host", (Seat(holder=holder_of("me")),) * 2, state, ())
    monkeypatch.setattr(type(picture_at(table, "en")), "draw", lambda *_: 1 / 0)
    parts = Scene(table, "me", "en", None, None).parts
    assert ("cannot be drawn" in parts["board"], "roll" in parts["moves"]) == (True, True)
    assert "ZeroDivisionError" in caplog.text


FRENCH = {"Accept-Language": "fr"}


def test_a_games_refusal_is_french_on_a_page_and_english_in_the_api(server):
    table = {"game": "tactik", "options": {"teams": True}, "seats": ["me", "normal"]}
    page = server.http.post("/tables", json=table | {"names": []}, headers=FRENCH).json()
    api = server.http.post("/api/tables", json=table, headers=FRENCH).json()
    assert page == {"code": "invalid_option", "message": "l’option «\u00a0Équipes\u00a0» demande 4 joueurs, et non 2"}
    assert api == {"code": "invalid_option", "message": "option teams needs 4 players, not 2"}


@pytest.mark.parametrize(
    ("method", "path", "sent", "said"),
    [
        ("GET", "/tables", {}, "cette adresse ne s’utilise pas ainsi"),
        ("GET", "/t/any/play-on?at=end", {}, "dans cette adresse, 'at' manque"),
        ("GET", "/rules/karts?players=9", {}, "de 2 à 4, et non 9"),
        ("GET", "/", {"headers": {"Host": "salon.example"}}, "ne répond pas au nom 'salon.example'"),
        ("POST", "/tables", {"json": {}}, "le serveur n’a pas compris"),
        ("POST", "/tables", {"content": b" " * 1_100_000}, "trop gros"),
        ("POST", "/uploads/record", {"content": b'{\n"a" 1}'}, "ligne 2, colonne 5\u00a0: il manque un deux-points"),
        ("POST", "/uploads/crusade/mission", {"content": b"title: 1"}, "clé = valeur, ou une [section] (ligne 1,"),
    ],
)
def test_what_a_browser_can_get_wrong_is_said_in_its_language(server, method, path, sent, said):
    answer = server.http.request(method, path, **sent | {"headers": FRENCH | sent.get("headers", {})})
    assert said in answer.json()["message"]


def started_by(page):
    button = re.search(r'data-players="(\d+)" data-options="([^"]*)"', page)
    return {"players": int(button[1]), **json.loads(html.unescape(button[2]))}


@pytest.mark.parametrize("game_id", tablee.game_ids())
def test_the_rules_page_describes_the_game_that_its_button_starts(server, game_id):
    spec = spec_of(game_id)
    flags = {option.name: "true" for option in spec.options if option.kind == "flag"}
    for query in ({}, {"players": spec.players.high, "utm_source": "a friend", **flags}):
        page = server.http.get(f"/rules/{game_id}", params=query).text
        game = spec.build(started_by(page))
        assert picture_of(game, "en").asset("guide.html") in page
        wanted = {"players": spec.players.high, **dict.fromkeys(flags, True)} if query else spec.first_game
        assert game.options == spec.build(wanted).options


def test_the_rules_say_which_variants_are_in_force(server):
    page = server.http.get("/rules/tactik?forced_play=true").text
    in_force, _, others = page.partition("These are not in force.")
    assert "Play is forced" in in_force
    assert "You may discard even when you could play" not in page
    assert ("Pieu" in others, "Forced play" in others) == (True, False)


@pytest.mark.parametrize("path", ["/rules/formula", "/new/formula/preview"])
def test_an_address_never_names_a_file_of_the_servers(server, tmp_path, path):
    (tmp_path / "mine.toml").write_text(to_toml(tracks.built_in("monaco")), encoding="utf-8")
    assert "must be one of monaco" in server.http.get(path, params={"track": str(tmp_path / "mine.toml")}).text


def test_playing_on_knows_the_options_of_its_table_for_the_link_to_the_rules(server):
    me = server.create(["me"], "formula", track="race-city", max_rounds=1)
    me.play(100)
    settled = json.loads(html.unescape(re.search(r'data-settled="([^"]*)"', me.page("/play-on", at=0).text)[1]))
    assert (settled["track"], settled["street"], settled["max_rounds"]) == ("race-city", True, 1)


def test_a_new_table_cannot_have_one_name_twice(server):
    table = {"game": "karts", "options": {}, "seats": ["me", "me"], "names": ["Zoé", " zoé"]}
    assert server.http.post("/tables", json=table).json()["code"] == "invalid_name"
