import json
from functools import cache

import pytest

import tablee
from tablee.core.transcript import Transcript
from tablee.display.picture import picture_of
from tests.games.monkey.twins import twins

SEEDS = range(30)


@cache
def matches(seed):
    game, steps_a, steps_b, seat = twins(seed)
    return Transcript(game, None, steps_a), Transcript(game, None, steps_b), seat


def all_that_is_shown(match, seat):
    sight, playing = match.state.sight(seat), match.state.player == seat
    return {
        "view": json.dumps(match.state.view(seat)),
        "events": json.dumps(match.events(seat)),
        "moves": sight.moves(),
        "samples": [json.dumps(sight.sample(seed).position()) for seed in range(3)],
        "drawing": picture_of(match.game, "en").draw(sight, playing),
        "bots": [tablee.bot(name, seed).choose(sight) for name in ("random", "normal") for seed in range(4) if playing],
    }


@pytest.mark.parametrize("seed", SEEDS)
def test_twin_games_show_the_seat_a_spectator_and_the_bots_the_same(seed):
    first, second, seat = matches(seed)
    assert first.state.position() != second.state.position()
    assert first.state.player == second.state.player >= 0
    for watcher in (seat, None):
        assert all_that_is_shown(first, watcher) == all_that_is_shown(second, watcher)


def test_twins_differ_in_every_kind_of_secret():
    kinds = set()
    for first, second, _ in map(matches, SEEDS):
        events = zip(first.history, second.history, strict=True)
        kinds |= {one.kind for one, other in events if one.whole() != other.whole()}
        kinds |= {key for key, value in first.state.position().items() if value != second.state.position().get(key)}
    assert kinds >= {"dealt", "drew", "peeked", "traded", "hands", "rows"}


def test_twins_vary_in_players_and_in_whose_turn_it_is():
    assert {first.game.players for first, _, _ in map(matches, SEEDS)} == {2, 3, 4, 5, 6}
    assert {first.state.player == seat for first, _, seat in map(matches, SEEDS)} == {True, False}
