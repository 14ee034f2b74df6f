"""A game night: several browsers at one table."""

import re

import pytest
from playwright.sync_api import expect

from tablee.tables.model.seats import new_token
from tests.browser.visitor import PHONE
from tests.servers import sql, wait_until

HOSTILE = '<img src=x onerror="alert(1)">'
# A connection that dies in silence, as a sleeping phone's does: the page is told nothing.
DEAF_SOCKETS = """{
  const listen = WebSocket.prototype.addEventListener;
  WebSocket.prototype.addEventListener = function (kind, hear, options) {
    listen.call(this, kind, (event) => {
      this.dead ||= window.asleep;
      if (this.dead) window.missed = true;
      else hear(event);
    }, options);
  };
}"""
NOTED_NOTICES = """() => {
  const notice = document.getElementById("offline");
  window.notices = [];
  new MutationObserver(() => notice.hidden || notices.push(notice.textContent)).observe(notice, { childList: true });
}"""
COUNTED_NOTES = """{
  const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (at) { window.notes = (window.notes ?? 0) + 1; start.call(this, at); };
}"""


@pytest.mark.server_only
def test_two_browsers_play_a_game_from_the_invitation_to_the_rematch(visit):
    host, guest = visit(), visit(PHONE, locale="fr")
    host.page.goto("/")
    host.page.click("#game-karts >> text=With friends")
    host.page.check("[name=players][value='2']")
    host.page.click("summary")
    host.page.fill("#option-max_rounds", "4")
    host.page.click("text=Start the game")
    guest.page.goto(host.page.input_value("#menu[open] #link"))
    host.page.keyboard.press("Escape")
    guest.page.fill("#sit-now input", HOSTILE)
    guest.move("#sit-now button")
    expect(host.page.locator("#seat-1")).to_contain_text(HOSTILE)
    expect(host.page.locator("#seat-1 .here")).to_be_visible()

    guest.page.click("#open-chat")
    guest.page.fill("#say input", HOSTILE)
    guest.page.keyboard.press("Enter")
    guest.page.keyboard.press("Escape")
    expect(host.page.locator("#unread")).to_have_text("1")
    expect(host.page.locator("#messages")).to_have_text(f"{HOSTILE} {HOSTILE}")
    assert not guest.overflows()

    def next_to_act():
        settled = "#table:not([aria-busy]) :is(.yours, .ended)"
        return next((visitor for visitor in (host, guest) if visitor.page.locator(settled).count()), None)

    while (visitor := wait_until(next_to_act)).await_turn():
        assert visitor.page.title().startswith("● ")
        visitor.move(":is(#tray, #board) [data-play]")
    for visitor in (guest, host):
        with visitor.page.expect_navigation():
            visitor.page.click("[data-rematch]")
    assert host.page.url == guest.page.url
    guest.leave()
    expect(host.page.locator("#seat-1 .away")).to_be_visible()


def test_one_touch_starts_a_game_against_bots_with_the_name_and_the_pace_of_the_last(visit, server):
    visitor = visit()
    page = visitor.sit_at(server.create(["me", "open"]))
    page.click("#open-menu")
    page.fill("[data-rename]", HOSTILE)
    page.keyboard.press("Enter")
    expect(page.locator("#seat-0 b").first).to_have_text(HOSTILE)
    page.select_option("#pace", label="Quick")
    page.goto("/")
    page.click("#game-karts >> text=Play against bots")
    assert visitor.await_turn()
    assert page.locator("#seats .sitter small").all_text_contents() == ["you", "bot", "bot", "bot"]
    expect(page.locator("#seat-0 b").first).to_have_text(HOSTILE)
    expect(page.locator("#pace :checked")).to_have_text("Quick")


@pytest.mark.server_only
def test_a_move_is_taken_back_once_the_other_browser_agrees(visit, server):
    me, host, guest = server.create(["me", "open"]), visit(), visit(PHONE)
    guest.sit_at(me.guest(1))
    host.sit_at(me)
    host.move("#onward")
    host.move("#undo")
    expect(host.page.locator("#request")).to_contain_text("Waiting for Max.")
    guest.page.click("#request >> text=Agree")
    expect(host.page.locator("#log li").first).to_contain_text("everyone at the table agrees")
    expect(host.page.locator("#log")).not_to_contain_text("rolls")
    expect(host.page.locator(".yours")).to_be_visible()


@pytest.mark.server_only
def test_a_seat_goes_to_a_bot_comes_back_and_moves_to_another_device(visit, server):
    me, host, phone = server.create(["open", "me"], "monkey"), visit(), visit(PHONE)
    laptop = visit()
    laptop.sit_at(me.guest(0))
    host.sit_at(me).click("#open-menu")
    host.page.click("#company-0 >> text=Let a bot play")
    host.page.wait_for_selector("#table:not([aria-busy]) .yours", state="attached")
    laptop.move("#stand-in >> text=Take my seat back")
    laptop.page.click("#open-menu")
    laptop.page.click("text=Move to another device")
    phone.page.goto(laptop.page.input_value("#ticket[open] #ticket-link"))
    expect(phone.page.locator("#seat-0 .sitter")).to_contain_text("you")
    assert "#" not in phone.page.url
    expect(laptop.page.locator("#ticket")).to_be_hidden()
    expect(laptop.page.locator("#seat-0 .sitter")).not_to_contain_text("you")
    host.page.on("dialog", lambda dialog: dialog.accept())
    host.page.click("text=Delete the table")
    expect(host.page.locator("#game-monkey")).to_be_visible()
    expect(phone.page.locator("#offline")).to_have_text("This table can no longer be opened.")


@pytest.mark.server_only
def test_a_page_that_slept_catches_up_by_itself_and_says_so(visit, server):
    me, visitor = server.create(), visit()
    visitor.page.add_init_script(DEAF_SOCKETS)
    page = visitor.sit_at(me.using(new_token()))
    expect(page.locator("#seat-0 .away")).to_be_visible()  # so it has heard its socket
    page.evaluate("window.asleep = true")
    last = me.play(20)["seq"]
    wait_until(lambda: page.evaluate("window.missed"))
    page.evaluate(NOTED_NOTICES)
    page.evaluate("window.asleep = false; document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.locator("#table")).to_have_attribute("data-seq", str(last))
    expect(page.locator("#offline")).to_be_hidden()
    assert "Catching up…" in page.evaluate("window.notices")


@pytest.mark.server_only
def test_a_page_goes_back_with_a_database_that_is_restored(visit, server):
    me, visitor = server.create(), visit()
    me.move("roll")
    page = visitor.sit_at(me)
    assert visitor.await_turn()
    sql(server.database, "UPDATE tables SET seq = 0 WHERE id = ?", me.id)
    sql(server.database, "DELETE FROM changes WHERE table_id = ?", me.id)
    page.click("#undo")
    with page.expect_navigation():
        page.click("#askers button:enabled")
    expect(page.locator("#table:not([aria-busy])")).to_have_attribute("data-seq", "0")
    visitor.forgive("409")


@pytest.mark.server_only
def test_two_tabs_make_one_move(visit, server):
    me, visitors = server.create(), [visit(), visit()]
    visitors[1].page.add_init_script(DEAF_SOCKETS + "window.asleep = true;")
    for visitor in visitors:
        visitor.sit_at(me)
    for visitor in visitors:
        visitor.move("#onward")
    expect(visitors[1].page.locator("#notice")).to_contain_text("The table had moved on")
    assert me.table()["seq"] == 1
    visitors[1].forgive("409")


@pytest.mark.server_only
def test_the_turn_is_signalled_by_a_chime_if_asked_and_timed_if_the_host_says(visit, server):
    me, visitor = server.create(["open", "me"]), visit()
    first = me.guest(0)
    visitor.page.add_init_script(COUNTED_NOTES)
    page = visitor.sit_at(me)
    page.click("#open-menu")
    page.check("#sound")
    page.select_option("#settings select", "120")
    expect(page.locator("#clock")).to_have_text(re.compile(r"[12]:\d\d"))
    notes = page.evaluate("window.notes")
    while (table := first.table())["moves"]:
        first.move(table["moves"][0])
    expect(page).to_have_title(re.compile("^● Your turn"))
    assert page.evaluate("window.notes") == notes + 2
