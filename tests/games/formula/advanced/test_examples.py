"""The rules' worked examples, each with a standard car in the dry unless it says otherwise."""

import pytest

from tests.games.formula.advanced.races import Race, car


def test_sixth_to_third_costs_a_gearbox_point_and_a_brake():
    race = Race(car("L20", 6)).play("gear 3")
    assert (race.left("gearbox", "brakes", "engine"), race["markers"]) == ((2, 2, 3), [])


def test_sixth_to_second_costs_an_engine_point_too_and_leaves_a_marker():
    race = Race(car("L20", 6)).play("gear 2")
    assert (race.left("gearbox", "brakes", "engine"), race["markers"]) == ((2, 2, 2), ["L20"])


@pytest.mark.parametrize(("parts", "lowest"), [({"gearbox": 0}, 5), ({"brakes": 0}, 4), ({"engine": 1}, 3), ({}, 2)])
def test_a_shift_that_cannot_be_paid_or_takes_the_last_engine_point_is_not_offered(parts, lowest):
    assert Race(car("L20", 6, **parts)).moves == [f"gear {gear}" for gear in range(lowest, 7)]


@pytest.mark.parametrize(
    ("tyres", "over", "left", "spun", "status"),
    [
        (3, 2, 1, False, "racing"),
        (3, 3, 0, True, "racing"),
        (3, 4, 0, False, "out"),
        (0, 1, 0, True, "racing"),
        (0, 2, 0, False, "out"),
    ],
)
def test_overshooting_costs_tyres_and_the_last_one_spins(tyres, over, left, spun, status):
    race = Race(car("L5", 3, tyres=tyres)).roll(3, 4 + over, f"to L{9 + over}")
    assert (race.left("tyres"), race.each("spun"), race.each("status")) == (left, [spun], [status])
    assert race["markers"] == ([f"L{9 + over}"] if status == "out" else [])


@pytest.mark.parametrize(("after", "brakes", "left"), [(7, 3, (0, 4)), (5, 3, None), (7, 2, (0, 3))])
def test_a_roll_of_12_that_is_blocked(after, brakes, left):
    race = Race(car("L90", 4, brakes=brakes), *[car(f"L{91 + after}"), car(f"M{91 + after}"), car(f"R{90 + after}")])
    race.roll(4, 12, f"to L{90 + after}")
    assert (None if race["out"] else race.left("brakes", "tyres")) == left


@pytest.mark.parametrize(("sky", "body"), [(None, 2), ("rain", 1)])
def test_each_neighbour_rolls_once_and_then_the_mover_once_for_each(sky, body):
    race = Race(car("L20", 2), car("M23"), car("L24"), sky=sky)
    race.state.order = [0, 1, 2]
    race.roll(2, 3, "to L23").dice(1, 9, 2, 1)
    assert race.told("tested", "car", "die") == [(1, 1), (2, 9), (0, 2), (0, 1)]
    assert ([race.left("body", car=each) for each in range(3)], race["markers"]) == ([body, 2, 3], ["M23", "L23"])


def strained(sky):
    return Race(car("L11", 5), car("L100", 6), car("L105", 4), sky=sky).roll(5, 20, "to L31")


def test_a_20_in_fifth_tests_the_fast_engines_and_then_the_sky():
    race = strained("changeable").dice(4, 5, 6)
    assert race.told("tested", "car", "test") == [(0, "engine"), (1, "engine")]
    assert (race.left("engine"), race.left("engine", car=1), race["markers"], race["sky"]) == (2, 3, ["L31"], "showers")


@pytest.mark.parametrize(
    ("sky", "die", "then"),
    [("showers", 15, "changeable"), ("showers", 3, "rain"), ("showers", 8, "showers"), ("changeable", 13, "fine")],
)
def test_an_unsettled_sky_goes_one_step(sky, die, then):
    assert strained(sky).dice(9, 9, die)["sky"] == then


def test_a_slipstream_into_a_corner_costs_a_brake_and_makes_one_stop():
    race = Race(car("L25", 5), car("L38", 4)).roll(5, 12)
    assert race.offers["M40"]["path"][-4:] == ["L37", "M38", "M39", "M40"]
    race.play("to M40")
    assert (race.left("brakes"), race.told("stopped", "stops"), race.told("tested", "car")) == (2, [1], [])


def in_its_box(**options):
    race = Race(car("R119", 5, tyres=1, stops=1), laps=2, **options).roll(5, 17)
    assert race.offers["box.1"]["path"] == ["R120", "pit.1", "pit.2", "pit.3", "box.1"]
    return race.play("to box.1")


def test_a_quick_stop_that_rolls_7_drives_four_spaces_at_once_in_fourth():
    race = in_its_box().play("quick stop").dice(7)
    assert (race.left("tyres"), race.each("space"), race.each("gear")) == (6, ["pit.8"], [4])
    assert race.moves[-1] == "gear 5"


def test_one_that_rolls_14_leaves_next_round_in_fourth_or_lower():
    race = in_its_box().play("quick stop").dice(14)
    assert (race.left("tyres"), race.each("space"), race["rounds"]) == (6, ["box.1"], 2)
    assert race.moves == ["gear 1", "gear 2", "gear 3", "gear 4"]


@pytest.mark.parametrize(
    ("sky", "tyre", "unbraked"),
    [("rain", "hard", {"L45": {"tyres": 2}}), ("rain", "rain", {"L43": {}}), ("fine", "soft", {"L42": {}, "L43": {}})],
)
def test_a_roll_of_8_into_a_corner_whose_last_space_is_9_away(sky, tyre, unbraked):
    race = Race(car("L34", 3, tyre), sky=sky).roll(3, 8)
    in_lane = {name: end for name, end in race.offers.items() if name[0] == "L" and not end["braking"]}
    straight_on = {name: end["losses"] for name, end in in_lane.items() if int(name[1:]) - 34 == len(end["path"])}
    assert straight_on == unbraked
