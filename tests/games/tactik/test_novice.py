import pytest

import tablee
from tests.games.tactik.tables import start


def choices(state):
    return {state.name(state.game.novice(state.copy(), tablee.Rng(seed))) for seed in range(40)}


def test_it_takes_a_capture_or_overlooks_it():
    assert choices(start([[10], [15]], "5 8")) == {"play 5 on 10", "play 8 on 10"}


@pytest.mark.parametrize(
    ("state", "sensible"),
    [
        (start([[10, 15], []], "5"), {"play 5 on 15"}),
        (start([[10], [], [15], []], "5 8", teams=True, exchange="off"), {"play 8 on 10"}),
        (start([[54], []], "12"), {"discard 12"}),
        (start([[30], []], "-4 5"), {"play 5 on 30"}),
        (start([[], []], "5 10"), {"play 10 start"}),
        (start([[53, "h4", "h5", "h6"], []], "1 2 3"), {"play 3 on 53"}),
    ],
)
def test_it_never_hits_its_own_side_misses_the_home_wastes_a_turn_or_passes_up_the_win(state, sensible):
    assert choices(state) == sensible


def test_it_beats_random_play():
    game = tablee.load("tactik")
    for seat in range(4):
        state, rng = game.start(), tablee.Rng(seat)
        while state.player != tablee.OVER:
            state.apply(game.novice(state, rng) if state.player == seat else state.random_action(rng))
        assert state.outcome()["winners"] == [seat]
