"""Building a squad, and the options."""

import pytest

import tablee
from tablee.games.crusade.rules.cards import CARDS, CHAPTERS
from tablee.games.crusade.rules.figures import names_of
from tests.games.crusade.deck import hold, offered, play

FIVE = "take pistol_and_axe, take bolter, take bolter, take plasma_gun, take assault_cannon"
COMMON = {"bolt_pistols", "blind_grenades", "melta_bomb"}
TARGETERS = {"targeter_bolter", "targeter_plasma_gun", "targeter_assault_cannon", "targeter_pistol_and_axe"}
OWN = {
    "blood_angels": ({"bionic_arm", "force_field", "assault_blades"}, {"close_assault", "photon_grenades"}),
    "imperial_fists": ({"bionic_eye", "combi_weapon", "suspensors"}, {"by_sections", "heavy_weapon"}),
    "ultramarines": ({"bio_scanner", "digital_weapons", "medi_kit"}, {"close_assault", "by_sections"}),
}


def opening(chapter="ultramarines", **options):
    return hold(chapters=chapter, **options).start()


def test_chapters_left_to_chance_are_drawn_among_the_rest():
    state = opening("random,imperial_fists,random", players=3)
    assert (state.player, state.moves()) == (tablee.CHANCE, ["lot blood_angels", "lot ultramarines"])
    assert play(state, "lot ultramarines").moves() == ["lot blood_angels"]


def test_a_squad_starts_with_its_sergeant_or_comes_ready_made():
    assert offered(opening(), "take") == {"ready_made", "pistol_and_axe", "glove_and_sword", "heavy_bolter"}


def test_no_heavy_weapon_is_taken_twice():
    state = play(opening(), "take heavy_bolter, take plasma_gun")
    assert offered(state, "take") == {"bolter", "assault_cannon", "missile_launcher"}


def test_a_squad_has_a_bolter():
    state = play(opening(), "take heavy_bolter, take plasma_gun, take assault_cannon, take missile_launcher")
    assert state.moves() == ["take bolter"]


def test_a_squad_has_a_heavy_weapon():
    state = play(opening(), "take heavy_bolter, take bolter, take bolter, take bolter")
    assert offered(state, "take") == {"assault_cannon", "plasma_gun", "missile_launcher"}


@pytest.mark.parametrize("chapter", OWN)
def test_a_squad_takes_four_cards_and_one_order_of_its_chapter(chapter):
    equipment, orders = OWN[chapter]
    state = play(opening(chapter), FIVE)
    assert offered(state, "take") == COMMON | TARGETERS | equipment
    play(state, "take bolt_pistols, take blind_grenades, take melta_bomb, take targeter_bolter")
    assert offered(state, "take") == {"fire", "move"} | orders
    assert play(state, "take move").view()["asking"] == "select"


def test_there_are_two_targeters():
    state = play(opening(), f"{FIVE}, take targeter_bolter, take targeter_plasma_gun")
    assert offered(state, "take") == COMMON | OWN["ultramarines"][0]


@pytest.mark.parametrize("chapter", names_of(CHAPTERS))
def test_the_ready_made_squad_is_one_that_could_be_built(chapter):
    ready = CARDS["chapters"][chapter]["ready_made"]
    steps = ", ".join(f"take {item}" for item in [*ready["figures"], *ready["equipment"][:4], ready["orders"][0]])
    assert play(opening(chapter), "take ready_made").position() == play(opening(chapter), steps).position()


def test_squads_are_built_and_then_play_in_seat_order():
    state = opening("ultramarines,blood_angels,imperial_fists", players=3)
    players = [play(state, step).player for step in ["take ready_made"] * 3 + ["end"] * 3]
    assert players == [1, 2, 0, 1, 2, tablee.CHANCE]


@pytest.mark.parametrize("life", [6, 3, 1])
def test_sergeant_life(life):
    figures = play(opening(sergeant_life=life), "take ready_made").view()["figures"]
    assert [figure["life"] for figure in figures] == [life, 1, 1, 1, 1]


@pytest.mark.parametrize("life", [0, 2, 7, "6", True, 3.0, [6]])
def test_a_sergeant_has_no_other_life(life):
    with pytest.raises(tablee.InvalidOption, match="sergeant_life"):
        tablee.load("crusade", sergeant_life=life)


def test_the_defaults():
    options = tablee.load("crusade").options
    assert [options[name] for name in ("players", "boards", "sergeant_life", "max_rounds")] == [1, 2, 6, 30]
