"""A designer with a phone: makes a variant, keeps it, sends it, measures it and plays it."""

import re
from importlib.resources import files
from pathlib import Path

import pytest
from playwright.sync_api import expect

import tablee
from tablee.games.formula.tracks.writer import to_toml
from tests.browser.test_access import faults
from tests.servers import wait_until

SMALL_PHONE = {"width": 360, "height": 640}
NAME = '<i>Duel</i> & "{name}" $&'


def make_variant(page):
    page.goto("/new/karts#variant")
    page.check("[name=players][value='2']")
    page.fill("#option-laps", "2")
    page.fill("#option-max_rounds", "4")
    page.fill("#variant-name", NAME)


def downloaded(page, target):
    with page.expect_download() as download:
        page.click(target)
    return download.value.suggested_filename, Path(download.value.path()).read_bytes()


def options_at_the_table(visitor, server):
    visitor.await_turn()
    table_id = re.search(r"/t/(\w+)", visitor.page.url)[1]
    options = server.http.get(f"/api/tables/{table_id}/record").json()["options"]
    return {name: options[name] for name in ("players", "laps", "max_rounds")}


def test_a_variant_is_kept_sent_and_played_from_the_lobby(visit, server):
    visitor = visit(SMALL_PHONE)
    page = visitor.page
    make_variant(page)
    page.press("#variant-name", "Enter")
    expect(page.locator("#notice")).to_contain_text(f"“{NAME}” is kept")
    page.click("[data-variant=link]")
    expect(page.locator("#variant-link")).to_have_value(re.compile("/new/karts.variant="))
    link, (file_name, file) = page.input_value("#variant-link"), downloaded(page, "[data-variant=save]")

    page.goto("/")
    assert not visitor.overflows()
    page.on("dialog", lambda dialog: dialog.accept())
    page.get_by_label(f"Remove “{NAME}”").click()
    expect(page.locator(".variants li")).to_have_count(0)
    page.goto(link)
    expect(page.locator("#opened-variant")).to_contain_text("“Laps” is 2 instead of 1")
    expect(page.locator("#option-laps")).to_have_value("2")

    page.goto("/")
    page.set_input_files("#record", {"name": file_name, "mimeType": "", "buffer": file})
    expect(page.locator("#opened-variant h2")).to_have_text(NAME)
    page.go_back()
    page.get_by_label(f"Play the variant “{NAME}”").click()
    assert options_at_the_table(visitor, server) == {"players": 2, "laps": 2, "max_rounds": 4}


def test_results_fill_in_stop_are_saved_and_one_touch_plays_the_variant(visit, server):
    visitor = visit(SMALL_PHONE)
    page = visitor.page
    make_variant(page)
    page.dblclick("[data-variant=measure]")
    expect(page.locator("#summary")).to_contain_text(f"“Usual rules, 2 players”: in “{NAME}”, “Laps” is 2 instead of 1")
    page.click("#wishes summary >> nth=0")
    page.select_option("[name=games]", "100000")
    page.click("#measure")
    expect(page.locator("#status")).to_contain_text("of 100,000 games")
    expect(page.locator("#summary")).to_contain_text("a game lasts 4.00 rounds instead of")
    expect(page.locator("#summary")).to_be_in_viewport()
    page.dblclick("#stop")
    page.wait_for_selector("#run[data-state=stopped] #heat")
    assert not visitor.overflows()
    assert downloaded(page, "#wins [data-save] >> nth=0")[1].startswith(b"\x89PNG")
    assert b"Wins by kart" in downloaded(page, "#save")[1]

    page.click(".languages [lang=fr]")
    page.wait_for_selector("#run[data-state=stopped] #heat")
    expect(page.locator("#wins")).to_contain_text("Victoires par kart")
    page.click("#play")
    assert options_at_the_table(visitor, server) == {"players": 2, "laps": 2, "max_rounds": 4}
    page.click(".languages [lang=en]")


@pytest.mark.server_only
def test_a_length_is_searched_for_and_checked(visit):
    page = visit(SMALL_PHONE).page
    page.goto("/new/karts?variant=Short&max_rounds=2")
    page.click("#opened-variant [data-variant=keep]")
    page.wait_for_selector("#notice")
    page.goto("/lab/karts")
    page.click("#balancing > summary")
    page.select_option("[name=start]", label="Short")
    page.select_option("[name=aim]", "length")
    expect(page.locator("#length")).to_contain_text("about 2 rounds")
    page.fill("[name=rounds]", "2")
    page.check("[name=varied][value=laps]")
    page.press("[name=varied][value=laps]", "Enter")
    expect(page.locator("#verdict")).to_contain_text("The aim is met with no change.")
    expect(page.locator("#play")).to_have_text("Play “Short”")
    assert faults(page) == []


@pytest.mark.server_only
def test_an_aim_ticks_its_options_after_a_reload_unless_the_person_has_ticked_some(visit):
    page = visit().page
    ticked = page.locator("[name=varied]:checked")
    page.goto("/lab/karts")
    page.click("#balancing > summary")
    page.select_option("[name=aim]", "seat")
    page.reload()
    page.select_option("[name=aim]", "kart")
    expect(ticked).to_have_count(6)
    page.check("[name=varied][value=laps]")
    page.reload()
    page.select_option("[name=aim]", "seat")
    expect(ticked).to_have_count(7)


@pytest.mark.server_only
def test_a_preset_takes_the_place_of_a_variant_but_not_of_what_was_typed(visit):
    page = visit().page
    page.goto("/new/karts?variant=Long&players=2&karts=king,ten&laps=3&queen_bonus=3&max_rounds=9#variant")
    expect(page.locator("#option-laps")).to_have_value("3")
    page.fill("#option-max_rounds", "40")
    page.reload()
    page.click("text=Balanced karts")
    now = {"laps": "1", "queen_bonus": "1", "king_toll": "3", "max_rounds": "40"}
    assert {name: page.input_value(f"#option-{name}") for name in now} == now
    expect(page.locator("[data-option=karts] select").first).to_have_value("random")
    expect(page.locator("#variant-name")).to_have_value("")


@pytest.mark.server_only
def test_a_variant_with_a_users_track_is_kept_and_has_no_link(visit):
    page = visit().page
    track = tablee.load("formula").options["track"] | {"name": "Mine"}
    page.goto("/new/formula#variant")
    page.set_input_files(
        "[data-option=track] [type=file]", {"name": "t.toml", "mimeType": "", "buffer": to_toml(track).encode()}
    )
    expect(page.locator("#option-track :checked")).to_have_text("Mine")
    page.click("[data-variant=link]")
    expect(page.locator("#notice")).to_contain_text("too large for a link")
    page.click("#variant [data-variant=keep]")
    expect(page.locator("#notice")).to_contain_text("“Mine” is kept")
    page.goto("/")
    page.get_by_label("Edit “Mine”").click()
    expect(page.locator("#option-track :checked")).to_have_text("Mine")
    expect(page.locator("#opened-variant")).to_contain_text("“Track” is “Mine” instead of “Monaco”")
    page.select_option("[name=series]", "championship")
    expect(page.locator("#opened-variant")).to_be_hidden()


@pytest.mark.server_only
def test_a_link_that_makes_no_game_says_why(visit):
    visitor = visit()
    visitor.page.goto("/new/karts?variant=Marathon&laps=99")
    expect(visitor.page.locator("#opened-variant")).to_contain_text("“Laps” must be a whole number from 1 to 5")
    expect(visitor.page.locator("#opened-variant .primary")).to_be_hidden()
    visitor.forgive("422")


@pytest.mark.server_only
def test_what_is_chosen_while_the_form_is_still_loading_stays(visit):
    page, held = visit().page, []
    mission = files("tablee.games.crusade.missions").joinpath("data/black-box.toml").read_bytes()

    def hold(route):
        held.append(route)

    for slow in ("**/setup.js", "**/variants/crusade"):
        page.route(slow, hold, times=1)
    page.goto("/new/crusade?variant=Short&max_rounds=9&sergeant_life=3#variant", wait_until="commit")
    page.set_input_files("[data-option=mission] [type=file]", {"name": "m.toml", "mimeType": "", "buffer": mission})
    wait_until(lambda: page.title() and held).pop().continue_()
    expect(page.locator("#option-mission :checked")).to_have_text("The Black Box")
    page.fill("#option-max_rounds", "12")
    wait_until(lambda: page.title() and held).pop().continue_()
    expect(page.locator("#option-sergeant_life")).to_have_value("3")
    expect(page.locator("#option-max_rounds")).to_have_value("12")
    expect(page.locator("#option-mission :checked")).to_have_text("The Black Box")
