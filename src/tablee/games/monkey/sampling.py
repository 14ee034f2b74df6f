"""Dealing the hidden cards anew, in a way that agrees with all that one watcher knows."""

from mypy_extensions import i64

from tablee.core.rng import Rng
from tablee.games.monkey.cards import DECK, NO_CARD, SLOTS, cards_in, holds, one
from tablee.games.monkey.deal import Deal
from tablee.games.monkey.knowledge import EVERYONE, World, bag_of_row, card_at
from tablee.games.monkey.pile import bag_of


def redeal(deal: Deal, sample: Deal, watcher: i64, rng: Rng) -> None:
    """Fill the sample's empty hands and rows. Of the true ones, it reads only sizes, looks and worlds."""
    guesses: list[World] = []
    while not guesses:
        sample.undrawn = DECK - deal.discards - bag_of(deal.pile)
        guesses = guess_worlds(deal, sample, watcher, rng)
    shuffled = cards_in(sample.undrawn)
    rng.shuffle(shuffled)
    for holding in deal.holdings:
        fresh = sample.holdings[holding.seat]
        fresh.hand, row = guesses[holding.seat]
        for _ in range(holding.hand_size - fresh.hand_size):
            fresh.draw(next_card(sample, shuffled))
        for slot in range(SLOTS):
            if holding.has_slot(slot):
                known = card_at(row, slot)
                fresh.put_in_row(slot, next_card(sample, shuffled) if known == NO_CARD else known)
        memories = {EVERYONE: holding.worlds(EVERYONE)}
        if watcher != holding.seat:
            memories[watcher] = holding.worlds(watcher)
        fresh.remember(memories, holding.looks, len(deal.holdings))


def guess_worlds(deal: Deal, sample: Deal, watcher: i64, rng: Rng) -> list[World]:
    """One world for each seat, with its cards taken out, or none if together they need more cards than there are."""
    guesses: list[World] = []
    for holding in deal.holdings:
        worlds = holding.worlds(watcher)
        hand, row = worlds[rng.below(len(worlds))]
        if not holds(sample.undrawn, hand + bag_of_row(row)):
            return []
        sample.undrawn -= hand + bag_of_row(row)
        guesses.append((hand, row))
    return guesses


def next_card(sample: Deal, shuffled: list[int]) -> i64:
    card = shuffled.pop()
    sample.undrawn -= one(card)
    return card
