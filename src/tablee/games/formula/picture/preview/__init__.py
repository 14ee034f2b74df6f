"""A track before the race: its board with the direction of the race, and the tools that edit it."""

import math
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import cast

from tablee.core.errors import InvalidOption, TableeError
from tablee.core.events import Json
from tablee.display import N_, Pin, Preview, PreviewMap
from tablee.games.formula.picture import FormulaPicture
from tablee.games.formula.picture.layout import HALF_ROAD
from tablee.games.formula.picture.preview.faults import faulty_map
from tablee.games.formula.picture.shapes import box_round, polyline
from tablee.games.formula.tracks import editing
from tablee.games.formula.tracks.checks.shape import LONGEST_NAME, MOST_STOPS
from tablee.games.formula.tracks.editing.finish_line import FinishLine
from tablee.games.formula.tracks.geometry import MIDDLE, SPACE_LENGTH
from tablee.games.formula.tracks.readers import read
from tablee.games.formula.tracks.writer import to_toml

ARROWS = 14
BORDER = 110
FINGER = 30  # in pixels, how far from the road a touch may fall
STEP = SPACE_LENGTH / 4


class TrackPreview(Preview):
    start = N_("Race on it")
    invitation = N_("See and edit the track")

    @cached_property
    def track(self) -> Json:
        return cast(Json, self.picture.game.options["track"])

    def draw(self, view: Mapping[str, str]) -> PreviewMap:
        picture = cast(FormulaPicture, self.picture)
        layout, signs = picture.layout, picture.board.signs[: len(self.track["corners"])]
        is_placing = view.get("placing") == "finish"
        straights = FinishLine(self.track).straights() if is_placing else []
        names = [picture.words.named(corner["name"]) for corner in self.track["corners"]]
        art = picture.render(
            "preview.svg",
            is_placing=is_placing,
            arrows=[layout.spot(layout.length * (number + 0.5) / ARROWS) for number in range(ARROWS)],
            lit="".join(
                polyline(layout.edge(at - SPACE_LENGTH / 2, at + SPACE_LENGTH / 2)) for each in straights for at in each
            ),
        )
        tools = picture.render(
            "preview.html",
            track=self.track,
            is_placing=is_placing,
            straights=straights,
            names=names,
            direction=self._direction(),
            lap=sum(space["lane"] == MIDDLE for space in self.track["spaces"]),
            longest_name=LONGEST_NAME,
            most_stops=MOST_STOPS,
        )
        road = layout.geometry.evenly(round(layout.length / SPACE_LENGTH))
        pins = [
            Pin(layout.spot(0, -HALF_ROAD).at, self.texts("Start/finish"), toward=layout.spot(0, -2 * HALF_ROAD).at)
        ]
        for number, (name, sign) in enumerate(zip(names, [] if is_placing else signs, strict=False)):
            pins.append(Pin(sign.foot, name, str(sign.stops), sign.at, f"corner-{number}"))
        return PreviewMap(art, box_round(layout.geometry.points, BORDER), tools, pins, road)

    def draw_faulty(self, content: bytes, faults: Sequence[TableeError]) -> PreviewMap | None:
        found = read("track.toml", content)
        return faulty_map(self.picture, found, faults) if isinstance(found, dict) else None

    def edit(self, name: str, value: str) -> Json:
        match name.split(), _numbers(value):
            case ["reverse"], _:
                return editing.reversed_track(self.track)
            case ["finish"], [along]:
                return editing.with_finish_near(self.track, along)
            case ["finish"], [x, y, pixel]:
                return editing.with_finish_near(self.track, self._along(x, y, FINGER * pixel))
            case ["nudge"], [way]:
                return editing.with_finish_nudged(self.track, way > 0)
            case ["name"], _:
                return editing.renamed(self.track, value)
            case ["name", corner], _ if corner.isdecimal() and len(corner) < 4:
                return editing.with_corner_named(self.track, int(corner), value)
            case ["stops", corner], [stops] if corner.isdecimal() and len(corner) < 4 and stops.is_integer():
                return editing.with_stops(self.track, int(corner), int(stops))
        return super().edit(name, value)

    def write(self) -> str:
        return to_toml(self.track)

    def _along(self, x: float, y: float, reach: float) -> float:
        """Of the road at a touch. Where two stretches are under the finger, one with room for the grid is meant."""
        line = FinishLine(self.track)
        marks = [STEP * mark for mark in range(int(line.geometry.length / STEP))]
        for places, within in ((line.places, max(HALF_ROAD, reach / 2)), (marks, HALF_ROAD + reach)):
            distance, along = min(
                ((math.dist((x, y), line.geometry.point(at)), at) for at in places), default=(math.inf, 0)
            )
            if distance <= within:
                return along
        raise InvalidOption(N_("touch the road, where it is lit"))

    def _direction(self) -> str:
        geometry = cast(FormulaPicture, self.picture).layout.geometry
        headings = [geometry.heading(STEP * mark) for mark in range(int(geometry.length / STEP))]
        turns = round(sum(math.remainder(to - headings[at - 1], 360) for at, to in enumerate(headings)) / 360)
        return self.texts(N_("Clockwise") if turns > 0 else N_("Anticlockwise") if turns else N_("A figure of eight"))


def _numbers(text: str) -> list[float]:
    try:
        numbers = [float(word) for word in text.split(maxsplit=3)]
    except ValueError:
        return []
    return numbers if all(map(math.isfinite, numbers)) else []
