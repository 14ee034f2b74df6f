"""What one watcher remembers of one seat's hand, and of the slots that were traded with it.

A trade hides which card went where, and the ways that the cards could then lie multiply. A memory lists none of them.
It keeps two kinds of fact, every one that follows from what was seen, and forgets any other:

- which cards each traded slot may hold;
- which cards are surely in the hand, in the hand or the slot traded last, in the hand or the last two, and so on.
"""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from tablee.core.bits import count_bits
from tablee.games.monkey.rules.cards import NO_CARD, ONE_OF_EACH, holds, kinds_in, one, size_of, union, without

ANY_CARD: Final = ONE_OF_EACH


@final
@mypyc_attr(acyclic=True)
class Memory:
    """It never changes, so states share it. A slot's depth is its place in `slots`, where the last traded comes first.

    `options[depth]` is a bag with one of each card that the slot may hold.
    `held[depth]` is the bag that is surely in the hand or the slots before that depth: `held[0]` is in the hand.
    """

    def __init__(self, slots: list[int], options: list[int], held: list[int]) -> None:
        self.slots = slots
        self.options = options
        self.held = held

    def same_as(self, other: Memory) -> bool:
        return self.held == other.held and self.options == other.options

    def loose(self, depth: i64) -> i64:
        """The cards that may be in this slot, in one traded since or in the hand, and nowhere else."""
        return i64(self.held[depth + 1]) - i64(self.held[depth]) - if_sure(self.options[depth])

    def is_true_of(self, hand: i64, row: list[int]) -> bool:
        cards = hand
        for depth, slot in enumerate(self.slots):
            if not holds(cards, self.held[depth]) or self.options[depth] & one(row[slot]) == 0:
                return False
            cards += one(row[slot])
        return holds(cards, self.held[-1])


BLANK: Final = Memory([], [], [0])


def if_sure(options: i64) -> i64:
    """The bag of a slot's card if it has one option, and else an empty one."""
    return options if options & (options - 1) == 0 else i64(0)


def options_seen(seen: i64, slot: i64) -> i64:
    """The slot's card if it has been seen, and else any. `seen` has four bits a slot: the card seen there, if any."""
    card = (seen >> (slot << 2)) & 15
    return i64(ANY_CARD) if card == NO_CARD else one(card)


def caught_up(memory: Memory, spent: i64, gained: i64, seen: i64, hand_size: i64) -> Memory:
    """The memory after the hand has given up `spent` and then picked up `gained`.

    A spent card may be a known one, so only the rest stay known.
    """
    options = memory.options
    if seen != 0:
        for depth, slot in enumerate(memory.slots):
            options = narrowed(options, depth, options_seen(seen, slot))
    if spent == 0 and gained == 0 and options is memory.options:
        return memory
    return deduced(memory.slots, options, [without(bag, spent) + gained for bag in memory.held], hand_size)


def narrowed(options: list[int], depth: i64, allowed: i64) -> list[int]:
    """The very same list, unless that slot loses an option."""
    before: i64 = options[depth]
    if before & allowed == before:
        return options
    fewer = options.copy()
    fewer[depth] = before & allowed
    return fewer


def after_trade(memory: Memory, slot: int, seen: i64, hand_size: i64) -> Memory:
    """The slot's card enters the hand, and any card of the old hand takes its place."""
    slots, options, held = memory.slots, memory.options, memory.held
    if slot not in slots:
        slots, options, held = [*slots, slot], [*options, seen], [*held, held[-1] + if_sure(seen)]
    traded = slots.index(slot)
    taken = if_sure(options[traded])
    confined = confined_cards(options, held)
    given: i64 = ANY_CARD
    for group, cards in enumerate(confined):
        if size_of(cards) == hand_size + count_bits(group):
            given &= kinds_in(cards)
    with_slot = [union(confined[(1 << traded) + (1 << depth) - 1], held[depth] + taken) for depth in range(traded)]
    return deduced(
        [slot, *all_but(slots, traded)],
        [given, *all_but(options, traded)],
        [without(held[0], given) + taken, *with_slot, *held[traded + 1 :]],
        hand_size,
    )


def after_turning_over(memory: Memory, slot: int) -> Memory:
    """The memory must already know the slot's card."""
    gone = memory.slots.index(slot)
    deeper = [bag - memory.options[gone] for bag in memory.held[gone + 2 :]]
    return Memory(all_but(memory.slots, gone), all_but(memory.options, gone), memory.held[: gone + 1] + deeper)


def combined(memory: Memory, other: Memory, hand_size: i64) -> Memory:
    """All that two true memories of the same slots know."""
    options = [mine & other.options[depth] for depth, mine in enumerate(memory.options)]
    held = [union(mine, other.held[depth]) for depth, mine in enumerate(memory.held)]
    return deduced(memory.slots, options, held, hand_size)


def deduced(slots: list[int], options: list[int], held: list[int], hand_size: i64) -> Memory:
    """A memory of these facts and of all that follow from them. It takes over `held`."""
    while True:
        for depth in range(len(slots)):
            if more := without(i64(held[depth]) + if_sure(options[depth]), held[depth + 1]):
                held[depth + 1] = more + held[depth + 1]
        for depth in range(len(slots) - 1, -1, -1):
            if more := without(without(held[depth + 1], options[depth]), held[depth]):
                held[depth] = more + held[depth]
        before = options
        if slots and size_of(held[-1]) > hand_size:
            options = narrow_full_slots(options, held, hand_size)
        if options is before:
            return Memory(slots, options, held)


def narrow_full_slots(options: list[int], held: list[int], hand_size: i64) -> list[int]:
    """Where known cards fill the hand and a group of slots, each of those slots holds one. As `narrowed`."""
    confined = confined_cards(options, held)
    for group, cards in enumerate(confined):
        if size_of(cards) == hand_size + count_bits(group):
            for depth in range(len(options)):
                if group >> depth & 1:
                    options = narrowed(options, depth, kinds_in(without(cards, confined[group - (1 << depth)])))
    return options


def confined_cards(options: list[int], held: list[int]) -> list[int]:
    """For each group of slots, written with a bit for each depth: the cards that are in those slots or the hand."""
    confined = [held[-1]]
    for depth in range(len(options) - 1, -1, -1):
        split: list[int] = []
        for cards in confined:
            split.append(union(without(cards, options[depth]), held[depth]))
            split.append(cards)
        confined = split
    return confined


def all_but(items: list[int], index: int) -> list[int]:
    return items[:index] + items[index + 1 :]
