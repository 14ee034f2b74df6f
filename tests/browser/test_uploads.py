"""A user's track, from the lobby's form through its preview to the table."""

import pytest
from playwright.sync_api import expect

import tablee
from tablee.games.formula import tracks
from tablee.games.formula.picture.layout import Layout
from tablee.games.formula.tracks import editing
from tablee.games.formula.tracks.editing.finish_line import FinishLine
from tablee.games.formula.tracks.writer import to_toml
from tests.browser.visitor import PHONE
from tests.games.formula.tracks.circuits import EIGHT, as_geojson, on_earth

TRACK = "[data-option=track]"
STREET = "[data-option=street] input"
MARKUP = '<img src=x id="planted"> & {0} {{7*7}}'
SMALL_PHONE = {"width": 360, "height": 640}
ON_SCREEN = "([x, y]) => new DOMPoint(x, y).matrixTransform(document.getElementById('map').getScreenCTM()).toJSON()"


def at_the_form(visit, **settings):
    visitor = visit(**settings)
    visitor.page.goto("/new/formula")
    return visitor, visitor.page


def open_file(page, name, text):
    page.set_input_files(f"{TRACK} [type=file]", {"name": name, "mimeType": "text/plain", "buffer": text.encode()})


def start(visitor):
    visitor.page.click("#setup .primary")
    visitor.page.wait_for_url("**/t/*")
    assert visitor.await_turn()


def record_of(server, page):
    return server.http.get(f"/api/tables/{page.url.rpartition('/')[2]}/record").json()


def test_a_circuit_is_uploaded_and_played_and_its_record_replays_with_no_file(visit, server):
    visitor, page = at_the_form(visit)
    content = as_geojson(on_earth(EIGHT), "Grand Huit")
    open_file(page, "eight.geojson", content)
    expect(page.locator(f"{TRACK} option:checked")).to_have_text("Grand Huit")
    expect(page.locator(".faults")).to_contain_text("the later stretch takes the bridge")
    page.check("[name=players][value='1']", force=True)
    start(visitor)
    visitor.move_as_suggested()
    match = tablee.Match.from_record(record_of(server, page))
    assert match.game.options["track"] == tracks.parse("eight.geojson", content.encode())
    assert match.state.view(0)["cars"][0]["gear"] > 0


@pytest.mark.parametrize(("locale", "dead_end"), [("en", "space L20 is a dead end"), ("fr", "L20 est une impasse")])
@pytest.mark.slow_in_the_pocket
def test_faults_are_shown_and_the_form_keeps_its_track(visit, locale, dead_end):
    visitor, page = at_the_form(visit, viewport=PHONE, locale=locale)
    track = tracks.built_in("monaco")
    track["spaces"][19]["next"] = []
    track["corners"][2] |= {"name": MARKUP, "stops": 0}
    open_file(page, "<b>mine.toml", to_toml(track))
    faults = page.locator(".faults")
    for words in ("<b>mine.toml", dead_end, MARKUP):
        expect(faults).to_contain_text(words)
    assert (faults.locator("*").count(), page.input_value(f"{TRACK} select")) == (0, "monaco")
    assert not visitor.overflows()
    page.select_option(f"{TRACK} select", "race-city")
    expect(faults).to_be_hidden()
    visitor.forgive("422")


def test_a_file_over_20_mb_is_refused_with_its_cause(visit, tmp_path):
    visitor, page = at_the_form(visit)
    (tmp_path / "large.csv").write_bytes(b" " * 20_000_001)
    page.set_input_files(f"{TRACK} [type=file]", tmp_path / "large.csv")
    expect(page.locator(".faults")).to_contain_text("the file is over 20 MB")
    visitor.forgive("422")


def test_names_from_a_file_stay_text(visit):
    visitor, page = at_the_form(visit)
    track = tracks.built_in("monaco") | {"name": MARKUP, "credit": MARKUP}
    track["corners"][0]["name"] = MARKUP
    open_file(page, "mine.toml", to_toml(track))
    expect(page.locator(f"{TRACK} option:checked")).to_have_text(MARKUP)
    page.check("[name=players][value='1']", force=True)
    start(visitor)
    expect(page.locator("#table")).to_contain_text(MARKUP)
    assert page.locator("#planted").count() == 0


def test_the_street_race_follows_the_track_until_the_player_says_otherwise(visit, server):
    visitor, page = at_the_form(visit)
    page.click("#setup summary")
    for track, street in (("race-city", True), ("monaco", False)):
        page.select_option(f"{TRACK} select", track)
        expect(page.locator(STREET)).to_be_checked(checked=street)
    open_file(page, "mine.toml", to_toml(tracks.built_in("race-city") | {"name": "Mine"}))
    expect(page.locator(STREET)).to_be_checked()
    page.locator("[data-preset]").last.click()
    expect(page.locator(STREET)).to_be_checked()
    page.uncheck(STREET)
    page.check("[name=players][value='1']", force=True)
    start(visitor)
    options = record_of(server, page)["options"]
    assert (options["track"]["name"], options["street"]) == ("Mine", False)


def test_a_circuit_is_edited_saved_and_raced_and_nothing_is_lost_on_the_way(visit, server):
    visitor = visit(SMALL_PHONE)
    page, circuit = visitor.page, as_geojson(on_earth(EIGHT), "Grand Huit")
    page.goto("/new/formula")
    page.check("[name=players][value='1']", force=True)
    open_file(page, "eight.geojson", circuit)
    expect(page.locator(".to-preview img")).not_to_have_js_property("naturalWidth", 0)
    page.click(".to-preview.button")
    expect(page.locator("#notes")).to_contain_text("takes the bridge")
    page.dblclick("#reverse")
    wanted = editing.reversed_track(tracks.parse("mine", circuit.encode()))

    page.click("#placing")
    page.wait_for_selector("#finish")
    far = FinishLine(wanted).nearest(3000)
    at = page.evaluate(ON_SCREEN, Layout(wanted).spot(far).at)
    page.mouse.click(round(at["x"]), round(at["y"]))
    page.press("[data-edit=nudge][value='1']", "Enter")
    page.press("[data-edit=nudge][value='1']", "Enter")
    page.click("#undo")
    page.wait_for_selector("#preview:not([aria-busy])")
    wanted = editing.with_finish_nudged(editing.with_finish_near(wanted, far), forwards=True)

    page.fill("#corner-0 [type=text]", "T2")
    page.click("#start")
    expect(page.locator("#said")).to_contain_text("several corners have the name 'T2'")
    page.fill("#corner-0 [type=text]", MARKUP)
    page.go_back()
    page.click("[data-option=track]:not([aria-busy]) .to-preview")
    page.check("#corner-1 [value='3']", force=True)
    wanted = editing.with_stops(editing.with_corner_named(wanted, 0, MARKUP), 1, 3)
    with page.expect_download() as saved:
        page.click("#save")
    assert tracks.parse(saved.value.suggested_filename, saved.value.path().read_bytes()) == wanted
    assert (page.locator("#planted").count(), visitor.overflows()) == (0, False)

    page.click("#print")
    expect(page.locator("#printing #f-board")).to_contain_text(MARKUP[:20])
    page.go_back()
    page.click("#start")
    page.wait_for_url("**/t/*")
    options = record_of(server, page)["options"]
    assert (options["players"], options["track"]) == (1, wanted)
    visitor.forgive("422")
