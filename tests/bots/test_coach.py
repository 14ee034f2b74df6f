"""Hints, chances of winning and the cost of a move."""

import pickle

import pytest

import tablee
from tablee.bots.coach import Prospect, advise, chances, regret
from tablee.core.suggestion import as_planned, suggested
from tests.bots import outside
from tests.bots.positions import TABLES, choices, states


@pytest.mark.parametrize("table", TABLES)
def test_advice_is_legal_best_first_and_pickles(table):
    for state in choices(table, 2):
        advice = advise(state.sight(state.player), playouts=18, seed=1)
        moves = [each.move for each in advice]
        assert len(set(moves)) == len(moves)
        assert set(moves) <= set(state.moves())
        told = [each.prospect.chance for each in advice if each.sound]
        assert 1 >= told[0] >= told[-1] >= 0
        assert told == sorted(told, reverse=True)
        assert pickle.loads(pickle.dumps(advice)) == advise(state.sight(state.player), playouts=18, seed=1)


@pytest.mark.parametrize("table", TABLES)
def test_with_little_evidence_the_first_advice_is_the_tables_suggestion(table):
    for state in choices(table, 6):
        sight = state.sight(state.player)
        assert advise(sight, playouts=4, seed=1)[0].move == suggested(sight)[0]


def test_advice_is_not_bolder_than_the_table_for_a_trifle():
    sight = outside.start(outside.Bold).sight(0)
    assert tablee.bot("strong", playouts=100).choose(sight) == 1
    assert [each.move for each in advise(sight, playouts=100)] == ["0", "1"]
    assert regret(sight, "0", playouts=100) is None


@pytest.mark.parametrize("kind", [outside.Gamble, outside.Misled])
def test_advice_and_regret_find_the_true_odds(kind):
    sight = outside.start(kind).sight(0)
    assert [(move, prospect.chance, sound) for move, prospect, sound in advise(sight, playouts=600, seed=1)] == [
        ("1", pytest.approx(2 / 3, abs=0.02), True),
        ("0", pytest.approx(1 / 3, abs=0.02), False),
    ]
    best, cost, got, missed = regret(sight, "0", playouts=1200, seed=1)
    assert (best, [cost, got.chance, missed.chance]) == ("1", pytest.approx([1 / 3, 1 / 3, 2 / 3], abs=0.02))
    assert regret(sight, "1", playouts=1200, seed=1) is None


def test_once_a_win_is_gone_the_coach_plays_for_a_place_and_against_a_wreck():
    sight = outside.start(outside.Beaten, 3).sight(0)
    assert advise(sight, playouts=90) == [
        ("1", Prospect(0, 2, 0), True),
        ("0", Prospect(0, 3, 0), False),
        ("2", Prospect(0, 3, 1), False),
    ]
    assert regret(sight, "2", playouts=90).cost > regret(sight, "0", playouts=90).cost > 0


def test_a_forced_move_gets_its_chance_and_costs_nothing():
    sight = outside.start(outside.Noughts, 2, [0, 1, 2, 4, 3, 5, 7, 6]).sight(0)
    assert advise(sight, playouts=5) == [("8", Prospect(1, 1, 0), True)]
    assert regret(sight, "8", think=86_400) is None


def test_luck_is_not_called_a_mistake():
    sight = outside.start(outside.EvenGamble).sight(0)
    assert all(regret(sight, "0", playouts=60, seed=seed) is None for seed in range(40))


def test_throwing_away_the_winning_card_is_a_mistake():
    horses = [[53, "h4", "h5", "h6"], [25, "h4", "h5", "h6"]]
    state = tablee.load("tactik", players=2).start({"horses": horses, "hands": [["3"], ["3"]]})
    best, _, got, missed = regret(state.sight(0), "discard 3", playouts=80, seed=1)
    assert best == "play 3 on 53"
    assert missed.chance - got.chance > 0.3


@pytest.mark.parametrize("table", TABLES)
def test_the_moves_that_were_made_are_cut_to_the_plan_that_could_be_foreseen(table):
    for state in choices(table, 8):
        sight, rng, world, made = state.sight(state.player), tablee.Rng(1), state.copy(), []
        while world.player != tablee.OVER and len(made) < 15:
            made.append(world.name(world.random_action(rng)))
            world.play(made[-1])
        plan, guess = as_planned(sight, made), sight.sample(0)
        assert plan == made[: len(plan)] != []
        for move in plan:
            assert guess.player == sight.seat
            guess.play(move)
        assert as_planned(sight, suggested(sight)) == suggested(sight)


def test_bad_questions_are_refused():
    state = outside.start(outside.Noughts, 2)
    with pytest.raises(tablee.IllegalMove, match="not to play"):
        advise(state.sight(1))
    with pytest.raises(tablee.IllegalMove, match="not legal"):
        regret(state.sight(0), "9")
    with pytest.raises(tablee.InvalidOption, match="playouts"):
        chances(state, playouts=0)


@pytest.mark.parametrize("table", TABLES)
def test_every_state_has_chances_that_the_sides_share(table):
    for state in states(table)[:-1]:
        told = state.game.evaluate(state)
        assert len(told) == state.game.players
        assert all(0 <= chance <= 1 + 1e-9 for chance in told)
        if table == "crusade":
            assert told[0] == told[1]
        elif table == "teams":
            assert told[:2] == told[2:]
            assert told[0] + told[1] == pytest.approx(1)
        else:
            assert sum(told) == pytest.approx(1)


@pytest.mark.parametrize("table", TABLES)
def test_chances_lean_to_the_winner_by_the_end(table):
    *_, late, end = states(table)
    assert chances(end) == end.scores()
    assert chances(late, playouts=8, seed=1) == pytest.approx(end.scores(), abs=0.49)


def test_chances_are_even_when_no_playout_can_be_finished():
    assert chances(outside.start(outside.Endless, 2)) == [0.5, 0.5]
