"""Sets in a word agree with plain lists, up to the highest bit."""

import random

import pytest

from tablee import Rng
from tablee.core import bits

SETS = [[0], [62], list(range(63)), *(sorted(random.Random(size).sample(range(63), size)) for size in range(1, 63, 4))]


@pytest.mark.parametrize("members", SETS)
def test_a_set_agrees_with_its_list(members):
    word, listed = sum(bits.bit(member) for member in members), []
    bits.add_bits(word, 100, listed)
    assert listed == [100 + member for member in members]
    assert [number for number in range(63) if bits.has_bit(word, number)] == bits.listed(word) == members
    assert [bits.nth_bit(word, rank) for rank in range(bits.count_bits(word))] == members
    assert [bits.pick_bit(word, Rng(seed)) for seed in range(20)] == [Rng(seed).pick(members) for seed in range(20)]


def test_a_bit_is_set_or_cleared_whatever_it_was():
    assert [bits.with_bit(word, 1, present) for word in (5, 7) for present in (True, False)] == [7, 5, 7, 5]


def test_the_bits_below_a_number_leave_it_out():
    assert [bits.bits_below(number) for number in (0, 3, 62)] == [0, 0b111, 2**62 - 1]
    assert bits.count_bits(0) == 0
