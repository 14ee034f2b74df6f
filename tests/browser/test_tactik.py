import pytest
from playwright.sync_api import expect

from tests.browser.keys import press
from tests.browser.visitor import PHONE
from tests.servers import match_at

pytestmark = pytest.mark.slow_in_the_pocket

OTHER_HANDS = [["2", "3"], ["6", "8"], ["9", "12"]]
PLAYS = ":is(#board, #strides) [data-play]"
FITS = "document.documentElement.scrollWidth <= innerWidth && choices.getBoundingClientRect().bottom <= innerHeight"


def seated(server, horses, hand, steps=(), **options):
    position = {"horses": horses, "hands": [hand.split(), *OTHER_HANDS][: len(horses)]}
    return server.plant(match_at("tactik", position, steps, **options), ["me"] + ["open"] * (len(horses) - 1))


def horses(me):
    return me.table()["view"]["horses"]


def card(name):
    return f"#hand button:has(use[href='#t-card-{name}'])"


def take_turn(visitor):
    """Play a card that can be played, as far as it goes, or else discard one."""
    page = visitor.page
    playable = page.locator(".t-ready")
    visitor.select(playable.first if playable.count() else "#card-0")
    while not page.locator(PLAYS).count():
        onward = page.locator("#naming [data-focus], #strides [data-focus], #horses [data-focus]")
        if not onward.count():
            visitor.move("#discard")
            return
        visitor.select(onward.last)
    visitor.move(page.locator(PLAYS).last)


def test_a_game_is_played_from_its_deal_to_its_end_by_touching_cards_and_board(visit, server):
    """Some thirty rounds bring four horses home. The limit is for the rare deals that do not."""
    me, visitor = (
        server.create(["me", "normal"], "tactik", players=2, jokers=4, max_rounds=60),
        visit(PHONE, locale="fr"),
    )
    page = visitor.sit_at(me)
    while visitor.await_turn():
        assert page.evaluate(FITS)
        take_turn(visitor)
    view = me.table()["view"]
    home = [sum(isinstance(where, str) for where in colour) for colour in view["horses"]]
    assert max(home) == 4 or view["turns"] == 120
    expect(page.locator("#result h2")).to_contain_text("gagne")


def test_a_card_then_a_horse_or_its_landing_square(visit, server):
    visitor = visit(PHONE)
    for target, wanted in [("#horse-0-3", [[8, 53], []]), ("#to-h3", [[3, "h3"], [8]])]:
        me = seated(server, [[3, 53], [8]], "5")
        page = visitor.sit_at(me)
        visitor.select(card(5))
        expect(page.locator(".t-lit")).to_have_count(2)
        visitor.move(target)
        assert horses(me) == wanted


def test_a_lone_landing_square_is_as_wide_as_a_finger_but_leaves_a_neighbour_its_own(visit, server):
    me, visitor = seated(server, [[3, 30], [36]], "5"), visit(PHONE)
    page = visitor.sit_at(me)
    visitor.select(card(5))
    assert page.locator("#to-8").bounding_box()["width"] >= 44
    page.click("#horse-1-36")
    expect(page.locator("#notice")).to_contain_text("steps from home")
    beside = page.locator("#to-8").bounding_box()
    page.mouse.click(beside["x"] + 3, beside["y"] + beside["height"] / 2)
    page.wait_for_selector("#table[data-seq='1']")
    assert horses(me) == [[8, 30], [36]]


def test_a_seven_is_a_draft_that_can_be_taken_back_until_it_is_complete(visit, server):
    me, visitor = seated(server, [[3, 20], [5, 24]], "7"), visit(PHONE)
    page = visitor.sit_at(me)
    visitor.select(card(7))
    visitor.select("#draft-3")
    assert min(page.locator("#to-4").bounding_box()[side] for side in ("width", "height")) >= 44
    visitor.select("#to-9")
    expect(page.locator("#prompt")).to_contain_text("1 step left")
    taking_back = page.locator("#back").bounding_box()
    visitor.select("#back")
    assert page.locator("#discard").bounding_box()["x"] > taking_back["x"] + taking_back["width"]
    visitor.select("#pick-3")
    assert min(page.locator("#stride-3").bounding_box()[side] for side in ("width", "height")) >= 44
    visitor.select("#stride-3")
    expect(page.locator(".t-left")).to_have_count(4)
    assert me.table()["seq"] == 0
    visitor.move("#to-24")
    assert (horses(me), me.table()["seq"]) == ([[6, 24], []], 1)


def test_the_joker_picks_a_card_and_the_swap_two_horses(visit, server):
    me, visitor = seated(server, [[3, 9], [40]], "joker"), visit(PHONE)
    visitor.sit_at(me)
    for target in (card("joker"), "#as-swap", "#horse-0-3", "#horse-0-9"):
        visitor.select(target)
    visitor.move("#horse-1-40")
    assert horses(me) == [[3, 40], [9]]


def test_a_play_begun_from_the_list_is_finished_on_the_board(visit, server):
    visitor = visit()
    for steps, target, wanted in [
        (["joker as 10"], "#horse-0-stall-2", [0, 3]),
        (["play 7", "step 3"], "#to-10", [10]),
    ]:
        me = seated(server, [[3], []], "7 joker", steps)
        visitor.sit_at(me)
        visitor.move(target)
        assert horses(me)[0] == wanted


def test_a_card_with_no_play_says_why_and_is_discarded_by_a_second_touch_unless_play_is_forced(visit, server):
    me, visitor = seated(server, [[], []], "5 8"), visit()
    page = visitor.sit_at(me)
    visitor.select(card(8))
    expect(page.locator("#prompt")).to_contain_text("no horse out")
    visitor.move("#discard")
    assert me.table()["view"]["discards"] == ["8"]
    visitor.sit_at(seated(server, [[], []], "1 8", forced_play=True))
    visitor.select(card(8))
    page.click("#discard")
    expect(page.locator("#notice")).to_contain_text("Play is forced")


def test_partners_at_one_screen_exchange_behind_the_cover(visit, server):
    match = match_at("tactik", {"hands": [["5", "10"], *OTHER_HANDS]}, teams=True)
    visitor = visit(PHONE)
    page = visitor.sit_at(server.plant(match, ["me", "open", "me", "open"]))
    for gift in (10, 6):
        expect(page.locator("#hand button")).to_have_count(0)
        visitor.select("[data-uncover]")
        visitor.select(card(gift))
        visitor.move("#give")
    visitor.select("[data-uncover]")
    expect(page.locator(card(6))).to_be_visible()
    expect(page.locator("#seat-2 .t-known use")).to_have_attribute("href", "#t-card-10")


def test_a_card_flies_and_one_horse_makes_each_step_of_a_seven(visit, server):
    visitor = visit(motion=True)
    page = visitor.sit_at(seated(server, [[54], [55]], "7"))
    page.evaluate("""() => {
        const animate = Element.prototype.animate;
        window.played = [];
        Element.prototype.animate = function (frames, timing) {
            played.push(this.id || (this.firstChild ?? this).getAttribute("href"));
            return animate.call(this, frames, timing);
        };
    }""")
    visitor.select(card(7))
    visitor.move("#to-h6")
    played = page.evaluate("played")
    assert (played[0], played.count("horse-0-54"), played.count("horse-1-55")) == ("#t-card-7", 7, 1)


def test_a_horse_says_why_it_cannot_move_and_another_is_played_by_the_keyboard(visit, server):
    me = seated(server, [[53, "h5"], [8]], "3")
    page = visit().sit_at(me)
    press(page, "#card-0")
    page.click("#horse-0-h5")
    expect(page.locator("#notice")).to_contain_text("no room for that move")
    page.click("#horse-1-8")
    expect(page.locator("#notice")).to_contain_text("20 steps from home")
    press(page, "#horse-0-53")
    assert horses(me)[0] == ["h1", "h5"]
