"""Faults of what a lap goes through: corners, the grid, the police line and the pit lane."""

from itertools import groupby, pairwise, takewhile

from tablee.core.errors import Fault
from tablee.core.events import Json
from tablee.core.messages import N_, quote
from tablee.games.formula.tracks.checks.network import Findings, Network, repeated
from tablee.games.formula.tracks.checks.shape import MOST_STOPS
from tablee.games.formula.tracks.geometry import GRID_PLACES, LANES, MIDDLE

# More than the longest move, so that no move crosses the line twice.
SHORTEST_LAP = 40
# Spaces between each end of a pit lane and the finish line: with fewer, its own could not be drawn.
PIT_ROOM = {"entry": 7, "exit": 2}


def faults(network: Network) -> Findings:
    for name in repeated(corner["name"] for corner in network.corners):
        yield Fault(N_("several corners have the name {corner}"), corner=quote(name))
    corner_faults = [fault for corner in network.corners for fault in _corner(network, corner)]
    yield from corner_faults or _corner_limits(network)
    yield from _grid(network)
    yield from _police(network)
    yield from _pits(network)


def corners_without_stops(track: Json) -> Findings:
    wording = N_("corner {corner} has no stops: give it from 1 to {most}")
    return (
        Fault(wording, corner=quote(each["name"]), most=MOST_STOPS) for each in track["corners"] if not each["stops"]
    )


def short_lap(network: Network) -> Findings:
    """For a track with no other fault."""
    steps_left: dict[str, int] = {}
    for space in reversed(network.racing_order):
        steps_left[space["id"]] = 1 + min(steps_left.get(name, 0) for name in space["next"])
    shortest = min(steps_left[target["id"]] for space, target in network.steps if network.crosses_line(space, target))
    if shortest < SHORTEST_LAP:
        wording = N_("a lap can be driven in {count} spaces, and must take at least {fewest}")
        yield Fault(wording, where="spaces", count=shortest, fewest=SHORTEST_LAP)


def _corner(network: Network, corner: Json) -> Findings:
    name, own = quote(corner["name"]), set(corner["spaces"])
    if shared := [space for space in corner["spaces"] if network.corner_of[space] is not corner]:
        other = quote(network.corner_of[shared[0]]["name"])
        wording = N_("space {space} is in two corners, {corner} and {other}")
        yield Fault(wording, space=shared[0], corner=name, other=other)
    for number, lane in enumerate(network.lanes):
        runs = [list(run) for inside, run in groupby((space["id"] for space in lane), own.__contains__) if inside]
        if not runs:
            yield Fault(N_("corner {corner} has no space in lane {lane}"), corner=name, lane=number)
        elif touching := own & {lane[0]["id"], lane[-1]["id"]}:
            wording = N_("corner {corner} touches the finish line at {space}; the line must be on a straight")
            yield Fault(wording, corner=name, space=min(touching))
        elif len(runs) > 1:
            wording = N_("corner {corner} has a hole between {space} and {other}")
            yield Fault(wording, corner=name, space=runs[0][-1], other=runs[1][0])


def _corner_limits(network: Network) -> Findings:
    """Every path must take each straight and each corner in turn."""
    sections = network.sections()
    for space, target in network.steps:
        start, end = sections[space["id"]], sections[target["id"]]
        if network.crosses_line(space, target):
            end += 2 * len(network.corners)
            sound = start == end
        else:
            sound = end - start in (0, 1)
        if not sound:
            corner = network.corners[min(start, end) // 2 % len(network.corners)]
            wording = N_(
                "the arrow from {space} to {target} breaks the limits of corner {corner}: "
                "every path must go through it once, with a straight before and after"
            )
            yield Fault(wording, space=space["id"], target=target["id"], corner=quote(corner["name"]))


def _grid(network: Network) -> Findings:
    if len(network.track["grid"]) != GRID_PLACES:
        wording = N_("the grid must have {wanted} spaces, not {count}")
        yield Fault(wording, where="grid", wanted=GRID_PLACES, count=len(network.track["grid"]))
        return
    grid = network.known(network.track["grid"])
    in_corners = network.known(network.corner_of)
    last_exit = [max((space["to"] for space in in_corners if space["lane"] == lane), default=0) for lane in LANES]
    for space in grid:
        if space["to"] <= last_exit[space["lane"]]:
            wording = N_("grid space {space} is not on the straight behind the finish line")
            yield Fault(wording, space=space["id"])
    for ahead, behind in pairwise(grid):
        if behind["to"] > ahead["to"]:
            wording = N_("the grid runs from the pole backwards, but {space} is ahead of {other}")
            yield Fault(wording, space=behind["id"], other=ahead["id"])


def _police(network: Network) -> Findings:
    if not network.track["police"]:
        return
    police = network.known(network.track["police"])
    if sorted(space["lane"] for space in police) != list(LANES):
        yield Fault(N_("the police line needs exactly one space in each lane"), where="police")
        return
    line = {space["lane"]: space["to"] for space in police}
    for space, target in network.steps:
        start, end = (place["to"] - line[place["lane"]] for place in (space, target))
        if (start < 0 or end > 0) if network.crosses_line(space, target) else (start < 0 < end or end < 0 <= start):
            wording = N_("the police line does not go straight across the road: see the arrow from {space} to {target}")
            yield Fault(wording, space=space["id"], target=target["id"])
            return


def _pits(network: Network) -> Findings:
    pits = network.track.get("pits", {})
    ends = network.known(pits.values())
    if len(ends) < len(PIT_ROOM):
        return
    if ends[0]["lane"] != ends[1]["lane"] or ends[0]["lane"] == MIDDLE:
        wording = N_(
            "the pit lane must leave and join the same outer lane, and {space} and {other} are not both in one"
        )
        yield Fault(wording, space=pits["entry"], other=pits["exit"])
        return
    lane = [space["id"] for space in network.lanes[ends[0]["lane"]]]
    before = N_(
        "the pit lane’s entry {space} must be on the straight before the finish line, {fewest} or more spaces from it"
    )
    after = N_(
        "the pit lane’s exit {space} must be on the straight after the finish line, {fewest} or more spaces from it"
    )
    for end, from_line, wording in (("entry", lane[::-1], before), ("exit", lane, after)):
        straight = list(takewhile(lambda name: name not in network.corner_of, from_line))
        if pits[end] not in straight[PIT_ROOM[end] :]:
            yield Fault(wording, space=pits[end], fewest=PIT_ROOM[end])
