"""Space Crusade in the lab. The squads win or lose together, so nobody leads."""

from collections.abc import Iterator, Sequence
from typing import cast

from tablee.core.events import Json
from tablee.core.state import State
from tablee.display import N_, square_around
from tablee.games.crusade.game import Crusade, CrusadeState
from tablee.games.crusade.picture.layout import SIDE, layout_of
from tablee.games.crusade.picture.words import NAMES
from tablee.games.crusade.rules.pieces import chapter_of
from tablee.games.crusade.rules.settings import CHAPTER_TITLES
from tablee.research.study import Count, Study

TITLES = {
    "chapter": N_("Wins by chapter"),
    "mission": N_("Wins by mission"),
    "marines": N_("What becomes of the marines"),
    "marines_killed_by": N_("What kills marines"),
    "kills_by_weapon": N_("Kills by weapon"),
    "kills_by_victim": N_("Kills by victim"),
    "objectives_met": N_("Objectives met"),
    "marines_killed": N_("Where marines are killed"),
    "aliens_killed": N_("Where aliens are killed"),
    "squares_walked": N_("Where marines walk"),
}
ROWS = {
    **NAMES,
    **CHAPTER_TITLES,
    "object": N_("The mission’s target"),
    "event_card": N_("An event card"),
    "killed": N_("Killed in action"),
    "came_back": N_("Came back"),
    "left_aboard": N_("Left aboard"),
    "primary": N_("The main objective"),
    "secondary": N_("The second objective"),
    "shot": N_("Bolters and pistols"),
    "cannon": N_("Assault cannon"),
    "plasma": N_("Plasma gun"),
    "missile": N_("Missile launcher"),
    "melee": N_("Hand-to-hand combat"),
    "explosion": N_("Explosions"),
}
ART = {"shot": "bolter", "cannon": "assault_cannon", "plasma": "plasma_gun", "missile": "missile_launcher"}


class CrusadeStudy(Study):
    table_titles, row_names = TITLES, ROWS

    def dimensions(self, first: State, last: State) -> dict[str, list[str]]:
        return {
            "chapter": [chapter_of(squad).name for squad in cast(CrusadeState, last).squads],
            "mission": [self.game.options["mission"]["name"]] * self.game.players,
        }

    def round(self, state: State, turns: int) -> int:
        return cast(CrusadeState, state).round

    def standing(self, state: State) -> None:
        return None

    def counts(self, state: State, events: Sequence[Json]) -> Iterator[Count]:
        for event in events:
            kind = event["kind"]
            if kind == "killed" and is_marine(event["figure"]):
                yield "marines_killed_by", event["by"]["kind"] if event["by"] else "event_card", 1
                yield "marines", "killed", 1
            elif kind == "killed" and event["seat"] is not None:
                yield "kills_by_weapon", event["cause"], 1
                yield "kills_by_victim", event["figure"]["kind"], 1
            elif kind == "left":
                yield "marines", "came_back", 1
            elif kind == "lost":
                yield "marines", "left_aboard", 1
            elif kind == "objective_met":
                yield "objectives_met", event["objective"], 1

    def heat(self, state: State, events: Sequence[Json]) -> Iterator[Count]:
        for event in events:
            kind = event["kind"]
            if kind == "killed" and (square := event["figure"]["square"]):
                yield "marines_killed" if is_marine(event["figure"]) else "aliens_killed", square, 1
            elif kind == "moved" and is_marine(event["figure"]):
                for square in event["path"]:
                    yield "squares_walked", square, 1

    def outline(self, place: str) -> str:
        return square_around(layout_of(cast(Crusade, self.game).settings.ship).at(place), SIDE - 6)

    def row_name(self, table: str, row: str) -> str:
        return row if table == "mission" else super().row_name(table, row)

    def row_icon(self, table: str, row: str) -> tuple[str, str] | None:
        kind = ART.get(row, row)
        return (f"c-{kind}", "-21 -21 42 42") if table != "mission" and kind in (*NAMES, "object") else None

    def winner_name(self, dimension: str, row: str) -> str:
        if dimension == "chapter":
            return self.texts("a squad of {chapter}", chapter=self.row_name(dimension, row))
        return super().winner_name(dimension, row)

    def backdrop(self) -> State:
        """With every board lit, as if scanned."""
        battle = cast(CrusadeState, super().backdrop())
        battle.scanned = (1 << battle.ship.board_count) - 1
        return battle


def is_marine(figure: Json) -> bool:
    return figure["seat"] is not None
