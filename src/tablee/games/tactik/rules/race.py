"""What lies on the table, and what every rule asks of it."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from tablee.core.bits import bit, count_bits, has_bit, listed
from tablee.core.game import Game
from tablee.core.position_keys import NONE
from tablee.core.stages import Stage, StagedState
from tablee.games.tactik.rules.board import HOME, HORSES, PLACES, WHOLE_RING, Side, distance
from tablee.games.tactik.rules.cards import Card, cards_in, with_card, without_card
from tablee.games.tactik.rules.settings import Settings

HOME_MERIT: Final = 2 * HORSES * PLACES  # one horse home outweighs all the distance that a team can have

NO_GIFTS: Final[list[Card | None]] = []
NO_LEFTOVERS: Final[list[list[Card]]] = []


@final
@mypyc_attr(acyclic=True)
class Note:
    """A card that left a hand. Never changed, so copies of a state share their notes.

    It went to the partner if a card came `back`, and else to the discards. `lacked` holds the kinds that a forced
    discard showed the hand to be without.
    """

    def __init__(self, seat: i64, card: Card, back: Card | None, lacked: i64) -> None:
        self.seat = seat
        self.card = card
        self.back = back
        self.lacked = lacked


class Race(StagedState):
    """`stock` is a pack, `held` counts the cards in all hands, and `occupied` has a bit for each horse on the ring.

    Two things bear on who may hold what, and last until the next deal. `leftovers` is each hand as it stood when the
    discards became the stock in mid-deal. `notes` is each card that has left a hand since the first such reshuffle,
    exchange or forced discard. Both are mostly empty. `leftovers` and `gifts` are replaced, never changed.
    """

    def __init__(
        self, game: Game, settings: Settings, stage: Stage[Race], sides: list[Side], discards: list[Card]
    ) -> None:
        super().__init__(game, stage)
        self.settings = settings
        self.sides = sides
        self.discards = discards
        self.listed_horses: list[list[int]] | None = None
        self.occupied: i64 = 0
        self.pieus: i64 = 0  # one bit a colour
        self.lead: i64 = 0
        self.turn: i64 = 0
        self.turns: i64 = 0
        self.colour: i64 = 0  # whose horses this turn moves
        self.joker_as: Card | None = None
        self.steps_left: i64 = 0
        self.listed_hands: list[list[Card]] | None = None
        self.held: i64 = 0
        self.stock: i64 = settings.deck
        self.gifts = NO_GIFTS  # in mid-exchange, the card that each seat has promised and still holds
        self.leftovers = NO_LEFTOVERS
        self.notes: list[Note] = []

    def open_part(self) -> Race:
        """A state with all that everyone sees of this one, empty hands, and the whole deck for its stock."""
        twin = self.another([side.without_hand() for side in self.sides], self.discards.copy())
        twin.player = self.player
        twin.listed_horses = self.listed_horses
        twin.occupied = self.occupied
        twin.pieus = self.pieus
        twin.lead = self.lead
        twin.turn = self.turn
        twin.turns = self.turns
        twin.colour = self.colour
        twin.joker_as = self.joker_as
        twin.steps_left = self.steps_left
        return twin

    def copy(self) -> Race:
        twin = self.open_part()
        for side in self.sides:
            twin.sides[side.colour].hand = side.hand
        twin.listed_hands = self.listed_hands
        twin.held = self.held
        twin.stock = self.stock
        twin.gifts = self.gifts
        twin.leftovers = self.leftovers
        twin.notes = self.notes.copy()
        return twin

    def another(self, sides: list[Side], discards: list[Card]) -> Race:
        """A new state of the same game and class, at the same stage."""
        raise NotImplementedError

    @property
    def horses(self) -> list[list[int]]:
        """The sorted places of each colour's horses that are out: listed when asked for, and only to be read."""
        if self.listed_horses is None:
            self.listed_horses = [listed(side.places) for side in self.sides]
        return self.listed_horses

    @property
    def hands(self) -> list[list[Card]]:
        """Each seat's sorted cards: listed when asked for, and only to be read."""
        if self.listed_hands is None:
            self.listed_hands = [cards_in(side.hand) for side in self.sides]
        return self.listed_hands

    def put_horse(self, side: Side, place: i64) -> None:
        side.places |= bit(place)
        self.occupied |= bit(place) & WHOLE_RING
        self.listed_horses = None

    def take_horse(self, side: Side, place: i64) -> None:
        side.places &= ~bit(place)
        self.occupied &= ~bit(place)
        self.listed_horses = None

    def put_card(self, seat: i64, card: Card) -> None:
        side = self.sides[seat]
        side.hand = with_card(side.hand, card)
        self.held += 1
        self.listed_hands = None

    def take_card(self, seat: i64, card: Card) -> None:
        side = self.sides[seat]
        side.hand = without_card(side.hand, card)
        self.held -= 1
        self.listed_hands = None

    def hand_out(self, seat: i64, card: Card) -> None:
        self.stock = without_card(self.stock, card)
        self.put_card(seat, card)

    def wait_for(self, player: i64, stage: Stage[Race]) -> None:
        self.player = player
        self.stage = stage

    def seat_after(self, seat: i64, later: i64 = 1) -> i64:
        return (seat + later) % len(self.sides)

    def has_pieu(self, colour: i64) -> bool:
        return has_bit(self.pieus, colour)

    def is_pieu(self, colour: i64, place: i64) -> bool:
        return self.has_pieu(colour) and place == self.settings.starts[colour]

    def distance(self, colour: i64, place: i64) -> i64:
        return distance(self.sides[colour].start, place)

    def colour_on(self, square: i64) -> i64:
        if has_bit(self.occupied, square):
            for side in self.sides:
                if has_bit(side.places, square):
                    return side.colour
        return NONE

    def is_all_home(self, colour: i64) -> bool:
        return self.sides[colour].horses_home == HORSES

    def has_won(self, seat: i64) -> bool:
        return self.is_all_home(seat) and (not self.settings.teams or self.is_all_home(partner(seat)))

    def colour_played_by(self, seat: i64) -> i64:
        return partner(seat) if self.settings.teams and self.is_all_home(seat) else seat

    def are_allies(self, seat: i64, other: i64) -> bool:
        return seat == other or (self.settings.teams and other == partner(seat))

    def merits(self) -> list[int]:
        """What each seat is placed by: horses home, then distance. Partners add theirs together."""
        own = [0] * len(self.sides)
        for colour, horses in enumerate(self.horses):
            for place in horses:
                own[colour] += self.distance(colour, place) + (HOME_MERIT if place >= HOME else 0)
        return [merit + own[partner(seat)] for seat, merit in enumerate(own)] if self.settings.teams else own

    @property
    def stocked(self) -> i64:
        return count_bits(self.stock)


def partner(seat: i64) -> i64:
    return seat ^ 2
