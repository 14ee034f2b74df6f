"""Luck that two playouts can share, though their moves differ."""

from typing import Final, final

from mypy_extensions import i64

from tablee.core.rng import WORD, Rng, scramble

GOLDEN: Final = 0x9E3779B9  # its multiples spread more evenly round 2**32 than any other's
SEAT_BITS: Final = 8


@final
class Dice(Rng):
    """Each run of draws depends only on the world, the seat, its turn, and how many runs of that kind the turn has had.

    So an extra draw in one playout does not shift all the later ones. The first draws of successive worlds are spread
    evenly, so that six worlds see about the six faces of a die.
    """

    def __init__(self, players: int, rng: Rng) -> None:
        super().__init__(0)
        self.turns = [0] * players
        self.runs: dict[int, int] = {}
        self.world: i64 = 0
        self.turn: i64 = 0
        self.first: i64 = rng.word()
        self.is_first = True
        self.counter: i64 = 0

    def next_world(self, rng: Rng) -> None:
        self.world = rng.word()
        self.first = (self.first + GOLDEN) & WORD

    def rewind(self) -> None:
        for seat in range(len(self.turns)):
            self.turns[seat] = 0
        self.is_first = True
        self.turn = self.world
        self.runs.clear()

    def start_turn(self, seat: int) -> None:
        self.turns[seat] += 1
        self.turn = scramble(self.world + scramble((self.turns[seat] << SEAT_BITS) + seat))
        self.runs.clear()

    def start_run(self, kind: int) -> None:
        earlier = self.runs.get(kind, 0)
        self.runs[kind] = earlier + 1
        self.counter = scramble(scramble(self.turn + (kind & WORD)) + earlier)

    def word(self) -> i64:
        if self.is_first:
            self.is_first = False
            return self.first
        self.counter = (self.counter + GOLDEN) & WORD
        return scramble(self.counter)
