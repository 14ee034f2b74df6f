import pytest

import tablee
from tablee.core.suggestion import suggested
from tests.games.monkey.table import after, deal


def choices(state):
    return {state.name(state.game.novice(state.copy(), tablee.Rng(seed))) for seed in range(60)}


@pytest.mark.parametrize(
    ("state", "moves"),
    [
        (deal("1 4 5 5 9 | 4", pile="5"), {"play 5", "play 5 5", "play 9"}),
        (deal("9 9 m | 4", "- | 6", pile="5"), {"play 9 9 monkey"}),
        (deal("4 9 10 | 4", pile="5", options={"free_take": True}), {"play 9", "play 10"}),
        (after(deal("2 4 11 | 4"), "play 2"), {"swap 11 with 1", "skip"}),
    ],
)
def test_it_misses_things_but_never_brings_itself_the_pile_or_passes_up_a_win(state, moves):
    assert choices(state) == moves


def test_the_advice_varies_once_a_deal_drags_on_and_still_brings_no_pile():
    advice = {suggested(deal("1 5 9 | 4", pile="4", turns=turns).sight(0), most=1)[0] for turns in range(81, 200)}
    assert advice == {"play 5", "play 9"}
