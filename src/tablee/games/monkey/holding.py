"""One seat's cards, and what the others remember of them."""

from __future__ import annotations

from typing import Final, final

from tablee.games.monkey.cards import NO_CARD, SLOTS, one, size_of, without
from tablee.games.monkey.memory import EVERYONE, SLOTS_IN, Memory, blank_memory

NOTHING_REMEMBERED: Final[list[Memory]] = [blank_memory()]
LOOKERS: Final = 0xFF
EACH_SLOT: Final = 0x01010101


@final
class Holding:
    """`memories` has everyone's first, then one for each other seat that has looked at this row.

    Copies of a state share those lists, so only `revise` may lead to changing one. Until it is called, cards seen to
    leave and to enter the hand are merely added up in `lost` and `gained`, which keeps a plain turn cheap.
    """

    def __init__(self, seat: int, row: list[int]) -> None:
        self.seat = seat
        self.hand = 0
        self.row = row
        self.filled = 0  # the set of slots that hold a card
        self.looks = 0  # for each slot, a byte with a bit for each seat that looked at its card or put it there
        self.memories = NOTHING_REMEMBERED
        self.lost = 0
        self.gained = 0

    def copy(self) -> Holding:
        twin = Holding(self.seat, self.row.copy())
        twin.hand = self.hand
        twin.filled = self.filled
        twin.looks = self.looks
        twin.memories = self.memories
        twin.lost = self.lost
        twin.gained = self.gained
        return twin

    @property
    def hand_size(self) -> int:
        return size_of(self.hand)

    @property
    def cards_left(self) -> int:
        return size_of(self.hand) + SLOTS_IN[self.filled]

    @property
    def is_empty(self) -> bool:
        return self.hand == 0 and self.filled == 0

    def has_slot(self, slot: int) -> bool:
        return (self.filled >> slot) & 1 == 1

    def was_seen_by(self, watcher: int, slot: int) -> bool:
        return (self.looks >> (slot * 8 + watcher)) & 1 == 1

    def was_looked_at_by(self, watcher: int) -> bool:
        return (self.looks >> watcher) & EACH_SLOT != 0

    # What happens to the cards.

    def put_in_row(self, slot: int, card: int) -> None:
        self.row[slot] = card
        self.filled |= 1 << slot

    def draw(self, card: int) -> None:
        # What follows from the size of the hand must be worked out before an unknown card enters it.
        if self.looks != 0:
            self.revise()
        self.hand += one(card)

    def pick_up(self, bag: int) -> None:
        self.hand += bag
        self.gained += bag

    def give_up(self, bag: int) -> None:
        self.hand -= bag
        self.lost += without(bag, self.gained)
        self.gained = without(self.gained, bag)

    def turn_over(self, slot: int) -> int:
        card = self.row[slot]
        if (self.looks >> (slot * 8)) & LOOKERS != 0:
            for memory in self.revise():
                memory.see_leave(slot, card)
        self.row[slot] = NO_CARD
        self.filled -= 1 << slot
        self.forget_looks(slot)
        return card

    def trade(self, card: int, slot: int) -> int:
        for memory in self.revise():
            memory.see_trade(slot, self.hand_size, self.filled)
        taken = self.row[slot]
        self.row[slot] = card
        self.hand += one(taken) - one(card)
        self.forget_looks(slot)
        self.note_look(self.seat, slot)
        return taken

    def show(self, watcher: int, slot: int) -> None:
        self.note_look(watcher, slot)
        if watcher != self.seat:
            self.revise()
            if self.stored_memory(watcher).watcher != watcher:
                self.memories.append(self.memories[0].copy_for(watcher))
            self.stored_memory(watcher).see(slot, self.row[slot])

    # What is remembered of them.

    def note_look(self, watcher: int, slot: int) -> None:
        self.looks |= 1 << (slot * 8 + watcher)

    def forget_looks(self, slot: int) -> None:
        self.looks &= ~(LOOKERS << (slot * 8))

    def stored_memory(self, watcher: int) -> Memory:
        for memory in self.memories:
            if memory.watcher == watcher:
                return memory
        return self.memories[0]

    def memory_of(self, watcher: int = EVERYONE) -> Memory:
        """Up to date, and the caller's to change."""
        return self.stored_memory(watcher).after(self.lost, self.gained)

    def revise(self) -> list[Memory]:
        self.memories = [memory.after(self.lost, self.gained) for memory in self.memories]
        self.lost = 0
        self.gained = 0
        for memory in self.memories:
            memory.deduce(self.hand_size, self.filled)
        return self.memories


def empty_holdings(players: int) -> list[Holding]:
    return [Holding(seat, [NO_CARD] * SLOTS) for seat in range(players)]
