"""axe-core finds nothing serious on any page, light or dark, and the keyboard alone plays every game."""

from pathlib import Path

import pytest

import tablee
from tablee.core.match import transcript_of
from tests.browser.visitor import DESKTOP, PHONE
from tests.needs import lacking
from tests.servers import match_at

pytestmark = pytest.mark.slow_in_the_pocket

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
SERIOUS = """async (within) => (await axe.run(within ?? document, {resultTypes: ["violations"]})).violations
  .filter(({impact}) => ["serious", "critical"].includes(impact))
  .flatMap(({id, nodes}) => nodes.slice(0, 3).map((node) => `${id}: ${node.target} ${node.failureSummary}`))"""
LAST_CARDS = {"hands": [["4", "10"], ["9"]], "rows": [[], []], "pile": ["4"], "stock": 0}
KEYED_MOVES = 6


def faults(page, within=None):
    """In both colour schemes."""
    if not AXE.is_file():
        lacking("axe-core is not installed: run `npm install`")
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text("utf-8"))
    found = []
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        found += [f"{scheme}, {fault}" for fault in page.evaluate(SERIOUS, within)]
    return found


def midgame(game_id):
    match, bot = tablee.Match(tablee.load(game_id), seed=3), tablee.bot("normal", seed=3)
    while len(transcript_of(match).steps) < 70 or match.state.player != 0:
        sight = match.state.sight(match.state.player)
        match.play(sight.name(bot.choose(sight)))
    return match


def test_the_check_can_fail(visit):
    page = visit().page
    page.goto("/docs")
    page.evaluate("document.querySelector('main').append(document.createElement('button'))")
    assert [fault.split(":")[0] for fault in faults(page)] == ["light, button-name", "dark, button-name"]


def test_the_lobby_and_the_form(visit, server):
    page = visit().sit_at(server.create())
    page.goto("/")
    assert faults(page) == []
    page.goto("/new/formula?friends=1")
    page.click("summary")
    assert faults(page) == []


@pytest.mark.server_only
def test_the_dialogs_the_result_and_the_replay(visit, server):
    page = visit(PHONE).sit_at(server.create(["me", "open", "normal"]))
    page.click("#open-chat")
    assert faults(page, "#chat") == []
    page.click("#open-menu")
    assert faults(page, "#menu") == []
    page = visit().sit_at(server.plant(match_at("monkey", LAST_CARDS, ["play 4", "play 9"]), ["me", "normal"]))
    assert faults(page) == []
    page.click("text=Replay and review")
    page.wait_for_selector("#graph > a")
    assert faults(page) == []


@pytest.mark.server_only
def test_the_preview(visit):
    page = visit(PHONE).page
    page.goto("/preview/formula/track?of=mirage&placing=finish")
    page.wait_for_selector("#finish")
    assert faults(page) == []


def test_a_screen_reader_is_told_each_new_line_once_and_then_what_is_asked(visit, server):
    horses = [{"kart": "king", "at": 1}, {"kart": "ten", "at": 30}]
    visitor = visit()
    page = visitor.sit_at(server.plant(match_at("karts", {"horses": horses}), ["me", "me"]))
    visitor.move("[data-primary]")
    visitor.await_turn()
    lines, asked = page.locator("#log li").all_text_contents()[::-1], page.text_content("#prompt")
    assert "rolls" in lines[0]
    assert page.locator("#voice p").all_text_contents() == [" ".join(text.split()) for text in (*lines, asked)]
    assert page.locator("#table [aria-live]:not([aria-live=off]), #voice p *").count() == 0

    page.reload()
    visitor.await_turn()
    assert page.locator("#voice p").count() == 0


@pytest.mark.parametrize("game_id", tablee.game_ids())
def test_a_table_in_mid_game_and_its_rules_and_then_play_by_keyboard(visit, server, game_id):
    match, visitor = midgame(game_id), visit(DESKTOP)
    me = server.plant(match, ["me", *["normal"] * (match.game.players - 1)])
    page = visitor.sit_at(me)
    assert visitor.await_turn()
    assert page.text_content("#summary").strip()
    assert faults(page) == []
    page.click("[data-opens=guide]")
    assert faults(page, "#guide") == []
    page.keyboard.press("Escape")
    page.press(".move-list summary", "Enter")
    page.keyboard.press("Tab")
    for _ in range(KEYED_MOVES):
        if not visitor.await_turn():
            break
        seq = page.get_attribute("#table", "data-seq")
        assert page.evaluate("document.activeElement.matches('#moves [data-play]')")
        page.keyboard.press("Enter")
        page.wait_for_selector(f"#table:not([data-seq='{seq}'])")
