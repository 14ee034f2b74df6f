"""The `strong` bot, on our games and on outside ones."""

import math
import pickle

import pytest

import tablee
from tablee.bots.search.budget import Budget
from tablee.bots.search.contest import Contest
from tablee.bots.search.dice import Dice
from tablee.bots.search.playout import Playouts
from tests.bots import outside
from tests.bots.positions import TABLES, choices


def move(state, seed=1, playouts=200):
    return state.name(tablee.bot("strong", seed, playouts=playouts).choose(state.sight(state.player)))


@pytest.mark.parametrize("think", [0, -1, math.nan, math.inf, 10**400, "1", None, True])
def test_think_must_be_a_time(think):
    with pytest.raises(tablee.InvalidOption, match="think is a number of seconds"):
        tablee.bot("strong", think=think)


@pytest.mark.parametrize("playouts", [0, -1, 2.0, "9", True, 10**30])
def test_playouts_must_be_a_count(playouts):
    with pytest.raises(tablee.InvalidOption, match="playouts is a whole number"):
        tablee.bot("strong", playouts=playouts)


def test_it_refuses_a_seat_that_is_not_to_play():
    with pytest.raises(tablee.IllegalMove, match="not to play"):
        tablee.bot("strong").choose(outside.start(outside.Noughts, 2).sight(1))


def test_a_single_move_is_made_without_a_thought():
    state = outside.start(outside.Noughts, 2, [0, 1, 2, 4, 3, 5, 7, 6])
    assert tablee.bot("strong", think=86_400).choose(state.sight(0)) == 8


def test_it_gives_up_a_playout_that_outlasts_its_time():
    assert tablee.bot("strong", think=0.01).choose(outside.start(outside.Endless).sight(0)) in (0, 1)


@pytest.mark.parametrize("table", TABLES)
def test_it_plays_legally_on_any_budget_and_repeats_itself_once_pickled(table):
    for state in choices(table, 3):
        sight, bot = state.sight(state.player), tablee.bot("strong", seed=2, playouts=8)
        twin, twin_sight = pickle.loads(pickle.dumps((bot, sight)))
        assert bot.choose(sight) == twin.choose(twin_sight) in state.actions()
        for budget in ({"playouts": 1}, {"think": 1e-9}, {"think": 0.005}):
            assert tablee.bot("strong", **budget).choose(sight) in state.actions()


@pytest.mark.parametrize("seed", range(3))
def test_with_no_heuristic_it_wins_blocks_and_sees_a_fork_coming(seed):
    assert move(outside.start(outside.Noughts, 2, [0, 3, 1, 4]), seed) == "2"
    assert move(outside.start(outside.Noughts, 2, [0, 4, 1]), seed) == "2"
    assert move(outside.start(outside.Noughts, 2, [0, 4, 8]), seed, 1500) in "1357"


@pytest.mark.parametrize("players", [1, 3])
def test_it_ends_a_game_that_it_cannot_lose(players):
    assert {move(outside.start(outside.Dawdle, players), seed, 10) for seed in range(8)} == {"1"}


def test_it_weighs_chance_and_overrules_a_bad_heuristic():
    for kind in (outside.Gamble, outside.Misled):
        assert {move(outside.start(kind), seed, 120) for seed in range(5)} == {"1"}


def test_it_keeps_the_heuristics_move_when_it_has_no_evidence():
    assert {move(outside.start(outside.Misled), seed, 4) for seed in range(10)} == {"0"}


def playouts_spent(kind, limit):
    contest, budget = Contest(outside.start(kind).sight(0), tablee.Rng(1)), Budget(0, limit)
    contest.enter_candidates(budget)
    contest.narrow_to(1, budget)
    return budget.spent


def test_it_stops_once_its_choice_is_settled_and_not_before():
    class Close(outside.EvenGamble, outside.Misled):
        pass

    assert playouts_spent(outside.Misled, 2000) < 400
    assert playouts_spent(Close, 2000) == 2000


@pytest.mark.parametrize(("depth", "playouts", "chosen"), [(3, 400, "1"), (2, 400, "0"), (1, 400, "0"), (3, 60, "0")])
def test_with_most_of_its_budget_left_it_looks_as_deep_as_the_game_asks(depth, playouts, chosen):
    state = outside.start(outside.Lure)
    state.game.depth = depth
    assert move(state, 1, playouts) == chosen


def test_time_is_that_of_the_clock_that_it_is_given():
    now = [0.0]
    budget = Budget(1e-9, None, lambda: now[0])
    assert not any(budget.is_spent() for _ in range(100))
    now[0] = 1.0
    assert any(budget.is_spent() for _ in range(100))


def test_in_a_playout_only_the_searching_seat_follows_the_instinct():
    playouts = Playouts(outside.start(outside.Bold, 2), tablee.Rng(1), 1)
    state = playouts.start.copy()
    assert playouts.choose(state, tablee.Rng(1)) == 0
    state.player = 1
    assert playouts.choose(state, tablee.Rng(1)) == 1


def test_it_brings_its_partners_last_horse_home():
    horses = [["h3", "h4", "h5", "h6"], [10, "h4", "h5", "h6"], [25, "h4", "h5", "h6"], [38, "h4", "h5", "h6"]]
    hands = [["12", "5"], ["5"], ["-4"], ["5"]]
    state = tablee.load("tactik", teams=True, exchange="off").start({"horses": horses, "hands": hands})
    assert move(state) == "play 5 on 25"


def test_an_extra_draw_in_one_playout_does_not_change_the_luck_that_follows():
    rng = tablee.Rng(1)
    dice = Dice(2, rng)

    def luck(extra_draws):
        dice.rewind()
        dice.start_run(7)
        for _ in range(1 + extra_draws):
            dice.word()
        dice.start_run(9)
        card = dice.word()
        dice.start_turn(1)
        dice.start_run(7)
        return card, dice.word()

    first = luck(0)
    assert luck(3) == first
    dice.next_world(rng)
    assert not set(luck(0)) & set(first)
