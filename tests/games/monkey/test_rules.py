import pytest

import tablee
from tests.games.monkey.table import after, cards, deal, shows


def draws(text):
    return [f"card {card}" for card in cards(text)]


def odds(state):
    return {state.name(action): weight for action, weight in state.chances()}


# Set-up


def test_there_are_six_of_each_of_twelve_cards():
    assert odds(tablee.load("monkey").start()) == dict.fromkeys(draws("1 2 3 4 5 6 7 8 9 10 11 m"), 6)


def test_each_seat_in_turn_gets_three_in_hand_then_four_in_the_row_and_seat_0_starts():
    state = after(tablee.load("monkey", players=2).start(), *draws("9 4 m 1 2 3 4 5 6 7 11 10 9 8"))
    shows(state, hands="4 9 m | 5 6 7", rows="1 2 3 4 | 11 10 9 8", pile="", stock=24)
    assert state.player == 0


def test_a_draw_is_weighted_by_all_the_undrawn_copies_those_under_the_cat_too():
    state = after(deal("5 5 4 | 5", pile="5 m=5", discards=["9"] * 6, stock=1), "flip")
    assert odds(state).items() >= {"card 5": 2, "card monkey": 5, "card 6": 4, "card 1": 6}.items()
    assert "card 9" not in odds(state)


@pytest.mark.parametrize(("players", "stock"), [(2, 24), (3, 30), (4, 36), (5, 37), (6, 30)])
def test_the_depth_of_the_cat_goes_by_the_number_of_players(players, stock):
    shows(tablee.Match(tablee.load("monkey", players=players), seed=1).state, stock=stock)


# A turn


def test_equal_animals_are_played_together_with_any_monkeys_named_last():
    plays = ["monkey", "5", "5 monkey", "5 5", "5 5 monkey", "9", "9 monkey"]
    assert deal("5 5 9 m | 4").moves() == [f"play {play}" for play in plays]


def test_an_animal_must_be_at_least_the_top_value():
    assert deal("4 5 9 | 4", pile="5").moves() == ["play 5", "play 9"]


def test_a_monkey_does_not_make_a_low_animal_legal():
    assert deal("4 m m | 4", pile="5").moves() == ["play monkey", "play monkey monkey"]


def test_play_goes_up_the_seats_and_round():
    shows(after(deal("4 4 | 5 5 | 9 9", turn=1), "play 5", "play 9"), turn=0, turns=2)


def test_a_flipped_card_that_fits_is_played_with_its_power():
    state = after(deal("4 4 4 | 5", pile="5", stock=5), "flip", "card 11")
    shows(state, hands="4 4 4 | 5", pile="", discards="5 11", stock=4, turn=1)


def test_a_flipped_card_that_fails_is_taken_with_the_pile_and_has_no_power():
    shows(after(deal("4 4 4 | 5", pile="9", stock=5), "flip", "card 7"), hands="4 4 4 7 9 | 5", pile="", turn=1)


def test_any_row_card_that_is_left_may_be_tried_and_slots_keep_their_numbers():
    state = deal(" | 4", "5 - 9 4 | 6", "5")
    assert state.moves() == ["row 1", "row 3", "row 4"]
    shows(after(state, "row 3"), rows="5 - - 4 | 6", pile="5 9", turn=1)


def test_a_failed_row_card_ends_the_turn_and_the_new_hand_comes_before_the_row():
    state = after(deal(" | 9 9", "7 11 | 6", "10"), "row 1")
    shows(state, hands="7 10 | 9 9", pile="", turn=1)
    assert after(state, "play 9").moves() == ["play 10"]


def test_the_pile_is_taken_only_with_a_hand_no_legal_card_and_no_draw_pile():
    assert deal("4 | 4", pile="9", stock=1).moves() == ["flip"]
    assert deal("4 1 | 4", pile="9").moves() == ["play 1"]
    assert deal(" | 4", pile="9").moves() == ["row 1"]
    state = deal("4 | 4", pile="5 m=5")
    assert state.moves() == ["take"]
    shows(after(state, "take"), hands="4 5 m | 4", pile="", turn=1)


def test_the_hand_is_refilled_to_three():
    shows(after(deal("5 5 9 | 4", stock=9), "play 5 5", *draws("1 2")), hands="1 2 9 | 4", stock=7, turn=1)


def test_an_extra_turn_comes_after_refilling_and_is_a_whole_turn():
    state = after(deal("7 4 4 | 4", stock=9), "play 7", "card 9")
    shows(state, turn=0, turns=1)
    assert state.moves() == ["flip", "play 9"]
    shows(after(state, "play 9", "card 1"), turn=1, turns=2)


# Powers


def test_the_ant_is_always_legal_and_takes_all_but_the_ants_which_stay_in_order():
    state = after(deal("1 4 | 4", pile="m m=1 1 5 m=5 10"), "play 1")
    shows(state, hands="4 5 10 m m | 4", pile="m=1 1 1", turn=1)


def test_no_run_is_looked_for_among_the_ants_that_a_pick_up_leaves():
    shows(after(deal("1 4 | 4", pile="1 1 1 5"), "play 1"), pile="1 1 1 1", turn=1)


def test_the_sparrow_trades_a_hand_card_with_the_own_row_before_refilling():
    state = after(deal("2 9 9 | 4", "4 - 5 | 6", stock=3), "play 2")
    assert state.moves() == ["skip", "swap 9 with 1", "swap 9 with 3"]
    shows(after(state, "swap 9 with 3", "card 1"), hands="1 5 9 | 4", rows="4 - 9 | 6", turn=1)


@pytest.mark.parametrize(("hands", "rows"), [("2 | 4", "5 | 6"), ("2 9 | 4", " | 6")])
def test_the_sparrow_asks_nothing_without_both_a_hand_and_a_row(hands, rows):
    assert after(deal(hands, rows), "play 2").player == 1


def test_the_snake_looks_at_any_row_card_known_or_not():
    state = after(deal("3 3 4 | 3 4", "5 | - 9 10"), "play 3", "peek 1 3", "play 3", "skip", "play 3")
    assert state.moves() == ["skip", "peek 0 1", "peek 1 2", "peek 1 3"]
    assert state.view(0)["seats"][1]["row"][2]["card"] == "10"


def test_the_mongoose_gives_one_more_turn_however_many_are_played():
    shows(after(deal("7 7 9 4 | 4"), "play 7 7", "play 9"), turn=1)


def test_the_buffalo_asks_for_eight_or_lower():
    assert deal("1 4 8 9 11 | 4", pile="8").moves() == ["play 1", "play 4", "play 8"]


def test_the_tiger_discards_the_pile_with_no_extra_turn():
    shows(after(deal("11 4 | 4", pile="5 m=5"), "play 11"), pile="", discards="5 11 m", turn=1)


@pytest.mark.parametrize("animal", ["4", "5", "6", "9", "10"])
def test_the_other_animals_have_no_power(animal):
    state = after(deal(f"{animal} 2 | 4", pile="3"), f"play {animal}")
    shows(state, hands="2 | 4", pile=f"3 {animal}")
    assert state.player == 1


def test_a_monkey_with_nothing_to_copy_has_no_value_and_runs_only_with_its_like():
    state = after(deal("m m m 4 | 2 m 4"), "play monkey monkey monkey")
    shows(after(state.copy(), "play 2", "skip"), pile="m m m 2")
    shows(after(state, "play monkey"), pile="", turn=1)


def test_a_monkey_is_a_monkey_again_once_it_leaves_the_pile():
    shows(after(deal("4 | 5 9", pile="9 m=9"), "take", "play 5", "play monkey"), pile="5 m=5")


# Going out


def test_the_first_out_wins_and_the_others_rank_by_cards_then_by_playing_order():
    state = after(deal("4 | 9 | 4 4 | 4", "5 | | 5 | 5", turn=1), "play 9")
    assert state.outcome() == {"winners": [1], "places": [3, 1, 4, 2], "points": None, "reason": "out"}


def test_a_player_is_out_before_any_refill():
    assert after(deal("9 | 4", " | 5", stock=5), "play 9").scores() == [1, 0]


def test_a_last_row_card_that_fails_wins_nothing():
    assert after(deal(" | 4", "4 | 5", "9"), "row 1").player == 1


# The eight questions that players ask


def test_question_1_the_draw_pile_may_be_tried_by_one_who_could_play():
    state = deal("10 10 10 | 4", pile="9", stock=2)
    assert {"flip", "play 10"} <= set(state.moves())
    shows(after(state, "flip", "card 3"), hands="3 9 10 10 10 | 4", turn=1)


@pytest.mark.parametrize("animal", ["1", "2", "3", "7", "8", "11"])
def test_question_2_a_run_of_four_with_its_monkeys_replaces_the_power(animal):
    state = after(deal(f"{animal} m 9 | 4", pile=f"4 {animal} m={animal}"), f"play {animal} monkey")
    shows(state, pile="", hands="9 | 4", turn=0)
    assert (state.moves(), len(state.position()["discards"])) == (["play 9"], 5)


def test_question_3_a_large_hand_is_kept_and_not_refilled():
    shows(after(deal("4 5 9 9 10 | 4", stock=5), "play 4"), hands="5 9 9 10 | 4", stock=5, turn=1)


def test_question_4_the_row_is_neither_seen_nor_played_before_hand_and_draw_pile_are_empty():
    assert deal("4 | 4").moves() == ["play 4"]
    assert deal(" | 4", stock=1).moves() == ["flip"]
    assert deal(" | 4").view(0)["seats"][0]["row"][0]["card"] is None


def test_question_5_the_black_cat_closes_the_draw_pile_at_once():
    state = after(deal("5 5 10 | 9", stock=1), "play 5 5", "card 4")
    shows(state, hands="4 10 | 9", stock=0)
    assert state.moves() == ["play 9"]


def test_question_6_the_monkey_copies_the_animal_played_with_it_or_else_the_one_below_and_stays_so():
    shows(after(deal("9 m 4 | 4", pile="5"), "play 9 monkey"), pile="5 m=9 9")
    state = after(deal("m 9 9 9 4 | 4", pile="7"), "play monkey", "play 9 9 9")
    shows(state, pile="7 m=7 9 9 9", turn=1)


def test_question_7_the_buffalo_binds_the_next_play_only():
    assert after(deal("8 4 9 | 5 5"), "play 8", "play 5").moves() == ["play 9"]


def test_question_8_a_last_mongoose_wins_with_no_extra_turn():
    assert after(deal(" | 4", "7 | 5"), "row 1").scores() == [1, 0]
