"""The route, the inns, the places and the finish."""

import pytest

import tablee
from tests.games.karts.track import Race, jack, king, queen, ten

CORNERS = [8, 14, 20, 22, 28, 34, 36, 42, 48, 50, 56, 62]


def test_the_twelve_corners_and_no_other_square_earn_an_item():
    assert [at for at in range(1, 70) if Race(ten(at - 1), king(0)).roll(1).draws] == CORNERS


@pytest.mark.parametrize("out", range(1, 8))
def test_the_corridor_and_its_foot_are_the_same_squares_both_ways(out):
    assert Race(ten(69 - out), jack(out)).roll(1).at == [70 - out, 0]
    assert Race(ten(out - 1), jack(70 - out)).roll(1).at == [out, "inn4"]


def test_a_hazard_in_the_corridor_catches_a_horse_coming_home():
    race = Race(ten(64), king(30), hazards={4: "trap"}).roll(2)
    assert (race.at, race.hazards) == (["inn4", 30], {})


@pytest.mark.parametrize(
    ("squares", "refuge"),
    [((1, 7), 0), ((8, 21), "inn1"), ((22, 35), "inn2"), ((36, 49), "inn3"), ((50, 62, 63, 69), "inn4")],
)
def test_a_dead_horse_goes_back_to_the_refuge_of_its_quarter(squares, refuge):
    assert {Race(ten(at - 1), jack(at)).roll(1).at[1] for at in squares} == {refuge}


def test_a_dead_horse_keeps_its_item_and_the_effects_on_it():
    race = Race(ten(24), king(0), jack(26, "red", ghost=True, shrunk_by=1), queen(0), turn=0)
    race.roll(2)
    assert (race.at[2], race.items[2], race.seats_with("ghost")) == ("inn2", "red", [2])
    race = Race(ten(24), jack(26, shrunk_by=2), king(0)).roll(2)
    assert (race.at[1], race.each("shrunk_by")[1]) == ("inn2", 2)


def test_an_inn_and_the_centre_hold_any_number():
    assert Race(ten(24), jack(25), king("inn2"), queen("inn2")).roll(1).at == [25, "inn2", "inn2", "inn2"]
    assert Race(ten(2), jack(3), king(0), queen(0)).roll(1).at == [3, 0, 0, 0]


def test_a_horse_in_an_inn_takes_no_toll_and_is_not_passed():
    race = Race(jack(21, "red"), king("inn2", shrunk_by=3), ten("inn2"), queen(0)).roll(1, "go", "end")
    assert race.at == [22, "inn2", "inn2", 0]
    assert Race(king(21, "red"), ten("inn2")).roll(4, "go", "end").at == [25, "inn2"]


def test_the_king_in_the_centre_takes_no_toll_from_the_winner():
    assert Race(ten(69), king(0)).roll(1).state.scores() == [1, 0]


def test_an_inn_lies_half_a_square_behind_its_start_square():
    assert "trap" in Race(ten(21), king("inn2")).roll(1).draws
    race = Race(ten(19), king("inn2")).roll(2)
    assert race.at[0] == 21
    assert "blue" in race.draws


def test_a_horse_level_with_the_leader_is_first():
    race = Race(ten(21), king("inn2"), hazards={23: "trap"}).roll(2)
    assert race.at == ["inn2", "inn2"]
    assert "ghost" in race.draws


def test_a_horse_level_with_the_hindmost_is_last():
    race = Race(ten(21), king("inn2"), jack(40), hazards={23: "trap"}).roll(2)
    assert race.at == ["inn2", "inn2", 40]
    assert "blue" in race.draws


def test_places_go_by_route_number_not_by_the_square_shared():
    assert "blue" in Race(ten(13), king(68)).roll(1).draws


@pytest.mark.parametrize("die", [3, 6])
def test_the_first_horse_home_wins_at_once_with_no_exact_roll(die):
    race = Race(king(40), ten(67, "red"), turn=1).roll(die, "go")
    assert (race.player, race.offered, race.state.scores()) == (tablee.OVER, set(), [0, 1])


def test_the_others_are_placed_by_how_far_they_came():
    outcome = Race(ten(69), king("inn2"), jack(22), queen("inn2")).roll(1).state.outcome()
    assert (outcome["winners"], outcome["places"]) == ([0], [1, 3, 2, 3])
    assert outcome["reason"] != "max_rounds"
