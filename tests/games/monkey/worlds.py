"""What a watcher knows, the slow way: every way that a seat's hand and row could be, given what it saw."""

from collections import Counter
from functools import reduce
from itertools import product
from operator import and_

UNKNOWN = "?"


def plus(hand, card):
    return tuple(sorted([*hand, card]))


def minus(hand, card):
    index = hand.index(card)
    return hand[:index] + hand[index + 1 :]


def put(row, slot, card):
    return (*row[:slot], card, *row[slot + 1 :])


class Worlds:
    """A world is (hand, row), in which "?" stands for any card. It is told the notes of `Model`."""

    def __init__(self, watcher, seat):
        self.watcher, self.seat = watcher, seat
        self.shuffle()

    def note(self, kind, seat, *facts):
        if seat in (None, self.seat):
            getattr(self, kind)(*facts)

    def shuffle(self):
        self.worlds = {((), (UNKNOWN,) * 4)}
        self.unseen_trades = 0

    def draw(self, card):
        self.pick_up(card if self.watcher == self.seat else UNKNOWN)

    def pick_up(self, card):
        self.worlds = {(plus(hand, card), row) for hand, row in self.worlds}

    def play(self, card):
        """If the hand was known to have one, it may be that one which went, so no more than the rest is known."""
        self.worlds = {
            (minus(hand, card if card in hand else UNKNOWN), row)
            for hand, row in self.worlds
            if card in hand or UNKNOWN in hand
        }

    def look(self, slot, card, looker):
        if looker == self.watcher:
            self.worlds = {(hand, put(row, slot, card)) for hand, row in self.worlds if row[slot] in (card, UNKNOWN)}

    def turn_over(self, slot, card):
        self.look(slot, card, self.watcher)
        self.worlds = {(hand, put(row, slot, "")) for hand, row in self.worlds}

    def trade(self, slot, gave, got):
        self.unseen_trades += self.watcher != self.seat
        self.look(slot, got, self.seat)
        self.worlds = {
            (plus(minus(hand, card), row[slot]), put(row, slot, card))
            for hand, row in self.worlds
            for card in ([gave] if self.watcher == self.seat else set(hand))
        }

    def allow(self, hand, row):
        held = Counter(hand)
        return any(
            all(known in (card, UNKNOWN) for known, card in zip(some_row, row, strict=True))
            and Counter(card for card in some_hand if card != UNKNOWN) <= held
            for some_hand, some_row in self.worlds
        )


class Forgetful(Worlds):
    """The same, but for what the engine may forget: after a trade or a draw, it keeps two kinds of fact only.

    They are what each traded slot may hold, and what is surely in the hand with the last few slots that were traded.
    `forgot` says whether that ever let in a world that had been ruled out.
    """

    def shuffle(self):
        super().shuffle()
        self.traded, self.forgot = [], False

    def draw(self, card):
        super().draw(card)
        self.forget()

    def turn_over(self, slot, card):
        super().turn_over(slot, card)
        self.traded = [other for other in self.traded if other != slot]

    def trade(self, slot, gave, got):
        super().trade(slot, gave, got)
        self.traded = [slot, *(other for other in self.traded if other != slot)]
        self.forget()

    def forget(self):
        groups = [self.traded[:depth] for depth in range(len(self.traded) + 1)]
        held = [
            reduce(and_, (known_cards([*hand, *(row[slot] for slot in group)]) for hand, row in self.worlds))
            for group in groups
        ]
        options = [{row[slot] for _, row in self.worlds} for slot in range(4)]
        for slot in self.traded:
            if UNKNOWN in options[slot]:
                options[slot] = {UNKNOWN, *held[-1]}
        size, worlds = len(next(iter(self.worlds))[0]), set()
        for row in product(*options):
            hand = Counter()
            for group, cards in zip(groups, held, strict=True):
                hand |= cards - Counter(row[slot] for slot in group)
            if hand.total() <= size:
                worlds.add((tuple(sorted([*hand.elements(), *[UNKNOWN] * (size - hand.total())])), row))
        self.forgot = self.forgot or not all(self.allow(*world) for world in worlds - self.worlds)
        self.worlds = worlds


def known_cards(cards):
    return Counter(card for card in cards if card != UNKNOWN)


def certainties(worlds):
    """What holds in all of them: the cards in the hand, those in hand or row, and each slot's."""
    facts = None
    for hand, row in worlds:
        true = Counter(("hand", card) for card in hand) + Counter(("held", card) for card in [*hand, *row])
        true += Counter(enumerate(row))
        facts = true if facts is None else facts & true
    return {fact: copies for fact, copies in facts.items() if fact[1] not in ("", UNKNOWN)}
