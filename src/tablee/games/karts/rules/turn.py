"""A turn from top to bottom: each stage with its choices and their effects, then what leads from one to the next."""

from typing import Final, final

from mypy_extensions import i64

from tablee.core.bits import add_bits, bit, count_bits, listed, nth_bit
from tablee.core.rng import Rng
from tablee.core.stages import Stage
from tablee.core.state import CHANCE, OVER
from tablee.games.karts.rules import items, moving, shells
from tablee.games.karts.rules.pieces import ITEMS, KARTS, NO_DECK, TEN, Horse
from tablee.games.karts.rules.race import Race
from tablee.games.karts.rules.steps import DIE, DIE_FACES, DROP, END, GO, ITEM, KART, ROLL, STEP

VERB_LISTS: Final = [listed(verbs) for verbs in range(bit(DROP + 1))]  # by the bits of the verbs


@final
class Dealing(Stage[Race]):
    def chances(self, race: Race) -> list[tuple[int, int]]:
        dealt = [horse.kart for horse in race.horses]
        return [(KART + kart.number, 1) for kart in KARTS if kart not in dealt]

    def perform(self, race: Race, action: i64) -> None:
        horse = next(horse for horse in race.horses if horse.kart is None)
        horse.kart = kart = KARTS[action - KART]
        if race.telling:
            race.tell("dealt", seat=horse.seat, kart=kart.name)
        start_turn(race)


class Driving(Stage[Race]):
    """The player drives on by one of `verbs`, which has a bit for each, or uses the horse's item."""

    def __init__(self, name: str, verbs: i64) -> None:
        super().__init__(name)
        self.verbs: Final = verbs

    def actions(self, race: Race) -> list[int]:
        actions = VERB_LISTS[self.verbs | items.item_verbs(race, race.mover)].copy()
        add_bits(items.banana_squares(race, race.mover), DROP, actions)
        return actions

    def random_action(self, race: Race, rng: Rng) -> i64:
        horse = race.mover
        if horse.item is None:
            return nth_bit(self.verbs, rng.below(count_bits(self.verbs)))
        verbs, squares = self.verbs | items.item_verbs(race, horse), items.banana_squares(race, horse)
        plain = count_bits(verbs)
        lot = rng.below(plain + count_bits(squares))
        return nth_bit(verbs, lot) if lot < plain else DROP + nth_bit(squares, lot - plain)

    def perform(self, race: Race, action: i64) -> None:
        if action == ROLL:
            race.wait_for(CHANCE, ROLLING)
        elif action in (STEP, GO):
            moving.try_next_square(race, race.mover)
            drive(race, asking=action == STEP)
        elif action == END:
            settle_items(race)
        else:
            items.use_item(race, race.mover, action)
            carry_on(race)


class DieRoll(Stage[Race]):
    def chances(self, race: Race) -> list[tuple[int, int]]:
        return [(DIE + face, 1) for face in range(1, DIE_FACES + 1)]

    def random_action(self, race: Race, rng: Rng) -> i64:
        return DIE + 1 + rng.below(DIE_FACES)


@final
class Rolling(DieRoll):
    def perform(self, race: Race, action: i64) -> None:
        moving.count_points(race, race.mover, action - DIE)
        drive(race, asking=True)


@final
class Dodging(DieRoll):
    """A horse rolls against the blue shell. This breaks into the stage at which it was thrown."""

    def perform(self, race: Race, action: i64) -> None:
        assert race.shell is not None
        shells.roll_against_blue(race, race.mover, race.shell, action - DIE)
        carry_on(race)


@final
class Drawing(Stage[Race]):
    def chances(self, race: Race) -> list[tuple[int, int]]:
        numbers = [item.number for item in race.deck_of(race.mover).items]
        return [(ITEM + number, race.decks[number]) for number in numbers if race.decks[number] > 0]

    def random_action(self, race: Race, rng: Rng) -> i64:
        deck = race.deck_of(race.mover)
        lot = rng.below(race.cards_in(deck))
        for item in deck.items:
            lot -= race.decks[item.number]
            if lot < 0:
                break
        return ITEM + item.number

    def perform(self, race: Race, action: i64) -> None:
        horse = race.mover
        horse.item = item = ITEMS[action - ITEM]
        race.decks[item.number] -= 1
        if race.telling:
            race.tell("drew", seat=horse.seat, item=item.name, deck=race.deck_of(horse).name, at=horse.whereabouts)
        surge_or_end_turn(race)


DEALING: Final[Stage[Race]] = Dealing("dealing")
TO_ROLL: Final[Stage[Race]] = Driving("to_roll", bit(ROLL))
ROLLING: Final[Stage[Race]] = Rolling("rolling")
MOVING: Final[Stage[Race]] = Driving("moving", bit(STEP) | bit(GO))
LANDED: Final[Stage[Race]] = Driving("landed", bit(END))
DRAWING: Final[Stage[Race]] = Drawing("drawing")
FINISHED: Final[Stage[Race]] = Stage("finished")
DODGING: Final[Stage[Race]] = Dodging("dodging")
STAGES: Final = [DEALING, TO_ROLL, ROLLING, MOVING, LANDED, DRAWING, FINISHED]


def start_turn(race: Race) -> None:
    race.begin_move(race.turn)
    items.end_effects(race, race.mover)
    if race.rounds >= race.settings.max_rounds:
        race.wait_for(OVER, FINISHED)
    elif race.stage is DEALING and any(horse.kart is None for horse in race.horses):
        race.wait_for(CHANCE, DEALING)
    else:
        race.wait_for(race.turn, TO_ROLL)


def drive(race: Race, asking: bool) -> None:
    horse = race.mover
    while moving.can_go_on(race, horse):
        if asking and items.has_item_action(race, horse):
            race.wait_for(race.turn, MOVING)
            return
        moving.try_next_square(race, horse)
    if horse.finished:
        race.wait_for(OVER, FINISHED)
        return
    moving.land(race, horse)
    if not race.surging and not race.move.died and items.has_item_action(race, horse):
        race.wait_for(race.turn, LANDED)
    else:
        settle_items(race)


def carry_on(race: Race) -> None:
    """Take up the turn where an item broke into it."""
    if race.shell is not None:
        race.player = CHANCE
    elif race.stage is TO_ROLL:
        race.player = race.turn
    elif race.stage is MOVING:
        drive(race, asking=False)
    else:
        settle_items(race)


def settle_items(race: Race) -> None:
    horse = race.mover
    if horse.ghost and not race.surging:
        items.steal_item(race, horse)
    if race.move.earned and horse.item is None:
        deck = race.deck_of(horse)
        if race.cards_in(deck) > 0:
            race.wait_for(CHANCE, DRAWING)
            return
        if race.telling and deck is not NO_DECK:
            race.tell("empty_deck", seat=horse.seat, deck=deck.name)
    surge_or_end_turn(race)


def surge_or_end_turn(race: Race) -> None:
    if race.move.overtook_ten:
        ten = next(horse for horse in race.horses if horse.kart is TEN)
        surge(race, ten, race.move.die * race.settings.ten_surge // 100)
        return
    race.turn += 1
    if race.turn == len(race.horses):
        race.turn = 0
        race.rounds += 1
    start_turn(race)


def surge(race: Race, ten: Horse, points: i64) -> None:
    race.begin_move(ten.seat)
    race.move.points = points
    if race.telling and points > 0:
        race.tell("surged", seat=ten.seat, points=points, overtaker=race.turn, at=ten.at)
    drive(race, asking=False)
