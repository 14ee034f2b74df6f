"""The rounds left, and whether the mission can still be won. It counts as lost only when that is certain."""

from typing import Final

from tablee.games.crusade.rules.battle import Battle
from tablee.games.crusade.rules.figures import BOLTER, total_of
from tablee.games.crusade.rules.pieces import Figure
from tablee.games.crusade.rules.squads import orders

LONGEST_WALK: Final[int] = 2 * BOLTER.move  # in one turn, under an order
CLOSING_ROUNDS: Final = 4  # distances to the hatches are measured only in these last rounds


def rounds_left(battle: Battle) -> int:
    """This one included."""
    return 1 + min(battle.settings.max_rounds - battle.round, total_of(battle.deck))


def why_lost(battle: Battle) -> str:
    """During a squad's turn, "too_few" or "too_late" if too few marines are left, or can get out in time; else ""."""
    if battle.won or not battle.stage.squads_act:
        return ""
    crossing = battle.settings.primary == "cross" and not battle.primary_met
    rounds = rounds_left(battle)
    if not crossing and rounds > CLOSING_ROUNDS:
        return ""
    needed = battle.settings.marines_to_cross - battle.crossed if crossing else 1
    marines = battle.marines_in_play()
    if len(marines) < needed:
        return "too_few"
    if rounds > CLOSING_ROUNDS:
        return ""
    hatches = battle.ship.exit_fronts if crossing else battle.settings.ways_out
    in_time = [marine for marine in marines if could_leave(battle, marine, hatches, rounds)]
    return "too_late" if len(in_time) < needed else ""


def could_leave(battle: Battle, marine: Figure, hatches: list[int], rounds: int) -> bool:
    """Whether he could leave in time with nothing in his way and the best orders. Leaving takes one step more."""
    steps = most_steps_this_round(battle, marine) + LONGEST_WALK * (rounds - 1)
    distances = battle.ship.distances(marine.square)
    return any(distances[hatch] < steps for hatch in hatches)


def most_steps_this_round(battle: Battle, marine: Figure) -> int:
    turn = battle.turn
    if marine.acted or marine.seat < turn.seat:
        return 0
    if marine.id == turn.marine:
        return orders.steps_left(battle, marine)
    under_orders = battle.squads[marine.seat].orders != 0 or (marine.seat == turn.seat and turn.order is not None)
    return orders.move_of(battle, marine) * (1 + int(under_orders))


def may_abandon(battle: Battle) -> bool:
    """It is not offered in the last round, which ends the game anyway."""
    return why_lost(battle) != "" and rounds_left(battle) > 1
