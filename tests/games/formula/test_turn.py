"""The grid, the start, gears, the order of play, the black dice and the end."""

from collections import Counter

import pytest

from tablee import CHANCE, OVER
from tests.games.formula.ring import Race, car


def odds(race):
    return {race.state.name(action): weight for action, weight in race.state.chances()}


@pytest.mark.parametrize(
    ("gear", "faces"),
    [
        (1, [1, 1, 2, 2]),
        (2, [2, 3, 3, 4, 4, 4]),
        (3, [4, 5, 6, 6, 7, 7, 8, 8]),
        (4, range(7, 13)),
        (5, range(11, 21)),
        (6, range(21, 31)),
    ],
)
def test_a_gear_is_followed_at_once_by_its_die(gear, faces):
    assert odds(Race(car("L20", gear)).play(f"gear {gear}")) == Counter(f"die {face}" for face in faces)


def test_the_game_opens_with_the_black_die():
    assert odds(Race(players=2)) == {f"die {face}": 1 for face in range(1, 21)}


def test_the_highest_roll_takes_pole_and_starts_first():
    race = Race(players=3).dice(4, 19, 11)
    assert race.each("space") == ["R128", "R130", "L129"]
    assert (race["order"], race["turn"], race["stage"], race.each("wear")) == ([1, 2, 0], 1, "start", [18] * 3)


def test_tied_cars_roll_again_among_themselves():
    race = Race(players=5).dice(7, 15, 7, 15, 9).dice(20, 3, 1, 3).dice(1, 2)
    assert race.told("grid_roll", "car") == [0, 1, 2, 3, 4, 0, 1, 2, 3, 1, 3]
    assert race["order"] == [3, 1, 4, 0, 2]


def test_even_endless_ties_come_to_an_end():
    assert Race(players=2).dice(*[5] * 24)["order"] == [0, 1]


def test_a_stalled_car_rolls_first_gear_next_round_with_no_new_test():
    race = Race(players=1).dice(10, 1)
    assert (race["rounds"], race.moves, race.each("space")) == (1, ["gear 1"], ["R130"])


def test_a_stall_takes_no_black_die():
    race = Race(car("R128", 0), car("R129", lap=0), car("L121", 0), position={"rounds": 0}).dice(1)
    assert (race["turn"], race["stage"]) == (2, "start")


@pytest.mark.parametrize("die", [2, 16])
def test_a_normal_start_rolls_first_gear(die):
    assert Race(players=1).dice(10, die).moves == ["gear 1"]


@pytest.mark.parametrize("die", [17, 20])
def test_a_great_start_moves_four_spaces_and_is_then_in_second(die):
    race = Race(players=1).dice(10, die)
    assert (race.costs["R4"], race.costs["R3"], "R5" in race.costs) == (0, 1, False)
    assert race.play("to R4").moves == ["gear 1", "gear 2", "gear 3"]


@pytest.mark.parametrize(
    ("cars", "order"),
    [
        ([car("L20"), car("M21"), car("M20", 6)], [1, 0, 2]),
        ([car("L100"), car("L3", lap=2)], [1, 0]),
        ([car("R20", 2), car("L20", 3)], [1, 0]),
        ([car("L20"), car("R20")], [1, 0]),
        ([car("R55"), car("L55")], [1, 0]),
        ([car("R62"), car("L62")], [1, 0]),
    ],
    ids=["furthest", "laps count", "higher gear", "inside to come, right", "inside to come, left", "inside here"],
)
def test_the_order_of_a_round(cars, order):
    assert Race(*cars, laps=2)["order"] == order


def test_the_order_is_fixed_for_the_round():
    race = Race(car("L22"), car("R20", 3), car("L12")).roll(1, 1, "to L23").roll(3, 8, "to R28")
    assert (race["order"], race["turn"], race["standings"]) == ([0, 1, 2], 2, [1, 0, 2])
    assert race.roll(1, 1, "to L13")["order"] == [1, 0, 2]


@pytest.mark.parametrize(("gear", "offered"), [(1, "12"), (3, "1234"), (5, "123456"), (6, "23456")])
def test_up_one_gear_at_most_and_never_sixth_to_first(gear, offered):
    assert Race(car("L20", gear)).moves == [f"gear {each}" for each in offered]


@pytest.mark.parametrize(("gear", "wear"), [(6, 18), (5, 18), (4, 17), (3, 16), (2, 15)])
def test_each_gear_skipped_costs_a_wear_point(gear, wear):
    assert Race(car("L20", 6)).play(f"gear {gear}").each("wear") == [wear]


def test_a_shift_that_would_cost_the_last_wear_point_is_not_offered():
    assert Race(car("L20", 6, wear=2)).moves == ["gear 4", "gear 5", "gear 6"]


@pytest.mark.parametrize(("gear", "roll"), [(5, 20), (6, 30)])
@pytest.mark.parametrize(("die", "wear"), [(4, 17), (5, 18)])
def test_a_top_roll_tests_the_engine_at_once(gear, roll, die, wear):
    race = Race(car("L10", gear)).roll(gear, roll).dice(die)
    assert (race.each("wear"), race["stage"]) == ([wear], "move")


@pytest.mark.parametrize(("gear", "roll"), [(4, 12), (5, 19), (6, 29)])
def test_no_other_roll_tests_the_engine(gear, roll):
    assert Race(car("L10", gear)).roll(gear, roll)["stage"] == "move"


def test_a_blown_engine_ends_the_turn_before_the_move():
    race = Race(car("L20", 5, wear=1), car("L12")).roll(5, 20).dice(1)
    assert (race["out"], race["turn"], race.each("space")) == ([0], 1, [None, "L12"])


def test_by_the_rulebook_every_car_in_fifth_or_sixth_tests_its_engine_last():
    cars = car("L10", 5), car("L31", 4), car("L70", 6), car("L2", 5)
    race = Race(*cars, engine_test_for_all=True).roll(5, 20, "to L30").dice(9, 9, 1, 1, 9)
    assert race.told("tested", "test", "car") == [
        ("collision", 0),
        ("collision", 1),
        *(("engine", n) for n in (0, 2, 3)),
    ]
    assert race.each("wear") == [17, 18, 17, 18]


def test_beside_one_car_and_behind_another_makes_three_black_dice():
    race = Race(car("L20"), car("M22"), car("L23")).roll(1, 2, "to L22").dice(4, 5, 1)
    assert race.told("tested", "car") == [0, 2, 1]
    assert (race.each("wear"), race["stage"]) == ([17, 17, 18], "gear")


@pytest.mark.parametrize(
    ("other", "close"),
    [("L23", True), ("M22", True), ("M23", True), ("R22", False), ("M21", False), ("M24", False), ("L24", False)],
)
def test_neighbours_are_on_the_next_space_or_a_touching_one(other, close):
    assert (Race(car("L20"), car(other)).roll(1, 2, "to L22").state.player == CHANCE) == close


def test_the_car_directly_behind_is_no_neighbour():
    assert Race(car("M21"), car("L21")).roll(1, 2, "to L22")["tests"] == []


def test_spaces_touch_across_the_line():
    assert Race(car("L129"), car("M1"), laps=2).roll(1, 1, "to L130").state.player == CHANCE


def test_neighbours_roll_even_if_the_mover_is_out():
    race = Race(car("L20", wear=1), car("L23")).roll(1, 2, "to L22").dice(1, 1)
    assert race.each("wear") == [0, 17]


def test_a_move_that_puts_the_car_out_brings_no_collision():
    race = Race(car("L20", wear=1), car("L22")).roll(1, 2, "to L21")
    assert (race["out"], race["stage"]) == ([0], "gear")


def test_a_car_knocked_out_loses_its_turn_and_leaves_the_road_free():
    race = Race(car("L21"), car("M21", wear=1), car("M19", 2)).roll(1, 1, "to L21").dice(9, 1)
    assert race["turn"] == 2
    assert race.roll(2, 4).offers["M23"]["path"] == ["M20", "M21", "M22", "M23"]


@pytest.mark.parametrize(("wear", "rollers"), [(18, [0, 0, 2, 1]), (1, [0, 2, 1])])
def test_by_the_rulebook_the_mover_rolls_for_each_neighbour(wear, rollers):
    race = Race(car("L20", wear=wear), car("M22"), car("L23"), roll_per_neighbour=True).roll(1, 2, "to L22")
    assert race.dice(*[1] * len(rollers)).told("tested", "car") == rollers
    assert race["stage"] == "gear"


def test_the_first_over_the_line_wins_and_the_others_race_on_for_places():
    race = Race(car("L129"), car("R130"), car("L20", wear=1), turn=1).roll(1, 1, "to finish")
    race.roll(1, 2, "to finish").roll(1, 1, "to L20")
    assert race.state.outcome() == {"winners": [1], "places": [2, 1, 3], "points": None, "reason": "finish"}


def test_if_every_car_is_out_nobody_wins():
    race = Race(car("L30", wear=1), car("L20", wear=1)).roll(1, 1, "to L30").roll(1, 1, "to L20")
    assert (race.state.player, race.state.scores(), race.state.outcome()["reason"]) == (OVER, [0.0, 0.0], "all_out")


def test_the_round_limit_decides_by_place():
    race = Race(car("L22"), car("R20", 3), max_rounds=2).roll(1, 1, "to L23").roll(3, 8, "to R28")
    assert race.state.outcome() == {"winners": [1], "places": [2, 1], "points": None, "reason": "max_rounds"}


def test_a_seat_drives_all_its_cars_and_is_placed_by_its_best():
    cars = car("L100"), car("L70"), car("L20"), car("L130")
    race = Race(*cars, players=2, cars_per_seat=2, turn=3, max_rounds=2)
    seats = []
    for move in ("finish", "L101", "L71", "L21"):
        seats.append(race.state.player)
        race.roll(1, 1, f"to {move}")
    assert (seats, race.state.scores()) == ([1, 0, 0, 1], [0.0, 1.0])
