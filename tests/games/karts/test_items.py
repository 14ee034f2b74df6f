"""The items that are laid or used; the shells have their own file."""

import pytest

from tests.games.karts.track import Race, jack, king, queen, ten


@pytest.mark.parametrize("item", ["trap", "green"])
@pytest.mark.parametrize(("at", "behind"), [(30, 29), (2, 1), (8, 7), (63, 62), (64, 7), (68, 3)])
def test_a_trap_or_green_shell_is_dropped_on_the_route_square_just_behind(item, at, behind):
    race = Race(ten(at, item), king(0)).play("drop")
    assert (race.hazards, race.items[0]) == ({behind: item}, None)


@pytest.mark.parametrize("item", ["trap", "green"])
def test_the_square_behind_must_be_free(item):
    assert "drop" not in Race(ten(30, item), king(29)).offered
    assert "drop" not in Race(ten(30, item), king(0), hazards={29: "banana"}).offered
    assert "drop" not in Race(ten(4, item), king(67)).offered


@pytest.mark.parametrize("at", [0, 1])
def test_nothing_is_dropped_on_the_centre(at):
    assert Race(ten(at, "trap"), king(30)).offered == {"roll"}


def test_a_horse_in_an_inn_leaves_its_start_square_free():
    assert Race(ten(23, "trap"), king("inn2")).play("drop").hazards == {22: "trap"}


def test_hazards_stay_until_something_removes_them():
    race = Race(ten(37, "trap"), king(23)).play("drop")
    for _ in range(6):
        race.roll(1)
    assert race.hazards == {36: "trap"}


def test_a_banana_goes_on_any_free_square_from_1_to_62():
    race = Race(ten(30, "banana"), king(66), jack("inn1"), hazards={40: "trap"})
    assert race.offered == {"roll"} | {f"drop {at}" for at in range(1, 63) if at not in (4, 30, 40)}
    assert race.play("drop 3").hazards == {3: "banana", 40: "trap"}


def test_a_horse_may_slip_on_the_banana_it_has_just_dropped():
    race = Race(ten(30, "banana"), king(0)).roll(2, "drop 32")
    assert (race.at[0], race.hazards) == ("inn2", {})


def test_a_ghost_steals_from_the_leader_at_the_end_of_the_turn():
    race = Race(ten(9, "ghost"), king(23, "red"), jack(37, "blue")).play("use")
    assert race.items == [None, "red", "blue"]
    assert (race.roll(1).items, race.player) == (["blue", "red", None], 1)


def test_a_leading_ghost_steals_from_the_second():
    assert Race(ten(51, "ghost"), king(23, "red"), jack(37, "blue")).play("use").roll(1).items[0] == "blue"


def test_a_ghost_takes_nothing_when_the_best_placed_opponent_has_nothing():
    assert Race(ten(9, "ghost"), king(23, "red"), jack(37)).play("use").roll(1).items == [None, "red", None]


def test_a_ghost_goes_by_the_places_after_its_move():
    race = Race(ten(29, "ghost"), king(25, "red"), jack(31, "blue")).play("use").roll(2)
    assert race.items == ["red", None, "blue"]


def test_a_ghost_robs_the_next_in_turn_order_of_opponents_who_are_level():
    race = Race(king("inn3", "red"), ten(9, "ghost"), queen(0, "trap"), jack("inn3", "blue"), turn=1)
    assert race.play("use").roll(1).items == ["red", "blue", "trap", None]


@pytest.mark.parametrize("steps", [["use"], ["step", "use"], ["go", "use"]])
def test_a_ghost_steals_whenever_in_the_turn_it_was_used(steps):
    assert Race(ten(9, "ghost"), king(23, "red")).roll(2, *steps).items == ["red", None]


def test_a_ghost_steals_even_if_it_died():
    race = Race(ten(9, "ghost"), king(23, "red"), hazards={11: "trap"}).play("use").roll(2)
    assert (race.at[0], race.items) == ("inn1", ["red", None])


def test_a_stolen_item_takes_the_place_of_the_draw():
    race = Race(ten(13, "ghost"), king(23, "red")).play("use").roll(2)
    assert (race.items[0], race.player) == ("red", 1)
    assert Race(ten(13, "ghost"), king(23)).play("use").roll(2).draws


def test_a_ghost_steals_once_and_not_again_in_a_surge():
    race = Race(king(50, "red"), jack(0), ten(51, ghost=True)).roll(4, "go", "end")
    assert (race.at[2], race.items) == (53, ["red", None, None])


def test_a_ghost_dies_when_landed_on():
    assert Race(ten(29), jack(31, ghost=True)).roll(2).at[1] == "inn2"


def test_a_mushroom_before_the_roll_doubles_the_die_for_that_turn_alone():
    race = Race(ten(0, "mushroom"), king(37)).play("use").roll(2)
    assert race.at[0] == 4
    assert race.roll(1).roll(2).at[0] == 6


@pytest.mark.parametrize("steps", [["use"], ["step", "use"], ["go", "use"]])
def test_a_mushroom_after_the_roll_is_only_spent(steps):
    race = Race(ten(0, "mushroom"), king(37)).roll(3, *steps)
    assert (race.at[0], race.items[0]) == (3, None)
    assert race.roll(1).roll(2).at[0] == 5


def test_a_star_before_the_roll_doubles_the_die():
    assert Race(ten(0, "star"), king(37)).play("use").roll(3).at[0] == 6


def test_a_star_after_the_roll_kills_but_does_not_double():
    assert Race(ten(0, "star"), jack(2)).roll(3, "use").at == [3, 0]


def test_a_star_lit_on_a_shared_square_kills_as_it_leaves_and_spares_those_behind():
    race = Race(king(28, "star"), queen(29), jack(30)).roll(4, "step", "step", "use")
    assert race.at == [32, 29, "inn2"]


def test_a_star_kills_horses_and_destroys_hazards_that_it_passes():
    race = Race(ten(0, "star"), jack(1), queen(67), hazards={2: "trap", 4: "green"}).play("use").roll(3)
    assert (race.at, race.hazards) == ([6, 0, "inn4"], {})


def test_a_star_lands_on_a_hazard_and_lives():
    race = Race(ten(0, "star"), jack(30), hazards={4: "banana"}).play("use").roll(2)
    assert (race.at[0], race.hazards) == (4, {})


@pytest.mark.parametrize("die", [2, 5])
def test_entering_a_starred_horses_square_kills_the_mover_there(die):
    assert Race(ten(33), jack(35, star=True)).roll(die).at == ["inn2", 35]


def test_a_star_used_after_landing_guards_the_horse_until_its_next_turn():
    assert Race(ten(29, "star"), jack(25)).roll(1, "go", "use").roll(5).at == [30, "inn2"]


def test_a_horse_that_cannot_pay_a_starred_kings_toll_lives():
    assert Race(ten(29), king(31, star=True)).roll(2).at == [30, 31]


def test_a_storm_shrinks_every_other_horse_wherever_it_is():
    race = Race(king(0), ten(30, "storm"), jack("inn4"), queen(66), turn=1).play("use")
    assert race.each("shrunk_by") == [1, None, 1, 1]


def test_a_storm_spares_a_star_even_once_the_star_has_ended_but_not_a_ghost():
    race = Race(ten(9, "storm"), king(23, star=True), jack(37, ghost=True)).play("use").roll(1)
    assert race.seats_with("shrunk_by") == [2]
    assert race.roll(4).at[1] == 27


def test_a_second_storm_shrinks_a_shrunk_horse_until_the_second_casters_turn():
    race = Race(ten(9, "storm"), king(23), jack(37, shrunk_by=1)).play("use").roll(1)
    assert (race.player, race.each("shrunk_by")) == (1, [None, 0, 0])


def test_a_storm_in_mid_move_dooms_the_horses_yet_to_be_passed():
    race = Race(king(28, "storm"), queen(29), jack(30)).roll(4, "step", "step", "use")
    assert race.at == [32, 29, "inn2"]
