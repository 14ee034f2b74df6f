"""A drawing in a notebook loads nothing, and leaves the page around it alone."""

from markupsafe import Markup
from playwright.sync_api import expect

import tablee
from tablee.display.snapshot import board_snapshot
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


def test_a_large_map_opens_out_and_marks_lie_on_the_whole_of_it(browser):
    page, match = browser.new_page(), tablee.Match(tablee.load("formula"), seed=1)
    marks = Markup('<rect id="mark" x="1500" y="900" width="100" height="100"/>')
    page.set_content(match._repr_html_() + str(board_snapshot(match.state.sight(None), marks=marks)))
    drawing, marked = (frame.content_frame() for frame in page.query_selector_all("iframe"))
    width_shown = "document.getElementById('map').viewBox.animVal.width"
    world = float(drawing.get_attribute("#map", "data-world").split()[2])
    assert drawing.evaluate(width_shown) < world == marked.evaluate(width_shown)
    assert marked.locator("#map > #mark").count() == 1
    drawing.get_by_role("button", name="See it all").click()
    assert wait_until(lambda: drawing.evaluate(width_shown) == world)
    page.close()
