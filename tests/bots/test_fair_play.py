"""Every bot plays legally, and none knows a secret."""

import pytest

import tablee
from tablee.core.transcript import Transcript
from tests.bots.positions import TABLES, choices
from tests.games.crusade.twins import twins as crusade_twins
from tests.games.monkey.twins import twins as monkey_twins
from tests.games.tactik.twins import twins as tactik_twins


@pytest.mark.parametrize("name", ["easy", "normal"])
@pytest.mark.parametrize("table", TABLES)
def test_a_quick_bot_plays_legally_and_a_seed_repeats_it(table, name):
    bot, twin = tablee.bot(name, seed=2), tablee.bot(name, seed=2)
    for state in choices(table, 40):
        sight = state.sight(state.player)
        assert bot.choose(sight) == twin.choose(sight) in state.actions()


@pytest.mark.parametrize(("name", "pairs"), [("easy", 8), ("normal", 3), ("strong", 3)])
@pytest.mark.parametrize("twins", [monkey_twins, tactik_twins, crusade_twins], ids=["monkey", "tactik", "crusade"])
def test_no_choice_changes_when_only_secrets_do(twins, name, pairs):
    compared = 0
    for seed in range(200):
        game, *both, seat = twins(seed)
        one, other = (Transcript(game, None, steps).state for steps in both)
        if one.player == seat and len(one.actions()) > 1:
            assert one.position() != other.position()
            assert len({tablee.bot(name, seed, playouts=24).choose(each.sight(seat)) for each in (one, other)}) == 1
            compared += 1
            if compared == pairs:
                return
    pytest.fail("too few twins had a choice to make")


@pytest.mark.parametrize("table", ["tactik", "teams", "monkey"])
def test_a_learned_instinct_plays_alike_on_every_guess_at_the_secrets(table):
    """Or else its playouts would count on knowing what the seat never will."""
    for state in choices(table, 40):
        sight = state.sight(state.player)
        assert len({state.game.instinct(sight.sample(seed), tablee.Rng(1)) for seed in range(3)}) == 1
