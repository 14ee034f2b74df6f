"""What one seat knows of the cards. Views and samples are made from this, and from what lies open."""

from typing import Final, final

from mypy_extensions import i64

from tablee.games.tactik.rules.cards import NONE, insert, remove
from tablee.games.tactik.rules.race import Course, Note, partner

HIDDEN: Final = -2


@final
class Knowledge:
    """The lists of a Course, with HIDDEN for each card that the seat has not seen. A spectator's seat is NONE.

    `last_of_stock` is all the leftovers together. Everyone knows those: they are what the discards did not hold.
    """

    def __init__(self, seat: i64) -> None:
        self.seat = seat
        self.hands: list[list[int]] = []
        self.gifts: list[int] = []
        self.leftovers: list[list[int]] = []
        self.last_of_stock: list[int] = []
        self.notes: list[Note] = []


def knowledge_of(course: Course, seat: i64) -> Knowledge:
    known = Knowledge(seat)
    known.hands = only_own(course.hands, seat)
    known.leftovers = only_own(course.leftovers, seat)
    for giver, gift in enumerate(course.gifts):
        known.gifts.append(gift if giver == seat or gift == NONE else HIDDEN)
    for cards in course.leftovers:
        for card in cards:
            insert(known.last_of_stock, card)
    for note in course.notes:
        seen = note.back == NONE or course.are_allies(note.seat, seat)
        known.notes.append(note if seen else Note(note.seat, HIDDEN, HIDDEN, 0))
    return known


def only_own(hands: list[list[int]], seat: i64) -> list[list[int]]:
    return [hand.copy() if holder == seat else [HIDDEN] * len(hand) for holder, hand in enumerate(hands)]


def given_and_kept(known: Knowledge) -> list[int]:
    """The cards that the seat gave its partner, and that cannot have left that hand."""
    kept: list[int] = []
    if known.seat == NONE:
        return kept
    for note in known.notes:
        if note.seat == partner(known.seat):
            remove(kept, note.card)
            if note.back != NONE:
                insert(kept, note.back)
        elif note.seat == known.seat and note.back != NONE:
            remove(kept, note.back)
            insert(kept, note.card)
    return kept
