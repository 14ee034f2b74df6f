"""Hints, the guided game, and the replay with its review."""

import pytest
from playwright.sync_api import expect

import tablee
from tests.browser.visitor import PHONE
from tests.servers import match_at

LAST_CARDS = {"hands": [["4", "10"], ["9"]], "rows": [[], []], "pile": ["4"], "stock": 0}


@pytest.mark.parametrize("game_id", tablee.game_ids())
def test_a_guided_game_starts_in_one_touch_and_a_hint_is_marked_on_the_board(visit, game_id):
    visitor = visit(PHONE)
    page = visitor.page
    page.goto(f"/rules/{game_id}")
    assert not visitor.overflows()
    page.click("text=Learn by playing")
    assert visitor.await_turn()
    first = page.inner_text("#lesson:not([hidden]) #lesson-text")
    page.click("text=Got it")
    expect(page.locator("#lesson:not([hidden]) #lesson-text", has_text=first)).to_have_count(0)
    page.click("#hint")
    expect(page.locator(".pin.chosen")).to_be_visible()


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
