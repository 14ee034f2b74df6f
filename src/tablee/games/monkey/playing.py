"""What a player may do, and what the cards then do."""

from tablee.games.monkey.cards import ANT, CARDS, MONKEY, NO_CARD, SLOTS, TIGER, count, kinds_in, names_in, one
from tablee.games.monkey.deal import Deal
from tablee.games.monkey.pile import FOLLOWERS, MIMIC, ants_of, bag_of, may_follow, names_of, shift_monkeys, top_value
from tablee.games.monkey.steps import FLIP, MONKEYS, ROW, SKIP, TAKE, peek_step, play_step, swap_step


def turn_actions(deal: Deal) -> list[int]:
    mover = deal.mover
    top = top_value(deal.pile)
    actions = [FLIP] if deal.stock > 0 else []
    if may_take(deal, top):
        actions.append(TAKE)
    if mover.hand != 0:
        add_plays(mover.hand, top, actions)
    elif deal.stock == 0:
        for slot in range(SLOTS):
            if mover.has_slot(slot):
                actions.append(ROW + slot)
    return actions


def may_take(deal: Deal, top: int) -> bool:
    if deal.monkey.free_take:
        return len(deal.pile) > 0
    hand = deal.mover.hand
    return deal.stock == 0 and hand != 0 and kinds_in(hand) & FOLLOWERS[top] == 0


def add_plays(hand: int, top: int, actions: list[int]) -> None:
    monkeys = count(hand, MONKEY)
    for alone in range(1, monkeys + 1):
        actions.append(MONKEYS + alone)
    for animal in range(ANT, TIGER + 1):
        held = count(hand, animal)
        if held > 0 and may_follow(animal, top):
            for copies in range(1, held + 1):
                plain = play_step(animal, copies, 0)
                for added in range(monkeys + 1):
                    actions.append(plain + added)


def trade_actions(deal: Deal) -> list[int]:
    mover = deal.mover
    actions = [SKIP]
    for card in range(ANT, MONKEY + 1):
        if count(mover.hand, card) > 0:
            for slot in range(SLOTS):
                if mover.has_slot(slot):
                    actions.append(swap_step(card, slot))
    return actions


def peek_actions(deal: Deal) -> list[int]:
    actions = [SKIP]
    for holding in deal.holdings:
        for slot in range(SLOTS):
            if holding.has_slot(slot):
                actions.append(peek_step(holding.seat, slot))
    return actions


def lay(deal: Deal, animal: int, copies: int, monkeys: int, source: str) -> None:
    """Monkeys go under the animal played with them, and are that animal, or else the one that they land on."""
    pile = deal.pile
    value = animal if copies > 0 else top_value(pile)
    if copies > 0 and deal.monkey.shifting:
        shift_monkeys(pile, animal)
    for _ in range(monkeys):
        pile.append(MIMIC + value)
    for _ in range(copies):
        pile.append(animal)
    if deal.telling:
        deal.tell("played", seat=deal.turn, cards=names_of(pile[-copies - monkeys :]), source=source)


def lay_if_legal(deal: Deal, card: int, source: str) -> bool:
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
        deal.tell("took", seat=deal.turn, cards=names_in(bag), cause=cause)


def pick_up_all_but_ants(deal: Deal) -> None:
    pick_up_pile(deal, ants_of(deal.pile), "ant")


def discard_pile(deal: Deal, cause: str) -> None:
    if deal.telling:
        deal.tell("cleared", seat=deal.turn, cards=names_of(deal.pile), cause=cause)
    deal.discards += bag_of(deal.pile)
    deal.pile = []


def trade(deal: Deal, card: int, slot: int) -> None:
    taken = deal.mover.trade(card, slot)
    if deal.telling:
        deal.confide("traded", (deal.turn,), {"gave": CARDS[card], "got": CARDS[taken]}, seat=deal.turn, slot=slot + 1)


def peek(deal: Deal, owner: int, slot: int) -> None:
    holding = deal.holdings[owner]
    holding.show(deal.turn, slot)
    if deal.telling:
        secret = {"card": CARDS[holding.row[slot]]}
        deal.confide("peeked", (deal.turn,), secret, seat=deal.turn, owner=owner, slot=slot + 1)
