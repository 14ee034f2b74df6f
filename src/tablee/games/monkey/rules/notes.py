"""What was seen to happen to one seat's cards, kept until someone asks what is remembered of them."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from tablee.core.bits import bit, count_bits, listed
from tablee.games.monkey.rules.cards import SLOTS
from tablee.games.monkey.rules.knowledge import Memory, after_trade, after_turning_over, caught_up, options_seen

EVERYONE: Final = -1

# In a word of looks, which has a byte for each slot and in it a bit for each seat.
LOOKERS: Final = 0xFF
EVERY_SLOT: Final = 0x01010101

# Playouts never ask, so most notes are never read. This bounds the memories that one question can have to revise.
MOST_UNREAD: Final = 16


@final
class NoteKind:
    def __init__(self, name: str) -> None:
        self.name: Final = name


COUNTED: Final = NoteKind("counted")  # the size of the hand, while it still proves something
TRADED: Final = NoteKind("traded")
TURNED_OVER: Final = NoteKind("turned_over")


@final
@mypyc_attr(acyclic=True)
class Note:
    """One thing that happened, linked to those before. Copies of a state share their notes.

    `spent` and `gained` are what the hand gave up and picked up since the note before. The rest is as it stood then.
    """

    def __init__(
        self, kind: NoteKind, slot: i64, spent: i64, gained: i64, hand_size: i64, row: list[int], looks: i64
    ) -> None:
        self.kind = kind
        self.slot = slot
        self.spent = spent
        self.gained = gained
        self.hand_size = hand_size
        self.row = row
        self.looks = looks
        self.before: Note | None = None
        self.watchers: i64 = 0  # a bit for each seat that may know more than everyone
        self.unread: i64 = 0
        self.memories: dict[int, Memory] | None = None
        self.in_hand: i64 = 0  # once it is read, the cards that everyone knew to be there

    @property
    def is_common_knowledge(self) -> bool:
        """Whether it has been read, and no seat knew more than everyone."""
        return self.unread == 0 and self.watchers == 0

    def follow(self, before: Note) -> None:
        self.before = before
        looks = self.looks | (self.looks >> 16)
        self.watchers = before.watchers | ((looks | (looks >> 8)) & LOOKERS)
        self.unread = before.unread + 1 + count_bits(self.watchers)
        if self.unread > MOST_UNREAD:
            self.read()

    def read(self) -> dict[int, Memory]:
        """By watcher. One who is left out knows what EVERYONE does, and the row cards that it has seen."""
        before, memories = self.before, self.memories  # in this order, another thread may be reading too
        if memories is None:
            assert before is not None
            memories = self.revised(before.read())
            self.keep(memories)
        return memories

    def keep(self, memories: dict[int, Memory]) -> None:
        watchers: i64 = 0
        for watcher in memories:
            if watcher != EVERYONE:
                watchers |= bit(watcher)
        self.in_hand = memories[EVERYONE].held[0]
        self.memories = memories
        self.before, self.watchers, self.unread = None, watchers, 0

    def revised(self, memories: dict[int, Memory]) -> dict[int, Memory]:
        public = self.remembered(memories[EVERYONE], EVERYONE)
        revised = {EVERYONE: public}
        for seat in listed(self.watchers):
            own = self.remembered(memories.get(seat, memories[EVERYONE]), seat)
            if not own.same_as(public):
                revised[seat] = own
        return revised

    def remembered(self, memory: Memory, watcher: i64) -> Memory:
        seen = cards_seen(self.row, self.looks, watcher)
        if self.kind is TURNED_OVER:
            seen |= i64(self.row[self.slot]) << (self.slot << 2)
        memory = caught_up(memory, self.spent, self.gained, seen, self.hand_size)
        if self.kind is TRADED:
            return after_trade(memory, self.slot, options_seen(seen, self.slot), self.hand_size)
        return after_turning_over(memory, self.slot) if self.kind is TURNED_OVER else memory


def first_note(memories: dict[int, Memory]) -> Note:
    note = Note(COUNTED, 0, 0, 0, 0, [], 0)
    note.keep(memories)
    return note


def has_looked(looks: i64, watcher: i64, slot: i64) -> bool:
    return watcher != EVERYONE and (looks >> (slot * 8 + watcher)) & 1 == 1


def has_looked_at_any(looks: i64, watcher: i64) -> bool:
    return watcher != EVERYONE and (looks >> watcher) & EVERY_SLOT != 0


def cards_seen(row: list[int], looks: i64, watcher: i64) -> i64:
    """Four bits for each slot: its card, if the watcher has seen it."""
    seen: i64 = 0
    for slot in range(i64(SLOTS)):
        if has_looked(looks, watcher, slot):
            seen |= i64(row[slot]) << (slot << 2)
    return seen
