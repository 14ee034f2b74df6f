import copy
import json
import random
from pathlib import Path

import pytest

import tablee
from tests.games.monkey.table import after, deal, seeded_steps, shows

BASE = {"hands": [["5"], ["9"]], "rows": [["2"], ["4"]]}
ODD_VALUES = [None, 0, 1, 3, -1, 99, True, "", "5", "monkey", "trading", "dealing", "rewarding", [], [0], ["1"], {}]


def test_a_position_has_the_keys_of_the_rules_and_rows_of_four():
    rows = [["2", "", "", ""], ["4", "", "", ""]]
    wanted = {**BASE, "rows": rows, "turn": 0, "pile": [], "discards": [], "stock": 0, "turns": 0, "out": []}
    assert tablee.load("monkey", players=2).start(BASE).position() == wanted


def test_at_a_position_no_seat_knows_a_row_card_or_another_hand():
    for seat in deal("5 | 9").view(0)["seats"]:
        assert seat["row"][0]["card"] is None
        assert "9" not in seat["hand"]


def test_a_position_with_a_seat_out_is_over():
    state = deal("5 | ", "6 | ", out=[1])
    assert state.scores() == [0, 1]


def test_a_refill_keeps_the_extra_turn_that_follows_it():
    state = after(deal("7 4 4 | 9", stock=2), "play 7")
    shows(after(state.game.start(state.position()), "card 1"), turn=0)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"hands": [["5"] * 7, ["9"]]}, "more than 6 of the card 5"),
        ({"pile": ["monkey=3"] * 4, "discards": ["monkey"] * 3}, "more than 6 of the card monkey"),
        ({"hands": [["12"], ["9"]]}, r"hands\[0\]\[0\] must be one of"),
        ({"hands": [["monkey=3"], ["9"]]}, "must be one of"),
        ({"rows": [["2"] * 5, []]}, "4 at most"),
        ({"stock": 69}, "only 68 cards"),
        ({"out": [1]}, "seats that have no card"),
        ({"hands": [[], ["9"]], "rows": [[], []]}, "seats that have no card"),
        ({"hands": [[], ["9"]], "rows": [[], []], "out": [0]}, "turn of a seat that is out"),
        ({"beans": [[1], [1]]}, "unknown key 'beans'"),
        ({"stage": "flipping"}, "empty draw pile"),
        ({"stage": "trading"}, "needs a Sparrow"),
        ({"stage": "dealing"}, "seat by seat"),
        ({"stage": "finished"}, "has not ended"),
        ({"known": [{"everyone": [{"hand": ["9"]}]}, {}]}, "not there"),
        ({"known": [{"everyone": [{"row": ["2"]}]}, {}]}, "without a look or a trade"),
        ({"known": [{"seen_by": [[], [1]]}, {}]}, "has no card"),
        ({"known": [{"everyone": {"hand": ["9"]}}, {}]}, "not there"),
        ({"known": [{"everyone": []}, {}]}, "not there"),
        ({"known": [{"traded": [1]}, {}]}, "their owner has seen"),
        ({"known": [{"seen_by": [[0]], "traded": [1, 1]}, {}]}, "each once"),
        ({"known": [{"seen_by": [[0]], "traded": [1], "seat 1": {"may_be": [["3", "4"]]}}, {}]}, "not there"),
        ({"known": [{"seen_by": [[0]], "traded": [1], "everyone": {"hand_or_row": [["9"]]}}, {}]}, "not there"),
    ],
)
def test_a_position_that_cannot_arise_is_refused_with_the_cause(change, cause):
    with pytest.raises(tablee.InvalidPosition, match=cause):
        tablee.load("monkey", players=2).start({**BASE, **change})


def test_there_are_only_so_many_bean_cards():
    with pytest.raises(tablee.InvalidPosition, match="more than 4 bean cards worth 3"):
        deal("5 | 9", options={"beans": True}, beans=[[3, 3, 3], [3, 3]])


def spoil(data, rng):
    key = rng.choice(list(data) if isinstance(data, dict) else range(len(data)))
    if isinstance(data[key], dict | list) and data[key] and rng.random() < 0.8:
        spoil(data[key], rng)
    else:
        data[key] = copy.deepcopy(rng.choice(ODD_VALUES))


@pytest.mark.parametrize("seed", range(6))
def test_a_spoilt_position_is_refused_or_can_be_played_and_sampled(seed):
    rng, dice, accepted = random.Random(seed), tablee.Rng(seed), 0
    for state, _ in seeded_steps(seed, max_rounds=15):
        position = state.position()
        spoil(position, rng)
        try:
            spoilt = state.game.start(position)
        except tablee.InvalidPosition:
            continue
        accepted += 1
        for _ in range(5):
            if spoilt.player != tablee.OVER:
                spoilt.apply(spoilt.random_action(dice))
        sample = spoilt.sight(0).sample(seed)
        assert state.game.start(sample.position()).view(0) == spoilt.view(0)
    assert accepted


def test_any_position_leaves_the_stock_empty_unless_it_says_otherwise():
    game = tablee.load("monkey", players=2)
    assert [game.start(position).position()["stock"] for position in (None, {}, {"turn": 0})] == [24, 0, 0]


RELEASED = json.loads(Path(__file__).with_name("released_positions.json").read_text("utf-8"))


@pytest.mark.parametrize("kept", RELEASED, ids=range(len(RELEASED)))
def test_a_position_that_lists_worlds_opens_with_the_views_that_the_first_release_gave(kept):
    game = tablee.load("monkey", **kept["options"])
    state = game.start(kept["position"])
    for seat, seen in zip([None, *range(game.players)], kept["seen"], strict=True):
        assert state.view(seat)["seats"] == seen
        assert game.start(state.sight(seat).sample(1).position()).view(seat) == state.view(seat)
