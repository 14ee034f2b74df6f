"""A variant's file, and the lab's comparison of variants."""

import json
import shlex

import pytest

import tablee
from tablee.cli import main
from tablee.core.registry import game_named
from tablee.files.variants import Variant, checked_variant, parse_variant, variant_toml
from tablee.games.formula.tracks.writer import to_toml
from tests.lab.test_command import lab, lab_json

KING = 'game = "karts"\nname = "Un roi très fort"\n\n[options]\nking_toll = 6\nexact_finish = false\n'


@pytest.fixture
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "king.toml").write_text(KING, "utf-8")
    (tmp_path / "two laps.toml").write_text("[options]\nlaps = 2\n")
    return tmp_path


def own_track():
    return tablee.load("formula", track="race-city").options["track"] | {"name": "Mine"}


@pytest.mark.parametrize("game_id", tablee.game_ids())
def test_each_preset_goes_through_a_file_and_is_the_same_game(game_id):
    spec = game_named(game_id)
    for options in [spec.first_game, *(preset.options for preset in spec.presets.values())]:
        variant = checked_variant(spec, 'Say "when" \\ 🐎', options)
        assert parse_variant("x.toml", variant_toml(spec, variant).encode()) == (spec, variant)
        assert spec.build(variant.options).options == spec.build(options).options


def test_a_variant_holds_only_what_differs_and_a_default_that_follows_the_track_is_no_difference():
    spec = game_named("formula")
    city = tablee.load("formula", track="race-city", wear=12).options
    assert checked_variant(spec, " x ", city) == Variant("x", {"track": "race-city", "wear": 12})
    assert checked_variant(spec, "x", city | {"street": False}).options["street"] is False


def test_a_users_track_travels_inside_the_file():
    spec = game_named("formula")
    variant = checked_variant(spec, "Mine", {"track": own_track()})
    assert parse_variant("x.toml", variant_toml(spec, variant).encode())[1].options == {"track": own_track()}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_file_reads_the_same_however_it_was_saved(encoding, newline):
    content = KING.replace("\n", newline).encode(encoding)
    assert parse_variant("x.toml", content)[1] == Variant("Un roi très fort", {"king_toll": 6})


@pytest.mark.parametrize("name", ["沸喘炒埂" * 4, "Король", "👩‍💻 ✅", "é"])
def test_utf_8_is_never_taken_for_another_encoding(name):
    content = f'game = "karts"\nname = "{name}"\n\n[options]\nking_toll = 3\nkarts = "king,queen,jack,ten"\n'
    assert parse_variant("x.toml", content.encode())[1].name == name


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "the file is empty"),
        ('name = "Monaco"\nformat = 1', "not a variant"),
        ('game = "karts"\nlaps = 2', "unknown key 'laps'"),
        ('game = "karts"\noptions = 2', "options must be a table"),
        ('game = "karts"\nname = 2', "name must be a text"),
        (f'game = "karts"\nname = "{"x" * 61}"', "1 to 60 visible characters"),
        ('game = "tactik"', "a variant of 'tactik', not of karts"),
        ("[options]\nlap = 2", "no option 'lap'"),
        ("[options]\nlaps = 9", "from 1 to 5, not 9"),
        ("[options]\nlaps = 2026-01-01", "from 1 to 5"),
        ("[options]\nlaps = ", "not valid TOML"),
    ],
)
def test_a_faulty_file_gets_its_name_and_its_cause(capsys, files, content, cause):
    (files / "bad.toml").write_text(content)
    code, out, err = lab(capsys, "karts --variant bad.toml")
    assert (code, out) == (1, "")
    assert "bad.toml: " in err
    assert cause in err


@pytest.mark.parametrize(
    ("flags", "cause"),
    [("--set king_toll=3", "king.toml gives it another value"), ("--compare laps=1,2", "cannot be compared together")],
)
def test_flags_that_contradict_a_variant_are_refused(capsys, files, flags, cause):
    assert cause in lab(capsys, f"karts --variant king.toml {flags}")[2]


def test_an_option_that_a_file_names_holds_even_at_its_default(capsys, files):
    (files / "plain.toml").write_text("[options]\nplayers = 4\nlaps = 1\nking_toll = 6")
    assert "plain.toml gives it another value" in lab(capsys, "karts --variant plain.toml --set laps=2")[2]
    found = lab_json(capsys, "karts --variant plain.toml --bots normal,random --set max_rounds=2")
    assert [each["options"]["players"] for each in found["compare"]["values"]] == [4, 4]


def test_one_variant_is_set_beside_the_usual_rules_and_is_the_top_level(capsys, files):
    found = lab_json(capsys, "karts --variant king.toml --set max_rounds=2")
    tolls = [(each["value"], each["options"]["king_toll"]) for each in found["compare"]["values"]]
    assert tolls == [("usual", 2), ("Un roi très fort", 6)]
    assert found["options"]["king_toll"] == 6


def test_the_usual_rules_are_played_by_as_many_as_the_variant(capsys, files):
    for options, players in (("players = 2\nlaps = 2", [2, 2]), ("players = 2", [4, 2])):
        (files / "duel.toml").write_text(f"[options]\n{options}")
        found = lab_json(capsys, "karts --variant duel.toml --set max_rounds=2")
        assert [each["options"]["players"] for each in found["compare"]["values"]] == players


def test_several_are_compared_with_the_first_and_the_command_repeats_them(capsys, files):
    found = lab_json(capsys, "karts --variant king.toml --variant 'two laps.toml' --set max_rounds=2")
    assert [each["value"] for each in found["compare"]["values"]] == ["Un roi très fort", "two laps"]
    assert found["summary"][0] == (
        "Compared with “Un roi très fort”: in “two laps”, “Laps” is 2 instead of 1 and “King’s toll” is 2 instead of 6."
    )
    assert main([*shlex.split(found["command"])[1:], "--jobs", "1", "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == found


def test_a_path_in_a_file_is_from_its_folder_and_an_upload_may_name_none(files):
    (files / "box").mkdir()
    (files / "box" / "mine.toml").write_text(to_toml(own_track()), "utf-8")
    (files / "box" / "race.toml").write_text('game = "formula"\n[options]\ntrack = "mine.toml"\nmax_rounds = 1')
    results = tablee.lab.run("formula", games=1, bots="random", options={"max_rounds": 1}, variants=["box/race.toml"])
    assert results.json()["options"]["track"] == "Mine"
    with pytest.raises(tablee.InvalidOption, match="or the content of a file"):
        parse_variant("race.toml", b'game = "formula"\n[options]\ntrack = "box/mine.toml"')


def test_french_is_asked_for_by_a_flag(capsys, files):
    _, out, _ = lab(capsys, "karts --variant king.toml --language fr --report r.html --set max_rounds=2")
    opening = "Dans «\xa0Un roi très fort\xa0», «\xa0Péage du Roi\xa0» passe de 2 à 6."
    assert opening in out
    assert "Victoires par kart" in out
    assert opening in (files / "r.html").read_text("utf-8")
