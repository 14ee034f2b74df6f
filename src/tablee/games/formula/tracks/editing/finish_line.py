"""Where a track's finish line can stand, and the track measured anew from there."""

import math
from bisect import bisect_left, bisect_right
from itertools import accumulate, islice, pairwise, takewhile

from tablee.core.errors import InvalidOption
from tablee.core.events import Json
from tablee.core.messages import N_
from tablee.games.formula.rules.pit_lane import BEFORE_LINE, LEAD_OUT
from tablee.games.formula.tracks.builder import LANE_LETTERS
from tablee.games.formula.tracks.checks.drawing import ROUNDING
from tablee.games.formula.tracks.checks.network import Network
from tablee.games.formula.tracks.checks.route import PIT_ROOM
from tablee.games.formula.tracks.checks.shape import FEATURES
from tablee.games.formula.tracks.geometry import GRID_PLACES, LEFT, RIGHT, SPACE_LENGTH, Geometry, Loop

# Spaces of straight that each lane needs behind the line and beyond it: for a staggered grid, or else for one in rows.
ROOM = ((GRID_PLACES, PIT_ROOM["exit"] + 1), (GRID_PLACES // 2, 1))


class FinishLine:
    """`places` are where it can stand, as distances along the centre line, in racing order."""

    def __init__(self, track: Json) -> None:
        self.track = track
        self.geometry = Geometry(track)
        self.network = Network(track, self.geometry.length)
        self._fronts: list[list[float]] = [[space["to"] for space in lane] for lane in self.network.lanes]
        self._in_the_way = {*track["tunnel"], *track["police"]}
        for room in ROOM:
            self._behind, self._beyond = room
            self.places = [front for front in self._fronts[LEFT] if self._has_room(front)]
            if self.places:
                break

    def nearest(self, along: float) -> float:
        if not self.places:
            raise InvalidOption(N_("no straight has room for the grid, clear of bridges, tunnels and the police"))
        return min(self.places, key=lambda place: self._apart(place, along))

    def spaces_to(self, place: float, start: float = 0) -> int:
        distance = self._apart(place, start)
        return 0 if distance <= ROUNDING else max(1, round(distance / SPACE_LENGTH))

    def straights(self) -> list[list[float]]:
        """The places, by the corner that comes next."""
        entries = [min(space["to"] for space in self.network.known(each["spaces"])) for each in self.network.corners]
        found: list[list[float]] = [[] for _ in entries]
        last = bisect_left(self.places, entries[-1])
        for place in self.places[last:] + self.places[:last]:
            found[bisect_left(entries, place) % len(entries)].append(place)
        return found

    def moved_to(self, place: float) -> Json:
        """With the grid behind it, and the pit lane beside it on the same side as before. It is not vetted."""
        line = self._line_from(place)
        length = math.floor(Loop(line).length * 10) / 10

        def measured(along: float) -> float:
            return min(length, round((along - place - ROUNDING) % self.geometry.length + ROUNDING, 1))

        lanes = []
        for lane in range(len(self._fronts)):
            spaces = self._from(place, lane)
            fronts = [measured(space["to"]) for space in spaces]
            fronts[-1] = length if length - fronts[-1] <= ROUNDING else fronts[-1]
            edges = pairwise([round(fronts[-1] - length, 1), *fronts])
            lanes.append([space | {"from": back, "to": to} for space, (back, to) in zip(spaces, edges, strict=True)])
        moved: Json = self.track | {
            "line": line,
            "spaces": [space for lane in lanes for space in lane],
            "grid": self._grid(lanes),
            "bridges": [[measured(start), measured(end)] for start, end in self.track["bridges"]],
        }
        if pits := moved.pop("pits", None):
            moved |= self._pits(lanes[self.network.spaces[pits["entry"]]["lane"]])
        return _renumbered(moved, lanes)

    def _apart(self, one: float, other: float) -> float:
        return abs(math.remainder(one - other, self.geometry.length))

    def _from(self, place: float, lane: int) -> list[Json]:
        """A lane's spaces, from the first beyond a line at this place."""
        spaces, first = self.network.lanes[lane], bisect_right(self._fronts[lane], place + ROUNDING)
        return spaces[first:] + spaces[:first]

    def _straight(self, spaces: list[Json], most: int) -> list[str]:
        names = (space["id"] for space in islice(spaces, most))
        return list(takewhile(lambda name: name not in self.network.corner_of, names))

    def _has_room(self, place: float) -> bool:
        if any(start - 2 * ROUNDING <= place <= end + ROUNDING for start, end in self.track["bridges"]):
            return False
        return all(
            len(self._straight(spaces[::-1], self._behind)) == self._behind
            and len(self._straight(spaces, self._beyond)) == self._beyond
            and self._in_the_way.isdisjoint(spaces[index]["id"] for index in (-1, 0, 1))
            for spaces in (self._from(place, lane) for lane in range(len(self._fronts)))
        )

    def _line_from(self, place: float) -> list[list[float]]:
        points = self.track["line"]
        if not self.spaces_to(place):
            return list(points)
        marks = [0.0, *accumulate(map(math.dist, points, points[1:]))]
        first = bisect_right(marks, place)
        return [[round(part, 1) for part in self.geometry.point(place)], *points[first:], *points[:first]]

    def _grid(self, lanes: list[list[Json]]) -> list[str]:
        """The pole is on the inside of the first corner."""
        corner_of = self.network.corner_of
        pole = next(corner_of[space["id"]]["inside"] for space in lanes[LEFT] if space["id"] in corner_of)
        sides, abreast = (pole, LEFT + RIGHT - pole), GRID_PLACES // self._behind
        grid = [lanes[sides[place % 2]][-1 - place // abreast] for place in range(GRID_PLACES)]
        return [space["id"] for space in sorted(grid, key=lambda space: -space["to"])]

    def _pits(self, lane: list[Json]) -> Json:
        """Where there is no room to name its ends, the game draws a short one by itself."""
        ends = {"entry": self._straight(lane[::-1], BEFORE_LINE + 1), "exit": self._straight(lane, LEAD_OUT + 1)}
        has_room = all(len(spaces) > PIT_ROOM[end] for end, spaces in ends.items())
        return {"pits": {end: spaces[-1] for end, spaces in ends.items()}} if has_room else {}


def _renumbered(track: Json, lanes: list[list[Json]]) -> Json:
    """Ids such as L12 count from the finish line, so they are given anew. Any others are the author's, and stay."""
    ids = {
        space["id"]: f"{letter}{number}"
        for letter, lane in zip(LANE_LETTERS, lanes, strict=True)
        for number, space in enumerate(lane, 1)
    }
    if not all(name[0] in LANE_LETTERS and name[1:].isdecimal() for name in ids):
        return track
    order = {name: place for place, name in enumerate(ids)}

    def named(names: list[str]) -> list[str]:
        return [ids[name] for name in names]

    renamed = {key: named(track[key]) for key in ("grid", *FEATURES)} | {
        "spaces": [space | {"id": ids[space["id"]], "next": named(space["next"])} for space in track["spaces"]],
        "corners": [
            each | {"spaces": named(sorted(each["spaces"], key=order.__getitem__))} for each in track["corners"]
        ],
    }
    pits = {"pits": {end: ids[name] for end, name in track["pits"].items()}} if "pits" in track else {}
    return track | renamed | pits
