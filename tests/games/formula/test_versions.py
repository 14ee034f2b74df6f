"""What changed in rules version 2, and that version 1 still plays as it did."""

import pytest

import tablee
from tablee.core.registry import spec_of
from tablee.display.picture import picture_of
from tablee.games.formula.tracks import built_in

EDGES = {space["id"]: space["to"] for space in built_in("monaco")["spaces"]}


def game_of(rules, **options):
    return spec_of("formula").build(options, rules)


def great_start(rules, **options):
    state = game_of(rules, players=1, **options).start()
    for step in ("die 10", "die 17"):
        state.play(step)
    return state


def leader(rules, ahead, behind):
    """The car behind is in the higher gear, so it leads only if the two are level."""
    cars = [{"space": ahead, "gear": 2}, {"space": behind, "gear": 3}]
    return game_of(rules, players=2).start({"cars": cars, "rounds": 1}).view()["order"][0]


def pairs_apart(least, most):
    return [(ahead, behind) for ahead in EDGES for behind in EDGES if least < EDGES[ahead] - EDGES[behind] < most]


def test_a_new_game_is_of_version_2():
    assert tablee.load("formula").rules == 2


@pytest.mark.parametrize(("rules", "gear"), [(1, 1), (2, 2)])
def test_the_gear_after_a_great_start(rules, gear):
    state = great_start(rules)
    state = state.game.start(state.position())
    state.play(state.moves()[-1])
    assert (state.view()["cars"][0]["gear"], state.moves()[-1]) == (gear, f"gear {gear + 1}")
    guide = picture_of(state.game, "en").asset("guide.html")
    assert f"After that leap it is in {'first' if gear == 1 else 'second'} gear" in guide


@pytest.mark.parametrize("rules", [1, 2])
def test_a_great_start_takes_no_nitro_and_a_four_in_second_does(rules):
    state = great_start(rules, street=True)
    assert "nitro" not in state.moves()
    for step in (state.moves()[-1], "gear 2", "die 4"):
        state.play(step)
    assert "nitro" in state.moves()


def test_cars_a_hair_apart_are_level_only_in_version_2():
    pair = pairs_apart(0.05, 1)[0]
    assert (leader(1, *pair), leader(2, *pair)) == (0, 1)


def test_a_group_of_level_spaces_is_measured_from_its_first():
    first_of, first = {}, -5
    for name in sorted(EDGES, key=EDGES.get):
        first = first_of[name] = first if round(EDGES[name] - first, 3) <= 4 else EDGES[name]
    settings = game_of(2).settings
    for ahead, behind in pairs_apart(-0.01, 9):
        level = settings.rank[settings.circuit.numbers[ahead]] == settings.rank[settings.circuit.numbers[behind]]
        assert level == (first_of[ahead] == first_of[behind])
