from functools import cache
from importlib.resources import files
from itertools import groupby

import pytest

from tablee.games.formula import SPEC, tracks
from tablee.games.formula.tracks.geometry import Geometry
from tablee.games.formula.tracks.writer import to_toml
from tests.games.formula.tracks.measures import ground_lengths, lane_of

MONACO = tracks.built_in("monaco")
OURS = pytest.mark.parametrize("name", ["monaco", "race-city"])
NEWER = ["val-d-aigle", "mirage", "polder", "caldera"]
# The straight before, the corner, its stops, its spaces, its shortest and longest paths, and its inside lane.
BOARD = [
    ((21, 22, 23), "Sainte-Dévote", 1, (7, 5, 3), (3, 7), 2),
    ((18, 18, 18), "Massenet", 1, (5, 8, 10), (5, 10), 0),
    ((2, 2, 2), "Casino", 1, (6, 4, 2), (2, 6), 2),
    ((7, 8, 9), "Mirabeau", 1, (6, 4, 2), (2, 6), 2),
    ((3, 3, 3), "Loews", 3, (12, 12, 12), (8, 18), 0),
    ((28, 28, 28), "Chicane", 1, (5, 6, 7), (5, 9), 0),
    ((9, 8, 7), "Bureau de Tabac", 1, (3, 5, 7), (3, 7), 0),
    ((3, 2, 1), "Piscine", 2, (9, 10, 11), (8, 13), 0),
    ((4, 3, 2), "La Rascasse", 2, (9, 8, 7), (6, 11), 2),
    ((5, 6, 7), "Antony Noghès", 1, (6, 4, 2), (2, 6), 2),
]


def sections(track, lane):
    """How many spaces each straight and corner has, from the finish line round to it."""
    corner_of = {name: corner["name"] for corner in track["corners"] for name in corner["spaces"]}
    return [len(list(run)) for _, run in groupby(lane_of(track, lane), lambda space: corner_of.get(space["id"]))]


def paths(track, corner):
    following = {space["id"]: space["next"] for space in track["spaces"]}
    inside = set(corner["spaces"])

    @cache
    def lengths(name):
        return {1 + rest for target in following[name] for rest in lengths(target)} if name in inside else {0}

    entries = {target for name in following.keys() - inside for target in following[name]} & inside
    return {length for entry in entries for length in lengths(entry)}


@pytest.mark.parametrize("name", ["monaco", "race-city", *NEWER])
def test_our_tracks_pass_the_check_and_are_written_as_the_writer_would(name):
    track = tracks.built_in(name)
    assert tracks.vet(track) == track
    assert to_toml(track) == (files(tracks) / "data" / f"{name}.toml").read_text("utf-8")


def test_monaco_has_497_spaces_and_ten_corners():
    assert (len(MONACO["spaces"]), len(MONACO["corners"]), MONACO["street"]) == (497, 10, False)


@pytest.mark.parametrize("lane", range(3))
def test_monaco_has_the_published_counts_in_each_lane(lane):
    beyond_the_line, *rest, behind_it = sections(MONACO, lane)
    assert [behind_it + beyond_the_line, *rest] == [count for row in BOARD for count in (row[0][lane], row[3][lane])]


@pytest.mark.parametrize(("corner", "row"), list(zip(MONACO["corners"], BOARD, strict=True)), ids=[r[1] for r in BOARD])
def test_each_corner_of_monaco_has_its_stops_paths_and_inside(corner, row):
    _, name, stops, _, (shortest, longest), inside = row
    assert (corner["name"], corner["stops"], corner["inside"]) == (name, stops, inside)
    assert paths(MONACO, corner) == set(range(shortest, longest + 1))


def test_the_line_is_about_five_spaces_before_sainte_devote():
    assert [sections(MONACO, lane)[0] for lane in range(3)] == [5, 6, 6]


def test_monaco_runs_clockwise():
    line = MONACO["line"]
    assert sum(x * line[index - 1][1] - y * line[index - 1][0] for index, (x, y) in enumerate(line)) < 0


@OURS
def test_the_grid_takes_the_outer_lanes_by_turns_with_the_pole_on_the_inside(name):
    track = tracks.built_in(name)
    assert track["corners"][0]["inside"] == 2
    assert track["grid"] == [lane_of(track, 0 if place % 2 else 2)[-1 - place]["id"] for place in range(10)]


@OURS
def test_on_a_straight_a_change_of_lane_gains_half_a_space(name):
    track = tracks.built_in(name)
    in_corners = {name for corner in track["corners"] for name in corner["spaces"]}
    straight = {space["id"]: space for space in track["spaces"] if space["id"] not in in_corners}
    length = Geometry(track).length
    for space in straight.values():
        assert len(space["next"]) == (3 if space["lane"] == 1 else 2)
        for target in filter(None, map(straight.get, space["next"])):
            gain = (target["to"] - space["to"]) % length / (space["to"] - space["from"])
            assert gain == pytest.approx(1 if target["lane"] == space["lane"] else 0.5, abs=0.01)


@OURS
def test_spaces_are_of_an_even_size(name):
    sizes = ground_lengths(tracks.built_in(name))
    assert 30 < min(sizes) < max(sizes) < 40


def test_race_city_is_as_long_as_monaco_and_has_every_street_feature():
    city = tracks.built_in("race-city")
    assert len(city["spaces"]) == pytest.approx(497, rel=0.05)
    assert all(city[key] for key in ("street", "residents", "danger", "tunnel", "police"))


def test_each_of_the_six_tracks_has_its_own_scenery_and_the_last_four_their_own_pits_and_weather():
    assert list(SPEC.options[1].choices) == ["monaco", "race-city", *NEWER]
    assert len({tracks.built_in(name)["theme"] for name in SPEC.options[1].choices}) == 6
    assert len({(*track["pits"].values(), *track["weather"].values()) for track in map(tracks.built_in, NEWER)}) == 4


def test_a_caller_cannot_spoil_a_track_for_the_next():
    tracks.built_in("monaco")["spaces"].clear()
    tracks.vet(MONACO)["spaces"].clear()
    assert len(tracks.built_in("monaco")["spaces"]) == len(tracks.vet(MONACO)["spaces"]) == 497


def test_offsets_go_to_the_drivers_right_and_distances_wrap_round():
    square = Geometry({"line": [[0, 0], [400, 0], [400, 400], [0, 400]]})
    space = {"lane": 0, "from": 100, "to": 110}
    assert (square.length, square.bounds) == (1600, (-30, -30, 430, 430))
    assert (square.point(100, 20), square.point(-100), square.heading(600)) == ((100, 20), (0, 100), 90)
    assert square.middle(space) == (105, -20)
    assert [(round(x), y) for x, y in square.outline(space)] == [(100, -30), (110, -30), (110, -10), (100, -10)]
