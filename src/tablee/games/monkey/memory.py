"""What one watcher remembers of one seat's hand and row. A set of slots is an int, with a bit for each."""

from __future__ import annotations

from typing import Final, final

from tablee.games.monkey.cards import NO_CARD, ONE_OF_EACH, SLOTS, kinds_in, one, size_of, union, without

EVERYONE: Final = -1
ALL_SLOTS: Final = 15
SETS: Final = 16
SLOTS_IN: Final[list[int]] = [slots.bit_count() for slots in range(SETS)]


@final
class Memory:
    """A trade hides which card went where, so a memory is made of bounds.

    `maybe[slot]` has one of each card that may lie in the slot; with a single one, the slot is known.
    `least[slots]` is the bag that is surely among the hand and those slots, known slots left aside.
    So `least[0]` is what is surely in the hand.
    """

    def __init__(self, watcher: int, least: list[int], maybe: list[int]) -> None:
        self.watcher = watcher
        self.least = least
        self.maybe = maybe

    def copy_for(self, watcher: int) -> Memory:
        return Memory(watcher, self.least.copy(), self.maybe.copy())

    def after(self, lost: int, gained: int) -> Memory:
        """A new memory, once these cards were seen to leave the hand, and then those to enter it."""
        if self.is_blurred:
            return Memory(self.watcher, [without(bag, lost) + gained for bag in self.least], self.maybe.copy())
        return Memory(self.watcher, [without(self.least[0], lost) + gained] * SETS, self.maybe.copy())

    @property
    def is_blurred(self) -> bool:
        """Whether a remembered card may be in the hand or in the row."""
        return self.least[ALL_SLOTS] != self.least[0]

    def knows(self, slot: int) -> bool:
        maybe = self.maybe[slot]
        return maybe & (maybe - 1) == 0

    def card_at(self, slot: int) -> int:
        return self.maybe[slot].bit_length() >> 2 if self.knows(slot) else NO_CARD

    def doubts(self, slot: int) -> bool:
        """Whether something is known of the slot, but not its card."""
        if self.maybe[slot] != ONE_OF_EACH:
            return not self.knows(slot)
        if not self.is_blurred:
            return False
        bit = 1 << slot
        for slots in range(SETS):  # noqa: SIM110 (compiled, a plain loop is the fast way)
            if slots & bit != 0 and self.least[slots] != self.least[slots - bit]:
                return True
        return False

    def unknown_among(self, slots: int) -> int:
        for slot in range(SLOTS):
            if self.knows(slot):
                slots &= ~(1 << slot)
        return slots

    def certain_cards(self) -> int:
        """The bag that is surely in the hand or the row."""
        bag = self.least[ALL_SLOTS]
        for slot in range(SLOTS):
            if self.knows(slot):
                bag += self.maybe[slot]
        return bag

    def place(self, bag: int, among: int) -> None:
        """Learn that these cards are among the hand and those slots."""
        for slots in range(SETS):
            if slots & among == among:
                self.least[slots] = union(self.least[slots], bag)

    def see(self, slot: int, card: int) -> None:
        self.narrow(slot, one(card))

    def narrow(self, slot: int, kinds: int) -> bool:
        """Learn that the slot holds one of these kinds, and say whether that is news."""
        kinds &= self.maybe[slot]
        if kinds == self.maybe[slot]:
            return False
        self.maybe[slot] = kinds
        bit = 1 << slot
        known = self.knows(slot)
        for slots in range(SETS):
            if slots & bit == 0:
                self.least[slots] = union(self.least[slots], without(self.least[slots + bit], kinds))
                if known:
                    self.least[slots + bit] = self.least[slots]
        return True

    def see_leave(self, slot: int, card: int) -> None:
        self.see(slot, card)
        self.maybe[slot] = ONE_OF_EACH

    def see_trade(self, slot: int, hand_size: int, filled: int) -> None:
        """The slot's card enters the hand, and any card of the old hand takes its place."""
        given = self.kinds_in_hand(hand_size, filled)
        taken = self.maybe[slot] if self.knows(slot) else 0
        bit = 1 << slot
        for slots in range(SETS):
            if slots & bit == 0:
                together = self.least[slots + bit]
                self.least[slots] = without(together, given) + taken
                self.least[slots + bit] = together + taken
        self.maybe[slot] = ONE_OF_EACH
        self.narrow(slot, given)

    def kinds_in_hand(self, hand_size: int, filled: int) -> int:
        kinds = ONE_OF_EACH
        unknown = self.unknown_among(filled)
        for slots in range(SETS):
            if slots & unknown == slots and self.spare_places(slots, hand_size) == 0:
                kinds &= kinds_in(self.least[slots])
        return kinds

    def spare_places(self, slots: int, hand_size: int) -> int:
        """How many cards of the hand and these slots are not accounted for."""
        return hand_size + SLOTS_IN[slots] - size_of(self.least[slots])

    def deduce(self, hand_size: int, filled: int) -> None:
        """Where remembered cards fill the hand and some slots, those slots can hold nothing else."""
        learning = self.is_blurred
        while learning:
            learning = False
            unknown = self.unknown_among(filled)
            for slots in range(1, SETS):
                if not learning and slots & unknown == slots and self.spare_places(slots, hand_size) == 0:
                    learning = self.narrow_a_slot_of(slots)

    def narrow_a_slot_of(self, slots: int) -> bool:
        for slot in range(SLOTS):
            others = slots & ~(1 << slot)
            if others != slots and self.narrow(slot, kinds_in(self.least[slots] - self.least[others])):
                return True
        return False


def blank_memory() -> Memory:
    return Memory(EVERYONE, [0] * SETS, [ONE_OF_EACH] * SLOTS)
