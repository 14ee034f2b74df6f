"""One seat's cards, and what has been seen of them."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from tablee.games.monkey.cards import NO_CARD, SLOTS, one, size_of
from tablee.games.monkey.knowledge import (
    EVERYONE,
    GAVE_UP,
    LOOKED,
    PICKED_UP,
    TRADED,
    TURNED_OVER,
    Note,
    World,
    beginning,
    with_card,
    worlds_after,
)

NOTHING_SEEN: Final = beginning({EVERYONE: [(0, 0)]})
SLOTS_IN: Final[list[int]] = [slots.bit_count() for slots in range(1 << SLOTS)]
LOOKERS: Final = 0xFF


@final
@mypyc_attr(acyclic=True)
class Holding:
    def __init__(self, seat: i64, row: list[int]) -> None:
        self.seat = seat
        self.hand: i64 = 0
        self.row = row
        self.filled: i64 = 0  # a bit for each slot that holds a card
        self.looks: i64 = 0  # for each slot, a byte with a bit for each seat that looked at its card or put it there
        self.notes = NOTHING_SEEN

    def copy(self) -> Holding:
        twin = Holding(self.seat, self.row.copy())
        twin.hand = self.hand
        twin.filled = self.filled
        twin.looks = self.looks
        twin.notes = self.notes
        return twin

    @property
    def hand_size(self) -> i64:
        return size_of(self.hand)

    @property
    def cards_left(self) -> i64:
        return size_of(self.hand) + SLOTS_IN[self.filled]

    @property
    def is_empty(self) -> bool:
        return self.hand == 0 and self.filled == 0

    def has_slot(self, slot: i64) -> bool:
        return (self.filled >> slot) & 1 == 1

    def was_seen_by(self, watcher: i64, slot: i64) -> bool:
        return (self.looks >> (slot * 8 + watcher)) & 1 == 1

    # What happens to the cards.

    def put_in_row(self, slot: i64, card: i64) -> None:
        self.row[slot] = card
        self.filled |= 1 << slot

    def draw(self, card: i64) -> None:
        self.hand += one(card)

    def pick_up(self, bag: i64) -> None:
        self.hand += bag
        self.note(PICKED_UP, bag, 0, EVERYONE)

    def give_up(self, bag: i64) -> None:
        self.hand -= bag
        self.note(GAVE_UP, bag, 0, EVERYONE)

    def turn_over(self, slot: i64) -> i64:
        card = self.row[slot]
        self.note(TURNED_OVER, card, slot, EVERYONE)
        self.row[slot] = NO_CARD
        self.filled -= 1 << slot
        self.forget_looks(slot)
        return card

    def trade(self, card: i64, slot: i64) -> i64:
        self.note(TRADED, 0, slot, EVERYONE)
        taken = self.row[slot]
        self.row[slot] = card
        self.hand += one(taken) - one(card)
        self.forget_looks(slot)
        self.show(self.seat, slot)
        return taken

    def show(self, watcher: i64, slot: i64) -> None:
        self.looks |= 1 << (slot * 8 + watcher)
        if watcher != self.seat:
            self.note(LOOKED, self.row[slot], slot, watcher)

    # What is remembered of them.

    def note(self, kind: i64, cards: i64, slot: i64, watcher: i64) -> None:
        self.notes = Note(self.notes, kind, cards, slot, self.hand_size, watcher)

    def forget_looks(self, slot: i64) -> None:
        self.looks &= ~(LOOKERS << (slot * 8))

    def worlds(self, watcher: i64) -> list[World]:
        """All that the watcher knows of this hand and row, its own or another's."""
        if watcher != self.seat:
            return worlds_after(self.notes, watcher)
        row = 0
        for slot in range(SLOTS):
            if self.was_seen_by(watcher, slot):
                row = with_card(row, slot, self.row[slot])
        return [(self.hand, row)]

    def remember(self, worlds: dict[int, list[World]], looks: i64, players: i64) -> None:
        """Start from these memories. A seat that has none knows what everyone does, and the cards that it has seen."""
        self.notes = beginning(worlds)
        self.looks = looks
        for seat in range(players if looks != 0 else 0):
            for slot in range(SLOTS):
                if self.was_seen_by(seat, slot):
                    self.show(seat, slot)


def empty_holdings(players: i64) -> list[Holding]:
    return [Holding(seat, [NO_CARD] * SLOTS) for seat in range(players)]
