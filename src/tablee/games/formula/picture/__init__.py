"""Formula D at the table."""

from collections.abc import Sequence
from functools import cached_property
from typing import cast

from markupsafe import Markup

from tablee.core.events import Json
from tablee.core.state import Sight
from tablee.display import N_, Cue, Drawing, Lesson, Picture, Printable, Throw
from tablee.games.formula.picture import advanced_lessons, animation, framing, lessons, log, plans, summary, throwing
from tablee.games.formula.picture.advanced_words import WET_SKIES, AdvancedWords
from tablee.games.formula.picture.board import Board, board_of
from tablee.games.formula.picture.layout import Layout, layout_for
from tablee.games.formula.picture.shapes import upright
from tablee.games.formula.picture.turn import turn_of
from tablee.games.formula.picture.turn.building import Building
from tablee.games.formula.picture.turn.driving import Driving
from tablee.games.formula.picture.turn.servicing import Servicing
from tablee.games.formula.picture.turn.shifting import Shifting
from tablee.games.formula.picture.words import FEATURES, Words
from tablee.games.formula.rules.advanced.parts import PARTS
from tablee.games.formula.rules.costs import LAP_RECOVERY
from tablee.games.formula.rules.pieces import FACES
from tablee.games.formula.rules.race import Race

DICE = {solid: sorted(set(faces)) for solid, faces in enumerate(FACES)}
ENDINGS = {"finish": N_("The chequered flag has fallen."), "all_out": N_("Every car is out.")}


class FormulaPicture(Picture):
    endings = ENDINGS

    @cached_property
    def layout(self) -> Layout:
        return self.once("layout", lambda: layout_for(self.game))

    @cached_property
    def words(self) -> Words:
        return AdvancedWords(self) if self.game.options["advanced"] else Words(self)

    @property
    def board(self) -> Board:
        return self.once("board", lambda: board_of(self.layout, self.game.options["street"]))

    def prepare(self) -> None:
        _ = self.board

    def helpers(self) -> Json:
        return {
            "dice": DICE,
            "most_lost": animation.MOST_LOST,
            "most_won": LAP_RECOVERY,
            "options": self.game.options,
            "features": FEATURES,
            "car_parts": PARTS,
            "wet_skies": WET_SKIES,
            "layout": self.layout,
            "words": self.words,
            "upright": upright,
        }

    def draw(self, sight: Sight, playing: bool, focus: str = "") -> Drawing:
        view = sight.view()
        turn = turn_of(self.words, self.layout, sight, focus) if playing else None
        shifting = turn if isinstance(turn, Shifting) else None
        driving = turn if isinstance(turn, Driving) else None
        context: Json = {"view": view, "shifting": shifting, "driving": driving}
        context["servicing"] = turn if isinstance(turn, Servicing) else None
        context["building"] = building = turn if isinstance(turn, Building) else None
        context["about"] = about = self._about_cars(view)
        context["waiting"] = waiting = summary.to_play(view)
        context["order_of_play"] = summary.order_of_play(self.words, waiting)
        return Drawing(
            board=self.render("board.svg", box=turn.box if turn else framing.watching(self.layout, view), **context),
            tray=self.render("tray.html", **context),
            badges=[self._badge(view, seat, about) for seat in range(self.game.players)],
            ask=turn.ask() if turn else "",
            labels=turn.labels() if turn else {},
            questions=turn.questions() if turn else {},
            on_escape=building.focus if building else "",
        )

    def _about_cars(self, view: Json) -> list[str]:
        return [self.recall(self._about_car, number, car) for number, car in enumerate(view["cars"])]

    def _about_car(self, number: int, car: Json) -> str:
        return summary.of_car(self.words, self.layout, number, car)

    def _badge(self, view: Json, seat: int, about: list[str]) -> Markup:
        cars = view["cars"]
        team = [number for number in view["standings"] if cars[number]["seat"] == seat]
        return Markup("".join([self.pieces.entry(each, cars[each], about[each], each == team[0]) for each in team]))

    def focus_for(self, sight: Sight, move: str, *then: str) -> str:
        return plans.focus(self.words, self.layout, sight, [move, *then])

    def plan_label(self, sight: Sight, plan: Sequence[str]) -> str:
        return plans.label(self.words, self.layout, sight, plan)

    def lessons(self, sight: Sight, playing: bool, focus: str = "") -> list[Lesson]:
        view = sight.view()
        turn = turn_of(self.words, self.layout, sight, focus) if playing else None
        if self.game.options["advanced"]:
            return self.taught(advanced_lessons.LESSONS, advanced_lessons.topics(sight.seat, view, turn))
        return self.taught(lessons.LESSONS, lessons.topics(sight.seat, view, turn))

    def summary(self, sight: Sight) -> list[str]:
        view = sight.view()
        return list(summary.sentences(self.words, view, sight.seat, self._about_cars(view)))

    def throw(self, sight: Sight) -> Throw:
        return throwing.throw(self.words, cast(Race, sight.sample(0)))

    def printables(self) -> list[Printable]:
        from tablee.games.formula.picture import printing

        return printing.printables(self, self.layout, self.board)

    def label(self, move: str) -> str:
        return self.words.move(move)

    def line(self, event: Json) -> Markup | None:
        return log.line(self.words, event)

    def news(self, event: Json, seats: Sequence[int]) -> Markup | None:
        return log.news(self.words, event, seats)

    def out_of_play(self, sight: Sight, seat: int) -> str:
        return summary.out_of_play(self.words, sight.view(), seat)

    def result_of(self, sight: Sight, seat: int) -> str:
        return summary.result_of(self.words, sight.view(), seat)

    def cues(self, event: Json, before: Json) -> list[Cue]:
        return animation.cues(self.layout, event, before)
