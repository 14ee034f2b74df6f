"""A deal from top to bottom: each stage with its choices and their effects, then what leads from one to the next."""

from typing import Final

from mypy_extensions import i64

from tablee.core.bits import add_bits, count_bits, listed, nth_bit
from tablee.core.rng import Rng
from tablee.core.stages import Stage
from tablee.core.state import CHANCE, OVER
from tablee.games.monkey.rules import cards, playing, scoring, steps
from tablee.games.monkey.rules.cards import ANT, CARDS, DEALT_EACH, MONKEY, SLOTS, count, kinds_in, nth_card, size_of
from tablee.games.monkey.rules.deal import Deal
from tablee.games.monkey.rules.pile import run_length, top_value
from tablee.games.monkey.rules.playing import blind_moves, count_plays, nth_play, playable_cards

ROW_SOURCES: Final = [f"row {slot + 1}" for slot in range(SLOTS)]


class Choosing(Stage[Deal]):
    """The mover's choices are counted and picked by rank, so that a random one needs no list."""

    def count(self, deal: Deal) -> i64:
        raise NotImplementedError

    def nth(self, deal: Deal, rank: i64) -> i64:
        raise NotImplementedError

    def actions(self, deal: Deal) -> list[int]:
        return [self.nth(deal, rank) for rank in range(self.count(deal))]

    def random_action(self, deal: Deal, rng: Rng) -> i64:
        return self.nth(deal, rng.below(self.count(deal)))


class Playing(Choosing):
    def count(self, deal: Deal) -> i64:
        return count_bits(blind_moves(deal)) + count_plays(playable_cards(deal))

    def nth(self, deal: Deal, rank: i64) -> i64:
        moves = blind_moves(deal)
        blind = count_bits(moves)
        return nth_bit(moves, rank) if rank < blind else nth_play(playable_cards(deal), rank - blind)

    def actions(self, deal: Deal) -> list[int]:
        actions = listed(blind_moves(deal))
        playing.add_plays(playable_cards(deal), actions)
        return actions

    def perform(self, deal: Deal, action: i64) -> None:
        if action >= steps.PLAY:
            animals, monkeys = (action - steps.PLAY) // steps.WITH_MONKEYS, (action - steps.PLAY) % steps.WITH_MONKEYS
            play_from_hand(deal, ANT + animals // cards.COPIES, 1 + animals % cards.COPIES, monkeys)
        elif action > steps.MONKEYS:
            play_from_hand(deal, cards.NO_CARD, 0, action - steps.MONKEYS)
        elif action == steps.FLIP:
            wait_for(deal, FLIPPING)
        elif action == steps.TAKE:
            playing.pick_up_pile(deal, [], "take")
            refill(deal)
        else:
            try_card(deal, deal.mover.turn_over(action - steps.ROW), ROW_SOURCES[action - steps.ROW])


class Trading(Choosing):
    """The Sparrow's power."""

    def count(self, deal: Deal) -> i64:
        return 1 + size_of(kinds_in(deal.mover.hand)) * count_bits(deal.mover.filled)

    def nth(self, deal: Deal, rank: i64) -> i64:
        if rank == 0:
            return steps.SKIP
        mover = deal.mover
        card, slot = (rank - 1) // count_bits(mover.filled), (rank - 1) % count_bits(mover.filled)
        return steps.swap_step(nth_card(kinds_in(mover.hand), card), nth_bit(mover.filled, slot))

    def perform(self, deal: Deal, action: i64) -> None:
        if action != steps.SKIP:
            playing.trade(deal, ANT + (action - steps.SWAP) // SLOTS, (action - steps.SWAP) % SLOTS)
        elif deal.telling:
            deal.tell("skipped", seat=deal.turn, card=CARDS[cards.SPARROW])
        refill(deal)


class Peeking(Choosing):
    """The Snake's power."""

    def count(self, deal: Deal) -> i64:
        return 1 + count_bits(deal.row_cards)

    def nth(self, deal: Deal, rank: i64) -> i64:
        return steps.SKIP if rank == 0 else steps.PEEK + nth_bit(deal.row_cards, rank - 1)

    def actions(self, deal: Deal) -> list[int]:
        actions = [steps.SKIP]
        add_bits(deal.row_cards, steps.PEEK, actions)
        return actions

    def perform(self, deal: Deal, action: i64) -> None:
        if action != steps.SKIP:
            playing.peek(deal, (action - steps.PEEK) // SLOTS, (action - steps.PEEK) % SLOTS)
        elif deal.telling:
            deal.tell("skipped", seat=deal.turn, card=CARDS[cards.SNAKE])
        refill(deal)


class CardDraw(Stage[Deal]):
    def chances(self, deal: Deal) -> list[tuple[int, int]]:
        bag = deal.undrawn
        return [(steps.CARD + card, count(bag, card)) for card in range(ANT, MONKEY + 1) if count(bag, card) > 0]

    def random_action(self, deal: Deal, rng: Rng) -> i64:
        return steps.CARD + nth_card(deal.undrawn, rng.below(size_of(deal.undrawn)))


class Dealing(CardDraw):
    """Seat by seat, first to the hand and then to the row."""

    def perform(self, deal: Deal, action: i64) -> None:
        card, dealt = action - steps.CARD, cards.DECK_SIZE - size_of(deal.undrawn)
        holding, slot = deal.holdings[dealt // DEALT_EACH], dealt % DEALT_EACH - cards.HAND
        deal.undrawn -= cards.one(card)
        if slot < 0:
            holding.draw(card)
            if deal.telling:
                deal.confide("dealt", (holding.seat,), {"card": CARDS[card]}, seat=holding.seat)
        else:
            holding.put_in_row(slot, card)
            if deal.telling:
                deal.tell("dealt", seat=holding.seat, slot=slot + 1)
        if dealt + 1 == DEALT_EACH * len(deal.holdings):
            deal.tell("began", seat=deal.turn, deal=deal.number, stock=deal.stock)
            start_turn(deal)


class Flipping(CardDraw):
    def perform(self, deal: Deal, action: i64) -> None:
        playing.take_from_stock(deal, action - steps.CARD)
        try_card(deal, action - steps.CARD, "stock")
        playing.notice_cat(deal)


class Refilling(CardDraw):
    def perform(self, deal: Deal, action: i64) -> None:
        card = action - steps.CARD
        playing.take_from_stock(deal, card)
        deal.mover.draw(card)
        if deal.telling:
            deal.confide("drew", (deal.turn,), {"card": CARDS[card]}, seat=deal.turn)
        playing.notice_cat(deal)
        refill(deal)


class Rewarding(Stage[Deal]):
    def chances(self, deal: Deal) -> list[tuple[int, int]]:
        return scoring.beans_to_draw(deal)

    def perform(self, deal: Deal, action: i64) -> None:
        scoring.reward(deal, action - steps.BEAN)
        hand_out_beans(deal)


TO_PLAY: Final[Stage[Deal]] = Playing("to_play")
TRADING: Final[Stage[Deal]] = Trading("trading")
PEEKING: Final[Stage[Deal]] = Peeking("peeking")
DEALING: Final[Stage[Deal]] = Dealing("dealing")
FLIPPING: Final[Stage[Deal]] = Flipping("flipping")
REFILLING: Final[Stage[Deal]] = Refilling("refilling")
REWARDING: Final[Stage[Deal]] = Rewarding("rewarding")
FINISHED: Final[Stage[Deal]] = Stage("finished")
STAGES: Final = [TO_PLAY, TRADING, PEEKING, DEALING, FLIPPING, REFILLING, REWARDING, FINISHED]


def wait_for(deal: Deal, stage: Stage[Deal]) -> None:
    deal.stage = stage
    if stage is TO_PLAY or stage is TRADING or stage is PEEKING:
        deal.player = deal.turn
    else:
        deal.player = OVER if stage is FINISHED else CHANCE


def start_turn(deal: Deal) -> None:
    if not deal.has_ended:
        wait_for(deal, TO_PLAY)
    elif deal.settings.with_beans:
        deal.tell("ranked", deal=deal.number, ranking=deal.ranking(), cut_short=not deal.played_out)
        hand_out_beans(deal)
    else:
        wait_for(deal, FINISHED)


def play_from_hand(deal: Deal, animal: i64, copies: i64, monkeys: i64) -> None:
    deal.mover.give_up(cards.several(animal, copies) + cards.several(MONKEY, monkeys))
    playing.lay(deal, animal, copies, monkeys, "hand")
    resolve_play(deal)


def try_card(deal: Deal, card: i64, source: str) -> None:
    if playing.lay_if_legal(deal, card, source):
        resolve_play(deal)
    else:
        refill(deal)


def resolve_play(deal: Deal) -> None:
    animal = top_value(deal.pile)
    is_run = run_length(deal.pile) >= cards.RUN
    if deal.settings.last_ant_takes and animal == ANT and not is_run:
        playing.pick_up_all_but_ants(deal)
    if deal.mover.is_empty:
        go_out(deal, animal, is_run)
    elif is_run:
        playing.discard_pile(deal, "run")
        play_again(deal, "run")
    else:
        use_power(deal, animal)


def go_out(deal: Deal, animal: i64, is_run: bool) -> None:
    deal.out = [*deal.out, deal.turn]
    deal.tell("out", seat=deal.turn, place=len(deal.out))
    if not deal.played_out and (is_run or animal == cards.TIGER):
        playing.discard_pile(deal, "run" if is_run else "tiger")
    end_turn(deal)


def use_power(deal: Deal, animal: i64) -> None:
    if animal == cards.SPARROW and deal.mover.can_trade:
        wait_for(deal, TRADING)
    elif animal == cards.SNAKE and deal.row_cards != 0:
        wait_for(deal, PEEKING)
    elif animal == cards.MONGOOSE:
        play_again(deal, "mongoose")
    else:
        if animal == ANT:
            playing.pick_up_all_but_ants(deal)
        elif animal == cards.TIGER:
            playing.discard_pile(deal, "tiger")
        refill(deal)


def play_again(deal: Deal, cause: str) -> None:
    deal.again = True
    if deal.telling:
        deal.tell("again", seat=deal.turn, cause=cause)
    refill(deal)


def refill(deal: Deal) -> None:
    if deal.stock > 0 and deal.mover.hand_size < cards.HAND:
        wait_for(deal, REFILLING)
    else:
        end_turn(deal)


def end_turn(deal: Deal) -> None:
    deal.turns += 1
    if not deal.again:
        deal.turn = (deal.turn + 1) % len(deal.holdings)
        while deal.mover.is_empty:
            deal.turn = (deal.turn + 1) % len(deal.holdings)
    deal.again = False
    start_turn(deal)


def hand_out_beans(deal: Deal) -> None:
    if scoring.is_reward_due(deal):
        wait_for(deal, REWARDING)
        return
    scoring.take_bean_from_last(deal)
    deal.rewards = 0
    if deal.number == cards.DEALS:
        wait_for(deal, FINISHED)
    else:
        deal.gather_cards()
        wait_for(deal, DEALING)
