"""Reversing a track, moving its finish line, and renaming what is on it."""

import math
from functools import cache

import pytest

import tablee
from tablee.games.formula import TRACK, tracks
from tablee.games.formula.picture.layout import Layout
from tablee.games.formula.picture.shapes import area
from tablee.games.formula.tracks import editing
from tablee.games.formula.tracks.checks.shape import FEATURES
from tablee.games.formula.tracks.editing.finish_line import FinishLine
from tablee.games.formula.tracks.geometry import Geometry
from tablee.games.formula.tracks.writer import to_toml
from tests.games.formula.tracks.circuits import CLUB, circle, track_of

EVERY = [*TRACK.choices, "imported", "unstaggered"]


@cache
def track_named(name):
    makers = {"imported": lambda: track_of(CLUB), "unstaggered": lambda: tracks.vet(circle(60, 2400))}
    return makers[name]() if name in makers else tracks.built_in(name)


def ground(track, names):
    geometry = Geometry(track)
    return [geometry.middle(space) for space in track["spaces"] if space["id"] in names]


def assert_same_ground(one, other):
    assert len(one) == len(other)
    assert all(min(math.dist(at, there) for there in other) < 1 for at in one)


def assert_same_road(before, after):
    """Each corner is where it was, with its stops and its paths, and so is each street feature."""
    layouts = Layout(before), Layout(after)
    for corner in before["corners"]:
        spaces = ground(before, corner["spaces"])
        same = min(
            after["corners"], key=lambda each: min(math.dist(spaces[0], at) for at in ground(after, each["spaces"]))
        )
        assert_same_ground(spaces, ground(after, same["spaces"]))
        assert (same["stops"], layouts[1].paths_through(same)) == (corner["stops"], layouts[0].paths_through(corner))
    for feature in set(FEATURES) - {"police"}:
        assert_same_ground(ground(before, before[feature]), ground(after, after[feature]))
    assert_same_ground(*([each.spot(end).at for ends in each.track["bridges"] for end in ends] for each in layouts))
    assert (len(after["spaces"]), "pits" in after) == (len(before["spaces"]), "pits" in before)
    assert tracks.parse("saved.toml", to_toml(after).encode()) == after


@pytest.mark.parametrize("name", EVERY)
def test_a_reversed_track_is_the_same_road_the_other_way(name):
    track = track_named(name)
    turned = editing.reversed_track(track)
    assert_same_road(track, turned)
    assert area(turned["line"]) == pytest.approx(-area(track["line"]), rel=0.001)
    assert [2 - each["inside"] for each in turned["corners"]] == [each["inside"] for each in track["corners"]][::-1]
    assert track == tracks.vet(track)


def test_the_police_and_the_pits_stay_where_they_were():
    city, turned = Layout(track_named("race-city")), Layout(editing.reversed_track(track_named("race-city")))
    lines = ([each.within(each.spaces[name], 0).at for name in each.track["police"]] for each in (city, turned))
    assert_same_ground(*lines)
    assert track_named("mirage")["pits"] == {"entry": "R135", "exit": "R6"}
    assert editing.reversed_track(track_named("mirage"))["pits"] == {"entry": "L135", "exit": "L6"}


def test_reversing_says_whether_the_finish_line_had_to_move():
    monaco, mirage = (editing.reversed_track(track_named(name)) for name in ("monaco", "mirage"))
    assert str(monaco.notes[-1]) == "The finish line has moved 5 spaces, to make room for the grid."
    assert math.dist(monaco["line"][0], track_named("monaco")["line"][0]) == pytest.approx(5 * 36, abs=18)
    assert (len(mirage.notes), mirage["line"][0]) == (1, track_named("mirage")["line"][0])


@pytest.mark.parametrize("name", EVERY)
def test_the_finish_line_moves_to_the_ends_of_each_straight_with_room(name):
    track = track_named(name)
    for place in {places[end] for places in FinishLine(track).straights()[-3:] if places for end in (0, -1)}:
        moved = editing.with_finish_near(track, place + 5)
        assert math.dist(moved["line"][0], Geometry(track).point(place)) < 0.5
        assert_same_road(track, moved)


def test_an_edited_track_is_raced_to_the_end_with_its_pit_lane():
    track = editing.with_finish_near(editing.reversed_track(track_named("caldera")), 2500)
    match = tablee.Match(tablee.load("formula", track=track, players=1, advanced=True, laps=1), seed=1)
    while match.state.player != tablee.OVER:
        match.play(match.state.moves()[0])
    assert tablee.Match.from_record(match.record()).state.position() == match.state.position()


def test_a_line_asked_for_in_a_corner_goes_to_the_nearest_room_and_says_so():
    monaco = Layout(track_named("monaco"))
    hairpin = monaco.spaces[monaco.track["corners"][4]["spaces"][-1]]["to"]
    moved = editing.with_finish_near(monaco.track, hairpin)
    assert moved["corners"][0]["name"] == "Chicane"
    assert "does not fit there" in str(moved.notes[0])


def test_nudges_go_a_space_at_a_time_and_on_to_the_next_straight():
    track = start = track_named("monaco")
    firsts = []
    for _ in range(6):
        track = editing.with_finish_nudged(track, forwards=True)
        firsts.append(track["corners"][0]["name"])
    assert [*dict.fromkeys(firsts)] == ["Sainte-Dévote", "Massenet"]
    for _ in range(6):
        track = editing.with_finish_nudged(track, forwards=False)
    assert math.dist(track["line"][0], start["line"][0]) < 0.5
    assert track["grid"] == start["grid"]


def test_corners_named_for_their_place_follow_it_and_others_keep_their_names():
    track = editing.with_corner_named(track_named("imported"), 0, "  Église\t")
    names = [corner["name"] for corner in editing.reversed_track(track)["corners"]]
    assert names == [*(f"T{place}" for place in range(1, len(names))), "Église"]


def test_an_authors_own_ids_are_kept():
    ring = track_named("unstaggered")
    assert set(editing.with_finish_near(ring, 1200)["corners"][0]["spaces"]) == set(ring["corners"][0]["spaces"])


def short_straights(length):
    """Corners all round, with this many spaces between them, and the line one space before the first."""
    ring = circle(60, 2400)
    rows = [range(start, start + 12 - length) for start in range(1, 60, 12)]
    ring["corners"] = [
        {
            "name": f"C{each[0]}",
            "stops": 1,
            "inside": 2,
            "spaces": [f"{lane}-{row}" for lane in range(3) for row in each],
        }
        for each in rows
    ]
    ring["grid"] = [f"{place % 3}-{59 - place // 3}" for place in range(10)]
    return tracks.vet(ring)


def test_on_short_straights_the_grid_closes_up_or_else_the_edit_is_refused_with_the_cause():
    assert len({name[2:] for name in editing.reversed_track(short_straights(7))["grid"]}) == 5
    with pytest.raises(tablee.InvalidOption, match="no straight has room for the grid"):
        editing.reversed_track(short_straights(5))


@pytest.mark.parametrize(
    ("edit", "given", "cause"),
    [
        (editing.with_corner_named, (0, "Casino"), "several corners have the name 'Casino'"),
        (editing.with_corner_named, (0, " \u2800"), "a name must have from 1 to 60 characters"),
        (editing.renamed, ("x" * 61,), "a name must have from 1 to 60 characters"),
        (editing.with_stops, (0, 4), "stops must be one of 1, 2, 3, not 4"),
        (editing.with_stops, (10, 1), "no corner number 11"),
    ],
)
def test_an_edit_that_would_spoil_the_track_is_refused(edit, given, cause):
    with pytest.raises(tablee.InvalidOption, match=cause):
        edit(track_named("monaco"), *given)
