"""The lab's report, opened from a file as whoever receives it would."""

import base64
from xml.etree import ElementTree as ET

import pytest

import tablee
from tablee import lab
from tablee.core.spec import class_named
from tablee.research.study import Study
from tests.lab.odds import RAFFLE

HOSTILE = '<img src="x"><script>alert(1)</script> [/b] &amp;'


@pytest.fixture
def opened(browser, tmp_path):
    page = browser.new_page(viewport={"width": 390, "height": 844})
    report, requests, complaints = tmp_path / "report.html", [], []
    page.on("request", lambda request: request.url.startswith("data:") or requests.append(request.url))
    page.on("console", lambda message: complaints.append(message.text))

    def open_report(results):
        results.report(report)
        page.goto(report.as_uri())
        assert page.evaluate("document.documentElement.scrollWidth") == 390
        return page

    yield open_report
    page.close()
    assert (requests, complaints) == ([report.as_uri()], [])


@pytest.mark.parametrize("game_id", tablee.game_ids())
def test_heat_lies_on_the_board_in_each_place_that_has_any(opened, browser, game_id):
    results = lab.run(game_id, games=2, seed=1)
    page = opened(results)
    places = sum(map(len, results.json()["heat"].values()))
    inside = """marks => marks.filter(mark => {
        const box = mark.getBoundingClientRect(), board = mark.ownerSVGElement.getBoundingClientRect();
        return box.width > 0 && box.left >= board.left && box.right <= board.right
            && box.top >= board.top && box.bottom <= board.bottom;
    }).length"""
    assert page.locator(".heat").evaluate_all(inside) == places > 0
    pieces = class_named(tablee.load(game_id).spec.study, Study).pieces
    boards = page.locator(".map image").evaluate_all("images => images.map(image => image.href.baseVal)")
    assert boards or game_id == "monkey"
    board = browser.new_page()
    for address in boards[:1]:
        board.set_content(base64.b64decode(address.partition(",")[2]).decode())
        assert board.locator(pieces).count() > 0 or game_id == "crusade"  # its ship is drawn before anyone boards
        assert board.locator(pieces).filter(visible=True).count() == 0
    board.close()


def test_a_bar_is_as_long_as_its_rate_in_a_game_with_no_picture(opened):
    results = lab.run(RAFFLE, games=200, seed=1, compare={"edge": [1, 5]})
    bars = opened(results).locator("figure", has_text="Wins by seat").locator(".length")
    widths = bars.evaluate_all("bars => bars.map(bar => bar.getBoundingClientRect().width)")
    values = results.json()["compare"]["values"]
    rates = [value["seats"][seat]["rate"] for seat in values[0]["seats"] for value in values]
    assert [width / widths[0] for width in widths] == pytest.approx([rate / rates[0] for rate in rates], rel=0.02)


def test_a_users_words_stay_words(opened):
    track = tablee.load("formula").options["track"]
    corners = track["corners"]
    mine = track | {"name": HOSTILE, "corners": [each | {"name": f"{HOSTILE[:30]} {each['name']}"} for each in corners]}
    results = lab.run("formula", games=2, seed=1, bots="random", compare={"track": [mine, "monaco"]})
    page = opened(results)
    assert page.locator("img, script").count() == 0
    for address in page.locator(".map image").evaluate_all("images => images.map(image => image.href.baseVal)"):
        board = ET.fromstring(base64.b64decode(address.partition(",")[2]))
        assert [each for each in board.iter() if each.tag.endswith(("img", "script"))] == []
    assert HOSTILE in page.locator("#summary").inner_text()
    assert HOSTILE in str(results)
