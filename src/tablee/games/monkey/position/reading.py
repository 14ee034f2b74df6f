"""A position, read into a deal. What could not be played from is refused, with the cause."""

from tablee.core.fields import Fields
from tablee.games.monkey.position.keys import BEANS, STAGE_KEYS, TABLE
from tablee.games.monkey.position.memories import read_bag, read_card, read_knowledge
from tablee.games.monkey.rules import cards, turn
from tablee.games.monkey.rules.cards import DEALT_EACH, DECK, DECK_SIZE, HAND, one, size_of
from tablee.games.monkey.rules.deal import Deal
from tablee.games.monkey.rules.pile import card_of, top_value
from tablee.games.monkey.rules.scoring import is_reward_due
from tablee.games.monkey.rules.turn import DEALING, FINISHED, REFILLING, REWARDING, STAGES, TO_PLAY


def read_position(deal: Deal, position: Fields) -> None:
    """Fill in a deal that stands at the opening."""
    players = len(deal.holdings)
    deal.stock = 0 if position.given else deal.settings.cat_depth
    TABLE.only("turn", "turns", "stock", "out").read(deal, position, deal)
    read_cards(deal, position)
    if deal.settings.with_beans:
        BEANS.read(deal, position, deal)
    usual = DEALING if deal.undrawn == DECK else TO_PLAY
    deal.stage = STAGES[position["stage"].index([stage.name for stage in STAGES], STAGES.index(usual))]
    if deal.stage in STAGE_KEYS:
        STAGE_KEYS[deal.stage].read(deal, position, deal)
    fault = fault_of_dealing(deal) if deal.stage is DEALING else fault_of_seats(deal) or fault_of_stage(deal)
    if fault:
        position.fail(f"cannot arise: {fault}")
    for holding, fields in zip(deal.holdings, position["known"].per_seat(players), strict=True):
        if fields.value and deal.stage is DEALING:
            fields.fail("cannot arise: nothing is known of cards that are being dealt")
        read_knowledge(holding, fields, players)


def read_cards(deal: Deal, position: Fields) -> None:
    players = len(deal.holdings)
    hands, rows = position["hands"].per_seat(players), position["rows"].per_seat(players)
    for holding in deal.holdings:
        holding.hand = read_bag(hands[holding.seat])
        take_out(deal, holding.hand, position)
        for slot, item in enumerate(rows[holding.seat].items(cards.SLOTS)):
            if item.value not in (None, ""):
                holding.put_in_row(slot, read_card(item))
                take_out(deal, one(holding.row[slot]), position)
    TABLE.only("pile", "discards").read(deal, position, deal)
    for laid in deal.pile:
        take_out(deal, one(card_of(laid)), position)
    take_out(deal, deal.discards, position)
    if deal.stock > size_of(deal.undrawn):
        position["stock"].fail(f"is {deal.stock}, but only {size_of(deal.undrawn)} cards are not listed")


def take_out(deal: Deal, bag: int, position: Fields) -> None:
    if excess := cards.without(bag, deal.undrawn):
        position.fail(f"has more than {cards.COPIES} of the card {cards.names_in(excess)[0]}")
    deal.undrawn -= bag


def fault_of_dealing(deal: Deal) -> str:
    if deal.pile or deal.discards != 0 or deal.out or deal.turns > 0:
        return "nothing is played before the cards are dealt"
    left = size_of(DECK - deal.undrawn)
    needed = DEALT_EACH * len(deal.holdings)
    if left >= needed:
        return "every card is dealt already"
    for holding in deal.holdings:
        share = min(left, DEALT_EACH)
        left -= share
        if holding.hand_size != min(share, HAND) or holding.filled != (1 << max(0, share - HAND)) - 1:
            return "cards are dealt seat by seat, three to the hand and then four to the row"
    if deal.stock > DECK_SIZE - needed:
        return f"dealing leaves {DECK_SIZE - needed} cards, too few for that stock"
    return ""


def fault_of_seats(deal: Deal) -> str:
    if sorted(deal.out) != [holding.seat for holding in deal.holdings if holding.is_empty]:
        return "`out` must list the seats that have no card, each once, and no other"
    if len(deal.out) > 1 and not deal.settings.play_on:
        return "without `play_on`, the first seat out ends the game"
    if deal.turn in deal.out:
        return "it is the turn of a seat that is out"
    return ""


def fault_of_stage(deal: Deal) -> str:
    stage, mover, top = deal.stage, deal.mover, top_value(deal.pile)
    if stage is not TO_PLAY and deal.has_ended != (stage in (REWARDING, FINISHED)):
        return "the deal has ended" if deal.has_ended else "the deal has not ended"
    if stage in (turn.FLIPPING, REFILLING) and deal.stock == 0:
        return "no card comes from an empty draw pile"
    if stage is REFILLING and mover.hand_size >= HAND:
        return "a hand of three or more is not refilled"
    if stage is turn.TRADING and (top != cards.SPARROW or not mover.can_trade):
        return "a trade needs a Sparrow on top, a hand and a row"
    if stage is turn.PEEKING and (top != cards.SNAKE or deal.row_cards == 0):
        return "a look needs a Snake on top and a row card"
    if stage is REWARDING and not (deal.settings.with_beans and is_reward_due(deal)):
        return "no bean card is due"
    if stage is FINISHED and deal.settings.with_beans and deal.number < cards.DEALS:
        return "a game with beans has four deals"
    return ""
