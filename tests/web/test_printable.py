"""One definition of printable text, wherever a user's words come in."""

import json

import pytest

import tablee
from tablee.cli import main
from tablee.files.printable import cleaned
from tablee.games.crusade import missions
from tablee.games.formula import tracks
from tablee.games.formula.tracks.readers.circuit import tidy_name
from tests.servers import refusal

BLANK = ["\u3164", "\u2800\u2800", "\uffa0", "\u115f\u1160", "\u200d", "\ufe0f", "\u0301", "\U000e0fff", "\ufdd0"]
UNRULY = ["Max\u202e", "\u2067Max", "Max\x1b[2J", "Max\x9b2J", "Ma\u2028x"]
GOOD = {
    "pink heart, of Unicode 15": "\U0001fa77",
    "an emoji yet to come": "\U0001fafe",
    "joined emoji": "👩\u200d👩\u200d👧",
    "flag": "🇫🇷",
    "flag of tags": "🏴\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f",
    "keycap": "1\ufe0f\u20e3",
    "Persian": "علی\u200cرضا",
    "Korean": "민준",
    "braille": "⠍⠁⠭",
    "French": "Zoé\u202f!",
}
ESCAPE = "\x1b]0;title\x07\x9b2J\u202e"


@pytest.mark.parametrize("text", BLANK + UNRULY, ids=ascii)
def test_a_name_or_a_message_that_is_blank_or_gives_orders_is_refused(server, text):
    host = server.create(["me", "open"])
    assert refusal(host.post("/seats/1", {"name": text})) == (422, "invalid_name")
    assert refusal(host.page("/chat", {"text": text})) == (422, "invalid_message")


@pytest.mark.parametrize("text", GOOD.values(), ids=GOOD)
def test_every_script_and_emoji_is_kept_as_typed(server, text):
    guest = server.create(["me", "open"]).guest(1, text)
    guest.page("/chat", {"text": text}).raise_for_status()
    with guest.news() as news:
        assert [(said["name"], said["text"]) for said in news()["chat"]] == [(text, text)]
    assert cleaned(text) == text
    assert tracks.vet(tracks.built_in("monaco") | {"name": text})["name"] == text


@pytest.mark.parametrize("twin", ["Max\u3164", "\u2800Max", "M\u200bax"], ids=ascii)
def test_what_draws_nothing_does_not_make_a_name_another(server, twin):
    guest = server.create(["me", "open", "open"]).guest(1, "Max")
    assert refusal(guest.using("someone else" * 3).page("/seats/2", {"name": twin})) == (422, "invalid_name")


@pytest.mark.parametrize(("module", "name"), [(tracks, "monaco"), (missions, missions.DEFAULT)])
def test_a_document_cannot_give_orders_and_its_name_is_never_blank(module, name):
    with pytest.raises(tablee.InvalidOption, match="name must be"):
        module.vet(module.built_in(name) | {"name": "Max\u202e"})
    assert module.vet(module.built_in(name) | {"name": "\u3164"})["name"] == "\ufffd"


def test_a_name_in_a_file_is_mended():
    assert [tidy_name(name) for name in ("Spa\u202e\x1b\n\u3164 2", "\u2800\u200d")] == ["Spa 2", ""]


@pytest.mark.parametrize(
    "command",
    [
        "replay FILE",
        "track check FILE",
        "track import FILE --out out.toml",
        "mission check FILE",
        "lab formula --set track=FILE/track.toml",
        "lab karts --games 1 --jobs 1 --set max_rounds=1 --report FILE",
        "lab karts --report FILE/report.html",
        "prune --days 1 --database FILE",
        "games karts FILE",
    ],
)
def test_no_command_sends_the_escape_codes_of_a_files_name_to_the_terminal(command, capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    name = f"odd{ESCAPE}.toml"
    try:
        (tmp_path / name).write_text(f"{json.dumps(ESCAPE)} = 1\n" * 20)
    except OSError:
        pytest.skip("no file can have such a name here")
    try:
        main([word.replace("FILE", name) for word in command.split()])
    except SystemExit as stop:
        assert stop.code == 2  # noqa: PT017
    printed = "".join(capsys.readouterr())
    assert not set(printed) & set("\x1b\x07\x9b\u202e")
    assert r"odd\x1b]0;title\x07\x9b2J\u202e.toml" in printed
