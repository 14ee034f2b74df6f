"""Objectives, the end of the game, and the score."""

import tablee
from tablee.core.rng import Rng
from tests.games.crusade.deck import hold, lives, offered, plant, play, told

KILL = "select marine0, shoot alien1, dice 2 2"
QUIET = "mothership_communication"


def ending(state):
    outcome = state.outcome()
    return outcome["reason"], state.scores(), outcome["points"]


def test_the_players_win_if_a_marine_leaves_once_the_primary_objective_is_met():
    state = play(plant("bolter d9", "chaos_commander k9"), f"{KILL}, leave")
    assert ending(state) == ("accomplished", [1.0], [10 + 30])


def test_leaving_before_the_objective_is_met_wins_nothing():
    state = plant("bolter d9", "chaos_commander k9", "bolter d10", deck={})
    assert ending(play(state, f"select marine2, leave, {KILL}, done, end")) == ("out_of_time", [0.0], [10 + 30 - 5])


def test_the_game_ends_when_every_marine_is_dead_or_has_left():
    assert ending(play(plant("bolter d9"), "select marine0, leave")) == ("withdrew", [0.0], [0])
    state = play(plant("plasma_gun d9", "ork e9"), "select marine0, melee alien1, dice 0 0 1 0")
    assert ending(state) == ("wiped_out", [0.0], [-10])


def test_all_win_together_and_a_squad_that_is_gone_has_no_turn():
    state = plant("bolter d9", "bolter o10 seat=1", game=hold(players=3, max_rounds=2), primary_met=True)
    play(state, f"select marine0, leave, end, event {QUIET}")
    assert state.player == 1
    assert ending(play(state, "end")) == ("max_rounds", [1.0, 1.0, 1.0], [30 - 5] * 3)


def test_the_game_ends_after_the_squads_turns_in_round_29_and_loses_nobody_in_a_dock():
    state, rng = play(hold(chapters="ultramarines").start(), "take ready_made"), Rng(1)
    ends = 0
    while state.player != tablee.OVER:
        ends += "end" in state.moves()
        state.play("end" if "end" in state.moves() else state.name(state.random_action(rng)))
    assert (ends, state.view()["round"], ending(state)) == (29, 29, ("out_of_time", [0.0], [0]))


def test_the_quarrys_death_counts_whatever_the_cause():
    state = plant("heavy_bolter d9", "chaos_launcher o9", "chaos_commander d10", deck={QUIET: 1})
    play(state, f"end, event {QUIET}, dice 3 0")
    assert (state.view()["primary_met"], state.view()["squads"][0]["score"]) == (True, 0)


def test_a_kill_in_defence_scores():
    state = play(plant("bolter d9", "android e9", deck={QUIET: 1}), f"end, event {QUIET}, dice 0 0 1 0")
    assert state.view()["points"] == 10


def test_the_secondary_counts_only_if_announced():
    for announced, points in (False, 3), (True, 3 + 15):
        state = play(plant("bolter d9", "ork k9", kills=1, announced=announced), f"{KILL}, leave")
        assert ending(state) == ("withdrew", [0.0], [points])


def test_a_purge_needs_its_count():
    assert not play(plant("bolter d9", "ork k9"), KILL).view()["secondary_met"]


def test_an_object_is_destroyed_by_shots_less_its_armour():
    state = play(plant("heavy_bolter k5", game=hold("destroy"), orders=["fire"]), "order fire, select marine0")
    assert "o5" not in offered(state, "to")
    assert (lives(play(state, "shoot object1, dice 2 1")), state.view()["primary_met"]) == ([6, 1], False)
    assert play(state, "shoot object1, dice 2 1").view()["primary_met"]


def test_an_object_rolls_nothing_in_melee():
    assert lives(play(plant("bolter n5", game=hold("destroy")), "select marine0, melee object1, dice 1 1")) == [1, 0]


def test_a_thing_is_taken_by_stopping_on_it_and_carried_out():
    state = play(plant("bolter g9", game=hold("carry"), item="f9"), "select marine0, to f9")
    assert (state.view()["bearer"], state.view()["item"], state.view()["primary_met"]) == (0, None, False)
    assert ending(play(state, "to d9, leave")) == ("accomplished", [1.0], [30])


def test_a_thing_drops_where_its_bearer_dies():
    state = plant("bolter g9", "ork h9", "bolter d9", game=hold("carry"), bearer=0)
    view = play(state, "select marine0, melee alien1, dice 0 0 1 0").view()
    assert (view["bearer"], view["item"]) == (None, "g9")


def test_crossing_needs_enough_marines_to_leave_by_the_exit():
    state = plant("bolter o9", "bolter d9", "bolter o10", game=hold("cross"))
    play(state, "select marine0, leave, select marine1, leave")
    assert told(state, "objective_met") == []
    assert ending(play(state, "select marine2, leave")) == ("accomplished", [1.0], [30])
