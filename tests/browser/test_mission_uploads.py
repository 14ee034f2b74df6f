"""A user's mission, from the lobby's form through its preview to the table."""

import json

import pytest
from playwright.sync_api import expect

from tablee.games.crusade.missions import parse, ship_for
from tablee.games.crusade.missions.files import mission_with_boards
from tests.browser.visitor import PHONE

MISSION = "[data-option=mission]"
MARKUP = '<img id="planted"> & {0} {{7*7}}'
TEXT = mission_with_boards("cold-heart")


def upload(visit, text, **settings):
    visitor = visit(**settings)
    visitor.page.goto("/new/crusade")
    file = {"name": "mine.toml", "mimeType": "text/plain", "buffer": text.encode()}
    visitor.page.set_input_files(f"{MISSION} [type=file]", file)
    return visitor, visitor.page


def test_a_mission_is_uploaded_and_played_and_its_words_stay_text(visit):
    text = TEXT
    for words in ("Cold Heart", "Destroy the coolant pump", "Coolant pump", "Reactor"):
        assert f'"{words}"' in text
        text = text.replace(f'"{words}"', json.dumps(MARKUP))
    visitor, page = upload(visit, text)
    expect(page.locator(f"{MISSION} option:checked")).to_have_text(MARKUP)
    page.click("#setup .primary")
    page.wait_for_url("**/t/*")
    assert visitor.await_turn()
    visitor.move_as_suggested()
    expect(page.locator("#table")).to_contain_text(MARKUP)
    assert page.locator("#planted").count() == 0


@pytest.mark.parametrize(("locale", "words"), [("en", "two areas meet"), ("fr", "deux zones se touchent")])
@pytest.mark.slow_in_the_pocket
def test_faults_are_shown_with_their_places_and_the_form_keeps_its_mission(visit, locale, words):
    text = TEXT.replace("|1 1 1|", "|1 1 1 ", 1).replace('kind = "purge"', f"kind = {json.dumps(MARKUP)}")
    visitor, page = upload(visit, text, viewport=PHONE, locale=locale)
    faults = page.locator(".faults")
    for part in ("mine.toml", "hold, c4, d4", words, "secondary.kind", MARKUP):
        expect(faults).to_contain_text(part)
    assert (page.locator("#planted").count(), page.input_value(f"{MISSION} select")) == (0, "cold-heart")
    assert not visitor.overflows()
    visitor.forgive("422")


def test_a_missions_faults_are_marked_and_once_mended_it_is_played(visit):
    text = TEXT.replace("Détruisez la pompe du réacteur", "La mienne")
    faulty = text.replace("|1 1 1|", "|1 1 1 ", 1).replace("aliens = 6", "aliens = 0")
    visitor, page = upload(visit, faulty, viewport=PHONE)
    page.click(".to-faults")
    page.click("#fault-2 button")
    expect(page.locator("#pins .pointed")).to_have_text("2")
    expect(page.locator("#pins .fault")).to_be_in_viewport()
    expect(page.locator("#start")).to_be_disabled()
    page.click(".languages [lang=fr]")
    expect(page.locator("#fault-2")).to_contain_text("deux zones se touchent")

    page.set_input_files("#file", {"name": "mine.toml", "mimeType": "text/plain", "buffer": text.encode()})
    page.click("#layouts [value='1']")
    page.click("#start")
    page.wait_for_url("**/t/*")
    expect(page.locator("#table")).to_contain_text("La mienne")
    expect(page.locator("#c-walls use")).to_have_count(ship_for(parse("", text.encode()), 1).door_count)
    visitor.forgive("422")
