"""Finds all that is wrong with a mission. Each stage looks only at what the one before could read."""

from collections.abc import Mapping

from tablee.core.errors import Faults, InvalidOption
from tablee.core.events import Json
from tablee.core.messages import N_
from tablee.games.crusade.missions.checks import boards, layouts
from tablee.games.crusade.missions.checks.shape import Shape
from tablee.games.crusade.missions.plans import Plan

MOST_FAULTS = 30


def check(content: Mapping[str, object]) -> Json:
    shape = Shape(content)
    mission, faults = shape.mission, shape.faults
    whole = not faults
    plans = {}
    for name, board in mission["boards"].items():
        if board["plan"]:
            misprints = list(boards.misprints(name, board["plan"]))
            plans[name] = Plan(board["plan"])
            faults += misprints or boards.faults(name, plans[name])
            whole = whole and not misprints
    if whole:
        faults += layouts.faults(mission, plans)
    if len(faults) > MOST_FAULTS:
        faults[MOST_FAULTS:] = [InvalidOption(N_("there are more faults: mend these first"))]
    if faults:
        raise Faults(faults)
    return mission
