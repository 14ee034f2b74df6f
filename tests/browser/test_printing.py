"""Print and play, printed to PDF by a real browser, then counted and measured."""

import re
from collections import Counter
from importlib.resources import files

import numpy as np
import pytest
from playwright.sync_api import expect

import tablee
from tests.browser.pdfs import printed

SIZES = {"a4": (210, 297), "letter": (215.9, 279.4)}
SMALL_PHONE = {"width": 360, "height": 640}
CARD = (63, 88)
SPILLS = """() => [...document.querySelectorAll(".column, .room")]
  .filter((box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1).length"""


def opened(visit, address, **settings):
    page = visit(**settings).page
    page.goto(address)
    return page


def mirrored(sheet, shape):
    return sheet.width - shape.middle[0], shape.middle[1]


@pytest.mark.parametrize(("paper", "jokers", "sheets_of_cards"), [("a4", 2, 6), ("letter", 3, 7)])
def test_the_tactik_deck_is_whole_and_each_card_has_a_back_behind_it(visit, paper, jokers, sheets_of_cards):
    sheets = printed(opened(visit, f"/print/tactik?paper={paper}&jokers={jokers}&without=board,pieces,rules,reminder"))
    assert len(sheets) == 2 * sheets_of_cards
    deck = Counter()
    for front, back in zip(sheets[::2], sheets[1::2], strict=True):
        cards, backs = front.shapes(*CARD), back.shapes(60 * 88 / 98, 88 * 88 / 98)
        deck.update(re.search(r"^(−?\d+)(?=\1)|trades|anycard", front.text(card))[0] for card in cards)
        behind = sorted((mirrored(back, each) for each in backs), key=lambda at: (round(at[1]), at[0]))
        assert np.allclose(behind, [card.middle for card in cards], atol=0.3)
    corner = sheets[0].shapes(*CARD)[0]
    row, column = round(5 * (corner.top - 1.5)), round(5 * corner.left)
    assert sheets[0].ink(5)[row, column - 1 : column + 2].max() > 0.4, "no cut mark above the first card"
    kinds = ["1", "2", "3", "−4", "5", "6", "7", "8", "9", "10", "12", "trades"]
    assert deck == dict.fromkeys(kinds, 4) | {"anycard": jokers}


def test_karts_has_the_decks_for_three_players_and_each_back_names_its_deck(visit):
    sheets, copies = (
        printed(opened(visit, "/print/karts?players=3&paper=letter&without=board,rules,reminder")),
        (3, 2, 1),
    )
    assert min(sheet.margin() for sheet in sheets) >= 7.4
    decks = {"leader": "Trap Banana Ghost", "mid-field": "Red Green Mushroom", "last": "Blue Storm Star"}
    wanted = {(item, deck): n for deck, items in decks.items() for item, n in zip(items.split(), copies, strict=True)}
    found = Counter()
    for front, back in zip(sheets[:-1:2], sheets[1::2], strict=True):
        for card in front.shapes(*CARD):
            (behind,) = (
                each for each in back.shapes(56, 81) if np.allclose(mirrored(back, each), card.middle, atol=0.3)
            )
            name, deck = re.match("[A-Z][a-z]+", front.text(card))[0], back.text(behind)
            found[name.removesuffix("shell"), deck.removeprefix("Itemsforthe")] += 1
    assert found == wanted | {(kart, "Karts"): 1 for kart in ("King", "Queen", "Jack", "Ten")}
    assert len(sheets[-1].shapes(20, 75)) == 4
    assert len(sheets[-1].shapes(19, 19)) == copies[0] + 2 * copies[1]


@pytest.mark.parametrize(
    ("game", "paper", "language", "options"),
    [
        ("karts", "a4", "fr", "players=2&without=cards"),
        ("monkey", "letter", "en", "beans=true"),
        ("formula", "a4", "en", "laps=2&without=board"),
        ("crusade", "letter", "fr", "boards=1"),
    ],
)
def test_every_page_is_within_the_margins_and_has_a_true_rule_and_the_credit(visit, game, paper, language, options):
    page = opened(visit, f"/print/{game}?paper={paper}&lang={language}&ink=saving&{options}")
    sheets = printed(page)
    credit = tablee.display.Texts(language, f"tablee.games.{game}")(tablee.load(game).spec.credit)
    for number, sheet in enumerate(sheets, 1):
        assert (sheet.width, sheet.height) == pytest.approx(SIZES[paper], abs=0.4)
        assert sheet.margin() >= 7.4
        assert sheet.says(credit)
        assert sheet.says(f"{number}/{len(sheets)}")
    assert len(sheets[0].shapes(100, 2.4)) == len(sheets[-1].shapes(100, 2.4)) == 1
    assert page.evaluate(SPILLS) == 0
    for part in page.locator("[data-kind=page]").all():
        expect(part.locator(".leaf")).to_have_count(1)


def test_the_sheets_of_a_board_overlap_by_a_centimetre_and_saving_ink_saves_most(visit):
    address = "/print/tactik?without=cards,pieces,rules,reminder"
    page = opened(visit, address)
    sheets = printed(page)
    assert [re.search(r"board·([A-Z]\d)", sheet.text())[1] for sheet in sheets] == ["A1", "B1", "A2", "B2"]
    assert sheets[0].says("4 sheets make a board of 36 × 36 cm")
    # The hub is on all four, and is in one place once each is moved by the width of its picture less the overlap.
    hubs = [sheet.shapes(20.7, 20.7) for sheet in sheets]
    inked = np.flatnonzero(sheets[3].ink(5)[250] > 0.1) / 5
    step = inked[-1] - inked[0] - 10
    moves = [(0, 0), (step, 0), (0, step), (step, step)]
    glued = [[np.add(each.middle, move) for each in found] for found, move in zip(hubs, moves, strict=True)]
    assert any(all(any(np.allclose(at, other, atol=0.6) for other in found) for found in glued) for at in glued[0])
    page.goto(address + "&ink=saving")
    saving = printed(page)
    assert sum(sheet.ink().sum() for sheet in saving) < 0.2 * sum(sheet.ink().sum() for sheet in sheets)


def test_on_a_phone_the_choices_change_the_pages_and_outlive_a_reload(visit):
    visitor = visit(SMALL_PHONE, color_scheme="dark")
    page = visitor.page
    page.goto("/print/karts")
    expect(page.locator("#total")).to_have_text("14 pages")
    expect(page.locator(".leaf").first).to_be_in_viewport()
    expect(page.get_by_role("button", name="Print")).to_be_in_viewport(ratio=1)
    expect(page.get_by_text("Print pages 1 to 6 on both sides")).to_be_visible()
    assert not visitor.overflows()

    page.get_by_role("checkbox", name="Rules").uncheck()
    page.select_option("[name=backs]", "none")
    expect(page.locator("#total")).to_have_text("9 pages")
    page.select_option("[name=backs]", "duplex")
    with page.expect_navigation():
        page.select_option("[name=paper]", "letter")
    sheets = printed(page)
    assert [bool(sheet.text()) for sheet in sheets] == [True] * 8 + [True, False] * 5 + [True]
    assert sheets[-1].width == pytest.approx(215.9, abs=0.4)
    assert sheets[-1].margin() >= 7.4
    assert sheets[-1].ink().max() > 0.8

    page.evaluate("window.print = () => { document.title = 'printed' }")
    page.get_by_role("button", name="Print").click()
    expect(page).to_have_title("printed")


def test_a_mission_of_ones_own_is_printed_from_the_set_up_form_and_its_words_stay_text(visit):
    title = "<img src=x> & <b>Mine</b>"
    mission = (files("tablee.games.crusade.missions") / "data/black-box.toml").read_text("utf-8")
    mission = mission.replace("The Black Box", title)
    page = opened(visit, "/print/crusade?own_file=true")
    expect(page.get_by_role("status")).to_contain_text("does not hold the file")
    page.get_by_role("link", name="Options").click()
    page.set_input_files("[type=file]", {"name": "mine.toml", "mimeType": "text/plain", "buffer": mission.encode()})
    expect(page.locator("#option-mission option:checked")).to_have_text(title)
    page.get_by_role("link", name="Print and play").click()
    page.get_by_role("checkbox", name="The ship").uncheck()
    with page.expect_navigation():
        page.select_option("[name=ink]", "saving")
    sheets = printed(page)
    assert sheets[-1].says(title)
    assert page.locator("main img").count() == 0
    doors = tablee.load("crusade", mission="black-box").settings.ship.door_count
    assert (len(sheets[0].shapes(56, 12)), len(sheets[0].shapes(28, 28))) == (doors, 1)
    page.get_by_role("link", name="Change the options").click()
    expect(page.locator("#option-mission option:checked")).to_have_text(title)


@pytest.mark.server_only
def test_the_options_in_the_address_go_on_to_the_form(visit):
    page = opened(visit, "/print/tactik?players=4&teams=true&jokers=0")
    page.get_by_role("link", name="Change the options").click()
    expect(page.locator("#option-teams")).to_be_checked()
    expect(page.locator("#option-jokers")).to_have_value("0")
