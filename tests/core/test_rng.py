from collections import Counter
from itertools import permutations

import numpy as np
import pytest

import tablee
from tablee.core.rng import SystemRng


def test_it_is_the_published_xoshiro128_starstar():
    rng = tablee.Rng(0)
    rng._a, rng._b, rng._c, rng._d = 1, 2, 3, 4
    assert [rng.word() for _ in range(5)] == [11520, 0, 5927040, 70819200, 2031721883]


def test_every_bit_of_a_seed_counts():
    seeds = [0, -1, -2, *(1 << bit for bit in range(130)), *(-(1 << bit) for bit in range(2, 130))]
    assert len({tablee.Rng(seed).word() for seed in seeds}) == len(seeds)


def chi_square(counts, shares):
    total = sum(counts.values())
    return sum((counts[key] - total * share) ** 2 / (total * share) for key, share in shares.items())


def test_outcomes_come_by_their_weights():
    rng = tablee.Rng(1)
    counts = Counter(rng.weighted([(7, 4), (8, 2), (9, 1)]) for _ in range(20_000))
    assert chi_square(counts, {7: 4 / 7, 8: 2 / 7, 9: 1 / 7}) < 13.8  # p = 0.001


def test_the_first_roll_is_fair_across_neighbouring_seeds():
    counts = Counter(tablee.Rng(seed).below(6) for seed in range(12_000))
    assert chi_square(counts, dict.fromkeys(range(6), 1 / 6)) < 20.5


def test_every_order_of_a_shuffle_is_as_likely():
    rng, counts = tablee.Rng(1), Counter()
    for _ in range(12_000):
        cards = [0, 1, 2]
        rng.shuffle(cards)
        counts[tuple(cards)] += 1
    assert chi_square(counts, dict.fromkeys(permutations(range(3)), 1 / 6)) < 20.5


def test_the_system_generator_gives_every_face():
    rng = SystemRng()
    assert {rng.below(6) for _ in range(1000)} == set(range(6))


def test_a_seed_is_a_whole_number():
    with pytest.raises(TypeError):
        tablee.Rng(1.5)


class Index:
    """Like a NumPy integer: not an int, but able to stand for one."""

    def __init__(self, number):
        self.number = number

    def __index__(self):
        return self.number


def test_integers_of_other_libraries_are_taken_at_the_boundary():
    game = tablee.load("karts", players=Index(2))
    state = game.start()
    state.apply(Index(state.actions()[0]))
    assert state.view(Index(1))["horses"][0]["kart"] == "king"
    assert game.playouts(Index(2), seed=Index(1)) == game.playouts(2, seed=1)


def test_a_narrow_numpy_bound_gives_the_same_plain_number():
    drawn = tablee.Rng(3).below(np.int8(100))
    assert (type(drawn), drawn) == (int, tablee.Rng(3).below(100))
