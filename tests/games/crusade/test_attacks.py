"""Shots, melee and the three heavy weapons."""

import pytest

import tablee
from tests.games.crusade.deck import dice_of_last_attack, lives, offered, plant, play, told


def selected(*figures, **position):
    return play(plant(*figures, **position), "select marine0")


def test_the_heavy_die_is_rolled_before_the_light_and_each_has_its_faces():
    state = play(selected("glove_and_sword d9", "gretchin e9"), "melee alien1")
    odds = []
    for _ in range(5):
        assert state.player == tablee.CHANCE
        odds.append({state.name(action): weight for action, weight in state.chances()})
        state.play("die 0")
    assert odds == [{"die 0": 3, "die 1": 1, "die 2": 1, "die 3": 1}] * 2 + [{"die 0": 4, "die 1": 1, "die 2": 1}] * 3


@pytest.mark.parametrize(
    ("kind", "shot", "melee"),
    [
        ("bolter", "WW", "WW"),
        ("assault_cannon", "RR", "WW"),
        ("pistol_and_axe", "WW", "RR"),
        ("heavy_bolter", "RR", "WW"),
    ],
)
def test_a_marines_dice(kind, shot, melee):
    assert dice_of_last_attack(play(selected(f"{kind} d9", "ork e9"), "shoot alien1")) == (shot, "")
    assert dice_of_last_attack(play(selected(f"{kind} d9", "ork e9"), "melee alien1")) == (melee, "WW")


def test_glove_and_sword_has_no_shot():
    assert offered(selected("glove_and_sword d9", "ork k9"), "shoot") == set()


@pytest.mark.parametrize(
    ("kind", "armour", "melee", "points"),
    [
        ("gretchin", 0, "W", 2),
        ("ork", 1, "WW", 3),
        ("android", 2, "RR", 10),
        ("chaos_marine", 2, "WW", 5),
        ("chaos_launcher", 2, "WW", 10),
        ("chaos_commander", 2, "WW", 10),
        ("dreadnought", 4, "RRWW", 25),
        ("genestealer", 3, "RR", 0),
    ],
)
def test_an_aliens_armour_melee_and_points(kind, armour, melee, points):
    figures = "heavy_bolter d9", f"{kind} e9 life=1"
    assert dice_of_last_attack(play(selected(*figures), "melee alien1"))[1] == melee
    half = armour // 2
    assert lives(play(selected(*figures), f"shoot alien1, dice {half} {armour - half}"))[1] == 1
    state = play(selected(*figures), f"shoot alien1, dice {half + 1} {armour - half}")
    assert (lives(state)[1], state.view()["squads"][0]["score"]) == (0, points)


def test_a_shot_of_three_on_a_sergeant_takes_one_life():
    state = plant("heavy_bolter d9", "ork o9", deck={"mothership_communication": 1})
    assert lives(play(state, "end, event mothership_communication, dice 2 1"))[0] == 5


def test_a_melee_lost_one_to_four_takes_three_life():
    assert lives(play(selected("heavy_bolter d9", "ork e9"), "melee alien1, dice 1 0 2 2")) == [3, 1]


def test_armour_does_not_count_in_melee_and_a_tie_hurts_nobody():
    assert lives(play(selected("bolter d9", "android e9"), "melee alien1, dice 1 0 0 0")) == [1, 0]
    assert lives(play(selected("bolter d9", "android e9"), "melee alien1, dice 1 1 2 0")) == [1, 1]


def test_a_marine_who_dies_attacking_acts_no_more():
    state = play(selected("bolter d9", "ork e9", "bolter d10"), "melee alien1, dice 0 0 1 0")
    assert state.moves() == ["end", "select marine2"]


def test_melee_is_orthogonal():
    assert offered(selected("bolter d9", "ork e9", "ork e10", "ork d10"), "melee") == {"alien1", "alien3"}


def test_no_melee_or_shot_crosses_a_wall_or_a_closed_door():
    for state in selected("bolter d9", "ork d8"), selected("bolter e9", "ork e8"):
        assert offered(state, "melee") | offered(state, "shoot") == set()
    assert offered(play(state, "open e8-f9"), "melee") == {"alien1"}


def test_figures_block_a_shot():
    assert offered(selected("bolter d9", "ork f9", "ork k9"), "shoot") == {"alien1"}
    assert offered(selected("bolter d9", "bolter f9", "ork k9"), "shoot") == set()


def test_two_figures_that_touch_at_a_corner_block_a_shot():
    assert offered(selected("bolter h8", "ork j10", "bolter i8"), "shoot") == {"alien1"}
    assert offered(selected("bolter h8", "ork j10", "bolter i8", "bolter h9"), "shoot") == set()


def test_the_cannons_total_is_shared_after_the_roll():
    state = play(selected("assault_cannon d9", "ork g9", "android g10", "gretchin d10"), "shoot alien1, dice 3 1")
    assert offered(state, "hit") == {"alien1", "alien2", "alien3"}
    assert offered(play(state, "hit alien2"), "hit") == {"alien3"}
    assert lives(play(state, "hit alien3")) == [1, 1, 0, 0]


def test_the_cannon_hits_only_what_was_visible_when_it_fired():
    state = play(selected("assault_cannon d9", "gretchin f9", "gretchin k9"), "shoot alien1, dice 3 3, hit alien1")
    assert lives(state) == [1, 0, 1]
    assert "done" in state.moves()


def test_armour_counts_once_against_a_share():
    state = play(selected("assault_cannon d9", "dreadnought k9"), "shoot alien1, dice 3 3, hit alien1, hit alien1")
    assert lives(state) == [1, 1]


def test_plasma_hits_everyone_in_its_line_friends_too():
    state = selected("plasma_gun d9", "bolter f9", "ork h9", "genestealer k9", "gretchin k10")
    assert lives(play(state, "shoot east, dice 2 1")) == [1, 0, 0, 1, 1]
    assert state.view()["squads"][0]["score"] == 3 - 5


def test_plasma_stops_at_a_closed_door():
    figures = "plasma_gun e10", "ork e9", "ork e7"
    assert lives(play(selected(*figures), "shoot north, dice 3 3")) == [1, 0, 1]
    assert lives(play(selected(*figures, doors=["e8-f9"]), "shoot north, dice 3 3")) == [1, 0, 0]


def test_plasma_fires_diagonally():
    assert offered(selected("plasma_gun g7", "ork j10"), "shoot") == {"southeast"}


def test_a_missile_hits_its_square_with_the_total_and_the_neighbours_with_the_higher_die():
    state = selected("missile_launcher d9", "android i9", "android j9", "ork j10", "gretchin k9")
    assert lives(play(state, "shoot i9, dice 2 1")) == [1, 0, 1, 0, 1]


def test_a_missile_may_hit_an_empty_square_and_spares_neither_friend_nor_firer():
    state = selected("missile_launcher d9", "bolter d10", "ork f10", "bolter o9")
    assert lives(play(state, "shoot e9, dice 0 3")) == [0, 0, 0, 1]


def test_a_missile_needs_a_visible_square():
    assert "l9" not in offered(selected("missile_launcher d9", "ork k9"), "shoot")


def test_walls_and_closed_doors_shield_from_a_missile():
    state = selected("missile_launcher k9", "gretchin e9", "gretchin d8", "gretchin e8")
    assert lives(play(state, "shoot e9, dice 3 3")) == [1, 0, 1, 1]


def test_a_figure_is_hit_once():
    assert lives(play(selected("plasma_gun d9", "dreadnought k9"), "shoot east, dice 3 2")) == [1, 2]
    state = play(selected("missile_launcher d9", "dreadnought k9"), "shoot k9, dice 3 2")
    assert [hit["lost"] for hit in told(state, "hit")] == [1]


def test_a_dreadnought_is_seen_and_struck_on_any_of_its_squares():
    state = selected("bolter m10", "dreadnought k9")
    assert offered(state, "melee") == offered(state, "shoot") == {"alien1"}


@pytest.mark.parametrize(
    ("dice", "lost", "left"), [("3 2", ["missile"], ["shot", "cannon"]), ("3 3", ["missile", "cannon"], ["shot"])]
)
def test_each_of_a_dreadnoughts_first_two_wounds_costs_a_heavy_weapon(dice, lost, left):
    state = play(selected("heavy_bolter d9", "dreadnought k9"), f"shoot alien1, dice {dice}")
    assert [event["weapon"] for event in told(state, "disarmed")] == lost
    assert state.view()["figures"][1]["weapons"] == left
