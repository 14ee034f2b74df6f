"""The companion on a phone: one screen, and one main button."""

from functools import cached_property
from typing import cast

from markupsafe import Markup

from tablee.core.events import Json
from tablee.core.state import Sight
from tablee.display import Drawing, Lesson, Picture
from tablee.games.crusade.companion import cards, reports, steps
from tablee.games.crusade.companion.game import CompanionState
from tablee.games.crusade.companion.picture import log, words
from tablee.games.crusade.companion.picture.screen import Screen
from tablee.games.crusade.picture import ENDINGS
from tablee.games.crusade.picture.art import Art
from tablee.games.crusade.picture.words import icon
from tablee.games.crusade.rules import cards as box
from tablee.games.crusade.rules import figures, pieces
from tablee.games.crusade.rules.aliens import tactics
from tablee.games.crusade.rules.combat import wounds
from tablee.games.crusade.rules.squads import deadline, objectives, orders

RULES = {
    "box": box,
    "cards": cards,
    "deadline": deadline,
    "figures": figures,
    "objectives": objectives,
    "orders": orders,
    "pieces": pieces,
    "reports": reports,
    "steps": steps,
    "tactics": tactics,
    "wounds": wounds,
}


class CompanionPicture(Picture):
    endings = ENDINGS

    @cached_property
    def words(self) -> words.Words:
        return words.Words(self)

    def helpers(self) -> Json:
        return {
            "words": self.words,
            "names": words,
            "icon": icon,
            "art": Art(self.game, self.texts, self.names),
            **RULES,
        }

    def draw(self, sight: Sight, playing: bool, focus: str = "") -> Drawing:
        screen = Screen(self.words, cast(CompanionState, sight.sample(0)), playing, focus)
        context = {"screen": screen, "evening": screen.evening, "books": screen.books}
        board, tray = (self.render(template, **context) for template in ("screen.html", "tray.html"))
        return Drawing(board, tray, ask=screen.ask)

    def lessons(self, sight: Sight, playing: bool, focus: str = "") -> list[Lesson]:
        return []

    def summary(self, sight: Sight) -> list[str]:
        """The screen is all text already."""
        return []

    def line(self, event: Json) -> Markup | None:
        return log.line(self.words, event)

    def verdict(self, winners: list[int]) -> Markup:
        return self.say("Mission accomplished!") if winners else self.say("The mission has failed.")
