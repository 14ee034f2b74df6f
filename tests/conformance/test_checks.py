"""check_game passes a sound outside game, and each of its checks can fail."""

import pickle

import pytest

import tablee
from tablee.testing import BrokenRule, check_game
from tablee.testing.spot_checks import FIRST_CHECKS, SPOT_CHECKS
from tablee.testing.step_checks import STEP_CHECKS
from tests.conformance.broken import FLAWS, broken_game
from tests.conformance.toy import DUEL


def breach_of(game, **settings):
    with pytest.raises(BrokenRule) as caught:
        check_game(game, max_steps=1000, **settings)
    return caught.value


@pytest.mark.parametrize("players", [2, 3])
def test_an_outside_game_with_a_secret_conforms(players):
    assert DUEL.id not in tablee.game_ids()
    check_game(DUEL.build({"players": players}), games=20)


def test_the_engine_and_the_bots_call_an_outside_game():
    game = DUEL.build({})
    assert game.playouts(10, seed=1) == 80
    match = tablee.Match(game, seed=1)
    assert match.state.name(tablee.bot("normal", seed=1).choose(match.state.sight(0))) == "raise"
    assert ["card" in event for event in match.events(0)] == [True, False]


@pytest.mark.parametrize("name", FLAWS)
def test_a_flaw_breaks_its_rule(name):
    assert FLAWS[name][0] in breach_of(broken_game(name), seed=1).rule


@pytest.mark.parametrize("rule", [*STEP_CHECKS, *FIRST_CHECKS, *SPOT_CHECKS])
def test_each_check_has_a_flaw_that_it_catches(rule):
    assert any(words in rule for words, _, _ in FLAWS.values())


def test_a_breach_names_its_rule_seed_and_steps():
    game = broken_game("stuck")
    breach = breach_of(game, seed=7)
    assert isinstance(breach, AssertionError)
    assert "a live state has a move" in str(breach)
    assert f"seed 7, after 3 steps: {breach.steps}" in str(breach)
    state = game.start()
    for step in breach.steps:
        state.play(step)
    assert (state.player, state.actions()) == (1, [])


def test_a_breach_is_found_again_from_its_seed():
    game = broken_game("tainted sample")
    breach = breach_of(game, seed=5)
    assert str(breach_of(game, games=1, seed=breach.seed)) == str(breach)


def test_a_breach_crosses_between_processes():
    breach = breach_of(broken_game("stuck"))
    assert str(pickle.loads(pickle.dumps(breach))) == str(breach)


def test_a_crash_keeps_its_cause():
    assert isinstance(breach_of(broken_game("crash")).__cause__, ZeroDivisionError)


def test_a_long_breach_keeps_every_step_but_shows_only_its_ends():
    breach = breach_of(broken_game("endless"))
    assert len(breach.steps) == 1000
    assert "…" in str(breach)


def test_checking_no_game_is_refused():
    with pytest.raises(ValueError, match="1 or more"):
        check_game(DUEL.build({}), games=0)
