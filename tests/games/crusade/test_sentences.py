"""The clock, refusals, news and the rules page say what is so at this table."""

import re

import pytest

import tablee
from tablee.display.picture import picture_of
from tablee.games.crusade import SPEC
from tests.games.crusade.deck import hold, plant, play, told
from tests.games.crusade.pages import Page


def clock(state):
    return int(re.search(r'id="turns-left".*?<b>(\d+)</b>', Page(state).html)[1])


@pytest.mark.parametrize(("limit", "deck"), [(2, 3), (30, 2), (3, 2), (1, 3)])
def test_the_clock_counts_the_turns_that_are_then_played_and_the_last_is_announced(limit, deck):
    state = plant("bolter c9", game=hold(max_rounds=limit), deck={"genestealer": deck})
    picture, shown, warned = picture_of(state.game, "en"), [], []
    while state.player != tablee.OVER:
        if state.player == 0:
            shown.append(clock(state))
            warned.append(Page(state).drawing.ask.startswith("Last turn!"))
        state.play(state.moves()[0])
    assert shown == list(range(min(limit, deck + 1), 0, -1))
    assert warned == [left == 1 for left in shown]
    assert [bool(picture.news(turn, [0])) for turn in told(state, "turn")] == warned[1:]


def test_a_mission_that_ends_early_does_not_say_that_time_ran_out():
    state = play(plant("bolter h9", game=hold("cross")), "abandon")
    assert state.player == tablee.OVER
    picture, sight = picture_of(state.game, "en"), state.sight(0)
    assert "turns-left" not in picture.draw(sight, False).board
    assert "Turns left" not in " ".join(picture.summary(sight))


@pytest.mark.parametrize("rules", [1, 2])
def test_a_crossing_with_too_few_marines_is_called_lost_and_can_be_ended(rules):
    game = SPEC.build(hold("cross").options, rules)
    assert "abandon" not in plant("bolter h9", "bolter h10", game=game).moves()
    state = play(plant("bolter h9", game=game), "select marine0")
    page = Page(state)
    assert "can no longer be won: too few marines" in page.html
    assert page.elements["compass"]["data-explain"].startswith("The dock")
    asking = Page(state, page.focus("abandon"))
    assert asking.urged == ["cancel"]
    play(state, ", ".join(asking.plan("confirm")))
    assert (state.outcome()["reason"], state.outcome()["winners"]) == ("abandoned", [])
    assert game.start(state.position()).outcome() == state.outcome()


@pytest.mark.parametrize(("square", "orders", "lost"), [("i9", [], False), ("j9", [], True), ("j9", ["move"], False)])
def test_on_the_last_turn_a_mission_is_lost_just_when_nobody_can_get_out(square, orders, lost):
    state = plant(f"bolter {square}", game=hold("destroy", max_rounds=1), orders=orders, primary_met=True)
    assert ("can no longer be won" in Page(state).html, "abandon" in state.moves()) == (lost, False)
    while state.player != tablee.OVER:
        state.apply(state.game.heuristic(state.copy(), tablee.Rng(0)))
    assert bool(state.outcome()["winners"]) != lost


@pytest.mark.parametrize("name", ["easy", "normal", "strong"])
def test_no_bot_ends_the_mission_for_the_others(name):
    state, bot = plant("bolter h9", game=hold("cross")), tablee.bot(name, seed=1, playouts=8)
    assert "abandon" in state.moves()
    assert state.name(bot.choose(state.sight(0))) == "select marine0"


@pytest.mark.parametrize(
    ("figures", "squad", "says"),
    [
        (("assault_cannon d9", "ork k9"), {"jammed": True}, "His weapon is jammed"),
        (("plasma_gun d9", "ork k10"), {}, "eight directions"),
        (("plasma_gun d9", "ork d4"), {}, "a wall or a closed door is in the way"),
        (("bolter d9", "ork k9", "ork f9"), {}, "a figure is in the way"),
        (("glove_and_sword d9", "ork e10"), {"jammed": True}, "cannot strike diagonally"),
        (("glove_and_sword d9", "ork k9"), {"jammed": True}, "Your marine can only strike"),
        (("bolter c9", "ork k9"), {}, "from the dock"),
        (("bolter d9", "heavy_bolter k9"), {"reporting": True}, "on the radio"),
    ],
)
def test_a_figure_that_cannot_be_played_gives_the_real_reason(figures, squad, says):
    assert says in Page(plant(*figures, squad=squad), "marine0").elements["figure-1"]["data-explain"]


@pytest.mark.parametrize(
    ("options", "rules", "says", "does_not_say"),
    [
        ({}, 2, "The 28 event cards are your clock", "rounds at most"),
        ({"max_rounds": 2}, 2, "plays 2 rounds at most", "are your clock"),
        ({"mission": "long-walk"}, 2, "by the far hatch", "back to a dock"),
        ({"boards": 3, "sergeant_life": 3}, 2, "3 boards, and 24 blips", "Life 6"),
        ({}, 2, "opens it if that lets it attack", "does not attack"),
        ({}, 1, "does not attack", "opens it if that lets it attack"),
    ],
)
def test_the_rules_page_is_this_table_s(options, rules, says, does_not_say):
    guide = picture_of(SPEC.build(options, rules), "en").asset("guide.html")
    assert says in guide
    assert does_not_say not in guide


def test_a_player_sees_their_own_squad_during_a_friend_s_turn():
    state = plant("bolter d9", "plasma_gun k9 seat=1", game=hold(players=2), orders=["fire"])
    tray = picture_of(state.game, "en").draw(play(state, "order fire").sight(1), False).tray
    assert ('id="member-1"' in tray, 'id="member-0"' in tray, "Fire" in tray) == (True, False, False)


def test_two_targeters_read_differently():
    page = Page(plant("bolter d9", "plasma_gun d10", equipment=["targeter_bolter", "targeter_plasma_gun"]))
    assert re.findall("<span>(Targeter.*?)<", page.html) == ["Targeter: bolters", "Targeter: plasma"]


def test_a_squad_that_is_out_while_another_plays_is_told_so():
    state = plant("bolter d9", "bolter k9 seat=1", game=hold(players=2))
    picture = picture_of(state.game, "en")
    assert picture.out_of_play(state.sight(0), 0) == ""
    play(state, "select marine0, leave")
    assert "off the ship" in picture.out_of_play(state.sight(0), 0)
    assert picture.out_of_play(state.sight(1), 1) == ""


def test_a_jam_is_news_to_its_squad_only():
    state = plant("plasma_gun d9", "bolter k9 seat=1", game=hold(players=2))
    (jam,) = told(play(state, "end, end, event weapons_jammed, lot squad1"), "event_effect")
    picture = picture_of(state.game, "en")
    assert "fires no heavy weapon" in picture.news(jam, [0])
    assert picture.news(jam, [1]) is None


@pytest.mark.parametrize(("dice", "sounds"), [("2 0", 1), ("1 0", 0)])
def test_a_wound_sounds_and_a_miss_does_not(dice, sounds):
    state = play(plant("bolter d9", "ork k9"), f"select marine0, shoot alien1, dice {dice}")
    cues = [cue for hit in told(state, "hit") for cue in picture_of(state.game, "en").cues(hit, {})]
    assert [cue["do"] for cue in cues].count("hit") == sounds
