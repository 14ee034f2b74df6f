"""The fixed deal, the exact finish and the round limit."""

import pytest

import tablee
from tests.games.karts import model
from tests.games.karts.track import Race, jack, king, queen, ten


def karts_of(state):
    return [horse["kart"] for horse in state.position()["horses"]]


def test_the_defaults_are_a_random_deal_any_finish_the_authors_powers_and_500_rounds():
    race = {"players": 4, "karts": "random", "laps": 1, "exact_finish": False, "max_rounds": 500}
    assert tablee.load("karts").options == {**race, **model.POWERS, **model.ITEM_OPTIONS}


def test_a_fixed_deal_leaves_nothing_to_chance():
    state = tablee.load("karts", players=2, karts="ten,queen").start()
    assert (karts_of(state), state.moves()) == (["ten", "queen"], ["roll"])


def test_a_seat_left_to_chance_is_dealt_from_the_karts_that_nobody_chose():
    state = tablee.load("karts", players=3, karts="jack,random,king").start()
    assert state.moves() == ["kart queen", "kart ten"]
    state.play("kart ten")
    assert (karts_of(state), state.player) == (["jack", "ten", "king"], 0)


@pytest.mark.parametrize(
    ("option", "value"),
    [
        ("players", 1),
        ("players", 5),
        ("karts", "king,king"),
        ("karts", "king"),
        ("karts", "king,ace"),
        ("exact_finish", "yes"),
        ("max_rounds", 0),
        ("king_toll", 0),
        ("queen_bonus", 4),
        ("jack_min_die", 7),
        ("ten_surge", 0.5),
        ("laps", 0),
        ("red_range", 56),
        ("star_cards", -1),
        ("star_deck", "none"),
        ("last_draws", "best"),
    ],
)
def test_a_bad_option_is_refused_by_name(option, value):
    with pytest.raises(tablee.InvalidOption, match=option):
        tablee.load("karts", **{"players": 2, option: value})


@pytest.mark.parametrize(("die", "ends"), [(2, 69), (3, 70), (4, 69), (6, 69)])
def test_with_an_exact_finish_points_to_spare_stop_a_horse_on_69(die, ends):
    assert Race(ten(67), king(30), exact_finish=True).roll(die).at[0] == ends


def test_a_horse_stopped_on_69_lands_there():
    assert Race(ten(67), jack(69), exact_finish=True).roll(6).at == [69, "inn4"]
    assert Race(ten(67), jack(30), hazards={1: "trap"}, exact_finish=True).roll(6).at[0] == "inn4"


def test_an_extra_point_not_yet_gained_is_not_a_point_to_spare():
    assert Race(queen(67), king(30), exact_finish=True).roll(3).at[0] == 70


def test_an_extra_point_gained_counts_for_the_exact_finish():
    assert Race(queen(67), king(30), exact_finish=True).roll(2).at[0] == 70
    assert Race(queen(68, "mushroom"), king(30), exact_finish=True).play("use").roll(1).at[0] == 69


def test_the_surge_needs_an_exact_finish_too():
    assert Race(jack(63), ten(68), exact_finish=True).roll(6).at == ["inn4", 69]


def test_the_round_limit_falls_after_the_last_seats_turn():
    race = Race(ten(9), king(23), jack(37), max_rounds=2)
    assert [race.roll(1).player for _ in range(6)] == [1, 2, 0, 1, 2, tablee.OVER]
    assert (race.state.scores(), race.state.outcome()["reason"]) == ([0, 0, 1], "max_rounds")


def test_at_the_round_limit_every_horse_that_is_first_wins():
    assert Race(ten("inn3"), king("inn3"), jack(9), turn=2, max_rounds=1).roll(1).state.scores() == [1, 1, 0]


def test_the_last_turns_surge_counts_before_the_round_limit():
    assert Race(ten(51), jack(50), turn=1, max_rounds=1).roll(2).state.scores() == [1, 0]
