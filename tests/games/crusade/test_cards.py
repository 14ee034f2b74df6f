"""Each order and each piece of equipment."""

import pytest

from tests.games.crusade.deck import dice_of_last_attack, hold, lives, offered, plant, play, told

MISS = "shoot alien1, dice 0 0"
TIE = "melee alien1, dice 0 0 0 0"
QUIET = "mothership_communication"


def ordered(order, *figures, **position):
    return play(plant(*figures, orders=[order], **position), f"order {order}, select marine0")


def equipped(cards, *figures, **position):
    return play(plant(*figures, equipment=cards.split(), **position), "select marine0")


def verbs(state):
    return {move.split()[0] for move in state.moves()} - {"done", "open", "leave"}


def test_an_order_is_played_before_any_figure_acts():
    assert offered(play(plant("bolter d9", "bolter d10", orders=["fire"]), "select marine0, done"), "order") == set()


def test_an_order_is_played_once_one_a_turn_and_lasts_that_turn():
    state = play(plant("bolter d9", orders=["fire", "move"], deck={QUIET: 1}), "order move")
    assert offered(state, "order") == set()
    assert offered(play(state, f"end, event {QUIET}"), "order") == {"fire"}
    assert "k9" not in offered(play(state, "select marine0"), "to")


def test_fire():
    state = play(ordered("fire", "bolter d9", "ork e9"), MISS)
    assert verbs(state) == {"to", "shoot"}
    assert verbs(play(state, MISS)) == {"to"}
    assert verbs(play(ordered("fire", "bolter d9", "ork e9"), TIE)) == {"to"}


def test_move():
    squares = offered(ordered("move", "plasma_gun d9"), "to")
    assert ("l9" in squares, "m9" in squares) == (True, False)


def test_an_attack_may_come_between_two_moves_and_ends_the_first():
    squares = offered(play(ordered("move", "bolter d10", "ork o9"), f"to e10, {MISS}"), "to")
    assert ("k10" in squares, "l10" in squares) == (True, False)


def test_close_assault():
    for first, then in (MISS, "melee"), (TIE, "shoot"):
        assert verbs(play(ordered("close_assault", "bolter d9", "ork e9"), first)) == {"to", then}
    assert verbs(play(ordered("close_assault", "bolter d9", "ork e9"), f"{MISS}, {TIE}")) == {"to"}
    assert verbs(play(ordered("close_assault", "heavy_bolter d9", "ork e9"), MISS)) == {"to"}


def test_by_sections():
    figures = "bolter d10", "ork o9"
    assert verbs(play(ordered("by_sections", *figures), f"to k10, {MISS}")) == set()
    assert verbs(play(ordered("by_sections", *figures), f"to j10, {MISS}")) == {"to", "shoot"}
    assert verbs(play(ordered("by_sections", *figures), f"to j10, {MISS}, {MISS}")) == set()


@pytest.mark.parametrize(("foe", "dice"), [("gretchin", ""), ("android", "R"), ("dreadnought", "RWW")])
def test_photon_grenades(foe, dice):
    state = play(ordered("photon_grenades", "bolter d9", f"{foe} e9"), "melee alien1")
    assert dice_of_last_attack(state) == ("WW", dice)


def test_heavy_weapon():
    state = ordered("heavy_weapon", "assault_cannon d10", "ork o9", "plasma_gun d9", "bolter e9")
    assert verbs(play(state, f"to l10, {MISS}, {MISS}")) == set()
    assert "i9" not in offered(play(state, "done, select marine2"), "to")
    assert "l9" not in offered(play(state, "done, select marine3"), "to")


def test_heavy_weapon_waits_for_the_marine_who_needs_it():
    state = ordered("heavy_weapon", "assault_cannon d10", "ork o9", "plasma_gun d9")
    assert "l9" in offered(play(state, f"to h10, {MISS}, done, select marine2"), "to")


def test_targeter():
    state = play(equipped("targeter_bolter", "bolter d9", "android k9"), "shoot alien1, dice 2 0")
    assert state.moves() == ["keep", "reroll 1", "reroll 2"]
    assert lives(play(state.copy(), "keep")) == [1, 1]
    assert lives(play(state.copy(), "reroll 1, die 2")) == [1, 1]
    assert lives(play(state, "reroll 2, die 1")) == [1, 0]


def test_a_targeter_serves_the_shots_of_one_weapon_type():
    assert "keep" not in play(equipped("targeter_bolter", "heavy_bolter d9", "ork e9"), MISS).moves()
    assert "keep" not in play(equipped("targeter_bolter", "bolter d9", "ork e9"), TIE).moves()


def test_each_card_that_applies_gives_its_own_reroll():
    state = play(equipped("targeter_heavy_bolter bionic_eye", "heavy_bolter d9", "ork k9"), MISS)
    assert lives(play(state, "reroll 1, die 1, reroll 2, die 1")) == [6, 0]


def test_bolt_pistols():
    assert dice_of_last_attack(play(equipped("bolt_pistols", "bolter d9", "ork e9"), "melee alien1"))[0] == "WWW"
    assert dice_of_last_attack(play(equipped("bolt_pistols", "plasma_gun d9", "ork e9"), "melee alien1"))[0] == "WW"


def test_bolt_pistols_count_in_defence():
    state = plant("bolter d9", "genestealer e9", equipment=["bolt_pistols"], deck={QUIET: 1})
    assert dice_of_last_attack(play(state, f"end, event {QUIET}")) == ("RR", "WWW")


def test_blind_grenades():
    state = equipped("blind_grenades", "bolter d9", "genestealer e9", deck={QUIET: 1, "report_in": 1})
    play(state, f"use blind_grenades, done, end, event {QUIET}, select marine0")
    assert (told(state, "attacked"), offered(state, "use")) == ([], set())
    assert not state.view()["squads"][0]["blinded"]


def test_melta_bomb():
    assert offered(equipped("melta_bomb", "bolter d9", "ork f9"), "use") == set()
    state = play(equipped("melta_bomb", "bolter d9", "ork e9", "bolter e10"), "use melta_bomb")
    assert state.moves() == ["melee alien1"]
    assert dice_of_last_attack(play(state, "melee alien1, dice 0 0 0 0 0 0")) == ("RRWW", "WW")
    assert offered(play(state, "done, select marine2"), "use") == set()
    assert dice_of_last_attack(play(state, "melee alien1")) == ("WW", "WW")


@pytest.mark.parametrize(
    ("card", "shooting", "striking"),
    [("bionic_arm", False, True), ("bionic_eye", True, False), ("digital_weapons", True, True)],
    ids=["bionic_arm", "bionic_eye", "digital_weapons"],
)
def test_a_sergeant_rerolls_one_of_his_own_dice(card, shooting, striking):
    for attack, allowed in (MISS, shooting), (TIE, striking):
        state = play(equipped(card, "heavy_bolter d9", "ork e9"), attack)
        assert offered(state, "reroll") == ({"1", "2"} if allowed else set())
        assert "keep" not in play(equipped(card, "bolter d9", "ork e9"), attack).moves()


def test_a_sergeant_rerolls_nothing_in_defence():
    state = plant("heavy_bolter d9", "genestealer e9", equipment=["bionic_arm"], deck={QUIET: 1})
    assert lives(play(state, f"end, event {QUIET}, dice 1 0 0 0")) == [5, 1]


def test_force_field():
    state = equipped("force_field", "plasma_gun d9", "heavy_bolter e9", "bolter f9", "ork g9")
    assert lives(play(state, "shoot east, dice 2 1")) == [1, 6, 0, 0]


def test_assault_blades():
    for square in "e9", "e10":
        state = play(equipped("assault_blades", "bolter d9", f"android {square}"), "melee alien1")
        assert dice_of_last_attack(state) == ("WW", "R")
    assert offered(equipped("assault_blades", "plasma_gun d9", "ork e10"), "melee") == set()
    assert offered(equipped("assault_blades", "bolter f9", "ork g8"), "melee") == set()


def test_combi_weapon():
    state = equipped("combi_weapon", "heavy_bolter d9", "ork f9", "ork k9")
    assert offered(state, "shoot") == {"alien1", "east"}
    assert lives(play(state, "shoot east, dice 1 1")) == [6, 0, 0]
    assert offered(equipped("combi_weapon", "pistol_and_axe d9", "ork f9"), "shoot") == {"alien1"}


def test_suspensors():
    squares = offered(equipped("suspensors", "plasma_gun d9"), "to")
    assert ("j9" in squares, "k9" in squares) == (True, False)


def test_bio_scanner():
    blips = "blip ork d4", "blip android e4", "blip gretchin f4", "blip ork g4"
    state = equipped("bio_scanner", "bolter d9", "bolter d10 seat=1", *blips, game=hold(players=2), deck={QUIET: 1})
    play(state, "use bio_scanner, look alien3, look alien2, look alien4")
    shown = [(figure["kind"], figure["hides"]) for figure in state.view(1)["figures"][2:]]
    assert shown == [("blip", "ork"), ("blip", "android"), ("blip", "gretchin"), ("blip", None)]
    assert offered(state, "use") | offered(state, "look") == set()


def test_the_bio_scanner_works_each_turn():
    state = equipped("bio_scanner", "bolter c9", *[f"blip ork {column}4" for column in "defg"], deck={QUIET: 1})
    play(state, f"use bio_scanner, look alien1, look alien2, look alien3, done, end, event {QUIET}")
    assert play(state, "select marine0, use bio_scanner").moves() == ["look alien4"]


def test_medi_kit():
    state = equipped("medi_kit", "bolter d9", "heavy_bolter k9 life=1", game=hold(sergeant_life=3))
    assert lives(play(state, "use medi_kit")) == [1, 3]
    assert state.view()["squads"][0]["equipment"] == []


def test_a_medi_kit_needs_a_living_sergeant_with_a_wound():
    assert offered(equipped("medi_kit", "bolter d9", "heavy_bolter k9"), "use") == set()
    state = equipped("medi_kit", "plasma_gun d9", "heavy_bolter k9 life=1", "ork l9")
    assert offered(play(state, "shoot east, dice 3 3"), "use") == set()


@pytest.mark.parametrize(
    ("kind", "shots"),
    [("assault_cannon", set()), ("plasma_gun", set()), ("missile_launcher", set()), ("heavy_bolter", {"alien1"})],
)
def test_a_jammed_squad_fires_no_heavy_weapon(kind, shots):
    assert offered(equipped("combi_weapon", f"{kind} d9", "ork k9", squad={"jammed": True}), "shoot") == shots


def test_hindrances_last_one_turn():
    hindered = {"silenced": True, "reporting": True}
    state = plant("heavy_bolter d9", "bolter d10", orders=["fire"], squad=hindered, deck={QUIET: 1})
    assert state.moves() == ["end", "select marine1"]
    assert play(state, f"end, event {QUIET}").moves() == ["end", "order fire", "select marine0", "select marine1"]
