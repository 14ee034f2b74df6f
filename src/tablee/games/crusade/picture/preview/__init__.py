"""A mission before the game: its ship with its docks and objectives, or a faulty one with its faults."""

from collections.abc import Mapping, Sequence
from typing import cast

from markupsafe import Markup

from tablee.core.errors import TableeError
from tablee.core.events import Json
from tablee.display import N_, Pin, Preview, PreviewMap
from tablee.games.crusade.missions import board_counts, in_language
from tablee.games.crusade.missions.files import read_toml
from tablee.games.crusade.missions.writer import to_toml
from tablee.games.crusade.picture.layout import SIDE
from tablee.games.crusade.picture.preview import faults as fault_places
from tablee.games.crusade.picture.preview.sheet import Sheet
from tablee.games.crusade.picture.preview.sketch import Sketch


class MissionPreview(Preview):
    invitation = N_("See the mission")

    def draw(self, view: Mapping[str, str]) -> PreviewMap:
        options, language = self.picture.game.options, self.texts.language
        mission = options["mission"]
        counts = board_counts(mission)
        boards = next((count for count in counts if str(count) == view.get("boards")), options["boards"])
        sheet = Sheet(Sketch(mission, language), [counts.index(boards)], [])
        tools = self.picture.render(
            "preview.html", mission=mission, counts=sorted(counts), boards=boards, in_language=in_language
        )
        (panel,) = sheet.panels
        pins = []
        for rank, thing in sheet.sketch.things.items():
            x, y = panel.middle(thing.board, thing.cell)
            pins.append(Pin((x, y - SIDE / 2), in_language(mission[rank]["thing"], language), "", (x, y - SIDE), rank))
        for dock in panel.docks:
            name = self.texts("Squad {number}", number=dock.seat + 1) if dock.is_squads else self.texts("The far hatch")
            x, y = panel.dock_middle(dock)
            across, down = (1, 0) if dock.side in ("north", "south") else (0, 1)
            pins.append(
                Pin((x + across * SIDE, y + down * SIDE), name, toward=(x + 2 * across * SIDE, y + 2 * down * SIDE))
            )
        return PreviewMap(self._art(sheet, ""), sheet.box, tools, pins, options={"boards": boards})

    def draw_faulty(self, content: bytes, faults: Sequence[TableeError]) -> PreviewMap | None:
        sheet = fault_places.sheet_for(Sketch(read_toml(content), self.texts.language), faults)
        if not sheet.panels:
            return None
        art = self._art(sheet, "".join(fault_places.squares_of(sheet, fault) for fault in faults), is_faulty=True)
        return PreviewMap(art, sheet.box, places=[fault_places.place_of(sheet, fault) for fault in faults])

    def write(self) -> str:
        return to_toml(cast(Json, self.picture.game.options["mission"]))

    def _art(self, sheet: Sheet, blamed: str, is_faulty: bool = False) -> Markup:
        return self.picture.render("preview.svg", sheet=sheet, blamed=blamed, is_faulty=is_faulty)
