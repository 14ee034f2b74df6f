import json
import socket

import pytest

import tablee
from tablee.games.formula import tracks
from tablee.games.formula.tracks.writer import to_toml
from tests.games.formula.tracks.circuits import EIGHT, as_gpx, on_earth


def upload(server, name, content, option="track", **headers):
    return server.http.post(f"/uploads/formula/{option}", params={"name": name}, content=content, headers=headers)


def refusal(answer):
    assert answer.status_code == 422
    return answer.json()["message"]


def test_an_uploaded_circuit_is_raced_on_and_its_record_carries_it(server):
    answer = upload(server, "eight.gpx", as_gpx(on_earth(EIGHT))).json()
    assert (answer["document"]["name"], answer["implies"]) == ("eight", {"street": False})
    me = server.create(["me"], "formula", track=answer["document"], max_rounds=4)
    table = me.play(100)
    match = tablee.Match.from_record(me.get("/record").json())
    assert table["over"]
    assert (match.game.options["track"], match.state.view(0)) == (answer["document"], table["view"])


def test_a_record_whose_track_was_spoiled_is_refused():
    record = json.loads(json.dumps(tablee.Match(tablee.load("formula"), seed=1).record()))
    record["options"]["track"]["spaces"][19]["next"] = []
    with pytest.raises(tablee.InvalidRecord, match="space L20 is a dead end"):
        tablee.Match.from_record(record)


@pytest.mark.parametrize("route", ["/api/tables", "/tables"])
def test_a_path_sent_as_the_track_is_never_opened(server, tmp_path, route):
    path = tmp_path / "sound.toml"
    path.write_text(to_toml(tracks.built_in("monaco")), "utf-8")
    assert tablee.load("formula", track=str(path)).options["track"]["name"] == "Monaco"
    table = {"game": "formula", "options": {"track": str(path)}, "seats": ["me"]}
    table |= {"names": [""]} if route == "/tables" else {}
    assert "must be one of monaco, race-city, val-d-aigle, mirage, polder, caldera, or the content" in refusal(
        server.http.post(route, json=table)
    )
    assert refusal(upload(server, str(path), b"")) == "the file is empty"


def test_a_path_in_a_record_is_never_opened(tmp_path):
    path = tmp_path / "sound.toml"
    path.write_text(to_toml(tracks.built_in("monaco")), "utf-8")
    record = tablee.Match(tablee.load("formula"), seed=1).record()
    with pytest.raises(tablee.InvalidRecord, match="must be one of monaco, race-city"):
        tablee.Match.from_record(record | {"options": record["options"] | {"track": str(path)}})


def test_a_track_sent_straight_to_the_api_is_checked(server):
    table = {"game": "formula", "options": {"track": tracks.built_in("monaco") | {"grid": []}}, "seats": ["me"]}
    assert refusal(server.http.post("/api/tables", json=table)) == "the grid must have 10 spaces, not 0"


def test_a_refusal_is_in_the_visitors_language(server):
    assert refusal(upload(server, "a.csv", b"", **{"Accept-Language": "fr"})) == "le fichier est vide"


def test_only_an_option_that_holds_a_document_takes_a_file(server):
    assert refusal(upload(server, "a.csv", b"1", option="laps")) == "formula takes no file as 'laps'"


@pytest.mark.parametrize("declared", [True, False])
def test_over_20_mb_is_refused_whether_or_not_the_size_is_declared(server, declared):
    chunks = [b" " * 1_000_000] * 21
    assert refusal(upload(server, "a.csv", b"".join(chunks) if declared else iter(chunks))) == "the file is over 20 MB"


def test_an_upload_given_up_half_way_leaves_no_error_in_the_log(own_server):
    with socket.create_connection(("127.0.0.1", own_server.port)) as line:
        line.sendall(b"POST /uploads/formula/track HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Length: 900\r\n\r\nlat,lon")
    assert refusal(upload(own_server, "a.csv", b"")) == "the file is empty"
    assert "Traceback" not in own_server.log.read_text()
