"""The order of a turn."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from tablee.core.events import Json
from tablee.core.rng import Rng
from tablee.core.state import CHANCE, Outcome
from tablee.games.monkey import beans, choices, dealing, playing
from tablee.games.monkey.cards import (
    ANT,
    CARDS,
    COPIES,
    HAND,
    MONGOOSE,
    MONKEY,
    NO_CARD,
    RUN,
    SLOTS,
    SNAKE,
    SPARROW,
    TIGER,
    count,
    nth_card,
    one,
    several,
    size_of,
)
from tablee.games.monkey.deal import DEALING, FLIPPING, PEEKING, REFILLING, REWARDING, TO_PLAY, TRADING, Deal
from tablee.games.monkey.holding import Holding, empty_holdings
from tablee.games.monkey.notes import EVERYONE
from tablee.games.monkey.pile import run_length, top_value
from tablee.games.monkey.position import write_position, write_view
from tablee.games.monkey.sampling import redeal
from tablee.games.monkey.steps import BEAN, CARD, FLIP, MONKEYS, NAMES, PEEK, PLAY, ROW, SKIP, SWAP, TAKE, WITH_MONKEYS

ROW_SOURCES: Final[list[str]] = [f"row {slot + 1}" for slot in range(SLOTS)]


@final
class MonkeyState(Deal):
    def actions(self) -> list[int]:
        if self.stage > PEEKING:
            return [action for action, _ in self.chances()]
        return [choices.nth_choice(self, rank) for rank in range(choices.count_choices(self))]

    def chances(self) -> list[tuple[int, int]]:
        if self.player != CHANCE:
            return []
        if self.stage == REWARDING:
            return beans.beans_to_draw(self)
        undrawn = self.undrawn
        return [(CARD + card, count(undrawn, card)) for card in range(ANT, MONKEY + 1) if count(undrawn, card) > 0]

    def random_action(self, rng: Rng) -> int:
        if self.player != CHANCE:
            return choices.nth_choice(self, rng.below(choices.count_choices(self)))
        if self.stage == REWARDING:
            return rng.weighted(self.chances())
        return CARD + nth_card(self.undrawn, rng.below(size_of(self.undrawn)))

    def name(self, action: i64) -> str:
        return NAMES[action]

    def perform(self, action: int) -> None:
        if self.stage == TO_PLAY:
            self.take_turn(action)
        elif self.stage == REFILLING:
            self.draw(action - CARD)
        elif self.stage == FLIPPING:
            self.flip(action - CARD)
        elif self.stage == DEALING:
            if dealing.deal_card(self, action - CARD):
                self.start_turn()
        elif self.stage == REWARDING:
            beans.reward(self, action - BEAN)
            dealing.hand_out_beans(self)
        else:
            self.answer_power(action)

    # A turn, from top to bottom.

    def start_turn(self) -> None:
        if self.has_ended:
            dealing.end_deal(self)
        else:
            self.wait_for(TO_PLAY)

    def take_turn(self, action: i64) -> None:
        if action >= PLAY:
            animals, monkeys = (action - PLAY) // WITH_MONKEYS, (action - PLAY) % WITH_MONKEYS
            self.play_from_hand(ANT + animals // COPIES, 1 + animals % COPIES, monkeys)
        elif action > MONKEYS:
            self.play_from_hand(NO_CARD, 0, action - MONKEYS)
        elif action == FLIP:
            self.wait_for(FLIPPING)
        elif action == TAKE:
            playing.pick_up_pile(self, [], "take")
            self.refill()
        else:
            self.try_card(self.mover.turn_over(action - ROW), ROW_SOURCES[action - ROW])

    def play_from_hand(self, animal: i64, copies: i64, monkeys: i64) -> None:
        self.mover.give_up(several(animal, copies) + several(MONKEY, monkeys))
        playing.lay(self, animal, copies, monkeys, "hand")
        self.resolve_play()

    def flip(self, card: i64) -> None:
        self.take_from_stock(card)
        self.try_card(card, "stock")
        self.notice_cat()

    def try_card(self, card: i64, source: str) -> None:
        if playing.lay_if_legal(self, card, source):
            self.resolve_play()
        else:
            self.refill()

    def resolve_play(self) -> None:
        animal = top_value(self.pile)
        is_run = run_length(self.pile) >= RUN
        if self.monkey.last_ant_takes and animal == ANT and not is_run:
            playing.pick_up_all_but_ants(self)
        if self.mover.is_empty:
            self.go_out(animal, is_run)
        elif is_run:
            playing.discard_pile(self, "run")
            self.play_again("run")
        else:
            self.use_power(animal)

    def go_out(self, animal: i64, is_run: bool) -> None:
        self.out = [*self.out, self.turn]
        self.tell("out", seat=self.turn, place=len(self.out))
        if not self.played_out and (is_run or animal == TIGER):
            playing.discard_pile(self, "run" if is_run else "tiger")
        self.end_turn()

    def use_power(self, animal: i64) -> None:
        if animal == SPARROW and self.mover.hand != 0 and self.mover.filled != 0:
            self.wait_for(TRADING)
        elif animal == SNAKE and self.has_row_cards:
            self.wait_for(PEEKING)
        elif animal == MONGOOSE:
            self.play_again("mongoose")
        else:
            if animal == ANT:
                playing.pick_up_all_but_ants(self)
            elif animal == TIGER:
                playing.discard_pile(self, "tiger")
            self.refill()

    def answer_power(self, action: i64) -> None:
        if action == SKIP:
            if self.telling:
                self.tell("skipped", seat=self.turn, card=CARDS[top_value(self.pile)])
        elif self.stage == TRADING:
            playing.trade(self, ANT + (action - SWAP) // SLOTS, (action - SWAP) % SLOTS)
        else:
            playing.peek(self, (action - PEEK) // SLOTS, (action - PEEK) % SLOTS)
        self.refill()

    def play_again(self, cause: str) -> None:
        self.again = True
        if self.telling:
            self.tell("again", seat=self.turn, cause=cause)
        self.refill()

    def refill(self) -> None:
        if self.stock > 0 and self.mover.hand_size < HAND:
            self.wait_for(REFILLING)
        else:
            self.end_turn()

    def draw(self, card: i64) -> None:
        self.take_from_stock(card)
        self.mover.draw(card)
        if self.telling:
            self.confide("drew", (self.turn,), {"card": CARDS[card]}, seat=self.turn)
        self.notice_cat()
        self.refill()

    def end_turn(self) -> None:
        self.turns += 1
        if not self.again:
            self.turn = self.next_in_play()
        self.again = False
        self.start_turn()

    # What the turn leans on.

    def take_from_stock(self, card: i64) -> None:
        self.undrawn -= one(card)
        self.stock -= 1

    def notice_cat(self) -> None:
        if self.stock == 0:
            self.tell("cat")

    def next_in_play(self) -> i64:
        seat = (self.turn + 1) % len(self.holdings)
        while self.holdings[seat].is_empty:
            seat = (seat + 1) % len(self.holdings)
        return seat

    def result(self) -> Outcome:
        return dealing.outcome_of(self)

    def position(self) -> Json:
        return write_position(self)

    def describe(self, seat: int | None) -> Json:
        return write_view(self, seat)

    def resample(self, seat: int | None, rng: Rng) -> MonkeyState:
        sample = self.around(empty_holdings(len(self.holdings)))
        redeal(self, sample, EVERYONE if seat is None else seat, rng)
        return sample

    def copy(self) -> MonkeyState:
        twin = self.around([holding.copy() for holding in self.holdings])
        twin.undrawn = self.undrawn
        return twin

    def around(self, holdings: list[Holding]) -> MonkeyState:
        """A state with all that is public in this one, and these hands and rows."""
        twin = MonkeyState(self.monkey, holdings, self.pile.copy(), self.out, self.beans)
        twin.discards = self.discards
        twin.stock = self.stock
        twin.turn = self.turn
        twin.turns = self.turns
        twin.again = self.again
        twin.deal = self.deal
        twin.rewards = self.rewards
        twin.wait_for(self.stage)
        return twin
