"""What a position says is remembered of one seat's cards. A memory that is not true of them is refused."""

from typing import Final

from tablee.core.fields import Fields
from tablee.games.monkey.cards import COPIES, DECK, NO_CARD, SLOTS, holds, kinds_in, one, size_of, without
from tablee.games.monkey.holding import Holding
from tablee.games.monkey.knowledge import ANY_CARD, Memory, combined, if_sure
from tablee.games.monkey.notes import EVERYONE
from tablee.games.monkey.reading_cards import read_bag, read_card

# The first release wrote a memory as a list of worlds: each a bag known to be in the hand, and the row's known cards.
World = tuple[int, list[int]]

UNTRUE: Final = "must be true of the cards, but has a card that is not there"
UNKNOWABLE: Final = "cannot be known without a look or a trade"


def read_knowledge(holding: Holding, fields: Fields, players: int) -> None:
    read_looks(holding, fields["seen_by"], players)
    written = {watcher: fields[key_of(watcher)] for watcher in range(EVERYONE, players)}
    listed = {
        watcher: [read_world(holding, watcher, world) for world in each.items()]
        for watcher, each in written.items()
        if isinstance(each.value, list | tuple)
    }
    slots = read_traded(holding, fields["traded"]) or slots_in_doubt(holding, listed)
    memories = {EVERYONE: Memory(slots, [ANY_CARD] * len(slots), [0] * (len(slots) + 1))}
    for watcher, each in written.items():
        if each.given:
            memory = summary_of(listed[watcher], slots) if watcher in listed else read_memory(each, slots)
            if not memory.is_true_of(holding.hand, holding.row):
                each.fail(UNTRUE)
            if watcher != holding.seat:
                memories[watcher] = combined(memory, memories[EVERYONE], holding.hand_size)
    holding.remember(memories)


def key_of(watcher: int) -> str:
    return "everyone" if watcher == EVERYONE else f"seat {watcher}"


def read_looks(holding: Holding, fields: Fields, players: int) -> None:
    for slot, seats in enumerate(fields.items(SLOTS)):
        for looker in seats.items(players):
            if holding.row[slot] == NO_CARD:
                seats.fail("is about a slot that has no card")
            holding.show(looker.number(0, players - 1), slot)


def read_traded(holding: Holding, fields: Fields) -> list[int]:
    slots = [item.number(1, SLOTS) - 1 for item in fields.items(SLOTS)]
    if len(set(slots)) < len(slots) or not all(holding.was_seen_by(holding.seat, slot) for slot in slots):
        fields.fail("must list slots whose card their owner has seen, each once")
    return slots


def read_memory(fields: Fields, slots: list[int]) -> Memory:
    may_be, loose = fields["may_be"].items(len(slots)), fields["hand_or_row"].items(len(slots))
    options: list[int] = [ANY_CARD] * len(slots)
    held = [read_bag(fields["hand"])]
    for depth in range(len(slots)):
        if depth < len(may_be) and may_be[depth].items():
            options[depth] = kinds_in(read_bag(may_be[depth]))
        more = if_sure(options[depth]) + (read_bag(loose[depth]) if depth < len(loose) else 0)
        if not holds(DECK - held[-1], more):
            fields.fail(f"has more than {COPIES} of a card")
        held.append(held[-1] + more)
    return Memory(slots, options, held)


def read_world(holding: Holding, watcher: int, fields: Fields) -> World:
    hand, row = read_bag(fields["hand"]), [NO_CARD] * SLOTS
    if size_of(hand) > holding.hand_size:
        fields["hand"].fail("has more cards than the hand")
    cards = hand
    for slot, item in enumerate(fields["row"].items(SLOTS)):
        if item.given and item.value != "":
            if not has_seen(holding, watcher, slot) and not holding.was_seen_by(holding.seat, slot):
                item.fail(UNKNOWABLE)
            row[slot] = read_card(item)
            cards += one(row[slot])
            if not holds(DECK, cards):
                fields.fail(f"has more than {COPIES} of a card")
    return hand, row


def has_seen(holding: Holding, watcher: int, slot: int) -> bool:
    return watcher != EVERYONE and holding.was_seen_by(watcher, slot)


def slots_in_doubt(holding: Holding, listed: dict[int, list[World]]) -> list[int]:
    """Worlds do not say which slot was traded last. It is taken to be the one that may hold the most cards."""
    found: list[tuple[int, int]] = []
    for slot in range(SLOTS):
        cards: set[int] = set()
        for watcher, worlds in listed.items():
            if not has_seen(holding, watcher, slot):
                cards.update([row[slot] for _, row in worlds if row[slot] != NO_CARD])
        if cards:
            found.append((-len(cards), slot))
    return [slot for _, slot in sorted(found)]


def summary_of(worlds: list[World], slots: list[int]) -> Memory:
    """The facts that all these worlds share."""
    options: list[int] = [0] * len(slots)
    held: list[int] = [DECK] * (len(slots) + 1)
    for hand, row in worlds:
        cards = hand
        held[0] -= without(held[0], cards)
        for depth, slot in enumerate(slots):
            options[depth] |= ANY_CARD if row[slot] == NO_CARD else one(row[slot])
            cards += 0 if row[slot] == NO_CARD else one(row[slot])
            held[depth + 1] -= without(held[depth + 1], cards)
    return Memory(slots, options, held)
