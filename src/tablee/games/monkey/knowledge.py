"""What is remembered of one seat's hand and row.

A trade hides which card went where, so a memory is a list of worlds: each way that the cards could lie. A world is the
bag known to be in the hand, and the row with four bits a slot, NO_CARD where it is unknown. Its other cards may be any.
"""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from tablee.games.monkey.cards import ANT, DECK, MONKEY, NO_CARD, SLOTS, count, holds, one, size_of, without

World = tuple[int, int]

EVERYONE: Final = -1

# What can be seen to happen.
BEGAN: Final = 0
PICKED_UP: Final = 1
GAVE_UP: Final = 2
LOOKED: Final = 3
TURNED_OVER: Final = 4
TRADED: Final = 5


@final
class Note:
    """One thing that happened, linked to those before. Notes never change, so copies of a state share them.

    Playing only adds notes. Worlds are worked out when someone asks, and kept in `worlds` by watcher.
    `cards` is a bag, or one card where a slot is shown. `hand_size` is after giving up, or during a trade.
    """

    def __init__(self, before: Note | None, kind: i64, cards: i64, slot: i64, hand_size: i64, watcher: i64) -> None:
        self.before = before
        self.kind = kind
        self.cards = cards
        self.slot = slot
        self.hand_size = hand_size
        self.watcher = watcher
        self.worlds: dict[int, list[World]] | None = None


def beginning(worlds: dict[int, list[World]]) -> Note:
    """A watcher who is not in `worlds` knows what EVERYONE does."""
    note = Note(None, BEGAN, 0, 0, 0, EVERYONE)
    note.worlds = worlds
    return note


def worlds_after(last: Note, watcher: i64) -> list[World]:
    """Sorted, and not the caller's to change."""
    pending: list[Note] = []
    note = last
    while note.before is not None and (note.worlds is None or watcher not in note.worlds):
        pending.append(note)
        note = note.before
    kept = note.worlds or {}
    worlds = kept[watcher if watcher in kept else EVERYONE]
    for note in reversed(pending):
        if note.watcher in (EVERYONE, watcher):
            worlds = revised(worlds, note)
    if pending:
        last.worlds = {**(last.worlds or {}), watcher: worlds}
    return worlds


def revised(worlds: list[World], note: Note) -> list[World]:
    found: list[World] = []
    for hand, row in worlds:
        if note.kind == PICKED_UP:
            if holds(DECK - note.cards, hand + bag_of_row(row)):
                found.append((hand + note.cards, row))
        elif note.kind == GAVE_UP:
            # A known card may be the very one that went, so no more than the rest stays known.
            if size_of(without(hand, note.cards)) <= note.hand_size:
                found.append((without(hand, note.cards), row))
        elif note.kind == TRADED:
            add_trades(hand, row, note.slot, note.hand_size, found)
        elif card_at(row, note.slot) in (note.cards, NO_CARD):
            found.append((hand, with_card(row, note.slot, note.cards if note.kind == LOOKED else NO_CARD)))
    return found if len(found) == 1 else sorted(set(found))


def add_trades(hand: i64, row: i64, slot: i64, hand_size: i64, found: list[World]) -> None:
    """The slot's card enters the hand, and any card of the old hand takes its place."""
    taken = bag_of_card(card_at(row, slot))
    if size_of(hand) < hand_size:
        found.append((hand + taken, with_card(row, slot, NO_CARD)))
    for card in range(ANT, MONKEY + 1):
        if count(hand, card) > 0:
            found.append((hand - one(card) + taken, with_card(row, slot, card)))


def card_at(row: i64, slot: i64) -> i64:
    return (row >> (slot << 2)) & 15


def with_card(row: i64, slot: i64, card: i64) -> i64:
    return row + ((card - card_at(row, slot)) << (slot << 2))


def bag_of_card(card: i64) -> i64:
    return 0 if card == NO_CARD else one(card)


def bag_of_row(row: i64) -> i64:
    bag = 0
    for slot in range(SLOTS):
        bag += bag_of_card(card_at(row, slot))
    return bag


def certainties(worlds: list[World]) -> tuple[int, int, int]:
    """What all these worlds share: the bag in the hand, the row, and the bag that is in one or the other."""
    sure_hand, sure_row = worlds[0]
    held = sure_hand + bag_of_row(sure_row)
    for hand, row in worlds:
        sure_hand -= without(sure_hand, hand)
        held -= without(held, hand + bag_of_row(row))
        for slot in range(SLOTS):
            if card_at(row, slot) != card_at(sure_row, slot):
                sure_row = with_card(sure_row, slot, NO_CARD)
    return sure_hand, sure_row, held - sure_hand - bag_of_row(sure_row)


def refines(worlds: list[World], looser: list[World]) -> bool:
    """Whether each of these worlds is one of the looser ones, with as much known or more."""
    hands_by_row: dict[int, list[int]] = {}
    for hand, row in looser:
        hands_by_row.setdefault(row, []).append(hand)
    for hand, row in worlds:
        rows = {row}
        for slot in range(SLOTS):
            rows |= {with_card(each, slot, NO_CARD) for each in rows}
        if not any(holds(hand, less) for each in rows for less in hands_by_row.get(each, [])):
            return False
    return True
