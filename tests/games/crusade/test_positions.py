"""A position is refused with its cause, or plays to the end."""

import copy
import random

import pytest

import tablee
from tablee.core.rng import Rng
from tests.games.crusade.deck import hold, plant
from tests.games.crusade.random_games import moments

SHOT = {"task": "attack", "attacker": 1, "weapon": "shot", "target": 0}
MUTANTS = 4
LONGEST_GAME = 5000


@pytest.mark.parametrize(
    ("figures", "position", "cause"),
    [
        (["bolter z99"], {}, r"figures\[0\].square must be the name of a square"),
        (["bolter d9", "ork d9"], {}, "second figure on d9"),
        (["bolter e10", "dreadnought d9"], {}, "second figure on e10"),
        (["bolter d9", "dreadnought e8"], {}, "no wall or closed door"),
        (["bolter d9", "ork c9"], {}, "a square of a board"),
        (["bolter i3"], {}, "his squad's dock"),
        (["bolter d9 life=2"], {}, "life must be a whole number from 1 to 1"),
        (["bolter d9", "blip genestealer d4"], {}, "cannot be blip"),
        (["bolter d9", "blip ork k9"], {}, "a marine sees the blip on k9"),
        (["bolter d9", "object k9"], {}, "this mission has none"),
        (["heavy_bolter d9", "heavy_bolter d10"], {}, "one sergeant and four marines"),
        (["ork d9"], {}, "no marine in play"),
        (["bolter d9", "chaos_commander k9", "chaos_commander k10"], {}, "quarry"),
        (["bolter d9"], {"squad": {"chapter": "ultramarines", "orders": ["heavy_weapon"]}}, "do not have"),
        (["bolter d9"], {"won": True}, "without its primary objective"),
        (["bolter d9"], {"bearer": 0}, "thing to carry out"),
        (["bolter d9"], {"stage": "muster"}, "sergeant"),
        (["bolter d9"], {"deck": {"frenzy": 2}}, "frenzy must be a whole number from 0 to 1"),
        (["bolter d9"], {"deck": {"picnic": 1}}, "unknown key 'picnic'"),
        (["bolter d9"], {"dice": [1]}, "no attack is under way"),
        (["bolter d9"], {"turn": {"marine": 0, "melta": True}}, "nobody to strike"),
        (["bolter d9", "ork k9"], {"turn": {"marine": 1}}, "a marine of that seat"),
        (["bolter d9", "ork k9"], {"aliens": [1, 1]}, "once each"),
        (["bolter d9", "ork k9"], {"tasks": [SHOT], "dice": [3]}, "a face that it does not have"),
        (["bolter d9", "genestealer k9"], {"tasks": [SHOT]}, "has no shot"),
    ],
)
def test_a_position_that_cannot_arise_is_refused_with_its_cause(figures, position, cause):
    with pytest.raises(tablee.InvalidPosition, match=cause):
        plant(*figures, **position)


def test_an_empty_position_is_the_opening():
    position = hold().start({}).position()
    assert (position["stage"], position["pool"], sum(position["deck"].values())) == ("muster", 8, 28)
    assert (sum(position["bag"].values()), position["quarry_in_pool"]) == (31, True)


def places(data):
    """Every (holder, key) in a position."""
    for key in list(data) if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from places(data[key])


def mutate(position, others, rng):
    """Spoil one value, or put in its place one that the same key has had at some moment of the game."""
    part = rng.choice([position, position, position["turn"], position["tasks"] or position])
    holder, key = rng.choice(
        list(places(part))
        if rng.random() < 0.7 or part is not position
        else [*zip([part] * len(part), part, strict=True)]
    )
    value = holder[key]
    alike = [other[name] for other, name in places(rng.choice(others)) if name == key]
    if isinstance(value, bool):
        holder[key] = not value
    elif isinstance(value, int) and rng.random() < 0.7:
        holder[key] = value + rng.choice([-2, -1, 1, 2, 5])
    elif alike and rng.random() < 0.8:
        holder[key] = copy.deepcopy(rng.choice(alike))
    else:
        holder[key] = rng.choice([None, 0, 1, "", "x", [], {}])


def mutants_play_out(seed, every):
    """How many were played, and how many refused."""
    rng, dice, played, refused = random.Random(seed), Rng(seed), 0, 0
    history = [(state.game, state.position()) for state, _ in moments(seed, max_rounds=4)]
    positions = [position for _, position in history]
    for game, position in history[::every] * MUTANTS:
        mutant = copy.deepcopy(position)
        mutate(mutant, positions, rng)
        try:
            state = game.start(mutant)
        except tablee.InvalidPosition:
            refused += 1
            continue
        played += 1
        assert state.sight(0).view() == state.view(0)
        for _ in range(LONGEST_GAME):
            if state.player == tablee.OVER:
                break
            state.apply(state.random_action(dice))
        assert state.outcome()["reason"]
    return played, refused


@pytest.mark.parametrize("seed", range(4))
def test_a_mutated_position_is_refused_or_plays_to_the_end(seed):
    assert min(mutants_play_out(seed, every=7)) > 0
