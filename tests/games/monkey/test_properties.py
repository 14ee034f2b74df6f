from collections import Counter

import pytest

import tablee
from tests.games.monkey.model import KINDS, Model, face
from tests.games.monkey.table import seeded_steps

SEEDS = range(30)


@pytest.mark.parametrize("seed", SEEDS)
def test_the_engine_agrees_with_a_plain_model(seed):
    model = None
    for state, step in seeded_steps(seed, max_rounds=[60, 60, 8][seed % 3]):
        model = model or Model(state.game.options)
        weights = {state.name(action): weight for action, weight in state.chances()}
        assert (weights or dict.fromkeys(state.moves())) == model.offer
        assert {tablee.CHANCE: "chance", tablee.OVER: "over"}.get(state.player, state.player) == model.player
        if state.player != tablee.CHANCE:
            position = state.position()
            assert position["hands"] == [sorted(hand, key=KINDS.index) for hand in model.hands]
            assert position["discards"] == sorted(model.discards, key=KINDS.index)
            for key in ("rows", "pile", "stock", "turn", "turns", "out", *["beans"] * model.options["beans"]):
                assert position[key] == getattr(model, key), key
        if step:
            model.play(step)
    assert state.outcome()["places"] == model.places


@pytest.mark.parametrize("seed", SEEDS[:12])
def test_a_turn_always_has_a_move_and_is_never_that_of_a_finished_player(seed):
    for state, step in seeded_steps(seed, play_on=True, beans=False):
        assert bool(state.actions()) == bool(step)
        if state.player >= 0:
            position = state.position()
            assert position["hands"][state.player] or any(position["rows"][state.player])
            assert state.player not in position["out"]


def test_nobody_plays_on_after_a_failed_row_card():
    failures = 0
    for seed in SEEDS[:12]:
        for state, step in seeded_steps(seed, beans=False):
            if step and step.startswith("row"):
                seat, later = state.player, state.copy()
                later._events = []
                later.play(step)
                if later._events[0].kind == "failed":
                    failures += 1
                    assert later.player != seat
                    assert len(later.position()["hands"][seat]) == len(state.position()["pile"]) + 1
                    assert later.position()["pile"] == []
    assert failures > 20


@pytest.mark.parametrize("seed", SEEDS[:12])
def test_scores_and_places_match_who_went_out(seed):
    gone = []
    for state, _ in seeded_steps(seed, beans=False):
        if state.player != tablee.CHANCE:
            gone += [holding.seat for holding in state.holdings if not holding.cards_left and holding.seat not in gone]
    places = state.outcome()["places"]
    assert [places[seat] for seat in gone] == list(range(1, len(gone) + 1))
    assert state.scores() == [seat == gone[0] for seat in range(len(places))]


@pytest.mark.parametrize("seed", SEEDS[:12])
def test_no_card_is_created_or_lost(seed):
    drawn, deal = Counter(), 1
    for state, step in seeded_steps(seed, max_rounds=40):
        position = state.position()
        if position.get("deal", 1) != deal:
            drawn, deal = Counter(), deal + 1
        places = [*position["hands"], *position["rows"], position["pile"], position["discards"]]
        assert Counter(face(card) for place in places for card in place if card) == drawn
        if step and step.startswith("card"):
            drawn[step.split()[1]] += 1
        assert max(drawn.values()) <= 6
