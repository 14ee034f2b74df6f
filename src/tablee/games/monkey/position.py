"""A deal as plain data: all of it, or what one seat knows."""

from tablee.core.events import Json
from tablee.games.monkey.cards import CARDS, ONE_OF_EACH, SLOTS, names_in, union
from tablee.games.monkey.deal import FINISHED, REFILLING, REWARDING, STAGES, TO_PLAY, Deal
from tablee.games.monkey.holding import Holding
from tablee.games.monkey.memory import ALL_SLOTS, EVERYONE, SETS, Memory
from tablee.games.monkey.pile import names_of
from tablee.games.monkey.sampling import known


def write_position(deal: Deal) -> Json:
    position = write_public(deal)
    position["hands"] = [names_in(holding.hand) for holding in deal.holdings]
    position["rows"] = [[CARDS[card] for card in holding.row] for holding in deal.holdings]
    if deal.stage != TO_PLAY and (deal.stage != FINISHED or deal.monkey.with_beans):
        position["stage"] = STAGES[deal.stage]
    knowledge = [write_knowledge(holding, len(deal.holdings)) for holding in deal.holdings]
    if any(knowledge):
        position["known"] = knowledge
    return position


def write_view(deal: Deal, seat: int | None) -> Json:
    view = write_public(deal)
    view["seat"] = seat
    view["stage"] = STAGES[deal.stage]
    watcher = EVERYONE if seat is None else seat
    view["seats"] = [write_seen(holding, known(holding, watcher), len(deal.holdings)) for holding in deal.holdings]
    return view


def write_public(deal: Deal) -> Json:
    public: Json = {
        "turn": deal.turn,
        "pile": names_of(deal.pile),
        "discards": names_in(deal.discards),
        "stock": deal.stock,
        "turns": deal.turns,
        "out": deal.out.copy(),
    }
    if deal.monkey.with_beans:
        public["deal"] = deal.deal
        public["beans"] = [held.copy() for held in deal.beans]
    if deal.stage == REFILLING:
        public["again"] = deal.again
    if deal.stage == REWARDING:
        public["rewards"] = deal.rewards
    return public


def write_seen(holding: Holding, memory: Memory, players: int) -> Json:
    """`hand` is surely in the hand, and `hand_or_row` either there or in a slot that was traded."""
    row: list[Json | None] = [None] * SLOTS
    for slot in range(SLOTS):
        if holding.has_slot(slot):
            card = CARDS[memory.card_at(slot)] or None
            row[slot] = {"card": card, "seen_by": lookers(holding, slot, players)}
    return {
        "hand_size": holding.hand_size,
        "hand": names_in(memory.least[0]),
        "hand_or_row": names_in(memory.least[ALL_SLOTS] - memory.least[0]),
        "row": row,
    }


def lookers(holding: Holding, slot: int, players: int) -> list[int]:
    return [seat for seat in range(players) if holding.was_seen_by(seat, slot)]


def write_knowledge(holding: Holding, players: int) -> Json:
    """Who has seen each slot, what everyone remembers, and the memory of each seat that knows more."""
    written: Json = {}
    if holding.looks != 0:
        written["seen_by"] = [lookers(holding, slot, players) for slot in range(SLOTS)]
    public = write_memory(holding.memory_of(EVERYONE))
    if public:
        written["everyone"] = public
    for seat in range(players):
        if holding.stored_memory(seat).watcher == seat:
            private = write_memory(holding.memory_of(seat))
            if private != public:
                written[f"seat {seat}"] = private
    return written


def write_memory(memory: Memory) -> Json:
    written: Json = {}
    for slots in range(SETS if memory.is_blurred else 1):
        if memory.least[slots] != implied(memory, slots):
            written[places_name(slots)] = names_in(memory.least[slots])
    for slot in range(SLOTS):
        if memory.maybe[slot] != ONE_OF_EACH:
            written[f"slot {slot + 1}"] = names_in(memory.maybe[slot])
    return written


def implied(memory: Memory, slots: int) -> int:
    """What is surely among the hand and these slots because it is among the hand and fewer of them."""
    bag = 0
    for slot in range(SLOTS):
        if (slots >> slot) & 1 == 1:
            bag = union(bag, memory.least[slots - (1 << slot)])
    return bag


def places_name(slots: int) -> str:
    """As in "hand+1+3"."""
    return "+".join(["hand", *[str(slot + 1) for slot in range(SLOTS) if (slots >> slot) & 1 == 1]])
