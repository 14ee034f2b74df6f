"""An alien's four steps, its target and its best attack; a blip's move. The board is drawn in `hunting.py`."""

import pytest

from tests.games.crusade.hunting import (
    HARMLESS,
    attacks,
    draw,
    figure,
    miss,
    phase,
    plans,
    play,
    shown,
    stays,
    told,
    walks,
)


def steps_before_and_after_it_is_seen(state):
    steps = {"blip": 0, "figure": 0}
    for walk in told(state, "moved"):
        steps["blip" if walk["figure"]["kind"] == "blip" else "figure"] += len(walk["path"]) - 1
    return tuple(steps.values())


# The worked examples.


@pytest.mark.parametrize("marine", ["d9", "i9"])
def test_a_gretchin_shoots_without_moving_from_afar_or_next_to_a_marine_then_takes_cover(marine):
    state = phase(f"bolter {marine}", "gretchin j9")
    assert plans(state) == [(1, 1, marine)]
    assert [die for die, _ in told(state, "rolled")[0]["dice"]] == ["light", "light"]
    assert attacks(state) == [(1, "shot", marine)]
    assert {why for why, _ in walks(state)} == {"cover"}
    kinds = [event.kind for event in state._events]
    assert kinds.index("rolled") < kinds.index("moved")


def test_an_android_next_to_a_marine_strikes_since_two_heavy_dice_beat_three_light():
    state = phase("bolter d9", "android e9")
    assert attacks(state) == [(1, "melee", "d9")]
    (plan,) = told(state, "alien_plan")
    assert (plan["attack_why"], plan["means"]) == ("higher", {"melee": 2.0, "shot": 1.5})


def test_an_android_three_squares_away_shoots_rather_than_move_to_a_better_attack():
    state = phase("bolter d9", "android g9")
    assert (plans(state), attacks(state)) == ([(1, 1, "d9")], [(1, "shot", "d9")])
    assert told(state, "alien_plan")[0]["attack_why"] == "only"


def test_an_ork_shoots_a_heavy_marine_at_nine_squares_before_a_sergeant_at_two():
    state = phase("pistol_and_axe o10", "plasma_gun d9", "ork m9")
    assert attacks(state) == [(2, "shot", "d9")]
    (plan,) = told(state, "alien_plan")
    assert (plan["rank"], plan["why"], plan["distance"]) == ("heavy", "priority", 9)
    assert [(other["figure"]["id"], other["why"]) for other in plan["over"]] == [(0, "priority")]


def test_an_ork_shoots_the_sergeant_that_it_sees_though_one_step_would_show_a_heavy_marine():
    state = phase("pistol_and_axe j4", "plasma_gun o9", "ork j8")
    assert attacks(state) == [(2, "shot", "j4")]
    assert [other["why"] for other in told(state, "alien_plan")[0]["over"]] == ["out_of_reach"]


def test_an_alien_moves_to_attack_a_bolter_when_the_heavy_marine_is_beyond_reach_and_takes_no_cover():
    state = phase("plasma_gun aa4", "bolter o9", "ork j6", boards=2)
    assert plans(state) == [(2, 2, "o9")]
    assert walks(state) == [("attack", "j6 i7 h8 g9")]
    assert (attacks(state), stays(state)) == ([(2, "shot", "o9")], [])


def test_a_blip_that_walks_three_squares_into_sight_and_is_a_gretchin_has_five_more():
    assert steps_before_and_after_it_is_seen(phase("bolter o10", "?gretchin d13", squads=[{"blinded": True}])) == (3, 5)
    state = phase("bolter o10", "?gretchin d13")
    assert (steps_before_and_after_it_is_seen(state), attacks(state)) == ((3, 0), [(1, "shot", "o10")])


def test_a_blip_that_walks_five_squares_into_sight_and_is_an_android_has_none_and_attacks():
    assert steps_before_and_after_it_is_seen(phase("bolter d9", "?android d15", squads=[{"blinded": True}])) == (5, 0)
    state = phase("bolter d9", "?android d15")
    assert (attacks(state), stays(state)) == ([(1, "shot", "d9")], [])


# Targets.


def test_a_bolter_comes_before_a_sergeant_even_one_with_a_heavy_bolter():
    assert plans(phase("heavy_bolter i10", "bolter d9", "ork j9")) == [(2, 1, "d9")]


def test_among_equals_the_nearest_by_path_is_the_target_and_not_the_nearest_through_a_wall():
    state = phase("bolter f7", "bolter j10", "genestealer g7", squads=[{"blinded": True}])
    assert (plans(state), told(state, "alien_plan")[0]["why"]) == ([(2, 3, "j10")], "nearest")


def test_targets_that_still_tie_go_in_reading_order():
    state = phase("bolter g10", "bolter m9", "ork j9")
    assert (plans(state), told(state, "alien_plan")[0]["why"]) == ([(2, 1, "m9")], "reading_order")


def test_the_target_is_chosen_before_the_attack():
    assert attacks(phase("bolter i9", "plasma_gun o9", "android j9")) == [(2, "shot", "o9")]


def test_a_figure_in_the_way_hides_a_target_from_a_shot():
    assert attacks(phase("plasma_gun d9", "bolter f9", "ork j9")) == [(2, "shot", "f9")]


def test_no_alien_attacks_a_squad_that_threw_blind_grenades_and_that_lasts_one_phase():
    state = phase("plasma_gun d9 0", "bolter o9 1", "ork j9", players=2, squads=[{"blinded": True}, {}])
    assert attacks(state) == [(2, "shot", "o9")]
    assert told(state, "alien_plan")[0]["over"][0]["why"] == "blinded"
    assert not state.position()["squads"][0]["blinded"]


def test_with_no_marine_on_a_board_aliens_and_blips_stay():
    state = phase("bolter c9", "ork d9", "?ork d4")
    assert (stays(state), walks(state)) == (["no_marine", "no_marine"], [])


# The best attack.


def test_a_tie_between_attacks_goes_to_the_shot():
    (plan,) = told(phase("bolter d9", "ork e9"), "alien_plan")
    assert (plan["attack"], plan["attack_why"]) == ("shot", "tie")


def test_after_a_move_the_best_attack_within_reach_comes_before_a_nearer_one():
    state = phase("bolter k9", "android j6")
    assert (walks(state), attacks(state)) == ([("attack", "j6 j7 j8 j9")], [(1, "melee", "k9")])


def test_melee_is_orthogonal_so_a_genestealer_on_the_diagonal_moves_first():
    state = phase("bolter d9", "genestealer e10")
    assert (plans(state), walks(state)) == ([(1, 2, "d9")], [("attack", "e10 e9")])


@pytest.mark.parametrize(
    ("life", "weapons"), [(3, ["shot", "cannon", "missile"]), (2, ["shot", "cannon"]), (1, ["melee"])]
)
def test_a_dreadnought_adds_up_the_weapons_that_it_has_left(life, weapons):
    state = phase("bolter d9", figure("dreadnought e9") | {"life": life})
    assert [weapon for _, weapon, _ in attacks(state)] == weapons


def test_each_weapon_picks_its_target_anew_and_the_cannon_is_aimed_wholly_at_him():
    state = draw(HARMLESS, "plasma_gun d9", "bolter o9", "heavy_bolter i4", "dreadnought i9")
    miss(play(state, "die 2", "die 1", "die 3", "die 3"))
    assert attacks(state) == [(3, "shot", "d9"), (3, "cannon", "o9"), (3, "missile", "i4")]
    assert [hit["force"] for hit in told(state, "hit")][:2] == [3, 6]


def test_an_aliens_missile_spares_no_alien():
    state = play(draw(HARMLESS, "heavy_bolter d9", "chaos_launcher j9", "gretchin d10"), "die 1", "die 0")
    assert shown(state, 2)["status"] == "dead"
    assert [number for number, _, _ in plans(state)] == [1]


def test_an_alien_that_dies_in_its_own_attack_takes_no_cover():
    state = play(draw(HARMLESS, "bolter d9", "android e9"), "die 0", "die 0", "die 1", "die 0")
    assert (shown(state, 1)["status"], walks(state), stays(state)) == ("dead", [], [])


# Moving.


def test_an_alien_that_cannot_attack_walks_toward_its_target_and_opens_the_doors_on_its_way():
    state = phase("bolter o4", "android f12")
    assert [event.kind for event in state._events if event.kind in ("moved", "opened")] == ["moved", "opened", "moved"]
    assert (plans(state), state.position()["doors"]) == ([(1, 3, "o4")], ["f10-g11"])


def test_an_alien_opens_a_door_to_attack_and_the_blips_behind_it_are_seen_and_act_as_aliens():
    state = phase("bolter f9", "ork f11", "?gretchin f14")
    assert plans(state) == [(1, 2, "f9"), (2, 2, "f9")]
    assert [seen["figure"]["id"] for seen in told(state, "revealed")] == [2]


def test_friends_who_fill_a_doorway_are_crossed():
    friends = [figure(f"ork {square}") | {"acted": True} for square in ("f10", "g10", "f11", "g11")]
    state = phase("bolter o4", "android f12", *friends, doors=["f10-g11"])
    assert shown(state, 1)["square"] == "h8"


def test_an_alien_neither_crosses_marines_nor_slips_between_two():
    state = phase("plasma_gun d9", "bolter g9", "bolter h10", "genestealer m10", "bolter g10")
    assert attacks(state) == [(3, "melee", "h10")]
    state = phase("plasma_gun l9", "bolter n9", "bolter o10", "genestealer o9", squads=[{"blinded": True}])
    assert (stays(state), walks(state)) == (["no_nearer"], [])


def test_a_dreadnought_goes_through_a_door_by_straight_steps_across_any_figure():
    state = phase("bolter i4", "dreadnought f11", figure("ork f10") | {"acted": True}, squads=[{"blinded": True}])
    assert " ".join(path for _, path in walks(state)) == "f11 f10 f9 g9 g8"
    assert state.position()["doors"] == ["f10-g11"]


def test_cover_is_the_nearest_square_that_no_marine_sees_and_figures_give_none():
    assert walks(phase("bolter d9", "ork i9")) == [("cover", "i9 h8")]
    state = phase("bolter d9", "ork i10", figure("ork h9") | {"acted": True})
    assert shown(state, 1)["square"] == "i11"


def test_an_alien_that_nobody_sees_after_its_attack_stays():
    state = play(draw(HARMLESS, "bolter d9", "bolter o4", "ork j9"), "die 2", "die 1")
    assert (stays(state), walks(state)) == (["hidden"], [])


def test_a_dreadnought_is_in_cover_only_when_all_its_squares_are():
    assert shown(phase("bolter o9", "dreadnought i9"), 1)["square"] == "i7"


# The order of the phase.


def test_aliens_act_in_the_order_revealed_and_then_blips_in_the_order_placed():
    state = phase("bolter o4", "ork d15", "?ork d4", "ork e15", "?ork d5", aliens=[3, 1], blips=[4, 2])
    assert [number for number, _, _ in plans(state)][:3] == [3, 1, 4]
    assert plans(state)[-1][0] == 2


def test_a_blip_moves_five_whatever_it_is():
    for kind in ("gretchin", "android", "dreadnought"):
        state = phase("bolter o4", f"?{kind} d15")
        assert (shown(state, 1)["square"], shown(state, 1)["status"]) == ("f10", "blip")


def test_a_blip_is_revealed_by_the_door_that_it_opens_and_goes_on_from_step_2():
    state = phase("bolter f9", "?ork f12")
    assert told(state, "revealed")[0]["was"] == "f11"
    assert (plans(state), stays(state)) == ([(1, 3, "f9"), (1, 2, "f9")], [])
    assert shown(state, 1)["square"] == "f11"


def test_a_blip_revealed_by_another_keeps_its_turn_and_takes_it_as_an_alien():
    state = phase("bolter g9", "?ork f11", "?ork aa4", "?ork g15", boards=2)
    assert [number for number, _, _ in plans(state)] == [1, 1, 2, 3]
    assert plans(state)[-1] == (3, 1, "g9")


def test_a_blip_seen_as_it_crosses_a_friend_is_revealed_at_once_and_moves_off_him_to_attack():
    friends = [figure(f"ork {square}") | {"acted": True} for square in ("f11", "g11")]
    state = phase("bolter f9", "?ork f12", *friends)
    assert told(state, "revealed")[0]["was"] in ("f11", "g11")
    assert (shown(state, 1)["square"], attacks(state)) == ("f10", [(1, "shot", "f9")])


def test_a_blip_revealed_on_a_friend_with_no_move_left_goes_on_to_the_next_free_square():
    friends = [figure(f"ork {square}") | {"acted": True} for square in ("f11", "g11")]
    state = phase("bolter f9", "?android f15", *friends)
    assert (steps_before_and_after_it_is_seen(state), shown(state, 1)["square"]) == ((4, 1), "f10")
    assert state.game.start(state.position()).occupant == state.occupant


@pytest.mark.parametrize(("blip", "corner"), [("h15", "g14"), ("d11", "d11"), ("e14", "e13")])
def test_a_revealed_dreadnought_takes_the_nearest_free_two_by_two(blip, corner):
    state = draw("mothership_scan", "bolter c9", f"?dreadnought {blip}", "ork d13")
    assert shown(play(state, "board 1"), 1)["square"] == corner
