"""Seeded games, held at every step to the plain model and to what must always be true."""

import random
from collections import Counter

import pytest

import tablee
from tests.games.tactik.model import Model, deck
from tests.games.tactik.tables import any_options, lively_move

PLAYERS = {"chance": tablee.CHANCE, "over": tablee.OVER}


def game_of(seed):
    options = any_options(random.Random(seed)) | {"max_rounds": 25 if seed % 3 == 0 else 250}
    return tablee.load("tactik", **options)


def states(game, seed):
    """Each state of one game, with the move that is then made on it."""
    state, rng = game.start(), tablee.Rng(seed)
    while state.player != tablee.OVER:
        yield state, (move := lively_move(state, rng))
        state.play(move)
    yield state, None


@pytest.mark.parametrize("seed", range(24))
def test_the_engine_agrees_with_the_plain_model(seed):
    game = game_of(seed)
    model = Model(game.options)
    for state, move in states(game, seed):
        position = state.position()
        assert (state.player, set(state.moves())) == (PLAYERS.get(model.player, model.player), set(model.choices))
        assert position["horses"] == [model.board.horses(seat) for seat in range(game.players)]
        assert list(map(sorted, position["hands"])) == list(map(sorted, model.hands))
        assert [position[key] for key in ("discards", "lead", "turns")] == [model.discards, model.lead, model.turns]
        assert {model.board.starts[seat] for seat in position["pieus"]} == model.board.pieus
        if state.player == tablee.CHANCE:
            assert {state.name(action): weight for action, weight in state.chances()} == model.choices
        if move:
            model.play(move)
    assert state.scores() == model.scores()


@pytest.mark.parametrize("seed", range(100, 108))
def test_there_is_always_a_move_and_no_card_is_created_or_lost(seed):
    game = game_of(seed)
    for number, (state, move) in enumerate(states(game, seed)):
        position = state.position()
        assert bool(state.actions()) == (move is not None)
        cards = Counter(position["discards"] + [card for hand in position["hands"] for card in hand])
        assert cards.total() + state.view()["stock"] == deck(game.options["jokers"]).total()
        if state.player == tablee.CHANCE:
            cards.update({state.name(action)[5:]: weight for action, weight in state.chances()})
            assert cards == deck(game.options["jokers"])
        if number % 7 == 0:
            assert game.start(position).position() == position


def is_home(horses):
    return len(horses) == 4 and all(isinstance(at, str) for at in horses)


@pytest.mark.parametrize("seed", range(4))
def test_a_finished_seat_plays_only_its_partners_horses_and_scores_match_the_board(seed):
    helped = 0
    for state, _ in states(tablee.load("tactik", teams=True, home=4 + seed % 3), seed):
        position = state.position()
        seat, horses = state.player, position["horses"]
        if seat >= 0 and "move" not in position and is_home(horses[seat]):
            moved = {move.split()[3] for move in state.moves() if " on " in move}
            assert moved <= set(map(str, horses[(seat + 2) % 4]))
            helped += len(moved)
    assert helped
    assert state.scores() == [float(is_home(horses[seat]) and is_home(horses[seat - 2])) for seat in range(4)]
