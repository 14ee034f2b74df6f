"""Steps, braking, corners and the finish."""

import pytest

from tablee import OVER
from tests.games.formula.ring import Race, car


def test_a_step_goes_ahead_or_half_a_space_ahead_in_a_neighbouring_lane():
    assert Race(car("M20")).roll(1, 1).costs == {"M20": 1, "L20": 0, "R20": 0, "M21": 0}
    assert Race(car("L20")).roll(1, 1).costs == {"L20": 1, "M21": 0, "L21": 0}


def test_no_step_goes_through_a_car():
    assert set(Race(car("L20"), car("L21")).roll(1, 2).costs) == {"L20", "M21", "M22", "R21"}


def test_a_car_may_change_lanes_twice_in_one_direction():
    assert Race(car("L20")).roll(1, 2).offers["R21"]["path"] == ["M21", "R21"]


def test_a_car_may_not_change_back_on_a_straight():
    assert Race(car("L20", 2)).roll(2, 4).costs["L23"] == 1


def test_a_lane_change_in_a_corner_does_not_bind_the_straight_after_it():
    race = Race(car("M43", 2, stops=1), car("M44"), car("R43"), car("L45")).roll(2, 4)
    assert race.offers["R45"]["path"] == ["L43", "L44", "M45", "R45"]


def test_a_lane_change_on_a_straight_does_not_bind_the_corner_after_it():
    assert Race(car("L78", 2), car("L79"), car("R79")).roll(2, 3).offers["L80"]["path"] == ["M79", "M80", "L80"]


def test_in_a_corner_only_the_arrows_bind():
    assert Race(car("L80", 2)).roll(2, 4).offers["L82"]["cost"] == 0


def test_each_space_not_moved_costs_one_wear_point():
    assert Race(car("L20", 4)).roll(4, 11, "to L29").each("wear") == [16]


def test_a_blocked_car_brakes_and_then_rolls_for_collision():
    race = Race(car("L20", 3), car("L24"), car("M24"), car("R23")).roll(3, 8)
    assert min(race.costs.values()) == 5
    assert race.play("to L23").each("wear")[0] == 13
    assert [test["car"] for test in race["tests"]] == [0, 1, 2]


def test_a_car_that_is_boxed_in_can_always_stay():
    race = Race(car("L20", 4, wear=3), car("L21"), car("M21")).roll(4, 9)
    assert race.costs == {"L20": "out"}
    assert race.play("to L20")["out"] == [0]


def test_a_move_that_ends_in_a_corner_is_a_stop_there():
    race = Race(car("L58", 2)).roll(2, 3, "to L61")
    assert (race.each("stops"), race.each("stops_owed"), race.each("next_corner")) == ([1], [1], [3])
    race.roll(2, 3, "to L64")
    assert (race.each("stops"), race.each("stops_owed"), race.each("next_corner")) == ([2], [0], [4])
    assert race.roll(3, 8, "to L72").each("wear") == [18]
    assert race.each("stops") == [0]


def test_stops_in_one_corner_do_not_count_in_the_next():
    assert Race(car("L67", 5, stops=2)).roll(5, 14, "to L81").each("stops") == [1]


def test_a_move_of_no_space_is_no_stop_but_takes_the_black_dice():
    race = Race(car("L62", stops=1), car("L63")).roll(1, 1, "to L62")
    assert race.each("stops")[0] == 1
    assert [test["car"] for test in race["tests"]] == [0, 1]


def test_leaving_a_one_stop_corner_costs_each_space_beyond():
    assert Race(car("L4", 3)).roll(3, 8, "to L12").each("wear") == [15]


def test_leaving_a_two_stop_corner_one_short_costs_each_space_beyond():
    assert Race(car("L65", 2, stops=1)).roll(2, 4, "to L69").each("wear") == [16]


@pytest.mark.parametrize(("start", "stops", "end"), [("L59", 0, "L68"), ("L81", 1, "L90")])
def test_two_stops_short_puts_the_car_out(start, stops, end):
    race = Race(car(start, 4, stops=stops)).roll(4, 9)
    assert race.offers[end]["missed"]
    assert race.costs[end] == "out"
    assert race.play(f"to {end}").told("out", "cause") == ["missed_corner"]


def test_an_overshoot_that_takes_the_last_wear_point_puts_the_car_out():
    race = Race(car("L4", 3, wear=2)).roll(3, 7)
    assert race.costs["L11"] == "out"
    assert race.play("to L11").each("space") == [None]


def test_a_car_that_overshoots_keeps_its_lane_from_the_exit_on():
    assert set(Race(car("L67", 2, stops=1), car("L70")).roll(2, 4).costs) == {"L67", "L68", "L69"}


def test_ending_an_overshoot_in_the_next_corner_is_no_stop_there():
    race = Race(car("L39", 3)).roll(3, 7, "to L46")
    assert (race.each("wear"), race.each("stops")) == ([15], [0])
    assert race.roll(3, 7, "to L53").each("wear") == [11]


def test_each_corner_of_a_move_is_judged_on_its_own():
    race = Race(car("L39", 4)).roll(4, 12, "to L51")
    assert race.told("overshot", "corner", "spaces") == [(1, 8), (2, 2)]
    assert race.each("wear") == [8]


def test_a_new_lap_gives_back_ten_wear_points_to_at_most_eighteen():
    for before, after in [(5, 15), (12, 18)]:
        race = Race(car("L129", 2, wear=before), laps=2).roll(2, 3, "to L2")
        assert (race.each("wear"), race.each("lap")) == ([after], [2])


def test_the_repair_comes_before_an_overshoot_beyond_the_line():
    assert Race(car("L130", 5, wear=5), laps=2).roll(5, 15, "to L15").each("wear") == [9]


def test_the_repair_comes_before_braking():
    assert Race(car("L130", 3, wear=15), laps=2).roll(3, 5, "to L2").each("wear") == [15]
    assert Race(car("L130", 3, wear=2), laps=2).roll(3, 5, "to L2").each("wear") == [9]


def test_an_overshoot_before_the_line_comes_before_the_repair():
    assert Race(car("L115", 5, wear=12), laps=2).roll(5, 16, "to L1")["out"] == [0]
    assert Race(car("L115", 5, wear=13), laps=2).roll(5, 16, "to L1").each("wear") == [11]


def test_crossing_the_line_from_the_grid_counts_for_nothing():
    race = Race(car("R130", lap=0, wear=5)).roll(2, 3, "to R3")
    assert (race.each("wear"), race.each("lap"), race["finished"]) == ([5], [1], [])


def test_the_rest_of_a_finishing_roll_is_free():
    race = Race(car("L121", 6, wear=1)).roll(6, 30, "die 5", "to finish")
    assert (race.state.player, race.state.scores(), race.each("wear")) == (OVER, [1.0], [1])


def test_no_car_beyond_the_line_counts_and_the_finisher_rolls_no_more():
    race = Race(car("L129", 3, lap=2), car("L1"), car("M1"), car("R1"), laps=2).roll(3, 8, "to finish")
    assert (race["finished"], race["stage"]) == ([0], "gear")


def test_a_car_before_the_line_still_blocks_the_finish():
    assert "finish" not in Race(car("L127", 3), car("L130"), car("M130"), car("R130")).roll(3, 8).costs


def test_a_finisher_must_survive_the_whole_overshoot():
    assert Race(car("L119", 5, wear=16)).roll(5, 15, "to finish").each("wear") == [1]
    race = Race(car("L119", 5, wear=15)).roll(5, 15)
    assert race.costs["finish"] == "out"
    assert race.play("to finish").state.scores() == [0.0]


def test_out_and_back_passes_a_car_by_the_fewest_spaces():
    cars = car("L20", 3), car("L22")
    assert "L25" not in Race(*cars).roll(3, 8).costs
    costs = Race(*cars, out_and_back=True).roll(3, 8).costs
    assert (costs["L27"], costs["L25"]) == (0, 2)


def test_out_and_back_is_no_way_to_use_up_a_roll():
    cars = car("L20", 3), car("R22")
    assert Race(*cars, out_and_back=True).roll(3, 8).costs == Race(*cars).roll(3, 8).costs
