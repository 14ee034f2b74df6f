import pytest

import tablee
from tests.games.monkey.table import after, deal


def choice(state):
    return state.name(tablee.bot("normal", seed=1).choose(state.sight(state.player)))


@pytest.mark.parametrize(
    ("hand", "pile", "move"),
    [
        ("4 5 5 10 m", "5", "play 5 5"),
        ("1 9", "", "play 1"),
        ("1 m", "5 10", "play monkey"),
        ("4 9 9", "9 9", "play 9 9"),
        ("9 m", "5", "play 9 monkey"),
    ],
)
def test_the_bot_sheds_sensibly(hand, pile, move):
    assert choice(deal(f"{hand} | 4", pile=pile)) == move


def test_the_bot_tries_the_draw_pile_before_an_ant_that_would_pick_up():
    assert choice(deal("1 4 4 | 4", pile="9", stock=5)) == "flip"


def test_the_bot_spares_good_cards_when_the_draw_pile_is_safe_to_try():
    assert choice(deal("10 11 m | 4", stock=5)) == "flip"


def test_the_bot_puts_its_best_card_in_the_row_and_looks_at_its_own():
    assert choice(after(deal("2 4 11 | 4"), "play 2")) == "swap 11 with 1"
    assert choice(after(deal("3 4 | 4"), "play 3")) == "peek 0 1"


def test_the_bot_turns_over_a_row_card_that_it_knows_to_fit():
    known = [{"seen_by": [[0], [], [0]]}, {}]
    assert choice(deal(" | 4", "4 5 10 | 6", "9", known=known)) == "row 3"


def played(state, names, seed):
    """As at a live table, each move has a new bot with a fresh seed."""
    dice = tablee.Rng(seed)
    while (player := state.player) != tablee.OVER:
        bot = None if player == tablee.CHANCE else tablee.bot(names[player], seed=dice.word())
        state.apply(bot.choose(state.sight(player)) if bot else state.random_action(dice))
    return state.outcome()


@pytest.mark.parametrize("players", range(2, 7))
def test_normal_bots_never_pass_a_pile_back_and_forth_for_ever(players):
    game = tablee.load("monkey", players=players)
    assert {played(game.start(), ["normal"] * players, seed)["reason"] for seed in range(6)} == {"out"}


def test_the_normal_bot_beats_random_ones():
    game, wins = tablee.load("monkey"), 0
    for seed in range(32):
        names = ["normal" if seat == seed % 4 else "random" for seat in range(4)]
        wins += played(game.start(), names, seed)["winners"] == [seed % 4]
    assert wins >= 18
