"""Green, red and blue shells in flight."""

import pytest

import tablee
from tests.games.karts.track import Race, jack, king, queen, ten


def squares_hit(item, start):
    """The route squares ahead on which a shell from `start` kills a lone horse."""
    ahead = [at for at in range(start + 1, 70) if start > 7 or at != 70 - start]
    return [at for at in ahead if Race(ten(start, item), king(at)).play("throw").at[1] != at]


@pytest.mark.parametrize(("start", "last"), [(9, 14), (13, 14), (14, 20), (20, 22), (56, 62), (63, 69), (66, 69)])
def test_a_green_shell_flies_up_to_the_first_corner_ahead_or_69(start, last):
    assert squares_hit("green", start) == list(range(start + 1, last + 1))


def test_a_green_shell_stops_at_the_foot():
    assert squares_hit("green", 62) == [63]
    assert squares_hit("green", 5) == [6, 7, 63, 64]
    assert squares_hit("green", 7) == [8]


@pytest.mark.parametrize(("start", "last"), [(30, 43), (56, 69), (61, 69)])
def test_a_red_shell_flies_thirteen_squares_and_no_further_than_69(start, last):
    assert squares_hit("red", start) == list(range(start + 1, last + 1))


@pytest.mark.parametrize("item", ["green", "red"])
class TestGreenAndRed:
    def test_it_kills_only_the_first_horse_that_it_meets(self, item):
        assert Race(ten(29, item), king(33), jack(31)).play("throw").at == [29, 33, "inn2"]

    def test_it_destroys_the_first_hazard_and_ends_there(self, item):
        race = Race(ten(29, item), king(33), hazards={30: "trap", 31: "banana"}).play("throw")
        assert (race.at, race.hazards) == ([29, 33], {31: "banana"})

    def test_a_star_stops_it_and_survives(self, item):
        assert Race(ten(29, item), king(33), jack(31, star=True)).play("throw").at == [29, 33, 31]

    def test_it_flies_on_through_a_ghost(self, item):
        assert Race(ten(29, item), king(33), jack(31, ghost=True)).play("throw").at == [29, "inn2", 31]

    def test_it_meets_a_horse_facing_it_in_the_corridor(self, item):
        assert Race(ten(0, item), king(66)).play("throw").at == [0, "inn4"]
        assert Race(ten(64, item), king(2)).play("throw").at == [64, 0]

    def test_it_never_meets_a_horse_in_an_inn_or_the_centre(self, item):
        assert Race(ten(20, item), king("inn2")).play("throw").at == [20, "inn2"]
        assert Race(ten(68, item), king(0)).play("throw").at == [68, 0]

    def test_it_starts_from_the_square_after_the_throwers(self, item):
        assert Race(king(29, item), jack(30), queen(33)).roll(2, "step", "throw").at == [31, 30, "inn2"]


def test_a_dropped_green_shell_stays_a_green_card():
    race = Race(ten(13, "green"), king(0), jack(30)).play("drop").roll(1)
    assert race.draws["green"] == 1


def test_a_blue_shell_kills_the_leader_with_no_roll_however_far():
    race = Race(ten(0, "blue"), king(61)).play("throw")
    assert (race.at, race.offered) == ([0, "inn4"], {"roll"})


def test_a_blue_shell_destroys_every_hazard_on_the_way_and_no_other():
    hazards = {9: "trap", 11: "trap", 25: "banana", 29: "green", 31: "trap"}
    race = Race(ten(10, "blue"), king(30), jack(0), hazards=hazards).play("throw")
    assert race.hazards == {9: "trap", 31: "trap"}


@pytest.mark.parametrize("die", range(1, 7))
def test_a_horse_on_a_blue_shells_way_dies_on_one_to_three(die):
    race = Race(ten(10, "blue"), king(40), jack(25)).play("throw")
    assert (race.player, race.odds) == (tablee.CHANCE, {f"die {face}": 1 for face in range(1, 7)})
    assert race.play(f"die {die}").at == [10, "inn3", "inn2" if die <= 3 else 25]


def test_horses_roll_in_the_order_in_which_the_blue_shell_meets_them():
    race = Race(ten(10, "blue"), king(40), jack(25), queen(12)).play("throw", "die 1", "die 6")
    assert race.at == [10, "inn3", 25, "inn1"]


def test_a_horse_met_twice_by_a_blue_shell_rolls_once():
    race = Race(ten(3, "blue"), king(68), jack(5)).play("throw", "die 4")
    assert (race.at, race.offered) == ([3, "inn4", 5], {"roll"})


def test_a_blue_shell_ends_where_it_first_meets_the_leader():
    race = Race(ten(1, "blue"), king(66), jack(30), hazards={20: "trap"}).play("throw")
    assert (race.at, race.hazards, race.offered) == ([1, "inn4", 30], {20: "trap"}, {"roll"})


@pytest.mark.parametrize("effect", ["star", "ghost"])
def test_a_star_or_a_ghost_neither_rolls_nor_dies(effect):
    race = Race(ten(10, "blue"), king(40), jack(25, **{effect: True})).play("throw")
    assert (race.at, race.offered) == ([10, "inn3", 25], {"roll"})


@pytest.mark.parametrize("effect", ["star", "ghost"])
def test_a_blue_shell_ends_harmlessly_on_a_starred_or_ghostly_leader(effect):
    race = Race(ten(10, "blue"), king(40, **{effect: True}), hazards={41: "trap"}).play("throw")
    assert (race.at, race.hazards) == ([10, 40], {41: "trap"})


def test_a_blue_shell_spares_its_thrower_on_the_way_back_in():
    race = Race(ten(4, "blue"), king(68)).play("throw")
    assert (race.at, race.offered) == ([4, "inn4"], {"roll"})


def test_the_leaders_own_blue_shell_flies_to_69():
    race = Race(ten(40, "blue"), king(2), jack(30), hazards={1: "trap", 20: "trap"}).play("throw", "die 3")
    assert (race.at, race.hazards) == ([40, 0, 30], {20: "trap"})


def test_a_thrower_level_with_the_leader_is_first_and_has_no_target():
    race = Race(king(29, "blue"), jack(30), hazards={60: "trap"}).roll(2, "step", "throw")
    assert (race.at, race.hazards) == ([31, 30], {})


def test_a_blue_shell_stops_short_of_the_leaders_inn():
    race = Race(ten(10, "blue"), king("inn3"), hazards={35: "trap", 36: "trap"}).play("throw")
    assert (race.at, race.hazards) == ([10, "inn3"], {36: "trap"})


def test_the_move_goes_on_after_a_blue_shells_rolls():
    race = Race(ten(9, "blue"), king(40), jack(25)).roll(4, "step", "throw", "die 5")
    assert (race.at, race.player) == ([13, "inn3", 25], 1)


def test_a_roll_against_a_blue_shell_is_not_the_die_of_the_surge():
    race = Race(king(8, "blue"), ten(9), queen(40), jack(25)).roll(4, "go", "throw", "die 6")
    assert race.at == [12, 11, "inn3", 25]
