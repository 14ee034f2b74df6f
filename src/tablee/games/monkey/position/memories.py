"""What is remembered of one seat's cards, written and read back. A memory that is not true of them is refused."""

from typing import Final

from tablee.core.events import Json
from tablee.core.fields import Fields
from tablee.games.monkey.rules import cards
from tablee.games.monkey.rules.cards import COPIES, DECK, NO_CARD, SLOTS, holds, names_in, one, without
from tablee.games.monkey.rules.holding import Holding
from tablee.games.monkey.rules.knowledge import ANY_CARD, Memory, caught_up, combined, if_sure
from tablee.games.monkey.rules.notes import EVERYONE

# The first release wrote a memory as a list of worlds: each a bag known to be in the hand, and the row's known cards.
World = tuple[int, list[int]]

UNTRUE: Final = "must be true of the cards, but has a card that is not there"
UNKNOWABLE: Final = "cannot be known without a look or a trade"


def lookers(holding: Holding, slot: int, players: int) -> list[int]:
    return [seat for seat in range(players) if holding.was_seen_by(seat, slot)]


def write_knowledge(holding: Holding, players: int) -> Json:
    """Who has seen each slot, what everyone remembers, and the memory of each seat that these do not give."""
    written: Json = {}
    if holding.looks != 0:
        written["seen_by"] = [lookers(holding, slot, players) for slot in range(SLOTS)]
    public = holding.memory(EVERYONE)
    if public.slots:
        written["traded"] = [slot + 1 for slot in public.slots]
    if known := write_memory(public):
        written[key_of(EVERYONE)] = known
    for seat in range(players):
        if seat in holding.notes.read():
            own = holding.memory(seat)
            if not own.same_as(caught_up(public, 0, 0, holding.seen_by(seat), holding.hand_size)):
                written[key_of(seat)] = write_memory(own)
    return written


def write_memory(memory: Memory) -> Json:
    """`may_be` and `hand_or_row` have a list for each traded slot. What would say nothing is left out."""
    written: Json = {}
    if memory.held[0] != 0:
        written["hand"] = names_in(memory.held[0])
    loose = [names_in(memory.loose(depth)) for depth in range(len(memory.slots))]
    if any(loose):
        written["hand_or_row"] = loose
    may_be = [[] if options == ANY_CARD else names_in(options) for options in memory.options]
    if any(may_be):
        written["may_be"] = may_be
    return written


def read_card(fields: Fields) -> int:
    return cards.ANT + fields.index(cards.CARDS[cards.ANT :])


def read_bag(fields: Fields) -> int:
    bag = 0
    for item in fields.items():
        card = read_card(item)
        if cards.count(bag, card) == COPIES:
            fields.fail(f"has more than {COPIES} of the card {cards.CARDS[card]}")
        bag += one(card)
    return bag


def read_knowledge(holding: Holding, fields: Fields, players: int) -> None:
    read_looks(holding, fields["seen_by"], players)
    written = {watcher: fields[key_of(watcher)] for watcher in range(EVERYONE, players)}
    worlds_of = {
        watcher: [read_world(holding, watcher, world) for world in each.items()]
        for watcher, each in written.items()
        if isinstance(each.value, list | tuple)
    }
    slots = read_traded(holding, fields["traded"]) or slots_in_doubt(holding, worlds_of)
    memories = {EVERYONE: Memory(slots, [ANY_CARD] * len(slots), [0] * (len(slots) + 1))}
    for watcher, each in written.items():
        if each.given:
            memory = summary_of(worlds_of[watcher], slots) if watcher in worlds_of else read_memory(each, slots)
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
            options[depth] = cards.kinds_in(read_bag(may_be[depth]))
        more = if_sure(options[depth]) + (read_bag(loose[depth]) if depth < len(loose) else 0)
        if not holds(DECK - held[-1], more):
            fields.fail(f"has more than {COPIES} of a card")
        held.append(held[-1] + more)
    return Memory(slots, options, held)


def read_world(holding: Holding, watcher: int, fields: Fields) -> World:
    hand, row = read_bag(fields["hand"]), [NO_CARD] * SLOTS
    if cards.size_of(hand) > holding.hand_size:
        fields["hand"].fail("has more cards than the hand")
    bag = hand
    for slot, item in enumerate(fields["row"].items(SLOTS)):
        if item.given and item.value != "":
            if not holding.was_seen_by(watcher, slot) and not holding.was_seen_by(holding.seat, slot):
                item.fail(UNKNOWABLE)
            row[slot] = read_card(item)
            bag += one(row[slot])
            if not holds(DECK, bag):
                fields.fail(f"has more than {COPIES} of a card")
    return hand, row


def slots_in_doubt(holding: Holding, worlds_of: dict[int, list[World]]) -> list[int]:
    """Worlds do not say which slot was traded last. It is taken to be the one that may hold the most cards."""
    found: list[tuple[int, int]] = []
    for slot in range(SLOTS):
        kinds: set[int] = set()
        for watcher, worlds in worlds_of.items():
            if not holding.was_seen_by(watcher, slot):
                kinds.update([row[slot] for _, row in worlds if row[slot] != NO_CARD])
        if kinds:
            found.append((-len(kinds), slot))
    return [slot for _, slot in sorted(found)]


def summary_of(worlds: list[World], slots: list[int]) -> Memory:
    """The facts that all these worlds share."""
    options: list[int] = [0] * len(slots)
    held: list[int] = [DECK] * (len(slots) + 1)
    for hand, row in worlds:
        bag = hand
        held[0] -= without(held[0], bag)
        for depth, slot in enumerate(slots):
            options[depth] |= ANY_CARD if row[slot] == NO_CARD else one(row[slot])
            bag += 0 if row[slot] == NO_CARD else one(row[slot])
            held[depth + 1] -= without(held[depth + 1], bag)
    return Memory(slots, options, held)
