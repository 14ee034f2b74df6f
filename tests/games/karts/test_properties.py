"""What holds in every race, whatever is played and wherever it starts."""

import copy
import random
from collections import Counter

import pytest

import tablee
from tests.games.karts import model
from tests.games.karts.random_races import crowded_position, random_options, random_step

ITEMS = list(model.all_cards(4))
JUNK = [None, -1, 71, 10**30, 1.5, "", "x", "inn5", [], [0], {}, {"x": 1}, True]
STAGES = ["to_roll", "rolling", "moving", "landed", "drawing", "dealing", "finished"]


def crowded_start(rng, **fixed):
    options = {**random_options(rng), **fixed}
    return tablee.load("karts", **options).start(crowded_position(rng, options["players"]))


def states_to_the_end(rng, state):
    yield state
    while state.player != tablee.OVER:
        state.play(random_step(rng, state))
        yield state


def assert_no_card_is_made_or_lost(state):
    """The decks are not in a position, so this alone looks inside the state."""
    position = state.position()
    in_decks = Counter(dict(zip(ITEMS, state.decks, strict=True)))
    cards = in_decks + model.cards_out(position["horses"], position["hazards"])
    assert min(state.decks) >= 0, position
    assert cards == model.all_cards(state.game.players), position


def assert_no_square_is_shared_between_turns(state):
    position = state.position()
    if "move" not in position:
        squares = [model.square(horse["at"]) for horse in position["horses"]] + [int(at) for at in position["hazards"]]
        taken = [square for square in squares if square]
        assert len(taken) == len(set(taken)), position


def assert_position_round_trips(state):
    twin = state.game.start(state.position())
    assert twin.position() == state.position()
    assert (twin.player, twin.actions(), twin.chances()) == (state.player, state.actions(), state.chances())


INVARIANTS = [assert_no_card_is_made_or_lost, assert_no_square_is_shared_between_turns, assert_position_round_trips]


@pytest.mark.parametrize("invariant", INVARIANTS)
def test_at_every_step_of_a_race(invariant):
    for seed in range(100):
        rng = random.Random(seed)
        for state in states_to_the_end(rng, crowded_start(rng, max_rounds=6)):
            invariant(state)


def test_a_race_reloaded_at_every_step_goes_the_same_way():
    for seed in range(100):
        rng = random.Random(seed)
        state = crowded_start(rng, max_rounds=3)
        while state.player != tablee.OVER:
            reloaded = state.game.start(state.position())
            step = random_step(rng, state)
            state.play(step)
            reloaded.play(step)
            assert reloaded.position() == state.position()


def slots_of(data):
    for key in list(data) if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from slots_of(data[key])


def plausible_value(rng, key, old):
    if isinstance(old, bool):
        return not old
    if key in ("item", "kart", "stage"):
        return rng.choice({"item": [*ITEMS, None], "kart": [*model.KARTS, None], "stage": STAGES}[key])
    if isinstance(old, int):
        return rng.choice([old + rng.randint(-3, 3), rng.randint(0, 3), rng.randint(0, 70)])
    return rng.choice([0, 1, 2, *model.INNS, "trap", "green"])


def mutated(rng, position):
    position = copy.deepcopy(position)
    for _ in range(rng.randint(1, 3)):
        in_move = isinstance(position.get("move"), dict) and position["move"] and rng.random() < 0.5
        holder, key = rng.choice(list(slots_of(position["move"] if in_move else position)))
        if rng.random() < 0.05:
            del holder[key]
        else:
            holder[key] = copy.copy(rng.choice(JUNK)) if rng.random() < 0.1 else plausible_value(rng, key, holder[key])
    return position


def load_mutants(seed):
    """Counts how many of the mutants of one race's positions were refused, and how many played to their end."""
    rng = random.Random(seed)
    fates = Counter()
    for state in states_to_the_end(rng, crowded_start(rng, max_rounds=1)):
        try:
            mutant = state.game.start(mutated(rng, state.position()))
        except tablee.InvalidPosition:
            fates["refused"] += 1
            continue
        for later in states_to_the_end(rng, mutant):
            for invariant in INVARIANTS:
                invariant(later)
        assert sum(mutant.scores()) >= 1
        fates["played"] += 1
    return fates


def test_a_mutated_position_is_refused_or_plays_soundly_to_its_end():
    fates = sum((load_mutants(seed) for seed in range(300)), Counter())
    assert min(fates["refused"], fates["played"]) > 500
