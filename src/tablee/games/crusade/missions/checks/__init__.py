"""Finds all that is wrong with a mission. Each stage looks only at what the one before could read."""

from collections.abc import Mapping

from tablee.core.events import Json
from tablee.files.shapes import first_faults
from tablee.games.crusade.missions.checks import boards, layouts
from tablee.games.crusade.missions.checks.shape import shaped_mission
from tablee.games.crusade.missions.floor_plans import FloorPlan


def check(content: Mapping[str, object]) -> Json:
    mission, drawings, faults = shaped_mission(content)
    whole = not faults
    plans = {name: FloorPlan(board["plan"]) for name, board in drawings.items()}
    for name, board in drawings.items():
        misprints = list(boards.misprints(name, board["plan"]))
        faults += misprints or boards.faults(name, plans[name])
        whole = whole and not misprints
    if whole and mission:
        faults += layouts.faults(mission, plans)
    if faults or not mission:
        raise first_faults(faults)
    return mission
