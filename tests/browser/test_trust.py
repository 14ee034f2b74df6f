"""What a player chose is kept, what they touch answers at once, and nothing happens that they did not mean."""

import pytest
from playwright.sync_api import expect

import tablee
from tablee.tables.model.seats import new_token
from tests.browser.test_company import COUNTED_NOTES
from tests.servers import match_at, wait_until

SMALL = {"width": 360, "height": 640}
CARDS = {"hands": [["5", "5", "9"], ["9", "4", "4"]], "pile": ["4"]}
# No request leaves until the test says so: whatever shows meanwhile owes nothing to the network.
HELD_REQUESTS = """{
  const send = fetch;
  window.fetch = async (...request) => { await window.held; return send(...request); };
  const say = WebSocket.prototype.send;
  WebSocket.prototype.send = async function (text) { await window.held; say.call(this, text); };
  window.hold = () => { window.held = new Promise((resolve) => { window.release = resolve; }); };
}"""
WAKE_LOCK = """Object.defineProperty(navigator, "wakeLock", { value: { request: async () => {
  window.awake = true;
  return { release() { window.awake = false; } };
} } });"""
COVERED = """() => [...document.querySelectorAll("#prompt p, [data-hand], [data-primary]")].filter((thing) => {
  const box = thing.getBoundingClientRect();
  return box.bottom > innerHeight || [...document.querySelectorAll("#dock > *, #heard")].some((notice) => {
    const over = notice.getBoundingClientRect();
    return !notice.contains(thing) && over.height && over.top < box.bottom && over.bottom > box.top;
  });
}).map((thing) => thing.outerHTML.slice(0, 80))"""


def card(page, name):
    return page.locator(f"[data-focus^='play {name}']").first


def selection(page):
    return page.locator("#play[data-play]")


@pytest.fixture
def friends(server):
    me = server.plant(match_at("monkey", CARDS), ["me", "open"])
    return me, me.guest(1)


@pytest.mark.server_only
def test_a_selection_and_a_typed_line_outlive_all_but_a_move(visit, friends):
    (me, friend), visitor = friends, visit(SMALL)
    page = visitor.sit_at(me)
    visitor.select(card(page, 9))
    page.click("#open-chat")
    page.fill("#say input", "well pl")
    page.keyboard.press("Escape")

    def rename():
        friend.page("/seats/1/name", {"name": "Maxime"})
        expect(page.locator("#seat-1")).to_contain_text("Maxime")

    def switch_language():
        page.get_by_label("Français").click()
        page.wait_for_selector("html[lang=fr]")

    def leave_and_go_back():
        page.click(".brand")
        page.wait_for_selector("#running")
        page.go_back()

    for upset in (rename, page.reload, switch_language, leave_and_go_back):
        upset()
        assert visitor.await_turn()
        expect(selection(page)).to_have_attribute("data-play", '["play 9"]')
        expect(page.locator("#say input")).to_have_value("well pl")
    visitor.move(selection(page))
    assert me.table()["player"] == 1


@pytest.mark.parametrize("game_id", tablee.game_ids())
@pytest.mark.server_only
def test_a_touch_shows_before_any_answer_comes(visit, server, game_id):
    me, visitor = server.create(["me", "normal"], game_id), visit(SMALL)
    me.turn()
    visitor.page.add_init_script(HELD_REQUESTS)
    page = visitor.sit_at(me)
    for _ in range(3):
        assert visitor.await_turn()
        looks = page.evaluate("""() => {
          hold();
          const thing = document.querySelector("[data-primary]");
          const before = getComputedStyle(thing).filter;
          thing.dispatchEvent(new MouseEvent("click", { bubbles: true }));
          return [before, getComputedStyle(thing).filter];
        }""")
        assert looks[0] != looks[1]
        page.evaluate("release()")
        expect(page.locator("[data-touched]")).to_have_count(0)


@pytest.mark.server_only
def test_touches_made_faster_than_the_network_all_count(visit, friends):
    visitor = visit(SMALL)
    visitor.page.add_init_script(HELD_REQUESTS)
    page = visitor.sit_at(friends[0])
    assert visitor.await_turn()
    page.evaluate("hold()")
    for _ in range(2):
        card(page, 5).click()
    page.evaluate("release()")
    expect(selection(page)).to_have_attribute("data-play", '["play 5 5"]')


@pytest.mark.server_only
def test_a_double_tap_does_not_put_a_card_down_again(visit, friends):
    visitor = visit(SMALL)
    page = visitor.sit_at(friends[0])
    assert visitor.await_turn()
    card(page, 9).dblclick()
    assert visitor.await_turn()
    expect(selection(page)).to_have_attribute("data-play", '["play 9"]')


@pytest.mark.server_only
def test_tapping_to_hurry_the_others_never_uncovers_a_hand(visit, server):
    tokens = [new_token(), new_token()]
    match = match_at("monkey", {"hands": [["5", "9", "9"], ["9", "4", "4"], ["8", "8", "4"]], "pile": ["4"]})
    other = server.plant(match, [("me", tokens[0]), ("me", tokens[1]), ("me", tokens[1])], tokens[0])
    visitor = visit(SMALL)
    visitor.page.add_init_script(
        HELD_REQUESTS + "hold(); Object.defineProperty(Event.prototype, 'timeStamp', { get: () => window.now ?? 0 });"
    )
    page = visitor.sit_at(other.using(tokens[1]))
    expect(page.locator("#seat-0 .away")).to_be_attached()
    other.move("play 5").raise_for_status()
    page.wait_for_selector("#table[aria-busy]")
    tap = """([selector, now]) => {
      window.now = now;
      const where = { bubbles: true, detail: 1, clientX: 200, clientY: 400 };
      document.querySelector(selector).dispatchEvent(new MouseEvent("click", where));
      return document.querySelector("[data-uncover][data-touched]") !== null;
    }"""
    page.evaluate(tap, ["#board", 0])
    page.evaluate("release()")
    page.wait_for_selector("#table:not([aria-busy]) #cover")
    assert [page.evaluate(tap, ["[data-uncover]", now]) for now in (600, 1200, 1800, 4000)] == [False] * 3 + [True]
    expect(page.locator(".yours")).to_be_visible()


def test_at_one_screen_undo_asks_who_and_then_asks_the_other(visit, server):
    both, visitor = server.create(), visit(SMALL)
    page = visitor.sit_at(both)
    while both.table()["player"] == 0:
        visitor.move("#onward")
    page.click("#undo")
    expect(page.locator("#askers button")).to_have_count(2)
    expect(page.locator("#askers button:enabled")).to_have_text("Player 1")
    visitor.move("#askers button:enabled")
    expect(page.locator("#request")).to_contain_text("Waiting for Player 2.")
    visitor.move("#request >> text=Agree")
    expect(page.locator("#prompt")).to_contain_text("Player 1, your turn.")


@pytest.mark.server_only
def test_what_the_table_says_covers_nothing_and_stays_while_the_player_thinks(visit, friends):
    (me, friend), visitor = friends, visit(SMALL, locale="fr")
    me.move("play 5")
    visitor.page.clock.install()
    page = visitor.sit_at(friend)
    expect(page.locator("#seat-0 .away")).to_be_attached()
    me.page("/undo", {"seq": me.table()["seq"]})
    me.page("/chat", {"text": "Pardon, mon doigt a glissé ! " * 8})
    expect(page.locator("#request")).to_be_visible()
    expect(page.locator("#heard")).to_be_visible()
    assert page.evaluate(COVERED) == []
    visitor.move("#request >> text=Refuser")
    page.clock.fast_forward(15_000)
    expect(page.locator("#news")).to_be_visible()
    assert page.evaluate(COVERED) == []
    visitor.select(card(page, 9))
    visitor.move(selection(page))
    expect(page.locator("#news")).not_to_contain_text("Max")


@pytest.mark.server_only
def test_the_clock_waits_for_the_page(visit, server):
    me, visitor = server.create(["open", "me"]), visit()
    first = me.guest(0)
    me.page("/settings", {"timer": 60, "hints": True})
    visitor.page.add_init_script(HELD_REQUESTS)
    page = visitor.sit_at(me)
    expect(page.locator("#clock")).to_be_visible()
    page.evaluate("hold()")
    with first.news() as news:
        while (table := first.table())["moves"]:
            first.move(table["moves"][0])
        wait_until(lambda: news(lambda frame: frame["seq"] == table["seq"])["seconds"] > 60)
        expect(page.locator("#clock")).to_have_text("1:00")
        page.evaluate("release()")
        assert news(lambda frame: frame["seconds"] <= 60)["seq"] == table["seq"]


def test_sounds_are_off_until_asked_for_and_the_screen_stays_awake_until_the_end(visit, server):
    me, visitor = server.create(max_rounds=2), visit()
    visitor.page.add_init_script(COUNTED_NOTES + WAKE_LOCK)
    page = visitor.sit_at(me)
    visitor.move("#onward")
    assert page.evaluate("[window.notes ?? 0, window.awake]") == [0, True]
    page.click("#open-menu")
    page.check("#sounds")
    page.keyboard.press("Escape")
    page.evaluate("window.notes = 0")
    while visitor.await_turn():
        visitor.move_as_suggested()
    assert page.evaluate("window.notes") > 0
    page.wait_for_function("window.awake === false")


def test_a_tip_is_not_repeated_once_the_player_has_moved(visit):
    visitor = visit(SMALL)
    page = visitor.page
    page.goto("/rules/tactik")
    page.click("text=Learn by playing")
    tips = []
    for turn in range(60):  # the deal is by chance, and a player with no horse out meets no new tip
        if turn >= 6 and len(tips) > 2:
            break
        assert visitor.await_turn()
        visitor.choose_as_suggested()
        tips += page.locator("#lesson:not([hidden]) #lesson-text").all_text_contents()
        visitor.move_as_suggested()
    assert len(set(tips)) == len(tips) > 2
