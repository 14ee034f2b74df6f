from collections import Counter
from copy import copy
from functools import cache

import pytest

import tablee
from tablee.games.monkey.rules.cards import COPIES, cards_in
from tests.games.monkey.model import Model
from tests.games.monkey.table import after, deal, seeded_steps
from tests.games.monkey.worlds import Forgetful, Worlds, certainties

MOST_WORLDS = 400
SAMPLES = 60
LOOKS_EVERY = 9


def guesses(state, watcher, seat, samples=SAMPLES):
    sight = state.sight(watcher)
    positions = [sight.sample(seed).position() for seed in range(samples)]
    return {(tuple(position["hands"][seat]), tuple(position["rows"][seat])) for position in positions}


def picked_up(row="11", **rest):
    """Seat 1 holds 2, 5 and 9, and everyone knows it. It is to play on an empty pile."""
    state = deal("10 10 3 3 | | 4", f"6 | 1 {row} | 6", "2 5 9", {"free_take": True}, turn=1, **rest)
    state.play("take")
    return state.game.start({**state.position(), "turn": 1})


def test_a_pile_seen_to_be_picked_up_is_known_to_everyone():
    for watcher in (0, 2, None):
        assert {hand for hand, _ in guesses(picked_up(), watcher, 1)} == {("2", "5", "9")}


def test_a_look_is_known_to_the_looker_alone_and_its_slot_to_all():
    state = after(deal("3 4 | 4 | 4", "6 | 9 10 | 6"), "play 3", "peek 1 2")
    assert {row[1] for _, row in guesses(state, 0, 1)} == {"10"}
    for watcher in (1, 2, None):
        assert len({row[1] for _, row in guesses(state, watcher, 1)}) > 6
        assert state.view(watcher)["seats"][1]["row"][1] == {"card": None, "seen_by": [0]}


def test_in_a_sample_another_seat_knows_the_guessed_card_where_it_looked():
    sample = after(deal("3 4 | 4", "6 | 9"), "play 3", "peek 1 1").sight(1).sample(5)
    assert sample.view(0)["seats"][1]["row"][0]["card"] == sample.position()["rows"][1][0]


def test_the_trader_knows_the_card_that_it_put_in_its_row():
    assert {row[1] for _, row in guesses(after(picked_up(), "play 2", "swap 9 with 2"), 1, 1)} == {"9"}


def test_after_a_trade_any_card_of_the_old_hand_may_be_in_the_slot_and_the_rest_are_in_the_hand():
    found = guesses(after(picked_up(), "play 2", "swap 9 with 2"), 0, 1)
    assert {row[1] for _, row in found} == {"5", "9"}
    assert all({"5", "9"} <= {*hand, row[1]} for hand, row in found)


def test_whoever_knew_the_slot_knows_that_its_card_went_into_the_hand():
    state = after(deal("3 4 | 1 2 5 | 4", "6 | 11 | 6"), "play 3", "peek 1 1")
    state = after(state.game.start({**state.position(), "pile": []}), "play 2", "swap 5 with 1")
    assert [state.view(watcher)["seats"][1]["hand"] for watcher in (0, 2)] == [["11"], []]
    assert state.view(0)["seats"][1]["row"][0]["card"] is None


def test_a_look_at_a_traded_slot_tells_what_stayed_in_the_hand():
    state = after(picked_up(), "play 2", "swap 9 with 2")
    state = after(state.game.start({**state.position(), "turn": 0}), "play 3", "peek 1 2")
    assert [state.view(watcher)["seats"][1]["hand"] for watcher in (0, 2)] == [["5"], []]


def test_a_remembered_card_that_an_emptied_hand_never_played_is_in_the_slot_even_after_refilling():
    state = after(picked_up(row="5"), "play 2", "swap 9 with 2")
    state = after(state.game.start({**state.position(), "turn": 1, "stock": 9}), "play 5 5", *["card 7"] * 3)
    assert state.view(None)["seats"][1]["row"][1]["card"] == "9"


@cache
def watched(seed):
    """Every few decisions: a state, a watcher, and what the exact model and the forgetful one know of each seat."""
    model, found = None, []
    for number, (state, step) in enumerate(seeded_steps(seed, max_rounds=35, players=2 + seed % 3)):
        if model is None:
            model, watcher = Model(state.game.options), [0, 1, None, 0][seed % 4]
            exact, kept = ([kind(watcher, seat) for seat in range(state.game.players)] for kind in (Worlds, Forgetful))
        if step is None or any(len(known.worlds) > MOST_WORLDS for known in exact):
            return found
        if state.player != tablee.CHANCE and number % LOOKS_EVERY == 0:
            found.append((state.copy(), watcher, [*map(copy, exact)], [*map(copy, kept)]))
        model.play(step)
        for note in model.notes:
            for known in exact + kept:
                known.note(*note)


def shown_by(seen):
    row = [slot["card"] or "" if slot else "" for slot in seen["row"]]
    return Counter(certainties([(seen["hand"], row)])) + Counter(("held", card) for card in seen["hand_or_row"])


def test_the_view_has_what_the_slow_model_is_sure_of_and_no_more_but_for_what_may_be_forgotten():
    tangled = views = poorer = 0
    for seed in range(60):
        for state, watcher, exact, forgetful in watched(seed):
            for seen, known, kept in zip(state.view(watcher)["seats"], exact, forgetful, strict=True):
                shown, sure = shown_by(seen), Counter(certainties(known.worlds))
                assert shown == Counter(certainties(kept.worlds))
                assert shown <= sure if kept.forgot else shown == sure
                tangled += known.unseen_trades >= 2
                views, poorer = views + 1, poorer + (shown != sure)
    assert tangled > 50
    assert poorer < views / 1000


@pytest.mark.parametrize("seed", range(24, 36))
def test_samples_lose_nothing_that_is_known_and_fix_nothing_that_is_not(seed):
    """A fact common to the first samples is tried again on many more, since it may be merely likely.

    With next to no card undrawn, counting proves more than the model does, so only losses are looked for.
    """
    for state, watcher, knowledge, _ in watched(seed):
        sight, common = state.sight(watcher), [set() for _ in knowledge]
        sure = [certainties(known.worlds) for known in knowledge]
        may_be_counted = len(cards_in(state.undrawn)) < COPIES
        for number in range(10 if may_be_counted else 1000):
            position = sight.sample(number).position()
            for worlds, hand, row in zip(common, position["hands"], position["rows"], strict=True):
                worlds.add((tuple(hand), tuple(row)))
            if number >= 3 and [certainties(worlds) for worlds in common] == sure:
                break
        for worlds, facts in zip(common, sure, strict=True):
            assert Counter(facts) <= Counter(certainties(worlds))
            assert may_be_counted or certainties(worlds) == facts


def test_a_sample_is_always_a_world_of_the_slow_model_but_for_what_may_be_forgotten():
    allowed = []
    for seed in range(60):
        for state, watcher, exact, forgetful in watched(seed):
            position = state.sight(watcher).sample(seed).position()
            for known, kept, hand, row in zip(exact, forgetful, position["hands"], position["rows"], strict=True):
                allowed.append(known.allow(hand, row))
                assert kept.allow(hand, row)
                assert allowed[-1] or kept.forgot
    assert allowed.count(False) < len(allowed) / 500
    assert len(allowed) > 300


def test_that_a_hand_took_back_one_card_or_another_is_forgotten_once_neither_is_known_to_be_held():
    """The slot has a 5 or a 9. Trading it puts that card in the hand, which no fact of a memory can say."""
    known = [{}, {"seen_by": [[1]], "traded": [1], "everyone": {"may_be": [["5", "9"]]}}]
    state = deal("4 | 2 7", "6 | 9", turn=1, known=known)
    assert {row[0] for _, row in guesses(state, 0, 1)} == {"5", "9"}
    assert {hand for hand, _ in guesses(after(state, "play 2", "swap 7 with 1"), 0, 1)} > {("5",), ("9",)}


def test_a_card_picked_up_after_a_trade_cannot_be_in_that_slot():
    known = [{}, {"seen_by": [[1], [1]], "traded": [1], "everyone": {"hand": ["5"]}}]
    state = after(deal("4 | 2 5 7", "6 | 9 10", turn=1, known=known), "play 2", "swap 5 with 2")
    assert all("5" in (*hand, row[1]) for hand, row in guesses(state, 0, 1, samples=200))


def test_a_sample_finds_the_one_way_that_the_last_copies_can_be_shared():
    """One 5 and one 9 are not discarded. Seat 2's slot can only have the 5, so seat 1's has the 9."""
    known = [
        {},
        {"seen_by": [[1]], "traded": [1], "everyone": {"may_be": [["5", "9"]]}},
        {"seen_by": [[2]], "traded": [1], "everyone": {"may_be": [["5", "8"]]}},
    ]
    state = deal("4 | 4 | 4", "6 | 9 | 5", discards=["5", "9"] * 5 + ["8"] * 6, known=known)
    assert {row[0] for _, row in guesses(state, 0, 1)} == {"9"}
