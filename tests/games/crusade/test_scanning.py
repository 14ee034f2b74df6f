"""Scans, the pool and the quarry. The board is drawn in `hunting.py`."""

from collections import Counter

import pytest

import tablee
from tests.games.crusade.hunting import lots, odds, play, scene, shown, told

BLIPS = {"gretchin": 14, "ork": 8, "android": 4, "chaos_marine": 3}
BLIPS |= {"chaos_launcher": 1, "chaos_commander": 1, "dreadnought": 1}
HIDDEN_FROM_D9 = {"i4", "j4", "i5", "j5", "i6", "j6", "g7", "h7", "i7", "j7", "g8", "h8", "i8"}


def scan(first, second, *others, **position):
    state = scene("bolter c9", *others, scanned=[], **position)
    return play(state, "select marine0", "to d9", "done", f"die {first}", f"die {second}")


def settle(state):
    while state.player == tablee.CHANCE:
        state.apply(state.actions()[0])
    return state


def areas(state):
    return [placed["area"] for placed in told(state, "blip_placed")]


def quarry_odds(state):
    weights = odds(state)
    return weights.get("blip chaos_commander", 0) / sum(weights.values())


@pytest.mark.parametrize("boards", [1, 2, 3, 4])
def test_the_pool_holds_eight_blips_a_board(boards):
    assert tablee.load("crusade", boards=boards).start().position()["pool"] == 8 * boards


def test_the_first_marine_onto_a_board_scans_it_with_two_dice_once_he_has_finished():
    state = play(scene("bolter c9", "bolter c10"), "select marine0", "to d9")
    assert state.player == 0
    assert odds(play(state, "done")) == {f"die {face}": 1 for face in range(1, 7)}
    settle(play(state, "die 1", "die 1"))
    assert play(state, "select marine1", "to d10", "done").player == 0


def test_blips_are_drawn_from_the_32_one_at_a_time():
    state = scan(1, 1)
    assert odds(state) == {f"blip {kind}": count for kind, count in BLIPS.items()}
    assert "blip dreadnought" not in play(state, "blip dreadnought", "lot i4").moves()


def test_five_blips_or_fewer_all_go_in_the_corridor_out_of_sight():
    state = play(scan(2, 3), "blip ork")
    assert {square for square in lots(state) if int(square[1:]) <= 10} == HIDDEN_FROM_D9
    assert areas(settle(state)) == [0] * 5
    assert told(state, "revealed") == []


def test_eight_blips_on_four_rooms_go_two_to_the_corridor_and_first_two_rooms_and_one_to_the_others():
    assert areas(settle(scan(4, 4))) == [0, 1, 2, 3, 4, 0, 1, 2]


def test_rooms_count_clockwise_from_the_top_left():
    state = settle(scan(3, 3))
    assert [shown(state, number)["square"] for number in range(1, 6)] == ["i4", "d4", "k4", "m11", "d11"]


def test_after_a_first_board_of_11_blips_a_roll_of_9_places_five_in_the_corridor():
    state = settle(scan(5, 6, boards=2))
    assert state.position()["pool"] == 5
    position = state.position()
    position["figures"][0] |= {"square": "o9", "acted": False}
    state = state.game.start(position)
    state._events = []
    settle(play(state, "select marine0", "to p9", "done", "die 4", "die 5"))
    assert (areas(state), state.position()["pool"]) == ([0] * 5, 0)


def test_an_empty_pool_places_nothing():
    state = scan(6, 6, pool=0)
    assert (state.player, state.position()["scanned"], state.position()["blips"]) == (0, [0], [])


def test_what_does_not_fit_out_of_sight_goes_to_the_next_area():
    state = play(scan(1, 1, "bolter i8", "bolter j11"), "blip ork")
    assert {square[0] for square in lots(state)} == set("defgh")
    assert areas(settle(state)) == [1, 1]


def test_a_blip_is_placed_in_sight_only_if_no_area_has_room_and_is_revealed_at_once():
    watchers = ["bolter i8 0", "bolter j11 0", "bolter d4 1", "bolter o4 1", "bolter o15 1", "bolter d15 1"]
    state = play(scan(1, 1, *watchers, players=2), "blip ork")
    assert "e9" in lots(state)
    assert "e4" not in lots(state)
    assert shown(play(state, "lot e9"), 7)["status"] == "aboard"


def test_the_quarry_is_one_of_the_pool():
    assert quarry_odds(scan(1, 1, boards=2, quarry=True)) == 1 / 16


def test_the_quarry_is_among_the_blips_of_the_last_scan_at_no_telling_place():
    state = scan(1, 2, quarry=True)
    assert quarry_odds(state) == 1 / 3
    assert quarry_odds(play(state, "blip ork", "lot i4")) == 1 / 2
    assert play(state, "blip ork", "lot j4").moves() == ["blip chaos_commander"]
    assert len(settle(state).position()["blips"]) == 3


def test_a_sample_puts_the_quarry_under_any_blip_and_never_back_in_the_pool_after_the_last_scan():
    sight = settle(scan(1, 2, quarry=True)).sight(0)
    places = Counter()
    for seed in range(90):
        position = sight.sample(seed).position()
        assert not position["quarry_in_pool"]
        places[[figure["kind"] for figure in position["figures"]].index("chaos_commander")] += 1
    assert set(places) == {1, 2, 3}
    assert min(places.values()) > 15


@pytest.mark.parametrize(
    ("stage", "task", "fault"),
    [
        ("squads", {"task": "draw_event"}, "alien phase"),
        ("squads", {"task": "scan", "board": 0, "first_die": 0}, "shows 0"),
        ("squads", {"task": "draw_blip", "board": 0, "count": 12, "drawn": 0}, "pool holds"),
        ("aliens", {"task": "single_out", "event": "task_force"}, "singles nobody out"),
        ("aliens", {"task": "activate", "alien": 0}, "must name an alien"),
        ("aliens", {"task": "take_cover", "alien": 2}, "names a blip"),
        ("aliens", {"task": "aim", "alien": 1, "weapon": "shot"}, "does not have"),
        ("aliens", {"task": "gain_order", "seat": 1, "event": "new_orders"}, "out of play"),
    ],
)
def test_a_position_with_a_task_that_could_not_arise_is_refused(stage, task, fault):
    with pytest.raises(tablee.InvalidPosition, match=fault):
        scene("bolter d9", "genestealer o4", "?ork d4", players=2, stage=stage, tasks=[task])
