"""How the table leads a newcomer, or someone who cannot see it, to the objective and back."""

import pytest

from tablee.display.picture import picture_of
from tests.games.crusade.deck import hold, plant, play
from tests.games.crusade.pages import Page


@pytest.mark.parametrize(
    ("primary", "figures", "position", "says"),
    [
        ("destroy", [], {}, "Thing: 11 squares away (4 up, 11 right)."),
        ("carry", [], {}, "Thing: 6 squares away (5 up)."),
        ("carry", [], {"bearer": 0}, "The dock: here."),
        ("cross", [], {"crossed": 1}, "The far hatch: 11 squares away (11 right)."),
        ("kill", ["ork f9", "chaos_commander k9"], {}, "Chaos commander: 7 squares away (7 right)."),
        ("kill", ["blip ork e7", "blip chaos_commander o4"], {}, "Blip: 3 squares away (2 up, 1 right)."),
        ("destroy", [], {"primary_met": True}, "The dock: here."),
    ],
)
def test_the_compass_points_to_what_is_to_be_done_next(primary, figures, position, says):
    state = plant("bolter d9", *figures, game=hold(primary), **position)
    assert Page(state).elements["compass"]["data-explain"] == says


def test_a_hunt_gives_no_sign_of_which_blip_is_the_quarry():
    kinds = ("ork", "chaos_commander")
    states = [plant("bolter d9", f"blip {near} e7", f"blip {far} o4") for near, far in (kinds, kinds[::-1])]
    assert len({(Page(state).html, *picture_of(hold(), "en").summary(state.sight(0))) for state in states}) == 1


def test_a_door_is_urged_only_if_the_way_leads_through_it():
    assert Page(plant("bolter e9", game=hold("carry"))).urged == ["open"]
    passing = Page(plant("bolter e9", game=hold("cross"), crossed=1))
    assert passing.plan("open") == ["select marine0", "open e8-f9"]
    assert passing.urged in (["to-k9"], ["to-k10"])


def test_a_door_leaves_the_squares_behind_it_to_what_stands_there():
    assert "#c-handle" in Page(plant("bolter e9")).html
    assert "#c-handle" not in Page(plant("bolter e9", "blip ork e8")).html


def test_the_keyboard_starts_on_the_best_target_and_ends_on_the_next_marine():
    state = plant("bolter h9", "bolter d10", "android o9", "gretchin d9", game=hold("cross"))
    assert Page(state).urged == ["target-alien3"]
    escort = plant("bolter h9", "bolter j9", game=hold("carry"), bearer=1)
    assert Page(play(escort, "select marine0, to i9")).urged == ["next"]


def test_a_marine_who_reaches_the_dock_with_no_step_left_is_told_why_he_cannot_leave():
    state = play(plant("bolter j9", game=hold("carry"), bearer=0), "select marine0, to d9")
    assert Page(state).drawing.ask.startswith("Leaving takes one more step")


def test_a_square_s_label_says_what_a_glance_would():
    labels = Page(plant("bolter h9", "ork d10", game=hold("cross"), crossed=1)).drawing.labels
    assert labels["to l9"] == "Go to l9 (4 right), 3 from the goal, at a closed door, seen by 1 alien"


def test_the_summary_gives_each_marine_s_way_and_the_foes_nearest_first():
    state = plant("bolter d9", "plasma_gun k9", "blip ork d4", "android m9", game=hold("carry"), bearer=1)
    assert picture_of(state.game, "en").summary(state.sight(0))[2:6] == [
        "Bolter marine on d9. The dock: here.",
        "Plasma gun on k9. He carries: Thing. The dock: 7 squares away (7 left).",
        "Android on m9, from Plasma gun: 2 squares away (2 right).",
        "Blip on d4, from Bolter marine: 6 squares away (5 up).",
    ]


def test_a_marine_with_nothing_left_to_do_is_ticked_off():
    state = play(plant("bolter d9", "bolter d10"), "select marine0, to i9")
    assert "acted" not in Page(state, "marine1").elements["member-0"]["class"]
    assert "acted" in Page(play(state, "to j9")).elements["member-0"]["class"]
