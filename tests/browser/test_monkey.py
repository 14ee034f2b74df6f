import pytest
from playwright.sync_api import expect

import tablee
from tablee.core.transcript import Transcript
from tests.browser.keys import press
from tests.browser.visitor import DESKTOP, PHONE
from tests.games.monkey.model import KINDS
from tests.games.monkey.table import deal

pytestmark = pytest.mark.slow_in_the_pocket


def seated(server, state, steps=()):
    match = Transcript(state.game, state.position(), list(steps))
    return server.plant(match, ["me"] + ["open"] * (state.game.players - 1))


def view(me):
    return me.table()["view"]


def test_a_deal_is_played_to_its_end_by_touching_the_table(visit, server):
    match = tablee.Match(tablee.load("monkey", players=2, cat_depth=6, max_rounds=25), seed=1)
    visitor = visit()
    page = visitor.sit_at(server.plant(match, ["me", "normal"]))
    while visitor.await_turn():
        assert not visitor.overflows()
        if page.locator(".hand [data-focus]").count():
            visitor.select(".hand [data-focus]")
        visitor.move("#board .card[data-play]")
    expect(page.locator("#result h2")).to_contain_text("wins!")


def test_several_cards_are_selected_and_played_at_once(visit, server):
    me, visitor = seated(server, deal("5 5 5 9 m | 4", pile="4")), visit(PHONE)
    page = visitor.sit_at(me)
    for card in ("9", "monkey", "5", "5"):
        visitor.select(f"#held-{card}")
    expect(page.locator("#held-5")).to_contain_text("2/3")
    visitor.move("#play")
    assert view(me)["pile"] == ["4", "monkey=5", "5", "5"]
    expect(page.locator("#demand")).to_have_text("5 or higher")
    expect(page.locator(".run .on")).to_have_count(3)


def test_all_the_copies_are_one_touch_away_and_a_selection_can_be_cancelled(visit, server):
    me, visitor = seated(server, deal("5 5 5 9 | 4")), visit()
    page = visitor.sit_at(me)
    visitor.select("#held-9")
    visitor.select("#cancel")
    expect(page.locator(".chosen")).to_have_count(0)
    visitor.select("#held-5")
    visitor.move("#play-all")
    assert view(me)["pile"] == ["5", "5", "5"]


def test_a_card_that_cannot_be_played_says_why_and_the_pile_is_taken_by_touching_it(visit, server):
    me, visitor = seated(server, deal("9 11 | 4", pile="8")), visit()
    page = visitor.sit_at(me)
    page.click("#held-9")
    expect(page.locator("#notice")).to_contain_text("the pile asks for 8 or lower")
    page.click("#held-11")
    expect(page.locator("#notice")).to_contain_text("Its power: The pile is discarded.")
    visitor.move("#pile")
    assert view(me)["seats"][0]["hand"] == ["8", "9", "11"]


def test_the_draw_pile_is_tried_by_touching_it(visit, server):
    me, visitor = seated(server, deal("4 4 4 | 4", pile="10", stock=1)), visit()
    page = visitor.sit_at(me)
    visitor.move("#stock")
    expect(page.locator("#stock use")).to_have_attribute("href", "#m-card-cat")


def test_a_trade_is_a_hand_card_then_a_slot_which_stays_shown(visit, server):
    me, visitor = seated(server, deal("2 11 | 4", "4 5 | 6"), ["play 2"]), visit(PHONE)
    page = visitor.sit_at(me)
    visitor.select("#held-11")
    visitor.move("#slot-0-2")
    expect(page.locator("#slot-0-2 use").first).to_have_attribute("href", "#m-card-11")
    expect(page.locator("#held-5")).to_be_visible()


def test_a_look_is_a_touch_on_any_row_card_which_is_large_enough_even_among_six(visit, server):
    me, visitor = seated(server, deal("3 4 | 4 | 5 | 5 | 5 | 5", "4 | 6 10 | 9 | 9 | 9 | 9"), ["play 3"]), visit(PHONE)
    page = visitor.sit_at(me)
    assert page.locator("#slot-5-1").bounding_box()["width"] >= 44
    expect(page.locator("#skip")).to_be_in_viewport(ratio=1)
    visitor.move("#slot-1-2")
    expect(page.locator("#slot-1-2 use").first).to_have_attribute("href", "#m-card-10")
    expect(page.locator("#slot-1-1 use").first).to_have_attribute("href", "#m-back")


def test_a_power_can_be_declined(visit, server):
    me, visitor = seated(server, deal("3 4 | 4"), ["play 3"]), visit()
    visitor.sit_at(me)
    visitor.move("#skip")
    assert me.table()["player"] == 1


def test_cards_seen_to_go_into_another_hand_are_shown(visit, server):
    page = visit().sit_at(seated(server, deal("4 | 4", pile="5 5 9", turn=1), ["take"]))
    expect(page.locator("#rival-1 .tag")).to_have_text(["5×2", "9"])


@pytest.mark.parametrize(("viewport", "players"), [(PHONE, 3), (PHONE, 5), (PHONE, 6), (DESKTOP, 6)])
def test_a_hand_of_thirty_fits_at_any_table(visit, server, viewport, players):
    hand = " ".join(KINDS * 2 + KINDS[:6]).replace("monkey", "m")
    rows = ["7 8", "9 10", "1 11"] * 2
    state = deal(hand + " | " * (players - 1), " | ".join(rows[:players]))
    visitor = visit(viewport, locale="fr-FR")
    page = visitor.sit_at(seated(server, state))
    visitor.select("#held-5")
    assert not visitor.overflows()
    for thing in page.locator("#board :is(.card, .button)").all():
        box = thing.bounding_box()
        assert 0 <= box["x"] <= viewport["width"] - box["width"]
        assert box["y"] + box["height"] <= viewport["height"]
    assert page.locator("#held-5").bounding_box()["width"] >= 44


def test_the_hand_and_its_button_are_in_view_on_a_short_phone_and_on_one_turned_on_its_side(visit, server):
    page = visit(PHONE).sit_at(seated(server, deal("4 5 9 | 4 | 5 | 7", stock=5)))
    for width, height in ((390, 664), (844, 390)):
        page.set_viewport_size({"width": width, "height": height})
        for thing in ("#rival-3", "#pile", "#held-9", "#flip"):
            expect(page.locator(thing)).to_be_in_viewport(ratio=0.99)


def test_cards_fly_to_the_pile_and_on_to_the_discards(visit, server):
    me, visitor = seated(server, deal("11 4 | 4", pile="5")), visit(motion=True)
    page = visitor.sit_at(me)
    page.evaluate("""() => {
        window.flown = [];
        const note = (node) => node.matches?.(".tossed") && flown.push(node.firstChild.getAttribute("href"));
        new MutationObserver((changes) => changes.forEach((change) => change.addedNodes.forEach(note)))
            .observe(document.body, { childList: true });
    }""")
    visitor.select("#held-11")
    visitor.move("#pile")
    assert page.evaluate("flown") == ["#m-card-11", "#m-card-11", "#m-card-5"]


def test_two_cards_are_played_by_the_keyboard(visit, server):
    me = seated(server, deal("5 5 9 | 4", "4 5 | 6"))
    page = visit().sit_at(me)
    expect(page.locator("[data-primary]")).to_have_id("held-5")
    press(page, "#held-5", "#held-5", "#play")
    assert view(me)["pile"] == ["5", "5"]


def test_the_cover_of_a_shared_screen_leaves_the_pile_in_view(visit, server):
    state = deal("4 | 5 | 9", pile="3")
    page = visit(PHONE).sit_at(server.plant(Transcript(state.game, state.position(), []), ["me"] * 3))
    demand = page.locator("#demand").bounding_box()
    assert demand["y"] + demand["height"] < page.locator("#cover").bounding_box()["y"]


SMALL = {"width": 360, "height": 640}
SIX_ROWS = "7 8 9 10 | 7 8 9 10 | 4 5 6 11 | 4 5 6 11 | 1 2 3 m | 1 2 3 m"


def test_six_seats_and_a_hand_of_every_kind_fit_a_small_phone(visit, server):
    hand = " ".join(KINDS).replace("monkey", "m")
    state = deal(f"{hand} | 4 | 5 | 7 | 8 | 9", SIX_ROWS, pile="2", stock=5, options={"beans": True})
    page = visit(SMALL, locale="fr-FR").sit_at(seated(server, state))
    for thing in ("#rival-1", "#rival-5", "#pile", "#demand", "#held-monkey", "#flip"):
        expect(page.locator(thing)).to_be_in_viewport(ratio=0.99)
    assert page.locator("#held-5").bounding_box()["width"] >= 44


def test_the_cards_of_six_seats_can_be_read_in_the_replay_on_a_small_phone(visit, server):
    me = seated(server, deal("4 | 4 5 9 | 5 | 7 | 8 | 9", SIX_ROWS.replace("7 8 9 10", "-", 1)), ["play 4"])
    page = visit(SMALL).sit_at(me)
    page.goto(f"/t/{me.id}/replay")
    expect(page.locator("#rival-5")).to_be_in_viewport(ratio=0.99)
    assert min(card.bounding_box()["width"] for card in page.locator(".rival .card").all()) >= 28


def test_the_ranking_of_a_deal_stays_while_the_next_one_begins(visit, server):
    me, visitor = seated(server, deal("4 | 5", "- | 6", options={"beans": True})), visit(SMALL)
    page = visitor.sit_at(me)
    visitor.select("#held-4")
    visitor.move("#play")
    expect(page.locator(".deal")).to_have_text("Deal 2/4")
    expect(page.locator("#news")).to_contain_text("Deal 1 is over: Player 1, Player 2.")
