"""A marine's move: steps, doors, docks and what he sees on the way."""

import pytest

from tests.games.crusade.deck import hold, offered, plant, play, told


def reach(*figures, **position):
    return offered(play(plant(*figures, **position), "select marine0"), "to")


@pytest.mark.parametrize(
    ("kind", "furthest", "beyond"),
    [("bolter", "j9", "k9"), ("plasma_gun", "h9", "i9"), ("glove_and_sword", "j9", "k9")],
)
def test_a_marine_moves_as_far_as_his_kind(kind, furthest, beyond):
    squares = reach(f"{kind} d9")
    assert furthest in squares
    assert beyond not in squares


def test_he_moves_in_eight_directions_and_a_move_may_take_several_steps():
    state = play(plant("bolter d9"), "select marine0, to i9")
    assert offered(state, "to") == {"h8", "i8", "j8", "h9", "j9", "h10", "i10", "j10"}
    assert offered(play(state, "to j10"), "to") == set()


def test_no_diagonal_cuts_a_walls_corner():
    state = play(plant("plasma_gun d9"), "select marine0, to f9, to f10, to f9")
    assert offered(state, "to") == set()
    assert "g8" not in offered(play(plant("plasma_gun d10"), "select marine0, to e10, to e9, to f9"), "to")


def test_he_crosses_friends_of_any_squad_but_stops_on_nobody():
    squares = reach("bolter d9", "bolter e9", "bolter e10 seat=1", game=hold(players=2))
    assert "f9" in squares
    assert not {"d9", "e9", "e10"} & squares


def test_he_crosses_no_enemy():
    assert reach("bolter d9", "ork e9", "ork e10") == {"d10"}


def test_no_diagonal_goes_between_two_enemies():
    assert reach("bolter d9", "ork e9", "ork d10") == set()
    assert "e10" in reach("bolter d9", "ork e9", "bolter d10")


def test_a_door_opens_for_free_in_mid_move_and_stays_open():
    state = play(plant("bolter d9"), "select marine0")
    assert offered(state, "open") == set()
    assert "e8" not in offered(state, "to")
    play(state, "to e9, open e8-f9, to e4")
    assert play(state, "done").view()["doors"] == ["e8-f9"]


def test_no_attack_splits_a_move():
    state = play(plant("bolter d9", "ork o9"), "select marine0, to e9, shoot alien1, dice 0 0")
    assert state.moves() == ["done", "open e8-f9"]


def test_he_may_attack_and_then_move():
    state = play(plant("bolter d9", "ork o9"), "select marine0, shoot alien1, dice 0 0")
    assert "j9" in offered(state, "to")
    assert offered(state, "shoot") == set()


def test_each_figure_acts_once_a_turn():
    state = play(plant("bolter d9", "bolter d10"), "select marine0, done")
    assert state.moves() == ["end", "select marine1"]


def test_a_marine_in_his_dock_neither_sees_nor_attacks():
    state = play(plant("bolter c9", "ork d9", "blip ork k10"), "select marine0")
    assert offered(state, "shoot") | offered(state, "melee") | offered(state, "leave") == set()
    assert told(state, "revealed") == []


def test_nothing_touches_a_marine_in_his_dock():
    state = play(plant("missile_launcher k9", "bolter c9", "ork d9"), "select marine0, shoot d9, dice 3 3")
    assert [hit["figure"]["id"] for hit in told(state, "hit")] == [2]


def test_a_marine_who_goes_back_in_has_left_for_good():
    state = play(plant("bolter c9", "bolter c10"), "select marine0, to d9")
    assert "c9" not in offered(state, "to")
    play(state, "leave, dice 1 1, blip ork, lot i4, blip chaos_commander, lot i5")
    assert state.view()["figures"][0]["status"] == "left"
    assert state.moves() == ["end", "select marine1"]


def test_leaving_takes_a_step():
    assert "leave" in play(plant("bolter i9"), "select marine0, to d9").moves()
    assert "leave" not in play(plant("bolter j9"), "select marine0, to d9").moves()


def test_a_blip_seen_in_passing_is_revealed():
    state = play(plant("bolter g9", "blip ork i15"), "select marine0, to m9")
    assert [event["figure"]["kind"] for event in told(state, "revealed")] == ["ork"]


def test_opening_a_door_reveals_what_is_behind_it():
    state = play(plant("bolter e9", "blip android e5"), "select marine0")
    assert offered(state, "shoot") == set()
    assert offered(play(state, "open e8-f9"), "shoot") == {"alien1"}


def test_a_dreadnought_takes_the_nearest_free_two_by_two():
    state = play(plant("bolter e9", "blip dreadnought f8"), "select marine0, open e8-f9")
    assert told(state, "revealed")[0]["figure"]["square"] == "e7"
