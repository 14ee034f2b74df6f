"""Dealing the hidden cards anew, in a way that agrees with all that one watcher remembers."""

from typing import Final

from mypy_extensions import i64

from tablee.core.bits import bit, bits_below
from tablee.core.rng import Rng
from tablee.games.monkey.cards import DECK, SLOTS, cards_in, count, nth_card, one, size_of
from tablee.games.monkey.deal import Deal
from tablee.games.monkey.knowledge import ANY_CARD, Memory, if_sure
from tablee.games.monkey.notes import EVERYONE
from tablee.games.monkey.pile import bag_of
from tablee.games.monkey.placing import Placing

PLACES_EACH: Final = SLOTS + 1  # a seat's slots, then its hand


def redeal(deal: Deal, sample: Deal, watcher: i64, rng: Rng) -> None:
    """Fill the sample's empty hands and rows. Of the true ones, it reads only sizes, looks and memories."""
    memories = [holding.memory(watcher) for holding in deal.holdings]
    sample.undrawn = DECK - deal.discards - bag_of(deal.pile)
    lay_sure_cards(deal, sample, watcher, memories)
    lay_cards_in_doubt(deal, sample, memories, rng)
    unknown = cards_in(sample.undrawn)
    for holding in deal.holdings:
        fresh = sample.holdings[holding.seat]
        for _ in range(holding.hand_size - fresh.hand_size):
            lay(sample, holding.seat, SLOTS, draw_from(unknown, rng))
        for slot in range(SLOTS):
            if holding.has_slot(slot) and not fresh.has_slot(slot):
                lay(sample, holding.seat, slot, draw_from(unknown, rng))
        kept = {EVERYONE: holding.memory(EVERYONE)}
        if watcher != holding.seat:
            kept[watcher] = memories[holding.seat]
        fresh.looks = holding.looks
        fresh.remember(kept)


def lay_sure_cards(deal: Deal, sample: Deal, watcher: i64, memories: list[Memory]) -> None:
    for holding in deal.holdings:
        memory = memories[holding.seat]
        sample.holdings[holding.seat].hand = memory.held[0]
        sample.undrawn -= memory.held[0]
        for slot, options in enumerate(holding.row_options(watcher, memory)):
            if if_sure(options) != 0:
                lay(sample, holding.seat, slot, nth_card(options, 0))


def lay_cards_in_doubt(deal: Deal, sample: Deal, memories: list[Memory], rng: Rng) -> None:
    """First the known cards that may have been traded, then a card for each slot left that cannot hold just any."""
    room = [0] * (PLACES_EACH * len(memories))
    options = room.copy()
    loose: list[tuple[int, int]] = []
    for seat, memory in enumerate(memories):
        hand = seat * PLACES_EACH + SLOTS
        room[hand], options[hand] = deal.holdings[seat].hand_size - size_of(memory.held[0]), ANY_CARD
        within = [hand]
        for depth, slot in enumerate(memory.slots):
            if if_sure(memory.options[depth]) == 0:
                within.append(seat * PLACES_EACH + slot)
                room[within[-1]], options[within[-1]] = 1, memory.options[depth]
            if memory.loose(depth) != 0:
                loose += [(card, places_for(card, within, options)) for card in cards_in(memory.loose(depth))]
    placing, unknown = Placing(room, rng), sample.undrawn
    order = list(range(len(loose)))
    rng.shuffle(order)
    for index in order:
        card, places = loose[index]
        placing.add(card, places, bits_below(len(room)))
        unknown -= one(card)
    fill_narrowed_slots(placing, options, unknown, rng)
    for index, place in enumerate(placing.places):
        lay(sample, place // PLACES_EACH, place % PLACES_EACH, placing.cards[index])


def fill_narrowed_slots(placing: Placing, options: list[int], unknown: i64, rng: Rng) -> None:
    empty = [place for place, room in enumerate(placing.room) if room > 0 and options[place] != ANY_CARD]
    left, wanted = len(empty), sum([bit(place) for place in empty])
    if left > 0:
        cards, everywhere = cards_in(unknown), list(range(len(options)))
        allowed: dict[int, int] = {}
        while left > 0:
            card = draw_from(cards, rng)
            if card not in allowed:
                allowed[card] = places_for(card, everywhere, options)
            if placing.add(card, allowed[card], wanted):
                left -= 1


def places_for(card: i64, among: list[int], options: list[int]) -> i64:
    places: i64 = 0
    for place in among:
        if count(options[place], card) > 0:
            places |= bit(place)
    return places


def draw_from(cards: list[int], rng: Rng) -> int:
    return cards.pop(rng.below(len(cards)))


def lay(sample: Deal, seat: i64, place: i64, card: i64) -> None:
    sample.undrawn -= one(card)
    if place == SLOTS:
        sample.holdings[seat].hand += one(card)
    else:
        sample.holdings[seat].put_in_row(place, card)
