"""The four karts, the first leg and the surge."""

import pytest

import tablee
from tests.games.karts.track import Race, jack, king, queen, ten


@pytest.mark.parametrize(("die", "ends"), [(3, [39, 40]), (5, [40, "inn3"]), (6, [41, 40])])
def test_entering_the_kings_square_costs_two_points(die, ends):
    assert Race(ten(36), king(40)).roll(die).at == ends


def test_a_point_that_cannot_pay_the_toll_is_lost():
    assert Race(ten(36), king(40)).roll(4).at == [39, 40]


def test_the_king_on_a_start_square_takes_his_toll_at_the_inn_door():
    assert [Race(ten("inn3"), king(36)).roll(die).at for die in (1, 2)] == [["inn3", 36], [36, "inn3"]]


def test_the_king_takes_his_toll_whichever_way_he_faces():
    assert Race(ten(1), king(67)).roll(4).at == [4, 67]


def test_even_a_star_pays_the_toll():
    assert Race(ten(36, "star"), king(38)).play("use").roll(2).at == [39, "inn3"]


@pytest.mark.parametrize("die", [2, 3])
def test_the_king_earns_an_item_on_an_occupied_corner(die):
    assert Race(king(40), jack(42)).roll(die).draws


def test_the_king_earns_an_item_on_the_corner_where_a_star_kills_him():
    race = Race(king(40), jack(42, star=True)).roll(3)
    assert (race.at, bool(race.draws)) == (["inn3", 42], True)


@pytest.mark.parametrize(
    ("start", "die", "queen_ends", "jack_ends"),
    [
        pytest.param(37, 3, 41, 40, id="a straight"),
        pytest.param(40, 3, 43, 44, id="a corner passed"),
        pytest.param(42, 3, 46, 45, id="a corner where the leg starts is not passed"),
        pytest.param(39, 3, 43, 42, id="a corner where the leg ends is not passed"),
        pytest.param(47, 5, 52, 53, id="two corners give one point"),
        pytest.param(0, 3, 4, 3, id="out of the centre"),
        pytest.param(62, 3, 66, 65, id="the foot is no corner"),
        pytest.param("inn3", 1, 36, 36, id="onto the start square"),
        pytest.param("inn3", 3, 38, 38, id="out of an inn"),
    ],
)
def test_the_queen_gains_a_point_on_a_straight_and_the_jack_round_a_corner(start, die, queen_ends, jack_ends):
    assert Race(queen(start), king("inn1")).roll(die).at[0] == queen_ends
    assert Race(jack(start), king("inn1")).roll(die).at[0] == jack_ends


def test_the_queen_must_enter_a_square_to_gain_her_point():
    assert Race(queen(37), king(38)).roll(1).at == [37, 38]
    assert Race(queen(37, shrunk_by=1), king(0)).roll(1).at[0] == 37


def test_the_first_leg_is_counted_after_halving():
    assert Race(queen(39, shrunk_by=1), king(0)).roll(5).at[0] == 42
    assert Race(jack(39, shrunk_by=1), king(0)).roll(5).at[0] == 41


@pytest.mark.parametrize("item", ["mushroom", "star"])
def test_the_first_leg_is_counted_before_doubling(item):
    def ends(kart, start):
        return Race(kart(start, item), king(0)).play("use").roll(3).at[0]

    assert (ends(queen, 37), ends(jack, 37)) == (44, 43)
    assert (ends(queen, 40), ends(jack, 40)) == (46, 47)


def test_the_toll_shortens_the_first_leg():
    assert Race(queen(39), king(40)).roll(4).at == [43, 40]
    assert Race(jack(39), king(40)).roll(4).at == [42, 40]


def test_the_extra_point_helps_to_pay_the_toll_in_the_same_try():
    assert Race(queen(37), king(39)).roll(2).at == [39, "inn3"]
    assert Race(jack(41), king(44)).roll(3).at == [44, "inn3"]


def test_the_extra_point_alone_cannot_pay_the_toll():
    assert Race(queen(37), king(40)).roll(2).at == [39, 40]


def test_a_leg_closed_by_the_toll_on_a_corner_has_not_passed_it():
    assert Race(queen(40), king(43)).roll(3).at == [43, "inn3"]
    assert Race(jack(40), king(43)).roll(3).at == [42, 43]
    assert Race(jack(40, "mushroom"), king(43)).play("use").roll(3).at == [45, 43]


def test_only_the_square_after_the_extra_point_is_a_landing():
    assert Race(queen(37), jack(39)).roll(2).at == [40, 39]
    assert Race(queen(37), king(0), hazards={39: "trap"}).roll(2).at[0] == 40
    assert Race(queen(37), jack(40)).roll(2).at == [40, "inn3"]


@pytest.mark.parametrize(("die", "surge"), [(2, 1), (3, 1), (4, 2), (5, 2), (6, 3)])
def test_the_ten_surges_by_half_the_die_of_the_horse_that_passes_him(die, surge):
    race = Race(queen(50), ten(51)).roll(die)
    if race.draws:
        race.play("item trap")
    assert (race.at[1], race.player) == (51 + surge, 1)


def test_a_die_of_one_gives_a_surge_of_nothing():
    assert Race(queen(50), ten(51)).roll(1).at == [52, 51]


def test_the_surge_goes_by_the_raw_die_not_the_doubled_one():
    assert Race(king(50, "mushroom"), ten(51)).play("use").roll(2).at == [54, 52]


def test_the_surge_waits_for_the_end_of_the_turn():
    race = Race(king(50, "red"), ten(51)).roll(4, "go")
    assert race.at == [54, 51]
    assert race.play("end").at == [54, 53]


def test_crossing_the_ten_in_the_corridor_gives_no_surge():
    assert Race(king(64), ten(4)).roll(4).at == [68, 4]
    assert Race(king(1), ten(67)).roll(4).at == [5, 67]


def test_crossing_the_ten_on_the_foot_gives_no_surge():
    assert Race(king(62), ten(7)).roll(4).at == [66, 7]


def test_a_horse_that_dies_in_passing_the_ten_gives_no_surge():
    assert Race(king(50, shrunk_by=1), ten(51)).roll(6).at == ["inn4", 51]


def test_a_horse_that_dies_after_passing_the_ten_still_makes_him_surge():
    assert Race(king(50), ten(51), hazards={54: "trap"}).roll(4).at == ["inn4", 53]


def test_the_ten_does_not_surge_if_he_has_died_meanwhile():
    assert Race(king(50, "star"), ten(51)).play("use").roll(2).at == [54, "inn4"]
    race = Race(king(2, "blue"), ten(3), jack(69)).roll(4, "go", "throw", "die 1")
    assert (race.at, race.player) == ([6, 0, "inn4"], 1)


def test_a_shrunk_ten_surges_in_full_and_dies_if_he_passes_a_horse():
    assert Race(king(50, "storm"), ten(51)).roll(4, "go", "use").at == [54, 53]
    assert Race(king(50, "storm"), ten(51), jack(52)).roll(4, "go", "use").at == [54, "inn4", "inn4"]


def test_the_surge_pays_the_toll():
    assert Race(queen(50), ten(51), king(52)).roll(5).at == [55, 52, "inn4"]


def test_the_surge_lands_like_any_move():
    assert Race(king(50), ten(51), jack(53)).roll(4).at == [54, 53, "inn4"]
    assert Race(king(50), ten(51), hazards={53: "trap"}).roll(4).at == [54, "inn4"]


def test_the_surge_has_no_item_action():
    race = Race(king(50), jack(0), ten(51, "red")).roll(4)
    assert (race.at[2], race.player) == (53, 1)


def test_the_surge_may_earn_an_item():
    race = Race(king(53, "red"), jack(0), ten(54)).roll(6, "go", "end", "item green")
    assert (race.at[2], race.items[2], race.player) == (57, "green", 1)


def test_the_surge_may_win():
    race = Race(jack(63), ten(68)).roll(6)
    assert (race.player, race.state.scores()) == (tablee.OVER, [0, 1])
