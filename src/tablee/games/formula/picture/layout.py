"""Where a track's spaces are on the drawn board."""

import json
import math
from collections.abc import Iterable
from functools import lru_cache
from typing import cast

from tablee.core.events import Json
from tablee.core.game import Game
from tablee.display import Point
from tablee.games.formula.game import Formula
from tablee.games.formula.picture.pit_spaces import pit_spaces
from tablee.games.formula.picture.shapes import Spot, box_round, polygon, polyline
from tablee.games.formula.tracks.geometry import LANE_WIDTH, OUTLINE_STEP, Geometry, lane_offset

HALF_ROAD = 30
MARGIN = 210
CAR_LENGTH = 35
SMALLEST_CAR = 0.75
TRACKS_KEPT = 4  # for games that are made anew: a game keeps its own


class Layout:
    """`pit_ends` are the spaces that a pit lane leaves and joins, if the race has one. Its own count as spaces too."""

    def __init__(self, track: Json, pit_ends: tuple[str, str] | None = None) -> None:
        self.track = track
        self.geometry = Geometry(track)
        self.length = self.geometry.length
        self.spaces: dict[str, Json] = {space["id"]: space for space in track["spaces"]}
        self.pit_ends = pit_ends
        if pit_ends:
            self.spaces |= pit_spaces(self.spaces[pit_ends[0]], self.spaces[pit_ends[1]], self.length)
        self.spots = {name: self.within(space, 0.5) for name, space in self.spaces.items()}
        self.outlines = {name: polygon(self.geometry.outline(space)) for name, space in self.spaces.items()}
        self.corner_of = {name: number for number, corner in enumerate(track["corners"]) for name in corner["spaces"]}
        self.world = box_round(self.edge(0, self.length), MARGIN)
        self.extent = box_round(self.edge(0, self.length), 3 * HALF_ROAD)
        marks = (OUTLINE_STEP * mark for mark in range(math.ceil(self.length / OUTLINE_STEP)))
        self._marks = [(*self.geometry.point(along), *self.geometry.point(along, 1)) for along in marks]
        self._steps: dict[tuple[str, int], int] = {}
        self._limits: dict[int, str] = {}
        self._poses: dict[str, str] = {}

    def spot(self, along: float, offset: float = 0) -> Spot:
        return Spot(self.geometry.point(along, offset), self.geometry.heading(along))

    def within(self, space: Json, part: float) -> Spot:
        """That part of the way from a space's back to its front."""
        return self.spot(space["from"] + part * (space["to"] - space["from"]), lane_offset(space["lane"]))

    def edge(self, start: float, end: float, offset: float = 0) -> list[Point]:
        return self.geometry.edge(start, end, offset)

    def beside(self, start: float, end: float, offset: float = 0) -> list[Point]:
        """As `edge`, forwards only, from points that are ready. It is for what is drawn at each move."""
        lap, first = divmod(start, self.length)
        numbers = range(int(first / OUTLINE_STEP) + 1, int((end - lap * self.length) / OUTLINE_STEP))
        marks = (self._marks[number % len(self._marks)] for number in numbers)
        between = [(x + offset * (right_x - x), y + offset * (right_y - y)) for x, y, right_x, right_y in marks]
        return [self.geometry.point(start, offset), *between, self.geometry.point(end, offset)]

    def steps_to_corner(self, name: str, corner: int) -> int:
        """By the arrows' shortest way."""
        if (name, corner) not in self._steps:
            steps, reached = 0, {name}
            while all(self.corner_of.get(space) != corner for space in reached):
                steps, reached = steps + 1, self._onward(reached)
            self._steps[name, corner] = steps
        return self._steps[name, corner]

    def room_after(self, name: str) -> int:
        """The most steps that can still be made inside this space's corner."""
        inside = set(self.track["corners"][self.corner_of[name]]["spaces"])
        steps, reached = 0, {name}
        while reached := self._onward(reached) & inside:
            steps += 1
        return steps

    def _onward(self, names: set[str]) -> set[str]:
        return {step for name in names for step in self.spaces[name]["next"]}

    def line_across(self, names: list[str], edge: str) -> list[str]:
        """Along the `from` or `to` edge of these spaces, with a step where the lanes are staggered."""
        spaces, strokes, half = [self.spaces[name] for name in names], [], LANE_WIDTH / 2
        for space in spaces:
            middle = lane_offset(space["lane"])
            strokes.append(polyline(self.spot(space[edge], middle + side).at for side in (-half, half)))
            for other in spaces:
                if other["lane"] == space["lane"] + 1 and abs(other[edge] - space[edge]) < self.length / 2:
                    strokes.append(polyline(self.edge(space[edge], other[edge], middle + half)))
        return strokes

    def limits_among(self, names: Iterable[str]) -> str:
        """The limits of the corners that these spaces are in, to be drawn again over them."""
        corners = sorted({self.corner_of[name] for name in names if name in self.corner_of})
        for number in corners:
            if number not in self._limits:
                inside = self.track["corners"][number]["spaces"]
                strokes = self.line_across(self.entries(inside), "from") + self.line_across(self.exits(inside), "to")
                self._limits[number] = "".join(strokes)
        return "".join(self._limits[number] for number in corners)

    def stretches(self, names: list[str]) -> list[tuple[float, float]]:
        """The lengths of road that these spaces lie on."""
        found: list[tuple[float, float]] = []
        for start, end in sorted((self.spaces[name]["from"], self.spaces[name]["to"]) for name in names):
            if found and start <= found[-1][1] + 1:
                found[-1] = (found[-1][0], max(end, found[-1][1]))
            else:
                found.append((start, end))
        return found

    def entries(self, names: list[str]) -> list[str]:
        """Those of these spaces that are the first in their lane."""
        followers = {self.ahead(name) for name in names}
        return [name for name in names if name not in followers]

    def exits(self, names: list[str]) -> list[str]:
        return [name for name in names if self.ahead(name) not in names]

    def ahead(self, name: str) -> str:
        return str(self.spaces[name]["next"][0])

    def paths_through(self, corner: Json) -> tuple[int, int]:
        """The fewest and the most spaces on a way through a corner."""
        inside = set(corner["spaces"])
        reached = {step for name, space in self.spaces.items() if name not in inside for step in space["next"]} & inside
        lengths = []
        for length in range(1, len(inside) + 1):
            onward = self._onward(reached)
            lengths += [length] if onward - inside else []
            reached = onward & inside
        return min(lengths, default=0), max(lengths, default=0)

    def car_pose(self, name: str) -> str:
        """A car is drawn smaller where a bend makes its space short."""
        if name not in self._poses:
            space = self.spaces[name]
            room = math.dist(self.within(space, 0).at, self.within(space, 1).at)
            self._poses[name] = self.spots[name].transform(min(1, max(SMALLEST_CAR, room / CAR_LENGTH)))
        return self._poses[name]

    def spun_pose(self, name: str) -> str:
        return self.spots[name].moved(0, turn=180).transform()

    def is_under_bridge(self, name: str) -> bool:
        space, at = self.spaces[name], self.spots[name].at
        others = [(start, end) for start, end in self.track["bridges"] if space["to"] < start or space["from"] > end]
        return any(math.dist(at, deck) < HALF_ROAD for bridge in others for deck in self.edge(*bridge))

    def route(self, names: list[str]) -> str:
        return polyline(self.spots[name].at for name in names)


def layout_of(track: Json, pit_ends: tuple[str, str] | None = None) -> Layout:
    return _layout(json.dumps(track), pit_ends)


def layout_for(game: Game) -> Layout:
    settings = cast(Formula, game).settings
    ids, pits = settings.circuit.ids, settings.pits
    return layout_of(game.options["track"], (ids[pits.entry], ids[pits.exit]) if settings.has_pits else None)


@lru_cache(TRACKS_KEPT)
def _layout(content: str, pit_ends: tuple[str, str] | None) -> Layout:
    return Layout(json.loads(content), pit_ends)
