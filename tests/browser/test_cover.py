"""Several people at one screen, in games with secrets."""

import pytest
from playwright.sync_api import expect

import tablee
from tests.browser.visitor import PHONE

SPECS = [tablee.load(game_id).spec for game_id in tablee.game_ids()]
GAMES = [spec.id for spec in SPECS if spec.secrets and spec.private_hands]


def drawn(page):
    """The markup of all that a game draws, whatever the order of its attributes."""
    return page.evaluate("""() => [...document.querySelectorAll("#board *, #tray *, #log *")].map((element) => [
        element.tagName,
        element.children.length ? "" : element.textContent,
        [...element.attributes].map(({ name, value }) => `${name}=${value}`).sort(),
    ])""")


@pytest.mark.parametrize("game_id", GAMES)
@pytest.mark.server_only
def test_a_cover_hides_the_hand_between_turns(visit, server, game_id):
    both = server.plant(tablee.Match(tablee.load(game_id, players=2), seed=1), ["me", "me"])
    visitor, spectator = visit(PHONE), visit(PHONE).page
    page = visitor.sit_at(both)
    page.click(".move-list summary")
    for seat in (0, 1, 0):
        expect(page.locator("#cover")).to_contain_text(f"Pass the screen to Player {seat + 1}")
        spectator.goto(f"/t/{both.id}")
        assert drawn(page) == drawn(spectator)
        visitor.select("text=Show my cards")
        assert drawn(page) != drawn(spectator)
        while both.table()["player"] == seat:
            visitor.move("#moves button")
