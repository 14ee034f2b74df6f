"""On a small phone, what is needed to play is in view and uncovered, at every decision of a game with the most seats.

The seeded game is played here, and the page is handed each of its frames as the server would draw it.
"""

import json
from dataclasses import replace

import pytest
from playwright.sync_api import expect

import tablee
from tablee.core.suggestion import suggested
from tablee.pages.scene import Scene
from tablee.tables.model.history import redone
from tablee.tables.model.seats import Seat, holder_of
from tablee.tables.model.table import Change, Settings, Table
from tests.servers import wait_until

pytestmark = pytest.mark.slow_in_the_pocket

PHONES = [{"width": 360, "height": 640}, {"width": 390, "height": 664}]
OPTIONS = {"monkey": {"beans": True}}
LEAST_BOARD = 150
LONGEST_TOUCHES = 30
MISPLACED = """(leastBoard) => {
  const faults = [];
  const shown = (selector) => [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  const shields = shown("#dock > *, .bar, .over-board, .zoom");
  const needed = "#prompt p, [data-hand], [data-hand] :is([data-play], [data-focus]), [data-primary], .after-game > *";
  for (const thing of shown(needed)) {
    const box = thing.getBoundingClientRect();
    const frame = thing.closest("#board")?.getBoundingClientRect() ?? new DOMRect(0, 0, innerWidth, innerHeight);
    const name = thing.id || thing.outerHTML.slice(0, 90);
    const slack = thing.closest("svg") ? Math.min(box.width, box.height) / 4 : 1;
    const within = (outer) => box.left > outer.left - slack && box.top > outer.top - slack
      && box.right < outer.right + slack && box.bottom < outer.bottom + slack;
    if (!within(frame) || !within(new DOMRect(0, 0, innerWidth, innerHeight))) faults.push(`${name} is out of view`);
    for (const shield of shields.filter((each) => !each.contains(thing))) {
      const over = shield.getBoundingClientRect();
      const across = Math.min(box.right, over.right) - Math.max(box.left, over.left);
      const down = Math.min(box.bottom, over.bottom) - Math.max(box.top, over.top);
      if (across > slack && down > slack) faults.push(`${name} is under ${shield.id || shield.className}`);
    }
    if (thing.matches("[data-primary]:not(svg *), .after-game > *")) {
      const top = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
      if (!thing.contains(top) && !top?.closest("[data-hand]")) faults.push(`${name} cannot be touched`);
    }
  }
  for (const result of shown("#result")) {
    if (result.scrollHeight > result.clientHeight + 1) faults.push("the result does not show every place");
    const isCut = (name) => name.scrollWidth > name.clientWidth && name.textContent.length <= 8;
    for (const name of shown("#result .who").filter(isCut)) faults.push(`the result cuts ${name.textContent} short`);
  }
  if (!shown("[data-primary]").length) faults.push("there is no main button");
  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
  if (document.getElementById("board").offsetHeight < leastBoard) faults.push("the board is squeezed away");
  return faults;
}"""
# With all that can crowd the screen by itself: the clock, and the longest tip of the moment.
SHOW = """async (frame) => {
  (await import("/static/js/stage.js")).draw(frame);
  Object.assign(document.getElementById("clock"), { hidden: false, textContent: "5:00" });
  const [tip] = frame.lessons.map((lesson) => lesson.text).sort((one, other) => other.length - one.length);
  document.getElementById("lesson").hidden = !tip;
  document.getElementById("lesson-text").textContent = tip ?? "";
  const main = document.querySelector("[data-primary]");
  return { play: main?.dataset.play, focus: main?.dataset.focus };
}"""
NEWS = """() => {
  const line = `<li>${"Quelqu’un vient de perdre un point. ".repeat(2)}</li>`;
  Object.assign(document.getElementById("news"), { hidden: false, innerHTML: line.repeat(2) });
}"""
FRAMED = """async () => {
  const { look } = await import("/static/js/camera.js");
  const wanted = document.querySelector("svg[data-world]")?.dataset.camera;
  if (wanted) look(wanted.split(" ").map(Number), 0);
}"""


def crowded(game_id):
    return tablee.load(game_id, players=tablee.load(game_id).spec.players.high, **OPTIONS.get(game_id, {}))


def after(table, moves, dice):
    state, steps = table.state.copy(), list(moves)
    for move in moves:
        state.play(move)
    while state.player == tablee.CHANCE:
        steps.append(state.name(state.random_action(dice)))
        state.play(steps[-1])
    return redone(table, Change(table.seq + 1, steps))


def frames(match, token, language, show):
    """Each drawing that the first seat meets as it follows the main button, and the last of the game."""
    seats = (Seat(holder=holder_of(token), name="Marie-Charlotte"), *[Seat(bot="normal")] * (match.game.players - 1))
    table = replace(Table.opened("", holder_of(token), seats, match.state, ()), settings=Settings(300))
    dice = tablee.Rng(1)
    while not table.over:
        if table.player:
            table = after(table, suggested(table.state.sight(table.player), most=1), dice)
            continue
        main = {"focus": ""}
        for _ in range(LONGEST_TOUCHES):
            main = show(Scene(table, token, language, None, None, main["focus"]).frame(guided=True))
            yield f"seq {table.seq}"
            if main["play"]:
                break
        assert main["play"], "the main button never makes a move"
        table = after(table, json.loads(main["play"]), dice)
    show(Scene(table, token, language, None, None).frame())
    yield "the end"


@pytest.mark.parametrize("phone", PHONES, ids=lambda phone: str(phone["width"]))
@pytest.mark.parametrize("language", ["fr", "en"])
@pytest.mark.parametrize("game_id", tablee.game_ids())
def test_the_prompt_the_hand_and_the_main_button_are_in_view_and_uncovered(visit, server, game_id, language, phone):
    match = tablee.Match(crowded(game_id), seed=1)
    me = server.plant(match, ["me", *["open"] * (match.game.players - 1)])
    page = visit(phone, locale=language, has_touch=True).sit_at(me)
    wait_until(lambda: page.locator("#table:not([aria-busy])").count())
    page.evaluate("document.documentElement.style.opacity = 0")  # the geometry is the same, and nothing is painted
    for moment in frames(match, me.token, language, lambda frame: page.evaluate(SHOW, frame)):
        page.evaluate(FRAMED)
        assert page.evaluate(MISPLACED, LEAST_BOARD) == [], moment
    page.evaluate(NEWS)
    assert page.evaluate(MISPLACED, LEAST_BOARD) == [], "the end, with news of the last moves"


@pytest.mark.parametrize("game_id", tablee.game_ids())
def test_a_hint_and_the_news_do_not_squeeze_the_board_together(visit, server, game_id):
    visitor = visit(PHONES[0], locale="fr")
    page = visitor.sit_at(server.create(["me", "me"], game_id, players=2))
    assert visitor.await_turn()
    if page.locator("#cover").count():
        visitor.select("[data-uncover]")
    page.click("#hint")
    page.wait_for_selector("#table:not([aria-busy]) .pin.foremost")
    board = page.locator("#board").bounding_box()
    page.evaluate(NEWS)
    assert page.locator("#board").bounding_box() == board
    page.click("[data-unhint]")
    expect(page.locator("#news")).to_be_visible()


@pytest.mark.parametrize(
    ("game_id", "options"), [*((game_id, {"max_rounds": 2}) for game_id in tablee.game_ids()), *OPTIONS.items()]
)
def test_the_result_shows_every_place_with_its_remark(visit, server, game_id, options):
    players = crowded(game_id).players
    match, bot = tablee.Match(tablee.load(game_id, players=players, **options), seed=2), tablee.bot("normal", seed=1)
    while (state := match.state).player != tablee.OVER:
        match.play(state.name(bot.choose(state.sight(state.player))))
    page = visit(PHONES[0], locale="fr").sit_at(server.plant(match, ["me", *["normal"] * (players - 1)]))
    page.wait_for_selector("#table:not([aria-busy]) #result")
    assert page.evaluate(MISPLACED, LEAST_BOARD) == []
