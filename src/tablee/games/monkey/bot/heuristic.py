"""The normal bot: shed the worst cards first, keep the best for when they are needed, and put good ones in the row."""

from typing import Final

from tablee.core.bits import listed
from tablee.core.rng import Rng, scramble
from tablee.games.monkey.rules import cards
from tablee.games.monkey.rules.cards import ANT, MONKEY, NO_CARD, SLOTS, TIGER, count, several, size_of
from tablee.games.monkey.rules.deal import Deal
from tablee.games.monkey.rules.holding import Holding
from tablee.games.monkey.rules.pile import FOLLOWERS, ants_of, may_follow, run_length, top_value
from tablee.games.monkey.rules.steps import FLIP, MONKEYS, ROW, SKIP, TAKE, peek_step, play_step, swap_step
from tablee.games.monkey.rules.turn import PEEKING, TO_PLAY, TRADING

# How much each card is worth keeping. The first is for a row card that the seat has not seen.
WORTH: Final[list[int]] = [50, 10, 20, 25, 30, 40, 50, 60, 65, 75, 85, 100, 110]

FOR_EACH_COPY: Final = 10
FOR_A_RUN: Final = 60
FOR_A_FREE_ANT: Final = 30
FOR_EMPTYING_THE_HAND: Final = 200
FOR_PICKING_UP: Final = -300
FOR_A_FLIP: Final = -35
FOR_EACH_RISK: Final = 2
NO_PLAY: Final = -1000

KEPT_FROM: Final = 9  # while the hand is refilled, such cards are spent one at a time
SAFE_TOP: Final = 3  # most cards may follow it

# Two steady players can pass a pile back and forth for ever. So once a deal drags on, some moves are made by lot:
# harmless ones at first, and any at all if that has not helped.
PATIENT_ROUNDS: Final = 40
STUCK_ROUNDS: Final = 100
BY_LOT_ONCE_IN: Final = 6


def choose(deal: Deal, rng: Rng) -> int:
    if deal.turns > PATIENT_ROUNDS * len(deal.holdings):
        # The table always suggests with the same seed, so the turn has its share in the lot.
        lot = scramble(rng.word() + deal.turns)
        if lot % BY_LOT_ONCE_IN == 0:
            actions = moves_by_lot(deal)
            if actions:
                return actions[lot // BY_LOT_ONCE_IN % len(actions)]
    return steady_choice(deal)


def steady_choice(deal: Deal) -> int:
    if deal.stage is TRADING:
        return best_trade(deal)
    if deal.stage is PEEKING:
        return best_peek(deal)
    if deal.mover.hand != 0:
        return best_play(deal)
    return FLIP if deal.stock > 0 else best_row_card(deal)


def moves_by_lot(deal: Deal) -> list[int]:
    if deal.turns > STUCK_ROUNDS * len(deal.holdings):
        return deal.actions()
    return safe_plays(deal) if deal.stage is TO_PLAY else []


def safe_plays(deal: Deal) -> list[int]:
    """The plays from the hand that bring no pile. None if the hand can go all at once, which nobody would miss."""
    hand, top = deal.mover.hand, top_value(deal.pile)
    monkeys = count(hand, MONKEY)
    if deal.stock == 0 and size_of(cards.kinds_in(hand - several(MONKEY, monkeys))) <= 1:
        return []
    plays: list[int] = []
    for animal in range(ANT, TIGER + 1):
        if may_follow(animal, top) and (animal != ANT or is_all_ants(deal)):
            for copies in range(1, count(hand, animal) + 1):
                plays.append(play_step(animal, copies, 0))
    if monkeys > 0 and (top != ANT or is_all_ants(deal)):
        plays.append(MONKEYS + 1)
    return plays


def is_all_ants(deal: Deal) -> bool:
    return len(ants_of(deal.pile)) == len(deal.pile)


def distinct_actions(deal: Deal) -> list[int]:
    """Of the row cards that the seat has not seen, one stands for all. Playouts make no use of a rival's."""
    mover = deal.mover
    filled = listed(mover.filled)
    seen = [seen_card(mover, slot) for slot in filled]
    slots = [slot for index, slot in enumerate(filled) if seen[index] not in seen[:index]]
    if deal.stage is PEEKING:
        return deal.actions()[:2]
    if deal.stage is TRADING:
        held = [card for card in range(MONKEY, NO_CARD, -1) if count(mover.hand, card) > 0]
        return [SKIP] + [swap_step(card, slot) for card in held for slot in slots]
    return [action for action in deal.actions() if not ROW <= action < ROW + SLOTS or action - ROW in slots]


def best_play(deal: Deal) -> int:
    hand, top = deal.mover.hand, top_value(deal.pile)
    monkeys = count(hand, MONKEY)
    best = FLIP if deal.stock > 0 else TAKE
    best_merit = merit_of_flip(deal) if deal.stock > 0 else NO_PLAY
    if monkeys > 0 and -WORTH[MONKEY] > best_merit:
        alone = monkeys if hand == several(MONKEY, monkeys) and deal.mover.filled == 0 else 1
        best, best_merit = MONKEYS + alone, -WORTH[MONKEY]
    for animal in range(ANT, TIGER + 1):
        held = count(hand, animal)
        if held > 0 and may_follow(animal, top):
            is_last = deal.stock == 0 and hand == several(animal, held) + several(MONKEY, monkeys)
            copies = 1 if WORTH[animal] >= WORTH[KEPT_FROM] and not is_last and deal.stock > 0 else held
            merit = merit_of(deal, animal, copies, is_last)
            if merit > best_merit:
                best, best_merit = play_step(animal, copies, monkeys if is_last else 0), merit
    return best


def merit_of_flip(deal: Deal) -> int:
    """It spares the hand, and risks the pile."""
    misfits = size_of(cards.ONE_OF_EACH - FOLLOWERS[top_value(deal.pile)])
    return max(FOR_PICKING_UP, FOR_A_FLIP - misfits * (len(deal.pile) + 1) * FOR_EACH_RISK)


def merit_of(deal: Deal, animal: int, copies: int, is_last: bool) -> int:
    mover = deal.mover
    merit = FOR_EACH_COPY * copies - WORTH[animal]
    if is_last:
        merit += FOR_EMPTYING_THE_HAND
    if copies + (run_length(deal.pile) if top_value(deal.pile) == animal else 0) >= cards.RUN:
        return merit + FOR_A_RUN
    if animal == ANT:
        wins = is_last and mover.filled == 0 and not deal.settings.last_ant_takes
        is_free = wins or is_all_ants(deal)
        return merit + FOR_A_FREE_ANT if is_free else FOR_PICKING_UP - 1
    return merit


def seen_card(mover: Holding, slot: int) -> int:
    """The sample's guess at an unseen card is no better than none."""
    return mover.row[slot] if mover.was_seen_by(mover.seat, slot) else NO_CARD


def best_row_card(deal: Deal) -> int:
    """The worst card known to be legal, or else a gamble. On an empty pile, the gamble is free and comes first."""
    mover, top = deal.mover, top_value(deal.pile)
    best, best_merit = TAKE, NO_PLAY
    for slot in range(SLOTS):
        if mover.has_slot(slot):
            card = seen_card(mover, slot)
            merit = -WORTH[card]
            if card == NO_CARD:
                merit = merit if top <= SAFE_TOP else -WORTH[MONKEY] - 1
            elif not may_follow(card, top) or (card == ANT and top > ANT and mover.cards_left > 1):
                merit = FOR_PICKING_UP - WORTH[card]
            if merit > best_merit:
                best, best_merit = ROW + slot, merit
    return best


def best_trade(deal: Deal) -> int:
    """A row card is played alone and blind, so the hand's best card goes in place of the row's worst."""
    mover = deal.mover
    best, best_gain = SKIP, 0
    for card in range(ANT, MONKEY + 1):
        if count(mover.hand, card) > 0:
            for slot in range(SLOTS):
                if mover.has_slot(slot):
                    gain = WORTH[card] - WORTH[seen_card(mover, slot)]
                    if gain > best_gain:
                        best, best_gain = swap_step(card, slot), gain
    return best


def best_peek(deal: Deal) -> int:
    """A card of its own row that the seat has not seen, or else one of the next player's who has such a card."""
    players = len(deal.holdings)
    for step in range(players):
        holding = deal.holdings[(deal.turn + step) % players]
        for slot in range(SLOTS):
            if holding.has_slot(slot) and not holding.was_seen_by(deal.turn, slot):
                return peek_step(holding.seat, slot)
    return SKIP


# Out of a hundred.
HASTY: Final = 45
FORGETFUL: Final = 35


def choose_as_novice(deal: Deal, rng: Rng) -> int:
    """The easy bot: it often plays any cards that fit, and forgets to trade or to look."""
    if deal.stage is not TO_PLAY:
        return SKIP if rng.below(100) < FORGETFUL else choose(deal, rng)
    plays = safe_plays(deal) if rng.below(100) < HASTY else []
    return rng.pick(plays) if plays else choose(deal, rng)
