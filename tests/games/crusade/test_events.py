"""The event deck, the reserve and each card. The board is drawn in `hunting.py`."""

import pytest

import tablee
from tests.games.crusade.hunting import (
    HARMLESS,
    attacks,
    draw,
    figure,
    lots,
    miss,
    odds,
    plans,
    play,
    scene,
    shown,
    stays,
    told,
    walks,
)

ALL_ORDERS = {"chapter": "blood_angels", "orders": ["fire", "move", "close_assault", "photon_grenades"]}
SQUAD = ("heavy_bolter d9", "bolter d10", "plasma_gun d4", "assault_cannon c9")
GONE = {"kind": "bolter", "seat": 0, "status": "left"}

NOTHING_TO_ACT_ON = {
    "genestealer": (["bolter d4", "ork e4", "ork d5", "ork e5", "bolter c9"], {}),
    "automated_defences": (["bolter d4", "bolter c9"], {}),
    "booby_trap": (["heavy_bolter d9", "bolter c9"], {}),
    "lure_of_chaos": (["heavy_bolter d9", "bolter c9"], {}),
    "out_of_ammunition": (["heavy_bolter d9", "plasma_gun c9", "chaos_launcher o4"], {}),
    "weapons_jammed": (["heavy_bolter d9", GONE | {"kind": "plasma_gun"}], {}),
    "communications_down": (["bolter d9"], {}),
    "report_in": (["bolter d9", GONE | {"kind": "heavy_bolter"}], {}),
    "equipment_failure": (["bolter d9"], {}),
    "alien_elite": (["bolter d9", "?ork o4"], {}),
    "frenzy": (["bolter d9", "android o4", "?ork o5"], {}),
    "gretchin_bomber": (["bolter d9", "ork o4", "?gretchin o5"], {}),
    "ork_mechanic": (["bolter d9", "gretchin o4", "?ork o5"], {}),
    "suicide_android": (["bolter d9", "dreadnought n4", "?android o6"], {}),
    "mechanical_assault": (["bolter d9", "ork o4", "?android o5"], {}),
    "teleporter": (["bolter d9", "ork k4", "dreadnought n4", "?ork o6"], {}),
    "redeployment": (["bolter d9", "ork o4"], {}),
    "task_force": (["bolter d9"], {}),
    "master_control": (["bolter e9", "?ork k14"], {"doors": ["e8-f9", "j13-k14"]}),
    "android_fault": (["bolter d9", "ork o4", "?dreadnought o5"], {}),
    "psychic_attack": (["bolter d9", "android o4", "?ork o5"], {}),
    "mothership_scan": (["bolter d9", "ork o4"], {}),
    "mothership_communication": (["bolter d9"], {"announced": True}),
    "new_orders": (["bolter d9"], {"squads": [ALL_ORDERS]}),
    "battle_plan": (["bolter d9"], {"squads": [ALL_ORDERS]}),
}


def squad(state, seat=0):
    return state.position()["squads"][seat]


def test_the_deck_has_28_cards():
    copies = dict.fromkeys(NOTHING_TO_ACT_ON, 1) | {"genestealer": 3, "automated_defences": 2}
    assert odds(play(scene("bolter d9"), "end")) == {f"event {card}": count for card, count in copies.items()}
    assert sum(copies.values()) == 28


@pytest.mark.parametrize("card", NOTHING_TO_ACT_ON)
def test_a_card_with_nothing_to_act_on_goes_to_the_reserve(card):
    figures, position = NOTHING_TO_ACT_ON[card]
    state = draw(card, *figures, **position)
    assert state.moves() == [f"reserve {card}"]
    assert play(state, f"reserve {card}").position()["reserve"] == {card: 1}
    assert [drawn["applies"] for drawn in told(state, "event_card")] == [False, False]


def test_android_fault_waits_in_the_reserve_and_comes_out_beside_a_later_card():
    state = play(draw("android_fault", "bolter o4", "?android d15"), "reserve android_fault")
    play(state, "end", "event mothership_scan", "board 1", "reserve android_fault")
    assert (stays(state), state.position()["reserve"]) == (["android_fault"], {})


def test_one_card_is_drawn_from_the_reserve_and_only_the_deck_is_the_clock():
    state = draw(HARMLESS, "bolter d4", deck={HARMLESS: 1}, reserve={"automated_defences": 2, "frenzy": 1})
    assert odds(state) == {"reserve automated_defences": 2, "reserve frenzy": 1}
    assert play(state, "reserve frenzy").player == 0
    assert play(state, "end").player == tablee.OVER


def test_a_genestealer_appears_beside_a_marine_and_acts_this_phase():
    state = draw("genestealer", *SQUAD)
    assert lots(state) == {"marine0", "marine1", "marine2"}
    assert lots(play(state, "lot marine0")) == {"e9", "e10"}
    assert attacks(miss(play(state, "lot e10"))) == [(4, "melee", "d10")]


def test_automated_defences_roll_one_heavy_die_at_a_marine_in_a_corridor():
    state = draw("automated_defences", *SQUAD)
    assert lots(state) == {"marine0", "marine1"}
    assert odds(play(state, "lot marine0")) == {"die 0": 3, "die 1": 1, "die 2": 1, "die 3": 1}
    assert (shown(play(state, "die 3"), 0)["life"], state.player) == (5, 0)


def test_a_booby_trap_is_a_missile_on_a_marine_other_than_a_sergeant():
    state = draw("booby_trap", *SQUAD)
    assert lots(state) == {"marine1", "marine2"}
    play(state, "lot marine1", "die 3", "die 1")
    assert (shown(state, 1)["status"], shown(state, 0)["life"]) == ("dead", 5)


def test_lure_of_chaos_turns_a_marine_on_a_3_who_is_a_loss_and_has_a_bolter():
    state = draw("lure_of_chaos", *SQUAD)
    assert lots(state) == {"marine1", "marine2"}
    play(state, "lot marine2", "die 3")
    assert (shown(state, 2)["status"], squad(state)["score"]) == ("dead", -10)
    assert told(state, "appeared")[0]["figure"] == {"id": 4, "kind": "chaos_marine", "seat": None, "square": "d4"}
    assert plans(state)[0][0] == 4


def test_lure_of_chaos_is_resisted_below_3():
    state = play(draw("lure_of_chaos", *SQUAD), "lot marine2", "die 2")
    assert (shown(state, 2)["status"], state.position()["aliens"], state.position()["reserve"]) == ("aboard", [], {})


def test_luring_the_last_marine_ends_the_game():
    assert play(draw("lure_of_chaos", "bolter d9"), "lot marine0", "die 3").player == tablee.OVER


def test_out_of_ammunition_makes_a_bolter_marine_in_all_respects():
    state = draw("out_of_ammunition", "plasma_gun d9", "bolter l9", "ork j9")
    assert lots(state) == {"marine0"}
    assert shown(play(state, "lot marine0"), 0)["kind"] == "bolter"
    assert plans(state) == [(2, 1, "l9")]


def test_weapons_jammed_keeps_one_squads_heavy_weapons_quiet_next_turn():
    state = draw("weapons_jammed", "missile_launcher d9 0", "bolter o4 1", "genestealer aa9", players=2, boards=2)
    assert lots(state) == {"squad1"}
    assert not any(move.startswith("shoot") for move in play(state, "lot squad1", "select marine0").moves())
    play(state, "done", "end", "end", f"event {HARMLESS}", "select marine0")
    assert any(move.startswith("shoot") for move in state.moves())


def test_communications_down_keeps_one_squad_from_playing_an_order_next_turn():
    state = draw("communications_down", "bolter d9 0", "bolter o4 1", players=2, squads=[{"orders": ["fire"]}, {}])
    assert lots(state) == {"squad1"}
    assert "order fire" not in play(state, "lot squad1").moves()
    assert "order fire" in play(state, "end", "end", f"event {HARMLESS}").moves()


def test_report_in_has_one_sergeant_do_nothing_next_turn():
    state = draw("report_in", "heavy_bolter d9 0", "bolter d10 0", "heavy_bolter o4 1", players=2)
    assert lots(state) == {"squad1", "squad2"}
    assert play(state, "lot squad1").moves() == ["end", "select marine1"]
    assert "select marine2" in play(state, "end").moves()


def test_equipment_failure_takes_one_card_by_lot():
    state = play(draw("equipment_failure", "bolter d9", squads=[{"equipment": ["melta_bomb", "bolt_pistols"]}]))
    assert lots(play(state, "lot squad1")) == {"melta_bomb", "bolt_pistols"}
    assert squad(play(state, "lot melta_bomb"))["equipment"] == ["bolt_pistols"]


def test_an_alien_elite_acts_twice_in_that_phase_only():
    state = draw("alien_elite", "bolter o4", "android d15", "dreadnought d4")
    assert lots(state) == {"alien1", "alien2"}
    miss(play(state, "lot alien1"))
    assert ([number for number, _, _ in plans(state)], shown(state, 1)["boosts"]) == ([1, 1, 2], [])


def test_frenzy_gives_an_ork_two_melee_attacks_each_with_its_own_target():
    state = draw("frenzy", "bolter d9", "bolter f9", "ork e9", "gretchin o4", "android o15")
    assert lots(state) == {"alien2", "alien3"}
    play(state, "lot alien2", "die 1", "die 0", "die 0", "die 0")
    assert attacks(state) == [(2, "melee", "d9"), (2, "melee", "f9")]


def test_a_gretchin_in_a_frenzy_still_shoots_since_its_two_blows_only_tie():
    state = miss(play(draw("frenzy", "bolter d9", "gretchin e9"), "lot alien1"))
    assert attacks(state) == [(1, "shot", "d9")]


def test_a_gretchin_bomber_fires_a_missile_of_two_heavy_dice():
    state = draw("gretchin_bomber", "bolter d9", "heavy_bolter d10", "gretchin j9", "ork o4")
    assert lots(state) == {"alien2"}
    play(state, "lot alien2", "die 3", "die 3")
    assert (shown(state, 0)["status"], shown(state, 1)["life"]) == ("dead", 5)


def test_an_ork_mechanic_fires_along_a_line_through_its_friends_then_dies():
    state = draw("ork_mechanic", "heavy_bolter d9", "ork j10", "gretchin g9")
    assert lots(state) == {"alien1"}
    play(state, "lot alien1", "die 3", "die 2")
    assert walks(state) == [("attack", "j10 i9")]
    assert [shown(state, number)["life"] for number in range(3)] == [3, 0, 0]
    assert squad(state)["score"] == 0


def test_an_ork_mechanic_that_cannot_fire_lives():
    assert shown(play(draw("ork_mechanic", "bolter o4", "ork d15"), "lot alien1"), 1)["status"] == "aboard"


def test_a_suicide_android_moves_next_to_a_marine_and_explodes_on_every_neighbour():
    state = draw("suicide_android", "heavy_bolter d10", "android h9", "ork f10")
    assert lots(state) == {"alien1"}
    play(state, "lot alien1", "die 3", "die 1")
    assert walks(state) == [("attack", "h9 g9 f9 e9")]
    assert [shown(state, number)["life"] for number in range(3)] == [4, 0, 0]


def test_a_suicide_android_that_reaches_nobody_only_moves():
    state = play(draw("suicide_android", "bolter d9", "android o9"), "lot alien1")
    assert (attacks(state), shown(state, 1)["square"]) == ([], "k9")


def test_mechanical_assault_doubles_the_move_of_androids_and_the_dreadnought():
    blind = [{"blinded": True}]
    for kind, steps in (("android", 8), ("dreadnought", 8), ("chaos_launcher", 4)):
        idle = figure("android o4") | {"acted": True}
        state = draw("mechanical_assault", "bolter d9", f"{kind} n9", idle, squads=blind)
        assert sum(path.count(" ") for _, path in walks(state)) == steps
        assert state.position()["effects"] == []


def test_the_teleporter_has_two_aliens_trade_places_but_never_the_dreadnought():
    state = draw("teleporter", "bolter c9", "ork d4", "android o15", "gretchin i4", "dreadnought n4")
    assert lots(state) == {"alien1", "alien2", "alien3"}
    assert lots(play(state, "lot alien2")) == {"alien1", "alien3"}
    play(state, "lot alien1")
    assert (shown(state, 1)["square"], shown(state, 2)["square"]) == ("o15", "d4")


def test_redeployment_places_three_blips_anew_out_of_sight_in_the_corridor_of_a_scanned_board():
    state = draw("redeployment", "bolter d9", *[f"?ork {square}" for square in ("d4", "e4", "f4", "g4")], boards=2)
    assert lots(play(state, "lot alien2")) == {"alien1", "alien3", "alien4"}
    assert lots(play(state, "lot alien1", "lot alien4")) == {"board1"}
    squares = lots(play(state, "lot board1"))
    assert {"i4", "j15"} <= squares
    assert not squares & {"e4", "o4", "o9", "e10"}
    play(state, "lot i4", "lot j4")
    assert state.position()["blips"] == [3, 2, 1, 4]
    assert [shown(state, number)["square"] for number in (2, 1, 4)] == ["i4", "j4", None]


def test_redeployment_moves_every_blip_when_there_are_fewer_than_three():
    state = play(draw("redeployment", "bolter c9", "?ork d4"), "lot alien1", "lot board1", "lot o9")
    assert (shown(state, 1)["square"], state.player) == ("o9", 0)


@pytest.mark.parametrize(("unused", "gained"), [(5, 2), (1, 1), (0, 0)])
def test_task_force_adds_two_unused_blips_to_the_pool_if_there_are_any(unused, gained):
    state = draw("task_force", "bolter d9", boards=2, pool=8, bag={"gretchin": 8 + unused})
    assert (state.position()["pool"], told(state, "event_card")[0]["applies"]) == (8 + gained, gained > 0)


def test_master_control_shuts_every_open_door_with_nobody_in_front():
    state = draw("master_control", "bolter e9", doors=["e8-f9", "h5-i6", "m10-n11"])
    assert state.position()["doors"] == ["e8-f9"]


@pytest.mark.parametrize(("card", "acting"), [("android_fault", [3, 4, 5]), ("psychic_attack", [1, 2, 5])])
def test_android_fault_and_psychic_attack_each_stall_two_kinds_of_alien(card, acting):
    state = miss(draw(card, "bolter o4", "android d4", "dreadnought d14", "ork d5", "gretchin d6", "chaos_marine d7"))
    assert (sorted({number for number, _, _ in plans(state)}), stays(state).count(card)) == (acting, 2)


def test_a_stalled_kind_still_moves_as_a_blip_and_stops_once_it_is_seen():
    state = draw("psychic_attack", "bolter f9", "gretchin o4", "?ork f12")
    assert (shown(state, 2)["square"], attacks(state), stays(state)) == ("f11", [], ["psychic_attack"] * 2)


def test_mothership_scan_reveals_the_board_that_the_first_seat_in_play_names():
    state = draw("mothership_scan", GONE, "bolter i3 1", "?ork d4", "?android aa4", boards=2, players=2)
    assert (state.player, state.moves()) == (1, ["board 1", "board 2"])
    assert [shown(play(state, "board 2"), 2)["status"], shown(state, 3)["status"]] == ["blip", "aboard"]


def test_mothership_communication_announces_the_secondary_objective():
    assert draw("mothership_communication", "bolter d9").position()["announced"]


def test_new_orders_lets_one_squad_pick_an_order_of_its_chapter_that_it_does_not_hold():
    squads = [ALL_ORDERS, {"chapter": "imperial_fists", "orders": ["fire"]}]
    state = draw("new_orders", "bolter d9 0", "bolter o4 1", players=2, squads=squads)
    assert lots(state) == {"squad2"}
    assert play(state, "lot squad2").player == 1
    assert set(state.moves()) == {"gain move", "gain by_sections", "gain heavy_weapon"}
    assert squad(play(state, "gain move"), 1)["orders"] == ["fire", "move"]


def test_battle_plan_lets_every_squad_in_play_pick_an_order():
    state = draw("battle_plan", GONE, "bolter d9 1", "bolter o4 2", players=3)
    assert (state.player, play(state, "gain fire").player) == (1, 2)
    play(state, "gain move")
    assert [squad(state, seat)["orders"] for seat in range(3)] == [[], ["fire"], ["move"]]
