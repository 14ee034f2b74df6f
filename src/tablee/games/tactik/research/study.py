"""Tac-Tik in the lab."""

from collections.abc import Iterator, Sequence
from typing import cast

from tablee.core.events import Json
from tablee.core.state import State
from tablee.display import N_, square_around
from tablee.games import cross
from tablee.games.tactik.picture.words import card_name
from tablee.games.tactik.rules.cards import CARDS, JOKER
from tablee.games.tactik.rules.race import Race
from tablee.research.study import Count, Study

STARTERS = {card for card in CARDS if card.starts or card is JOKER}
TITLES = {
    "first_hand": N_("Wins by first hand"),
    "cards_played": N_("Cards played"),
    "cards_discarded": N_("Cards discarded"),
    "captures_by_card": N_("Horses sent back, by card"),
    "horses": N_("What happens to horses"),
    "captures": N_("Where horses are sent back"),
    "squares_gained_by_a_swap": N_("Squares gained by a swap"),
}
ROWS = {
    "can_start": N_("It can start a horse"),
    "cannot_start": N_("It cannot start a horse"),
    "started": N_("Started"),
    "captured": N_("Sent back"),
    "swapped": N_("Swapped"),
    "went_past_home": N_("Went past home"),
}
WINNERS = {
    "can_start": N_("a first hand that can start a horse"),
    "cannot_start": N_("a first hand that cannot start a horse"),
}
AIMS = {"first_hand": (N_("Even first hands"), ["exchange", "jokers", "home"])}


class TacTikStudy(Study):
    pieces = "#horses"
    table_titles, row_names, even_aims = TITLES, ROWS, AIMS

    def dimensions(self, first: State, last: State) -> dict[str, list[str]]:
        hands = cast(Race, first).hands
        return {"first_hand": ["can_start" if STARTERS.intersection(hand) else "cannot_start" for hand in hands]}

    def round(self, state: State, turns: int) -> int:
        return cast(Race, state).turns // self.game.players

    def standing(self, state: State) -> list[int]:
        """As the round limit would place them: by horses home, then by distance."""
        return cast(Race, state).merits()

    def counts(self, state: State, events: Sequence[Json]) -> Iterator[Count]:
        card = ""
        for event in events:
            kind = event["kind"]
            if kind == "played":
                card = event["card"]
                yield "cards_played", card, 1
            elif kind == "discarded":
                yield "cards_discarded", event["card"], 1
            elif kind == "captured":
                yield "captures_by_card", card, 1
            elif kind == "moved" and event["missed_home"]:
                yield "horses", "went_past_home", 1
            if kind in ("started", "captured", "swapped"):
                yield "horses", kind, 1

    def heat(self, state: State, events: Sequence[Json]) -> Iterator[Count]:
        for event in events:
            kind = event["kind"]
            if kind == "captured":
                yield "captures", str(event["at"]), 1
            elif kind == "swapped":
                yield "squares_gained_by_a_swap", str(event["to"]), 1

    def outline(self, place: str) -> str:
        return square_around(cross.centre(cross.RING[int(place)]), cross.CELL - 4)

    def place_name(self, place: str) -> str:
        return self.texts("Square {number}", number=place)

    def row_name(self, table: str, row: str) -> str:
        return super().row_name(table, row) if row in ROWS else card_name(self.texts, row)

    def row_icon(self, table: str, row: str) -> tuple[str, str] | None:
        return None if row in ROWS else (f"t-card-{row}", "0 0 70 98")

    def winner_name(self, dimension: str, row: str) -> str:
        return self.texts(WINNERS[row])
