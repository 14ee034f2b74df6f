"""A deal and its turns: each stage with its choices and their effects, then what leads from one to the next."""

from typing import Final, final

from mypy_extensions import i64

from tablee.core.bits import add_bits, count_bits, pick_bit
from tablee.core.rng import Rng
from tablee.core.stages import Stage
from tablee.core.state import CHANCE, OVER
from tablee.games.tactik.rules import hands, moving, plays
from tablee.games.tactik.rules.cards import (
    CARDS,
    HAND,
    JOKER,
    SEVEN,
    SEVEN_STEPS,
    SWAP,
    Card,
    cards_in,
    copies_in,
    lowest_card,
    nth_card,
    one_of_each,
)
from tablee.games.tactik.rules.race import NO_GIFTS, NO_LEFTOVERS, Race, partner
from tablee.games.tactik.rules.steps import (
    DEAL,
    DISCARD,
    FROM_RESERVE,
    GIVE,
    JOKER_AS,
    SLOTS,
    STEP,
    card_played,
    squares_swapped,
)


@final
class Dealing(Stage[Race]):
    def actions(self, race: Race) -> list[int]:
        return action_for_each_kind(DEAL, race.stock)

    def chances(self, race: Race) -> list[tuple[int, int]]:
        return [(DEAL + card.number, copies_in(race.stock, card)) for card in cards_in(one_of_each(race.stock))]

    def random_action(self, race: Race, rng: Rng) -> i64:
        return DEAL + nth_card(race.stock, rng.below(race.stocked)).number

    def perform(self, race: Race, action: i64) -> None:
        hands.deal_card(race, CARDS[action - DEAL])
        deal_on(race)


@final
class Giving(Stage[Race]):
    def actions(self, race: Race) -> list[int]:
        return action_for_each_kind(GIVE, race.sides[race.player].hand)

    def perform(self, race: Race, action: i64) -> None:
        give(race, CARDS[action - GIVE])


@final
class Choosing(Stage[Race]):
    """The seat plays a card or discards one. Unless it has `exchanged` already, it may first give one away."""

    def __init__(self, name: str, exchanged: bool) -> None:
        super().__init__(name)
        self.exchanged: Final = exchanged

    def may_discard(self, race: Race, playable: i64) -> bool:
        return not race.settings.forced_play or playable == 0

    def may_give(self, race: Race) -> bool:
        return race.settings.exchange_on_turn and not self.exchanged and race.sides[partner(race.turn)].hand != 0

    def actions(self, race: Race) -> list[int]:
        actions: list[int] = []
        hand = race.sides[race.turn].hand
        kinds = one_of_each(hand)
        while kinds != 0:
            plays.add_plays(race, race.colour, lowest_card(kinds), actions)
            kinds &= kinds - 1
        if self.may_discard(race, len(actions)):
            plays.add_kinds(hand, DISCARD, actions)
        if self.may_give(race):
            plays.add_kinds(hand, GIVE, actions)
        return actions

    def random_action(self, race: Race, rng: Rng) -> i64:
        side, kinds = race.sides[race.colour], one_of_each(race.sides[race.turn].hand)
        playable = plays.count_all_plays(race, side, kinds)
        discards = count_bits(kinds) * self.may_discard(race, playable)
        lot = rng.below(playable + discards + count_bits(kinds) * self.may_give(race))
        if lot < playable:
            return plays.nth_of_all_plays(race, side, kinds, lot)
        lot -= playable
        return (
            DISCARD + nth_card(kinds, lot).number if lot < discards else GIVE + nth_card(kinds, lot - discards).number
        )

    def perform(self, race: Race, action: i64) -> None:
        if action >= GIVE:
            give(race, CARDS[action - GIVE])
        elif action >= DISCARD:
            discard(race, CARDS[action - DISCARD])
        elif action >= JOKER_AS:
            race.joker_as = card = CARDS[action - JOKER_AS]
            lay_down(race, JOKER, card)
            race.stage = JOKER_NAMED
        else:
            card = card_played(action)
            lay_down(race, card, card)
            play(race, card, action)


@final
class JokerNamed(Stage[Race]):
    """The joker is down, and the seat plays the card that it counts as."""

    def actions(self, race: Race) -> list[int]:
        assert race.joker_as is not None
        actions: list[int] = []
        plays.add_plays(race, race.colour, race.joker_as, actions)
        return actions

    def perform(self, race: Race, action: i64) -> None:
        race.joker_as = None
        play(race, card_played(action), action)


@final
class Stepping(Stage[Race]):
    """The seat makes one of a seven's steps."""

    def actions(self, race: Race) -> list[int]:
        actions: list[int] = []
        add_bits(plays.steppers(race), STEP, actions)
        return actions

    def random_action(self, race: Race, rng: Rng) -> i64:
        return STEP + pick_bit(plays.steppers(race), rng)

    def perform(self, race: Race, action: i64) -> None:
        moving.move_horse(race, race.sides[race.colour], action - STEP, 1)
        race.steps_left -= 1
        if race.steps_left == 0:
            end_turn(race)


DEALING: Final[Stage[Race]] = Dealing("dealing")
GIVING: Final[Stage[Race]] = Giving("giving")
CHOOSING: Final[Stage[Race]] = Choosing("choosing", exchanged=False)
EXCHANGED: Final[Stage[Race]] = Choosing("exchanged", exchanged=True)
JOKER_NAMED: Final[Stage[Race]] = JokerNamed("joker")
STEPPING: Final[Stage[Race]] = Stepping("seven")
FINISHED: Final[Stage[Race]] = Stage("finished")
STAGES: Final = [DEALING, GIVING, CHOOSING, EXCHANGED, JOKER_NAMED, STEPPING, FINISHED]
STAGE_NAMES: Final = [stage.name for stage in STAGES]


def action_for_each_kind(first: i64, pack: i64) -> list[int]:
    actions: list[int] = []
    plays.add_kinds(pack, first, actions)
    return actions


def start_deal(race: Race) -> None:
    race.turn = race.lead
    race.leftovers = NO_LEFTOVERS
    race.notes = []
    deal_on(race)


def deal_on(race: Race) -> None:
    if race.held < HAND * len(race.sides):
        if race.stock == 0:
            hands.reshuffle(race)
        race.wait_for(CHANCE, DEALING)
    elif race.settings.exchange_on_deal:
        race.wait_for(race.lead, GIVING)
    else:
        start_turn(race)


def start_turn(race: Race) -> None:
    while race.sides[race.turn].hand == 0:
        race.turn = race.seat_after(race.turn)
    race.colour = race.colour_played_by(race.turn)
    race.wait_for(race.turn, CHOOSING)


def give(race: Race, card: Card) -> None:
    hands.promise(race, race.player, card)
    next_giver = race.seat_after(race.player) if race.settings.exchange_on_deal else partner(race.player)
    if next_giver != race.turn:
        race.wait_for(next_giver, GIVING)
        return
    hands.trade(race, race.turn)
    if race.settings.exchange_on_deal:
        hands.trade(race, race.seat_after(race.turn))
        start_turn(race)
    else:
        race.wait_for(race.turn, EXCHANGED)
    race.gifts = NO_GIFTS


def discard(race: Race, card: Card) -> None:
    forced = race.settings.forced_play
    hands.spend(race, card, plays.playable_kinds(race, race.colour) if forced else 0)
    if race.telling:
        race.tell("discarded", seat=race.turn, card=card.name, forced=forced)
    end_turn(race)


def lay_down(race: Race, card: Card, counts_as: Card) -> None:
    hands.spend(race, card)
    if race.telling:
        race.tell("played", seat=race.turn, colour=race.colour, card=card.name, counts_as=counts_as.name)


def play(race: Race, card: Card, action: i64) -> None:
    if card is SEVEN:
        race.steps_left = SEVEN_STEPS
        race.stage = STEPPING
        return
    side = race.sides[race.colour]
    if card is SWAP:
        own, other = squares_swapped(action)
        moving.swap_horses(race, side, own, other)
    elif action % SLOTS == FROM_RESERVE:
        moving.start_horse(race, side)
    else:
        moving.move_horse(race, side, action % SLOTS, card.squares)
    end_turn(race)


def end_turn(race: Race) -> None:
    won = race.has_won(race.turn)
    if race.telling and not won and race.is_all_home(race.colour):
        race.tell("all_home", seat=race.turn, partner=partner(race.turn))
    race.turns += 1
    race.turn = race.seat_after(race.turn)
    if won or race.turns == race.settings.max_turns:
        race.wait_for(OVER, FINISHED)
    elif race.held == 0:
        race.lead = race.seat_after(race.lead)
        start_deal(race)
    else:
        start_turn(race)
