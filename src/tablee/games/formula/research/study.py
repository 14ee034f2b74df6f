"""Formula D in the lab."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import pairwise
from typing import cast

from tablee.core.events import Json
from tablee.core.state import State
from tablee.games.formula.picture.layout import Layout, layout_for
from tablee.games.formula.rules.pieces import MISSED_CORNER, OVERSHOOT
from tablee.games.formula.rules.race import Race
from tablee.research.study import Count, Study, ordinal

CORNER_WEAR = (OVERSHOOT.name, MISSED_CORNER.name)
INCIDENTS = {"spun": "spin", "marked": "marker", "quick_stop": "quick_stop", "long_stop": "long_stop"}


class FormulaStudy(Study):
    pieces = "#halo, [id^=car-], [id^=number-]"
    wide = True

    @cached_property
    def corners(self) -> list[str]:
        """Numbered, so that the tables list them in racing order."""
        return [f"{number}. {corner['name']}" for number, corner in enumerate(self.game.options["track"]["corners"], 1)]

    @cached_property
    def layout(self) -> Layout:
        return layout_for(self.game)

    def dimensions(self, first: State, last: State) -> dict[str, list[str]]:
        """A seat with several cars goes by the best placed."""
        race = cast(Race, first)
        grid = [car.seat for car in sorted(race.cars, key=lambda car: race.circuit.grid.index(car.space))]
        return {"grid_place": [ordinal(grid.index(seat) + 1) for seat in range(self.game.players)]}

    def round(self, state: State, turns: int) -> int:
        return cast(Race, state).rounds

    def standing(self, state: State) -> list[int] | None:
        race = cast(Race, state)
        if race.is_drawing_grid:
            return None
        leader = race.cars[race.standings()[0]].seat
        return [seat == leader for seat in range(self.game.players)]

    def counts(self, state: State, events: Sequence[Json]) -> Iterator[Count]:
        corner = 0
        for event in events:
            kind = event["kind"]
            if kind == "shifted":
                yield "moves_by_gear", ordinal(event["gear"]), 1
            elif kind == "overshot":
                corner = event["corner"]
            elif kind == "worn":
                yield "wear_by_cause", event["cause"], event["lost"]
                if event["cause"] in CORNER_WEAR:
                    yield "wear_by_corner", self.corners[corner], event["lost"]
            elif kind == "out":
                yield "cars_out_by_cause", event["cause"], 1
            yield from _advanced_counts(event)

    def rows(self) -> dict[str, list[str]]:
        return {"wear_by_corner": self.corners}

    def heat(self, state: State, events: Sequence[Json]) -> Iterator[Count]:
        spaces: dict[int, str] = {}
        for event, following in pairwise([*events, {"kind": "over"}]):
            kind = event["kind"]
            if kind == "grid":
                spaces = dict(zip(event["order"], event["spaces"], strict=True))
            elif kind in ("moved", "drove"):
                spaces[event["car"]] = end = (event["path"] or [event["start"]])[-1]
                has_driven = event["path"] or event.get("crossed")
                if kind == "moved" and has_driven and following["kind"] != "finished":
                    yield "moves_ended", end, 1
            elif kind == "worn":
                yield "wear_lost", spaces[event["car"]], event["lost"]

    def outline(self, place: str) -> str:
        return self.layout.outlines[place]

    def place_name(self, place: str) -> str:
        corner = self.layout.corner_of.get(place)
        return place if corner is None else f"{place} ({self.game.options['track']['corners'][corner]['name']})"


def _advanced_counts(event: Json) -> Iterator[Count]:
    match event:
        case {"kind": "worn", "part": part, "lost": lost}:
            yield "wear_by_part", part, lost
        case {"kind": "fitted", "tyre": tyre}:
            yield "tyres_fitted", tyre, 1
        case {"kind": "sky", "sky": sky, "was": None}:
            yield "weather_at_the_start", sky, 1
        case {"kind": "moved", "slipstream": spaces} if spaces:
            yield "incidents", "slipstream", 1
        case {"kind": kind} if kind in INCIDENTS:
            yield "incidents", INCIDENTS[kind], 1
