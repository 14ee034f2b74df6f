import pytest

import tablee
from tablee.display.picture import picture_of
from tests.games.monkey.table import after, deal, seeded_steps


def drawn(state, focus="", language="en"):
    return picture_of(state.game, language).draw(state.sight(state.player), True, focus)


@pytest.mark.parametrize(
    ("move", "consequence"),
    [
        ("play 1", "Ant (1). You will pick up 3 cards."),
        ("play 5", "Tortoise (5). Four alike: the pile goes, and you play again."),
        ("play 7", "Mongoose (7). You will play again."),
        ("play 8", "Buffalo (8). The pile will then take 8 or lower."),
        ("play 9 monkey", "Crocodile (9). The pile will then take 9 or higher."),
        ("play monkey", "Monkey as 5. Four alike: the pile goes, and you play again."),
        ("play 11", "Tiger (11). The pile will be discarded."),
    ],
)
def test_a_selection_names_its_animal_and_says_what_would_come_of_it(move, consequence):
    assert drawn(deal("1 5 7 8 9 11 m | 4", pile="5 5 m=5"), move).ask == consequence


def test_a_selection_that_cannot_be_played_is_ignored():
    state = deal("4 9 | 4", pile="5")
    assert drawn(state, "play 4") == drawn(state, "play 9 9") == drawn(state, "swap 9") == drawn(state)


def test_the_odds_of_the_draw_pile_count_the_cards_that_the_seat_cannot_place():
    """Of 68 such cards, 22 go on a 10: five 10s, five Tigers, six Ants and six Monkeys."""
    assert "32% to fit" in drawn(deal("4 4 11 | 4", pile="10", stock=5)).board


def test_a_row_card_is_shown_only_once_it_is_known():
    state = after(deal("3 4 | 4", "6 | 10", pile=""), "play 3")
    assert "#m-card-10" not in drawn(state).board
    assert "#m-card-10" in drawn(after(state, "peek 1 1", "play 4")).board


def test_the_pile_the_counts_and_the_eye_explain_themselves():
    board = drawn(after(deal("4 | 3 5", "6 | 10", pile="2", turn=1), "play 3", "peek 1 1")).board
    for about in (
        "Snake (3). You may look at one card in anyone’s row. The pile, from the top: 3, 2.",
        "The pile takes 3 or higher. Alike on top: 1. Four clear the pile.",
        "Player 2: 1 in hand, 1 in the row.",
        "Row card 1 of Player 2, face down. Player 2 knows this card.",
    ):
        assert f'data-explain="{about}' in board


def test_the_summary_starts_the_seats_with_the_viewers():
    state = deal("4 | 5 5 | 9", pile="8")
    assert picture_of(state.game, "en").summary(state.sight(1))[2:] == [
        "Player 2: 2 in hand, 1 in the row. You hold 2 × Tortoise (5).",
        "Player 3: 1 in hand, 1 in the row.",
        "Player 1: 1 in hand, 1 in the row.",
    ]


@pytest.mark.parametrize("language", ["en", "fr"])
def test_a_game_with_beans_is_told_and_drawn_to_its_end(language):
    kinds = set()
    for state, step in seeded_steps(3, beans=True, players=3, max_rounds=30, cat_depth=7):
        picture, later = picture_of(state.game, language), state.copy()
        later._events = []
        if step:
            later.play(step)
        for event in [event.seen_by(0) for event in later._events]:
            assert (picture.line(event) is None) == (event["kind"] in ("dealt", "drew"))
            kinds.add(event["kind"])
    assert kinds >= {"out", "ranked", "bean_won", "bean_lost"}
    assert state.player == tablee.OVER
    assert "#m-bean" in picture.draw(state.sight(0), False).board
