import json

import pytest

import tablee
from tests.games.formula.ring import Race, car, ring

SWITCHES = ("engine_test_for_all", "roll_per_neighbour", "out_and_back", "police_clock_die")


def test_the_defaults_are_one_lap_of_monaco():
    options = dict(tablee.load("formula").options)
    assert options.pop("track")["name"] == "Monaco"
    plain = {"players": 4, "street": False, "laps": 1, "cars_per_seat": 1, "wear": 18, "max_rounds": 1000}
    assert options == plain | dict.fromkeys([*SWITCHES, "advanced", "weather", "build"], False)


def test_race_city_is_a_street_race_unless_told_otherwise():
    assert tablee.load("formula", track="race-city").options["street"]
    assert not tablee.load("formula", track="race-city", street=False).options["street"]


def test_the_rulebook_preset_turns_on_all_four_switches():
    options = tablee.load("formula", preset="rulebook").options
    assert all(options[switch] for switch in SWITCHES)


def test_the_grid_holds_ten_cars():
    assert len(tablee.load("formula", players=5, cars_per_seat=2).start().position()["cars"]) == 10
    with pytest.raises(tablee.InvalidOption, match="12 cars"):
        tablee.load("formula", players=4, cars_per_seat=3)


def test_wear_replaces_every_eighteen():
    assert Race(players=1, wear=25).each("wear") == [25]
    assert Race(car("L130", wear=20), wear=25, laps=2).roll(1, 1, "to L1").each("wear") == [25]
    assert Race(car("L104", wear=20), wear=25, street=True).roll(1, 1, "to L105").each("wear") == [22]


def test_games_on_one_track_share_its_tables_and_positions_leave_it_out():
    one, other = (tablee.load("formula", track=ring(), players=players) for players in (2, 3))
    assert one.settings.circuit is other.settings.circuit
    assert len(json.dumps(one.start().position())) < 500
