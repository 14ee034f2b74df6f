import re

import pytest
from playwright.sync_api import expect

import tablee
from tablee.games.formula.picture.layout import layout_of
from tablee.games.formula.picture.words import FEATURES
from tablee.games.formula.tracks import built_in
from tests.browser.visitor import PHONE
from tests.games.formula.picture.drawn import lane_before, numbers
from tests.games.formula.tracks.circuits import circle

pytestmark = pytest.mark.slow_in_the_pocket

MONACO = built_in("monaco")
START, SHORT, ENTRY = (lane_before(MONACO, 1, count) for count in (4, 1, 0))


def planted(server, cars, seats=("me", "open"), options=None, **position):
    game = tablee.load("formula", players=len(seats), **(options or {}))
    return server.plant(tablee.Match(game, 1, {"cars": cars, "rounds": 1, **position}), seats)


def before_massenet(server, wear=18, options=None, **position):
    cars = [{"space": START, "gear": 3, "wear": wear}, {"space": lane_before(MONACO, 1, 15), "gear": 3}]
    return planted(server, cars, options=options, **position)


def my_car(me):
    car = me.table()["view"]["cars"][0]
    return car["space"], car["wear"]


def shown(page):
    """The part of the board in the frame: left, top, width, height."""
    return numbers(page.get_attribute("#map", "viewBox"))


def middle(page, selector):
    box = page.locator(selector).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def on_screen(page, track, space):
    place = "([x, y]) => new DOMPoint(x, y).matrixTransform(map.getScreenCTM()).toJSON()"
    point = page.evaluate(place, list(layout_of(track).spots[space].at))
    return point["x"], point["y"]


def in_frame(page, selector):
    (x, y), frame = middle(page, selector), page.locator("#map").bounding_box()
    return 0 < x - frame["x"] < frame["width"] and 0 < y - frame["y"] < frame["height"]


def fingers(page, *moments):
    """Real touches: each moment is where every finger is."""
    session = page.context.new_cdp_session(page)
    for number, points in enumerate(moments):
        touches = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(points)]
        session.send(
            "Input.dispatchTouchEvent", {"type": "touchMove" if number else "touchStart", "touchPoints": touches}
        )
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    page.evaluate("new Promise(requestAnimationFrame)")


def test_a_race_is_run_from_the_grid_to_the_flag_by_touching_the_board(visit, server):
    """No dice can use up that much wear on so short a lap."""
    visitor = visit(PHONE, locale="fr-FR")
    page = visitor.sit_at(server.create(["me", "normal"], "formula", track=circle(40, 1440), wear=60))
    while visitor.await_turn():
        assert not visitor.overflows()
        if page.locator("#offers").count():
            if page.locator(".destination.picked[data-focus]").count():
                visitor.select(".destination.picked .space")
            visitor.move(".destination.picked .space")
        else:
            visitor.move("#roll")
    expect(page.locator("#result")).to_contain_text("Le drapeau à damier est tombé.")
    expect(page.locator("#entry-0")).to_contain_text("À l’arrivée")


def test_a_gear_is_previewed_even_from_its_die_on_the_track_and_then_rolled(visit, server):
    me, visitor = before_massenet(server), visit(PHONE)
    page = visitor.sit_at(me)
    expect(page.locator(".range:not(.rim)")).to_have_count(4)
    visitor.select("#marker-1")
    expect(page.locator(f".reached[data-space={lane_before(MONACO, 1, 2)}]")).to_be_visible()
    assert me.table()["seq"] == 0
    visitor.move("#gear-1")
    assert my_car(me) == (START, 17)
    expect(page.locator("#log")).to_contain_text("loses 1 wear point for skipping gears")


def test_a_free_space_is_one_touch_and_large_enough_for_a_finger(visit, server):
    me, visitor = before_massenet(server, stage="move", roll=4), visit(PHONE, has_touch=True)
    page = visitor.sit_at(me)
    lane_in_pixels = 20 * page.locator("#map").bounding_box()["width"] / shown(page)[2]
    assert lane_in_pixels > 26
    page.touchscreen.tap(*middle(page, f"#to-{ENTRY} .space"))
    expect(page.locator("#log")).to_contain_text("makes stop 1 of 1 in Massenet")
    assert my_car(me) == (ENTRY, 18)


def test_a_costly_space_says_why_before_it_is_paid_for(visit, server):
    me, visitor = before_massenet(server, stage="move", roll=4), visit()
    page = visitor.sit_at(me)
    visitor.select(f"#to-{SHORT} .space")
    expect(page.locator("#prompt")).to_contain_text("Brakes by 1")
    assert me.table()["seq"] == 0
    visitor.move("#drive")
    assert my_car(me) == (SHORT, 17)


def test_a_fatal_space_asks_first(visit, server):
    me, visitor = before_massenet(server, wear=1, stage="move", roll=4), visit(PHONE)
    page = visitor.sit_at(me)
    for _ in range(2):
        visitor.select(f"#to-{SHORT} .space")
        expect(page.locator("#prompt")).to_contain_text("Are you sure?")
    visitor.select("#back")
    assert me.table()["seq"] == 0
    visitor.select(f"#to-{SHORT} .space")
    visitor.move("#drive")
    assert my_car(me) == (None, 0)


def test_a_fatal_space_asks_first_in_the_list_of_moves_too(visit, server):
    me, visitor = before_massenet(server, wear=1, stage="move", roll=4), visit(PHONE)
    page, asked = visitor.sit_at(me), []
    fatal = f"#moves [data-play*='to {SHORT}']"
    page.get_by_text("Moves as a list").click()
    assert page.locator("#moves button").first.get_attribute("data-confirm") is None
    page.once("dialog", lambda dialog: (asked.append(dialog.message), dialog.dismiss()))
    page.click(fatal)
    assert asked[0].endswith("That puts your car out. Are you sure?")
    assert me.table()["seq"] == 0
    page.once("dialog", lambda dialog: dialog.accept())
    visitor.move(fatal)
    assert my_car(me) == (None, 0)


def test_nitro_shows_its_own_destinations_and_is_spent_only_by_driving(visit, server):
    me, visitor = before_massenet(server, options={"street": True}, stage="move", roll=4), visit(PHONE)
    page = visitor.sit_at(me)
    further = lane_before(MONACO, 1, -3)
    for offered in (1, 0, 1):
        visitor.select("#nitro")
        expect(page.locator(f"#to-{further}.free")).to_have_count(offered)
    assert me.table()["seq"] == 0
    visitor.move(f"#to-{further} .space")
    assert (my_car(me), me.table()["view"]["cars"][0]["nitro"]) == ((further, 18), False)


def test_a_turn_is_played_by_the_keyboard(visit, server):
    me, visitor = before_massenet(server), visit()
    page = visitor.sit_at(me)
    page.focus("#gear-3")
    for then in ("#gear-3[data-play]", "#drive", "#prompt >> text=Waiting"):
        page.keyboard.press("Enter")
        page.wait_for_selector(f"#table:not([aria-busy]) {then}")
    assert my_car(me)[0] in MONACO["corners"][1]["spaces"]


def test_a_dead_end_and_a_gear_that_is_a_certain_crash_ask_first(visit, server):
    cars = [{"space": "L52", "gear": 5, "stops": 1}, {"space": START, "gear": 3}]
    me, visitor = planted(server, cars, stage="move", roll=20), visit(PHONE)
    page = visitor.sit_at(me)
    for _ in range(2):
        visitor.select("#to-L71 .space")
        expect(page.locator("#prompt")).to_contain_text("Your car could never finish. Are you sure?")
    assert me.table()["seq"] == 0
    me = planted(server, [{"space": "L141", "gear": 5, "wear": 2, "stops": 2}, cars[1]])
    page = visitor.sit_at(me)
    for _ in range(2):
        visitor.select("#gear-6")
        expect(page.locator("#prompt")).to_contain_text("Any roll in gear 6 puts your car out.")
    assert me.table()["seq"] == 0


def test_ten_cars_fit_a_phone(visit, server):
    cars = [{"space": lane_before(MONACO, 1, 1 + car), "gear": 3} for car in range(10)]
    visitor = visit(PHONE, locale="fr-FR")
    page = visitor.sit_at(planted(server, cars, ["me"] * 10, {"laps": 3}))
    for chip in page.locator("#order .chip").all():
        expect(chip).to_be_in_viewport(ratio=1)
    expect(page.locator("#order .chip")).to_have_count(10)
    assert not visitor.overflows()


def test_a_car_travels_space_by_space_and_the_camera_goes_on_to_the_next(visit, server):
    cars = [{"space": lane_before(MONACO, 5, 20), "gear": 3}, {"space": START, "gear": 3}]
    visitor = visit(PHONE, motion=True)
    page = visitor.sit_at(planted(server, cars, stage="move", roll=6))
    page.evaluate("""() => {
        const animate = Element.prototype.animate;
        window.played = [];
        Element.prototype.animate = function (frames, timing) {
            played.push([this.id, frames.length]);
            return animate.call(this, frames, timing);
        };
    }""")
    assert not in_frame(page, "#car-1")
    visitor.move("#drive")
    assert ["car-0", 7] in page.evaluate("played")
    expect(page.locator("#car-1")).to_be_in_viewport(ratio=0.9)


def test_the_board_follows_a_drag_which_is_not_a_touch(visit, server):
    me = before_massenet(server, stage="move", roll=4)
    page = visit().sit_at(me)
    x, y = middle(page, f"#to-{ENTRY} .space")
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x - 120, y + 60, steps=4)
    page.mouse.up()
    assert middle(page, f"#to-{ENTRY} .space") == pytest.approx((x - 120, y + 60), abs=2)
    page.click(f"#to-{SHORT} .space")
    expect(page.locator("#prompt")).to_contain_text("Brakes by 1")
    assert middle(page, f"#to-{ENTRY} .space") == pytest.approx((x - 120, y + 60), abs=2)
    assert me.table()["seq"] == 0


def test_the_wheel_zooms_about_the_pointer(visit, server):
    page = visit().sit_at(before_massenet(server))
    before, at = page.get_attribute("#map", "viewBox"), middle(page, "#number-0 circle")
    page.mouse.move(*at)
    page.mouse.wheel(0, -200)
    expect(page.locator("#map")).not_to_have_attribute("viewBox", before)
    assert shown(page)[2] == pytest.approx(numbers(before)[2] / 1.5)
    assert middle(page, "#number-0 circle") == pytest.approx(at, abs=2)


def test_one_finger_pans_and_two_pinch(visit, server):
    me = before_massenet(server, stage="move", roll=4)
    page = visit(PHONE, has_touch=True, is_mobile=True).sit_at(me)
    (x, y), width = middle(page, "#number-0 circle"), shown(page)[2]
    fingers(page, [(200, 300)], [(220, 330)], [(240, 360)])
    assert middle(page, "#number-0 circle") == pytest.approx((x + 40, y + 60), abs=2)
    fingers(page, *([(200 - apart, 300), (200 + apart, 300)] for apart in (100, 75, 50)))
    assert shown(page)[2] == pytest.approx(2 * width, rel=0.02)
    assert (me.table()["seq"], page.evaluate("[scrollY, visualViewport.scale]")) == (0, [0, 1])
    page.touchscreen.tap(*middle(page, f"#to-{ENTRY} .space"))
    expect(page.locator("#log")).to_contain_text("Massenet")


def test_the_buttons_zoom_and_show_the_whole_board_and_then_the_play_again(visit, server):
    page = visit(PHONE).sit_at(before_massenet(server, stage="move", roll=4))
    play, world = shown(page), numbers(page.get_attribute("#map", "data-world"))
    page.click("[data-zoom=in]")
    assert shown(page)[2] == pytest.approx(play[2] / 1.5)
    page.click("[data-zoom=out]")
    assert shown(page) == pytest.approx(play)
    page.click(".zoom [data-zoom=all]")
    assert shown(page)[2] == pytest.approx(world[2])
    page.click(".zoom [data-zoom=all]")
    assert shown(page) == pytest.approx(play)
    page.click(".zoom [data-zoom=all]")
    for _ in range(5):
        page.click("[data-zoom=in]")
    assert in_frame(page, f"#to-{ENTRY} .space")


def test_the_play_stays_in_the_frame_when_the_window_changes(visit, server):
    page = visit().sit_at(before_massenet(server))
    wide = page.get_attribute("#map", "viewBox")
    page.set_viewport_size(PHONE)
    expect(page.locator("#map")).not_to_have_attribute("viewBox", wide)
    asked = numbers(page.get_attribute("#map", "data-camera"))
    assert shown(page)[2] >= asked[2] - 1


def test_a_rival_a_corner_and_its_sign_explain_themselves(visit, server):
    page = visit().sit_at(before_massenet(server, stage="move", roll=4))
    page.click("#overview")
    page.click("#number-1 circle")
    expect(page.locator("#notice")).to_contain_text("2nd: Player 2")
    page.locator("#signs > *").nth(4).click()
    expect(page.locator("#notice")).to_contain_text("Loews: 3 moves must end")
    page.mouse.click(*on_screen(page, MONACO, MONACO["corners"][7]["spaces"][4]))
    expect(page.locator("#notice")).to_contain_text(re.compile("Piscine: 2 moves must end.* cannot take you there"))


def test_each_street_feature_explains_itself_where_it_lies(visit, server):
    city = built_in("race-city")
    page = visit().sit_at(planted(server, [{"space": city["grid"][0], "gear": 1}], ["me"], {"track": "race-city"}))
    page.click("#overview")
    for feature, about in FEATURES.items():
        page.mouse.click(*on_screen(page, city, city[feature][1]))
        expect(page.locator("#notice")).to_have_text(about)


def test_an_advanced_car_is_built_and_shod_by_touch_on_a_small_phone(visit, server):
    visitor = visit({"width": 360, "height": 640})
    me = server.create(["me"], "formula", track=circle(40, 1440), advanced=True, weather=True, build=True)
    page = visitor.sit_at(me)
    visitor.await_turn()
    holding = int(page.inner_text("#build-holding b"))
    visitor.select(".stepper:not(#build-holding) [id^=less-].open")
    visitor.select("#more-holding")
    visitor.move("#confirm")
    visitor.select("#fit-rain")
    assert page.locator("#confirm").bounding_box()["y"] + 44 <= 640
    visitor.move("#fit-rain")
    car = me.table()["view"]["cars"][0]
    assert (car["parts"]["holding"], car["tyre"], visitor.overflows()) == (holding + 1, "rain", False)
