"""Faults of the arrows from space to space."""

from itertools import pairwise

from tablee.core.errors import Fault
from tablee.core.events import Json
from tablee.core.messages import N_
from tablee.games.formula.tracks.checks.network import Findings, Network
from tablee.games.formula.tracks.geometry import LANES, SPACE_LENGTH

WIDEST_JUMP = SPACE_LENGTH / 2


def faults(network: Network) -> Findings:
    for lane in network.lanes:
        for space, following in pairwise(lane + lane[:1]):
            yield from _ways_on(network, space, following)
    reached = {target["id"] for space, target in network.steps if target is not space}
    for name in network.spaces:
        if name not in reached:
            yield Fault(N_("space {space} is out of reach: no arrow leads to it"), space=name)
    for space, target in network.steps:
        if wording := _fault_of_step(network, space, target):
            yield Fault(wording, space=space["id"], target=target["id"])


def _ways_on(network: Network, space: Json, following: Json) -> Findings:
    name = space["id"]
    if not space["next"]:
        yield Fault(N_("space {space} is a dead end: no arrow leaves it"), space=name)
        return
    if following["id"] not in space["next"]:
        wording = N_("space {space} has no arrow along its own lane, to {target}")
        yield Fault(wording, space=name, target=following["id"])
    lanes = [target["lane"] for target in network.known(dict.fromkeys(space["next"]))]
    for lane in LANES:
        if lanes.count(lane) > 1:
            yield Fault(N_("space {space} has several arrows into lane {lane}"), space=name, lane=lane)
        elif lane not in lanes and abs(lane - space["lane"]) == 1 and name not in network.corner_of:
            wording = N_("space {space} is on a straight, so it needs an arrow into lane {lane}")
            yield Fault(wording, space=name, lane=lane)


def _fault_of_step(network: Network, space: Json, target: Json) -> str | None:
    lap = network.length if network.crosses_line(space, target) else 0
    if target is space:
        return N_("space {space} has an arrow that loops back to itself")
    if target["to"] + lap <= space["to"] or network.crosses_line(target, space):
        return N_("the arrow from {space} to {target} does not go forwards")
    if abs(target["lane"] - space["lane"]) > 1:
        return N_("the arrow from {space} to {target} jumps over a lane")
    if target["from"] + lap - space["to"] > WIDEST_JUMP:
        return N_("the arrow from {space} to {target} joins spaces that do not touch")
    return None
