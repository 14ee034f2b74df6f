"""Karts in the lab."""

from collections.abc import Iterator, Sequence
from typing import cast

from tablee.core.events import Json
from tablee.core.state import State
from tablee.display import square_around
from tablee.games import cross
from tablee.games.karts.picture.layout import SQUARES
from tablee.games.karts.rules.race import Race
from tablee.research.study import Count, Study

CAUSES = {"green": "dropped_green_shell"}
POWERS = {"toll": "king", "surged": "ten"}


class KartsStudy(Study):
    pieces = "#karts"

    def dimensions(self, first: State, last: State) -> dict[str, list[str]]:
        return {"kart": karts_of(last)}

    def round(self, state: State, turns: int) -> int:
        return cast(Race, state).rounds

    def standing(self, state: State) -> list[int]:
        return [horse.progress for horse in cast(Race, state).horses]

    def counts(self, state: State, events: Sequence[Json]) -> Iterator[Count]:
        karts = karts_of(state)
        for event in events:
            kind = event["kind"]
            if kind == "drew":
                yield "items_drawn", event["item"], 1
            elif kind == "died":
                yield "kills_by_item", CAUSES.get(event["cause"]) or event["cause"], 1
                yield "deaths_by_kart", karts[event["seat"]], 1
            elif kind == "bonus":
                yield "powers_used", event["kart"], 1
            elif kind in POWERS:
                yield "powers_used", POWERS[kind], 1

    def heat(self, state: State, events: Sequence[Json]) -> Iterator[Count]:
        for event in events:
            kind = event["kind"]
            if kind == "died":
                yield "deaths", str(cast(Race, state).route.squares[event["at"]]), 1
            elif kind == "dropped":
                yield "hazards_dropped", str(event["square"]), 1

    def outline(self, place: str) -> str:
        return square_around(SQUARES[int(place)], cross.CELL - 4)

    def place_name(self, place: str) -> str:
        return f"Square {place}"


def karts_of(state: State) -> list[str]:
    return [horse.kart.name for horse in cast(Race, state).horses if horse.kart]
