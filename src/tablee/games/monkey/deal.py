"""What lies on the table, and what every rule asks of it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from tablee.core.state import CHANCE, OVER, State
from tablee.games.monkey.cards import DECK
from tablee.games.monkey.holding import Holding

if TYPE_CHECKING:
    from tablee.games.monkey.game import Monkey

# What the table is waiting for.
TO_PLAY: Final = 0
TRADING: Final = 1
PEEKING: Final = 2
DEALING: Final = 3
FLIPPING: Final = 4
REFILLING: Final = 5
REWARDING: Final = 6
FINISHED: Final = 7
STAGES: Final = ("to_play", "trading", "peeking", "dealing", "flipping", "refilling", "rewarding", "finished")


class Deal(State):
    """`out` and `beans` seldom change, so copies share them: they are replaced, never changed in place."""

    def __init__(
        self, game: Monkey, holdings: list[Holding], pile: list[int], out: list[int], beans: list[list[int]]
    ) -> None:
        super().__init__(game)
        self.monkey = game
        self.holdings = holdings
        self.pile = pile
        self.out = out
        self.beans = beans
        self.discards: i64 = 0
        self.undrawn: i64 = DECK  # above the Black Cat or under it
        self.stock: i64 = 0
        self.stage: i64 = DEALING
        self.turn: i64 = 0
        self.turns: i64 = 0
        self.again = False
        self.deal = 1
        self.rewards: i64 = 0  # bean cards drawn since the deal ended

    @property
    def mover(self) -> Holding:
        return self.holdings[self.turn]

    @property
    def played_out(self) -> bool:
        return len(self.out) >= (len(self.holdings) - 1 if self.monkey.play_on else 1)

    @property
    def has_ended(self) -> bool:
        return self.played_out or self.turns >= self.monkey.most_turns

    @property
    def has_row_cards(self) -> bool:
        filled = 0
        for holding in self.holdings:
            filled |= holding.filled
        return filled != 0

    def wait_for(self, stage: i64) -> None:
        self.stage = stage
        self.player = self.turn if stage <= PEEKING else OVER if stage == FINISHED else CHANCE

    def ranking(self) -> list[int]:
        """Those who are out, then the rest by fewest cards, then in playing order from the seat due to play."""
        players = len(self.holdings)
        rest = [
            (holding.cards_left, (holding.seat - self.turn) % players, holding.seat)
            for holding in self.holdings
            if holding.seat not in self.out
        ]
        return self.out + [seat for _, _, seat in sorted(rest)]
