"""The `strong` bot's instinct: each move's traits are weighed, by weights learned in play against the `normal` bot.

It reads only what its seat knows.
"""

import math
from typing import Final, final

from tablee.core.rng import Rng
from tablee.evaluation import Tally, Weights
from tablee.games.monkey.bot.heuristic import PATIENT_ROUNDS, WORTH, choose, distinct_actions, seen_card, steady_choice
from tablee.games.monkey.rules import cards
from tablee.games.monkey.rules.cards import ANT, HAND, MONKEY, NO_CARD, SLOTS, count, kinds_in, one, several, size_of
from tablee.games.monkey.rules.deal import Deal
from tablee.games.monkey.rules.pile import FOLLOWERS, bag_of, may_follow, run_length, top_value
from tablee.games.monkey.rules.steps import FLIP, MONKEYS, PLAY, ROW, SKIP, SWAP, TAKE, WITH_MONKEYS
from tablee.games.monkey.rules.turn import PEEKING

KINDS: Final = MONKEY + 1
MOST_KINDS: Final = 5

WEIGHTS: Final = Weights("tablee.games.monkey.bot", "instinct.json")
USUAL: Final = WEIGHTS.trait("the normal bot's move")
PLAYED: Final = WEIGHTS.trait("animal played", KINDS)
LEFT_ON_TOP: Final = WEIGHTS.trait("left on top, by the root of the pile", KINDS)
BLOCKING: Final = WEIGHTS.trait("left on top, by how near the next seat is to the end", KINDS)
BLOCKING_ROW: Final = WEIGHTS.trait("left on top, for a seat that plays from its row", KINDS)
LAST_PLAYED: Final = WEIGHTS.trait("animal that empties the hand", KINDS)
SPLIT: Final = WEIGHTS.trait("animal played with a copy kept", KINDS)
COPIES: Final = WEIGHTS.trait("further copies played")
JOINED: Final = WEIGHTS.trait("monkeys played with an animal")
RUN: Final = WEIGHTS.trait("alike on top", cards.RUN)
AGAIN: Final = WEIGHTS.trait("plays again: with no card to follow, or with one", 2)
TRADE: Final = WEIGHTS.trait("gain of the trade that a Sparrow brings")
LOOK: Final = WEIGHTS.trait("unknown row cards, for a Snake")
KEPT: Final = WEIGHTS.trait("animal kept", KINDS)
LOWEST: Final = WEIGHTS.trait("lowest animal kept", KINDS)
HIGHEST: Final = WEIGHTS.trait("highest animal kept", KINDS)
KINDS_KEPT: Final = WEIGHTS.trait("kinds kept", MOST_KINDS + 1)
BLIND: Final = WEIGHTS.trait("blind play: from the stock, from the row", 2)
BLIND_RISK: Final = WEIGHTS.trait("odds that a blind play fails: from the stock, from the row", 2)
PICKED: Final = WEIGHTS.trait("new animal picked up", KINDS)
PICKED_COPIES: Final = WEIGHTS.trait("root of the cards picked up")
FROM_ROW: Final = WEIGHTS.trait("known card played from the row", KINDS)
GIVEN: Final = WEIGHTS.trait("card put in the row", KINDS)
TAKEN: Final = WEIGHTS.trait("card taken from the row", KINDS)
STOCK: Final = WEIGHTS.trait("root of the stock")
LAST_CARDS: Final = WEIGHTS.trait("cards left in a short stock", HAND + 1)
ROW_LEFT: Final = WEIGHTS.trait("worth of the row")
THREAT: Final = WEIGHTS.trait("how near the nearest rival is to the end")


def choose_by_instinct(deal: Deal, rng: Rng) -> int:
    actions = moves_to_weigh(deal)
    if len(actions) < 2:
        return choose(deal, rng)
    tally = Tally(WEIGHTS, len(actions))
    weigh(deal, actions, tally)
    return actions[tally.best()]


def moves_to_weigh(deal: Deal) -> list[int]:
    """A look is left to the `normal` bot, and so is a deal that drags on, which it knows how to end."""
    is_left = deal.stage is PEEKING or deal.turns > PATIENT_ROUNDS * len(deal.holdings)
    return [] if is_left else distinct_actions(deal)


def weigh(deal: Deal, actions: list[int], tally: Tally) -> None:
    tally.lateness = 0.0 if deal.stock > 0 else 1.0
    scales, usual = Scales(deal, tally), steady_choice(deal)
    for side, action in enumerate(actions):
        tally.turn_to(side)
        if action == usual:
            tally.count(USUAL)
        scales.weigh_setting()
        scales.weigh_move(action)


@final
class Scales:
    """Counts the traits of the mover's moves."""

    def __init__(self, deal: Deal, tally: Tally) -> None:
        self.deal = deal
        self.tally = tally
        self.mover = mover = deal.mover
        self.top: int = top_value(deal.pile)
        self.next = deal.holdings[(deal.turn + 1) % len(deal.holdings)]
        self.fewest = cards.DECK_SIZE
        for holding in deal.holdings:
            if holding is not mover:
                self.fewest = min(self.fewest, holding.cards_left)
        self.unknown = self.row_worth = 0
        self.worst_in_row = WORTH[MONKEY]
        for slot in range(SLOTS):
            if mover.has_slot(slot):
                card = seen_card(mover, slot)
                self.unknown += int(card == NO_CARD)
                self.row_worth += WORTH[MONKEY] - WORTH[card]
                self.worst_in_row = min(self.worst_in_row, WORTH[card])

    def weigh_setting(self) -> None:
        """The same for every move, so it counts only through the hidden units."""
        stock = int(self.deal.stock)
        if stock > HAND:
            self.tally.count(STOCK, math.sqrt(stock) / 4)
        else:
            self.tally.count(LAST_CARDS + stock)
        self.tally.count(ROW_LEFT, self.row_worth / 200)
        self.tally.count(THREAT, nearness(self.fewest))

    def weigh_move(self, action: int) -> None:
        hand: int = self.mover.hand
        if action >= PLAY:
            animals, monkeys = (action - PLAY) // WITH_MONKEYS, (action - PLAY) % WITH_MONKEYS
            self.weigh_play(ANT + animals // cards.COPIES, 1 + animals % cards.COPIES, monkeys)
        elif action > MONKEYS:
            self.weigh_play(MONKEY, action - MONKEYS, 0)
        elif action >= SWAP:
            given, taken = ANT + (action - SWAP) // SLOTS, seen_card(self.mover, (action - SWAP) % SLOTS)
            self.tally.count(GIVEN + given)
            self.tally.count(TAKEN + taken)
            self.weigh_hand(hand - one(given) + one(taken) * int(taken != NO_CARD))
        elif action in (SKIP, TAKE, FLIP):
            if action == FLIP:
                self.weigh_gamble(0)
            elif action == TAKE:
                self.weigh_pick_up(hand, 1.0)
            self.weigh_hand(hand)
        elif action < ROW + SLOTS:
            self.weigh_row_card(seen_card(self.mover, action - ROW))

    def weigh_play(self, animal: int, copies: int, monkeys: int) -> None:
        tally = self.tally
        hand: int = self.mover.hand - several(animal, copies) - several(MONKEY, monkeys)
        tally.count(PLAYED + animal)
        if copies > 1:
            tally.count(COPIES, copies - 1.0)
        if monkeys > 0:
            tally.count(JOINED, float(monkeys))
        if count(hand, animal) > 0:
            tally.count(SPLIT + animal)
        if hand == 0:
            tally.count(LAST_PLAYED + animal)
        self.weigh_power(animal, copies + monkeys, hand)
        self.weigh_hand(hand)

    def weigh_row_card(self, card: int) -> None:
        if card == NO_CARD:
            self.weigh_gamble(1)
        elif may_follow(card, self.top):
            self.tally.count(FROM_ROW + card)
            self.weigh_power(card, 1, 0)
        else:
            self.tally.count(TAKEN + card)
            self.weigh_pick_up(0, 1.0)

    def weigh_power(self, card: int, laid: int, hand: int) -> None:
        tally, pile = self.tally, self.deal.pile
        animal = self.top if card == MONKEY else card
        alike = min(cards.RUN, laid + (int(run_length(pile)) if animal == self.top else 0))
        tally.count(RUN + alike - 1)
        if alike == cards.RUN:
            return
        if animal == cards.MONGOOSE:
            tally.count(AGAIN + int(cards.only(hand, FOLLOWERS[animal] - one(ANT)) != 0))
        elif animal == ANT:
            self.weigh_pick_up(hand | one(ANT), 1.0)
        elif animal == cards.SNAKE:
            tally.count(LOOK, self.unknown / SLOTS)
        elif animal == cards.SPARROW and hand != 0:
            tally.count(TRADE, max(0, WORTH[cards.nth_card(hand, size_of(hand) - 1)] - self.worst_in_row) / 50)
        tally.count(LEFT_ON_TOP + animal, math.sqrt(len(pile) + laid) / 2)
        tally.count((BLOCKING_ROW if self.next.hand == 0 else BLOCKING) + animal, nearness(self.next.cards_left))

    def weigh_gamble(self, source: int) -> None:
        risk = int(size_of(cards.ONE_OF_EACH - FOLLOWERS[self.top] + one(ANT))) / MONKEY
        self.tally.count(BLIND + source)
        self.tally.count(BLIND_RISK + source, risk)
        self.weigh_pick_up(self.mover.hand, risk)

    def weigh_pick_up(self, hand: int, odds: float) -> None:
        pile = bag_of(self.deal.pile)
        self.tally.count(PICKED_COPIES, odds * math.sqrt(len(self.deal.pile)) / 2)
        for card in range(ANT, KINDS):
            if count(pile, card) > 0 and count(hand, card) == 0:
                self.tally.count(PICKED + card, odds)

    def weigh_hand(self, hand: int) -> None:
        lowest = highest = NO_CARD
        for card in range(ANT, KINDS):
            if count(hand, card) > 0:
                self.tally.count(KEPT + card)
                lowest, highest = lowest or card, card
        self.tally.count(LOWEST + lowest)
        self.tally.count(HIGHEST + highest)
        self.tally.count(KINDS_KEPT + min(MOST_KINDS, int(size_of(kinds_in(hand)))))


def nearness(cards_left: int) -> float:
    return HAND / (HAND - 1 + max(1, cards_left))
