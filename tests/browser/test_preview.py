"""A track and a mission before the game: from the form to the preview, and on to the table."""

from playwright.sync_api import expect

from tablee.games.crusade.missions import parse, ship_for
from tablee.games.crusade.missions.files import mission_with_boards
from tablee.games.formula import tracks
from tablee.games.formula.picture.layout import Layout
from tablee.games.formula.tracks import editing
from tests.browser.test_uploads import record_of
from tests.games.formula.tracks.circuits import EIGHT, as_geojson, on_earth

SMALL = {"width": 360, "height": 640}
MARKUP = '<img id="planted"> & {0}'
ON_SCREEN = "([x, y]) => new DOMPoint(x, y).matrixTransform(document.getElementById('map').getScreenCTM()).toJSON()"


def open_file(page, text):
    page.set_input_files("[type=file]", {"name": "mine.toml", "mimeType": "text/plain", "buffer": text.encode()})


def settled(page):
    page.wait_for_selector("#preview:not([aria-busy])")


def test_a_circuit_is_edited_saved_and_raced_and_nothing_is_lost_on_the_way(visit, server):
    visitor = visit(SMALL)
    page, circuit = visitor.page, as_geojson(on_earth(EIGHT), "Grand Huit")
    page.goto("/new/formula")
    page.check("[name=players][value='1']", force=True)
    open_file(page, circuit)
    page.click(".to-preview.button")
    expect(page.locator("#notes")).to_contain_text("takes the bridge")
    page.dblclick("#reverse")
    wanted = editing.reversed_track(tracks.parse("mine", circuit.encode()))

    page.click("#placing")
    page.wait_for_selector("#finish")
    far = editing.finish_line.FinishLine(wanted).nearest(3000)
    at = page.evaluate(ON_SCREEN, Layout(wanted).spot(far).at)
    page.mouse.click(round(at["x"]), round(at["y"]))
    page.press("[data-edit=nudge][value='1']", "Enter")
    page.press("[data-edit=nudge][value='1']", "Enter")
    page.click("#undo")
    settled(page)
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


def test_a_missions_faults_are_marked_and_once_mended_it_is_played(visit):
    visitor = visit(SMALL)
    page, text = visitor.page, mission_with_boards("cold-heart").replace("Détruisez la pompe du réacteur", "La mienne")
    page.goto("/new/crusade")
    open_file(page, text.replace("|1 1 1|", "|1 1 1 ", 1).replace("aliens = 6", "aliens = 0"))
    page.click(".to-faults")
    page.click("#fault-2 button")
    expect(page.locator("#pins .chosen")).to_have_text("2")
    expect(page.locator("#pins .fault")).to_be_in_viewport()
    expect(page.locator("#start")).to_be_disabled()
    page.click(".languages [lang=fr]")
    expect(page.locator("#fault-2")).to_contain_text("deux zones se touchent")

    open_file(page, text)
    page.click("#layouts [value='1']")
    page.click("#start")
    page.wait_for_url("**/t/*")
    expect(page.locator("#table")).to_contain_text("La mienne")
    expect(page.locator("#c-walls use")).to_have_count(ship_for(parse("", text.encode()), 1).door_count)
    visitor.forgive("422")
