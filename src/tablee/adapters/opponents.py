"""Who plays the seats that the learner does not."""

from dataclasses import dataclass
from typing import SupportsIndex

from tablee.bots.entrants import Entrant, entrant
from tablee.bots.players import Player
from tablee.core.game import Game
from tablee.core.options import whole_number
from tablee.core.state import checked_seat

PLAYOUTS = 100  # for a move of `strong`. A budget in seconds would not give the same games twice.


@dataclass(frozen=True)
class Opponents:
    """With no `seat`, each game's seed chooses the learner's."""

    bot: Entrant
    players: int
    seat: int | None

    @classmethod
    def of(cls, game: Game, named: object, seat: SupportsIndex | None) -> "Opponents":
        return cls(
            entrant(named), game.players, None if seat is None else checked_seat(game, whole_number("seat", seat))
        )

    def learner(self, seed: int) -> int:
        return seed % self.players if self.seat is None else self.seat

    def __call__(self, seed: int) -> list[Player | None]:
        learner = self.learner(seed)
        return [
            None if seat == learner else self.bot.seated(bot_seed(seed, seat), PLAYOUTS) for seat in range(self.players)
        ]


def bot_seed(seed: int, seat: int) -> int:
    """Far from the seeds of the batch's other games, whose dice it would otherwise repeat."""
    return seed + (1 + seat) * 2**64
