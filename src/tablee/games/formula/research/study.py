"""Formula D in the lab."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import pairwise
from typing import cast

from tablee.core.events import Json
from tablee.core.state import State
from tablee.display import N_
from tablee.games.formula.picture.advanced_words import PARTS, SKIES, TYRES
from tablee.games.formula.picture.layout import Layout, layout_for
from tablee.games.formula.picture.words import corner_name
from tablee.games.formula.rules.pieces import MISSED_CORNER, OVERSHOOT
from tablee.games.formula.rules.race import Race
from tablee.research.study import Count, Study, ordinal

CORNER_WEAR = (OVERSHOOT.name, MISSED_CORNER.name)
INCIDENTS = {"spun": "spin", "marked": "marker", "quick_stop": "quick_stop", "long_stop": "long_stop"}
TITLES = {
    "grid_place": N_("Wins by place on the grid"),
    "moves_by_gear": N_("Moves in each gear"),
    "wear_by_cause": N_("What costs wear"),
    "wear_by_corner": N_("Wear lost at each corner"),
    "wear_by_part": N_("Wear of each part"),
    "cars_out_by_cause": N_("What puts cars out"),
    "tyres_fitted": N_("Tyres fitted"),
    "weather_at_the_start": N_("Weather at the start"),
    "incidents": N_("Incidents"),
    "moves_ended": N_("Where moves end"),
    "wear_lost": N_("Where wear is lost"),
}
ROWS = {
    "gearbox": N_("Skipping gears"),
    "braking": N_("Braking"),
    "blocked": N_("Being blocked"),
    "overshoot": N_("Overshooting a corner"),
    "missed_corner": N_("Missing a corner"),
    "collision": N_("Collisions"),
    "engine": N_("Straining the engine"),
    "residents": N_("Angry residents"),
    "danger": N_("Danger spaces"),
    "holding": N_("Hitting debris"),
    "slipstream": N_("Slipstreams"),
    "spin": N_("Spins"),
    "marker": N_("Debris left"),
    "quick_stop": N_("Quick stop"),
    "long_stop": N_("Long stop"),
}
OWN_ROWS = {"wear_by_part": PARTS, "tyres_fitted": TYRES, "weather_at_the_start": SKIES}
AIMS = {"grid_place": (N_("Even places on the grid"), ["laps", "wear"])}


class FormulaStudy(Study):
    table_titles, row_names, even_aims = TITLES, ROWS, AIMS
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
        track = self.game.options["track"]
        return (
            place if corner is None else f"{place} ({corner_name(self.texts, track, track['corners'][corner]['name'])})"
        )

    def row_name(self, table: str, row: str) -> str:
        if table == "wear_by_corner":
            number, _, name = row.partition(" ")
            return f"{number} {corner_name(self.texts, self.game.options['track'], name)}"
        if table == "moves_by_gear":
            return self.texts("Gear {number}", number=row[0])
        return self.texts(OWN_ROWS[table][row]) if table in OWN_ROWS else super().row_name(table, row)

    def row_icon(self, table: str, row: str) -> tuple[str, str] | None:
        return (f"f-solid-{row[0]}", "-24 -24 48 48") if table == "moves_by_gear" else None

    def winner_name(self, dimension: str, row: str) -> str:
        return self.texts("the car that starts {place}", place=self.row_name(dimension, row))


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
