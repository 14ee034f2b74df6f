"""One seat's cards, and what has been seen of them."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from tablee.core.bits import has_bit, listed
from tablee.games.monkey.rules import notes
from tablee.games.monkey.rules.cards import NO_CARD, SLOTS, nth_card, one, size_of, without
from tablee.games.monkey.rules.knowledge import BLANK, Memory, caught_up, if_sure, options_seen
from tablee.games.monkey.rules.notes import COUNTED, EVERYONE, TRADED, TURNED_OVER, Note, NoteKind

NOTHING_SEEN: Final = notes.first_note({EVERYONE: BLANK})
# For each set of slots, their four bits each.
SLOT_BITS: Final[list[int]] = [sum([15 << (slot << 2) for slot in listed(slots)]) for slots in range(1 << SLOTS)]
SLOTS_IN: Final[list[int]] = [slots.bit_count() for slots in range(1 << SLOTS)]


@final
@mypyc_attr(acyclic=True)
class Located:
    """Where a memory places cards: a bag surely in the `hand`, one there or in a traded slot, and four bits a slot.

    It also keeps what that memory depended on.
    """

    def __init__(self, holding: Holding, memory: Memory) -> None:
        self.hand: Final[i64] = memory.held[0]
        self.hand_or_row: i64 = 0
        self.row: i64 = 0
        for depth, slot in enumerate(memory.slots):
            self.hand_or_row += memory.loose(depth)
            if (card := if_sure(memory.options[depth])) != 0:
                self.row |= nth_card(card, 0) << (i64(slot) << 2)
        self.notes: Final = holding.notes
        self.spent: Final = holding.spent
        self.gained: Final = holding.gained
        self.hand_size: Final = holding.hand_size

    def is_current(self, holding: Holding) -> bool:
        same_changes = self.spent == holding.spent and self.gained == holding.gained
        return self.notes is holding.notes and same_changes and self.hand_size == holding.hand_size


@final
@mypyc_attr(acyclic=True)
class Holding:
    def __init__(self, seat: i64, row: list[int]) -> None:
        self.seat = seat
        self.hand: i64 = 0
        self.row = row
        self.filled: i64 = 0  # a bit for each slot that holds a card
        self.looks: i64 = 0  # for each slot, a byte with a bit for each seat that looked at its card or put it there
        self.traded: i64 = 0  # a bit for each slot whose card came from the hand
        self.notes = NOTHING_SEEN
        # Since the last note, the hand has changed openly as if it gave up one bag, then picked up another.
        self.spent: i64 = 0
        self.gained: i64 = 0
        self.public: Located | None = None  # as it was last asked for

    def copy(self) -> Holding:
        twin = Holding(self.seat, self.row.copy())
        twin.hand = self.hand
        twin.filled = self.filled
        twin.looks = self.looks
        twin.traded = self.traded
        twin.notes = self.notes
        twin.spent = self.spent
        twin.gained = self.gained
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

    @property
    def can_trade(self) -> bool:
        return self.hand != 0 and self.filled != 0

    def has_slot(self, slot: i64) -> bool:
        return (self.filled >> slot) & 1 == 1

    def was_traded(self, slot: i64) -> bool:
        return (self.traded >> slot) & 1 == 1

    def was_seen_by(self, watcher: i64, slot: i64) -> bool:
        return notes.has_looked(self.looks, watcher, slot)

    # What happens to the cards.

    def put_in_row(self, slot: i64, card: i64) -> None:
        self.row[slot] = card
        self.filled |= 1 << slot

    def draw(self, card: i64) -> None:
        if self.traded != 0 and self.spent != 0:
            self.note(COUNTED, 0)
        self.hand += one(card)

    def pick_up(self, bag: i64) -> None:
        self.hand += bag
        self.gained += bag

    def give_up(self, bag: i64) -> None:
        self.hand -= bag
        older = without(bag, self.gained)
        self.spent += older
        self.gained -= bag - older

    def turn_over(self, slot: i64) -> i64:
        card = self.row[slot]
        if self.was_traded(slot):
            self.note(TURNED_OVER, slot)
            self.traded -= 1 << slot
        self.row[slot] = NO_CARD
        self.filled -= 1 << slot
        self.forget_looks(slot)
        return card

    def trade(self, card: i64, slot: i64) -> i64:
        self.note(TRADED, slot)
        self.traded |= 1 << slot
        taken = self.row[slot]
        self.row[slot] = card
        self.hand += one(taken) - one(card)
        self.forget_looks(slot)
        self.show(self.seat, slot)
        return taken

    def show(self, watcher: i64, slot: i64) -> None:
        self.looks |= 1 << (slot * 8 + watcher)
        if watcher != self.seat and self.was_traded(slot):
            self.note(COUNTED, slot)

    # What is remembered of them.

    def note(self, kind: NoteKind, slot: i64) -> None:
        others = self.looks & ~(notes.EVERY_SLOT << self.seat)
        note = Note(kind, slot, self.spent, self.gained, self.hand_size, self.row.copy(), others)
        note.follow(self.notes)
        self.notes = note
        self.spent = 0
        self.gained = 0

    def forget_looks(self, slot: i64) -> None:
        self.looks &= ~(notes.LOOKERS << (slot * 8))

    def seen_by(self, watcher: i64) -> i64:
        return (
            notes.cards_seen(self.row, self.looks, watcher) if notes.has_looked_at_any(self.looks, watcher) else i64(0)
        )

    def memory(self, watcher: i64) -> Memory:
        """What the watcher knows of this hand, its own or another's, and of the slots traded with it."""
        if watcher == self.seat:
            return Memory(BLANK.slots, BLANK.options, [self.hand])
        memories = self.notes.read()
        memory = memories.get(watcher) or memories[EVERYONE]
        return caught_up(memory, self.spent, self.gained, self.seen_by(watcher), self.hand_size)

    def located(self, watcher: i64) -> tuple[i64, i64, i64]:
        """As in `Located`, with the row cards that the watcher has seen. Most watchers share everyone's memory."""
        seen = self.seen_by(watcher)
        if watcher == self.seat:
            return self.hand, i64(0), seen
        if self.traded == 0 and self.notes.is_common_knowledge:  # with no traded slot there is nothing to deduce
            return without(self.notes.in_hand, self.spent) + self.gained, i64(0), seen
        found = self.public
        if watcher != EVERYONE and (has_bit(self.notes.watchers, watcher) or seen & SLOT_BITS[self.traded] != 0):
            found = Located(self, self.memory(watcher))
        elif found is None or not found.is_current(self):
            found = self.public = Located(self, self.memory(EVERYONE))
        return found.hand, found.hand_or_row, found.row | seen

    def row_options(self, watcher: i64, memory: Memory) -> list[int]:
        """For each slot, one of each card that it may hold, as far as the watcher with that memory knows."""
        seen = self.seen_by(watcher)
        options: list[int] = [options_seen(seen, slot) for slot in range(SLOTS)]
        for depth, slot in enumerate(memory.slots):
            options[slot] = memory.options[depth]
        return options

    def remember(self, memories: dict[int, Memory]) -> None:
        """Start from these. A seat that has none knows what EVERYONE does, and the cards that it has seen."""
        self.notes = notes.first_note(memories)
        for slot in memories[EVERYONE].slots:
            self.traded |= 1 << slot


def empty_holdings(players: i64) -> list[Holding]:
    return [Holding(seat, [NO_CARD] * SLOTS) for seat in range(players)]
