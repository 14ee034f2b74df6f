import json
import re

import pytest

import tablee
from tablee.display import suggested
from tablee.display.picture import picture_of
from tablee.games.formula.picture.advanced_lessons import LESSONS
from tablee.testing.touchables import Touchables
from tests.games.formula.advanced.races import Race, car
from tests.games.formula.advanced.small import raced, short_game
from tests.games.formula.picture.drawn import Elements, by_default, drawn, main_button, plan


def test_the_dashboard_shows_each_part_and_what_the_move_looked_at_takes_from_it():
    state = Race(car("L5", 3, tyres=3)).roll(3, 7).state
    page = drawn(state, "to L11")
    assert [page[f"part-{part}"]["text"] for part in ("tyres", "body")] == ["3 −2 Tyres", "3 Body"]
    assert page["to-L12"]["aria-label"].startswith("Left lane, 7 ahead (L12): tyres\u00a0−3, a spin.")
    assert plan(drawn(state)["to-L12"]) is None


def test_a_spin_that_costs_no_point_is_still_shown_before_it_is_played():
    assert plan(drawn(Race(car("L5", 3, tyres=0)).roll(3, 5).state)["to-L10"]) is None


def test_at_the_pit_lane_a_button_shows_the_way_not_suggested():
    state = Race(car("R119", 4, stops=1, tyres=0)).roll(4, 9).state
    assert (plan(drawn(state)["drive"]), drawn(state)["other-way"]["text"]) == (["to box.1"], "Stay out")
    staying_out = drawn(state, drawn(state)["other-way"]["data-focus"])
    assert re.fullmatch(r"to [LMR]\d+", plan(staying_out["drive"])[0])
    assert staying_out["other-way"]["data-focus"] == "show to box.1"


def test_a_gears_odds_do_not_call_the_pit_lane_a_clear_road():
    label = drawn(Race(car("R119", 5, stops=1)).state)["gear-6"]["aria-description"]
    assert "to need the pits" in label
    assert "clear road" not in label


def building():
    return next(state for state, _ in raced(short_game(players=3), 0) if state.stage.name == "build")


def test_a_point_is_moved_in_two_touches_and_the_car_is_built_in_one():
    state = building()
    advised, page = plan(drawn(state)["confirm"]), drawn(state)
    assert "data-focus" not in page["more-holding"]
    page = drawn(state, page["less-engine"]["data-focus"])
    assert plan(page["confirm"]) is None
    moves = plan(drawn(state, page["more-holding"]["data-focus"])["confirm"])
    assert [int(new.split()[2]) - int(old.split()[2]) for old, new in zip(advised, moves, strict=True)] == [0] * 4 + [
        -1,
        1,
    ]
    for move in moves:
        state.play(move)
    assert state.stage.name == "tyres"


@pytest.mark.parametrize("focus", ["x", "build tyres 99", "build tyres 14", "fit soft"])
def test_a_focus_that_makes_no_car_is_ignored(focus):
    assert plan(drawn(building(), focus)["confirm"]) == plan(drawn(building())["confirm"])


def test_a_car_begun_from_the_list_of_moves_is_finished_on_the_dashboard():
    state = building()
    state.play("build tyres 14")
    for move in plan(drawn(state)["confirm"]):
        state.play(move)
    assert state.stage.name == "tyres"


@pytest.mark.parametrize(("language", "options"), [("fr", {}), ("en", {"street": True})])
def test_every_moment_is_told_drawn_and_taught_and_the_main_button_plays_as_normal_does(language, options):
    game = short_game(players=3, **options)
    picture, kinds, taught = picture_of(game, language), set(), set()
    art = Elements(picture.asset("art.svg") + picture.asset("scenery.svg"))
    assert set(re.findall('href="#([^"]+)"', picture.asset("guide.html"))) <= set(art.by_id)
    for state, events in raced(game, 0):
        for event in events:
            kinds.add(event["kind"])
            assert not re.search("{|None", f"{picture.narrate(event) or ''}{picture.news(event, [0]) or ''}")
            assert set(re.findall('"(f-[^"]+)"', json.dumps(picture.cues(event, state.view())))) <= set(art.by_id)
        if state.player == 0:
            taught |= assert_is_playable(picture, state)
    assert kinds >= {"sky", "built", "new_lap", "renewed", "worn"}
    assert {"build", "parts", "tyre_corner"} <= taught <= set(LESSONS)


def assert_is_playable(picture, state):
    sight = state.sight(0)
    advice, shown = suggested(sight), Touchables(picture.draw(sight, True))
    moves = by_default(state, picture=picture)
    assert moves == advice[: len(moves)]
    assert plan(main_button(drawn(state, picture.focus_for(sight, *advice), picture))) == moves
    assert not re.search("[{<]|None", " ".join([picture.plan_label(sight, advice), *picture.summary(sight)]))
    assert len({picture.label(move) for move in sight.moves()}) == len(sight.moves())
    lessons = picture.lessons(sight, True)
    for lesson in lessons:
        assert set(re.findall(r"#([\w-]+)", lesson.points_at)) <= set(shown.ids), lesson
        assert set(re.findall(r"\.([\w-]+)", lesson.points_at)) <= shown.classes, lesson
    return {lesson.key for lesson in lessons}


@pytest.mark.parametrize(
    ("race", "lesson"),
    [
        (lambda: Race(car("L21", 4), car("L32", 4)).roll(4, 10), "slipstream"),
        (lambda: Race(car("L20", 2), markers=["L21"]).roll(2, 3), "debris"),
        (lambda: Race(car("L9", 1, tyres=1, brakes=0)).roll(1, 1), "spin"),
        (lambda: Race(car("L90", 4), car("L99"), car("M99"), car("R98")).roll(4, 12), "blocked"),
        (lambda: Race(car("R119", 4, stops=1)).roll(4, 9), "pits"),
        (lambda: Race(car("pit.2", 4)), "pit_lane"),
        (lambda: Race(car("L20", 1, spun=True)), "spun"),
    ],
)
def test_each_difference_is_taught_as_it_comes_up(race, lesson):
    state = race().state
    assert lesson in assert_is_playable(picture_of(state.game, "en"), state)


def test_rain_and_markers_are_on_the_board_and_the_pit_lane_only_where_it_counts():
    game = short_game(players=1)
    for sky, is_wet in (("changeable", False), ("showers", True)):
        board = (
            picture_of(game, "en")
            .draw(game.start({"cars": [car("1-9")], "sky": sky, "markers": ["0-9"]}).sight(0), False)
            .board
        )
        assert ('id="rain"' in board, board.count("#f-debris")) == (is_wet, 1)
    for options, has_pits in (({}, False), ({"advanced": True}, True), ({"advanced": True, "street": True}, False)):
        assert ("pit.1" in picture_of(tablee.load("formula", **options), "en").layout.spaces) == has_pits
