from pathlib import Path

import pytest

import tablee
from tablee.cli import main
from tablee.games.formula import tracks
from tablee.games.formula.tracks.writer import to_toml
from tests.games.formula.tracks.circuits import CLUB, as_geojson, on_earth


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("club.geojson").write_text(as_geojson(on_earth(CLUB[1:] + CLUB[:1])))
    Path("cut.geojson").write_text('{"type": ')
    Path("mine.toml").write_text(to_toml(tracks.built_in("monaco")), "utf-8")


def contents():
    return {path: path.read_bytes() for path in Path().iterdir()}


def test_an_imported_track_passes_the_check_and_loads_by_its_path(capsys):
    assert main(["track", "import", "club.geojson", "--out", "club.toml", "--name", "Our club"]) == 0
    assert main(["track", "check", "club.toml"]) == 0
    assert capsys.readouterr().out.splitlines() == [
        "Wrote club.toml. Our club: 497 spaces; stops by corner: 1, 1, 1, 1, 1, 1, 1.",
        "The finish line is 6 spaces before the first point, where the grid fits.",
        "No fault found. Our club: 497 spaces; stops by corner: 1, 1, 1, 1, 1, 1, 1.",
    ]
    written, direct = (tablee.load("formula", track=path).options["track"] for path in ("club.toml", "club.geojson"))
    assert written == direct | {"name": "Our club"}


def test_an_import_takes_the_place_of_an_older_one_and_leaves_nothing_else():
    before = contents()
    assert main(["track", "import", "club.geojson", "--out", "mine.toml"]) == 0
    assert contents().keys() == before.keys()
    assert 'name = "club"' in Path("mine.toml").read_text("utf-8")


def test_check_gives_each_fault_a_line(capsys):
    track = tracks.built_in("monaco")
    track["spaces"][19]["next"], track["corners"][2]["stops"] = [], 0
    Path("mine.toml").write_text(to_toml(track), "utf-8")
    assert main(["track", "check", "mine.toml"]) == 1
    assert capsys.readouterr().err.splitlines() == [
        "tablee: mine.toml:",
        "  corner 'Casino' has no stops: give it from 1 to 3",
        "  space L20 is a dead end: no arrow leaves it",
    ]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("import cut.geojson --out mine.toml", "cut.geojson: the file is not valid JSON"),
        ("import cut.geojson --out new.toml", "cut.geojson: the file is not valid JSON"),
        ("import absent.gpx --out mine.toml", "cannot read absent.gpx"),
        ("import club.geojson --out mine.toml --name=", "name must be one line of text"),
        ("import club.geojson --out ./club.geojson", "--out names the file being imported"),
        ("import club.geojson --out absent/new.toml", "cannot write absent"),
        ("import club.geojson --out .", "it is not a plain file"),
        ("import mine.toml --out new.toml", "a track in TOML already"),
        ("check club.geojson", "a centre line, not a track"),
    ],
)
def test_a_failure_names_its_cause_and_changes_no_file(capsys, words, cause):
    before = contents()
    assert main(["track", *words.split()]) == 1
    printed = capsys.readouterr()
    assert cause in printed.err
    assert (printed.out, contents()) == ("", before)


def test_reverse_races_the_other_way_round():
    assert main(["track", "import", "club.geojson", "--out", "back.toml", "--reverse"]) == 0
    corners = tablee.load("formula", track="back.toml").options["track"]["corners"]
    assert sorted(corner["inside"] for corner in corners) == [0, 0, 0, 0, 0, 0, 2]
