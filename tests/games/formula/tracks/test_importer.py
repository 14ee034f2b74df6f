import cmath
from functools import cache

import pytest

from tablee import InvalidOption
from tablee.games.formula import tracks
from tablee.games.formula.tracks.importer import easing, import_circuit
from tablee.games.formula.tracks.readers import read
from tests.games.formula.tracks.circuits import (
    CLUB,
    SHAPES,
    as_csv,
    filled,
    noisy,
    on_earth,
    polygon,
    track_of,
    wandering,
)
from tests.games.formula.tracks.measures import ground_lengths, solo_race

CLUB_INSIDES = [2, 2, 0, 2, 2, 2, 2]


@cache
def track(name):
    return track_of(SHAPES[name])


def imported(points):
    return import_circuit(read("club.csv", as_csv(on_earth(points)).encode()))


def insides(content):
    return [corner["inside"] for corner in content["corners"]]


def outline(points):
    """Centred, and one unit across."""
    xs, ys = [point.real for point in points], [point.imag for point in points]
    middle = complex(max(xs) + min(xs), max(ys) + min(ys)) / 2
    return [(point - middle) / max(max(xs) - min(xs), max(ys) - min(ys)) for point in points]


@pytest.mark.parametrize("name", SHAPES)
def test_a_circuit_becomes_a_sound_track_as_long_as_monaco(name):
    sizes = ground_lengths(track(name))
    assert tracks.vet(track(name)) == track(name)
    assert len(sizes) == pytest.approx(497, rel=0.06)
    assert 22 < min(sizes) < max(sizes) < 48


@pytest.mark.parametrize("name", [name for name in SHAPES if name != "dense"])
def test_a_circuit_keeps_its_shape_with_north_at_the_top(name):
    real = outline(filled(SHAPES[name], max(map(abs, SHAPES[name])) / 60))
    drawn = outline([complex(x, -y) for x, y in track(name)["line"]])
    assert max(min(abs(point - other) for other in real) for point in drawn[::5]) < 0.04


@pytest.mark.parametrize("name", ["club", "dense", "noisy", "kart track", "road course"])
def test_corners_are_found_whatever_the_scale_the_density_or_the_noise(name):
    assert insides(track(name)) == CLUB_INSIDES


def test_an_anticlockwise_circuit_turns_the_other_way_and_has_its_pole_on_the_left():
    assert insides(track("anticlockwise")) == [2 - lane for lane in reversed(CLUB_INSIDES)]
    assert track("anticlockwise")["grid"][0].startswith("L")


@pytest.mark.parametrize(("latitude", "longitude"), [(-37.8, 145), (0, 0), (-16.8, 180), (69, -180)])
def test_a_circuit_is_the_same_anywhere_on_earth(latitude, longitude):
    moved = track_of(CLUB, latitude=latitude, longitude=longitude)
    assert insides(moved) == CLUB_INSIDES
    assert max(abs(complex(*a) - complex(*b)) for a, b in zip(moved["line"], track("club")["line"], strict=True)) < 2


def test_a_series_of_hairpins_asks_more_stops_than_one_bend():
    hairpins = polygon((0, 0), (900, 0), (900, -600), (300, -600), (300, -500), (240, -500), (240, -600), (-600, -600))
    assert [corner["stops"] for corner in track_of([*hairpins, -600 + 0j])["corners"]] == [1, 1, 3, 1, 1]


@pytest.mark.parametrize(
    ("name", "bridges"), [("club", 0), ("dual carriageway", 0), ("figure of eight", 1), ("trefoil", 3)]
)
def test_each_crossing_has_a_bridge(name, bridges):
    assert len(track(name)["bridges"]) == bridges


def test_a_line_that_cannot_be_eased_apart_is_refused(monkeypatch):
    monkeypatch.setattr(easing, "MOST_ROUNDS", 1)
    with pytest.raises(InvalidOption, match="too tangled for three lanes"):
        track_of(SHAPES["dual carriageway"])


@pytest.mark.parametrize("seed", range(4))
def test_a_circuit_of_no_particular_shape_imports(seed):
    assert len(track_of(wandering(seed))["spaces"]) == pytest.approx(497, rel=0.06)


@pytest.mark.parametrize("name", ["figure of eight", "dual carriageway"])
def test_the_normal_bot_finishes(name):
    assert solo_race(track(name), seed=1).state.outcome()["reason"] == "finish"


@pytest.mark.parametrize(
    ("points", "notes"),
    [
        (CLUB, []),
        (filled(CLUB, 10) + filled(CLUB, 10)[:5], []),
        (CLUB[1:] + CLUB[:1], ["The finish line is 6 spaces before the first point, where the grid fits."]),
        (filled(CLUB, 10)[:-9], ["The line ends 100 m from its start: a straight closes it."]),
        (noisy(filled(CLUB, 10) * 3, 1), ["The line goes round more than once: its first lap is used."]),
    ],
)
def test_what_is_decided_for_the_user_is_said(points, notes):
    result = imported(points)
    assert (list(map(str, result.notes)), insides(result)) == (notes, CLUB_INSIDES)


@pytest.mark.parametrize(
    ("points", "cause"),
    [
        (filled(CLUB, 10)[:150], r"the line ends \d+ m from its start, so it is not a circuit"),
        ([point / 200 for point in CLUB], "within 10 m of the first"),
        ([cmath.rect(metres, 1) for metres in (0, 300, 900)], "on one straight line"),
        (noisy([0j] * 300, 300), "keeps running over itself"),
        (CLUB * 2000, "keeps running over itself"),
    ],
)
def test_what_is_no_circuit_is_refused(points, cause):
    with pytest.raises(InvalidOption, match=cause):
        imported(points)
