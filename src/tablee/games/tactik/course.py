"""What lies on the table, and what every rule asks of it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from tablee.core.state import State
from tablee.games.tactik.cards import NONE
from tablee.games.tactik.places import HOME, HORSES

if TYPE_CHECKING:
    from tablee.games.tactik.game import TacTik

# What the game is waiting for.
DEALING: Final = 0
GIVING: Final = 1
CHOOSING: Final = 2
EXCHANGED: Final = 3  # choosing still, with the turn's exchange made
JOKER_NAMED: Final = 4
STEPPING: Final = 5
FINISHED: Final = 6
STAGES: Final = ("dealing", "giving", "choosing", "exchanged", "joker", "seven", "finished")

TEAM_SEATS: Final = 4


@final
class Note:
    """A card that left a hand. Never changed, so copies of a state share their notes.

    It went to the partner if a card came `back`, and else to the discards. `lacked` holds the kinds that a forced
    discard showed the hand to be without.
    """

    def __init__(self, seat: int, card: int, back: int, lacked: int) -> None:
        self.seat = seat
        self.card = card
        self.back = back
        self.lacked = lacked


class Course(State):
    """`horses` holds the places of each colour's horses that are out, and `stock` how many are left of each card.

    Two things bear on who may hold what, and last until the next deal. `leftovers` is each hand as it stood when the
    discards became the stock in mid-deal. `notes` is each card that has left a hand since the first telling event:
    such a reshuffle, an exchange or a forced discard. Both are mostly empty. `leftovers` and `gifts` are replaced,
    never changed.
    """

    def __init__(self, game: TacTik, horses: list[list[int]], hands: list[list[int]], stock: list[int]) -> None:
        super().__init__(game)
        self.tactik = game
        self.horses = horses
        self.hands = hands
        self.stock = stock
        self.discards: list[int] = []
        self.pieus = 0  # one bit a colour
        self.stage: int = DEALING
        self.lead = 0
        self.turn = 0
        self.turns = 0
        self.colour = 0  # whose horses this turn moves
        self.joker_as: int = NONE
        self.steps_left = 0
        self.gifts: list[int] = game.no_gifts  # promised, and still in their givers' hands
        self.leftovers: list[list[int]] = game.no_leftovers
        self.notes: list[Note] = []

    def wait_for(self, player: int, stage: int) -> None:
        self.player = player
        self.stage = stage

    def seat_after(self, seat: int, later: int = 1) -> int:
        return (seat + later) % len(self.hands)

    def has_pieu(self, colour: int) -> bool:
        return self.pieus >> colour & 1 == 1

    def is_pieu(self, colour: int, place: int) -> bool:
        return self.has_pieu(colour) and place == self.tactik.starts[colour]

    def colour_on(self, square: int) -> int:
        for colour in range(len(self.horses)):
            for place in self.horses[colour]:
                if place == square:
                    return colour
        return NONE

    def is_all_home(self, colour: int) -> bool:
        horses = self.horses[colour]
        return len(horses) == HORSES and horses[0] >= HOME

    def has_won(self, seat: int) -> bool:
        return self.is_all_home(seat) and (not self.tactik.teams or self.is_all_home(partner(seat)))

    def colour_played_by(self, seat: int) -> int:
        return partner(seat) if self.tactik.teams and self.is_all_home(seat) else seat

    def are_allies(self, seat: int, other: int) -> bool:
        return seat == other or (self.tactik.teams and other == partner(seat))

    def cards_held(self) -> int:
        held = 0
        for hand in self.hands:
            held += len(hand)
        return held

    def cards_in_stock(self) -> int:
        left = 0
        for copies in self.stock:
            left += copies
        return left


def partner(seat: int) -> int:
    return seat ^ 2
