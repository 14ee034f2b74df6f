"""What the cards do once they are played."""

from mypy_extensions import i64

from tablee.games.monkey.cards import CARDS, MONKEY, NO_CARD, names_in, one
from tablee.games.monkey.deal import Deal
from tablee.games.monkey.pile import MIMIC, ants_of, bag_of, may_follow, names_of, shift_monkeys, top_value


def lay(deal: Deal, animal: i64, copies: i64, monkeys: i64, source: str) -> None:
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
        deal.tell("took", seat=deal.turn, cards=names_in(bag), cause=cause)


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
