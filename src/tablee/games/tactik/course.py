"""What lies on the table, and what every rule asks of it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64, mypyc_attr

from tablee.core.bits import bit, has_bit
from tablee.core.state import State
from tablee.games.tactik.cards import NONE, insert, remove
from tablee.games.tactik.places import HOME, HORSES, WHOLE_RING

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
@mypyc_attr(acyclic=True)
class Note:
    """A card that left a hand. Never changed, so copies of a state share their notes.

    It went to the partner if a card came `back`, and else to the discards. `lacked` holds the kinds that a forced
    discard showed the hand to be without.
    """

    def __init__(self, seat: i64, card: i64, back: i64, lacked: i64) -> None:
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

    `crowd` has a bit for each square of the ring with a horse on it, and is kept by `put_horse` and `take_horse`.
    `held` and `stocked` count the cards in all hands and in the stock.
    """

    def __init__(self, game: TacTik, horses: list[list[int]], hands: list[list[int]], stock: list[int]) -> None:
        super().__init__(game)
        self.tactik = game
        self.horses = horses
        self.hands = hands
        self.stock = stock
        self.crowd: i64 = 0
        self.held: i64 = 0
        self.stocked: i64 = 0
        self.discards: list[int] = []
        self.pieus: i64 = 0  # one bit a colour
        self.stage: i64 = DEALING
        self.lead: i64 = 0
        self.turn: i64 = 0
        self.turns: i64 = 0
        self.colour: i64 = 0  # whose horses this turn moves
        self.joker_as: i64 = NONE
        self.steps_left: i64 = 0
        self.gifts: list[int] = game.no_gifts  # promised, and still in their givers' hands
        self.leftovers: list[list[int]] = game.no_leftovers
        self.notes: list[Note] = []

    def wait_for(self, player: i64, stage: i64) -> None:
        self.player = player
        self.stage = stage

    def seat_after(self, seat: i64, later: i64 = 1) -> i64:
        return (seat + later) % len(self.hands)

    def has_pieu(self, colour: i64) -> bool:
        return has_bit(self.pieus, colour)

    def is_pieu(self, colour: i64, place: i64) -> bool:
        return self.has_pieu(colour) and place == self.tactik.starts[colour]

    def colour_on(self, square: i64) -> i64:
        if has_bit(self.crowd, square):
            for colour in range(len(self.horses)):
                if has_bit(self.places_of(colour), square):
                    return colour
        return NONE

    def places_of(self, colour: i64) -> i64:
        """A bit for each of its horses that are out."""
        places: i64 = 0
        for place in self.horses[colour]:
            places |= bit(place)
        return places

    def put_horse(self, colour: i64, place: i64) -> None:
        insert(self.horses[colour], place)
        self.crowd |= bit(place) & WHOLE_RING

    def take_horse(self, colour: i64, place: i64) -> None:
        remove(self.horses[colour], place)
        self.crowd &= ~bit(place)

    def is_all_home(self, colour: i64) -> bool:
        horses = self.horses[colour]
        return len(horses) == HORSES and horses[0] >= HOME

    def has_won(self, seat: i64) -> bool:
        return self.is_all_home(seat) and (not self.tactik.teams or self.is_all_home(partner(seat)))

    def colour_played_by(self, seat: i64) -> i64:
        return partner(seat) if self.tactik.teams and self.is_all_home(seat) else seat

    def are_allies(self, seat: i64, other: i64) -> bool:
        return seat == other or (self.tactik.teams and other == partner(seat))

    def count_cards(self) -> None:
        """After the hands and the stock have been set by other means than play."""
        self.held = self.stocked = 0
        for hand in self.hands:
            self.held += len(hand)
        for copies in self.stock:
            self.stocked += copies


def partner(seat: i64) -> i64:
    return seat ^ 2
