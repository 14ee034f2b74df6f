"""Deals the hidden cards anew, in any way that agrees with what a seat knows, and in no other.

Each card that was in a hand when the notes began is a slot, blank unless the seat has seen it. The notes are played
through, each on a slot that could have been its card. The slots still blank are then filled. A guess that leads nowhere
is taken back. What comes out is a whole past, so the other seats' memories agree with their new hands.
"""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from tablee.core.position_keys import NONE
from tablee.core.rng import Rng
from tablee.games.tactik.rules.cards import (
    ANY_CARD,
    CARDS,
    KINDS,
    Card,
    copies_in,
    insert_card,
    is_among,
    nth_card,
    remove_card,
    without_card,
)
from tablee.games.tactik.rules.knowledge import HIDDEN, Knowledge
from tablee.games.tactik.rules.race import Note, Race, partner

SPENT: Final = -1
CERTAIN: Final = 1000

# The two heaps that a slot may have been dealt from. Each is where its counts begin in `Guess.heaps`.
STOCK: Final = 0
LAST_OF_STOCK: Final = KINDS


@final
class Guess:
    """For each slot: who holds it, its card or HIDDEN, and the kinds that it may be. `heaps` counts the free cards."""

    def __init__(self, holders: list[int], cards: list[Card], kinds: list[int], heaps: list[int]) -> None:
        self.holders = holders
        self.cards = cards
        self.kinds = kinds
        self.heaps = heaps
        self.traded: list[int] = []  # two slots for each exchange, the first team's first

    def copy(self) -> Guess:
        twin = Guess(self.holders.copy(), self.cards.copy(), self.kinds.copy(), self.heaps.copy())
        twin.traded = self.traded.copy()
        return twin


@final
class GuessSearch:
    def __init__(self, notes: list[Note], rng: Rng) -> None:
        self.notes = notes
        self.rng = rng
        self.dealt_to: list[int] = []
        self.heap_of: list[int] = []
        self.dead_ends: set[tuple[int, ...]] = set()

    def add_slot(self, guess: Guess, seat: i64, heap: i64, card: Card) -> None:
        self.dealt_to.append(seat)
        self.heap_of.append(heap)
        guess.holders.append(seat)
        guess.cards.append(HIDDEN)
        guess.kinds.append(ANY_CARD)
        self.reveal(guess, len(guess.cards) - 1, card)

    def reveal(self, guess: Guess, slot: i64, card: Card) -> None:
        if card is not HIDDEN and guess.cards[slot] is HIDDEN:
            guess.cards[slot] = card
            guess.kinds[slot] = 1 << card.number
            guess.heaps[self.heap_of[slot] + card.number] -= 1

    def follow(self, guess: Guess, done: i64) -> Guess | None:
        """The guess carried through the rest of the notes and filled in, if it can be."""
        if done == len(self.notes):
            return guess if self.fill(guess) else None
        if len(self.dead_ends) > 0 and self.signature(guess, done) in self.dead_ends:
            return None
        if len(self.dead_ends) > 0 and not (self.has_room(guess, done, 0) and self.has_room(guess, done, 1)):
            return None
        note = self.notes[done]
        for slot in self.candidates(guess, note.seat, note.card):
            after = guess.copy()
            self.reveal(after, slot, note.card)
            found = self.spend(after, slot, done) if note.back is None else self.trade(after, slot, note.back, done)
            if found is not None:
                return found
        self.dead_ends.add(self.signature(guess, done))
        return None

    def has_room(self, guess: Guess, done: i64, team: i64) -> bool:
        """Whether each blank slot of a team can still be a card of its heap that the team will spend, or be kept."""
        to_spend = [0] * KINDS
        kept: i64 = 0
        for note in self.notes[done:]:
            if note.back is None and note.seat % 2 == team:
                to_spend[note.card.number] += 1
                kept -= 1
        blanks = [0, 0]
        for slot, holder in enumerate(guess.holders):
            if holder != SPENT and holder % 2 == team:
                kept += 1
                if guess.cards[slot] is HIDDEN:
                    blanks[self.heap_of[slot] // KINDS] += 1
        for card, copies in enumerate(to_spend):
            if copies > 0:
                blanks[0] -= min(copies, guess.heaps[STOCK + card])
                blanks[1] -= min(copies, guess.heaps[LAST_OF_STOCK + card])
        return max(blanks[0], 0) + max(blanks[1], 0) <= kept

    def spend(self, guess: Guess, spent: i64, done: i64) -> Guess | None:
        note = self.notes[done]
        guess.holders[spent] = SPENT
        for slot in range(len(guess.holders)):
            if note.lacked != 0 and guess.holders[slot] == note.seat:
                guess.kinds[slot] &= ~note.lacked
                if guess.kinds[slot] == 0:
                    return None
        return self.follow(guess, done + 1)

    def trade(self, guess: Guess, given: i64, back: Card, done: i64) -> Guess | None:
        note = self.notes[done]
        for received in self.candidates(guess, partner(note.seat), back):
            after = guess.copy()
            self.reveal(after, received, back)
            after.holders[given], after.holders[received] = partner(note.seat), note.seat
            after.traded += [given, received]
            found = self.follow(after, done + 1)
            if found is not None:
                return found
        return None

    def candidates(self, guess: Guess, seat: i64, card: Card) -> list[int]:
        """The slots of a hand that could be this card, in a random order that favours the likely. One of each sort."""
        lots: list[tuple[int, int]] = []
        for slot in range(len(guess.holders)):
            if guess.holders[slot] == seat and (odds := self.odds(guess, slot, card)) > 0:
                lots.append((slot, odds))
        order: list[int] = []
        while len(lots) > 0:
            drawn = self.rng.weighted(lots)
            order.append(drawn)
            sort = self.sort_of(guess, drawn)
            lots = [lot for lot in lots if self.sort_of(guess, lot[0]) != sort]
        return order

    def sort_of(self, guess: Guess, slot: i64) -> i64:
        """The same for two slots if a guess that fails with one would fail with the other."""
        origin: i64 = 0 if guess.cards[slot] is not HIDDEN else 1 if self.heap_of[slot] == STOCK else 2
        return (guess.kinds[slot] << 2 | guess.holders[slot]) << 2 | origin

    def odds(self, guess: Guess, slot: i64, card: Card) -> i64:
        if card is HIDDEN or guess.cards[slot] is card:
            return CERTAIN
        heap, kinds = self.heap_of[slot], guess.kinds[slot]
        if not is_among(card, kinds) or guess.heaps[heap + card.number] == 0:
            return 0
        possible = 0
        for kind in CARDS:
            if is_among(kind, kinds):
                possible += guess.heaps[heap + kind.number]
        return CERTAIN * guess.heaps[heap + card.number] // possible

    def signature(self, guess: Guess, done: i64) -> tuple[int, ...]:
        """All that bears on whether a guess can be carried on. Slots that are alike are not told apart."""
        slots: list[int] = [self.sort_of(guess, slot) for slot, holder in enumerate(guess.holders) if holder != SPENT]
        slots.sort()
        return tuple([done] + slots + guess.heaps)  # noqa: RUF005 - compiled, a list of ints stays typed

    def fill(self, guess: Guess) -> bool:
        free: list[int] = []
        for card, copies in enumerate(guess.heaps):
            for _ in range(copies):
                free.append(card)
        self.rng.shuffle(free)
        takers = [NONE] * len(free)
        for slot in range(len(guess.cards)):
            if guess.cards[slot] is HIDDEN and not self.match(guess, slot, free, takers, []):
                return False
        for index, taker in enumerate(takers):
            if taker != NONE:
                guess.cards[taker] = CARDS[free[index] % KINDS]
        return True

    def match(self, guess: Guess, slot: i64, free: list[int], takers: list[int], asked: list[int]) -> bool:
        """Find the slot a card: the first that nobody took, or else one whose taker can do with another."""
        taken: list[int] = []
        for index in range(len(free)):
            kind = free[index] - self.heap_of[slot]
            if 0 <= kind < KINDS and is_among(CARDS[kind], guess.kinds[slot]):
                if takers[index] == NONE:
                    takers[index] = slot
                    return True
                taken.append(index)
        for index in taken:
            if index not in asked:
                asked.append(index)
                if self.match(guess, takers[index], free, takers, asked):
                    takers[index] = slot
                    return True
        return False


def guess_cards(race: Race, known: Knowledge, rng: Rng) -> None:
    """Fill in a race that holds only what lies open, with the whole deck for its stock."""
    for card in race.discards:
        race.stock = without_card(race.stock, card)
    if len(known.notes) == 0 and len(known.leftovers) == 0:
        deal_freely(race, known, rng)
    else:
        deal_by_notes(race, known, rng)
    race.gifts = [any_card(race, seat, rng) if gift is HIDDEN else gift for seat, gift in enumerate(known.gifts)]


def any_card(race: Race, seat: i64, rng: Rng) -> Card:
    return race.hands[seat][rng.below(len(race.hands[seat]))]


def deal_freely(race: Race, known: Knowledge, rng: Rng) -> None:
    """The usual case, in which any unseen card may be anywhere."""
    if known.seat != NONE:
        for card in known.hands[known.seat]:
            race.hand_out(known.seat, card)
    for seat, hand in enumerate(known.hands):
        for card in hand:
            if card is HIDDEN:
                race.hand_out(seat, nth_card(race.stock, rng.below(race.stocked)))


def deal_by_notes(race: Race, known: Knowledge, rng: Rng) -> None:
    # No card passes between teams. Taken in turn, one's dead ends are not met again for each guess at the other.
    by_team = [note for team in range(2) for note in known.notes if note.seat % 2 == team]
    search = GuessSearch(by_team, rng)
    guess = search.follow(first_guess(search, known, [copies_in(race.stock, card) for card in CARDS]), 0)
    assert guess is not None, "the true past is always one of the guesses"
    race.leftovers = [[] for _ in known.leftovers]
    for slot, card in enumerate(guess.cards):
        if guess.holders[slot] != SPENT:
            race.hand_out(guess.holders[slot], card)
        if search.heap_of[slot] == LAST_OF_STOCK:
            insert_card(race.leftovers[search.dealt_to[slot]], card)
    first_team = 2 * len([note for note in known.notes if note.back is not None and note.seat % 2 == 0])
    traded = [guess.traded[:first_team], guess.traded[first_team:]]
    for note in known.notes:
        if note.back is None:
            race.notes.append(note)
        else:
            given, received = traded[note.seat % 2].pop(0), traded[note.seat % 2].pop(0)
            race.notes.append(Note(note.seat, guess.cards[given], guess.cards[received], 0))


def first_guess(search: GuessSearch, known: Knowledge, undiscarded: list[int]) -> Guess:
    """The slots and the heaps as they stood when the notes began."""
    guess = Guess([], [], [], undiscarded + [0] * KINDS)
    for note in known.notes:
        if note.back is None:
            guess.heaps[STOCK + note.card.number] += 1
    for card in known.last_of_stock:
        guess.heaps[STOCK + card.number] -= 1
        guess.heaps[LAST_OF_STOCK + card.number] += 1
    for seat in range(len(known.hands)):
        hand = first_hand(known, seat)
        if len(known.leftovers) > 0:
            for card in known.leftovers[seat]:
                remove_card(hand, card)
                search.add_slot(guess, seat, LAST_OF_STOCK, card)
        for card in hand:
            search.add_slot(guess, seat, STOCK, card)
    return guess


def first_hand(known: Knowledge, seat: i64) -> list[Card]:
    hand = known.hands[seat].copy()
    own = seat == known.seat
    for note in reversed(known.notes):
        if note.back is None:
            if note.seat == seat:
                insert_card(hand, note.card if own else HIDDEN)
        elif own and note.seat == seat:
            remove_card(hand, note.back)
            insert_card(hand, note.card)
        elif own and note.seat == partner(seat):
            remove_card(hand, note.card)
            insert_card(hand, note.back)
    return hand
