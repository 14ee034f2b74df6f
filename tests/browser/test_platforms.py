"""Browsers that are not here, played by Chromium with a mock of what they are documented to do."""

import pytest
from playwright.sync_api import expect

import tablee
from tests.servers import wait_until

# Firefox holds each handshake back longer for every one that has failed: RFC 6455, 7.2.3.
FIREFOX = """{
  window.failedHandshakes = 0;
  window.WebSocket = class extends WebSocket {
    constructor(...given) {
      super(...given);
      const fail = () => window.failedHandshakes++;
      this.addEventListener("error", fail);
      this.addEventListener("open", () => this.removeEventListener("error", fail));
    }
  };
}"""
# iOS greys out a file unless `accept` gives a type that the system knows. It knows no .toml, .gpx or .geojson.
KNOWN_TO_IOS = {".json", "application/json", ".zip", "application/zip"}


@pytest.mark.parametrize("has_proxy", [False, True])
def test_no_socket_is_tried_while_the_server_is_down(visit, own_server, has_proxy):
    visitor = visit(at=own_server)
    visitor.page.add_init_script(FIREFOX)
    page = visitor.sit_at(own_server.create())
    visitor.move("#onward")
    if has_proxy:
        page.route("**/*", lambda route: route.fulfill(status=502))
    own_server.stop(kill=True)
    expect(page.locator("#offline")).to_be_visible()
    wait_until(lambda: page.evaluate("true") and len(visitor.errors) >= 2)
    page.unroute("**/*")
    own_server.start()
    expect(page.locator("#offline")).to_be_hidden()
    assert page.evaluate("failedHandshakes") == 0
    visitor.forgive("502")
    visitor.forgive("ERR_")


def test_ios_lets_every_file_be_chosen(visit):
    page, fields = visit().page, 0
    for path in ["/", *(f"/new/{game_id}" for game_id in tablee.game_ids())]:
        page.goto(path)
        for field in page.locator("[type=file]").all():
            accepted = set(filter(None, (field.get_attribute("accept") or "").split(",")))
            assert accepted <= (KNOWN_TO_IOS if field.get_attribute("id") == "record" else set())
            fields += 1
    assert fields >= 3
