import math
import random
import re

import pytest

import tablee
from tablee.core.errors import Faults
from tablee.display.texts import Texts
from tablee.games.formula import tracks
from tablee.games.formula.tracks.geometry import Geometry
from tests.games.formula.tracks.circuits import circle


def edited(*edits, track="monaco"):
    """Each edit is a path and a value. A path starts with a key, a space's id or a corner's name."""
    content = tracks.built_in(track)
    parts = {space["id"]: space for space in content["spaces"]} | {each["name"]: each for each in content["corners"]}
    for path, value in edits:
        owner, _, key = path.rpartition(".")
        table = parts[owner] if owner else content
        table[key] = value(table[key]) if callable(value) else value
        if value is None:
            del table[key]
    return content


def faults_of(content):
    with pytest.raises(Faults) as caught:
        tracks.vet(content)
    return str(caught.value).split("\n")


def without(*names):
    return lambda items: [item for item in items if item not in names]


def plus(*more):
    return lambda items: [*items, *more]


@pytest.mark.parametrize(
    ("path", "value", "fault"),
    [
        ("M20.next", [], "space M20 is a dead end: no arrow leaves it"),
        ("M20.next", None, "space M20 is a dead end: no arrow leaves it"),
        ("M20.next", without("M21"), "space M20 has no arrow along its own lane, to M21"),
        ("M20.next", ["M21"], "space M20 is on a straight, so it needs an arrow into lane 0"),
        ("M20.next", plus("M22"), "space M20 has several arrows into lane 1"),
        ("M20.next", plus("M20"), "space M20 has an arrow that loops back to itself"),
        ("M20.next", plus("M19"), "the arrow from M20 to M19 does not go forwards"),
        ("M2.next", plus("M166"), "the arrow from M2 to M166 does not go forwards"),
        ("M20.next", plus("M21"), "spaces[M20].next names M21 more than once"),
        ("M20.next", plus("X9"), "spaces[M20].next names X9, and there is no such space"),
        ("L20.next", plus("R19"), "the arrow from L20 to R19 jumps over a lane"),
        ("L20.next", ["L21", "M25"], "the arrow from L20 to M25 joins spaces that do not touch"),
        ("L5.next", ["L6", "M12"], "the arrow from L5 to M12 breaks the limits of corner 'Sainte-Dévote'"),
        ("M20.id", "M21", "several spaces have the id M21"),
        ("M20.id", "finish", "must be an id of 1 to 12 plain letters and digits, other than “finish”, not 'finish'"),
        ("M20.id", "M 20", "spaces[188].id must be an id"),
        ("M20.lane", True, "spaces[M20].lane must be one of 0, 1, 2, not True"),
        ("M20.lane", None, "spaces[M20].lane is missing"),
        ("M20.to", math.nan, "spaces[M20].to must be a number from -20000 to 20000, not nan"),
        pytest.param("M20.to", 10**400, "spaces[M20].to must be a number", id="huge"),
        ("M20.from", "3", "spaces[M20].from must be a number from -20000 to 20000, not '3'"),
        ("M20.from", lambda back: back - 20, "spaces M19 and M20 are drawn over each other"),
        ("M20.from", lambda back: back + 10, "there is a gap of 10.0 between spaces M19 and M20"),
        ("M20.from", lambda back: back + 35, "space M20 must be from 8 to 150 long"),
        ("L167.to", 9000, "space L167 ends at 9000.0, off the centre line"),
        ("M20.nxet", [], "spaces[M20] has an unknown key 'nxet'; its keys are id, lane, from, to, next"),
        ("Casino.stops", 0, "corner 'Casino' has no stops: give it from 1 to 3"),
        ("Casino.stops", None, "corner 'Casino' has no stops"),
        ("Casino.stops", 4, "corners['Casino'].stops must be one of 1, 2, 3, not 4"),
        ("Casino.inside", 1, "corners['Casino'].inside must be one of 0, 2, not 1"),
        ("Casino.name", "Loews", "several corners have the name 'Loews'"),
        ("Casino.spaces", [], "corner 'Casino' has no space in lane 0"),
        ("Casino.spaces", without("L40"), "corner 'Casino' has a hole between L39 and L41"),
        ("Casino.spaces", plus("L51"), "space L51 is in two corners, 'Casino' and 'Mirabeau'"),
        ("Casino.spaces", plus("L36", "L37"), "the arrow from L35 to L36 breaks the limits of corner 'Massenet'"),
        ("Sainte-Dévote.spaces", plus("L1"), "corner 'Sainte-Dévote' touches the finish line at L1"),
        ("corners", [], "corners must have from 1 to 40 items, not 0"),
        ("corners", [3], "corners[1] must be a table of keys and values, not 3"),
        ("grid", lambda grid: grid[1:], "the grid must have 10 spaces, not 9"),
        ("grid", lambda grid: [*grid[:9], grid[8]], "grid names R155 more than once"),
        ("grid", lambda grid: [*grid[:9], "M20"], "grid space M20 is not on the straight behind the finish line"),
        ("grid", lambda grid: grid[::-1], "the grid runs from the pole backwards, but R155 is ahead of L159"),
        ("police", ["L20", "M19"], "the police line needs exactly one space in each lane"),
        ("police", ["L20", "M25", "R17"], "the police line does not go straight across the road"),
        ("tunnel", "L20", "tunnel must be a list, not 'L20'"),
        ("bridges", [[300, 200]], "the bridge from 300.0 to 200.0 must run forwards"),
        ("bridges", [[100, 300], [200, 400]], "the bridge from 200.0 to 400.0 must run forwards"),
        ("line", plus([1, 2, 3]), "must be a pair of numbers, not [1, 2, 3]"),
        ("line", plus([math.inf, 0]), "must be a number from -20000 to 20000, not inf"),
        ("line", [[5, 5]] * 3, "the centre line must be from 1000 to 20000 long, not 0"),
        ("line", [[0, 0], [3000, 0], [0, 90]], "that the road folds over itself"),
        ("spaces", lambda spaces: spaces * 4, "spaces must have from 60 to 1500 items, not 1988"),
        ("spaces", lambda spaces: spaces[168:], "lane 0 has no space"),
        ("name", "", "name must be one line of text, of 1 to 60 characters, not ''"),
        ("name", "a\x1b[2Jb", "name must be one line of text"),
        ("name", "\ud800", "name must be one line of text"),
        ("street", 1, "street must be one of true, false, not 1"),
        ("theme", "moon", "theme must be one of harbour, city, park, alps, desert, polder, volcano, not 'moon'"),
        ("format", 2, "the track is in format 2, and this version of Tablée reads format 1"),
        ("laps", 2, "track has an unknown key 'laps'"),
    ],
)
def test_a_fault_is_named_with_where_it_is(path, value, fault):
    assert fault in "\n".join(faults_of(edited((path, value))))


@pytest.mark.parametrize(
    ("path", "value", "place"),
    [
        ("M20.lane", 7, {"where": "spaces[M20].lane"}),
        ("M20.next", [], {"space": "M20"}),
        ("Casino.stops", 0, {"corner": "'Casino'"}),
        ("bridges", [[300, 200]], {"where": "bridges"}),
    ],
)
def test_a_fault_carries_its_place_as_data(path, value, place):
    with pytest.raises(Faults) as caught:
        tracks.vet(edited((path, value)))
    assert [fault.place for fault in caught.value.faults] == [place]


def test_a_space_that_no_arrow_leads_to_is_out_of_reach():
    track = tracks.built_in("monaco")
    for space in track["spaces"]:
        space["next"] = without("L40")(space["next"])
    assert "space L40 is out of reach: no arrow leads to it" in faults_of(track)


@pytest.mark.parametrize("bridges", [[], [[0, 5000]]], ids=["no bridge", "both on a bridge"])
def test_roads_cross_only_where_one_of_them_is_on_a_bridge(bridges):
    city = edited(("bridges", bridges), track="race-city")
    [fault] = faults_of(city)
    named = re.fullmatch(r"spaces (\w+) and (\w+) are drawn over each other: .* on a bridge", fault).groups()
    assert math.dist(*(Geometry(city).middle(space) for space in city["spaces"] if space["id"] in named)) < 26


def test_faults_of_several_kinds_are_all_named_at_once():
    track = edited(("M20.next", []), ("Casino.stops", 0), ("L80.from", lambda back: back - 20), ("colour", "red"))
    assert len(faults_of(track)) == 4


def test_a_flood_of_faults_is_cut_short():
    for spaces in ([{"id": 1}] * 1500, [space | {"next": []} for space in tracks.built_in("monaco")["spaces"]]):
        faults = faults_of(edited(("spaces", spaces)))
        assert (len(faults), faults[-1]) == (31, "there are more faults: mend these first")


def test_faults_are_told_in_french():
    with pytest.raises(Faults) as caught:
        tracks.vet(edited(("M20.next", [])))
    assert Texts("fr", "tablee.games.formula").error(caught.value).startswith("la case M20 est une impasse")


def test_no_move_can_go_all_the_way_round():
    assert faults_of(circle(39, 1500)) == ["a lap can be driven in 39 spaces, and must take at least 40"]


def test_defaults_are_filled_in():
    track = tracks.vet(circle(40, 1500))
    assert [track[key] for key in ("format", "credit", "street", "theme", "police")] == [1, "", False, "park", []]


def test_lists_may_come_in_any_order_and_the_line_may_repeat_its_first_point():
    track = tracks.built_in("race-city")
    for items in (track["spaces"], track["corners"], track["police"], *(space["next"] for space in track["spaces"])):
        items.reverse()
    track["line"].append(track["line"][0])
    assert tracks.vet(track) == tracks.built_in("race-city")


def test_a_track_once_vetted_does_not_vouch_for_one_that_only_compares_equal():
    tracks.vet(tracks.built_in("monaco"))
    assert faults_of(edited(("Casino.stops", True))) == ["corners['Casino'].stops must be one of 1, 2, 3, not True"]


def test_content_that_holds_itself_is_a_fault_like_any_other():
    endless = []
    endless.append(endless)
    assert faults_of(edited(("credit", endless)))[0].startswith("credit must be one line of text")


@pytest.mark.parametrize(("spaces_a_lane", "length"), [(40, 1001), (40, 5900), (500, 4100), (500, 19_900)])
def test_tracks_at_the_limits_can_be_raced_on(spaces_a_lane, length):
    game = tablee.load("formula", players=10, laps=2, track=circle(spaces_a_lane, length))
    assert game.playouts(2, seed=1) > 100


def test_whatever_is_done_to_a_track_it_is_refused_or_can_be_raced_on():
    rng, passed = random.Random(1), 0
    for _ in range(40):
        track = tracks.built_in("race-city")
        names = [space["id"] for space in track["spaces"]]
        corner = rng.choice(track["corners"])
        space = track["spaces"][names.index(rng.choice(corner["spaces"]))]
        odd = rng.choice([None, -1, 2, 1.5, "L1", [], {}, [[]], ["L1"], rng.sample(names, 3), space["next"][:1]])
        table = rng.choice([track, corner, space])
        table[rng.choice(list(table))] = odd
        try:
            game = tablee.load("formula", players=3, track=track)
        except Faults:
            continue
        passed += 1
        assert game.playouts(1, seed=1) > 0
    assert 0 < passed < 40
