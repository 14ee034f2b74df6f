"""Sets of the numbers 0 to 62, each in one machine word. Compiled, they cost no allocation and few branches."""

from mypy_extensions import i64

from tablee.core.rng import COMPILED, Rng


def bit(number: i64) -> i64:
    return 1 << number


def has_bit(bits: i64, number: i64) -> bool:
    return (bits >> number) & 1 != 0


def with_bit(bits: i64, number: i64, present: bool) -> i64:
    return bits | bit(number) if present else bits & ~bit(number)


def bits_below(number: i64) -> i64:
    """`number` is at most 62."""
    return (1 << number) - 1


def count_bits(bits: i64) -> i64:
    if not COMPILED:
        return int(bits).bit_count()
    bits -= (bits >> 1) & 0x5555555555555555
    bits = (bits & 0x3333333333333333) + ((bits >> 2) & 0x3333333333333333)
    bits = (bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0F
    return (bits * 0x0101010101010101) >> 56  # the product wraps, which leaves the sum of the bytes on top


def lowest_bit(bits: i64) -> i64:
    return count_bits((bits & -bits) - 1)


def nth_bit(bits: i64, rank: i64) -> i64:
    """The lowest has rank 0."""
    while rank > 0:
        bits &= bits - 1
        rank -= 1
    return lowest_bit(bits)


def pick_bit(bits: i64, rng: Rng) -> i64:
    """What `rng.pick` would draw from the sorted list."""
    return nth_bit(bits, rng.below(count_bits(bits)))


def listed(bits: i64) -> list[int]:
    members: list[int] = []
    add_bits(bits, 0, members)
    return members


def add_bits(bits: i64, first: i64, numbers: list[int]) -> None:
    """Append each member plus `first`, in order."""
    while bits != 0:
        numbers.append(first + lowest_bit(bits))
        bits &= bits - 1
