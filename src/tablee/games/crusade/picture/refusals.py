"""Why a figure or a square cannot be played, for whoever touches it all the same."""

from tablee.core.events import Json
from tablee.core.texts import N_
from tablee.games.crusade.picture.controls import Controls
from tablee.games.crusade.state import CrusadeState


def explain(controls: Controls, state: CrusadeState, chosen: str) -> None:
    """`state` has the marine named `chosen` selected, if there is one."""
    active = state.view()["active"] if chosen else None
    for name, figure in controls.figures.items():
        if figure["seat"] == controls.seat and figure["acted"]:
            controls.remarks[name] = controls.texts("He has acted this turn.")
        elif active and figure["seat"] is None:
            controls.remarks[name] = controls.texts(_no_attack(controls.figures[chosen], active, figure))
    if active and active["steps_left"]:
        controls.off_limits = controls.texts("He cannot get there this turn: only the green squares are in reach.")
    elif active:
        controls.off_limits = controls.texts("He has no move left this turn.")


def _no_attack(marine: Json, active: Json, foe: Json) -> str:
    if foe["kind"] == "blip":
        return N_("A blip cannot be attacked until a marine sees it.")
    if marine["status"] == "docked":
        return N_("A marine cannot attack from the dock.")
    if active["shots_left"]:
        return N_("Your marine has no line of fire to it.")
    if active["may_strike"]:
        return N_("Your marine must stand right beside it to strike.")
    return N_("Your marine has no attack left this turn.")
