"""What the table shows and offers, read from the drawing."""

import re

import pytest

import tablee
from tablee.core.match import transcript_of
from tablee.display.picture import picture_of
from tablee.games.crusade import missions
from tablee.games.crusade.picture import cards
from tablee.games.crusade.rules.cards import EQUIPMENT, EVENTS, ORDERS
from tablee.games.crusade.rules.figures import KINDS, names_of
from tests.games.crusade.deck import hold, plant, play
from tests.games.crusade.pages import Page

CALM = {"deck": {"mothership_communication": 1, "task_force": 1}}


def log(state):
    picture = picture_of(state.game, "en")
    return [line.striptags() for event in state._events if (line := picture.narrate(event.whole()))]


def test_every_card_and_figure_has_its_words_and_its_art():
    picture = picture_of(hold("destroy"), "fr")
    assert list(cards.EVENTS) == names_of(EVENTS)
    for card in names_of(ORDERS + EQUIPMENT):
        listed = "targeter" if card.startswith("targeter") else card
        assert picture.words.card(card).startswith(picture.words.card(listed))
        assert picture.words.card(listed) in picture.asset("guide.html")
        assert picture.words.effect(listed) in picture.asset("guide.html")
    for kind in names_of(KINDS):
        assert picture.words.kind(kind)
        assert f'id="c-{kind}"' in picture.asset("art.svg")


def test_a_marine_is_selected_only_with_his_first_action():
    state = plant("bolter d9", "bolter d10")
    assert Page(state, "marine1").plan("to-e10") == ["select marine1", "to e10"]
    play(state, "select marine0, to e9")
    assert Page(state).plan("to-f9") == ["to f9"]
    assert Page(state, "marine1").plan("to-e10") == ["done", "select marine1", "to e10"]


def test_a_hint_to_leave_a_marine_idle_has_a_button_to_point_at():
    state = play(plant("bolter d9", "bolter d10"), "select marine0, to e9")
    plan = ["done", "select marine1", "done"]
    focus = picture_of(state.game, "en").focus_for(state.sight(0), *plan, "end")
    assert Page(state, focus).plan("confirm") == plan


def test_ending_the_turn_is_urged_only_once_the_last_marine_has_moved():
    state = play(plant("bolter d9", game=hold("destroy")), "select marine0")
    assert "primary" not in Page(state).elements["end"]["class"]
    assert "primary" in Page(play(state, "to j9")).elements["end"]["class"]
    assert Page(state).plan("end") == Page(state, "|end").plan("confirm") == ["done", "end"]


def test_a_blow_that_cannot_be_returned_shows_no_risk_to_the_marine():
    state = plant("bolter n5", "object o5", game=hold("destroy"))
    assert [friend for friend, _ in Page(state, "marine0|melee object1").tags()] == [""]


def test_the_lit_squares_are_the_legal_ones():
    state = play(plant("plasma_gun e9", "ork g9", "bolter f10"), "select marine0")
    lit = {name.replace("-", " ") for name in Page(state).elements if name.startswith("to-")}
    assert lit == {move for move in state.moves() if move.startswith("to ")}


def test_a_scan_must_come_before_the_next_marine():
    page = Page(play(plant("bolter c9", "bolter c10", scanned=[]), "select marine0, to e9"))
    assert page.plan("done") == ["done"]
    assert page.focus("figure-1") is None
    assert "end" not in page.elements


def test_ending_the_turn_asks_first_only_while_marines_wait():
    state = play(plant("bolter d9", "bolter d10"), "select marine0, to e9")
    asking = Page(state, Page(state).focus("end"))
    assert asking.drawing.ask.startswith("1 marine has not acted")
    assert asking.plan("confirm") == ["done", "end"]
    assert Page(play(state, "done, select marine1, to e10")).plan("end") == ["done", "end"]


@pytest.mark.parametrize(("met", "says"), [(False, "not met yet"), (True, "a success")])
def test_leaving_asks_first_and_says_what_it_means(met, says):
    state = plant("bolter d9", game=hold("destroy"), primary_met=met)
    asking = Page(state, Page(state).focus("leave"))
    assert says in asking.html
    assert asking.plan("confirm") == ["select marine0", "leave"]


def test_a_target_shows_its_odds():
    # Two light dice beat armour 0 unless both are blank: 1 - (4/6)².
    assert Page(plant("bolter d9", "gretchin k9")).tags() == [("", "56%")]


def test_a_missile_shows_the_friends_that_it_would_hit():
    state = plant("missile_launcher d9", "ork k9", "bolter k10")
    aimed = Page(state, "marine0|shoot k9")
    assert aimed.tags() == [("", "58%"), (" friend", "31%")]
    assert aimed.urged == ["cancel"]
    assert "danger" in aimed.elements["confirm"]["class"]
    assert aimed.plan("confirm") == ["select marine0", "shoot k9"]
    assert Page(state, aimed.focus("aim-j9")).plan("confirm") == ["select marine0", "shoot j9"]


def test_every_attack_can_be_reached_by_touch():
    state = plant("heavy_bolter h9", "ork i9", "gretchin e9", equipment=["combi_weapon"])
    plans, seen, waiting = set(), {""}, [""]
    while waiting:
        page = Page(state, waiting.pop())
        plans |= {plan[-1] for element in page.elements if (plan := page.plan(element))}
        waiting += {focus for element in page.elements if (focus := page.focus(element))} - seen
        seen.update(waiting)
    assert plans >= set(play(state, "select marine0").moves()) - {"done"}


def test_a_draft_squad_commits_nothing_and_can_be_taken_back():
    state = tablee.Match(hold(), seed=1).state
    first = Page(state, Page(state).focus("own"))
    second = Page(state, first.focus("take-heavy_bolter"))
    assert Page(state, second.focus("back")).html == first.html
    play(state, ", ".join(second.plan("complete")))
    assert state.view()["stage"] == "squads"
    assert state.view()["figures"][0]["kind"] == "heavy_bolter"


def test_the_drawing_is_the_same_whatever_a_blip_hides():
    assert len({Page(plant("bolter d9", f"blip {kind} d4")).html for kind in ("gretchin", "dreadnought")}) == 1


def test_a_mission_s_words_stay_text():
    markup = "<i>{x}</i>"
    mission = {**hold("destroy").options["mission"], "title": markup, "briefing": markup}
    mission["primary"] = {**mission["primary"], "goal": markup, "thing": markup}
    game = tablee.load("crusade", mission=mission, boards=1)
    for state in (tablee.Match(game, seed=1).state, plant("bolter k4", "object o5", game=game)):
        assert "&lt;i&gt;{x}" in Page(state).html
        assert "<i>" not in Page(state).html


def test_an_alien_says_its_step_its_target_and_why():
    state = plant("glove_and_sword m10", "assault_cannon d9", "ork m9", **CALM)
    play(state, "end, event mothership_communication, dice 0 1")
    assert log(state)[3:7] == [
        "Step 1 Ork can attack Assault cannon without moving. Heavy weapons come first.",
        "Ork shoots at Assault cannon: 0 1",
        "1 against armour 2: Assault cannon is unhurt.",
        "Step 4 Ork runs for cover.",
    ]


def test_an_alien_says_when_a_better_target_is_out_of_reach():
    state = plant("glove_and_sword m10", "bolter d9", "assault_cannon d4", "ork m9", **CALM)
    play(state, "end, event mothership_communication")
    assert log(state)[-1].endswith("It can attack no heavy weapon from there. Bolters come before sergeants.")


def test_a_blow_that_nothing_parries_names_no_defence():
    state = play(plant("bolter n5", "object o5", game=hold("destroy")), "select marine0, melee object1, dice 1 0")
    assert log(state)[0] == "Bolter marine strikes Thing: 1 0"


def test_redeployed_blips_are_seen_to_go_and_to_come_back():
    state = plant("bolter d9", "blip ork d4", deck={"redeployment": 1, "frenzy": 1})
    play(state, "end, event redeployment, lot alien1, lot board1")
    play(state, state.moves()[0])
    picture = picture_of(state.game, "en")
    cues = [cue for event in state._events for cue in picture.cues(event.whole(), {})]
    assert [cue["do"] for cue in cues if cue.get("piece") == "figure-1"][:2] == ["vanish", "appear"]
    assert "Redeployment. 1 blip on “Cargo hold”." in log(state)


def test_a_melta_bomb_shows_its_odds_before_the_blow():
    state = plant("glove_and_sword d9", "android e9", equipment=["melta_bomb"])
    aimed = Page(state, Page(state).focus("target-alien1"))
    primed = Page(state, Page(state).focus("card-melta_bomb"))
    assert aimed.plan("melta") is None
    assert {page.plan("confirm")[-2] for page in (aimed, Page(state, aimed.focus("melta")))} == {
        "select marine0",
        "use melta_bomb",
    }
    assert (
        primed.plan("confirm") == primed.plan("target-alien1") == ["select marine0", "use melta_bomb", "melee alien1"]
    )
    plain = Page(state, primed.focus("melta"))
    assert plain.focus("melta") == "marine0|melee alien1+melta"
    assert int(primed.tags()[0][1][:-1]) > int(plain.tags()[0][1][:-1])
    assert "primed" in Page(play(state, "select marine0, use melta_bomb")).drawing.ask


def test_the_board_to_reveal_is_touched():
    state = plant("bolter d9", "blip ork d4", deck={"mothership_scan": 1, "frenzy": 1})
    assert Page(play(state, "end, event mothership_scan")).plan("sweep-1") == ["board 1"]


def test_an_alien_says_why_it_strikes_rather_than_shoots():
    state = play(plant("bolter d9", "android e9", **CALM), "end, event mothership_communication")
    assert log(state)[-1].endswith("Melee averages 2, a shot 1.5.")


@pytest.mark.parametrize("mission", missions.CHOICES)
def test_cues_move_only_pieces_that_are_there_and_leave_them_where_they_stand(mission):
    game = tablee.load("crusade", mission=mission, players=2, boards=1)
    picture, match, rng = picture_of(game, "fr"), tablee.Match(game, seed=2), tablee.Rng(2)
    art = set(re.findall(r'id="([^"]+)"', picture.asset("art.svg") + picture.asset("scenery.svg")))
    while match.moves():
        before, told = match.state.view(), len(transcript_of(match).history)
        match.play(match.state.name(game.heuristic(match.state.copy(), rng)))
        poses = standing(picture, before)
        for event in (event.whole() for event in transcript_of(match).history[told:]):
            assert "{" not in (picture.narrate(event) or "")
            for cue in picture.cues(event, before):
                assert cue.get("art", "c-blip") in art
                if cue["do"] == "appear" or (cue["do"] == "travel" and poses[cue["piece"]]):
                    poses[cue["piece"]] = cue["poses"][-1]
                elif cue["do"] == "vanish":
                    poses.pop(cue["piece"], None)
        if before["stage"] != "muster" and match.moves():
            figures = {piece: at for piece, at in poses.items() if piece.startswith("figure-")}
            assert figures == standing(picture, match.state.view())


def standing(picture, view):
    placed = {figure["id"]: picture.layout.of(figure) for figure in view["figures"] if figure["square"]}
    return {f"figure-{number}": f"translate({x}px, {y}px) scale(1, 1)" for number, (x, y) in placed.items()}
