"""Nitro and the four features of a street race."""

from functools import partial

import pytest

from tests.games.formula.ring import Race, car

Street = partial(Race, street=True)


def test_nitro_adds_the_gear_and_only_the_roll_may_be_braked():
    race = Street(car("L20", 4)).roll(4, 9, "nitro")
    assert (race.costs["L33"], race.costs["L32"], race.costs["L24"]) == (0, 1, 9)
    assert {"L34", "L23", "L20"}.isdisjoint(race.costs)
    assert "nitro" not in race.moves


def test_nitro_is_for_once_a_lap():
    race = Street(car("L121", 2), laps=2).roll(2, 2, "nitro", "to L125").roll(3, 7)
    assert "nitro" not in race.moves
    assert "nitro" in race.play("to L2").roll(2, 2).moves


def test_nitro_belongs_to_the_lap_in_which_the_move_began():
    assert Street(car("L129", 2), laps=2).roll(2, 2, "nitro", "to L3").each("nitro") == [True]


def test_leaving_the_grid_does_not_refill_the_nitro():
    assert Street(car("R130", lap=0)).roll(1, 1, "nitro", "to R2").each("nitro") == [False]


def test_nitro_is_offered_only_if_it_has_a_destination():
    wall = car("L24"), car("M24"), car("R23")
    assert "nitro" in Street(car("L20", 3), *wall).roll(3, 8).moves
    assert "nitro" not in Street(car("L20", 3), *wall).roll(4, 8).moves


def test_nitro_may_finish_with_less_than_its_bonus_left_to_drive():
    assert Street(car("L130", 4)).roll(4, 7, "nitro").costs == {"finish": 0}


def test_a_great_start_is_no_roll_so_it_takes_no_nitro():
    assert "nitro" not in Street(players=1).dice(10, 20).moves


@pytest.mark.parametrize(("die", "wear"), [(10, 18), (11, 16)])
def test_angry_residents_hit_on_eleven_or_more(die, wear):
    assert Street(car("L51")).roll(1, 1, "to L52").dice(die).each("wear") == [wear]


@pytest.mark.parametrize(("die", "wear"), [(4, 17), (5, 18)])
def test_a_danger_space_hits_on_four_or_less(die, wear):
    assert Street(car("L56")).roll(1, 1, "to L57").dice(die).each("wear") == [wear]


def test_driving_through_residents_and_danger_is_safe():
    assert Street(car("L51", 3)).roll(3, 7, "to L58")["stage"] == "gear"


def test_residents_come_before_danger_and_danger_before_collisions():
    race = Street(car("L53"), car("L55")).roll(1, 1, "to L54").dice(9, 9, 9, 9)
    assert race.told("tested", "test") == ["residents", "danger", "collision", "collision"]


def test_the_settling_stops_when_the_residents_put_the_car_out():
    race = Street(car("L53", wear=2), car("L55")).roll(1, 1, "to L54").dice(20)
    assert (race["out"], race["stage"]) == ([0], "gear")


def three_at_the_police(**options):
    return Street(car("L103", 4, wear=9), car("R102", 5, wear=9), car("L100", 5, wear=9), **options)


def test_the_police_reward_the_fastest_and_a_tie_goes_to_the_first_across():
    race = three_at_the_police().roll(4, 7, "to L110").roll(5, 11, "to R113")
    assert race.each("wear") == [9, 9, 9]
    race.roll(5, 15, "to R114").dice(*[9] * len(race["tests"]))
    assert race.told("clocked", "speed") == [40, 50, 50]
    assert race.each("wear") == [9, 11, 9]


def test_by_the_rulebook_the_police_clock_the_die():
    race = three_at_the_police(police_clock_die=True).roll(4, 7, "to L110").roll(5, 11, "to R113")
    assert race.roll(5, 15, "to M115").told("rewarded", "car", "speed") == [(2, 150)]


def test_the_police_give_nothing_above_eighteen():
    assert Street(car("L104", wear=17)).roll(1, 1, "to L105").each("wear") == [18]


def test_braking_is_paid_before_the_police_reward():
    assert Street(car("L104", wear=1)).roll(1, 2, "to L105")["out"] == [0]


def test_the_police_stop_waiting_for_a_car_that_is_out():
    race = Street(car("L104", wear=9), car("L20", wear=1)).roll(1, 1, "to L105").roll(1, 1, "to L20")
    assert race.each("wear") == [11, 0]


def test_the_police_reward_only_a_car_still_on_the_track():
    position = {"out": [1], "clockings": [{"car": 1, "speed": 60}]}
    assert Street(car("L104", wear=9), {}, position=position).roll(1, 1, "to L105").each("wear") == [11, 0]


def test_the_police_keep_each_lap_apart():
    position = {"clockings": [{"lap": 1, "car": 0, "speed": 10}]}
    race = Street(car("L104", 4, lap=2, wear=9), car("R104", 2, wear=9), laps=2, position=position)
    race.roll(4, 9, "to L113").roll(2, 2, "to R106")
    assert (race.each("wear"), race["clockings"]) == ([9, 11], [{"lap": 2, "car": 0, "speed": 40}])


def test_a_car_changes_no_lane_in_the_tunnel_and_leaves_by_the_one_it_entered():
    assert set(Street(car("L96", 2)).roll(2, 4).costs) == {"L96", "L97", "L98", "L99", "L100", "M100"}


def test_without_street_there_is_no_nitro_and_no_feature():
    race = Race(car("L96", 4, wear=9)).roll(4, 10)
    assert "nitro" not in race.moves
    assert "M97" in race.costs
    assert race.play("to L106").each("wear") == [9]
    assert Race(car("L53")).roll(1, 1, "to L54")["stage"] == "gear"
