"""A state written as 32-bit floats, straight into the bytes of an array. This is compiled."""

import math
import sys
from array import array
from typing import Any, Final, final

from mypy_extensions import i64, mypyc_attr

from tablee.core.game import Game
from tablee.core.rng import COMPILED
from tablee.core.state import State

SPECTATOR: Final = -1
USUAL_STEP_BOUND: Final = 1_000_000

FLOAT_BYTES: Final = 4
# Compiled, a byte is stored fifty times as fast as a memoryview's float, so a float is stored as its bytes.
BYTE_BY_BYTE: Final = COMPILED and sys.byteorder == "little"
SMALLEST: Final = 1e-37  # any less is written as 0
ROUNDER: Final = 4503599627370496.0  # 2**52: adding it leaves no bit for a fraction
SMALL: Final = 73  # the shares of any lesser whole are looked up
SMALL_SHARES: Final = array("f", [some / (whole or 1) for whole in range(SMALL) for some in range(SMALL)]).tobytes()
LOWEST_OF_FOUR: Final = 0x111_1111_1111_1111
PLACES_IN_ORDER: Final = 0x0123_4567_89AB_CDEF
OFFSETS: Final = 0xFFF_FFFF_FFFF_FFFC  # changes no true offset, but shows the C compiler that none needs a long integer


@final
class Row:
    """One observation among those of a buffer, which starts as zeros. `start` counts the floats before it."""

    def __init__(self, size: i64, count: i64 = 1) -> None:
        self.buffer: Final = bytearray(FLOAT_BYTES * size * count)
        self.floats: Final[Any] = memoryview(self.buffer).cast("f")
        self.start: i64 = 0

    def mark(self, index: i64) -> None:
        """Write a 1."""
        if BYTE_BY_BYTE:
            buffer, at = self.buffer, offset(self.start + index)
            buffer[at + 2] = 0x80
            buffer[at + 3] = 0x3F
        else:
            self.floats[self.start + index] = 1

    def unmark(self, index: i64) -> None:
        """Write a 0 over a 1."""
        if BYTE_BY_BYTE:
            buffer, at = self.buffer, offset(self.start + index)
            buffer[at + 2] = buffer[at + 3] = 0
        else:
            self.floats[self.start + index] = 0

    def mark_if(self, index: i64, holds: bool) -> None:
        if holds:
            self.mark(index)

    def put(self, index: i64, value: float) -> None:
        """Write the value, held between 0 and 1, where nothing has been written."""
        if value >= 1.0:
            self.mark(index)
        elif value >= SMALLEST and BYTE_BY_BYTE:
            self.store(index, float_bits(value))
        elif value >= SMALLEST:
            self.floats[self.start + index] = value

    def share(self, index: i64, some: i64, whole: i64) -> None:
        """Put `some / whole`."""
        if some <= 0:
            return
        if BYTE_BY_BYTE and some <= whole < SMALL:
            store_share(self.buffer, self.start + index, some, whole)
        else:
            self.put(index, float(some) / float(whole))

    def shares(self, first: i64, counts: i64, whole: i64) -> None:
        """Put a share from `first` on for each four bits of `counts`. No count is over `whole`, which is under 8."""
        buffer, left = self.buffer, (counts | counts >> 1 | counts >> 2) & LOWEST_OF_FOUR
        while left != 0:
            place = ((left & -left) * PLACES_IN_ORDER >> 60) & 15  # the product shifts that place's digit to the top
            some = counts >> (place << 2) & 15
            if BYTE_BY_BYTE:
                store_share(buffer, self.start + first + place, some, whole)
            else:
                self.share(first + place, some, whole)
            left &= left - 1

    def store(self, index: i64, bits: i64) -> None:
        buffer, at = self.buffer, offset(self.start + index)
        buffer[at] = bits & 0xFF
        buffer[at + 1] = (bits >> 8) & 0xFF
        buffer[at + 2] = (bits >> 16) & 0xFF
        buffer[at + 3] = (bits >> 24) & 0xFF

    def paste(self, index: i64, floats: bytearray) -> None:
        """Python would first copy any other kind of bytes."""
        at = FLOAT_BYTES * (self.start + index)
        self.buffer[at : at + len(floats)] = floats


def offset(floats: i64) -> i64:
    return (FLOAT_BYTES * floats) & OFFSETS


def store_share(buffer: bytearray, index: i64, some: i64, whole: i64) -> None:
    at, known = offset(index), offset(SMALL * whole + some)
    if whole & (whole - 1) != 0:  # halves, quarters and so on begin with two zeros
        buffer[at] = SMALL_SHARES[known]
        buffer[at + 1] = SMALL_SHARES[known + 1]
    buffer[at + 2] = SMALL_SHARES[known + 2]
    buffer[at + 3] = SMALL_SHARES[known + 3]


def float_bits(value: float) -> i64:
    """The IEEE 754 bits of the nearest 32-bit float, for a value from SMALLEST to 1."""
    exponent: i64 = 126
    while value < 0.0625:
        value *= 16.0
        exponent -= 4
    while value < 1.0:
        value += value
        exponent -= 1
    return (exponent << 23) + i64(value * 8388608.0 + ROUNDER - ROUNDER)  # the leading 1 carries into the exponent


@final
class Part:
    """Where one named part lies in an observation."""

    def __init__(self, start: i64, shape: tuple[int, ...]) -> None:
        self.start: Final = start
        self.first_stride: Final[i64] = math.prod(shape[1:])
        self.second_stride: Final[i64] = math.prod(shape[2:])

    def at(self, first: i64, second: i64 = 0, third: i64 = 0) -> i64:
        return self.start + first * self.first_stride + second * self.second_stride + third


@mypyc_attr(allow_interpreted_subclasses=True)
class Writer:
    """A game's subclass declares its parts in order with `part`, and fills them in `write`.

    It is handed the true state, so tests hold each to a plain encoder, which is handed only the view.
    """

    def __init__(self, game: Game) -> None:
        self.game: Final = game
        self.players: Final[i64] = game.players
        self.shapes: Final[dict[str, tuple[int, ...]]] = {}
        self.size: i64 = 2 * game.players  # the viewer's seat, and the row of who is to play

    def write(self, state: State, seat: i64, out: Row) -> None:
        """What the seat knows, or a SPECTATOR."""
        raise NotImplementedError

    def step_bound(self) -> int:
        """No game has more steps, chance included."""
        return USUAL_STEP_BOUND

    def part(self, name: str, *shape: int) -> Part:
        part = Part(self.size, shape)
        self.shapes[name] = shape
        self.size += math.prod(shape)
        return part

    def observe(self, state: State, seat: i64, out: Row) -> None:
        if seat != SPECTATOR:
            out.mark(seat)
        if state.player >= 0:
            out.mark(self.players + row_of(state.player, seat, self.players))
        self.write(state, seat, out)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.game,)


def row_of(seat: i64, viewer: i64, players: i64) -> i64:
    """0 for the viewer, 1 for the next seat, and so on. A spectator sits with seat 0."""
    if viewer == SPECTATOR:
        return seat
    return seat - viewer if seat >= viewer else seat - viewer + players


def place_in(things: list[Any], thing: object) -> i64:
    """Like `things.index(thing)`, by identity. Compiled, it is several times as fast."""
    for place in range(len(things)):
        if things[place] is thing:
            return place
    raise ValueError(f"{thing!r} is not listed")
