"""Paying, passing, landing, and earning items from the decks."""

import pytest

from tests.games.karts.track import Race, jack, king, queen, ten


@pytest.mark.parametrize("die", range(1, 7))
def test_each_square_costs_one_point(die):
    assert Race(ten(0), king(30)).roll(die).at[0] == die


@pytest.mark.parametrize(("inn", "start"), [("inn1", 8), ("inn2", 22), ("inn3", 36), ("inn4", 50)])
def test_leaving_an_inn_is_entering_its_start_square(inn, start):
    assert [Race(ten(inn), king(0)).roll(die).at[0] for die in (1, 4)] == [start, start + 3]


@pytest.mark.parametrize(("die", "points"), [(1, 0), (2, 1), (3, 1), (4, 2), (5, 2), (6, 3)])
def test_a_shrunk_horse_has_half_the_die_rounded_down(die, points):
    assert Race(ten(9, shrunk_by=1), king(0)).roll(die).at[0] == 9 + points


def test_a_shrunk_horse_with_no_point_stays_in_its_inn():
    race = Race(ten("inn3", shrunk_by=1), king(0)).roll(1)
    assert (race.at[0], race.player) == ("inn3", 1)


def test_passing_harms_neither_horses_nor_hazards():
    race = Race(king(28), jack(29), hazards={30: "trap", 31: "banana", 32: "green"}).roll(5)
    assert (race.at, len(race.hazards)) == ([33, 29], 3)


def test_landing_kills_the_horse_there():
    assert Race(ten(37), queen(40)).roll(3).at == [40, "inn3"]


@pytest.mark.parametrize("card", ["trap", "banana", "green"])
def test_landing_on_a_hazard_kills_the_mover_and_removes_the_hazard(card):
    race = Race(ten(37), king(0), hazards={40: card}).roll(3)
    assert (race.at[0], race.hazards) == ("inn3", {})


def test_a_horse_stopped_by_the_toll_lands_where_it_stops():
    assert Race(ten(37), jack(39), king(40)).roll(3).at == [39, "inn3", 40]
    assert Race(ten(37), king(40), hazards={39: "trap"}).roll(3).at == ["inn3", 40]


def test_a_shrunk_horse_dies_when_it_is_passed():
    assert Race(ten(37), jack(39, shrunk_by=2), king(0)).roll(4).at == [41, "inn3", 0]


def test_a_shrunk_horse_dies_on_the_square_of_the_horse_it_passes():
    assert Race(ten(34, shrunk_by=1), jack(35)).roll(6).at == ["inn2", 35]


def test_two_shrunk_horses_both_die_as_one_passes_the_other():
    assert Race(ten(37, shrunk_by=2), jack(38, shrunk_by=2), king(0)).roll(4).at == ["inn3", "inn3", 0]


def test_shrunk_horses_die_in_crossing_each_by_its_own_route_number():
    assert Race(ten(65, shrunk_by=2), jack(4, shrunk_by=2), king(30)).roll(4).at == ["inn4", 0, 30]


def test_a_shrunk_horse_that_lands_kills_and_lives():
    assert Race(ten(37, shrunk_by=1), jack(39)).roll(4).at == [39, "inn3"]


def test_the_square_where_a_move_starts_is_not_passed_nor_one_left_unpaid():
    assert Race(ten(37, shrunk_by=1), jack(38), king(39)).roll(4).at == [38, "inn3", 39]


def test_passing_takes_effect_before_the_next_square_is_entered():
    race = Race(ten(68, shrunk_by=1), jack(69)).roll(4)
    assert (race.at, race.player) == (["inn4", 69], 1)
    assert Race(ten(12, shrunk_by=1), jack(13)).roll(4).draws == {}


def test_a_corner_earns_an_item_whether_passed_or_landed_on():
    assert [bool(Race(ten(12), king(0)).roll(die).draws) for die in (1, 2, 3)] == [False, True, True]


def test_the_corner_that_a_move_starts_from_earns_nothing():
    assert Race(ten(14), king(0)).roll(3).player == 1


def test_a_corner_with_another_horse_on_it_earns_nothing():
    assert [Race(ten(12), jack(14)).roll(die).player for die in (2, 3)] == [1, 1]


def test_a_corner_with_a_hazard_on_it_earns_an_item():
    assert Race(ten(12), king(0), hazards={14: "trap"}).roll(3).draws


def test_a_horse_that_held_an_item_at_the_corner_earns_none_by_using_it_after():
    race = Race(ten(12, "red"), king(0)).roll(4, "step", "step", "throw")
    assert (race.items[0], race.player) == (None, 1)


def test_a_horse_that_uses_its_item_before_the_corner_earns_another():
    assert Race(ten(12, "red"), king(0)).roll(4, "step", "throw").draws


def test_two_corners_in_a_move_earn_one_item():
    race = Race(ten(19), king(0)).roll(4, "item trap")
    assert (race.items[0], race.player) == ("trap", 1)


def test_a_horse_that_dies_still_draws_from_the_deck_of_its_new_place():
    race = Race(ten(12), king(10), hazards={16: "banana"}).roll(4)
    assert (race.at[0], set(race.draws)) == ("inn1", {"blue", "storm", "star"})


@pytest.mark.parametrize(
    ("players", "counts"),
    [(4, [4, 2, 1]), (3, [3, 2, 1]), (2, [2, 1, 1])],
)
def test_first_draws_weak_and_last_draws_strong_by_the_cards_in_the_deck(players, counts):
    def draws(others_at):
        others = [king(others_at), jack(others_at), queen(others_at)][: players - 1]
        return Race(ten(13), *others).roll(1).draws

    assert draws(0) == dict(zip(["trap", "banana", "ghost"], counts, strict=True))
    assert draws("inn4") == dict(zip(["blue", "storm", "star"], counts, strict=True))


def test_a_horse_neither_first_nor_last_draws_medium():
    assert Race(ten(13), king(0), jack(30)).roll(1).draws == {"red": 3, "green": 2, "mushroom": 1}
    assert Race(ten(13), king(0), jack(30), queen(31)).roll(1).draws == {"red": 4, "green": 2, "mushroom": 1}


def test_cards_held_laid_or_in_effect_are_out_of_their_deck():
    race = Race(ten(13), king(0, "trap"), jack(1, ghost=True), queen(2), hazards={30: "trap", 31: "banana"})
    assert race.roll(1).draws == {"trap": 2, "banana": 1}


def test_a_card_goes_back_as_it_is_used():
    assert Race(ten(13, "blue"), king(40)).play("throw").roll(1).draws == {"blue": 2, "storm": 1, "star": 1}
    assert Race(ten(13, "storm"), king(40)).play("use").roll(1).draws["storm"] == 1
    assert Race(ten(13, "mushroom"), king(40), jack(0)).play("use").roll(1).draws["mushroom"] == 1


def test_a_hazard_goes_back_when_it_is_gone():
    assert Race(ten(13, "trap"), king(0)).play("drop").roll(1).draws["trap"] == 1
    assert Race(ten(13), king(0), hazards={15: "trap"}).roll(2).draws["trap"] == 2


def test_a_star_goes_back_when_its_effect_ends():
    race = Race(ten(13, "star"), king(43)).play("use").roll(1)
    assert "star" not in race.draws
    assert Race(king(43), ten(13, star=True)).roll(1).roll(1).draws["star"] == 1


def test_an_empty_deck_gives_nothing():
    race = Race(ten(13), king(0, "ghost"), hazards={30: "trap", 31: "trap", 32: "banana"}).roll(1)
    assert (race.items[0], race.player) == (None, 1)
