"""The deal, the order of a turn, and the moments at which an item may be used."""

import pytest

import tablee
from tests.games.karts.track import Race, jack, king, queen, ten


def named_odds(state):
    return {state.name(action): weight for action, weight in state.chances()}


def test_karts_are_dealt_seat_by_seat_and_no_two_alike():
    state = tablee.load("karts", players=3).start()
    assert named_odds(state) == {"kart king": 1, "kart queen": 1, "kart jack": 1, "kart ten": 1}
    state.play("kart jack")
    state.play("kart king")
    assert named_odds(state) == {"kart queen": 1, "kart ten": 1}
    state.play("kart ten")
    assert [(horse["kart"], horse["at"]) for horse in state.position()["horses"]] == [
        ("jack", 0),
        ("king", 0),
        ("ten", 0),
    ]
    assert (state.player, state.moves()) == (0, ["roll"])


def test_each_face_of_the_die_weighs_one():
    race = Race(ten(9), king(0)).play("roll")
    assert (race.player, race.odds) == (tablee.CHANCE, {f"die {face}": 1 for face in range(1, 7)})


def test_a_six_gives_no_second_roll():
    assert Race(ten(0), king(30)).roll(6).player == 1


def test_seats_play_in_order_and_round_again():
    race = Race(ten(9), king(23), jack(37))
    assert [race.roll(1).player for _ in range(4)] == [1, 2, 0, 1]


@pytest.mark.parametrize(("item", "effect"), [("star", "star"), ("ghost", "ghost"), ("storm", "shrunk_by")])
def test_an_effect_lasts_until_its_starter_plays_again(item, effect):
    race = Race(ten(9, item), king(23), jack(37)).play("use").roll(1).roll(1)
    assert race.seats_with(effect)
    assert race.roll(1).seats_with(effect) == []


def test_an_item_may_be_used_before_the_roll():
    race = Race(ten(9, "red"), king(12))
    assert race.offered == {"roll", "throw"}
    assert (race.play("throw").at, race.offered) == ([9, "inn1"], {"roll"})


def test_an_item_may_be_used_after_the_roll_and_before_the_first_square():
    race = Race(ten(9, "trap"), king(0)).roll(3)
    assert (race.at[0], race.offered) == (9, {"step", "go", "drop"})
    assert (race.play("drop").hazards, race.at[0], race.player) == ({8: "trap"}, 12, 1)


def test_an_item_may_be_used_between_any_two_squares():
    race = Race(ten(9, "trap"), king(0)).roll(3, "step")
    assert (race.at[0], race.offered) == (10, {"step", "go", "drop"})
    assert (race.play("step", "drop").hazards, race.at[0], race.player) == ({10: "trap"}, 12, 1)


def test_an_item_may_be_used_after_landing():
    race = Race(ten(9, "trap"), king(0)).roll(2, "step", "step")
    assert (race.at[0], race.offered) == (11, {"end", "drop"})
    assert (race.play("drop").hazards, race.player) == ({10: "trap"}, 1)


def test_go_makes_every_try_left_and_still_asks_at_the_end():
    race = Race(ten(9, "red"), king(0)).roll(4, "step", "go")
    assert (race.at[0], race.offered) == (13, {"end", "throw"})
    assert (race.play("end").items[0], race.player) == ("red", 1)


def test_nobody_is_asked_where_there_is_no_item_action():
    race = Race(ten(10, "trap"), king(0), hazards={9: "trap", 11: "banana"})
    assert race.offered == {"roll"}
    assert (race.roll(4).at[0], race.offered) == (11, {"step", "go", "drop"})
    assert (race.play("step").at[0], race.offered) == (13, {"step", "go", "drop"})


def test_a_seat_is_asked_before_a_try_that_it_cannot_pay_for():
    race = Race(ten(9, "red"), king(10)).roll(1)
    assert race.offered == {"step", "go", "throw"}
    assert race.play("throw").at == [10, "inn1"]


def test_a_horse_that_did_not_move_may_still_use_its_item():
    race = Race(ten(9, "red"), king(10)).roll(1, "step")
    assert (race.at, race.offered) == ([9, 10], {"end", "throw"})


def test_a_seat_is_asked_before_the_extra_point():
    race = Race(queen(9, "red"), king(0)).roll(1, "step")
    assert (race.at[0], race.offered) == (10, {"step", "go", "throw"})


def test_a_horse_that_died_in_this_turn_has_no_last_item_action():
    race = Race(ten(9, "mushroom"), king(0), hazards={11: "trap"}).roll(2, "go")
    assert (race.at[0], race.items[0], race.player) == ("inn1", "mushroom", 1)


def test_an_item_drawn_is_ready_at_the_next_turn_and_not_before():
    race = Race(ten(13), king(0)).roll(2, "item banana")
    assert race.player == 1
    assert "drop 30" in race.roll(1).offered


@pytest.mark.parametrize("item", ["trap", "banana", "ghost", "mushroom", "green", "red", "star", "storm", "blue"])
def test_a_shrunk_horse_has_no_item_action_at_any_moment(item):
    race = Race(ten(9, item, shrunk_by=1), king(0))
    assert race.offered == {"roll"}
    assert (race.roll(4).player, race.items[0]) == (1, item)


@pytest.mark.parametrize("item", ["trap", "green", "red", "blue"])
def test_a_horse_in_an_inn_cannot_throw_or_drop_behind(item):
    race = Race(ten("inn2", item), king(0))
    assert race.offered == {"roll"}
    assert race.roll(3).at[0] == 22
    assert race.offered - {"step", "go"}


@pytest.mark.parametrize(
    ("item", "action"),
    [("banana", "drop 30"), ("ghost", "use"), ("mushroom", "use"), ("star", "use"), ("storm", "use")],
)
def test_a_horse_in_an_inn_may_use_its_other_items(item, action):
    assert action in Race(ten("inn2", item), king(0)).offered


@pytest.mark.parametrize("item", ["green", "red", "blue"])
def test_an_action_is_offered_even_when_it_would_achieve_nothing(item):
    race = Race(ten(69, item), king(30)).play("throw")
    assert (race.at, race.items[0], race.offered) == ([69, 30], None, {"roll"})


def test_the_mover_draws_before_the_ten_surges():
    race = Race(king(11), ten(13)).roll(6)
    assert (race.at, "trap" in race.draws) == ([17, 13], True)
    assert (race.play("item trap").at, "blue" in race.draws) == ([17, 16], True)
