"""A track as tables, built once and shared by every race on it.

Spaces are numbered in racing order from the line, so every step leads to a higher number. A *spot* is a space as
a move sees it: its number, plus `size` if the move crosses the line to get there. Tables run over two laps, so
that spots index them too, and corners are counted on in the same way.
"""

from __future__ import annotations

from typing import Final, final

from tablee.core.errors import InvalidOption
from tablee.core.events import Json
from tablee.core.messages import N_
from tablee.core.position_keys import NONE
from tablee.games.formula.rules.pieces import LONGEST_MOVE, LONGEST_SLIDE

LANES: Final = 3
HAIR: Final = 0.001  # edges nearer than this are the same
LEVEL_WITHIN: Final = 4.0
KEPT: Final = 16
RULED_BY: Final = ("spaces", "corners", "grid", "residents", "danger", "tunnel", "police")


@final
class Circuit:
    """Without `street`, it has none of the street features."""

    def __init__(self, track: Json, street: bool) -> None:
        spaces: list[Json] = sorted(track["spaces"], key=lambda space: (space["to"], space["lane"]))
        self.size = len(spaces)
        self.ids: list[str] = [space["id"] for space in spaces] * 2
        self.numbers: dict[str, int] = {self.ids[number]: number for number in range(self.size)}
        self.lane: list[int] = [space["lane"] for space in spaces] * 2
        self.grid: list[int] = [self.numbers[name] for name in track["grid"]]

        self.ahead: list[int] = [NONE] * (2 * self.size)
        self.lefts: list[list[int]] = [[] for _ in self.ids]
        self.rights: list[list[int]] = [[] for _ in self.ids]
        self.sources: list[list[int]] = [[] for _ in self.ids]  # the spot behind in the same lane comes first
        self.draw_steps(spaces, self.marked(track["tunnel"], street))
        self.arrows = [[self.ahead[spot], *self.lefts[spot], *self.rights[spot]] for spot in range(2 * self.size)]
        self.horizon = self.horizons()
        self.require_room_for(LONGEST_MOVE)

        self.stops: list[int] = [corner["stops"] for corner in track["corners"]] * 2
        self.corners = len(track["corners"])
        self.corner: list[int] = [NONE] * (2 * self.size)
        self.passed: list[int] = []  # how many corners lie behind, which is the number of this one or the next
        self.along: list[int] = []  # how many spaces of its lane lie behind
        self.exits: list[int] = [0] * (2 * self.corners * LANES)  # `along` of a corner's last space, in each lane
        self.draw_corners(track["corners"])

        self.rank = ranks(spaces, LEVEL_WITHIN)
        self.exact_rank = ranks(spaces, 0.0)
        self.off_inside: list[int] = [self.lanes_from_inside(space, track["corners"]) for space in range(self.size)]
        self.neighbours = self.close_spaces(spaces)

        self.residents = self.marked(track["residents"], street)
        self.danger = self.marked(track["danger"], street)
        self.has_danger = any(self.danger)
        self.police_passed = self.times_past(self.marked(track["police"], street))

    def marked(self, names: list[str], street: bool) -> list[bool]:
        chosen = set(names if street else [])
        return [name in chosen for name in self.ids]

    def draw_steps(self, spaces: list[Json], tunnel: list[bool]) -> None:
        for spot in range(2 * self.size):
            space = spot % self.size
            for name in spaces[space]["next"]:
                target = spot + (self.numbers[name] - space) % self.size
                if target >= 2 * self.size:
                    continue
                if self.lane[target] == self.lane[spot]:
                    self.ahead[spot] = target
                    self.sources[target].insert(0, spot)
                elif not tunnel[spot]:
                    (self.lefts if self.lane[target] < self.lane[spot] else self.rights)[spot].append(target)
                    self.sources[target].append(spot)

    def horizons(self) -> list[list[int]]:
        """For each length of move, the furthest spot that it can reach from each space."""
        size = self.size
        horizon = [list(range(size))]
        for _ in range(LONGEST_MOVE + LONGEST_SLIDE):
            shorter = horizon[-1] + [spot + size for spot in horizon[-1]]
            horizon.append([max([shorter[target] for target in targets]) for targets in self.arrows[:size]])
        return horizon

    def require_room_for(self, steps: int) -> None:
        if any(self.horizon[steps][space] >= space + self.size for space in range(self.size)):
            wording = N_("the track is too short: a move of {spaces} spaces must not go all the way round")
            raise InvalidOption(wording, spaces=steps)

    def draw_corners(self, corners: list[Json]) -> None:
        for number, corner in enumerate(corners):
            for name in corner["spaces"]:
                self.corner[self.numbers[name]] = number
                self.corner[self.numbers[name] + self.size] = number + self.corners
        along, passed = [0] * LANES, [0] * LANES
        for spot, corner_here in enumerate(self.corner):
            lane = self.lane[spot]
            self.along.append(along[lane])
            self.passed.append(passed[lane] if corner_here == NONE else corner_here)
            if corner_here != NONE:
                self.exits[corner_here * LANES + lane] = along[lane]
                passed[lane] = corner_here + 1
            along[lane] += 1

    def lanes_from_inside(self, space: int, corners: list[Json]) -> int:
        inside: int = corners[self.passed[space] % self.corners]["inside"] if corners else 0
        return abs(self.lane[space] - inside)

    def close_spaces(self, spaces: list[Json]) -> list[list[int]]:
        """For each space, the next of its lane and those that touch it in the neighbouring lanes."""
        length = max(spaces[space]["to"] - spaces[self.ahead[space] % self.size]["from"] for space in range(self.size))
        close = [[self.ahead[space] % self.size] for space in range(self.size)]
        for space in range(self.size):
            lanes = [lane for lane in range(LANES) if abs(lane - self.lane[space]) == 1]
            spot = space
            while lanes:
                spot += 1
                other = spot % self.size
                if self.lane[other] in lanes:
                    lanes.remove(self.lane[other])
                    if spaces[other]["from"] + length * (spot // self.size) < spaces[space]["to"] - HAIR:
                        close[space].append(other)
                        close[other].append(space)
        return close

    def times_past(self, line: list[bool]) -> list[int]:
        """How many times that line has been crossed at each spot. No step lowers the count, however it is drawn."""
        times = [0] * LANES
        counts: list[int] = []
        for spot, lane in enumerate(self.lane):
            times[lane] += line[spot]
            counts.append(max([times[lane]] + [counts[source] for source in self.sources[spot]]))
        return counts

    def stops_due(self, space: int) -> int:
        """The stops that the corner at this space requires, or 0 on a straight."""
        corner = self.corner[space]
        return 0 if corner == NONE else self.stops[corner]

    def corner_owed(self, space: int, stops: int) -> int:
        """The next corner in which a car on this space has still to stop."""
        return self.passed[space] + (1 if stops > 0 and stops == self.stops_due(space) else 0)


def ranks(spaces: list[Json], within: float) -> list[int]:
    """How far ahead each space is. Those whose front edge is `within` that of their group's first are level."""
    found = [0]
    for number in range(1, len(spaces)):
        found.append(found[-1] if spaces[number]["to"] - spaces[found[-1]]["to"] < within + HAIR else number)
    return found


BUILT: Final[dict[str, Circuit]] = {}


def circuit_of(track: Json, street: bool) -> Circuit:
    key = repr([street, *[track[part] for part in RULED_BY]])
    circuit = BUILT.pop(key, None) or Circuit(track, street)
    BUILT[key] = circuit
    for stale in list(BUILT)[:-KEPT]:
        BUILT.pop(stale, None)
    return circuit
