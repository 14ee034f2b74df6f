"""A track's pit lane and weather chart."""

import tomllib

import pytest

import tablee
from tablee.games.formula import tracks
from tablee.games.formula.tracks.writer import to_toml
from tests.games.formula.tracks.test_checks import edited, faults_of


def test_a_track_that_names_neither_stays_as_it_was_and_gets_the_defaults():
    settings = tablee.load("formula", advanced=True).settings
    assert not {"pits", "weather"} & set(tracks.vet(tracks.built_in("monaco")))
    assert [settings.circuit.ids[end] for end in (settings.pits.entry, settings.pits.exit)] == ["R150", "R6"]
    assert settings.chart == {"rain": 7, "changeable": 5, "fine": 8}


def test_those_that_it_names_are_written_back_and_raced_on():
    track = tracks.vet(edited(("pits", {"entry": "L158", "exit": "L4"}), ("weather", {"rain": 20})))
    assert tracks.vet(tomllib.loads(to_toml(track))) == track
    game = tablee.load("formula", track=track, players=1, advanced=True, weather=True)
    assert "to pit.1" in game.start({"cars": [{"space": "L158", "gear": 1}], "stage": "move", "roll": 1}).moves()
    assert tablee.Match(game, seed=1).state.position()["sky"] == "rain"


@pytest.mark.parametrize(
    ("key", "value", "fault"),
    [
        ("pits", "right", "pits must be a table of keys and values, not 'right'"),
        ("pits", {"entry": "R150"}, "pits.exit is missing"),
        ("pits", {"entry": "R150", "exit": "Z1"}, "pits.exit names Z1, and there is no such space"),
        ("pits", {"entry": "R150", "exit": "L4"}, "the pit lane must leave and join the same outer lane"),
        ("pits", {"entry": "M160", "exit": "M4"}, "the pit lane must leave and join the same outer lane"),
        ("pits", {"entry": "R100", "exit": "R6"}, "the pit lane’s entry R100 must be on the straight before"),
        ("pits", {"entry": "R157", "exit": "R6"}, "the pit lane’s entry R157 must be on the straight before"),
        ("pits", {"entry": "R150", "exit": "R7"}, "the pit lane’s exit R7 must be on the straight after"),
        ("weather", {"rain": 7, "fine": 8}, "weather must share the black die’s 20 faces among rain, changeable and"),
        ("weather", {"rain": "1-7"}, "weather.rain must be a whole number from 0 to 20, not '1-7'"),
        ("weather", {"snow": 3, "fine": 20}, "weather has an unknown key 'snow'; its keys are rain, changeable, fine"),
    ],
)
def test_a_fault_is_named(key, value, fault):
    [found] = faults_of(edited((key, value)))
    assert found.startswith(fault)
