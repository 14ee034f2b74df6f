"""Karts at the table."""

from collections.abc import Sequence
from functools import cached_property
from typing import cast

from markupsafe import Markup

from tablee.core.events import Json
from tablee.core.options import BY_LOT
from tablee.core.state import Sight
from tablee.display import N_, Cue, Drawing, Lesson, Picture, Printable, Throw
from tablee.games import cross
from tablee.games.karts.game import Karts
from tablee.games.karts.picture import animation, lessons, log, plans, prompts, summary, words
from tablee.games.karts.picture.decks import Decks
from tablee.games.karts.picture.layout import Layout
from tablee.games.karts.picture.turn import Turn, focus_for
from tablee.games.karts.rules import route
from tablee.games.karts.rules.pieces import KART_NAMES
from tablee.games.karts.rules.race import Race
from tablee.games.karts.rules.shells import BLUE_KILLS_UP_TO

ENDINGS = {"finish": N_("First across the line.")}


class KartsPicture(Picture):
    endings = ENDINGS
    game: Karts

    @cached_property
    def layout(self) -> Layout:
        return Layout(self.game.settings.route)

    @cached_property
    def decks(self) -> Decks:
        return Decks(self.texts, self.game)

    @cached_property
    def item_powers(self) -> dict[str, str]:
        return words.item_powers(self.texts, self.game.options)

    @cached_property
    def powers(self) -> dict[str, str]:
        return words.kart_powers(self.texts, self.game.options)

    @cached_property
    def karts(self) -> list[str]:
        """Those that can be in this race."""
        chosen = self.game.options["karts"].split(",")
        return [kart for kart in KART_NAMES if kart in chosen or BY_LOT in chosen]

    def helpers(self) -> Json:
        drawn = {"cross": cross, "layout": self.layout, "squares": route, "route": self.layout.route}
        return {**drawn, "words": words, "prompts": prompts}

    def about_item(self, item: str) -> str:
        return f"{self.texts(words.ITEM_NAMES[item])}. {self.item_powers[item]}"

    def about(self, seat: int, horse: Json) -> str:
        """A kart, what it carries, and its power."""
        if not horse["kart"]:
            return self.names[seat]
        return " ".join(
            [*summary.of_kart(self, self.layout.route, self.names[seat], horse), self.powers[horse["kart"]]]
        )

    def draw(self, sight: Sight, playing: bool, focus: str = "") -> Drawing:
        view, race, turn = sight.view(), self._race(sight), self._turn(sight, playing, focus)
        places, laps = summary.places(race), [horse.lap for horse in race.horses]
        followed = places.index(1) if sight.seat is None else sight.seat
        return Drawing(
            board=self.render(
                "board.svg", view=view, player=sight.player, turn=turn, places=places, lap=(followed, laps[followed])
            ),
            tray=self.render("tray.html", view=view, turn=turn),
            badges=[
                self.pieces.badge(seat, horse, places[seat], laps[seat]) if horse["kart"] else Markup()
                for seat, horse in enumerate(view["horses"])
            ],
            ask=prompts.ask(turn) if turn else "",
        )

    def focus_for(self, sight: Sight, move: str, *then: str) -> str:
        return focus_for([move, *then])

    def plan_label(self, sight: Sight, plan: Sequence[str]) -> str:
        return plans.label(self, self._race(sight), plan)

    def result_of(self, sight: Sight, seat: int) -> str:
        return summary.to_go(self, self._race(sight).horses[seat])

    def lessons(self, sight: Sight, playing: bool, focus: str = "") -> list[Lesson]:
        turn = self._turn(sight, playing, focus)
        return self.taught(lessons.wordings(self.game, self.decks), lessons.topics(sight.seat, sight.view(), turn))

    def summary(self, sight: Sight) -> list[str]:
        return list(summary.sentences(self, self._race(sight), sight.seat))

    def _race(self, sight: Sight) -> Race:
        """Nothing is hidden, so a sample is the race itself."""
        return cast(Race, sight.sample(0))

    def _turn(self, sight: Sight, playing: bool, focus: str) -> Turn | None:
        return Turn(self, self._race(sight), focus) if playing else None

    def throw(self, sight: Sight) -> Throw:
        if self._race(sight).shell is None:
            ask = self.texts.common("Roll your die, and touch the result.")
        else:
            ask = self.texts("Blue shell! Roll your die: {least} or more dodges it.", least=BLUE_KILLS_UP_TO + 1)
        return Throw(ask, "k-die-{}", "-22 -22 44 44")

    def printables(self) -> list[Printable]:
        from tablee.games.karts.picture import printing

        return printing.printables(self, self.karts, self.decks)

    def label(self, move: str) -> str:
        return words.label(self.texts, move)

    def line(self, event: Json) -> Markup | None:
        return log.line(self, self.decks, event)

    def news(self, event: Json, seats: Sequence[int]) -> Markup | None:
        return log.news(self, self.decks, event, seats)

    def cues(self, event: Json, before: Json) -> list[Cue]:
        return animation.cues(self.layout, event, before, self.game.options)
