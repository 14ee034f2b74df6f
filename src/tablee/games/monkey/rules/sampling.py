"""Dealing the hidden cards anew, in a way that agrees with all that one watcher remembers."""

from typing import Final, final

from mypy_extensions import i64

from tablee.core.bits import bit, bits_below, listed
from tablee.core.rng import Rng
from tablee.games.monkey.rules.cards import DECK, SLOTS, cards_in, count, nth_card, one, size_of
from tablee.games.monkey.rules.deal import Deal
from tablee.games.monkey.rules.holding import empty_holdings
from tablee.games.monkey.rules.knowledge import ANY_CARD, Memory, if_sure
from tablee.games.monkey.rules.notes import EVERYONE
from tablee.games.monkey.rules.pile import bag_of

PLACES_EACH: Final = SLOTS + 1  # a seat's slots, then its hand


@final
class Matching:
    """Finds places, by lot, for cards that may each lie only in some. `room` is how many more cards each place takes.

    Places are numbered, and a set of them is a word with a bit for each.
    A card that finds its places full moves another aside, which may move a third. So if all the cards can be placed,
    they are, without ever starting again: no place is tried twice for one card.
    """

    def __init__(self, room: list[int], rng: Rng) -> None:
        self.room = room
        self.rng = rng
        self.cards: list[int] = []
        self.allowed: list[int] = []
        self.places: list[int] = []
        self.tried: i64 = 0

    def add(self, card: i64, allowed: i64, wanted: i64) -> bool:
        """Put the card where it is allowed, so that one more lies in the `wanted` places. False if that cannot be."""
        place = self.make_room(allowed, wanted)
        if place < 0:
            return False
        self.cards.append(card)
        self.allowed.append(allowed)
        self.places.append(place)
        self.tried = 0
        return True

    def make_room(self, allowed: i64, wanted: i64) -> i64:
        """The place that a card may now take, or -1."""
        untried = allowed & ~self.tried
        if untried == 0:
            return -1
        self.tried |= untried
        place = self.take_room(untried & wanted)
        if place >= 0:
            return place
        for index in range(len(self.places)):
            place = self.places[index]
            if untried & bit(place) != 0:
                elsewhere = self.make_room(self.allowed[index], wanted)
                if elsewhere >= 0:
                    self.places[index] = elsewhere
                    return place
        return -1

    def take_room(self, among: i64) -> i64:
        """Every free space is as likely as another. -1 if there is none."""
        spaces = [place for place in listed(among) for _ in range(self.room[place])]
        if not spaces:
            return -1
        place = self.rng.pick(spaces)
        self.room[place] -= 1
        return place


def redeal(deal: Deal, watcher: i64, rng: Rng) -> Deal:
    """A sample with new hands and rows. Of the true ones, it reads only sizes, looks and memories."""
    sample = deal.with_holdings(empty_holdings(len(deal.holdings)))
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
    return sample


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
    matching, unknown = Matching(room, rng), sample.undrawn
    order = list(range(len(loose)))
    rng.shuffle(order)
    for index in order:
        card, places = loose[index]
        matching.add(card, places, bits_below(len(room)))
        unknown -= one(card)
    fill_narrowed_slots(matching, options, unknown, rng)
    for index, place in enumerate(matching.places):
        lay(sample, place // PLACES_EACH, place % PLACES_EACH, matching.cards[index])


def fill_narrowed_slots(matching: Matching, options: list[int], unknown: i64, rng: Rng) -> None:
    empty = [place for place, room in enumerate(matching.room) if room > 0 and options[place] != ANY_CARD]
    left, wanted = len(empty), sum([bit(place) for place in empty])
    if left > 0:
        cards, everywhere = cards_in(unknown), list(range(len(options)))
        allowed: dict[int, int] = {}
        while left > 0:
            card = draw_from(cards, rng)
            if card not in allowed:
                allowed[card] = places_for(card, everywhere, options)
            if matching.add(card, allowed[card], wanted):
                left -= 1


def places_for(card: i64, among: list[int], options: list[int]) -> int:
    return sum([1 << place for place in among if count(options[place], card) > 0])


def draw_from(cards: list[int], rng: Rng) -> int:
    return cards.pop(rng.below(len(cards)))


def lay(sample: Deal, seat: i64, place: i64, card: i64) -> None:
    sample.undrawn -= one(card)
    if place == SLOTS:
        sample.holdings[seat].hand += one(card)
    else:
        sample.holdings[seat].put_in_row(place, card)
