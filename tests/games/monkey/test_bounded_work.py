"""However a position was reached, knowing it is little work. Work is lines of Python run: compiled, few count."""

import json
from itertools import islice
from pathlib import Path

import pytest

import tablee
from tablee.games.monkey.rules.notes import EVERYONE, MOST_UNREAD
from tests.games.monkey.obsessed import TASTES, obsessed_game
from tests.lines import lines_run

FIRST_LINES = 90_000  # the first question reads the notes
LATER_LINES = 40_000
POSITION_BYTES = 6000
DECISIONS_APART = 293


def require_little_work(state):
    assert all(holding.notes.unread <= MOST_UNREAD for holding in state.holdings)
    assert lines_run(lambda: state.sight(state.player)) < FIRST_LINES
    sight = state.sight(state.player)
    for work in (sight.view, state.position, lambda: sight.sample(1), lambda: tablee.bot("normal", 1).choose(sight)):
        assert lines_run(work) < LATER_LINES
    assert len(json.dumps(state.position())) < POSITION_BYTES


def test_a_short_record_of_many_trades_is_little_work():
    record = json.loads(Path(__file__).with_name("many_trades.json").read_bytes())
    require_little_work(tablee.Match.from_record(record).state)


@pytest.mark.parametrize("players", [2, 6])
@pytest.mark.parametrize("taste", TASTES)
def test_players_who_favour_one_kind_of_move_cause_little_work(taste, players):
    states = islice(obsessed_game(taste, players, seed=1, rounds=400), 0, None, DECISIONS_APART)
    assert len([require_little_work(state) for state in states]) >= 2


@pytest.mark.parametrize("players", [2, 3, 6])
def test_in_the_worst_tangles_memories_stay_true_and_no_seat_knows_less_than_a_spectator(players):
    deepest = 0
    for number, state in enumerate(islice(obsessed_game("all three", players, seed=2, rounds=150), 0, None, 11)):
        watcher, position = number % players, state.position()
        assert state.game.start(position).position() == position
        sample = state.sight(watcher).sample(number)
        assert state.game.start(sample.position()).view(watcher) == state.view(watcher)
        assert sample.view(None) == state.view(None)
        for holding in [*state.holdings, *sample.holdings]:
            assert all(holding.memory(seat).is_true_of(holding.hand, holding.row) for seat in range(EVERYONE, players))
            deepest = max(deepest, len(holding.memory(EVERYONE).slots))
    assert deepest == 4
