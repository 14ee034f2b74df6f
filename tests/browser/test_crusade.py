import pytest
from playwright.sync_api import expect

from tablee.core.transcript import Transcript
from tests.browser.keys import press
from tests.browser.visitor import PHONE
from tests.games.crusade.deck import hold, plant

pytestmark = pytest.mark.slow_in_the_pocket

CALM = {"deck": {"mothership_communication": 1, "task_force": 1}}
FINGERTIP = 40
SMALL = {"width": 360, "height": 640}
URGED = "#table [data-primary]"
# From within the page, since on a busy machine the phase could be over before the test's own click arrived.
PAUSE_WHEN_OFFERED = """new MutationObserver((_, watch) => {
    watch.disconnect();
    document.querySelector("[data-playback=pause]").click();
}).observe(document.getElementById("table"), { attributeFilter: ["data-long"] })"""


def seated(server, visitor, *figures, steps=(), **position):
    state = plant(*figures, **position)
    match = Transcript(state.game, state.position(), list(steps))
    me = server.plant(match, ["me"] * state.game.players)
    visitor.sit_at(me)
    assert visitor.await_turn()
    return me


def view(me):
    return me.table()["view"]


def test_on_a_phone_an_item_is_fetched_from_behind_a_door(visit, server):
    visitor = visit(PHONE, locale="fr-FR")
    page = visitor.page
    seated(server, visitor, "bolter e9", game=hold("carry"), item="e6", pool=0, **CALM)
    door = page.locator(".c-door .c-spot").bounding_box()
    assert min(door["width"], door["height"]) >= FINGERTIP
    for touched in (".c-door", "#to-e6", "#end", "#to-d9"):
        expect(page.locator(".c-console")).to_be_in_viewport(ratio=0.99)
        visitor.move(touched)
        assert visitor.await_turn()
        assert not visitor.overflows()
    visitor.select("#leave-c9")
    visitor.move("#confirm")
    expect(page.locator("#result h2")).to_contain_text("accomplie")


def test_a_short_mission_is_played_from_the_muster_to_its_end(visit, server):
    """Four marines sit out the first alien phase in the dock, so it is always played. The third round is the last."""
    mission = hold("carry").options["mission"]
    mission = {**mission, "primary": {**mission["primary"], "square": "b6"}}
    visitor, me = visit(), server.create(["me"], "crusade", mission=mission, boards=1, max_rounds=3)
    page = visitor.sit_at(me)
    visitor.move("#ready-made")
    page.click("[data-zoom=all]")
    visitor.select("#member-1")
    visitor.move("#to-e9")
    visitor.move("#done")
    visitor.select("#end")
    visitor.move("#confirm")
    for told in ("Scan of", "picks up", "The aliens’ turn", "Event:"):
        expect(page.locator("#log")).to_contain_text(told)
    while visitor.await_turn():
        (visitor.move if page.get_attribute(URGED, "data-play") else visitor.select)(URGED)
    assert view(me)["round"] > 1
    expect(page.locator("#result h2")).to_contain_text("accomplished" if view(me)["won"] else "failed")


def test_the_one_touch_game_is_on_one_board_and_points_to_its_objective(visit):
    visitor = visit(PHONE)
    page, compass = visitor.page, visitor.page.locator("#compass")
    page.goto("/")
    page.click("[data-quick=crusade]")
    visitor.move("#ready-made")
    expect(page.locator(".c-unscanned")).to_have_count(1)
    expect(compass).to_be_in_viewport(ratio=0.9)
    assert compass.bounding_box()["x"] > PHONE["width"] / 2
    compass.click()
    expect(page.locator("#notice")).to_contain_text("Coolant pump: 14 squares away")
    page.click("[data-zoom=all]")
    expect(compass).to_be_hidden()


def test_a_squad_is_built_pick_by_pick(visit, server):
    visitor, me = visit(PHONE), server.create(["me"], "crusade", players=1)
    visitor.sit_at(me)
    for pick in (
        "#own",
        "#take-glove_and_sword",
        "#back",
        "#take-heavy_bolter",
        "#take-plasma_gun",
        *["#take-bolter"] * 3,
    ):
        visitor.select(pick)
    for _ in range(4):
        visitor.select(".c-options .button")
    assert view(me)["figures"] == []
    visitor.move("#take-move")
    assert [figure["kind"] for figure in view(me)["figures"][:5]] == ["heavy_bolter", "plasma_gun", *["bolter"] * 3]
    assert view(me)["squads"][0]["orders"] == ["move"]


def test_on_a_small_phone_the_equipment_scrolls_and_none_overlaps(visit, server):
    visitor = visit(SMALL, locale="fr-FR")
    page = visitor.sit_at(server.create(["me"], "crusade", chapters="ultramarines"))
    visitor.select("#own")
    for kind in ("heavy_bolter", "plasma_gun", "missile_launcher", "assault_cannon", "bolter"):
        visitor.select(f"#take-{kind}")
    spills = page.locator(".c-options .button").evaluate_all(
        "all => all.map(one => one.scrollHeight - one.clientHeight)"
    )
    assert set(spills) == {0}
    expect(page.locator("#complete")).to_be_in_viewport(ratio=1)


def test_touching_a_marine_commits_nothing_and_an_order_can_follow(visit, server):
    visitor = visit()
    me = seated(server, visitor, "bolter d9", "plasma_gun k9", orders=["move"])
    visitor.select("#figure-1")
    expect(visitor.page.locator("#readout")).to_contain_text("Plasma gun")
    visitor.select("#card-move")
    visitor.move("#confirm")
    assert view(me)["turn"]["order"] == "move"


def test_a_target_is_touched_once_for_the_odds_and_again_to_fire(visit, server):
    visitor = visit(PHONE)
    me = seated(server, visitor, "bolter d9", "android j9")
    visitor.select("#target-alien1")
    expect(visitor.page.locator("#readout")).to_contain_text("death 8%")
    assert view(me)["active"] is None
    visitor.move("#target-alien1")
    expect(visitor.page.locator("#log")).to_contain_text("shoots at")


def test_a_die_is_kept_and_the_cannon_s_fire_shared(visit, server):
    visitor, steps = visit(PHONE), ["select marine0", "shoot alien1", "die 3", "die 0"]
    figures = ("assault_cannon d9", "ork j9", "gretchin j10")
    me = seated(server, visitor, *figures, equipment=["targeter_assault_cannon"], steps=steps)
    expect(visitor.page.locator("#keep.primary")).to_be_visible()  # 3 kills both already
    visitor.move("#keep")
    visitor.move("#target-alien2")
    if visitor.await_turn() and view(me)["asking"] == "share":
        visitor.move("#target-alien1")
    assert view(me)["aliens"] == []


def test_the_bio_scanner_shows_what_a_blip_is(visit, server):
    visitor = visit()
    me = seated(server, visitor, "bolter d9", "blip ork d4", "blip android e4", equipment=["bio_scanner"])
    visitor.select("#card-bio_scanner")
    visitor.move("#confirm")
    visitor.move("#target-alien2")
    assert view(me)["figures"][2]["hides"] == "android"


def test_an_event_s_choice_is_made_by_touch(visit, server):
    visitor = visit()
    me = seated(
        server,
        visitor,
        "bolter d9",
        deck={"new_orders": 1, "frenzy": 1},
        steps=["end", "event new_orders", "lot squad1"],
    )
    visitor.move("#gain-fire")
    assert view(me)["squads"][0]["orders"] == ["fire"]


def test_one_person_commands_several_squads_with_no_cover(visit, server):
    visitor = visit()
    seated(server, visitor, "bolter d9", "bolter k9 seat=1", game=hold(players=2))
    visitor.select("#end")
    visitor.move("#confirm")
    expect(visitor.page.locator("#member-1")).to_be_visible()
    expect(visitor.page.locator("#cover")).to_have_count(0)


def test_the_alien_phase_is_paused_stepped_through_and_skipped(visit, server):
    visitor = visit(motion=True)
    page, caption = visitor.page, visitor.page.locator("#caption")
    seated(server, visitor, "glove_and_sword d9", "ork k9", "blip gretchin d4", **CALM)
    visitor.select("#end")
    page.evaluate(PAUSE_WHEN_OFFERED)
    page.click("#confirm")
    page.wait_for_selector("#table[data-waiting]")
    while "Step 1" not in (told := caption.inner_text()):
        page.wait_for_selector("#table[data-waiting]")
        page.click("[data-playback=step]")
        expect(caption).not_to_have_text(told, use_inner_text=True)
    page.wait_for_selector("#table[data-waiting]")
    expect(page.locator("#effects .c-intent")).to_have_count(1)
    expect(page.locator("#log")).not_to_contain_text("shoots at")
    page.click("[data-playback=step]")
    expect(caption).to_contain_text("shoots at")
    expect(page.locator("#effects .c-fire")).to_have_count(1)
    page.click("[data-playback=skip]")
    assert visitor.await_turn()
    expect(page.locator("#log")).to_contain_text("Round 2")
    expect(page.locator("#effects > *")).to_have_count(0)
    expect(page.locator(".playback")).to_be_hidden()


def test_what_cannot_be_done_says_why_and_a_shot_is_fired_by_the_keyboard(visit, server):
    visitor = visit()
    page = visitor.page
    seated(server, visitor, "bolter d9", "android j9", "ork d4")
    page.click("[data-zoom=all]")
    page.click("#figure-2")
    expect(page.locator("#notice")).to_contain_text("no line of fire")
    press(page, "#target-alien1", "#confirm")
    expect(page.locator("#log")).to_contain_text("shoots at")


@pytest.mark.server_only
def test_a_half_built_squad_survives_escape_a_reload_and_a_friend_sitting_down(visit, server):
    visitor, me = visit(), server.create(["me", "open"], "crusade", players=2)
    page = visitor.sit_at(me)
    for pick in ("#own", "#take-heavy_bolter"):
        visitor.select(pick)

    def seat_a_friend():
        me.guest(1, "Maxime")
        expect(page.locator("#seat-1")).to_contain_text("Maxime")

    upsets = {
        "plasma_gun": lambda: page.keyboard.press("Escape"),
        "assault_cannon": page.reload,
        "bolter": seat_a_friend,
    }
    for count, (pick, upset) in enumerate(upsets.items(), start=2):
        upset()
        assert visitor.await_turn()
        visitor.select(f"#take-{pick}")
        expect(page.locator(".c-member")).to_have_count(count)


def test_a_lost_mission_is_ended_from_a_phone_whose_zoom_buttons_are_off_the_ship(visit, server):
    visitor = visit(SMALL)
    page = visitor.page
    me = seated(server, visitor, "bolter h9", game=hold("cross"))
    ship, zoom = page.locator("#map").bounding_box(), page.locator(".zoom").bounding_box()
    assert ship["x"] + ship["width"] <= zoom["x"] + 1
    expect(page.locator("#readout")).to_contain_text("can no longer be won")
    visitor.select("#abandon")
    visitor.move("#confirm")
    assert me.table()["over"]


def test_a_campaign_goes_from_the_lobby_to_its_third_defeat(visit):
    visitor = visit(SMALL, locale="fr-FR")
    page = visitor.page
    page.goto("/")
    page.click("#game-crusade >> text=Campagne")
    page.click("#setup summary")
    page.fill("#option-max_rounds", "1")
    page.click("#setup .primary")
    for story in ("Défaites\u00a0: 1 sur 3", "Défaites\u00a0: 2 sur 3", "Trois défaites"):
        expect(page.locator(".c-briefing h2")).to_have_text("Tête de pont")
        expect(page.locator("#seat-0")).to_contain_text("Insignes à 8, 23 et 38 points")
        visitor.move("#ready-made")
        visitor.select("#end")
        visitor.move("#confirm")
        expect(page.locator("#result")).to_contain_text(story)
        if story != "Trois défaites":
            page.click("[data-rematch]")
