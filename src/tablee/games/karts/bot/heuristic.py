"""The `normal` bot. All that it decides is when and where to use its item.

Gains are in hundredths of a square, its own squares lost or saved counting in full and a rival's by how much
that rival matters.
"""

from typing import Final, final

from tablee.core.position_keys import NONE
from tablee.core.rng import Rng
from tablee.games.karts.rules import items, moving, shells
from tablee.games.karts.rules.pieces import (
    BANANA,
    BLUE,
    GHOST,
    GREEN,
    MUSHROOM,
    NO_DECK,
    RED,
    STAR,
    STORM,
    TRAP,
    Horse,
    Item,
)
from tablee.games.karts.rules.race import Race
from tablee.games.karts.rules.route import CENTRE, FOOT, LAP, LAST_ON_RING, Route
from tablee.games.karts.rules.steps import DIE_FACES, DROP, END, GO, ROLL, STEP, THROW, USE
from tablee.games.karts.rules.turn import MOVING, TO_ROLL

WHOLE: Final = 100

LEVEL_RIVAL_MATTERS: Final = 45
MATTERS_MORE_PER_SQUARE_AHEAD: Final = 2
RIVAL_MATTERS_AT_LEAST: Final = 5

NEW_ITEM_GAIN: Final = 150
SHIELD_GAIN: Final = 200
WORTH_A_SHELL: Final = 50
WORTH_A_BLUE_SHELL: Final = 300
WORTH_A_HAZARD: Final = 30
BANANA_SQUARES: Final = 5

# The chance in a hundred that a horse ever lands on a square, by its distance. Further off it is the last.
LANDING_ODDS: Final[list[int]] = [0, 17, 19, 23, 26, 31, 36, 25, 27, 28]


@final
class Outlook:
    """How the rest of the move goes if the item is kept."""

    def __init__(self, race: Race) -> None:
        self.end: int = race.mover.at
        self.last_corner: int = NONE  # the last that earns an item, for a horse with none by then
        self.dies = False
        self.after = race
        if race.stage is MOVING:
            self.rehearse(race.copy())

    def rehearse(self, trial: Race) -> None:
        horse = trial.mover
        horse.item = None
        while moving.can_go_on(trial, horse):
            trial.move.earned = False
            moving.try_next_square(trial, horse)
            if not trial.move.died:
                self.end = horse.at
            if trial.move.earned:
                self.last_corner = self.end
        moving.land(trial, horse)
        if trial.deck_of(horse) is NO_DECK:
            self.last_corner = NONE
        self.dies = trial.move.died
        self.after = trial


@final
class BestUse:
    """The best use found so far: an action, and the route square to make it from."""

    def __init__(self, least_gain: int) -> None:
        self.gain = least_gain
        self.action: int = NONE
        self.at: int = NONE

    def consider(self, action: int, at: int, gain: int) -> None:
        if gain > self.gain:
            self.gain = gain
            self.action = action
            self.at = at


def choose(race: Race) -> int:
    horse = race.mover
    if race.stage is TO_ROLL:
        return USE if items.has_item_action(race, horse) and is_best_before_the_roll(race, horse) else ROLL
    outlook = Outlook(race)
    plan = make_plan(race, horse, outlook)
    if plan.action != NONE and plan.at == horse.at:
        return plan.action
    if race.stage is not MOVING:
        return END
    return STEP if plan.action != NONE and plan.at < outlook.end else GO


def worth_trying(race: Race) -> list[int]:
    """Not an item that can wait for the die, a step with nothing planned, or a banana's poor squares."""
    actions = race.actions()
    if race.stage is TO_ROLL:
        return actions if race.mover.item in (MUSHROOM, STAR, STORM) else [ROLL]
    outlook = Outlook(race)
    gains = {action: gain_of_hazard(outlook, action - DROP) for action in actions if action > DROP}
    squares = sorted(gains, key=lambda action: -gains[action])[:BANANA_SQUARES]
    planned = choose(race)
    return [action for action in actions if action <= DROP and (action != STEP or planned == STEP)] + squares


def is_best_before_the_roll(race: Race, horse: Horse) -> bool:
    """Any other item loses nothing by waiting to see the die."""
    if horse.item in (MUSHROOM, STAR):
        return not (race.settings.exact_finish and race.route.finish - horse.at <= DIE_FACES)
    return horse.item is STORM


def make_plan(race: Race, horse: Horse, outlook: Outlook) -> BestUse:
    item = horse.item
    plan = BestUse(WORTH_A_BLUE_SHELL if item is BLUE else WORTH_A_SHELL if item in (RED, GREEN) else WORTH_A_HAZARD)
    if outlook.end == race.route.finish:
        return plan
    if item in (STAR, STORM) or (item is GHOST and wants_ghost(outlook)):
        plan.consider(USE, horse.at, plan.gain + 1)
    elif item is BANANA:
        plan_banana(race, horse, outlook, plan)
    elif item is BLUE:
        plan_blue(race, horse, outlook, plan)
    if item is RED or item is GREEN:
        plan_throw(race, horse, item, outlook, plan)
    if item in (TRAP, GREEN):
        plan_drop(race, horse, outlook, plan)
    return plan


# Shells.


def plan_throw(race: Race, horse: Horse, shell: Item, outlook: Outlook, plan: BestUse) -> None:
    for at in range(horse.at, last_chance(horse, outlook) + 1):
        end = shells.shell_end(race, horse, shell, at)
        gain = gain_of_hit(race, horse, outlook, end) if end > at else 0
        if gain > 0:
            plan.consider(THROW, at, gain + gain_of_empty_hands(outlook, at))


def gain_of_hit(race: Race, horse: Horse, outlook: Outlook, at: int) -> int:
    victim = race.horse_met(at, horse)
    if victim is None:
        return gain_of_clearing(race, outlook, at)
    dies_anyway = outlook.after.horses[victim.seat].square != victim.square
    return 0 if dies_anyway else gain_of_killing(victim, outlook)


def gain_of_killing(victim: Horse, outlook: Outlook) -> int:
    if victim.star or victim.ghost or victim.square == CENTRE:
        return 0
    return setback(victim.route, victim.at) * how_much_it_matters(victim, outlook)


def gain_of_clearing(race: Race, outlook: Outlook, at: int) -> int:
    in_the_way = race.route.squares[at] == race.route.squares[outlook.end] and race.has_hazard(at)
    return WHOLE * setback(race.route, outlook.end) if in_the_way else 0


def plan_blue(race: Race, horse: Horse, outlook: Outlook, plan: BestUse) -> None:
    """Thrown at once or not at all: the further back it starts, the more it sweeps."""
    if race.is_first(horse):
        return
    leader = race.best_rival(horse)
    flight = leader.at - horse.at if leader.in_inn else race.route.gap(horse.at, leader.at)
    gain = gain_of_killing(leader, outlook)
    for rival in race.horses:
        if rival is not leader and 0 < race.route.gap(horse.at, rival.at) <= flight:
            gain += gain_of_killing(rival, outlook) * shells.BLUE_KILLS_UP_TO // DIE_FACES
    if horse.at < outlook.end <= horse.at + flight:
        gain += gain_of_clearing(race, outlook, outlook.end)
    if gain > 0:
        plan.consider(THROW, horse.at, gain + gain_of_empty_hands(outlook, horse.at))


# Hazards.


def plan_drop(race: Race, horse: Horse, outlook: Outlook, plan: BestUse) -> None:
    for at in range(horse.at, last_chance(horse, outlook) + 1):
        if will_be_free(race, horse, at - 1):
            plan.consider(
                DROP, at, gain_of_hazard(outlook, race.route.squares[at - 1]) + gain_of_empty_hands(outlook, at)
            )


def will_be_free(race: Race, horse: Horse, at: int) -> bool:
    """Whether a square is free once the horse has gone by."""
    return at > CENTRE and not race.has_hazard(at) and race.horse_met(at, horse) is None


def plan_banana(race: Race, horse: Horse, outlook: Outlook, plan: BestUse) -> None:
    """It waits for the landing, which frees the square it stands on, unless a corner or a death comes first."""
    if race.stage is MOVING and outlook.last_corner == NONE and not outlook.dies:
        return
    for square in range(1, LAST_ON_RING + 1):
        if square != race.route.squares[outlook.end] and race.is_free(square):
            gain = gain_of_hazard(outlook, square) + gain_of_empty_hands(outlook, horse.at)
            plan.consider(DROP + square, horse.at, gain)


def gain_of_hazard(outlook: Outlook, square: int) -> int:
    layer = outlook.after.mover
    gain = 0
    for horse in outlook.after.horses:
        if horse is layer:
            gain -= likely_setback(horse, square)
        else:
            gain += likely_setback(horse, square) * how_much_it_matters(horse, outlook) // WHOLE
            if square == square_behind(layer) and may_shoot(outlook.after, horse, layer):
                gain += SHIELD_GAIN
    return gain


def likely_setback(horse: Horse, square: int) -> int:
    """What a hazard costs a horse, on average."""
    gap = gap_to_hazard(horse, square)
    return LANDING_ODDS[min(gap, len(LANDING_ODDS) - 1)] * setback(horse.route, horse.at + gap)


def gap_to_hazard(horse: Horse, square: int) -> int:
    """0 if it is behind for good. One in the corridor lies in wait for the way home too."""
    route, at = horse.route, square
    if square <= FOOT and square <= horse.at:
        at = FOOT + LAP if square == FOOT else route.finish - square
    return route.gap(horse.at, at)


def square_behind(horse: Horse) -> int:
    """Where a hazard would shield it from shells. On the way home it is too late to think of that."""
    return horse.route.square_of(horse.at - 1) if horse.at <= horse.route.turn_in else NONE


# The ghost.


def wants_ghost(outlook: Outlook) -> bool:
    race = outlook.after
    horse = race.mover
    if race.best_rival(horse).item is not None:
        return True
    for rival in race.horses:
        if may_shoot(race, rival, horse) or (rival.item is BLUE and horse.square != CENTRE and rival.at < horse.at):
            return True
    return outlook.last_corner != NONE and GHOST not in race.deck_of(horse).items


def may_shoot(race: Race, rival: Horse, horse: Horse) -> bool:
    """Whether a red or green shell can reach the horse in the rival's next turn."""
    if rival.item not in (RED, GREEN) or rival.shrunk or horse.square == CENTRE:
        return False
    reach = DIE_FACES + (race.settings.red_range if rival.item is RED else DIE_FACES)
    return 0 < race.route.gap(rival.at, horse.at) <= reach


# What things are worth.


def setback(route: Route, at: int) -> int:
    """The squares lost by dying there."""
    restart = route.restarts[at]
    return at if restart == CENTRE else at - restart + 1


def how_much_it_matters(rival: Horse, outlook: Outlook) -> int:
    lead = rival.at - outlook.end
    return max(RIVAL_MATTERS_AT_LEAST, min(WHOLE, LEVEL_RIVAL_MATTERS + MATTERS_MORE_PER_SQUARE_AHEAD * lead))


def gain_of_empty_hands(outlook: Outlook, at: int) -> int:
    """An item used before a corner is replaced there."""
    return NEW_ITEM_GAIN if at < outlook.last_corner else 0


def last_chance(horse: Horse, outlook: Outlook) -> int:
    """The last square of the move on which the horse can be sure to act."""
    return max(horse.at, outlook.end - 1) if outlook.dies else outlook.end


FORGETFUL: Final = 30  # choices in a hundred


def choose_as_novice(race: Race, rng: Rng) -> int:
    """The `easy` bot. It often forgets that it holds an item, and uses one only as the `normal` bot would."""
    if rng.below(100) >= FORGETFUL:
        return choose(race)
    return ROLL if race.stage is TO_ROLL else GO if race.stage is MOVING else END
