"""Games that differ only in what a seat may not know are the same to it, and to its bots."""

from functools import cache

import pytest

import tablee
from tablee.core.transcript import Transcript
from tablee.display.picture import picture_of
from tests.games.tactik.twins import twins

SEEDS = range(40)


@cache
def matches(seed):
    game, steps_a, steps_b, seat = twins(seed)
    return Transcript(game, None, steps_a), Transcript(game, None, steps_b), seat


def all_that_is_shown(match, seat):
    sight, picture = match.state.sight(seat), picture_of(match.game, "en")
    playing = sight.player == seat
    foci = ["", *(sight.view()["hand"] if playing else [])]
    return {
        "view": match.state.view(seat),
        "events": match.events(seat),
        "moves": sight.moves(),
        "samples": [sight.sample(seed).position() for seed in range(3)],
        "drawings": [picture.draw(sight, playing, focus) for focus in foci],
        "bots": [tablee.bot(name, seed=1).choose(sight) for name in ("random", "normal") if playing],
    }


@pytest.mark.parametrize("seed", SEEDS)
def test_twins_look_the_same_to_the_seat_and_to_a_spectator(seed):
    one, other, seat = matches(seed)
    assert one.state.position() != other.state.position()
    for watcher in (seat, None):
        assert all_that_is_shown(one, watcher) == all_that_is_shown(other, watcher)


def test_twins_cover_each_kind_of_secret():
    pairs = [(one.state.position(), other.state.position()) for one, other, _ in map(matches, SEEDS)]
    for key in ("hands", "move", "notes", "leftovers"):
        assert any(one.get(key) != other.get(key) for one, other in pairs), key
    assert {len(one["hands"]) for one, _ in pairs} == {2, 3, 4}
    assert {one.state.player == seat for one, _, seat in map(matches, SEEDS)} == {True, False}


def test_a_planted_leak_is_seen():
    one, other, seat = matches(0)
    leaky = [Transcript(match.game, None, match.steps) for match in (one, other)]
    for match in leaky:
        match.history = [type(event)(event.kind, event.whole()) for event in match.history]
    assert all_that_is_shown(leaky[0], seat) != all_that_is_shown(leaky[1], seat)
