"""The routes of the preview."""

import base64

import pytest

from tablee.games.formula import tracks
from tests.servers import refusal

TRACK = "/preview/formula/track"


def test_an_edit_is_answered_with_the_document_and_what_it_implies(server):
    answer = server.http.post(f"{TRACK}/edit", json={"document": "race-city", "edit": "stops 1", "value": "3"}).json()
    city = tracks.built_in("race-city")
    city["corners"][1]["stops"] = 3
    assert (answer["document"], answer["implies"]) == (city, {"street": True})


def test_only_a_file_with_faults_is_offered_a_map(server):
    route = "/uploads/crusade/mission"
    codes = [refusal(server.http.post(f"{route}?previews=true", content=text)) for text in ("title = 1", "title = ")]
    assert codes == [(422, "faulty_file"), (422, "invalid_file")]
    assert refusal(server.http.post(route, content="title = 1")) == (422, "invalid_file")


@pytest.mark.parametrize(
    ("address", "body", "cause"),
    [
        (f"{TRACK}/edit", {"document": "monaco", "edit": "name 0", "value": "Casino"}, "plusieurs virages"),
        (f"{TRACK}/edit", {"document": "monaco", "edit": "finish", "value": "nan"}, "'finish nan' n’existe pas"),
        (f"{TRACK}/edit", {"document": "monaco", "edit": "stops 0", "value": "1.5"}, "n’existe pas"),
        (f"{TRACK}/drawing", {"document": {"name": "Mine"}}, "line"),
        (f"{TRACK}/file", {"document": "mine.toml"}, "'mine.toml'"),
        (f"{TRACK}/faults", {"name": "a.toml", "content": "a"}, "n’a pas compris"),
        (f"{TRACK}/faults", {"name": "a.toml", "content": base64.b64encode(b"a = ").decode()}, "TOML"),
        ("/preview/crusade/mission/edit", {"document": "warlord", "edit": "reverse"}, "n’existe pas"),
        ("/preview/formula/laps/drawing", {"document": "monaco"}, "pas d’aperçu de 'laps'"),
    ],
)
def test_what_cannot_be_done_is_refused_with_its_cause(server, address, body, cause):
    answer = server.http.post(address, json=body, headers={"Accept-Language": "fr"})
    assert refusal(answer)[0] == 422
    assert cause in answer.json()["message"]
