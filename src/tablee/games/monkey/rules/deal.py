"""What lies on the table, and what every rule asks of it."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from tablee.core.game import Game
from tablee.core.stages import Stage, StagedState
from tablee.games.monkey.rules.cards import DECK, SLOTS
from tablee.games.monkey.rules.holding import Holding, empty_holdings
from tablee.games.monkey.rules.settings import Settings

NOBODY: Final[list[int]] = []


class Deal(StagedState):
    """`out` and `beans` seldom change, so copies share them: they are replaced, never changed in place."""

    def __init__(
        self, game: Game, settings: Settings, stage: Stage[Deal], holdings: list[Holding], pile: list[int]
    ) -> None:
        super().__init__(game, stage)
        self.settings = settings
        self.holdings = holdings
        self.pile = pile
        self.out = NOBODY
        self.beans = settings.first_beans
        self.discards: i64 = 0
        self.undrawn: i64 = DECK  # above the Black Cat or under it
        self.stock: i64 = 0
        self.turn: i64 = 0
        self.turns: i64 = 0
        self.again = False
        self.number = 1  # of this deal, in a game with beans
        self.rewards: i64 = 0  # bean cards drawn since the deal ended

    def copy(self) -> Deal:
        twin = self.with_holdings([holding.copy() for holding in self.holdings])
        twin.undrawn = self.undrawn
        return twin

    def with_holdings(self, holdings: list[Holding]) -> Deal:
        """A state with all that is public in this one, and these hands and rows."""
        twin = self.another(holdings, self.pile.copy())
        twin.player = self.player
        twin.out = self.out
        twin.beans = self.beans
        twin.discards = self.discards
        twin.stock = self.stock
        twin.turn = self.turn
        twin.turns = self.turns
        twin.again = self.again
        twin.number = self.number
        twin.rewards = self.rewards
        return twin

    def another(self, holdings: list[Holding], pile: list[int]) -> Deal:
        """A new state of the same game and class, at the same stage."""
        raise NotImplementedError

    @property
    def mover(self) -> Holding:
        return self.holdings[self.turn]

    @property
    def played_out(self) -> bool:
        return len(self.out) >= (len(self.holdings) - 1 if self.settings.play_on else 1)

    @property
    def has_ended(self) -> bool:
        return self.played_out or self.turns >= self.settings.most_turns

    @property
    def row_cards(self) -> i64:
        """A bit for each filled slot of each seat."""
        cards: i64 = 0
        for holding in self.holdings:
            cards |= holding.filled << (holding.seat * SLOTS)
        return cards

    def gather_cards(self) -> None:
        """Last place starts the next deal."""
        self.turn = self.ranking()[-1]
        self.number += 1
        self.turns = 0
        self.holdings = empty_holdings(len(self.holdings))
        self.pile = []
        self.out = []
        self.discards = 0
        self.undrawn = DECK
        self.stock = self.settings.cat_depth

    def ranking(self) -> list[int]:
        """Those who are out, then the rest by fewest cards, then in playing order from the seat due to play."""
        players = len(self.holdings)
        rest = [
            (holding.cards_left, (holding.seat - self.turn) % players, holding.seat)
            for holding in self.holdings
            if holding.seat not in self.out
        ]
        return self.out + [seat for _, _, seat in sorted(rest)]
