"""An evening at a real table, with the companion on a small phone."""

import pytest
from playwright.sync_api import expect

from tablee.core.registry import spec_of
from tablee.core.transcript import Transcript

SMALL = {"width": 360, "height": 640}
MAIN = "#tray [data-primary]"
COUNT_TOUCHES = "window.touches = 0; document.addEventListener('click', () => window.touches++, true)"
# Those that always apply and ask nothing, or else go to the reserve unasked.
QUIET = ("weapons_jammed", "report_in", "alien_elite", "teleporter", "frenzy", "mothership_communication")


def moment(page):
    return page.get_attribute("#table:not([aria-busy]) #moment", "data-moment")


def touch(visitor, *targets):
    """Each but the last opens something, and the last makes a move."""
    for target in targets[:-1]:
        visitor.select(target)
    visitor.move(targets[-1])
    visitor.await_turn()
    assert not visitor.overflows()


def play_round(visitor):
    """By the main button alone. It gives the touches that this took."""
    page = visitor.page
    page.evaluate("window.touches = 0")
    while True:
        expect(page.locator(MAIN)).to_be_in_viewport(ratio=0.99)
        touch(visitor, MAIN)
        if moment(page) in ("marines", "debrief"):
            return page.evaluate("window.touches")


@pytest.mark.slow_in_the_pocket
def test_a_whole_evening_takes_three_touches_a_round_and_one_for_each_alien(visit, server):
    game = spec_of("crusade-companion").build({})
    visitor = visit(SMALL, locale="fr-FR")
    page = visitor.sit_at(server.plant(Transcript(game, {"deck": dict.fromkeys(QUIET, 1)}), ["me"]))
    expect(page.locator("#moment")).to_contain_text("Mettez 16 des 32 échos")
    touch(visitor, "#figure-3", "#arm-3-plasma_gun")
    touch(visitor, MAIN)
    touch(visitor, MAIN, "#scan-4")
    touch(visitor, "#open-board", "#scan-5")
    page.evaluate(COUNT_TOUCHES)
    assert play_round(visitor) == 3
    for kind in ("ork", "gretchin", "ork"):
        touch(visitor, "#open-reveal", f"#reveal-{kind}")
    assert play_round(visitor) == 3 + 3

    touch(visitor, "#figure-1", "#kill-1")  # the wrong figure
    expect(page.locator("#score b")).to_have_text("−10")
    touch(visitor, "#undo")
    touch(visitor, "#figure-5", "#kill-5")
    touch(visitor, "#figure-0", "#life-0-4")
    assert play_round(visitor) == 3 + 2

    for target in ("#open-books", "[id='score+5']", "[id='blips+1']"):  # the table disagrees
        visitor.select(target)
    page.reload()
    expect(page.locator("#count-score")).to_have_text("8")
    touch(visitor, "#save")
    page.evaluate(COUNT_TOUCHES)
    for alien in (6, 7):
        touch(visitor, f"#figure-{alien}", f"#kill-{alien}")
    assert [play_round(visitor) for _ in range(3)] == [3, 3, 3]

    expect(page.locator("#moment")).to_contain_text("Dernier tour")
    touch(visitor, "#switch-primary")
    for marine in range(4):
        touch(visitor, f"#figure-{marine}", f"#leave-{marine}")
    assert play_round(visitor) == 1
    touch(visitor, MAIN)
    expect(page.locator(".ended")).to_contain_text("Mission accomplie")
    expect(page.locator("#final-score b")).to_have_text(str(8 + 2 + 3 + 30 - 5))
    expect(page.locator("a[href$='/replay'], #hint")).to_have_count(0)
    touch(visitor, "#undo")
    assert moment(page) == "debrief"


def test_it_is_reached_from_the_games_card_and_listed_in_progress(visit):
    visitor = visit(SMALL)
    page = visitor.page
    page.goto("/")
    expect(page.locator(".game")).to_have_count(5)
    page.click("#game-crusade >> text=I own the box")
    page.check("#option-real_dice")
    page.click("text=Start the game")
    assert visitor.await_turn()
    touch(visitor, MAIN)
    touch(visitor, MAIN, "#scan-4")
    touch(visitor, "#total-8")
    expect(page.locator("#scanned li b")).to_have_text(["2", "2", "2", "1", "1"])
    page.goto("/")
    expect(page.locator("#running")).to_contain_text("Space Crusade companion")


@pytest.mark.server_only
def test_a_second_phone_works_it_from_the_link(visit, server):
    host, guest, me = visit(SMALL), visit(SMALL), server.create(["me"], "crusade-companion")
    host.sit_at(me)
    guest.page.goto(f"/t/{me.id}")
    touch(guest, MAIN)
    expect(host.page.locator("#moment")).to_have_attribute("data-moment", "marines")
