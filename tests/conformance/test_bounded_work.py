"""In every game, however a position was reached, a sight, a sample and a view of it are little work."""

import json
from itertools import islice
from pathlib import Path

import pytest

import tablee
from tests.conformance.obsessed import obsessed_game
from tests.lines import lines_run

TASTES = 8
DECISIONS = 900
DECISIONS_APART = 23
# The options that give each game most to remember, the most lines for one question, and the most bytes for a position.
HEAVIEST = {
    "crusade": ({"players": 3, "boards": 4, "max_rounds": 300}, 10_000, 15_000),
    "formula": ({"players": 10, "street": True, "laps": 5, "wear": 1000}, 3000, 3000),
    "karts": ({"players": 4, "exact_finish": True}, 3000, 2000),
    "monkey": ({"players": 6, "free_take": True, "cat_depth": 72}, 90_000, 6000),
    "tactik": ({"players": 4, "teams": True, "forced_play": True, "jokers": 4}, 200_000, 3000),
}
# The worst that longer searches have found: late in a deal with a reshuffle, many exchanges and forced discards.
TANGLED_DEALS = json.loads(Path(__file__).with_name("tangled_tactik_deals.json").read_bytes())
TANGLED_LINES = 500_000


def most_lines(state, seat, seed):
    sights = []
    first = lines_run(lambda: sights.append(state.sight(seat)))
    return max(first, lines_run(lambda: sights[0].sample(seed)), lines_run(sights[0].view))


def test_every_game_is_searched_and_its_lines_are_counted():
    assert set(HEAVIEST) == set(tablee.game_ids())
    assert tablee.COMPILED or most_lines(tablee.load("karts").start(), None, 0) > 0


@pytest.mark.parametrize("game_id", HEAVIEST)
def test_players_who_favour_one_kind_of_move_cause_little_work(game_id):
    options, line_limit, byte_limit = HEAVIEST[game_id]
    game, lines, sizes = tablee.load(game_id, **options), [], []
    for seed in range(TASTES):
        for state in islice(obsessed_game(game, seed), 0, DECISIONS, DECISIONS_APART):
            lines += [most_lines(state, seat, seed) for seat in (state.player, None)]
            sizes.append(len(json.dumps(state.position())))
    assert len(sizes) > 5 * TASTES
    assert max(lines) <= line_limit
    assert max(sizes) <= byte_limit


@pytest.mark.parametrize("deal", TANGLED_DEALS)
def test_a_tangled_deal_of_tactik_is_guessed_with_few_dead_ends(deal):
    state = tablee.load("tactik", **deal["options"]).start(deal["position"])
    for seed in range(3):
        assert state.game.start(state.sight(None).sample(seed).position()).view() == state.view()
    assert max(most_lines(state, None, seed) for seed in range(3)) <= TANGLED_LINES
