"""Tac-Tik at the table."""

from collections.abc import Sequence
from functools import cached_property
from typing import cast

from markupsafe import Markup

from tablee.core.events import Json
from tablee.core.state import Sight, State
from tablee.display import N_, Cue, Drawing, Lesson, Picture, Printable
from tablee.games import cross
from tablee.games.tactik.game import TacTik
from tablee.games.tactik.picture import lessons, log, plans, prompts, reasons, summary, words
from tablee.games.tactik.picture.animation import Animator
from tablee.games.tactik.picture.layout import FINGER, WHOLE, Layout
from tablee.games.tactik.picture.turn import Turn, focus_for, turn_in_focus
from tablee.games.tactik.rules import cards
from tablee.games.tactik.rules.race import Race, partner
from tablee.games.tactik.rules.settings import Settings

ENDINGS = {
    "home": N_("First to bring every horse home."),
    "max_rounds": N_("The round limit was reached: most horses home wins, then most distance."),
}


class TacTikPicture(Picture):
    endings = ENDINGS
    _animator: Animator | None = None

    @property
    def settings(self) -> Settings:
        return cast(TacTik, self.game).settings

    @cached_property
    def layout(self) -> Layout:
        return Layout(self.settings)

    def helpers(self) -> Json:
        return {
            "layout": self.layout,
            "game": self.game,
            "settings": self.settings,
            "cards": cards,
            "words": words,
            "whole": WHOLE,
            "finger": FINGER,
            "cross": cross,
            "reasons": reasons,
        }

    def draw(self, sight: Sight, playing: bool, focus: str = "") -> Drawing:
        return self._drawing(sight, sight.view(), self._turn(sight, playing, focus))

    def draw_open(self, state: State) -> Drawing:
        sight, hands = state.sight(None), state.position()["hands"]
        hand = hands[state.player] if state.player >= 0 else []
        return self._drawing(sight, {**sight.view(), "hands": hands, "hand": hand}, None)

    def focus_for(self, sight: Sight, move: str, *then: str) -> str:
        return focus_for(sight, [move, *then])

    def plan_label(self, sight: Sight, plan: Sequence[str]) -> str:
        return plans.label(self, cast(Race, sight.sample(0)), plan)

    def result_of(self, sight: Sight, seat: int) -> str:
        return self.texts.plural("{count} horse home", "{count} horses home", _horses_home(sight.view(), seat))

    def lessons(self, sight: Sight, playing: bool, focus: str = "") -> list[Lesson]:
        return self.taught(lessons.LESSONS, lessons.topics(sight, self._turn(sight, playing, focus)))

    def summary(self, sight: Sight) -> list[str]:
        return list(summary.sentences(self, sight.view(), sight.seat))

    def partners(self) -> list[list[int]]:
        return [[seat, partner(seat)] for seat in (0, 1)] if self.game.options["teams"] else []

    def _turn(self, sight: Sight, playing: bool, focus: str) -> Turn | None:
        return turn_in_focus(self, sight, focus) if playing and sight.actions() else None

    def _drawing(self, sight: Sight, view: Json, turn: Turn | None) -> Drawing:
        primary = prompts.primary(turn) if turn else ""
        scene = {"view": view, "viewer": sight.seat, "player": sight.player, "turn": turn, "primary": primary}
        return Drawing(
            board=self.render("board.svg", **scene),
            tray=self.render("tray.html", **scene),
            badges=[self._badge(view, seat, sight.seat) for seat in range(self.game.players)],
            ask=prompts.ask(turn) if turn else "",
            on_escape="|".join(turn.touches[:-1]) if turn and turn.ridden else "",
        )

    def _badge(self, view: Json, seat: int, viewer: int | None) -> Markup:
        known = view["partner_holds"] if self.game.options["teams"] and partner(seat) == viewer else []
        return self.pieces.badge(seat, _horses_home(view, seat), known)

    def printables(self) -> list[Printable]:
        from tablee.games.tactik.picture import printing

        return printing.printables(self, self.settings)

    def label(self, move: str) -> str:
        return words.label(self.texts, move)

    def line(self, event: Json) -> Markup | None:
        return log.line(self, event)

    def news(self, event: Json, seats: Sequence[int]) -> Markup | None:
        return log.news(self, event, seats)

    def cues(self, event: Json, before: Json) -> list[Cue]:
        if self._animator is None or self._animator.before is not before or event["kind"] == "played":
            self._animator = Animator(self.layout, before)
        return self._animator.cues(event)


def _horses_home(view: Json, seat: int) -> int:
    return sum(isinstance(where, str) for where in view["horses"][seat])
