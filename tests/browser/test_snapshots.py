"""A drawing in a notebook loads nothing, and leaves the page around it alone."""

from playwright.sync_api import expect

import tablee
from tests.servers import wait_until


def test_drawings_share_a_page_with_no_request_and_no_clash(browser):
    page, noise = browser.new_page(), []
    page.on("request", lambda request: noise.append(request.url))
    page.on("console", lambda message: noise.append(message.text))
    matches = [tablee.Match(tablee.load(game_id), seed=1) for game_id in ["karts", *tablee.game_ids()]]
    page.set_content('<p id="board" class="seat button">Notes</p>' + "".join(each._repr_html_() for each in matches))
    for number in range(len(matches)):
        board = page.frame_locator("iframe").nth(number).locator("#board").bounding_box()
        assert min(board["width"], board["height"]) > 400
    expect(page.locator("#board")).to_have_css("background-color", "rgba(0, 0, 0, 0)")
    assert noise == []
    page.close()


def test_a_large_map_opens_out(browser):
    page, match = browser.new_page(), tablee.Match(tablee.load("formula"), seed=1)
    page.set_content(match._repr_html_())
    drawing = page.query_selector("iframe").content_frame()
    width_shown = "document.getElementById('map').viewBox.animVal.width"
    world = float(drawing.get_attribute("#map", "data-world").split()[2])
    assert drawing.evaluate(width_shown) < world
    drawing.get_by_role("button", name="See it all").click()
    assert wait_until(lambda: drawing.evaluate(width_shown) == world)
    page.close()
