import copy
import random

import pytest

import tablee
from tests.games.tactik.tables import any_options, lively_move

HOME = ["h1", "h2", "h3", "h4"]
HANDS = [["5"], ["6"], ["8"], ["9"]]
NOBODY_ELSE = [[], [], []]


def test_keys_left_out_take_their_opening_values():
    opening = {"turn": 0, "lead": 0, "turns": 0, "horses": [[], []], "hands": [[], []], "discards": [], "pieus": []}
    assert tablee.load("tactik", players=2).start({}).position() == opening


@pytest.mark.parametrize(
    ("position", "options", "cause"),
    [
        ({"horses": [[56], *NOBODY_ELSE]}, {}, "from 0 to 55"),
        ({"horses": [["h5"], *NOBODY_ELSE]}, {"home": 4}, "one of h1, h2, h3, h4"),
        ({"horses": [[3], [3], [], []]}, {}, "another horse stands"),
        ({"horses": [["h1", "h1"], *NOBODY_ELSE]}, {}, "another horse stands"),
        ({"horses": [[1, 2, 3, 4, 5], *NOBODY_ELSE]}, {}, "4 at most"),
        ({"horses": [HOME, HOME, [], []]}, {}, "two sides"),
        ({"hands": [["4"], *NOBODY_ELSE]}, {}, "must be one of"),
        ({"hands": [["1", "2", "3", "5", "6"], *NOBODY_ELSE]}, {}, "4 at most"),
        ({"hands": HANDS, "discards": ["5"] * 4}, {}, "one 5 too many"),
        ({"discards": ["joker"]}, {"jokers": 0}, "one joker too many"),
        ({"horses": [[0], *NOBODY_ELSE], "pieus": [0]}, {}, "without the option"),
        ({"pieus": [1]}, {"pieu": True}, "no horse on its start"),
        ({"horses": [[0], [14], [], []], "pieus": [1, 0]}, {"pieu": True}, "rising order"),
        ({"turns": 9}, {"max_rounds": 2}, "from 0 to 8"),
        ({"discards": ["7"], "move": {"stage": "seven", "steps": 3}}, {}, "no move"),
        ({"move": {"stage": "joker", "card": "1"}}, {}, "not a joker"),
        ({"hands": [[], ["5"], [], []], "move": {"stage": "dealing"}}, {}, "one at a time"),
        ({"hands": HANDS, "move": {"stage": "giving"}}, {}, "no exchange is due"),
        ({"hands": HANDS, "move": {"stage": "giving", "gifts": ["6", "", "", ""]}}, {"teams": True}, "giver's hand"),
        ({"hands": HANDS, "notes": [{"seat": 0, "card": "5"}]}, {}, "discards do not end"),
        ({"hands": HANDS, "notes": [{"seat": 0, "card": "5", "back": "8"}]}, {"teams": True}, "did not hold"),
        ({"hands": HANDS, "leftovers": [["6"], *NOBODY_ELSE]}, {}, "not dealt that 6"),
    ],
)
def test_a_position_that_cannot_arise_is_refused_with_its_cause(position, options, cause):
    with pytest.raises(tablee.InvalidPosition, match=cause):
        tablee.load("tactik", **options).start(position)


def spoil(data, rng):
    while True:
        key = rng.choice(list(data) if isinstance(data, dict) else range(len(data)))
        if not (isinstance(data[key], dict | list) and data[key] and rng.random() < 0.85):
            data[key] = rng.choice([None, 0, 1, 2, 3, 7, 55, "5", "1", "joker", "h1", "giving", "seven", "dealing", []])
            return
        data = data[key]


@pytest.mark.parametrize("seed", range(8))
def test_a_spoilt_position_is_refused_or_can_be_played_on(seed):
    rng, dice = random.Random(seed), tablee.Rng(seed)
    game = tablee.load("tactik", **any_options(rng))
    state, accepted = game.start(), 0
    for _ in range(200):
        state.play(lively_move(state, dice))
        position = copy.deepcopy(state.position())
        spoil(position, rng)
        try:
            spoilt = game.start(position)
        except tablee.InvalidPosition:
            continue
        accepted += 1
        for _ in range(6):
            spoilt = game.start(spoilt.sight(rng.randrange(game.players)).sample(seed).position())
            if spoilt.player != tablee.OVER:
                spoilt.apply(spoilt.random_action(dice))
    assert accepted
