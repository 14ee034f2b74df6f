"""What lies on the table, and what every rule asks of it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64, mypyc_attr

from tablee.core.bits import bit, count_bits, has_bit, listed
from tablee.core.state import State
from tablee.games.tactik.rules.board import HOME, HORSES, WHOLE_RING
from tablee.games.tactik.rules.cards import NONE, cards_in, with_card, without_card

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


@final
@mypyc_attr(acyclic=True)
class Side:
    """One colour: a bit for the place of each horse that is out, and its seat's hand as a pack."""

    def __init__(self, colour: i64, start: i64) -> None:
        self.colour = colour
        self.start = start
        self.places: i64 = 0
        self.hand: i64 = 0

    def without_hand(self) -> Side:
        twin = Side(self.colour, self.start)
        twin.places = self.places
        return twin


class Course(State):
    """`stock` is a pack, `held` counts the cards in all hands, and `crowd` has a bit for each horse on the ring.

    Two things bear on who may hold what, and last until the next deal. `leftovers` is each hand as it stood when the
    discards became the stock in mid-deal. `notes` is each card that has left a hand since the first telling event:
    such a reshuffle, an exchange or a forced discard. Both are mostly empty. `leftovers` and `gifts` are replaced,
    never changed.
    """

    def __init__(self, game: TacTik, sides: list[Side], discards: list[int]) -> None:
        super().__init__(game)
        self.tactik = game
        self.sides = sides
        self.discards = discards
        self.stock: i64 = game.deck
        self.held: i64 = 0
        self.crowd: i64 = 0
        self.listed_horses: list[list[int]] | None = None
        self.listed_hands: list[list[int]] | None = None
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

    @property
    def horses(self) -> list[list[int]]:
        """The sorted places of each colour's horses that are out: listed when asked for, and only to be read."""
        if self.listed_horses is None:
            self.listed_horses = [listed(side.places) for side in self.sides]
        return self.listed_horses

    @property
    def hands(self) -> list[list[int]]:
        """Sorted, and as `horses`."""
        if self.listed_hands is None:
            self.listed_hands = [cards_in(side.hand) for side in self.sides]
        return self.listed_hands

    def put_horse(self, side: Side, place: i64) -> None:
        side.places |= bit(place)
        self.crowd |= bit(place) & WHOLE_RING
        self.listed_horses = None

    def take_horse(self, side: Side, place: i64) -> None:
        side.places &= ~bit(place)
        self.crowd &= ~bit(place)
        self.listed_horses = None

    def put_card(self, seat: i64, card: i64) -> None:
        side = self.sides[seat]
        side.hand = with_card(side.hand, card)
        self.held += 1
        self.listed_hands = None

    def take_card(self, seat: i64, card: i64) -> None:
        side = self.sides[seat]
        side.hand = without_card(side.hand, card)
        self.held -= 1
        self.listed_hands = None

    def hand_out(self, seat: i64, card: i64) -> None:
        self.stock = without_card(self.stock, card)
        self.put_card(seat, card)

    def wait_for(self, player: i64, stage: i64) -> None:
        self.player = player
        self.stage = stage

    def seat_after(self, seat: i64, later: i64 = 1) -> i64:
        return (seat + later) % len(self.sides)

    def has_pieu(self, colour: i64) -> bool:
        return has_bit(self.pieus, colour)

    def is_pieu(self, colour: i64, place: i64) -> bool:
        return self.has_pieu(colour) and place == self.tactik.starts[colour]

    def colour_on(self, square: i64) -> i64:
        if has_bit(self.crowd, square):
            for side in self.sides:
                if has_bit(side.places, square):
                    return side.colour
        return NONE

    def is_all_home(self, colour: i64) -> bool:
        return count_bits(self.sides[colour].places >> HOME) == HORSES

    def has_won(self, seat: i64) -> bool:
        return self.is_all_home(seat) and (not self.tactik.teams or self.is_all_home(partner(seat)))

    def colour_played_by(self, seat: i64) -> i64:
        return partner(seat) if self.tactik.teams and self.is_all_home(seat) else seat

    def are_allies(self, seat: i64, other: i64) -> bool:
        return seat == other or (self.tactik.teams and other == partner(seat))

    @property
    def stocked(self) -> i64:
        return count_bits(self.stock)


def partner(seat: i64) -> i64:
    return seat ^ 2
