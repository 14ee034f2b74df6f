"""The engine and the plain model ask the same questions and reach the same positions."""

import random

import pytest

import tablee
from tests.games.karts import model
from tests.games.karts.random_races import crowded_position, random_options, random_step, random_variant

RACES_PER_BATCH = 150


def question_of(state):
    if state.player == tablee.CHANCE:
        return model.CHANCE, {state.name(action): weight for action, weight in state.chances()}
    return state.player, dict.fromkeys(state.moves())


def assert_same_position(state, plain, story):
    position = state.position()
    assert position["horses"] == [{key: horse[key] for key in model.NEW_HORSE} for horse in plain.horses], story
    assert position["hazards"] == {str(at): card for at, card in plain.hazards.items()}, story


def race_side_by_side(seed, crowded, varied=False):
    rng = random.Random(seed)
    variant = random_variant(rng) if varied else {}
    options = random_options(rng) | variant
    position = crowded_position(rng, options["players"], **variant) if crowded else {}
    state = tablee.load("karts", **options).start(position)
    karts = [None if kart == "random" else kart for kart in options["karts"].split(",")]
    plain = model.Model(position, **{**options, "karts": karts})
    story = [seed, options, position]
    questions = plain.race()
    question = next(questions)
    while question:
        assert question_of(state) == question, story
        if plain.turn_is_fresh:
            assert_same_position(state, plain, story)
        story.append(step := random_step(rng, state))
        state.play(step)
        try:
            question = questions.send(step)
        except StopIteration:
            question = None
    assert state.outcome()["winners"] == plain.winners, story
    assert [horse["at"] for horse in state.position()["horses"]] == [horse["at"] for horse in plain.horses], story


@pytest.mark.parametrize("batch", range(2))
def test_races_from_the_opening_agree_with_the_model(batch):
    for number in range(RACES_PER_BATCH):
        race_side_by_side(batch * RACES_PER_BATCH + number, crowded=False)


@pytest.mark.parametrize("batch", range(8))
def test_races_from_crowded_positions_agree_with_the_model(batch):
    for number in range(RACES_PER_BATCH):
        race_side_by_side(batch * RACES_PER_BATCH + number, crowded=True)


@pytest.mark.parametrize(("crowded", "races"), [(False, 60), (True, 400)])
def test_races_over_laps_and_with_other_decks_agree_with_the_model(crowded, races):
    for seed in range(races):
        race_side_by_side(seed, crowded, varied=True)
