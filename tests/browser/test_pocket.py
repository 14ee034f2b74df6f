"""What only the pocket has: its start, its storage, its life with no network, and its updates."""

import json
import shutil
import zipfile
from pathlib import Path

import pytest
from playwright.sync_api import expect

import tablee
from tests.browser.conftest import NO_PAUSES
from tests.browser.visitor import PHONE, Visitor
from tests.pocket.site import IN_STORAGE, PATH, Host, PocketDoor, built_site
from tests.servers import PATIENCE, wait_until

RELEASED = sorted((Path(__file__).parents[1] / "formats").glob("*/pocket.json"))
OFFLINE = "html[data-offline]"
WIDTH = "async (src) => (await createImageBitmap(await (await fetch(src)).blob())).width"
WORKERS = """async () => {
  const { installing, waiting } = await navigator.serviceWorker.getRegistration();
  return installing ? "" : waiting ? "waiting" : "none";
}"""


@pytest.fixture
def device(browser):
    """Opens tabs of one phone."""
    context = browser.new_context(viewport=PHONE, reduced_motion="reduce", locale="en")
    context.set_default_timeout(PATIENCE * 1000)
    context.add_init_script(NO_PAUSES)
    tabs = []

    def new_tab(url):
        tabs.append(Visitor(context.new_page()))
        tabs[-1].page.goto(url)
        return tabs[-1]

    new_tab.context = context
    yield new_tab
    context.close()
    assert [error for tab in tabs for error in tab.errors] == []


def start(tab, game_id="karts"):
    tab.page.click(f"#game-{game_id} .primary")
    assert tab.await_turn()


def seq_of(tab):
    tab.await_turn()
    return int(tab.page.get_attribute("#table", "data-seq"))


def saved(page, link):
    with page.expect_download() as download:
        page.click(link)
    return download.value.path()


def test_the_lobby_takes_a_touch_before_python_has_come_and_then_all_works_with_no_network(device):
    with Host(built_site()) as host:
        host.gate.clear()
        tab = device(host.url)
        page = tab.page
        expect(page.locator(".device")).to_contain_text("playing on several needs a Tablée server")
        page.click("#game-karts .primary")
        expect(page.locator("#starting")).to_have_text("Fetching the games, this once…")
        expect(page.locator("#progress")).to_be_visible()
        host.gate.set()
        assert tab.await_turn()
        tab.move("#onward")
        played = seq_of(tab)
        page.wait_for_selector(OFFLINE)
        assert all(path.startswith(PATH) for path in host.asked)
        packs = [path for path in host.asked if path.endswith(".pack")]
        assert len(packs) == len(set(packs)) == 4
        manifest = page.evaluate("fetch('manifest.json').then((answer) => answer.json())")
        assert (manifest["display"], manifest["start_url"]) == ("standalone", "./")
        for icon in manifest["icons"]:
            assert icon["sizes"].startswith(f"{page.evaluate(WIDTH, icon['src'])}x")
    page.goto("about:blank")

    tab = device(host.url)
    page = tab.page
    page.click("#running a")
    assert seq_of(tab) == played
    page.click("#hint")
    page.wait_for_selector(".pin.foremost")
    for game_id in tablee.game_ids():
        page.click(".brand")
        start(tab, game_id)
        assert page.locator("#open-chat, #link, [data-ticket]").filter(visible=True).count() == 0
    page.click(".languages [lang=fr]")
    expect(page.locator("#prompt")).to_contain_text("À vous")


def test_a_download_that_fails_says_so_and_can_be_tried_again(device):
    with Host(built_site()) as host:
        host.missing = ["wasm.pack"]
        tab = device(host.url)
        expect(tab.page.locator("#failure")).to_contain_text("could not be fetched")
        host.missing = []
        with tab.page.expect_navigation():
            tab.page.click("text=Try again")
        start(tab)
        tab.forgive("404")
        tab.forgive("could not be fetched")


def test_two_tabs_follow_each_other_and_a_full_storage_shows_no_move_that_it_has_not_kept(device, host):
    first = device(f"{host.url}#/new/karts?friends=1")
    first.page.check("[name=players][value='2']")
    assert first.page.locator("[name=kind] [value=open]").count() == 0
    first.page.click("text=Start the game")
    first.await_turn()
    second = device(first.page.url)
    assert seq_of(second) == 0
    first.move("#onward")
    expect(second.page.locator("#table")).to_have_attribute("data-seq", "1")

    touch = "document.getElementById('onward').click()"
    at_once = "() => Object.assign(new BroadcastChannel('touch'), { onmessage: () => %s }) && null"
    for tab in (first, second):
        tab.await_turn()
        tab.page.evaluate(at_once % touch)
    first.page.evaluate("new BroadcastChannel('touch').postMessage(null)")
    expect(first.page.locator("#table")).to_have_attribute("data-seq", "2")
    expect(second.page.locator("#table")).to_have_attribute("data-seq", "2")
    assert (seq_of(first), seq_of(second)) == (2, 2)
    assert first.page.inner_text("#log") == second.page.inner_text("#log")

    (worker,) = [each for each in second.page.workers if each.url.endswith("/worker.js")]
    worker.evaluate(FILL_UP)
    second.page.click("#onward")
    expect(second.page.locator("#notice")).to_contain_text("this device has no room left")
    assert seq_of(second) == 2
    worker.evaluate("makeRoom()")
    second.move("#onward")
    expect(first.page.locator("#table")).to_have_attribute("data-seq", "3")


# As a browser does it: the writes are taken, and then their transaction is aborted.
FILL_UP = """() => {
  const { commit } = IDBTransaction.prototype;
  IDBTransaction.prototype.commit = function () {
    Object.defineProperty(this, "error", { value: new DOMException("", "QuotaExceededError") }).abort();
  };
  self.makeRoom = () => void (IDBTransaction.prototype.commit = commit);
}"""


def test_a_browser_that_refuses_storage_plays_says_so_and_saves_all_games_to_a_file(device, host, server):
    def with_no_storage(route):
        refusal = "indexedDB.open = () => { throw new DOMException('', 'SecurityError'); };"
        route.fulfill(body=refusal + route.fetch().text(), content_type="text/javascript")

    device.context.add_init_script("""for (const name of ["localStorage", "sessionStorage"])
      Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
      delete Navigator.prototype.serviceWorker;""")
    device.context.route("**/worker.js", with_no_storage)
    tab = device(host.url)
    page = tab.page
    for game_id in ("karts", "monkey"):
        start(tab, game_id)
        expect(page.locator("#forgetful")).to_contain_text("refuses to keep games")
        page.click(".brand")
    page.click(".languages [lang=fr]")
    archive = saved(page, "text=Enregistrer toutes mes parties")
    with zipfile.ZipFile(archive) as games:
        records = [json.loads(games.read(name)) for name in games.namelist()]
    assert [tablee.Match.from_record(record).game.id for record in records] == ["karts", "monkey"]

    with page.expect_file_chooser() as chooser:
        page.click("#record")
    page.evaluate("document.body.dataset.old = ''")
    chooser.value.set_files(archive)
    expect(page.locator("body:not([data-old]) #running li")).to_have_count(2)

    page.goto(server.url)
    page.set_input_files("#record", archive)
    expect(page.locator("#running li")).to_have_count(2)


def test_a_game_with_secrets_goes_from_a_server_to_the_pocket_and_back(device, host, server):
    tab = device(server.url)
    page = tab.page
    start(tab, "monkey")
    for url in (host.url, server.url):
        page.click(".move-list summary")
        tab.move("#moves button")
        tab.await_turn()
        log = page.inner_text("#log")
        page.click("#open-menu")
        record = saved(page, "#menu >> text=Download the game")
        page.goto(url)
        page.set_input_files("#record", record)
        assert tab.await_turn()
        assert page.inner_text("#log") == log


def test_a_review_holds_up_neither_the_replay_nor_the_next_game(device, host):
    match, bot = tablee.Match(tablee.load("tactik", players=2), seed=1), tablee.bot("random", seed=1)
    while (state := match.state).player != tablee.OVER:
        match.play(state.name(bot.choose(state.sight(state.player))))
    door, tab = PocketDoor(host), device("about:blank")
    page = tab.page
    door.go(page, f"/t/{door.plant(match, ['me', 'me']).id}/replay")
    for stop in (1, 2, 3):
        page.click("[data-seek=next]")
        page.wait_for_selector(f"#table[data-at='{stop}']")
    assert page.get_attribute("#review", "aria-busy") == "true"
    page.click(".brand")
    start(tab)
    page.click("#hint")
    page.wait_for_selector(".pin.foremost")


def next_version(site):
    """The same files, under another name."""
    (old,) = site.glob("app-*")
    new = old.rename(site / "app-next")
    for name in ("index.html", "service-worker.js"):
        (site / name).write_text((site / name).read_text("utf-8").replace(old.name, new.name), "utf-8")
    return new.name


def version_of(page):
    return json.loads(page.text_content("#site"))["app"].strip("/")


def test_a_new_version_comes_whole_never_in_mid_game_and_opens_what_was_stored(device, tmp_path):
    stored = [json.loads(path.read_text("utf-8")) for path in RELEASED]
    released = {part: {key: value for each in stored for key, value in each[part].items()} for part in stored[0]}
    with Host(shutil.copytree(built_site(), tmp_path / "site")) as host:
        tab = device(host.url)
        page = tab.page
        page.evaluate(IN_STORAGE, released["entries"])
        start(tab)
        page.wait_for_selector(OFFLINE)
        old, new = version_of(page), next_version(host.folder)

        def look_for_an_update():
            page.evaluate("navigator.serviceWorker.getRegistration().then((each) => each.update()).then(() => null)")
            return wait_until(lambda: page.evaluate(WORKERS))

        host.missing = ["table.js"]
        assert look_for_an_update() == "none"
        host.missing, host.asked = [], []
        assert look_for_an_update() == "waiting"
        assert [path for path in host.asked if "runtime" in path] == []
        page.reload()
        tab.await_turn()
        tab.move("#onward")
        played, table = seq_of(tab), page.url.partition("#")[2]
        assert version_of(page) == old

        with page.expect_event("load"):
            page.click(".brand")
        assert version_of(page) == new
        page.click(f".tables a[href$='{table}']")
        assert seq_of(tab) == played
        for table_id, kept in released["tables"].items():
            PocketDoor(host).go(page, f"/t/{table_id}")
            expect(page.locator("#table")).to_have_attribute("data-seq", str(kept["seq"]))
            assert all(text in page.content() for text in kept["page"])
