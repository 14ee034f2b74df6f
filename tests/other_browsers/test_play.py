"""Each game in Firefox and in WebKit, by real clicks on what the table suggests."""

import json
from contextlib import suppress

import pytest

import tablee
from tests.other_browsers import drivers
from tests.servers import wait_until

MOVES = 3
MOST_CLICKS = 12
FAST_KEYS = 120  # Safari changes the address 100 times in 30 s at most
PHONE = (360, 640)  # WebKit's window goes no narrower than about 450
DESKTOP = (1280, 800)
SETTLED = "#table:not([aria-busy], :has([data-touched]))"
MY_TURN = f"{SETTLED} [data-primary]"
# A point of the thing that nothing covers, as a finger would find one.
POINT_ON = """(selector) => {
  const thing = document.querySelector(selector);
  thing?.scrollIntoView({ block: "nearest", behavior: "instant" });
  const box = thing?.getBoundingClientRect();
  const shares = [0.5, 0.3, 0.7, 0.1, 0.9];
  const at = (across, down) => [box.x + box.width * across, box.y + box.height * down].map(Math.round);
  const points = box ? shares.flatMap((across) => shares.map((down) => at(across, down))) : [];
  return points.find(([x, y]) => thing.contains(document.elementFromPoint(x, y)));
}"""
# Looking again from inside the page is far cheaper than asking again.
SOON = """((look) => async (...given) => {
  for (let tries = 0; tries < 20 && !look(...given); tries++) await new Promise((resolve) => setTimeout(resolve, 25));
  return look(...given);
})"""
PRESS_FAST = """async (keys) => {
  for (const key of keys) {
    document.dispatchEvent(new KeyboardEvent("keydown", { key }));
    await new Promise((resolve) => setTimeout(resolve, 5));
  }
}"""


class Tab:
    def __init__(self, browser):
        self.browser = browser

    def call(self, function, *arguments):
        return self.browser.evaluate(f"({function})(...{json.dumps(arguments)})")

    def until(self, function, *arguments):
        def look():
            with suppress(drivers.Refused):
                return self.call(f"{SOON}({function})", *arguments)

        return wait_until(look)

    def wait_for(self, selector):
        self.until("(selector) => Boolean(document.querySelector(selector))", selector)

    def click(self, selector):
        self.browser.click(*self.until(POINT_ON, selector))

    def seq(self):
        """Once it is the visitor's turn."""
        return int(self.until("(turn) => document.querySelector(turn)?.closest('#table').dataset.seq", MY_TURN))

    def overflows(self):
        return self.browser.evaluate("document.documentElement.scrollWidth > innerWidth")


@pytest.fixture(scope="module", params=[drivers.firefox, drivers.webkit])
def browser(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("browser")) as started:
        yield started


@pytest.fixture
def tab(browser):
    yield Tab(browser)
    errors = browser.take_errors()
    browser.goto("about:blank")
    assert errors == []


def make_moves(tab, server, table_id, count):
    """Whatever is suggested, until the table has changed that many times."""
    for _ in range(count):
        seq = tab.seq()
        for _ in range(MOST_CLICKS):
            tab.click(MY_TURN)
            if tab.seq() > seq:
                break
        assert tab.seq() > seq
    assert tab.seq() == server.http.get(f"/api/tables/{table_id}").json()["seq"]


@pytest.mark.parametrize("game_id", tablee.game_ids())
def test_a_game_is_played_left_and_taken_up_again(tab, server, game_id, tmp_path):
    browser = tab.browser
    browser.resize(*PHONE)
    browser.goto(server.url)
    browser.evaluate("localStorage.setItem('tablee.pace', 6)")
    tab.click(f"#game-{game_id} .primary[data-quick]")
    tab.wait_for(MY_TURN)
    table_id = browser.evaluate("document.getElementById('table').dataset.id")
    make_moves(tab, server, table_id, MOVES)

    seq = tab.seq()
    browser.back()
    tab.click(f"#running a[href='/t/{table_id}']")
    assert tab.seq() == seq
    make_moves(tab, server, table_id, 1)

    seq = tab.seq()
    browser.reload()
    assert tab.seq() == seq
    make_moves(tab, server, table_id, 1)
    (tmp_path / "table.png").write_bytes(browser.screenshot())
    assert not tab.overflows()


@pytest.mark.parametrize("game_id", tablee.game_ids())
def test_a_replay_keeps_up_with_fast_keys(tab, server, game_id, tmp_path):
    match, bot = tablee.Match(tablee.load(game_id, max_rounds=2), seed=1), tablee.bot("normal", seed=1)
    while (state := match.state).player != tablee.OVER:
        match.play(state.name(bot.choose(state.sight(state.player))))
    table = server.plant(match, ["me", *["normal"] * (match.game.players - 1)])
    tab.browser.resize(*DESKTOP)
    tab.browser.goto(f"{server.url}/t/{table.id}/replay?at=0")
    tab.wait_for(".replay:not([aria-busy])")
    last = int(tab.browser.evaluate("document.getElementById('slider').max"))
    tab.call(PRESS_FAST, ["ArrowRight", "ArrowLeft"] * (FAST_KEYS // 2) + ["ArrowRight"] * 3)
    tab.wait_for("#table[data-at='3']:not([aria-busy])")
    tab.click("[data-seek=last]")
    tab.until("(last) => location.search === `?at=${last}`", last)
    tab.browser.reload()
    tab.wait_for(f"#table[data-at='{last}']:not([aria-busy])")
    (tmp_path / "replay.png").write_bytes(tab.browser.screenshot())
    assert not tab.overflows()


def test_the_pocket_plays_hints_and_keeps_its_game(tab, host, tmp_path):
    browser = tab.browser
    browser.resize(*PHONE)
    browser.goto(host.url)
    browser.evaluate("localStorage.setItem('tablee.pace', 6)")
    tab.click("#game-karts .primary[data-quick]")
    seq = tab.seq()
    tab.click(MY_TURN)
    seq = wait_until(lambda: (now := tab.seq()) > seq and now)
    tab.click("#hint")
    tab.wait_for(".pin.foremost")
    tab.wait_for("html[data-offline]")
    (tmp_path / "pocket.png").write_bytes(browser.screenshot())
    browser.reload()
    assert tab.seq() == seq


def test_an_error_in_a_page_is_noticed(tab, server):
    tab.browser.goto(server.url)
    tab.browser.evaluate("setTimeout(() => null.planted)")
    wait_until(lambda: tab.browser.evaluate("true") and "planted" in str(tab.browser.take_errors()))
