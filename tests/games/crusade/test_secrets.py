"""What a blip hides is kept from everyone, and a sample keeps all else."""

from collections import Counter

import pytest

from tablee.core.transcript import Transcript
from tests.games.crusade.deck import plant, play
from tests.games.crusade.twins import twins


def sampled_kinds(state, seeds=60):
    sight = state.sight(0)
    return [[figure["kind"] for figure in sight.sample(seed).position()["figures"]] for seed in range(seeds)]


@pytest.mark.parametrize("seed", range(6))
def test_twins_have_the_same_views_events_moves_and_samples(seed):
    game, *both, seat = twins(seed)
    first, second = (Transcript(game, None, steps) for steps in both)
    assert first.state.position() != second.state.position()
    assert first.state.view(seat) == second.state.view(seat)
    assert first.events(seat) == second.events(seat)
    assert first.state.actions() == second.state.actions()
    assert first.state.sight(seat).sample(seed).position() == second.state.sight(seat).sample(seed).position()


def test_a_sample_keeps_what_the_bio_scanner_showed_and_forgets_the_rest():
    blips = "blip dreadnought d4", "blip ork e4", "blip ork f4", "blip ork g4"
    state = plant("bolter d9", *blips, "chaos_commander o9", equipment=["bio_scanner"])
    samples = sampled_kinds(play(state, "select marine0, use bio_scanner, look alien1, look alien2, look alien3"))
    assert {tuple(kinds[1:4]) for kinds in samples} == {("dreadnought", "ork", "ork")}
    assert {"gretchin", "ork", "android"} <= {kinds[4] for kinds in samples}


def test_a_sample_never_hides_a_figure_that_is_already_out():
    out = "chaos_commander o9", "chaos_launcher o10", *[f"android {column}9" for column in "hijk"]
    samples = sampled_kinds(plant("bolter d9", "blip ork d4", "blip ork e4", *out))
    assert {kind for kinds in samples for kind in kinds[1:3]} <= {"gretchin", "ork", "chaos_marine", "dreadnought"}


def test_once_every_board_is_scanned_a_sample_has_the_quarry_under_any_one_blip():
    samples = sampled_kinds(plant("bolter d9", "blip chaos_commander d4", "blip ork e4", "blip ork f4"))
    assert {kinds.count("chaos_commander") for kinds in samples} == {1}
    assert min(Counter(kinds.index("chaos_commander") for kinds in samples)[blip] for blip in (1, 2, 3)) >= 10
