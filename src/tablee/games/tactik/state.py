"""The order of a deal, and of a turn."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from tablee.core.bits import add_bits, count_bits, pick_bit
from tablee.core.events import Json
from tablee.core.rng import Rng
from tablee.core.state import CHANCE, OVER, Outcome, places_by, ranked
from tablee.games.tactik.position.keys import write_position, write_view
from tablee.games.tactik.rules import hands, moving, plays
from tablee.games.tactik.rules.board import HOME, HORSES, PLACES, RING, distance
from tablee.games.tactik.rules.cards import (
    CARDS,
    HAND,
    JOKER,
    NONE,
    SEVEN,
    SEVEN_STEPS,
    SQUARES,
    SWAP,
    cards_in,
    copies_in,
    nth_card,
    one_of_each,
)
from tablee.games.tactik.rules.knowledge import knowledge_of
from tablee.games.tactik.rules.race import (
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
from tablee.games.tactik.rules.sampling import guess_cards
from tablee.games.tactik.rules.steps import (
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
            return cards_in(one_of_each(self.stock), DEAL)
        elif self.stage == STEPPING:
            add_bits(plays.steppers(self), STEP, actions)
        elif self.stage == JOKER_NAMED:
            plays.add_plays(self, self.colour, self.joker_as, actions)
        elif self.stage == GIVING:
            return cards_in(one_of_each(self.sides[self.player].hand), GIVE)
        return actions

    def add_choices(self, actions: list[int]) -> None:
        kinds = one_of_each(self.sides[self.turn].hand)
        for card in cards_in(kinds):
            plays.add_plays(self, self.colour, card, actions)
        if self.may_discard(len(actions)):
            actions += cards_in(kinds, DISCARD)
        if self.may_give():
            actions += cards_in(kinds, GIVE)

    def may_discard(self, playable: i64) -> bool:
        return not self.tactik.forced_play or playable == 0

    def may_give(self) -> bool:
        return self.tactik.exchange_on_turn and self.stage == CHOOSING and self.sides[partner(self.turn)].hand != 0

    def chances(self) -> list[tuple[int, int]]:
        if self.stage != DEALING:
            return []
        return [(action, copies_in(self.stock, action - DEAL)) for action in self.actions()]

    def random_action(self, rng: Rng) -> int:
        if self.stage == DEALING:
            return DEAL + nth_card(self.stock, rng.below(self.stocked))
        if self.stage in (CHOOSING, EXCHANGED):
            return self.random_choice(rng)
        return STEP + pick_bit(plays.steppers(self), rng) if self.stage == STEPPING else rng.pick(self.actions())

    def random_choice(self, rng: Rng) -> i64:
        side, kinds = self.sides[self.colour], one_of_each(self.sides[self.turn].hand)
        playable = plays.count_all_plays(self, side, kinds)
        discards = count_bits(kinds) * self.may_discard(playable)
        lot = rng.below(playable + discards + count_bits(kinds) * self.may_give())
        if lot < playable:
            return plays.nth_of_all_plays(self, side, kinds, lot)
        lot -= playable
        return DISCARD + nth_card(kinds, lot) if lot < discards else GIVE + nth_card(kinds, lot - discards)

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
        if self.held < HAND * len(self.sides):
            if self.stock == 0:
                hands.reshuffle(self)
            self.wait_for(CHANCE, DEALING)
        elif self.tactik.exchange_on_deal:
            self.wait_for(self.lead, GIVING)
        else:
            self.start_turn()

    def start_turn(self) -> None:
        while self.sides[self.turn].hand == 0:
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
        side = self.sides[self.colour]
        if card == SWAP:
            moving.swap_horses(self, side, (action - PLAY_SWAP) // RING, (action - PLAY_SWAP) % RING)
        elif action % SLOTS == FROM_RESERVE:
            moving.start_horse(self, side)
        else:
            moving.move_horse(self, side, action % SLOTS, SQUARES[card])
        self.end_turn()

    def lay_down(self, card: i64, counts_as: i64) -> None:
        hands.spend(self, card)
        if self.telling:
            self.tell("played", seat=self.turn, colour=self.colour, card=CARDS[card], counts_as=CARDS[counts_as])

    def step(self, place: i64) -> None:
        moving.move_horse(self, self.sides[self.colour], place, 1)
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
        twin = self.open_part()
        guess_cards(twin, knowledge_of(self, NONE if seat is None else seat), rng)
        return twin

    def copy(self) -> TacTikState:
        twin = self.open_part()
        for side in self.sides:
            twin.sides[side.colour].hand = side.hand
        twin.listed_hands = self.listed_hands
        twin.held = self.held
        twin.stock = self.stock
        twin.gifts = self.gifts
        twin.leftovers = self.leftovers
        twin.notes = self.notes.copy()
        return twin

    def open_part(self) -> TacTikState:
        """A state with all that everyone sees of this one, empty hands, and the whole deck for its stock."""
        twin = TacTikState(self.tactik, [side.without_hand() for side in self.sides], self.discards.copy())
        twin.listed_horses = self.listed_horses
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
