"""The order of a deal, and of a turn."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from tablee.core.bits import add_bits, count_bits, lowest_bit, nth_bit, pick_bit
from tablee.core.events import Json
from tablee.core.rng import Rng
from tablee.core.state import CHANCE, OVER, Outcome, places_by, ranked
from tablee.games.tactik import hands, moving, plays
from tablee.games.tactik.cards import CARDS, HAND, JOKER, KINDS, NONE, SEVEN, SEVEN_STEPS, SQUARES, SWAP, kinds_of
from tablee.games.tactik.course import (
    CHOOSING,
    DEALING,
    EXCHANGED,
    FINISHED,
    GIVING,
    JOKER_NAMED,
    STEPPING,
    Course,
    partner,
)
from tablee.games.tactik.guessing import guess_cards
from tablee.games.tactik.knowledge import knowledge_of, write_view
from tablee.games.tactik.places import HOME, HORSES, PLACES, RING, distance
from tablee.games.tactik.position import write_position
from tablee.games.tactik.steps import (
    DEAL,
    DISCARD,
    FROM_RESERVE,
    GIVE,
    JOKER_AS,
    NAMES,
    PLAY_SWAP,
    SLOTS,
    STEP,
    card_played,
)

# One horse home outweighs all the distance that a team can have.
HOME_MERIT: Final = 2 * HORSES * PLACES


@final
class TacTikState(Course):
    def actions(self) -> list[int]:
        actions: list[int] = []
        if self.stage in (CHOOSING, EXCHANGED):
            self.add_choices(actions)
        elif self.stage == DEALING:
            for card in range(KINDS):
                if self.stock[card] > 0:
                    actions.append(DEAL + card)
        elif self.stage == STEPPING:
            add_bits(plays.steppers(self), STEP, actions)
        elif self.stage == JOKER_NAMED:
            plays.add_plays(self, self.colour, self.joker_as, actions)
        elif self.stage == GIVING:
            add_bits(kinds_of(self.hands[self.player]), GIVE, actions)
        return actions

    def add_choices(self, actions: list[int]) -> None:
        kinds = untried = kinds_of(self.hands[self.turn])
        while untried != 0:
            plays.add_plays(self, self.colour, lowest_bit(untried), actions)
            untried &= untried - 1
        add_bits(self.partings(kinds, len(actions)), DISCARD, actions)

    def partings(self, kinds: i64, playable: i64) -> i64:
        """A bit for each discard and each gift that is open, counted from DISCARD."""
        discards = kinds if not self.tactik.forced_play or playable == 0 else 0
        may_give = self.tactik.exchange_on_turn and self.stage == CHOOSING and len(self.hands[partner(self.turn)]) > 0
        return discards | kinds << (GIVE - DISCARD) if may_give else discards

    def chances(self) -> list[tuple[int, int]]:
        return [(action, self.stock[action - DEAL]) for action in self.actions()] if self.stage == DEALING else []

    def random_action(self, rng: Rng) -> int:
        if self.stage == DEALING:
            return DEAL + self.random_card(rng)
        if self.stage in (CHOOSING, EXCHANGED):
            return self.random_choice(rng)
        return STEP + pick_bit(plays.steppers(self), rng) if self.stage == STEPPING else rng.pick(self.actions())

    def random_card(self, rng: Rng) -> i64:
        lot = rng.below(self.stocked)
        card: i64 = NONE
        while lot >= 0:
            card += 1
            lot -= self.stock[card]
        return card

    def random_choice(self, rng: Rng) -> i64:
        own, kinds = self.places_of(self.colour), kinds_of(self.hands[self.turn])
        playable = plays.count_all_plays(self, own, kinds)
        partings = self.partings(kinds, playable)
        lot = rng.below(playable + count_bits(partings))
        if lot < playable:
            return plays.nth_of_all_plays(self, own, kinds, lot)
        return DISCARD + nth_bit(partings, lot - playable)

    def name(self, action: i64) -> str:
        return NAMES[action]

    def perform(self, action: int) -> None:
        if action >= DEAL:
            hands.deal_card(self, action - DEAL)
            self.deal_on()
        elif action >= STEP:
            self.step(action - STEP)
        elif action >= GIVE:
            self.give(action - GIVE)
        elif action >= DISCARD:
            self.discard(action - DISCARD)
        elif action >= JOKER_AS:
            self.name_joker(action - JOKER_AS)
        else:
            self.play_card(action)

    # A deal and its turns, from top to bottom.

    def start_deal(self) -> None:
        self.turn = self.lead
        self.leftovers = self.tactik.no_leftovers
        self.notes = []
        self.deal_on()

    def deal_on(self) -> None:
        if self.held < HAND * len(self.hands):
            if self.stocked == 0:
                hands.reshuffle(self)
            self.wait_for(CHANCE, DEALING)
        elif self.tactik.exchange_on_deal:
            self.wait_for(self.lead, GIVING)
        else:
            self.start_turn()

    def start_turn(self) -> None:
        while len(self.hands[self.turn]) == 0:
            self.turn = self.seat_after(self.turn)
        self.colour = self.colour_played_by(self.turn)
        self.wait_for(self.turn, CHOOSING)

    def give(self, card: i64) -> None:
        hands.promise(self, self.player, card)
        next_giver = self.seat_after(self.player) if self.tactik.exchange_on_deal else partner(self.player)
        if next_giver != self.turn:
            self.wait_for(next_giver, GIVING)
            return
        hands.trade(self, self.turn)
        if self.tactik.exchange_on_deal:
            hands.trade(self, self.seat_after(self.turn))
            self.start_turn()
        else:
            self.wait_for(self.turn, EXCHANGED)
        self.gifts = self.tactik.no_gifts

    def discard(self, card: i64) -> None:
        forced = self.tactik.forced_play
        hands.spend(self, card, plays.playable_kinds(self, self.colour) if forced else 0)
        if self.telling:
            self.tell("discarded", seat=self.turn, card=CARDS[card], forced=forced)
        self.end_turn()

    def name_joker(self, card: i64) -> None:
        self.lay_down(JOKER, card)
        self.joker_as = card
        self.stage = JOKER_NAMED

    def play_card(self, action: i64) -> None:
        card = card_played(action)
        if self.stage != JOKER_NAMED:
            self.lay_down(card, card)
        self.joker_as = NONE
        if card == SEVEN:
            self.steps_left = SEVEN_STEPS
            self.stage = STEPPING
            return
        if card == SWAP:
            moving.swap_horses(self, self.colour, (action - PLAY_SWAP) // RING, (action - PLAY_SWAP) % RING)
        elif action % SLOTS == FROM_RESERVE:
            moving.start_horse(self, self.colour)
        else:
            moving.move_horse(self, self.colour, action % SLOTS, SQUARES[card])
        self.end_turn()

    def lay_down(self, card: i64, counts_as: i64) -> None:
        hands.spend(self, card)
        if self.telling:
            self.tell("played", seat=self.turn, colour=self.colour, card=CARDS[card], counts_as=CARDS[counts_as])

    def step(self, place: i64) -> None:
        moving.move_horse(self, self.colour, place, 1)
        self.steps_left -= 1
        if self.steps_left == 0:
            self.end_turn()

    def end_turn(self) -> None:
        won = self.has_won(self.turn)
        if self.telling and not won and self.is_all_home(self.colour):
            self.tell("all_home", seat=self.turn, partner=partner(self.turn))
        self.turns += 1
        self.turn = self.seat_after(self.turn)
        if won or self.turns == self.tactik.max_turns:
            self.wait_for(OVER, FINISHED)
        elif self.held == 0:
            self.lead = self.seat_after(self.lead)
            self.start_deal()
        else:
            self.start_turn()

    # The end, and what every state gives.

    def result(self) -> Outcome:
        seats = range(len(self.horses))
        merits = [self.merit(seat) for seat in seats]
        if self.tactik.teams:
            places = places_by([merits[0] + merits[2], merits[1] + merits[3]]) * 2
        else:
            places = places_by(merits)
        return ranked(places, "home" if any(self.has_won(seat) for seat in seats) else "max_rounds")

    def merit(self, colour: i64) -> i64:
        merit = 0
        for place in self.horses[colour]:
            merit += distance(self.tactik.starts[colour], place) + (HOME_MERIT if place >= HOME else 0)
        return merit

    def position(self) -> Json:
        return write_position(self)

    def describe(self, seat: int | None) -> Json:
        return write_view(self, knowledge_of(self, NONE if seat is None else seat))

    def resample(self, seat: int | None, rng: Rng) -> TacTikState:
        twin = self.open_part([], self.tactik.deck.copy())
        guess_cards(twin, knowledge_of(self, NONE if seat is None else seat), rng)
        return twin

    def copy(self) -> TacTikState:
        twin = self.open_part([hand.copy() for hand in self.hands], self.stock.copy())
        twin.held = self.held
        twin.stocked = self.stocked
        twin.gifts = self.gifts
        twin.leftovers = self.leftovers
        twin.notes = self.notes.copy()
        return twin

    def open_part(self, held: list[list[int]], stock: list[int]) -> TacTikState:
        """A state with all that everyone sees of this one, and these hidden cards."""
        twin = TacTikState(self.tactik, [horses.copy() for horses in self.horses], held, stock)
        twin.discards = self.discards.copy()
        twin.crowd = self.crowd
        twin.pieus = self.pieus
        twin.lead = self.lead
        twin.turn = self.turn
        twin.turns = self.turns
        twin.colour = self.colour
        twin.joker_as = self.joker_as
        twin.steps_left = self.steps_left
        twin.wait_for(self.player, self.stage)
        return twin
