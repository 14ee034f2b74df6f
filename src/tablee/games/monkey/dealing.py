"""The order of a deal, and the result of the game."""

from typing import Final

from mypy_extensions import i64

from tablee.core.state import Outcome, places_by, ranked
from tablee.games.monkey import beans
from tablee.games.monkey.cards import CARDS, DEALS, DECK, HAND, SLOTS, one, size_of
from tablee.games.monkey.deal import DEALING, FINISHED, REWARDING, Deal
from tablee.games.monkey.holding import empty_holdings

DEALT_EACH: Final = HAND + SLOTS


def deal_card(deal: Deal, card: i64) -> bool:
    """True once all are dealt."""
    dealt = size_of(DECK - deal.undrawn)
    holding, nth = deal.holdings[dealt // DEALT_EACH], dealt % DEALT_EACH
    deal.undrawn -= one(card)
    if nth < HAND:
        holding.draw(card)
        if deal.telling:
            deal.confide("dealt", (holding.seat,), {"card": CARDS[card]}, seat=holding.seat)
    else:
        holding.put_in_row(nth - HAND, card)
        if deal.telling:
            deal.tell("dealt", seat=holding.seat, slot=nth - HAND + 1)
    if dealt + 1 < DEALT_EACH * len(deal.holdings):
        return False
    deal.tell("began", seat=deal.turn, deal=deal.deal, stock=deal.stock)
    return True


def end_deal(deal: Deal) -> None:
    if deal.monkey.with_beans:
        deal.tell("ranked", deal=deal.deal, ranking=deal.ranking(), cut_short=not deal.played_out)
        hand_out_beans(deal)
    else:
        deal.wait_for(FINISHED)


def hand_out_beans(deal: Deal) -> None:
    if beans.is_reward_due(deal):
        deal.wait_for(REWARDING)
        return
    beans.fine_last_place(deal)
    deal.rewards = 0
    if deal.deal == DEALS:
        deal.wait_for(FINISHED)
    else:
        deal_again(deal)


def deal_again(deal: Deal) -> None:
    deal.turn = deal.ranking()[-1]
    deal.deal += 1
    deal.turns = 0
    deal.holdings = empty_holdings(len(deal.holdings))
    deal.pile = []
    deal.out = []
    deal.discards = 0
    deal.undrawn = DECK
    deal.stock = deal.monkey.cat_depth
    deal.wait_for(DEALING)


def outcome_of(deal: Deal) -> Outcome:
    ranking = deal.ranking()
    seats = range(len(ranking))
    reason = "max_rounds" if not deal.played_out else "beans" if deal.monkey.with_beans else "out"
    if not deal.monkey.with_beans:
        return ranked([ranking.index(seat) + 1 for seat in seats], reason)
    totals = [sum(held) for held in deal.beans]
    return ranked(places_by([totals[seat] * len(ranking) - ranking.index(seat) for seat in seats]), reason, totals)
