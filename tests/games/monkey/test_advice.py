"""What the table suggests is the `normal` bot's play, and what it says of a plan or a seat is true."""

import random

import pytest

import tablee
from tablee.core.suggestion import suggested
from tablee.display.picture import picture_of, tried
from tests.games.main_button import Marked, play_as_the_bot, primary, show_everything, trusted
from tests.games.monkey.table import after, deal, seeded_steps


def shown(state):
    return picture_of(state.game, "en")


def test_the_main_button_plays_a_whole_game_as_the_bot_would():
    made = play_as_the_bot(picture_of(tablee.load("monkey", players=3, play_on=True, max_rounds=40), "en"), seed=1)
    assert {move.split()[0] for move in made} >= {"play", "flip", "take", "row", "swap", "peek"}


@pytest.mark.parametrize(
    ("state", "focus", "green"),
    [
        (deal("4 5 5 9 m | 4", pile="5"), "", "held-5"),
        (deal("4 5 5 9 m | 4", pile="5"), "play 5", "play-all"),
        (deal("4 5 5 9 m | 4", pile="5"), "play 5 5", "play"),
        (deal("4 5 5 9 m | 4", pile="5"), "play 9", "held-5"),
        (deal("4 5 5 9 m | 4", pile="5"), "play 5 monkey", "cancel"),
        (deal("9 m | 4", pile="5"), "play 9", "held-monkey"),
        (deal("1 4 4 | 4", pile="9", stock=5), "", "flip"),
        (deal("1 4 4 | 4", pile="9", stock=5), "play 1", "cancel"),
        (deal("4 | 4", pile="9"), "", "take"),
        (after(deal("2 4 11 | 4"), "play 2"), "swap 4", "held-11"),
        (after(deal("2 4 11 | 4"), "play 2"), "swap 11", "slot-0-1"),
        (after(deal("2 4 | 4"), "play 2"), "", "skip"),
        (deal(" | 4", "4 5 10 | 6", "9", known=[{"seen_by": [[0], [], [0]]}, {}]), "", "slot-0-3"),
    ],
)
def test_the_star_is_on_the_way_to_the_good_play_whatever_has_been_touched(state, focus, green):
    assert primary(shown(state), state, focus)["id"] == green


def test_any_move_is_named_and_shown_and_from_there_the_main_button_leads_to_the_advice():
    rng = random.Random(1)
    for seed in range(4):
        for state, step in seeded_steps(seed, max_rounds=25, beans=seed == 0):
            if state.player >= 0 and rng.random() < 0.12:
                picture, sight = picture_of(state.game, "fr"), state.sight(state.player)
                show_everything(picture, state)
                focus = picture.focus_for(sight, step)
                assert [step] in Marked(picture.draw(sight, True, focus)).plans
                assert picture.plan_label(sight, suggested(sight, step))
                assert trusted(picture, state, focus) == suggested(sight, most=1)


KNOWN = [{"seen_by": [[0], [0], []]}, {}]


@pytest.mark.parametrize(
    ("state", "plan", "label"),
    [
        (deal("7 11 | 4"), ["play 7", "play 11"], "Play Mongoose (7), then play Tiger (11), clearing the pile"),
        (deal("2 4 | 4"), ["play 2", "skip"], "Play Sparrow (2), then make no trade"),
        (deal("1 4 | 4", pile="5 9"), ["play 1"], "Play Ant (1), taking 2 cards"),
        (deal("4 | 4", "- | 6"), ["play 4"], "Play Frog (4), and go out"),
        (deal("4 4 11 | 4", pile="10", stock=5), ["flip"], "Try the draw pile (32% to fit)"),
        (deal(" | 4", "4 9 11 | 6", "9", known=KNOWN), ["row 1"], "Turn over row card 1: Frog (4), which does not fit"),
        (deal(" | 4", "4 9 11 | 6", "9", known=KNOWN), ["row 2"], "Turn over row card 2: Crocodile (9)"),
        (deal(" | 4", "11 | 6"), ["row 1"], "Turn over row card 1"),
    ],
)
def test_a_plan_is_named_with_what_is_known_to_come_of_it(state, plan, label):
    assert shown(state).plan_label(state.sight(0), plan) == label


def test_no_tip_asks_for_a_higher_card_on_a_buffalo():
    state = deal("4 9 | 4", pile="8", stock=5)
    assert [tip.key for tip in shown(state).lessons(state.sight(0), True)] == ["goal", "buffalo"]


@pytest.mark.parametrize(
    ("options", "rest", "words"),
    [
        ({"play_on": True}, {}, "Player 1 has no card left: 1st."),
        ({"beans": True}, {"deal": 3}, ""),
        ({"beans": True}, {"deal": 4}, "Player 1 has no card left: 1st in the last deal."),
    ],
)
def test_a_seat_is_out_of_play_only_if_no_deal_is_to_come(options, rest, words):
    state = after(deal("4 | 5 | 9", "- | 6 | 6", options=options, **rest), "play 4")
    assert [shown(state).out_of_play(state.sight(0), seat) for seat in (0, 1)] == [words, ""]


def test_the_result_says_what_settled_each_place():
    state = after(deal("4 | 5 9", "- | 6"), "play 4")
    assert [shown(state).result_of(state.sight(0), seat) for seat in (0, 1)] == ["", "3 cards left"]
    state = deal("4 | 5", "- | 6", options={"beans": True}, deal=4, beans=[[1], [1, 3]])
    after(state, "play 4", "bean 1", "bean 1")
    assert state.outcome()["winners"] == [0]
    assert shown(state).result_of(state.sight(0), 1) == "tie broken by the last deal"


def test_a_ranking_is_news_to_all_and_going_out_to_its_seat():
    state = deal("4 | 5", "- | 6", options={"beans": True})
    picture, events = shown(state), tried(state, "play 4")
    news = [[line.striptags() for event in events if (line := picture.news(event, [seat]))] for seat in (0, 1)]
    ranking = "Deal 1 is over: Player 1, Player 2."
    assert news == [["Player 1 has no card left: first place!", ranking], [ranking]]


@pytest.mark.parametrize(("row", "hits"), [("4", 1), ("10", 0), ("11", 1)])
def test_a_card_that_fails_or_clears_the_pile_is_heard(row, hits):
    state = deal(" | 4", f"{row} 5 | 6", "9")
    picture, before = shown(state), state.view(0)
    assert [cue["do"] for event in tried(state, "row 1") for cue in picture.cues(event, before)].count("hit") == hits


def test_the_fewer_cards_a_seat_has_the_better_its_likely_place():
    state = deal("4 4 5 5 9 9 | 4 5 9 | 10", "6 6 6 | 7 7 | 8")
    places = state.game.evaluate_places(state)
    assert 3 > places[0] > places[1] > places[2] > 1
    assert sum(places) == pytest.approx(6)
