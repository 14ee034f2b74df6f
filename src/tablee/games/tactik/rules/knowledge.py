"""What one seat knows of the cards. Views and samples are made from this, and from what lies open."""

from typing import Final, final

from mypy_extensions import i64

from tablee.core.position_keys import NONE
from tablee.games.tactik.rules.cards import Card, insert_card, remove_card
from tablee.games.tactik.rules.race import Note, Race, partner

HIDDEN: Final = Card(NONE, "hidden", 0, starts=False)


@final
class Knowledge:
    """The lists of a Race, with HIDDEN for each card that the seat has not seen. A spectator's seat is NONE.

    `last_of_stock` is all the leftovers together. Everyone knows those: they are what the discards did not hold.
    """

    def __init__(self, seat: i64) -> None:
        self.seat = seat
        self.hands: list[list[Card]] = []
        self.gifts: list[Card | None] = []
        self.leftovers: list[list[Card]] = []
        self.last_of_stock: list[Card] = []
        self.notes: list[Note] = []


def knowledge_of(race: Race, seat: i64) -> Knowledge:
    known = Knowledge(seat)
    known.hands = only_own(race.hands, seat)
    known.leftovers = only_own(race.leftovers, seat)
    for giver, gift in enumerate(race.gifts):
        known.gifts.append(gift if giver == seat or gift is None else HIDDEN)
    for cards in race.leftovers:
        for card in cards:
            insert_card(known.last_of_stock, card)
    for note in race.notes:
        seen = note.back is None or race.are_allies(note.seat, seat)
        known.notes.append(note if seen else Note(note.seat, HIDDEN, HIDDEN, 0))
    return known


def only_own(hands: list[list[Card]], seat: i64) -> list[list[Card]]:
    return [hand.copy() if holder == seat else [HIDDEN] * len(hand) for holder, hand in enumerate(hands)]


def given_and_kept(notes: list[Note], seat: i64) -> list[Card]:
    """The cards that the seat gave its partner, and that cannot have left that hand. It reads only their own notes."""
    kept: list[Card] = []
    if seat == NONE:
        return kept
    for note in notes:
        if note.seat == partner(seat):
            remove_card(kept, note.card)
            if note.back is not None:
                insert_card(kept, note.back)
        elif note.seat == seat and note.back is not None:
            remove_card(kept, note.back)
            insert_card(kept, note.card)
    return kept
