"""Real dice, the big screen, and a cup from its form to its podium."""

import pytest
from playwright.sync_api import expect

import tablee
from tests.browser.test_cover import drawn
from tests.servers import Server

SMALL_PHONE = {"width": 360, "height": 640}
TELEVISION = {"width": 1920, "height": 1080}


def start_alone_with_real_dice(visit, game_id, players):
    visitor = visit(SMALL_PHONE)
    page = visitor.page
    page.goto(f"/new/{game_id}")
    page.check(f"[name=players][value='{players}']", force=True)
    page.click("#setup summary")
    page.check("[name=real_dice]")
    page.click("#setup .primary")
    assert visitor.await_turn()
    return visitor, page


def test_in_karts_one_touch_gives_the_real_die_and_a_wrong_one_is_taken_back(visit):
    visitor, page = start_alone_with_real_dice(visit, "karts", 2)
    expect(page.locator("#dice-pad")).to_be_in_viewport(ratio=1)
    expect(page.locator("#hint")).to_be_disabled()
    visitor.move("#face-2")
    expect(page.locator("#log")).to_contain_text("Player 1 rolls 2")
    visitor.await_turn()
    page.click("#undo")
    expect(page.locator("#log")).not_to_contain_text("Player 1 rolls 2")
    visitor.move("#face-5")
    expect(page.locator("#log li", has_text="Player 1 rolls 5")).to_contain_text("(a real die)")


def test_in_formula_d_the_black_die_and_each_gears_own_are_asked_for(visit):
    visitor, page = start_alone_with_real_dice(visit, "formula", 1)
    expect(page.locator("#prompt")).to_contain_text("Roll the black die for the start.")
    expect(page.locator("#dice-pad")).to_be_in_viewport(ratio=1)
    assert min(face.bounding_box()["width"] for face in page.locator("#dice-pad .button").all()) >= 42
    visitor.move("#face-10")
    expect(page.locator("#prompt")).to_contain_text("Roll the die of gear 1")
    expect(page.locator("#dice-pad .button")).to_have_count(2)
    visitor.await_turn()
    visitor.move("#table-rolls")
    expect(page.locator("#board [data-play]").first).to_be_visible()


@pytest.fixture
def shared(tmp_path):
    with Server(tmp_path, flags=["--url", "https://games.example.org"]) as running:
        yield running


@pytest.mark.server_only
def test_the_big_screen_shows_no_hand_even_to_its_owner_and_its_code_until_the_table_is_full(visit, shared):
    me = shared.plant(tablee.Match(tablee.load("monkey", players=2, max_rounds=1), seed=1), ["me", "open"])
    host, spectator = visit(TELEVISION, at=shared), visit(TELEVISION, at=shared).page
    with host.sit_at(me).expect_popup() as opened:
        host.page.click("#big-screen")
    screen = opened.value
    expect(screen.locator("#join .qr")).to_be_visible()
    assert screen.locator("#board").bounding_box()["height"] > 0.95 * TELEVISION["height"]
    friend = me.guest(1)
    expect(screen.locator("#join")).to_be_hidden()
    while not me.table()["over"]:
        mover = me if me.table()["moves"] else friend
        seq = mover.move(mover.table()["moves"][0]).json()["seq"]
        screen.wait_for_selector(f"#table[data-seq='{seq}']:not([aria-busy])")
        spectator.goto(f"/t/{me.id}")
        assert drawn(screen) == drawn(spectator)
    expect(screen).to_have_url(f"/t/{me.id}/screen")
    url = me.page("/rematch", {}).json()["url"]
    expect(screen).to_have_url(f"{url}/screen")


def test_a_cup_goes_from_its_form_to_its_podium_and_into_the_book(visit):
    visitor = visit(SMALL_PHONE, locale="fr")
    page = visitor.page
    page.goto("/")
    page.click("#game-karts >> text=Coupe des karts")
    expect(page.locator("[data-option=karts]")).to_have_attribute("hidden", "")
    page.select_option("[name=series]", "cup")
    page.select_option("[name='cup games']", "2")
    page.get_by_label("Nom du joueur 1").fill("Zoé")
    page.click("#setup summary")
    page.fill("#option-max_rounds", "1")
    page.click("#setup .primary")
    for heading in ("Partie 1 sur 2", "Fin de la série"):
        while visitor.await_turn():
            visitor.move_as_suggested()
        expect(page.locator("#result h2")).to_contain_text(heading)
        expect(page.locator("#result tbody tr").last).to_be_in_viewport(ratio=1)
        link = page.url
        if heading != "Fin de la série":
            page.dblclick("[data-rematch]")
            expect(page.locator("#result")).to_have_count(0)
            assert page.url == link
    expect(page.locator(".podium li")).to_have_count(3)
    page.click("#tray >> text=Classement")
    expect(page.locator(".tables a")).to_have_count(2)
    with page.expect_download() as download:
        page.click("text=Télécharger la série")
    standings = page.inner_text(".page .standings")
    page.click(".brand")
    page.click("#book summary")
    expect(page.locator("#book tfoot")).to_contain_text("/2")
    assert not visitor.overflows()
    page.set_input_files("#record", download.value.path())
    page.click("#tray >> text=Classement")
    assert page.inner_text(".page .standings") == standings
