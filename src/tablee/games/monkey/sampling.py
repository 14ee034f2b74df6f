"""Dealing the hidden cards anew, in a way that agrees with all that one watcher knows."""

from tablee.core.rng import Rng
from tablee.games.monkey.cards import (
    ANT,
    DECK,
    MONKEY,
    ONE_OF_EACH,
    SLOTS,
    cards_in,
    count,
    holds,
    one,
    size_of,
)
from tablee.games.monkey.deal import Deal
from tablee.games.monkey.holding import Holding
from tablee.games.monkey.memory import ALL_SLOTS, EVERYONE, SETS, Memory
from tablee.games.monkey.pile import bag_of


def redeal(deal: Deal, sample: Deal, seat: int | None, rng: Rng) -> None:
    """Fill the sample's empty hands and rows. Of the true ones, it reads only sizes, looks and what `known` gives."""
    watcher = EVERYONE if seat is None else seat
    memories = [known(holding, watcher) for holding in deal.holdings]
    guesses: list[Memory] = []
    while not guesses:
        guesses = settle_all(deal, memories, rng)
    sample.undrawn = unplaced_cards(deal, guesses)
    shuffled = cards_in(sample.undrawn)
    rng.shuffle(shuffled)
    for holding, guess, fresh in zip(deal.holdings, guesses, sample.holdings):  # noqa: B905 (compiled)
        fresh.hand = guess.least[0]
        for _ in range(holding.hand_size - fresh.hand_size):
            fresh.hand += one(next_card(sample, shuffled))
        for slot in range(SLOTS):
            if holding.has_slot(slot):
                fresh.put_in_row(slot, guess.card_at(slot) if guess.knows(slot) else next_card(sample, shuffled))
        rebuild_memories(holding, fresh, watcher, len(memories))


def known(holding: Holding, watcher: int) -> Memory:
    """All that the watcher knows of a hand and row, its own or another's."""
    if watcher != holding.seat:
        memory = holding.memory_of(watcher)
        memory.deduce(holding.hand_size, holding.filled)
        return memory
    memory = Memory(watcher, [holding.hand] * SETS, [ONE_OF_EACH] * SLOTS)
    see_what_was_looked_at(memory, holding)
    return memory


def see_what_was_looked_at(memory: Memory, holding: Holding) -> None:
    for slot in range(SLOTS):
        if holding.was_seen_by(memory.watcher, slot):
            memory.see(slot, holding.row[slot])


def unplaced_cards(deal: Deal, memories: list[Memory]) -> int:
    bag = DECK - deal.discards - bag_of(deal.pile)
    for memory in memories:
        bag -= memory.certain_cards()
    return bag


def next_card(sample: Deal, shuffled: list[int]) -> int:
    card = shuffled.pop()
    sample.undrawn -= one(card)
    return card


def settle_all(deal: Deal, memories: list[Memory], rng: Rng) -> list[Memory]:
    """Memories with no slot in doubt, or none if one guess took a card that a later one could not do without."""
    unplaced = unplaced_cards(deal, memories)
    guesses = []
    for holding in deal.holdings:
        memory = memories[holding.seat]
        at_hand = unplaced + memory.certain_cards()
        guess = settle(memory, holding, at_hand, rng)
        if guess is None:
            return []
        unplaced = at_hand - guess.certain_cards()
        guesses.append(guess)
    return guesses


def settle(memory: Memory, holding: Holding, at_hand: int, rng: Rng) -> Memory | None:
    """Guess the card of each slot in doubt, out of the bag `at_hand`, going back on a guess that leads nowhere."""
    for slot in range(SLOTS):
        if memory.doubts(slot):
            odds = odds_for(memory, slot, holding.hand_size, at_hand)
            while odds:
                card = rng.weighted(odds)
                guess = memory.copy_for(memory.watcher)
                guess.see(slot, card)
                settled = settle(guess, holding, at_hand, rng) if is_possible(guess, holding, at_hand) else None
                if settled is not None:
                    return settled
                odds = [pair for pair in odds if pair[0] != card]
            return None
    return memory


def odds_for(memory: Memory, slot: int, hand_size: int, at_hand: int) -> list[tuple[int, int]]:
    """About as if the trader had given a card at random: one that is remembered, or one of the unknown rest."""
    remembered = memory.least[ALL_SLOTS]
    loose = remembered - memory.least[ALL_SLOTS - (1 << slot)]
    unplaced = at_hand - memory.certain_cards()
    strangers = max(1, hand_size - size_of(remembered))
    odds = []
    for card in range(ANT, MONKEY + 1):
        weight = strangers * count(unplaced, card)
        if count(loose, card) > 0:
            weight += count(remembered, card) * max(1, size_of(unplaced))
        if weight > 0 and count(memory.maybe[slot], card) > 0:
            odds.append((card, weight))
    return odds


def is_possible(memory: Memory, holding: Holding, at_hand: int) -> bool:
    unknown = memory.unknown_among(holding.filled)
    for slots in range(SETS):
        if slots & unknown == slots and memory.spare_places(slots, holding.hand_size) < 0:
            return False
    return holds(at_hand, memory.certain_cards())


def rebuild_memories(holding: Holding, fresh: Holding, watcher: int, players: int) -> None:
    """The watcher keeps its memory. Each other seat gets the public one, and the new cards where it has looked."""
    public = holding.memory_of(EVERYONE)
    fresh.looks = holding.looks
    fresh.memories = [public]
    for seat in range(players):
        if seat == holding.seat:
            continue
        if seat == watcher:
            fresh.memories.append(holding.memory_of(seat).copy_for(seat))
        elif holding.was_looked_at_by(seat):
            memory = public.copy_for(seat)
            see_what_was_looked_at(memory, fresh)
            fresh.memories.append(memory)
