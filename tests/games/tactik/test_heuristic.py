import pytest

import tablee
from tests.games.tactik.tables import horses, start


def choice(state):
    return state.name(tablee.bot("normal", seed=1).choose(state.sight(state.player)))


@pytest.mark.parametrize(
    ("placed", "hand", "move"),
    [
        ([[], []], "5 10", "play 10 start"),
        ([[0], []], "-4 5", "play -4 on 0"),
        ([[10], [15]], "5 8", "play 5 on 10"),
        ([[53], []], "6 12", "play 6 on 53"),
        ([[54], []], "12", "discard 12"),
        ([[3], [50]], "swap 5", "play swap on 3 with 50"),
        ([["h1", 40], []], "5", "play 5 on h1"),
        ([[10, 30, 35, 40], []], "joker 8", "play 8 on"),
    ],
)
def test_it_makes_the_plain_good_move(placed, hand, move):
    assert choice(start(placed, hand)).startswith(move)


def test_it_shares_a_seven_to_capture_twice():
    state = start([[3, 20], [6, 24]], "7")
    while state.player == 0:
        state.play(choice(state))
    assert horses(state) == [[6, 24], []]


def test_it_spares_its_partner():
    assert choice(start([[10], [], [15], []], "5", teams=True, exchange="off")) == "discard 5"


def test_it_gives_a_starter_that_it_does_not_need():
    assert choice(start([[5, 20, 30, 40], [], [], []], "1 8", teams=True)) == "give 1"


@pytest.mark.parametrize("options", [{}, {"players": 2}, {"teams": True}, {"teams": True, "preset": "leaflet"}])
def test_it_beats_random_play(options):
    game = tablee.load("tactik", **options)
    for seed in range(4):
        state, rng, seat = game.start(), tablee.Rng(seed), seed % game.players
        side = [seat, (seat + 2) % 4] if options.get("teams") else [seat]
        while state.player != tablee.OVER:
            state.apply(game.heuristic(state, rng) if state.player in side else state.random_action(rng))
        assert state.outcome()["winners"] == sorted(side)
