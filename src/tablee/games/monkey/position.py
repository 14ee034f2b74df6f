"""A deal as plain data: all of it, or what one seat knows."""

from tablee.core.events import Json
from tablee.games.monkey.cards import CARDS, SLOTS, names_in, nth_card
from tablee.games.monkey.deal import FINISHED, REFILLING, REWARDING, STAGES, TO_PLAY, Deal
from tablee.games.monkey.holding import Holding
from tablee.games.monkey.knowledge import ANY_CARD, Memory, caught_up, if_sure
from tablee.games.monkey.notes import EVERYONE
from tablee.games.monkey.pile import names_of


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
    view["seats"] = [write_seen(holding, watcher, len(deal.holdings)) for holding in deal.holdings]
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


def write_seen(holding: Holding, watcher: int, players: int) -> Json:
    """`hand` is surely in the hand, and `hand_or_row` either there or in a slot that was traded."""
    memory = holding.memory(watcher)
    options = holding.row_options(watcher, memory)
    row: list[Json | None] = [None] * SLOTS
    for slot in range(SLOTS):
        if holding.has_slot(slot):
            card = CARDS[nth_card(options[slot], 0)] if if_sure(options[slot]) != 0 else None
            row[slot] = {"card": card, "seen_by": lookers(holding, slot, players)}
    return {
        "hand_size": holding.hand_size,
        "hand": names_in(memory.held[0]),
        "hand_or_row": names_in(sum([memory.loose(depth) for depth in range(len(memory.slots))])),
        "row": row,
    }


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
    if write_memory(public):
        written["everyone"] = write_memory(public)
    for seat in range(players):
        if seat in holding.notes.read():
            own = holding.memory(seat)
            if not own.same_as(caught_up(public, 0, 0, holding.seen_by(seat), holding.hand_size)):
                written[f"seat {seat}"] = write_memory(own)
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
