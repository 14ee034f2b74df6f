"""Deals, turns, teams and the end."""

from collections import Counter

import pytest

import tablee
from tablee.core.transcript import Transcript
from tests.games.tactik.model import CARDS, deck
from tests.games.tactik.tables import after, horses, offered, start

ALL_HOME = ["h3", "h4", "h5", "h6"]
NOBODY_OUT = [[], [], [], []]


def weights(state):
    return {state.name(action)[5:]: weight for action, weight in state.chances()}


def dealt(state, cards):
    return after(state, *[f"card {card}" for card in cards])


@pytest.mark.parametrize("jokers", range(5))
def test_the_deck_has_four_of_each_card_and_its_jokers(jokers):
    assert weights(tablee.load("tactik", jokers=jokers).start()) == +deck(jokers)


def test_cards_are_dealt_one_at_a_time_from_the_lead_who_plays_first():
    state = dealt(tablee.load("tactik", players=2).start({"lead": 1}), CARDS[:8])
    assert (state.position()["hands"], state.player) == ([CARDS[1:8:2], CARDS[0:8:2]], 1)


def test_the_lead_moves_on_just_before_each_later_deal():
    state = start([[], [], []], "", position={"hands": [["5"], [], []], "lead": 1})
    assert after(state, "discard 5").position()["lead"] == 2
    assert dealt(state, CARDS[:12]).player == 2


def test_the_discards_become_the_stock_only_when_a_card_must_be_dealt():
    game, last = tablee.load("tactik", players=2), CARDS[:8]
    state = dealt(game.start({"discards": list((deck(2) - Counter(last)).elements())}), last)
    assert len(state.position()["discards"]) == 42
    state = game.start({"discards": list((deck(2) - Counter(last[:3])).elements())})
    assert weights(dealt(state, last[:2])) == {"3": 1}
    assert (weights(dealt(state, ["3"])), state.position()["discards"]) == (deck(2) - Counter(last[:3]), [])


def test_a_seat_with_no_card_is_passed_over():
    state = start([[], [], []], "", position={"hands": [[], ["5", "6"], []]})
    assert (state.player, after(state, "discard 5").player, state.position()["turns"]) == (1, 1, 1)


def test_a_card_may_be_discarded_even_if_it_could_be_played():
    assert start([[3], []], "5 5").moves() == ["play 5 on 3", "discard 5"]


def test_forced_play_allows_a_discard_only_when_nothing_can_be_played():
    assert offered(start([[], []], "5 joker", forced_play=True), "discard") == []
    assert start([[], []], "5 8", forced_play=True).moves() == ["discard 5", "discard 8"]


def test_forced_play_forces_no_gift():
    assert start(NOBODY_OUT, "5", forced_play=True, teams=True).moves() == ["discard 5", "give 5"]


def test_four_horses_anywhere_in_the_home_win():
    state = start([[55, "h2", "h4", "h6"], [9]], "1", ["play 1 on 55"])
    assert (state.scores(), state.outcome()["reason"]) == ([1.0, 0.0], "home")


def test_the_win_waits_until_the_card_is_wholly_played():
    state = start([[55, "h2", "h3", "h4"], []], "7", ["play 7", "step 55"])
    assert state.player == 0
    assert after(state, *[f"step h{number}" for number in (4, 5, 3, 4, 2, 3)]).scores() == [1.0, 0.0]


def test_a_team_wins_only_with_all_eight_home():
    assert start([[55, *ALL_HOME[1:]], [], [9], []], "1", ["play 1 on 55"], teams=True).player == 1
    state = start([ALL_HOME, [], [27, *ALL_HOME[1:]], []], "1", ["play 1 on 27"], teams=True)
    assert (state.scores(), state.outcome()["places"]) == ([1.0, 0.0, 1.0, 0.0], [1, 2, 1, 2])


def test_a_finished_seat_plays_its_partners_horses_as_its_own():
    state = start([["h1", "h2", "h3", "h4"], [5], [28], []], "1 swap", teams=True, pieu=True, position={"pieus": [2]})
    assert offered(state) == ["play 1 on 28", "play swap on 28 with 5"]
    assert horses(start([ALL_HOME, [], [], []], "1", ["play 1 start"], teams=True))[2] == [28]


def test_a_seven_is_never_shared_with_the_partner():
    assert offered(start([[55, *ALL_HOME[1:]], [], [9], []], "7", teams=True)) == []
    state = start([[55, "h2", "h3", "h4"], [], [9], []], "7", ["play 7", "step 55"], teams=True)
    assert state.moves() == state.game.start(state.position()).moves() == ["step h4"]


def test_a_partners_horse_is_captured_and_swapped_like_any_other():
    assert offered(start([[3], [], [8], []], "swap", teams=True)) == ["play swap on 3 with 8"]
    assert horses(start([[3], [], [8], []], "5", ["play 5 on 3"], teams=True))[2] == []


def test_on_its_turn_a_seat_may_exchange_once_and_the_partner_must_answer_blind():
    state = start(NOBODY_OUT, "5 10", ["give 10"], teams=True)
    assert (state.player, state.moves(), state.view(2)["hand"]) == (2, ["give 6", "give 8"], ["6", "8"])
    after(state, "give 6")
    assert (state.player, state.moves(), state.view(2)["hand"]) == (0, ["discard 5", "discard 6"], ["8", "10"])


def test_there_is_no_exchange_with_an_empty_hand_without_teams_or_when_it_is_off():
    assert not offered(start(NOBODY_OUT, "", teams=True, position={"hands": [["5"], ["5"], [], []]}), "give")
    assert not offered(start(NOBODY_OUT, "5"), "give")
    assert not offered(start(NOBODY_OUT, "5", teams=True, exchange="off"), "give")
    assert not offered(start(NOBODY_OUT, "5", teams=True, exchange="deal"), "give")


def test_after_a_deal_all_give_from_the_lead_and_cards_change_hands_together():
    state = dealt(tablee.load("tactik", teams=True, exchange="deal").start({"lead": 3}), ["2", "3", "5", "6"] * 4)
    for seat, card in [(3, "2"), (0, "3"), (1, "5"), (2, "6")]:
        assert (state.player, state.moves()) == (seat, [f"give {card}"])
        assert all(len(set(hand)) == 1 for hand in state.position()["hands"])
        state.play(f"give {card}")
    assert (state.player, state.position()["hands"][3]) == (3, ["2", "2", "2", "5"])


def test_the_other_team_never_sees_the_gifts():
    hands = [["5"], ["2"], ["6"], ["3"]]
    match = Transcript(tablee.load("tactik", teams=True), {"hands": hands}, ["give 5", "give 6"])
    cards = [[event.get("card") for event in match.events(seat)] for seat in (0, 1, 2, None)]
    assert cards == [["5", None, "5"], [None] * 3, [None, "6", "5"], [None] * 3]


@pytest.mark.parametrize(
    ("placed", "teams", "scores"),
    [
        ([["h1"], [27, 26, 25]], False, [1, 0]),
        ([[10], [39]], False, [0, 1]),
        ([[10], [38]], False, [1, 1]),
        ([["h1", 0], ["h3"]], False, [0, 1]),
        ([[0], []], False, [1, 0]),
        ([[5], [22], [33], []], True, [1, 0, 1, 0]),
    ],
)
def test_at_the_round_limit_most_horses_home_wins_then_most_distance(placed, teams, scores):
    state = start(placed, "5", ["discard 5"], position={"turns": 3 * len(placed) - 1}, max_rounds=3, teams=teams)
    assert (state.scores(), state.outcome()["reason"]) == (scores, "max_rounds")


def test_the_defaults_and_the_leaflet_preset():
    defaults = {"players": 4, "teams": False, "exchange": "turn", "pieu": False, "forced_play": False}
    defaults |= {"jokers": 2, "home": 6, "max_rounds": 2000}
    assert tablee.load("tactik").options == defaults
    leaflet = {"pieu": True, "forced_play": True, "exchange": "deal", "home": 4}
    assert tablee.load("tactik", preset="leaflet").options == defaults | leaflet


def test_teams_need_four_players():
    with pytest.raises(tablee.InvalidOption, match="needs 4 players, not 3"):
        tablee.load("tactik", players=3, teams=True)
