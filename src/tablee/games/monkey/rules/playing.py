"""Which cards may be played, and what they do."""

from mypy_extensions import i64

from tablee.core.bits import bit, lowest_bit
from tablee.games.monkey.rules import cards
from tablee.games.monkey.rules.cards import CARDS, MONKEY, NO_CARD, count, one
from tablee.games.monkey.rules.deal import Deal
from tablee.games.monkey.rules.pile import (
    FOLLOWERS,
    MIMIC,
    ants_of,
    bag_of,
    may_follow,
    names_of,
    shift_monkeys,
    top_value,
)
from tablee.games.monkey.rules.steps import FLIP, MONKEYS, ROW, TAKE, play_step


def blind_moves(deal: Deal) -> i64:
    """A bit for each legal action that plays nothing from the hand."""
    mover = deal.mover
    moves: i64 = bit(FLIP) if deal.stock > 0 else mover.filled << ROW if mover.hand == 0 else 0
    return moves | bit(TAKE) if may_take(deal) else moves


def may_take(deal: Deal) -> bool:
    if deal.settings.free_take:
        return len(deal.pile) > 0
    return deal.stock == 0 and deal.mover.hand != 0 and playable_cards(deal) == 0


def playable_cards(deal: Deal) -> i64:
    return cards.only(deal.mover.hand, FOLLOWERS[top_value(deal.pile)])


def count_plays(bag: i64) -> i64:
    """Of these playable cards: monkeys alone, or any number of one animal with any number of monkeys."""
    monkeys = count(bag, MONKEY)
    return monkeys + cards.cards_below(bag, MONKEY) * (monkeys + 1)


def nth_play(bag: i64, rank: i64) -> i64:
    monkeys = count(bag, MONKEY)
    if rank < monkeys:
        return MONKEYS + rank + 1
    last_copy, added = (rank - monkeys) // (monkeys + 1), (rank - monkeys) % (monkeys + 1)
    animal = cards.nth_card(bag, last_copy)
    return play_step(animal, last_copy - cards.cards_below(bag, animal) + 1, added)


def add_plays(bag: i64, actions: list[int]) -> None:
    """Every `nth_play`, in order."""
    monkeys = count(bag, MONKEY)
    for alone in range(1, monkeys + 1):
        actions.append(MONKEYS + alone)
    animals = cards.kinds_in(bag) & ~one(MONKEY)
    while animals != 0:
        animal = lowest_bit(animals) >> 2
        for copies in range(i64(1), count(bag, animal) + 1):
            for added in range(monkeys + 1):
                actions.append(play_step(animal, copies, added))
        animals &= animals - 1


def lay(deal: Deal, animal: i64, copies: i64, monkeys: i64, source: str) -> None:
    """Monkeys go under the animal played with them, and are that animal, or else the one that they land on."""
    pile = deal.pile
    value = animal if copies > 0 else top_value(pile)
    if copies > 0 and deal.settings.shifting:
        shift_monkeys(pile, animal)
    for _ in range(monkeys):
        pile.append(MIMIC + value)
    for _ in range(copies):
        pile.append(animal)
    if deal.telling:
        deal.tell("played", seat=deal.turn, cards=names_of(pile[-copies - monkeys :]), source=source)


def lay_if_legal(deal: Deal, card: i64, source: str) -> bool:
    """A card turned over blind is played if it can be. If not, it is picked up with the pile."""
    top = top_value(deal.pile)
    if not may_follow(card, top):
        deal.mover.pick_up(one(card))
        if deal.telling:
            deal.tell("failed", seat=deal.turn, card=CARDS[card], top=CARDS[top], source=source)
        pick_up_pile(deal, [], "failed")
        return False
    if card == MONKEY:
        lay(deal, NO_CARD, 0, 1, source)
    else:
        lay(deal, card, 1, 0, source)
    return True


def pick_up_pile(deal: Deal, staying: list[int], cause: str) -> None:
    bag = bag_of(deal.pile) - bag_of(staying)
    deal.pile = staying
    deal.mover.pick_up(bag)
    if deal.telling and bag != 0:
        deal.tell("took", seat=deal.turn, cards=cards.names_in(bag), cause=cause)


def pick_up_all_but_ants(deal: Deal) -> None:
    pick_up_pile(deal, ants_of(deal.pile), "ant")


def discard_pile(deal: Deal, cause: str) -> None:
    if deal.telling:
        deal.tell("cleared", seat=deal.turn, cards=names_of(deal.pile), cause=cause)
    deal.discards += bag_of(deal.pile)
    deal.pile = []


def trade(deal: Deal, card: i64, slot: i64) -> None:
    taken = deal.mover.trade(card, slot)
    if deal.telling:
        deal.confide("traded", (deal.turn,), {"gave": CARDS[card], "got": CARDS[taken]}, seat=deal.turn, slot=slot + 1)


def peek(deal: Deal, owner: i64, slot: i64) -> None:
    holding = deal.holdings[owner]
    holding.show(deal.turn, slot)
    if deal.telling:
        secret = {"card": CARDS[holding.row[slot]]}
        deal.confide("peeked", (deal.turn,), secret, seat=deal.turn, owner=owner, slot=slot + 1)


def take_from_stock(deal: Deal, card: i64) -> None:
    deal.undrawn -= one(card)
    deal.stock -= 1


def notice_cat(deal: Deal) -> None:
    if deal.stock == 0:
        deal.tell("cat")
