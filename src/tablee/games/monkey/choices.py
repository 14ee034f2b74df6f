"""What a player may do."""

from mypy_extensions import i64

from tablee.core.bits import bit, count_bits, nth_bit
from tablee.games.monkey.cards import MONKEY, SLOTS, cards_below, count, kinds_in, nth_card, only, size_of
from tablee.games.monkey.deal import TO_PLAY, TRADING, Deal
from tablee.games.monkey.pile import FOLLOWERS, top_value
from tablee.games.monkey.steps import FLIP, MONKEYS, PEEK, ROW, SKIP, TAKE, play_step, swap_step


def count_choices(deal: Deal) -> i64:
    """Choices are counted and picked by rank, so that a random one needs no list."""
    if deal.stage == TO_PLAY:
        return count_bits(blind_moves(deal)) + count_plays(deal)
    if deal.stage == TRADING:
        return 1 + size_of(kinds_in(deal.mover.hand)) * count_bits(deal.mover.filled)
    return 1 + count_bits(row_cards(deal))


def nth_choice(deal: Deal, rank: i64) -> i64:
    if deal.stage == TO_PLAY:
        moves = blind_moves(deal)
        return nth_bit(moves, rank) if rank < count_bits(moves) else nth_play(deal, rank - count_bits(moves))
    if rank == 0:
        return SKIP
    return nth_trade(deal, rank - 1) if deal.stage == TRADING else PEEK + nth_bit(row_cards(deal), rank - 1)


def blind_moves(deal: Deal) -> i64:
    """A bit for each legal action that plays nothing from the hand."""
    mover = deal.mover
    moves: i64 = bit(FLIP) if deal.stock > 0 else mover.filled << ROW if mover.hand == 0 else 0
    return moves | bit(TAKE) if may_take(deal) else moves


def may_take(deal: Deal) -> bool:
    if deal.monkey.free_take:
        return len(deal.pile) > 0
    return deal.stock == 0 and deal.mover.hand != 0 and playable_cards(deal) == 0


def playable_cards(deal: Deal) -> i64:
    return only(deal.mover.hand, FOLLOWERS[top_value(deal.pile)])


def count_plays(deal: Deal) -> i64:
    """Monkeys alone, or any number of one animal with any number of monkeys."""
    cards = playable_cards(deal)
    monkeys = count(cards, MONKEY)
    return monkeys + cards_below(cards, MONKEY) * (monkeys + 1)


def nth_play(deal: Deal, rank: i64) -> i64:
    cards = playable_cards(deal)
    monkeys = count(cards, MONKEY)
    if rank < monkeys:
        return MONKEYS + rank + 1
    last_copy, added = (rank - monkeys) // (monkeys + 1), (rank - monkeys) % (monkeys + 1)
    animal = nth_card(cards, last_copy)
    return play_step(animal, last_copy - cards_below(cards, animal) + 1, added)


def nth_trade(deal: Deal, rank: i64) -> i64:
    mover = deal.mover
    slots = count_bits(mover.filled)
    return swap_step(nth_card(kinds_in(mover.hand), rank // slots), nth_bit(mover.filled, rank % slots))


def row_cards(deal: Deal) -> i64:
    """A bit for each filled slot of each seat."""
    cards: i64 = 0
    for holding in deal.holdings:
        cards |= holding.filled << (holding.seat * SLOTS)
    return cards
