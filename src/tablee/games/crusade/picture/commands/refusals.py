"""Why a figure or a square cannot be played, for whoever touches it all the same."""

from tablee.core.position_keys import NONE
from tablee.display import N_
from tablee.games.crusade.picture.commands.controls import Controls
from tablee.games.crusade.picture.commands.selection import Selection
from tablee.games.crusade.rules import placement
from tablee.games.crusade.rules.battle import Battle
from tablee.games.crusade.rules.figures import PLASMA, Weapon
from tablee.games.crusade.rules.pieces import DOCKED, HIDDEN, Figure
from tablee.games.crusade.rules.squads import marines, orders


def explain(controls: Controls, selection: Selection) -> None:
    for figure in controls.battle.figures:
        if figure.seat == controls.seat and figure.in_play:
            if figure.name not in (selection.active, *selection.waiting):
                controls.remarks[figure.name] = controls.texts(_not_ready(controls.battle, figure))
        elif figure.seat == NONE and figure.square != NONE and selection.name:
            controls.remarks[figure.name] = controls.texts(_no_attack(selection.state, selection.marine, figure))
    if selection.name and not selection.topic:
        controls.off_limits = controls.texts(_no_step(selection))


def _not_ready(battle: Battle, marine: Figure) -> str:
    if marine.acted:
        return N_("He has acted this turn.")
    if battle.squads[marine.seat].keeps_idle(marine):
        return N_("He is on the radio, and does nothing this turn.")
    return N_("First finish with the marine who is acting.")


def _no_step(selection: Selection) -> str:
    if selection.state.turn.melta:
        return N_("The melta bomb is primed: he must strike first.")
    if selection.paths:
        return N_("Only the green squares are in reach. A closed door must be opened first.")
    if orders.steps_left(selection.state, selection.marine):
        return N_("No free square is in his reach.")
    return N_("He has no move left this turn.")


def _no_attack(state: Battle, marine: Figure, foe: Figure) -> str:
    """Of a foe that he cannot attack."""
    if foe.status is HIDDEN:
        return N_("A blip cannot be attacked until a marine sees it.")
    if marine.status is DOCKED:
        return N_("A marine cannot attack from the dock.")
    may_shoot = orders.shots_left(state.turn, marine) > 0 and not state.turn.melta
    guns = marines.working_guns(state, marine)
    if may_shoot and guns:
        return _no_line(state, marine, foe, guns)
    if not orders.may_strike(state.turn, marine):
        return N_("Your marine has no attack left this turn.")
    if may_shoot and marine.kind.guns:
        return N_("His weapon is jammed this turn. He can only strike, from right beside it.")
    if placement.within_reach(state, marine, marine.square, foe, True):
        return N_("Your marine cannot strike diagonally.")
    return N_("Your marine can only strike, from right beside it, with no wall or closed door between.")


def _no_line(state: Battle, marine: Figure, foe: Figure, guns: list[Weapon]) -> str:
    if not placement.sees_figure(state, marine.square, foe):
        return N_("Your marine has no line of fire to it: a wall or a closed door is in the way.")
    if guns == [PLASMA]:
        return N_("A plasma gun fires in eight directions only: along a row, a column or a diagonal.")
    return N_("Your marine has no line of fire to it: a figure is in the way.")
