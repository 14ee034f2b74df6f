import pytest

import tablee
from tests.games.monkey.table import after, deal, shows

PLAY_ON, BEANS, TAKES = {"play_on": True}, {"beans": True}, {"last_ant": "takes"}


def test_playing_on_skips_those_who_are_out_until_one_is_left_and_only_the_first_scores():
    state = after(deal("4 | 5 10 | 9 2", " | | 6", options=PLAY_ON), "play 4", "play 5", "play 9")
    shows(state, out=[0], turn=1)
    assert (after(state, "play 10").outcome()["places"], state.scores()) == ([1, 2, 3], [1, 0, 0])


@pytest.mark.parametrize(
    ("last", "pile", "moves"),
    [
        ("11", "", ["play 4", "play 9"]),
        ("5 5 5", "", ["play 4", "play 9"]),
        ("8", "5 8", ["play 4"]),
        ("7", "5 7", ["play 9"]),
        ("1", "5 1", ["play 4", "play 9"]),
    ],
)
def test_only_a_run_a_tiger_or_a_buffalo_acts_for_one_who_goes_out(last, pile, moves):
    state = after(deal(f"{last} | 4 9 | 4", " | 6 | 6", "5", PLAY_ON), f"play {last}")
    shows(state, pile=pile, turn=1, out=[0])
    assert state.moves() == moves


def test_a_last_snake_looks_at_nothing():
    assert after(deal("3 | 4 | 4", " | 6 | 6", options=PLAY_ON), "play 3").player == 1


@pytest.mark.parametrize(("depth", "stock"), [(5, 5), (58, 58), (70, 58)])
def test_cat_depth_is_the_cards_above_the_cat_or_all_of_them(depth, stock):
    shows(tablee.Match(tablee.load("monkey", players=2, cat_depth=depth), seed=1).state, stock=stock)


def test_shifting_monkeys_directly_under_an_animal_become_it():
    state = deal("9 4 | 4", pile="4 m=4 5 m=5 m=5", options={"monkey": "shifting"})
    shows(after(state, "play 9"), pile="4 m=4 5 m=9 m=9 9")


def test_a_shifting_monkey_does_not_make_an_animal_legal():
    assert deal("4 | 4", pile="5 m=5", options={"monkey": "shifting"}).moves() == ["take"]


def test_a_last_ant_wins_by_default():
    assert after(deal("1 | 4", " | 6", "9"), "play 1").scores() == [1, 0]


@pytest.mark.parametrize(("last", "pile"), [("1", "9"), ("monkey", "9 1")])
def test_a_last_ant_that_takes_picks_up_first(last, pile):
    state = after(deal(f"{last[0]} | 4", " | 6", pile, TAKES), f"play {last}")
    shows(state, hands="9 | 4", out=[], turn=1)


@pytest.mark.parametrize("pile", ["", "1", "9 1 1 1"])
def test_a_last_ant_that_takes_wins_with_nothing_to_pick_up_or_with_a_run(pile):
    assert after(deal("1 | 4", " | 6", pile, TAKES), "play 1").scores() == [1, 0]


def test_free_take_is_allowed_whenever_the_pile_has_a_card():
    free = {"free_take": True}
    assert deal("9 | 4", pile="5", options=free, stock=1).moves() == ["flip", "take", "play 9"]
    assert deal(" | 4", pile="5", options=free).moves() == ["take", "row 1"]
    assert deal("9 | 4", options=free).moves() == ["play 9"]


def test_max_rounds_counts_extra_turns_and_ranks_from_the_seat_due_to_play():
    state = after(deal("4 | 7 4 | 4", options={"max_rounds": 1}, turn=1, turns=2), "play 7")
    assert state.outcome() == {"winners": [1], "places": [3, 1, 2], "points": None, "reason": "max_rounds"}


def test_max_rounds_ranks_those_who_are_out_first():
    state = deal("4 4 | 4 | ", "6 | 6 | ", options={"max_rounds": 1, **PLAY_ON}, turns=3, out=[2])
    assert state.outcome()["places"] == [3, 2, 1]


def last_card(**rest):
    """Seat 2 is out, and seat 0 goes out second."""
    return after(deal("9 | 4 | ", " | 6 | ", options=BEANS, out=[2], **rest), "play 9")


def test_everyone_starts_with_a_bean_worth_1_and_draws_are_weighted_by_what_nobody_holds():
    state = last_card()
    assert [(state.name(step), weight) for step, weight in state.chances()] == [
        ("bean 1", 7),
        ("bean 2", 8),
        ("bean 3", 4),
    ]


def test_beans_play_on_whatever_play_on_says():
    assert after(deal("9 | 4 | 4", " | 6 | 6", options=BEANS), "play 9").player == 1


def test_first_draws_two_beans_second_one_and_last_gives_back_its_lowest_and_starts_the_next_deal():
    state = after(last_card(beans=[[1], [2, 3], [1]], turns=9), "bean 3", "bean 2", "bean 1")
    shows(state, beans=[[1, 1], [3], [1, 2, 3]], deal=2, turn=1, turns=0, out=[], stock=30, pile="")
    assert sum(weight for _, weight in state.chances()) == 72
    shows(after(state, "card 5"), hands="5 | | ")


def test_second_place_draws_no_bean_when_it_is_last_and_may_have_none_to_give():
    state = after(deal("9 | 4", " | 6", options=BEANS, beans=[[1], []]), "play 9", "bean 2", "bean 2")
    shows(state, beans=[[1, 2, 2], []], deal=2)


def test_after_four_deals_the_most_beans_win():
    state = after(last_card(deal=4, beans=[[1], [1, 3, 3], [1]]), "bean 1", "bean 1", "bean 1")
    assert state.outcome() == {"winners": [1], "places": [3, 1, 2], "points": [2, 6, 3], "reason": "beans"}


def test_a_tie_in_beans_goes_to_the_better_place_in_the_fourth_deal():
    state = after(last_card(deal=4, beans=[[2], [1, 3], [1]]), "bean 1", "bean 1", "bean 1")
    assert (state.outcome()["points"], state.outcome()["places"]) == ([3, 3, 3], [2, 3, 1])
