"""A position, read into a deal. What could not be played from is refused, with the cause."""

from typing import Final

from tablee.core.fields import Fields
from tablee.games.monkey.beans import is_reward_due
from tablee.games.monkey.cards import (
    ANT,
    BEAN_COPIES,
    CARDS,
    COPIES,
    DEALS,
    DECK,
    HAND,
    MONKEY,
    SLOTS,
    SNAKE,
    SPARROW,
    count,
    one,
    size_of,
)
from tablee.games.monkey.deal import (
    DEALING,
    FINISHED,
    FLIPPING,
    PEEKING,
    REFILLING,
    REWARDING,
    STAGES,
    TO_PLAY,
    TRADING,
    Deal,
)
from tablee.games.monkey.pile import LAID, card_of, top_value
from tablee.games.monkey.reading_cards import read_bag, read_card
from tablee.games.monkey.reading_knowledge import read_knowledge

ALL_CARDS: Final = 72
MOST_REWARDS: Final = 2


def read_position(deal: Deal, position: Fields) -> None:
    """Fill in a deal that stands at the opening."""
    players = len(deal.holdings)
    deal.turn = position["turn"].number(0, players - 1, 0)
    deal.turns = position["turns"].number(0, deal.monkey.most_turns, 0)
    deal.stock = position["stock"].number(0, ALL_CARDS, 0 if position.given else deal.monkey.cat_depth)
    deal.out = [seat.number(0, players - 1) for seat in position["out"].items(players - 1)]
    read_cards(deal, position)
    if deal.monkey.with_beans:
        read_beans(deal, position)
    deal.stage = position["stage"].index(STAGES, DEALING if deal.undrawn == DECK else TO_PLAY)
    if deal.stage == REFILLING:
        deal.again = position["again"].flag()
    if deal.stage == REWARDING:
        deal.rewards = position["rewards"].number(0, MOST_REWARDS, 0)
    fault = fault_of_dealing(deal) if deal.stage == DEALING else fault_of_seats(deal) or fault_of_stage(deal)
    if fault:
        position.fail(f"cannot arise: {fault}")
    for holding, fields in zip(deal.holdings, position["known"].per_seat(players), strict=True):
        if fields.value and deal.stage == DEALING:
            fields.fail("cannot arise: nothing is known of cards that are being dealt")
        read_knowledge(holding, fields, players)


def read_cards(deal: Deal, position: Fields) -> None:
    players = len(deal.holdings)
    hands, rows = position["hands"].per_seat(players), position["rows"].per_seat(players)
    for holding in deal.holdings:
        holding.hand = read_bag(hands[holding.seat])
        take_out(deal, holding.hand, position)
        for slot, item in enumerate(rows[holding.seat].items(SLOTS)):
            if item.value not in (None, ""):
                holding.put_in_row(slot, read_card(item))
                take_out(deal, one(holding.row[slot]), position)
    for item in position["pile"].items():
        deal.pile.append(list(LAID)[item.index(list(LAID.values()))])
        take_out(deal, one(card_of(deal.pile[-1])), position)
    deal.discards = read_bag(position["discards"])
    take_out(deal, deal.discards, position)
    if deal.stock > size_of(deal.undrawn):
        position["stock"].fail(f"is {deal.stock}, but only {size_of(deal.undrawn)} cards are not listed")


def take_out(deal: Deal, bag: int, position: Fields) -> None:
    for card in range(ANT, MONKEY + 1):
        if count(bag, card) > count(deal.undrawn, card):
            position.fail(f"has more than {COPIES} of the card {CARDS[card]}")
    deal.undrawn -= bag


def read_beans(deal: Deal, position: Fields) -> None:
    deal.deal = position["deal"].number(1, DEALS, 1)
    if position["beans"].given:
        seats = position["beans"].per_seat(len(deal.holdings))
        deal.beans = [sorted([bean.number(1, len(BEAN_COPIES) - 1) for bean in held.items()]) for held in seats]
    for worth, copies in enumerate(BEAN_COPIES):
        if sum([held.count(worth) for held in deal.beans]) > copies:
            position["beans"].fail(f"has more than {copies} bean cards worth {worth}")


def fault_of_dealing(deal: Deal) -> str:
    if deal.pile or deal.discards != 0 or deal.out or deal.turns > 0:
        return "nothing is played before the cards are dealt"
    left = size_of(DECK - deal.undrawn)
    needed = (HAND + SLOTS) * len(deal.holdings)
    if left >= needed:
        return "every card is dealt already"
    for holding in deal.holdings:
        share = min(left, HAND + SLOTS)
        left -= share
        if holding.hand_size != min(share, HAND) or holding.filled != (1 << max(0, share - HAND)) - 1:
            return "cards are dealt seat by seat, three to the hand and then four to the row"
    if deal.stock > ALL_CARDS - needed:
        return f"dealing leaves {ALL_CARDS - needed} cards, too few for that stock"
    return ""


def fault_of_seats(deal: Deal) -> str:
    if sorted(deal.out) != [holding.seat for holding in deal.holdings if holding.is_empty]:
        return "`out` must list the seats that have no card, each once, and no other"
    if len(deal.out) > 1 and not deal.monkey.play_on:
        return "without `play_on`, the first seat out ends the game"
    if deal.turn in deal.out:
        return "it is the turn of a seat that is out"
    return ""


def fault_of_stage(deal: Deal) -> str:
    stage, mover, top = deal.stage, deal.mover, top_value(deal.pile)
    if stage != TO_PLAY and deal.has_ended != (stage in (REWARDING, FINISHED)):
        return "the deal has ended" if deal.has_ended else "the deal has not ended"
    if stage in (FLIPPING, REFILLING) and deal.stock == 0:
        return "no card comes from an empty draw pile"
    if stage == REFILLING and mover.hand_size >= HAND:
        return "a hand of three or more is not refilled"
    if stage == TRADING and (top != SPARROW or mover.hand == 0 or mover.filled == 0):
        return "a trade needs a Sparrow on top, a hand and a row"
    if stage == PEEKING and (top != SNAKE or not deal.has_row_cards):
        return "a look needs a Snake on top and a row card"
    if stage == REWARDING and not (deal.monkey.with_beans and is_reward_due(deal)):
        return "no bean card is due"
    if stage == FINISHED and deal.monkey.with_beans and deal.deal < DEALS:
        return "a game with beans has four deals"
    return ""
