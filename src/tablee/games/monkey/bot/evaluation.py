"""Each seat's chance of winning and likely place, at a glance."""

import math
from typing import Final

from tablee.evaluation import Tally, Weights, shares_of
from tablee.games.monkey.rules.cards import ANT, DEALS, HAND, MONKEY, SLOTS, count, kinds_in, size_of
from tablee.games.monkey.rules.deal import Deal
from tablee.games.monkey.rules.holding import Holding
from tablee.games.monkey.rules.pile import top_value
from tablee.games.monkey.rules.playing import playable_cards
from tablee.games.monkey.rules.turn import DEALING, REWARDING

KINDS: Final = MONKEY + 1

WEIGHTS: Final = Weights("tablee.games.monkey.bot")
PLAYS: Final = WEIGHTS.trait("plays to go out", 12)
HELD: Final = WEIGHTS.trait("animal in hand", KINDS)
SHARE: Final = WEIGHTS.trait("card in hand, by its share of the plays", KINDS)
COPIES: Final = WEIGHTS.trait("further copies", KINDS)
SEEN: Final = WEIGHTS.trait("row card that its owner knows", KINDS)
UNSEEN: Final = WEIGHTS.trait("row card that its owner does not know", KINDS)
ROW_SHARE: Final = WEIGHTS.trait("row card, by its share of the plays", KINDS)
BLIND: Final = WEIGHTS.trait("unknown row cards", SLOTS + 1)
NO_HAND: Final = WEIGHTS.trait("empty hand")
STOCK: Final = WEIGHTS.trait("root of the stock")
NO_STOCK: Final = WEIGHTS.trait("no stock")
WAIT: Final = WEIGHTS.trait("turns to wait", 4)
TOP: Final = WEIGHTS.trait("to play, on this animal", KINDS)
PILE: Final = WEIGHTS.trait("root of the pile, by the turns to wait", 4)
AFTER: Final = WEIGHTS.trait("plays after a rival who holds", KINDS)
AFTER_PLAYS: Final = WEIGHTS.trait("plays after a rival near the end")
STUCK: Final = WEIGHTS.trait("to play, with no card to follow")

MOST_PLAYS: Final = 11
CARDS_A_PLAY: Final = 4.0  # drawn from the stock, round the table
OUT: Final = 30.0  # a merit that none can match

# With beans: the worth of a bean card drawn, and how a total spreads over one deal.
MEAN_BEAN: Final = 1.8
SPREAD: Final = 1.9


def evaluate(deal: Deal) -> list[float]:
    return shares_of(merits_of(deal))


def likely_places(deal: Deal) -> list[float]:
    """One more than the seats likely to end ahead, each weighed against this one alone."""
    merits = merits_of(deal)
    return [0.5 + math.fsum([shares_of([other, merit])[0] for other in merits]) for merit in merits]


def merits_of(deal: Deal) -> list[float]:
    tally = Tally(WEIGHTS, len(deal.holdings))
    if deal.stage is not DEALING:
        weigh(deal, tally)
    tally.turn_to(0)
    merits = tally.merits
    for place, seat in enumerate(deal.out):
        merits[seat] = OUT * (len(merits) - place)
    return with_beans(deal, merits) if deal.settings.with_beans else merits


def weigh(deal: Deal, tally: Tally) -> None:
    players = len(deal.holdings)
    fewest = MOST_PLAYS
    for holding in deal.holdings:
        if not holding.is_empty:
            fewest = min(fewest, plays_to_go_out(holding))
    tally.lateness = HAND / (HAND - 1 + fewest + float(deal.stock) / CARDS_A_PLAY)
    for holding in deal.holdings:
        tally.turn_to(holding.seat)
        wait = min(3, (holding.seat - deal.turn) % players)
        tally.count(WAIT + wait)
        tally.count(PILE + wait, math.sqrt(len(deal.pile)) / 2)
        tally.count(STOCK if deal.stock > 0 else NO_STOCK, math.sqrt(max(1.0, float(deal.stock) / 4)))
        if wait == 0:
            tally.count(TOP + top_value(deal.pile))
            if holding.hand != 0 and playable_cards(deal) == 0:
                tally.count(STUCK, math.sqrt(len(deal.pile)) / 2)
        if not holding.is_empty:
            weigh_holding(holding, tally)
            weigh_neighbour(deal.holdings[(holding.seat + players - 1) % players], tally)


def weigh_neighbour(before: Holding, tally: Tally) -> None:
    share = HAND / (HAND + plays_to_go_out(before))
    tally.count(AFTER_PLAYS, share)
    for card in range(ANT, KINDS):
        if count(before.hand, card) > 0:
            tally.count(AFTER + card, share)


def plays_to_go_out(holding: Holding) -> int:
    return size_of(kinds_in(holding.hand)) + holding.cards_left - holding.hand_size


def weigh_holding(holding: Holding, tally: Tally) -> None:
    plays = plays_to_go_out(holding)
    share = HAND / (HAND + plays)
    tally.count(PLAYS + min(MOST_PLAYS, plays))
    if holding.hand == 0:
        tally.count(NO_HAND)
    for card in range(ANT, KINDS):
        copies = count(holding.hand, card)
        if copies > 0:
            tally.count(HELD + card)
            tally.count(SHARE + card, share)
            if copies > 1:
                tally.count(COPIES + card, float(copies - 1))
    unseen = 0
    for slot in range(SLOTS):
        if holding.has_slot(slot):
            seen = holding.was_seen_by(holding.seat, slot)
            unseen += 0 if seen else 1
            tally.count((SEEN if seen else UNSEEN) + holding.row[slot])
            tally.count(ROW_SHARE + holding.row[slot], share)
    tally.count(BLIND + unseen)


def with_beans(deal: Deal, merits: list[float]) -> list[float]:
    """By the totals to be expected after this deal, which count for more as fewer deals are left."""
    totals = [float(sum(held)) for held in deal.beans]
    firsts, lasts = shares_of(merits), shares_of([-merit for merit in merits])
    paid = deal.rewards if deal.stage is REWARDING else 0
    for seat, first in enumerate(firsts):
        totals[seat] += MEAN_BEAN * first * max(0, 2 - paid) - lasts[seat] * min(1.0, totals[seat])
        if len(merits) > 2:
            others = shares_of([-math.inf if other == seat else merit for other, merit in enumerate(merits)])
            for other, second in enumerate(others):
                totals[other] += MEAN_BEAN * first * second
    to_come = DEALS - deal.number + (0.2 if deal.out else 0.8)
    return [total / (SPREAD * math.sqrt(to_come)) for total in totals]
