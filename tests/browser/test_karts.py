import pytest
from playwright.sync_api import expect

from tests.browser.keys import press
from tests.browser.visitor import PHONE
from tests.servers import match_at

pytestmark = pytest.mark.slow_in_the_pocket

FAST_KARTS = {"karts": "jack,queen", "jack_bonus": 3, "queen_bonus": 3}


def armed(server, item, steps=(), at=12, rival=19):
    horses = [{"kart": "king", "at": at, "item": item}, {"kart": "queen", "at": rival}]
    return server.plant(match_at("karts", {"horses": horses}, steps), ["me", "open"])


def horses(me):
    return [(horse["at"], horse["item"]) for horse in me.table()["view"]["horses"]]


def test_a_whole_race_is_played_by_touching_the_board(visit, server):
    visitor = visit(PHONE, locale="fr-FR")
    page = visitor.sit_at(server.create(["me", "normal"], players=2, **FAST_KARTS))
    while visitor.await_turn():
        assert not visitor.overflows()
        if page.locator("#item[data-primary]").count():
            visitor.move_as_suggested()
        else:
            visitor.move("#board [data-play]" if page.locator("#board [data-play]").count() else "#onward")
    expect(page.locator("#result h2")).to_contain_text("gagne")
    finished = page.url
    page.click("[data-rematch]")
    page.wait_for_url(lambda url: url != finished)
    assert visitor.await_turn()


def test_one_touch_drives_on_and_keeps_the_item_and_one_that_cannot_be_used_says_why(visit, server):
    me, visitor = armed(server, "green", ["roll", "die 4"]), visit()
    page = visitor.sit_at(me)
    visitor.move("#destination")
    assert (horses(me)[0], me.table()["player"]) == ((16, "green"), 1)
    visitor.sit_at(armed(server, "red", at="inn1"))
    page.click("#item")
    expect(page.locator("#notice")).to_contain_text("from an inn")


def test_a_square_on_the_way_is_where_the_shell_is_thrown_from(visit, server):
    me, visitor = armed(server, "green", ["roll", "die 4"]), visit(PHONE)
    page = visitor.sit_at(me)
    visitor.select("#stop-1")
    expect(page.locator("#prompt")).to_contain_text("would take nobody out")
    visitor.select("#stop-3")
    expect(page.locator("#prompt")).to_contain_text("would hit Player 2")
    assert me.table()["seq"] == 0
    visitor.move("#aim >> text=Throw it")
    assert horses(me) == [(16, None), ("inn1", None)]
    expect(page.locator("#log")).to_contain_text("Player 2 is hit by a green shell from Player 1")


def test_an_item_is_used_on_arrival_from_a_close_up_with_squares_as_wide_as_a_finger(visit, server):
    me, visitor = armed(server, "red", ["roll", "die 4"], at=62, rival=67), visit(PHONE)
    page = visitor.sit_at(me)
    visitor.select("#stop-2")
    expect(page.locator("#aim")).to_contain_text("From square 6")  # as the board prints it, and not 64
    assert min(page.locator("#stop-3").bounding_box()[side] for side in ("width", "height")) >= 44
    visitor.select("#stop-4")
    expect(page.locator("#aim")).to_contain_text("On arrival")
    visitor.move("#do-throw")
    assert horses(me) == [(66, None), ("inn4", None)]


def test_a_banana_is_placed_then_nudged_and_dropped_only_once_confirmed(visit, server):
    me, visitor = armed(server, "banana"), visit(PHONE)
    page = visitor.sit_at(me)
    for target in ("#item", "#spot-40", "#keep"):
        visitor.select(target)
    assert page.locator(".spot").count() == 0
    for target in ("#item", "#spot-40", "#elsewhere", "#spot-23", "#spot-21", "#later"):
        visitor.select(target)
    expect(page.locator("#prompt")).to_contain_text("3 squares ahead of Player 2")
    assert me.table()["seq"] == 0
    visitor.move("#do-drop")
    assert me.table()["view"]["hazards"] == {"22": "banana"}


def test_the_main_button_first_aims_an_item_that_is_worth_using_and_then_uses_it(visit, server):
    me, visitor = armed(server, "red", ["roll", "die 3"], at=9), visit()
    expect(visitor.sit_at(me).locator("[data-primary]")).to_have_id("item")
    visitor.move_as_suggested()
    expect(visitor.page.locator("#log")).to_contain_text("red shell")


def test_karts_travel_square_by_square_and_shells_fly(visit, server):
    me, visitor = armed(server, "red", ["roll", "die 3"], at=9), visit(motion=True)
    page = visitor.sit_at(me)
    page.evaluate("""() => {
        const animate = Element.prototype.animate;
        window.played = [];
        Element.prototype.animate = function (frames, timing) {
            if (timing.duration) played.push([this.id || this.getAttribute("href"), frames.length]);
            return animate.call(this, frames, timing);
        };
    }""")
    visitor.select("#item")
    visitor.move("#aim .primary")
    played = page.evaluate("played")
    assert ["#k-red", 11] in played
    assert ["kart-0", 4] in played
    expect(page.locator("#caption")).to_be_hidden()
    expect(page.locator("#effects *")).to_have_count(0)


def test_a_double_tap_on_the_item_does_not_spend_it(visit, server):
    me, visitor = armed(server, "mushroom"), visit()
    page = visitor.sit_at(me)
    visitor.select("#item")
    page.hover("#aim .primary")
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    visitor.select("#keep")
    assert horses(me)[0] == (12, "mushroom")


@pytest.mark.server_only
def test_an_aim_is_dropped_when_the_table_moves_on(visit, server):
    both = [{"kart": "king", "at": 9, "item": "red"}, {"kart": "queen", "at": 30, "item": "star"}]
    me, visitor = server.plant(match_at("karts", {"horses": both}, ["roll", "die 2"]), ["me", "me"]), visit()
    page = visitor.sit_at(me)
    visitor.select("#stop-0")
    me.move("throw")
    expect(page.locator("#prompt")).to_contain_text("Player 2, your turn. Touch your item first, or roll the die")


def test_a_shell_is_thrown_by_the_keyboard_and_a_corner_explains_itself(visit, server):
    me = armed(server, "green", ["roll", "die 4"])
    page = visit().sit_at(me)
    press(page, "#stop-3", "#later")
    page.keyboard.press("Enter")  # one press too many spends nothing
    expect(page.locator("#later")).to_be_focused()
    press(page, "#do-throw")
    assert horses(me) == [(16, None), ("inn1", None)]
    page.locator("#landmarks > *").last.click()
    expect(page.locator("#notice")).to_contain_text("The start, and the finish")
