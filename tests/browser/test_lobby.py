"""The lobby and the form, for someone who taps twice, switches language and presses Back."""

import json

import pytest
from playwright.sync_api import expect

import tablee
from tablee.core.registry import spec_of
from tablee.games.crusade.missions.files import mission_with_boards
from tablee.games.formula import tracks
from tablee.games.formula.tracks.writer import to_toml

SMALL_PHONE = {"width": 360, "height": 640}
START = "#setup .primary"
FORM = """[...document.querySelectorAll("#setup :is(select, input:not([type=file]))")]
    .map((control) => [control.value, control.checked, control.selectedIndex, control.hidden])"""
OPTIONS = """Object.fromEntries([...document.querySelectorAll("[data-option]")].map((row) =>
    [row.dataset.option, [...row.querySelectorAll("input, select")].map((each) => [each.value, each.checked])]))"""
COVERED = """(() => {
    const notice = document.getElementById("notice").getBoundingClientRect();
    const controls = [...document.querySelectorAll("a, button, input, select, summary")];
    const isUnder = (box) =>
        box.left < notice.right && box.right > notice.left && box.top < notice.bottom && box.bottom > notice.top;
    return controls.filter((each) => each.checkVisibility() && isUnder(each.getBoundingClientRect())).length;
})()"""

CUT_SHORT = """[...document.querySelectorAll("#setup select")].flatMap((select) => {
    if (!select.checkVisibility()) return [];
    const fitted = document.body.appendChild(document.createElement("select"));
    fitted.append(select.selectedOptions[0].cloneNode(true));
    Object.assign(fitted.style, { font: getComputedStyle(select).font, position: "absolute", width: "auto" });
    const isCut = fitted.offsetWidth > select.offsetWidth + 1;
    fitted.remove();
    return isCut ? [fitted.textContent] : [];
})"""


def form_of(visit, path, **settings):
    visitor = visit(**settings)
    visitor.page.goto(path)
    visitor.page.click("#setup summary")
    return visitor, visitor.page


def open_file(page, picker, name, text):
    page.set_input_files(picker, {"name": name, "mimeType": "text/plain", "buffer": text.encode()})


def switch(page, language):
    page.click(f".languages [lang={language}]")
    speaks(page, language)


def speaks(page, language):
    expect(page.locator("html")).to_have_attribute("lang", language)
    page.wait_for_load_state()


def start(page):
    page.click(START)
    page.wait_for_url("**/t/*")
    page.wait_for_selector("#table")


def table_of(server, page):
    return server.http.get(f"/api/tables/{page.get_attribute('#table', 'data-id')}").json()


def kept_name(page):
    return page.evaluate("localStorage.getItem('tablee.name')")


@pytest.mark.parametrize("game_id", [game for game in tablee.game_ids() if spec_of(game).presets])
@pytest.mark.slow_in_the_pocket
def test_a_preset_changes_only_what_it_names(visit, game_id):
    _, page = form_of(visit, f"/new/{game_id}")
    presets = [set(preset.options) for preset in spec_of(game_id).presets.values()]
    usual = page.evaluate(OPTIONS)
    for heading in page.locator(".option-group > summary").all():
        heading.click()
    for row in page.locator("details [data-option]").all():
        if not any(row.get_attribute("data-option") in names for names in presets):
            control = row.locator("input, select").first
            if row.get_attribute("data-kind") == "flag":
                control.check()
            elif row.get_attribute("data-kind") == "number":
                control.fill("2")
            else:
                control.select_option(index=1)
    mine = page.evaluate(OPTIONS)
    assert mine != usual
    for number, names in enumerate(presets, 1):
        page.locator("[data-preset]").nth(number).click()
        assert {name for name, value in page.evaluate(OPTIONS).items() if value != mine[name]} == names
        page.click("text=Usual rules")
        assert page.evaluate(OPTIONS) == mine


def test_a_group_of_options_is_folded_says_when_it_is_changed_and_opens_on_a_fault(visit):
    _, page = form_of(visit, "/new/karts", viewport=SMALL_PHONE)
    toll, changed = page.locator("#option-king_toll"), page.locator(".option-group .tag:visible")
    expect(toll).to_be_hidden()
    expect(changed).to_have_count(0)
    page.click("text=Balanced karts")
    expect(changed).to_have_count(1)
    page.click("text=Usual rules")
    expect(changed).to_have_count(0)
    page.click("text=The karts’ powers")
    toll.fill("9")
    switch(page, "fr")
    expect(toll).to_be_visible()
    page.click("text=Les pouvoirs des karts")
    page.click(START)
    expect(toll).to_be_focused()


@pytest.mark.slow_in_the_pocket
def test_a_mission_or_a_track_leaves_what_was_set_by_hand(visit):
    _, page = form_of(visit, "/new/crusade")
    page.fill("#option-boards", "3")
    page.reload()
    page.select_option("#option-mission", index=1)
    open_file(page, "[type=file]", "mine.toml", mission_with_boards("cold-heart").replace("Cold Heart", "Mine"))
    expect(page.locator("#option-mission :checked")).to_have_text("Mine")
    expect(page.locator("#option-boards")).to_have_value("3")
    page.goto("/new/formula")
    page.click("#setup summary")
    page.check("#option-street")
    for track in ("race-city", "monaco"):
        page.select_option("#option-track", track)
    expect(page.locator("#option-street")).to_be_checked()
    page.check("#option-advanced")
    page.select_option("#option-track", "polder")
    expect(page.locator("#option-laps")).to_have_value("2")
    page.uncheck("#option-advanced")
    expect(page.locator("#option-laps")).to_have_value("1")


def test_the_whole_form_outlives_a_language_switch_a_reload_a_refusal_and_back(visit, server):
    visitor, page = form_of(visit, "/new/formula?friends=1")
    assert page.get_attribute("[type=file]", "accept") is None
    open_file(page, "[type=file]", "mine.toml", to_toml(tracks.built_in("monaco") | {"name": "Mine"}))
    expect(page.locator("#option-track :checked")).to_have_text("Mine")
    page.check("[name=players][value='3']", force=True)
    page.get_by_label("Name of player 1", exact=True).fill("Zoé")
    page.get_by_label("Seat 3", exact=True).select_option(label="Another person at this screen")
    page.select_option("[name=timer]", index=1)
    page.uncheck("[name=hints]")
    page.fill("#option-cars_per_seat", "4")
    page.get_by_label("Name of player 3").fill("Max")
    filled, entries = page.evaluate(FORM), page.evaluate("history.length")
    switch(page, "fr")
    assert (page.evaluate(FORM), page.evaluate("history.length")) == (filled, entries)
    assert page.url.endswith("/new/formula?friends=1")
    page.reload()
    page.click(START)
    expect(page.locator("#notice")).to_contain_text("cela fait 12 voitures")
    visitor.forgive("422")
    assert page.evaluate(FORM) == filled
    page.fill("#option-cars_per_seat", "2")
    filled = page.evaluate(FORM)
    start(page)
    table = table_of(server, page)
    assert [(seat["name"], seat["bot"]) for seat in table["seats"]] == [("Zoé", None), (None, None), ("Max", None)]
    options = server.http.get(f"/api/tables/{table['id']}/record").json()["options"]
    assert (options["track"]["name"], options["cars_per_seat"]) == ("Mine", 2)
    page.go_back()
    assert (page.evaluate(FORM), kept_name(page)) == (filled, "Zoé")


def test_the_form_names_partners_and_links_to_the_rules_as_the_options_change(visit):
    _, page = form_of(visit, "/new/tactik")
    page.check("#option-teams")
    expect(page.locator("#partners")).to_have_text("Seats 1 and 3 are partners. Seats 2 and 4 are partners.")
    page.check("[name=players][value='2']", force=True)
    expect(page.locator("#notice")).to_have_text("option “Teams” needs 4 players, not 2")
    expect(page.locator("#partners")).to_be_empty()
    page.uncheck("#option-teams")
    expect(page.locator("#notice")).to_be_hidden()
    page.check("#option-forced_play")
    page.click("#rules")
    expect(page.locator(".guide")).to_contain_text("Play is forced")


def test_one_name_for_two_players_is_refused_before_it_is_sent(visit, server):
    _, page = form_of(visit, "/new/karts")
    page.get_by_label("Seat 2", exact=True).select_option(label="Another person at this screen")
    page.get_by_label("Name of player 1", exact=True).fill("Zoé")
    page.get_by_label("Name of player 2").fill(" zoé")
    page.keyboard.press("Tab")
    page.click(START)
    expect(page.locator("#same-name")).to_be_visible()
    page.get_by_label("Seat 2", exact=True).select_option(label="Easy bot")
    expect(page.locator("#same-name")).to_be_hidden()
    start(page)
    assert table_of(server, page)["seats"][1]["bot"] == "easy"


def test_playing_on_from_a_file_keeps_only_a_name_that_was_typed(visit):
    page = visit().page
    match = tablee.Match(tablee.load("karts", players=2, max_rounds=1), seed=1)
    while match.state.moves():
        match.play(match.state.moves()[0])
    page.goto("/")
    page.evaluate("localStorage.setItem('tablee.name', 'Zoé')")
    open_file(page, "#record", "game.json", json.dumps(match.record() | {"seats": [{"name": "Ann"}, {"name": "Max"}]}))
    page.wait_for_url("**/replay*")
    page.goto(page.url.partition("/replay")[0] + "/play-on?at=0")
    switch(page, "fr")
    assert page.url.endswith("/play-on?at=0")
    start(page)
    assert kept_name(page) == "Zoé"
    page.go_back()
    page.locator("[name=name]").first.fill("Zaza")
    start(page)
    assert kept_name(page) == "Zaza"


@pytest.mark.parametrize(
    ("path", "button"),
    [("/", "#game-karts .primary"), ("/rules/karts", "[data-guided]"), ("/new/karts", START)],
)
@pytest.mark.server_only
def test_taps_on_a_slow_network_are_acknowledged_at_once_and_make_one_table(visit, path, button):
    page = visit().page
    page.goto(path)
    sent = []
    page.on("request", lambda request: request.method == "POST" and sent.append(request.url))
    # More taps come while the table is being made, and again while its page is on its way.
    opacity = page.locator(button).evaluate("""(button) => {
        const tap = () => document.querySelectorAll("button[data-quick], #setup .primary").forEach((b) => b.click());
        navigation.addEventListener("navigate", () => queueMicrotask(tap), { once: true });
        button.click();
        tap();
        return getComputedStyle(button).opacity;
    }""")
    page.wait_for_selector("#table")
    assert (float(opacity) < 1, len(sent)) == (True, 1)


@pytest.mark.server_only
def test_the_host_deletes_a_table_and_a_guest_leaves_it_after_a_question(visit, server):
    host = server.create(["me", "open"])
    lobbies = [visit(viewport=SMALL_PHONE).sit_at(caller) for caller in (host.guest(1), host)]
    for page, question, status in zip(lobbies, ("give up your seat", "for everyone"), (200, 404), strict=True):
        page.goto("/")
        asked = []
        page.once("dialog", lambda dialog, asked=asked: (asked.append(dialog.message), dialog.dismiss()))
        page.click(".remove")
        assert question in asked[0]
        page.reload()
        page.once("dialog", lambda dialog: dialog.accept())
        page.click(".remove")
        expect(page.locator("#running")).to_have_count(0)
        assert host.get().status_code == status


@pytest.mark.server_only
def test_a_replay_keeps_its_move_in_another_language_and_back_follows(visit, server):
    me = server.create(["me", "normal"], max_rounds=2)
    me.play(100)
    page = visit().sit_at(me)
    page.goto(f"/t/{me.id}/replay?at=2")
    switch(page, "fr")
    expect(page).to_have_url(f"/t/{me.id}/replay?at=2")
    page.go_back()
    speaks(page, "fr")
    sent = []
    page.on("request", lambda request: request.url.endswith("/rematch") and sent.append(request))
    page.locator("#table:not([aria-busy]) [data-rematch]").first.evaluate("(b) => { b.click(); b.click(); }")
    expect(page).not_to_have_url(f"/t/{me.id}")
    assert len(sent) == 1


def test_a_guided_game_has_easy_rivals(visit, server):
    page = visit().page
    page.goto("/")
    page.click("#game-karts [data-guided]")
    page.wait_for_selector("#table")
    assert [seat["bot"] for seat in table_of(server, page)["seats"]] == [None, "easy", "easy", "easy"]


def test_back_shows_the_new_game_in_the_new_language_and_the_buttons_work(visit):
    page = visit().page
    page.goto("/?lang=en")
    for count in (1, 2):
        page.click("#game-karts .primary")
        page.wait_for_selector("#table")
        language = "fr" if count == 1 else "en"
        switch(page, language)
        page.go_back()
        speaks(page, language)
        expect(page.locator("#running li")).to_have_count(count)


@pytest.mark.server_only
def test_a_page_that_comes_back_from_memory_catches_up(visit, server):
    """Playwright's browser has no back-forward cache, so the event that it would send is sent by hand."""
    comes_back = "dispatchEvent(new PageTransitionEvent('pageshow', {persisted: true}))"
    page = visit().page
    page.goto("/")
    page.request.post("/tables", data={"game": "karts", "options": {}, "seats": ["me", "me"], "names": []})
    page.evaluate(comes_back)
    expect(page.locator("#running li")).to_have_count(1)
    page.goto("/new/karts")
    page.route("**/t/*", lambda route: route.fulfill(status=204))
    for _ in range(2):
        with page.expect_request("**/t/*"), page.expect_request("**/tables"):
            page.click(START, no_wait_after=True)
        page.evaluate(comes_back)
    page.request.get("/?lang=fr")
    page.evaluate(comes_back)
    speaks(page, "fr")


@pytest.mark.parametrize("locale", ["en", "fr"])
@pytest.mark.server_only
def test_a_refusal_is_in_view_on_a_phone_and_covers_no_control(visit, locale):
    visitor, page = form_of(visit, "/new/tactik", viewport=SMALL_PHONE, locale=locale)

    def assert_in_the_clear():
        expect(page.locator("#notice")).to_be_in_viewport(ratio=0.99)
        assert (page.evaluate(COVERED), visitor.overflows()) == (0, False)

    page.check("#option-teams")
    page.check("[name=players][value='3']", force=True)
    page.click(START)
    assert_in_the_clear()
    page.goto("/")
    with page.expect_file_chooser() as chooser:
        page.click("#record")
    chooser.value.set_files({"name": "game.json", "mimeType": "text/plain", "buffer": b'{"format": 1'})
    assert_in_the_clear()
    page.context.set_offline(True)
    page.click("#game-monkey .primary")
    expect(page.locator("#game-monkey #notice")).to_be_visible()
    assert_in_the_clear()
    visitor.forgive("Failed to load")


@pytest.mark.server_only
def test_a_notice_leaves_a_dialog_that_closes_and_a_long_one_stays_longer(visit, server):
    page = visit().page
    page.clock.install()
    page.goto(f"/t/{server.create().id}")
    page.click("[data-opens=guide]")
    page.evaluate("import('/static/js/server.js').then(({notify}) => notify('Read me. '.repeat(20)))")
    expect(page.locator("#guide #notice")).to_be_visible()
    page.keyboard.press("Escape")
    page.clock.fast_forward(7000)
    expect(page.locator("#dock #notice")).to_be_visible()
    page.clock.fast_forward(8000)
    assert page.locator("#notice").is_hidden()


@pytest.mark.parametrize("game_id", tablee.game_ids())
@pytest.mark.slow_in_the_pocket
def test_what_is_chosen_in_a_list_can_be_read_whole_on_a_phone(visit, game_id):
    visitor, page = form_of(visit, f"/new/{game_id}?friends=1", viewport=SMALL_PHONE, locale="fr")
    page.select_option("[name=timer]", index=1)
    for kind in page.locator("[name=kind]").nth(1).evaluate("(list) => [...list.options].map((each) => each.value)"):
        page.locator("[name=kind]").nth(1).select_option(kind)
        assert page.evaluate(CUT_SHORT) == []
    assert not visitor.overflows()
