"""Random numbers that are the same for the same seed, compiled or not."""

import operator
import os
from typing import Any, Final, SupportsIndex

from mypy_extensions import i64

WORD: Final = 0xFFFFFFFF


class Rng:
    """Blackman and Vigna's xoshiro128**. Its words fit in 32 bits, so no product overflows a compiled `i64`."""

    def __init__(self, seed: SupportsIndex | None = None) -> None:
        number = seed if isinstance(seed, int) else number_for(seed)
        key: i64 = number & WORD
        rest = number >> 32
        while rest != 0:
            key = scramble(key + 1)
            key ^= rest & WORD
            rest = 0 if rest == -1 else rest >> 32
        high: i64 = (number >> 32) & WORD
        self._a: i64 = scramble(key + 0x9E3779B9)
        self._b: i64 = scramble(self._a + 0x9E3779B9) ^ high
        self._c: i64 = scramble(self._b + 0x9E3779B9)
        self._d: i64 = scramble(self._c + self._a) | 1

    def word(self) -> i64:
        """The next 32 bits."""
        result = (rotate((self._b * 5) & WORD, 7) * 9) & WORD
        shifted = (self._b << 9) & WORD
        self._c ^= self._a
        self._d ^= self._b
        self._b ^= self._c
        self._a ^= self._d
        self._c ^= shifted
        self._d = rotate(self._d, 11)
        return result

    def below(self, bound: i64) -> i64:
        """A whole number from 0 to `bound - 1`, where `bound` is under 2**31."""
        return (self.word() * int(bound)) >> 32

    def pick(self, choices: list[int]) -> int:
        return choices[self.below(len(choices))]

    def weighted(self, chances: list[tuple[int, int]]) -> int:
        """One outcome among (outcome, weight) pairs."""
        total = 0
        for _, weight in chances:
            total += weight
        lot = self.below(total)
        for outcome, weight in chances:
            lot -= weight
            if lot < 0:
                return outcome
        raise ValueError("there is no outcome to draw")

    def shuffle(self, items: list[int]) -> None:
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]

    def copy(self) -> "Rng":
        return resumed(self._a, self._b, self._c, self._d)

    def __reduce__(self) -> tuple[Any, ...]:
        return resumed, (self._a, self._b, self._c, self._d)


class SystemRng(Rng):
    """The operating system's generator, for live tables: no run of rolls tells the next."""

    def word(self) -> i64:
        return int.from_bytes(os.urandom(4), "little")

    def copy(self) -> Rng:
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return SystemRng, ()


def number_for(seed: SupportsIndex | None) -> int:
    return int.from_bytes(os.urandom(16), "little") if seed is None else operator.index(seed)


def resumed(a: i64, b: i64, c: i64, d: i64) -> Rng:
    rng = Rng(0)
    rng._a, rng._b, rng._c, rng._d = a, b, c, d
    return rng


def rotate(word: i64, bits: i64) -> i64:
    return ((word << bits) | (word >> (32 - bits))) & WORD


def scramble(word: i64) -> i64:
    """Mix 32 bits one-to-one, so that near seeds give unrelated streams."""
    word &= WORD
    word = ((word ^ (word >> 16)) * 0x21F0AAAD) & WORD
    word = ((word ^ (word >> 15)) * 0x735A2D97) & WORD
    return word ^ (word >> 15)


COMPILED: Final = not hasattr(rotate, "__code__")
