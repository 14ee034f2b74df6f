import gzip
import math
import re

import pytest

import tablee
from tablee.display.picture import picture_of
from tablee.games.formula.picture.board import board_of
from tablee.games.formula.picture.layout import HALF_ROAD, layout_of
from tablee.games.formula.picture.shapes import Spot, encloses
from tablee.games.formula.tracks import built_in
from tests.games.formula.picture.drawn import Elements, drawn, lane_before, numbers, race

TRACKS = ["monaco", "race-city"]
TALLEST_TREE = 12


def board(name, street=True, **changes):
    return board_of(layout_of({**built_in(name), **changes}), street)


def test_monacos_signs_give_each_corners_stops_and_paths():
    signs = [(sign.stops, *sign.paths) for sign in board("monaco", street=False).signs]
    assert signs[:5] == [(1, 3, 7), (1, 5, 10), (1, 2, 6), (1, 2, 6), (3, 8, 18)]
    assert signs[5:] == [(1, 5, 9), (1, 3, 7), (2, 8, 13), (2, 6, 11), (1, 2, 6)]


@pytest.mark.parametrize("theme", ["harbour", "city", "park"])
@pytest.mark.parametrize("name", TRACKS)
def test_scenery_and_signs_keep_off_the_road(name, theme):
    made, layout = board(name, theme=theme), layout_of(built_in(name))
    road, layers = layout.geometry.evenly(400), made.ground.layers
    roofs = [numbers(path) for layer in layers if layer.startswith("roof") for path in layers[layer]]
    points = [point for roof in roofs for point in zip(roof[::2], roof[1::2], strict=True)]
    points += [corner for sign in made.signs for corner in Spot(sign.at).corners(sign.width, 30)]
    trunks = [numbers(path)[:2] for layer in ("tree-0", "tree-1") for path in layers[layer]]
    trunks += [numbers(transform)[4:] for _, transform, _ in made.ground.pieces]
    assert len(points) > 50 < len(trunks)
    assert min(math.dist(point, middle) for point in points for middle in road) > HALF_ROAD + 5
    assert min(math.dist(trunk, middle) for trunk in trunks for middle in road) > HALF_ROAD + TALLEST_TREE


@pytest.mark.parametrize("name", ["val-d-aigle", "mirage", "polder", "caldera"])
def test_open_country_keeps_off_the_road_and_the_pit_lane(name):
    picture = picture_of(tablee.load("formula", track=name, advanced=True), "en")
    things = [numbers(transform)[4:] for _, transform, _ in picture.board.ground.pieces]
    assert len(things) > 8
    assert min(math.dist(thing, spot.at) for thing in things for spot in picture.layout.spots.values()) > 20


def test_monacos_yachts_are_afloat_and_its_palms_ashore():
    ground = board("monaco").ground
    places = {(art, encloses(ground.sea, numbers(transform)[4:])) for art, transform, _ in ground.pieces}
    assert {place for place in places if place[0] in ("yacht", "palm")} == {("yacht", True), ("palm", False)}


def test_a_bridge_draws_its_own_spaces_again_over_the_road_below():
    layout = layout_of(built_in("race-city"))
    ((start, end),) = layout.track["bridges"]
    crossing = [
        name for name, spot in layout.spots.items() if math.dist(spot.at, layout.spot((start + end) / 2).at) < 30
    ]
    above = {name for name in crossing if start < layout.spaces[name]["to"] < end}
    deck = board("race-city").levels[-1].layers["straight"]
    assert set() < above < set(crossing)
    assert {name for name in crossing if layout.outlines[name] in deck} == above


@pytest.mark.parametrize("street", [True, False])
def test_street_features_are_printed_only_when_they_count(street):
    made = board("race-city", street)
    assert {bool(made.levels[0].layers[feature]) for feature in ("residents", "danger", "police")} == {street}
    assert any(sign.feature for sign in made.signs) == street


@pytest.mark.parametrize("name", [*TRACKS, "val-d-aigle", "mirage", "polder", "caldera"])
def test_the_board_is_light_and_all_its_art_is_defined(name):
    picture = picture_of(tablee.load("formula", track=name), "en")
    art = picture.asset("art.svg") + picture.asset("scenery.svg")
    page = Elements(art)
    assert len(gzip.compress(art.encode(), 5)) < 120_000
    assert len(page.tags) < 1500
    assert "filter" not in art
    assert set(re.findall(r'href="#([^"]+)"', art + picture.asset("cover.svg") + picture.asset("guide.html"))) <= set(
        page.by_id
    )


def test_race_citys_corners_have_french_names_and_a_users_keep_theirs():
    city = built_in("race-city")
    ours, theirs = (picture_of(tablee.load("formula", track=track), "fr") for track in (city, {**city, "name": "Mine"}))
    for number, corner in enumerate(city["corners"]):
        assert ours.words.corner(number) != theirs.words.corner(number) == corner["name"]
    assert ">Marché<" in ours.asset("scenery.svg")
    assert ">Market<" in theirs.asset("scenery.svg")


def test_names_from_a_track_stay_text():
    name, track = '<i id="x">{who}&', built_in("monaco")
    first, second, *others = track["corners"]
    track = {**track, "name": name, "corners": [first, {**second, "name": name}, *others]}
    car = {"space": lane_before(track, 1, 3), "gear": 4}
    shifting, moving = race([car], track), race([car], track, stage="move", roll=7)
    picture = picture_of(moving.game, "en")
    line = picture.line({"kind": "stopped", "car": 0, "seat": 0, "corner": 1, "stops": 1, "due": 1})
    pages = [drawn(shifting, "gear 3"), drawn(moving), drawn(moving, moving.moves()[-1])]
    assert all(name in page["ask"]["text"] for page in pages)
    pages += [Elements(picture.asset("scenery.svg")), Elements(line)]
    assert not any("i" in page.tags for page in pages)
    assert name in pages[3]["f-board"]["text"]
