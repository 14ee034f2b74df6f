"""The companion's books, held to the solo rules, to the game's own, and to a table that disagrees."""

import html
import json
import re

import pytest

import tablee
from tablee.core.registry import spec_of
from tablee.core.rng import Rng
from tablee.core.state import CHANCE, OVER
from tablee.display.picture import picture_of
from tablee.games.crusade.companion.cards import CARDS
from tablee.games.crusade.companion.moments import MOMENTS, moment_of
from tablee.games.crusade.companion.picture.screen import SHEET_ASKS
from tablee.games.crusade.rules.cards import EVENTS
from tablee.games.crusade.rules.events.deck import EFFECT_NAMED
from tests.games.crusade.deck import plant

SPEC = spec_of("crusade-companion")
REAL = {"real_events": True, "real_dice": True}
ALIENS = ("add gretchin", "add ork", "add android")  # figures 5, 6 and 7


def evening(*steps, position=None, **options):
    state = SPEC.build(REAL | options).start(position)
    for step in ("next", *steps):
        state.play(step)
    return state


def moment(state):
    return moment_of(state).name


def text(state, focus="", language="en"):
    drawing = picture_of(state.game, language).draw(state.sight(0), True, focus)
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", drawing.board + drawing.tray)).split())


def score(state):
    return int(re.search(r"(\S+) Score", text(state))[1].replace("−", "-"))


def test_it_is_no_game():
    assert SPEC.id not in tablee.game_ids()
    with pytest.raises(tablee.InvalidOption, match="there is no game 'crusade-companion'"):
        tablee.load(SPEC.id)


def test_it_knows_every_event_of_the_game():
    assert set(CARDS) == {card.name for card in EVENTS}


@pytest.mark.parametrize(("boards", "words"), [(1, "Put 8 of the 32 blips"), (3, "Put 24 of"), (4, "Put all 32")])
def test_set_up_says_how_many_blips_go_in_the_cup(boards, words):
    assert words in text(SPEC.build({"boards": boards}).start())


def test_two_squads_exchange_chapters():
    state = SPEC.build({"squads": 2, "sergeant_life": 3}).start()
    state.play("chapter 0 imperial_fists")
    position = state.position()
    assert [squad["chapter"] for squad in position["squads"]] == ["imperial_fists", "blood_angels"]
    assert [(each["kind"], each["life"]) for each in position["figures"][::5]] == [
        ("heavy_bolter", 3),
        ("glove_and_sword", 3),
    ]


def test_the_worked_scans():
    assert "8 blips. 2 Corridor 2 Room 1 2 Room 2 1 Room 3 1 Room 4" in text(evening("scan 4", "total 8"))
    short = evening("scan 4", "total 11", "scan 5", "total 9")
    assert "5 blips. That is all that was left to draw. 5 Corridor Out of" in text(short)
    assert (short.position()["pool"], short.blips, "scan 4" in short.moves()) == (0, 16, False)


@pytest.mark.parametrize("figures", [(), ("ork",), ("gretchin", "android"), ("dreadnought", "ork")])
def test_a_card_that_needs_no_map_applies_when_it_would_in_the_game(figures):
    marines = ("glove_and_sword e9", "assault_cannon e10", "missile_launcher d9", "bolter d10", "bolter f9")
    battle = plant(*marines, *(f"{kind} {square}" for kind, square in zip(figures, ("l9", "j9"), strict=False)))
    battle.squads[0].orders, battle.squads[0].equipment = 1, 1
    state = evening(*(f"add {kind}" for kind in figures))
    for name in CARDS.keys() - {"master_control", "task_force"}:
        assert CARDS[name].can_apply(state) == EFFECT_NAMED[name].can_apply(battle), name


def test_a_card_waits_in_the_reserve_and_comes_out_beside_a_later_one():
    state = evening("next", "event android_fault", "reserve android_fault")
    assert "cannot apply, and waits in the reserve" in text(state)
    for step in ("next", *ALIENS, "next", "event psychic_attack", "reserve android_fault"):
        state.play(step)
    assert re.search("Psychic attack .* Android fault reserve", text(state))
    state.play("next")
    assert (moment(state), state.position()["round"], state.position()["reserve"]) == ("marines", 3, {})


def test_a_round_takes_three_touches_and_one_for_each_alien():
    state = evening("scan 4", "total 5", *ALIENS, real_events=False)
    seen = []
    for step in ("next", "event frenzy", "lot 6", *["next"] * 5):
        seen += [moment(state)] if state.player != CHANCE else []
        state.play(step)
    assert (seen, moment(state)) == (["marines", "read", "aliens", "aliens", "aliens", "blips"], "marines")


@pytest.mark.parametrize(
    ("steps", "words"),
    [
        (
            ["event gretchin_bomber", "lot 5", "next"],
            "Gretchin 1 Move 8 .* Best attack Missile heavy die heavy die Or else Melee",
        ),
        (
            ["event frenzy", "lot 6", "next", "next"],
            "Ork 1 Move 6 .* Best attack ×2 Melee light die light die Or else Shot",
        ),
        (
            ["event mechanical_assault", *["next"] * 3],
            "Android 1 Move 8 .* Best attack Melee heavy die heavy die Or else Shot",
        ),
        (["event suicide_android", "lot 7", *["next"] * 3], "Best attack Explosion heavy die heavy die 1. Heavy"),
        (["event psychic_attack", "next"], "Android 1 Move 4"),
    ],
)
def test_an_alien_is_shown_with_the_events_applied(steps, words):
    assert re.search(words, text(evening(*ALIENS, "next", *steps)))


def test_targets_come_by_priority_and_never_from_behind_blind_grenades():
    steps = ("add ork", "kill 6", "kill 7", "kill 8", "next", "event mothership_communication", "next")
    assert re.search(r"1\. Heavy weapons .*2\. Bolters .*3\. Sergeants", text(evening(*steps, squads=2)))
    blinded = text(evening("play 0 blind_grenades", *steps, squads=2))
    assert re.search(r"1\. Bolters 2\. Sergeants .* toward the Blood Angels", blinded)


def test_a_blip_that_comes_into_sight_acts_and_then_the_others_move():
    state = evening("scan 4", "total 2", "next", "event mothership_communication", "next", "reveal android")
    assert re.search("Android 1 Move 4 .* It does not hide", text(state))
    state.play("next")
    assert "1 blip moves 5 squares" in text(state)


def test_the_companion_draws_a_blip_among_those_not_yet_seen():
    state = evening("reveal dreadnought", "reveal ork", "reveal", real_blips=False)
    odds = {state.name(action): weight for action, weight in state.chances()}
    assert (odds["blip ork"], odds["blip gretchin"], "blip dreadnought" in odds) == (7, 14, False)


def test_the_turret_is_drawn_again_until_it_finds_a_marine_in_a_corridor():
    state = evening("next", "event automated_defences", "lot 1", "redraw 0")
    assert state.moves() == ["lot 0", "lot 2", "lot 3", "lot 4"]
    for step in ("lot 3", "die 3"):
        state.play(step)
    assert "against armour 2: he dies" in text(state)
    state.play("next")
    assert (state.position()["figures"][3]["status"], score(state), moment(state)) == ("dead", -5, "marines")


def test_a_force_field_stops_the_turret_and_the_lure_takes_a_marine():
    assert "against armour 3: he is unhurt" in text(evening("next", "event automated_defences", "lot 0", "die 3"))
    lured = evening("next", "event lure_of_chaos", "lot 1", "die 3", "next")
    assert (score(lured), "Chaos marine 1 Move 6" in text(lured)) == (-10, True)


@pytest.mark.parametrize("card", [name for name, rule in CARDS.items() if rule.can_be_taken_back])
def test_a_card_that_the_table_refuses_leaves_no_trace_but_in_the_reserve(card):
    state = evening("scan 4", "total 5", *ALIENS, "next")
    before = state.position()
    state.play(f"event {card}")
    while state.player == CHANCE:
        state.apply(state.actions()[0])
    state.play("shelve 0")
    after = state.position()
    assert after["reserve"] == {card: 1}
    after["figures"] = [figure for figure in after["figures"] if figure["status"] == "aboard"]
    assert {key for key in before if before[key] != after[key]} == {"agenda", "cards", "deck", "reserve"}


def test_the_table_is_not_asked_twice_about_its_doors():
    assert moment(evening("next", "event master_control", "shelve 0", "reserve master_control")) == "marines"


def test_a_hindrance_lasts_one_turn_and_a_played_order_can_be_gained_again():
    state = evening("next", "event weapons_jammed", "lot 0", "next")
    assert "Weapons jammed" in text(state)
    for step in ("play 0 fire", "next", "event battle_plan", "gain fire"):
        state.play(step)
    assert ("Weapons jammed" in text(state), moment(state), state.position()["squads"][0]["orders"]) == (
        False,
        "marines",
        ["fire"],
    )


def test_the_score_counts_kills_objectives_and_losses():
    state = evening(*ALIENS, "kill 5", "kill 6", "perish 7", "kill 1", "switch primary", "switch secondary")
    assert score(state) == 2 + 3 - 10 + 30
    for step, total in (("switch announced", 40), ("restore 1", 50), ("restore 6", 47), ("set score -4", -4)):
        state.play(step)
        assert score(state) == total


@pytest.mark.parametrize(
    ("steps", "winners", "points"),
    [
        (["switch primary", "leave 0", "finish"], [0], 0),
        (["leave 0", "switch primary", "finish"], [], 0),
        (["leave 0", "switch primary", "finish", "switch won"], [0], 0),
        ([f"kill {marine}" for marine in range(5)], [], -40),
    ],
)
def test_the_end(steps, winners, points):
    outcome = evening(*steps, "next").outcome()
    assert (outcome["winners"], outcome["points"]) == (winners, [points])


def test_the_mission_ends_after_the_turn_that_follows_the_last_card():
    state = evening(
        "next", "event mothership_communication", "next", position={"deck": {"mothership_communication": 1}}
    )
    assert "Last turn!" in text(state)
    state.play("next")
    assert "5 marines are still on a board" in text(state)


def test_a_last_death_by_mistake_gives_the_alien_its_turn_back():
    state = evening("add ork", "next", "event mothership_communication", "next", *(f"kill {n}" for n in range(5)))
    assert moment(state) == "debrief"
    state.play("restore 4")
    assert "Ork 1 Move 6" in text(state)


@pytest.mark.parametrize(
    ("position", "fault"),
    [
        ({"agenda": ["aliens"]}, "agenda must begin with"),
        ({"figures": [{"kind": "ork"}] * 5}, r"figures\[0\].kind must be a marine"),
        ({"figures": []}, "must begin with the 5 marines"),
        ({"tasks": [{"task": "redeploy"}]}, "the others need a map"),
        ({"cards": [{"card": "report_in", "source": "deck", "lots": [2]}]}, "a squad's seat"),
        ({"squares": 1}, "unknown key"),
    ],
)
def test_a_position_that_makes_no_sense_is_refused(position, fault):
    with pytest.raises(tablee.InvalidPosition, match=fault):
        SPEC.build({}).start(position)


def touches(drawing, attribute):
    return [html.unescape(found) for found in re.findall(f'data-{attribute}="([^"]*)"', drawing.board + drawing.tray)]


@pytest.mark.parametrize("sheet", SHEET_ASKS)
def test_each_sheet_is_drawn_and_a_focus_that_makes_no_sense_is_ignored(sheet):
    state = evening(*ALIENS, "kill 5")
    assert text(state, f"{sheet} 0" if sheet in ("figure", "squad") else sheet) != text(state)
    assert text(state, f"{sheet} 99|next|kill 0") == text(state)


def test_a_draft_is_shown_before_it_is_sent():
    state, draft = evening(), ["move frenzy deck reserve", "set score 7"]
    focus = "|".join(["deck", *draft, "kill 0", "set score 9999"])
    assert re.match("1 Round 27 Events 0 Blips in play 7 Score .* Frenzy Reserve", text(state, focus))
    assert touches(picture_of(state.game, "en").draw(state.sight(0), True, focus), "play") == [json.dumps(draft)]


def test_whatever_is_touched_the_screen_offers_legal_moves_and_the_position_reads_back():
    seen = set()
    for seed in range(8):
        rng, language = Rng(seed), ("en", "fr")[seed % 2]
        switches = {name: bool(seed >> bit & 1) for bit, name in enumerate(("real_events", "real_blips", "real_dice"))}
        game = SPEC.build({"squads": 1 + seed % 3, **switches})
        state, picture, focus = game.start(), picture_of(game, language), ""
        for _ in range(130):
            seen.add(moment(state))
            assert game.start(json.loads(json.dumps(state.position()))).position() == state.position()
            if state.player == CHANCE:
                state.apply(state.random_action(rng))
                continue
            drawing = picture.draw(state.sight(0), state.player != OVER, focus)
            if state.player == OVER:
                break
            plans, sheets = [json.loads(plan) for plan in touches(drawing, "play")], touches(drawing, "focus")
            assert {plan[0] for plan in plans} <= set(state.moves())
            assert focus or "next" not in state.moves() or ["next"] in plans
            if not plans or rng.below(3) == 0:
                focus = sheets[rng.below(len(sheets))]
                continue
            plan, focus = ["next"] if ["next"] in plans and rng.below(2) else plans[rng.below(len(plans))], ""
            for event in tablee.display.tried(state, *plan):
                assert picture.line(event)
    assert seen >= MOMENTS.keys() - {"end_phase", "over", "debrief"}
