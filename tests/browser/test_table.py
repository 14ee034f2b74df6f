import pytest
from playwright.sync_api import expect

import tablee
from tests.browser.visitor import PHONE


def test_the_lobby_sets_seats_names_and_options_and_lists_the_game(visit, server):
    visitor = visit(PHONE)
    page = visitor.page
    page.goto("/")
    page.click("#game-karts >> text=Options")
    page.check("[name=players][value='3']")
    page.get_by_label("Name of player 1").fill("Zoé <b>")
    page.get_by_label("Seat 2", exact=True).select_option(label="Another person at this screen")
    page.get_by_label("Name of player 2").fill("Max")
    page.click("summary")
    page.check("#option-exact_finish")
    for seat in (1, 2):
        page.get_by_label(f"Karts, Seat {seat}").select_option("ten")
    assert not visitor.overflows()
    page.click("text=Start the game")
    expect(page.locator("#notice")).to_contain_text("cannot make the same choice")
    visitor.forgive("422")
    page.get_by_label("Karts, Seat 2").select_option("king")
    page.click("text=Start the game")
    expect(page.locator("#prompt")).to_contain_text("Zoé <b>, your turn.")
    options = server.http.get(page.url.replace("/t/", "/api/tables/") + "/record").json()["options"]
    assert options == tablee.load("karts", players=3, karts="ten,king,random", exact_finish=True).options
    visitor.move("#onward")
    expect(page.locator("#prompt")).to_contain_text("Max, your turn.")
    page.click(".brand")
    page.click("#running >> text=Zoé <b>, Max, Praline")
    expect(page.locator("#prompt")).to_contain_text("Max, your turn.")


def test_the_language_can_be_switched_and_stays_so(visit, server):
    page = visit(locale="en-US").sit_at(server.create())
    page.get_by_label("Français").click()
    expect(page.locator("#prompt")).to_contain_text("Lancez le dé")
    page.goto("/")
    expect(page.locator("#running h2")).to_have_text("Parties en cours")


def test_a_page_outlives_a_restart_of_its_server(visit, own_server):
    visitor = visit(at=own_server)
    page = visitor.sit_at(own_server.create(["me", "normal"]))
    visitor.move("#onward")
    own_server.stop(kill=True)
    expect(page.locator("#offline")).to_be_visible()
    own_server.start()
    expect(page.locator("#offline")).to_be_hidden()
    assert visitor.await_turn()
    visitor.move("#onward")
    visitor.forgive("ERR_")


@pytest.mark.server_only
def test_a_guest_sits_down_and_each_sees_the_other_move(visit, server):
    me, host, guest = server.create(["me", "open"]), visit(), visit(PHONE)
    host.sit_at(me)
    guest.page.goto(f"/t/{me.id}")
    guest.page.fill("#sit-now input", "Max")
    guest.move("#sit-now >> text=Sit here")
    expect(host.page.locator("#seat-1")).to_contain_text("Max")
    host.move("#onward")
    guest.await_turn()
    guest.move("#onward")
    expect(host.page.locator("#log")).to_contain_text("Max rolls")


def test_a_double_touch_makes_one_move(visit, server):
    me = server.create()
    page = visit(motion=True).sit_at(me)
    page.dblclick("#onward")
    expect(page.locator("#prompt")).to_contain_text("Player 2, your turn.")
    assert me.table()["seq"] == 1


def test_the_keyboard_plays_from_the_list_and_keeps_its_place(visit, server):
    me, visitor = server.create(), visit()
    page = visitor.sit_at(me)
    page.press(".move-list summary", "Enter")
    page.keyboard.press("Tab")
    for seq in (1, 2):
        page.keyboard.press("Enter")
        page.wait_for_selector(f"#table[data-seq='{seq}']:not([aria-busy])")
    assert me.get("/record").json()["steps"].count("roll") == 2


@pytest.mark.server_only
def test_a_page_with_no_socket_asks_for_its_frames_and_again_when_the_database_was_busy(visit, server):
    visitor = visit()
    visitor.page.route_web_socket("**/live", lambda socket: None)
    page = visitor.sit_at(server.create())
    busy = {"code": "storage_failure", "message": "busy"}
    page.route("**/scene?*", lambda route: route.fulfill(status=503, json=busy), times=1)
    visitor.move("#onward")
    expect(page.locator("#prompt")).to_contain_text("Player 2, your turn.")
    assert any("503" in error for error in visitor.errors)
    visitor.forgive("503")


def test_a_page_says_when_its_table_is_gone(visit, own_server):
    visitor = visit(at=own_server)
    page = visitor.sit_at(own_server.create())
    own_server.stop()
    own_server.database = own_server.database.with_name("another.sqlite3")
    own_server.start()
    expect(page.locator("#offline")).to_have_text("This table can no longer be opened.")
    visitor.forgive("ERR_")


def test_a_phone_on_its_side_shows_the_board_and_the_die(visit, server):
    page = visit({"width": 844, "height": 390}).sit_at(server.create())
    for part in ("#board", "#onward"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("game_id", tablee.game_ids())
@pytest.mark.server_only
def test_an_untouched_form_starts_the_game_with_its_defaults(visit, game_id):
    visitor = visit(PHONE)
    page = visitor.page
    page.goto(f"/new/{game_id}")
    page.click("summary")
    assert not visitor.overflows()
    with page.expect_request("**/tables") as sent:
        page.click("text=Start the game")
    assert visitor.await_turn()
    assert not visitor.overflows()
    body = sent.value.post_data_json
    assert tablee.load(game_id, players=len(body["seats"]), **body["options"]).options == tablee.load(game_id).options
