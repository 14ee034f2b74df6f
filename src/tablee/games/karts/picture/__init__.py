"""Karts at the table."""

from functools import cached_property
from typing import cast

from markupsafe import Markup

from tablee.core.cues import Cue
from tablee.core.events import Json
from tablee.core.picture import Drawing, Lesson, Picture
from tablee.core.state import Sight, places_by
from tablee.games.karts import pieces, route
from tablee.games.karts.picture import animation, layout, lessons, log, summary, words
from tablee.games.karts.picture.powers import kart_powers
from tablee.games.karts.picture.turn import Turn, focus_for
from tablee.games.karts.state import KartsState


class KartsPicture(Picture):
    @cached_property
    def powers(self) -> dict[str, str]:
        return kart_powers(self.texts, self.game.options)

    def helpers(self) -> Json:
        return {"layout": layout, "route": route, "pieces": pieces, "words": words, "powers": self.powers}

    def about(self, view: Json, seat: int) -> str:
        """A kart, what it carries, and its power."""
        horse = view["horses"][seat]
        return " ".join([*summary.of_kart(self, self.names[seat], horse), self.powers[horse["kart"]]])

    def draw(self, sight: Sight, playing: bool, focus: str = "") -> Drawing:
        race = cast(KartsState, sight.sample(0))
        turn = Turn(self, race, focus) if playing else None
        view = sight.view()
        places = places_by([horse.progress for horse in race.horses])
        return Drawing(
            board=self.render("board.svg", view=view, player=sight.player, turn=turn),
            tray=self.render("tray.html", view=view, turn=turn),
            badges=[
                self.render("badge.html", view=view, horse=horse, seat=seat, place=places[seat])
                if horse["kart"]
                else Markup()
                for seat, horse in enumerate(view["horses"])
            ],
            ask=turn.ask() if turn else "",
        )

    def focus_for(self, sight: Sight, move: str, *then: str) -> str:
        return focus_for([move, *then])

    def lessons(self, sight: Sight, playing: bool, focus: str = "") -> list[Lesson]:
        turn = Turn(self, cast(KartsState, sight.sample(0)), focus) if playing else None
        return self.taught(lessons.LESSONS, lessons.topics(sight.seat, sight.view(), turn))

    def summary(self, sight: Sight) -> list[str]:
        return list(summary.sentences(self, sight.view()))

    def label(self, move: str) -> str:
        return words.label(self.texts, move)

    def line(self, event: Json) -> Markup | None:
        return log.line(self, event)

    def cues(self, event: Json, before: Json) -> list[Cue]:
        return animation.cues(event, before, self.game.options)

    def ending(self, reason: str) -> str:
        return self.texts("First across the line.") if reason == "finish" else super().ending(reason)
