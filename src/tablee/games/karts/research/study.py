"""Karts in the lab."""

from collections.abc import Iterator, Sequence
from typing import cast

from tablee.core.events import Json
from tablee.core.state import State
from tablee.display import N_, square_around
from tablee.games import cross
from tablee.games.karts.picture import words
from tablee.games.karts.picture.layout import SQUARES
from tablee.games.karts.rules.race import Race
from tablee.games.karts.rules.settings import POWERS as POWER_OPTIONS
from tablee.research.study import Count, Study

CAUSES = {"green": "dropped_green_shell"}
POWERS = {"toll": "king", "surged": "ten"}
TITLES = {
    "kart": N_("Wins by kart"),
    "items_drawn": N_("Items drawn"),
    "kills_by_item": N_("What takes karts out"),
    "deaths_by_kart": N_("Times each kart is taken out"),
    "powers_used": N_("Powers used"),
    "deaths": N_("Where karts are taken out"),
    "hazards_dropped": N_("Where items are left"),
}
SHELLS = {f"{colour}_shell": colour for colour in ("red", "green", "blue")}
ROWS = {
    **words.KART_NAMES,
    **words.ITEM_NAMES,
    **{shell: words.ITEM_NAMES[colour] for shell, colour in SHELLS.items()},
    "dropped_green_shell": N_("Green shell, left behind"),
    "landing": N_("A rival lands on it"),
}
ART = {**SHELLS, "dropped_green_shell": "green", "landing": "crash"}
AIMS = {"kart": (N_("Even karts"), [option.name for option in POWER_OPTIONS])}


class KartsStudy(Study):
    pieces = "#karts"
    table_titles, row_names, even_aims = TITLES, ROWS, AIMS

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
        return self.texts("Square {number}", number=place)

    def row_icon(self, table: str, row: str) -> tuple[str, str] | None:
        return f"k-{ART.get(row, row)}", "-27 -31 54 54" if row in words.KART_NAMES else "-22 -22 44 44"

    def winner_name(self, dimension: str, row: str) -> str:
        return self.texts(words.THE_KART[row])


def karts_of(state: State) -> list[str]:
    return [horse.kart.name for horse in cast(Race, state).horses if horse.kart]
