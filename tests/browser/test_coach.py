"""Hints, the guided game, and the replay with its review."""

import json
import re

import pytest
from playwright.sync_api import expect

import tablee
from tests.bots.positions import doomed_at_loews
from tests.servers import match_at, wait_until

LAST_CARDS = {"hands": [["4", "10"], ["9"]], "rows": [[], []], "pile": ["4"], "stock": 0}
SMALL_PHONE = {"width": 360, "height": 640}
TALLEST_HINT = 115
TEXTS_UNDER_LABELS = """() => {
  const labels = [...document.querySelectorAll(".pin b")].map((label) => label.getBoundingClientRect());
  const meets = (box) => labels.some((label) => Math.min(box.right, label.right) - Math.max(box.left, label.left) > 2
    && Math.min(box.bottom, label.bottom) - Math.max(box.top, label.top) > 2);
  const texts = [...document.querySelectorAll(":is(#tray, #dock, #prompt) *")].flatMap((each) => [...each.childNodes]);
  return texts.filter((text) => text.nodeValue?.trim()).filter((text) => {
    const range = document.createRange();
    range.selectNode(text);
    return [...range.getClientRects()].some(meets);
  }).map((text) => text.nodeValue);
}"""
# Safari allows 100 calls in 30 s, and then throws.
SAFARI = """{
  const replace = history.replaceState.bind(history);
  Object.assign(window, { allowed: 100, calls: 0 });
  history.replaceState = (...given) => {
    if (++window.calls > window.allowed) throw new DOMException("Too often", "SecurityError");
    replace(...given);
  };
}"""


def ask_hint(page):
    page.click("#hint")
    page.wait_for_selector("#table:not([aria-busy]) .pin.foremost")


def replay_of(visitor, server, match, at=0):
    me = server.plant(match, ["me", *["normal"] * (match.game.players - 1)])
    visitor.page.goto(f"/t/{me.id}/replay?at={at}")
    visitor.page.wait_for_selector(".replay:not([aria-busy])")
    return visitor.page


def short_game(game_id):
    match, bot = tablee.Match(tablee.load(game_id, max_rounds=2), seed=1), tablee.bot("normal", seed=1)
    while (state := match.state).player != tablee.OVER:
        match.play(state.name(bot.choose(state.sight(state.player))))
    return match


@pytest.mark.parametrize("game_id", tablee.game_ids())
def test_a_guided_game_starts_in_one_touch_and_a_hint_is_marked_on_the_board(visit, game_id):
    visitor = visit(SMALL_PHONE)
    page = visitor.page
    page.goto(f"/rules/{game_id}")
    assert not visitor.overflows()
    page.click("text=Learn by playing")
    assert visitor.await_turn()
    first = page.inner_text("#lesson:not([hidden]) #lesson-text")
    page.click("text=Got it")
    expect(page.locator("#lesson:not([hidden]) #lesson-text", has_text=first)).to_have_count(0)
    ask_hint(page)
    expect(page.locator(".pin.foremost")).to_be_in_viewport()
    assert page.locator("#advice").bounding_box()["height"] < TALLEST_HINT
    assert page.evaluate(TEXTS_UNDER_LABELS) == []


def test_the_labels_of_a_hint_leave_the_odds_of_every_gear_to_be_read(visit, server):
    position = {"cars": [{"space": "L23", "gear": 4}, {"space": "L10", "gear": 4}], "rounds": 1}
    match = tablee.Match(tablee.load("formula", players=2), 1, position)
    page = visit(SMALL_PHONE).sit_at(server.plant(match, ["me", "open"]))
    ask_hint(page)
    expect(page.locator(".pin.foremost b")).to_have_text("1")
    expect(page.locator(".pin.foremost b")).to_be_visible()
    assert page.evaluate(TEXTS_UNDER_LABELS) == []


@pytest.mark.parametrize("way_out", ["close", "escape", "reload"])
@pytest.mark.server_only
def test_a_hint_outlasts_a_newcomer_and_gives_back_the_choice_that_was_half_made(visit, server, way_out):
    horses = [[53, "h4", "h5", "h6"], [25, "h4", "h5", "h6"]]
    me = server.plant(match_at("tactik", {"horses": horses, "hands": [["3", "9"], ["3", "5"]]}), ["me", "open"])
    visitor = visit()
    page = visitor.sit_at(me)
    visitor.await_turn()
    visitor.select("#tray [data-focus='9']")
    expect(page.locator("[data-play*='discard 9']:not(#moves *)").first).to_be_visible()
    ask_hint(page)
    me.guest(1)
    expect(page.locator("#seats")).to_contain_text("Max")
    expect(page.locator("#board [data-play*='play 3 on 53']").first).to_be_visible()
    expect(page.locator("#advice")).to_be_visible()
    if way_out == "close":
        page.click("[data-unhint]")
    elif way_out == "escape":
        page.keyboard.press("Escape")
    else:
        page.reload()
    expect(page.locator("#advice")).to_be_hidden()
    expect(page.locator("#board [data-play*='play 3 on 53']")).to_have_count(0)
    expect(page.locator("[data-play*='discard 9']:not(#moves *)").first).to_be_visible()


def test_the_review_shows_the_move_that_doomed_a_car_beside_a_better_one(visit, server):
    page = replay_of(visit(SMALL_PHONE), server, doomed_at_loews())
    item = page.locator(".blunders li", has_text="It led to going out")
    item.locator("a").click()
    made, better = json.loads(item.get_attribute("data-plans"))
    assert made["plan"][0] == "to L71"
    for kind, plan in (("made", made), ("better", better)):
        expect(page.locator(f".pin.{kind}")).to_be_in_viewport(ratio=1)
        expect(page.locator(f"#comparison .{kind}")).to_be_in_viewport(ratio=1)
        expect(page.locator(f"#comparison .{kind}")).to_contain_text(plan["label"])
    assert page.locator(".pin.made").bounding_box() != page.locator(".pin.better").bounding_box()
    assert page.locator("[data-play]:not([aria-disabled])").count() == 0
    page.click("[data-uncompare]")
    expect(page.locator(".pin, [data-play]")).to_have_count(0)
    expect(page.locator("#run")).to_be_in_viewport()


@pytest.mark.parametrize("game_id", tablee.game_ids())
@pytest.mark.slow_in_the_pocket
def test_a_replay_has_its_prompt_board_and_controls_in_view_on_a_phone(visit, server, game_id):
    visitor = visit(SMALL_PHONE, locale="fr")
    visitor.page.route("**/review", lambda route: route.fulfill(json={"review": ""}))
    page, controls = replay_of(visitor, server, short_game(game_id)), []
    for where in ("next", "next", "last", "previous"):
        at = page.get_attribute("#table", "data-at")
        page.click(f"[data-seek={where}]")
        page.wait_for_selector(f"#table:not([aria-busy], [data-at='{at}'])")
        for part in ("#prompt", "#board", ".transport", "#slider"):
            expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
        assert page.locator("#board").bounding_box()["height"] > 200
        controls.append(page.locator("#run").bounding_box())
    assert controls == controls[:1] * 4
    assert (page.evaluate("scrollY"), visitor.overflows()) == (0, False)
    expect(page.locator("#to-review")).to_be_in_viewport(ratio=0.99)
    page.click("#to-review")
    expect(page.locator("#review-title")).to_be_in_viewport(ratio=0.99)


@pytest.mark.server_only
def test_a_replay_spares_the_address_and_goes_on_when_safari_refuses_to_change_it(visit, server):
    visitor = visit()
    visitor.page.add_init_script(SAFARI)
    visitor.page.route("**/review", lambda route: route.fulfill(json={"review": ""}))
    page = replay_of(visitor, server, short_game("karts"))

    def step_to(stop, key):
        page.keyboard.press(key)
        page.wait_for_selector(f"#table[data-at='{stop}']:not([aria-busy])")

    for _ in range(10):
        step_to(1, "ArrowRight")
        step_to(0, "ArrowLeft")
    step_to(1, "ArrowRight")
    expect(page).to_have_url(re.compile(r"\?at=1$"))
    assert page.evaluate("calls / performance.now()") < 100 / 30_000
    calls = page.evaluate("window.allowed = calls")
    step_to(2, "ArrowRight")
    wait_until(lambda: page.evaluate("calls") > calls)
    step_to(3, "ArrowRight")


def test_a_finished_game_is_downloaded_opened_again_reviewed_and_played_on(visit, server):
    match = match_at("monkey", LAST_CARDS, ["play 4", "play 9"])
    page = visit().sit_at(server.plant(match, ["me", "normal"]))
    with page.expect_download() as download:
        page.click("text=Download the game")
    page.goto("/", wait_until="networkidle")
    page.set_input_files("#record", download.value.path())
    page.wait_for_selector(".replay:not([aria-busy])")
    expect(page.locator("#board").get_by_label("(9)").first).to_be_visible()
    page.keyboard.press("ArrowRight")
    expect(page.locator("#prompt")).to_contain_text("Move 2 of 2.")
    page.click("#run")
    expect(page.locator("#prompt")).to_contain_text("Gaston wins!")
    page.click(".blunders a")
    expect(page.locator("#prompt")).to_contain_text("Move 1 of 2.")
    page.click("text=Play on from here")
    page.wait_for_load_state("networkidle")
    page.click("text=Start the game")
    expect(page.locator("#prompt")).to_contain_text("Your turn.")
    assert (
        server.http.get(page.url.replace("/t/", "/api/tables/")).json()["view"] == match.game.start(LAST_CARDS).view()
    )
