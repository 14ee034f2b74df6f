"""Playing for a place once the win is gone."""

import pytest

import tablee
from tests.games.formula.picture.drawn import race

FINISHED = {"lap": 1, "gear": 4}


def places(cars, **position):
    state = race(cars, **position)
    return state.game.evaluate_places(state)


def test_a_car_that_has_finished_or_is_out_has_its_place():
    cars = [{}, FINISHED, {"space": "L90", "gear": 3}, {}]
    assert places(cars, finished=[1], out=[3, 0]) == [3, 1, 2, 4]


def test_a_long_lead_is_a_sure_place_and_a_close_race_is_not():
    far, near = (places([{"space": "L100", "gear": 4}, {"space": other, "gear": 4}]) for other in ("L20", "L99"))
    assert far[0] < 1.1 < 1.3 < near[0] < 1.7
    assert sum(far) == pytest.approx(3)


def test_a_leader_in_a_dead_end_is_last():
    assert places([{"space": "L71", "gear": 2, "stops": 1}, {"space": "L20", "gear": 3}])[0] > 1.95


def test_a_seat_is_placed_among_seats_by_its_best_car():
    cars = [{}, {"space": "L100", "gear": 4}, FINISHED, FINISHED]
    assert places(cars, options={"players": 2, "cars_per_seat": 2}, finished=[2, 3], out=[0]) == [2, 1]


def test_no_hint_in_a_lost_race_is_a_crash():
    cars = [{"space": "L141", "gear": 5, "wear": 2, "stops": 2}, FINISHED, FINISHED, FINISHED]
    state = race(cars, finished=[2, 1, 3])
    moves = [state.name(action) for action in state.game.candidates(state)]
    assert moves[0] == state.name(state.game.instinct(state, tablee.Rng(0)))
    assert moves[0] == state.name(state.game.heuristic(state, tablee.Rng(0)))
    assert "gear 6" in set(state.moves()) - set(moves)


def test_a_trial_goes_on_after_a_win_that_it_did_not_see():
    state = race([{"space": "L100", "gear": 4}, FINISHED], finished=[1])
    assert not state.game.far_enough(state, state, 0)
