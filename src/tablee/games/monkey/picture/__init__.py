"""Hungry Monkey at the table."""

from collections.abc import Sequence
from functools import partial

from markupsafe import Markup

from tablee.core.events import Json
from tablee.core.state import Sight, State
from tablee.display import N_, Cue, Drawing, Lesson, Picture
from tablee.games.monkey.picture import animation, cards, lessons, log, plans, summary, words
from tablee.games.monkey.picture.turn import Turn, suggested_touch

ENDINGS = {"out": N_("First to have no card left."), "beans": N_("The most beans after four deals.")}


class MonkeyPicture(Picture):
    endings = ENDINGS

    def helpers(self) -> Json:
        return {
            "cards": cards,
            "words": words,
            "game": self.game,
            "demand": partial(cards.demand, self),
            "listed": partial(cards.listed, self),
            "tooltip": partial(cards.tooltip, self),
        }

    def draw(self, sight: Sight, playing: bool, focus: str = "") -> Drawing:
        view = sight.view()
        return self._drawing(sight, view, Turn(self, sight, view, focus) if playing else None)

    def draw_open(self, state: State) -> Drawing:
        sight, position = state.sight(None), state.position()
        view = {**sight.view(), "open": True}
        for held, hand, row in zip(view["seats"], position["hands"], position["rows"], strict=True):
            slots = [slot and {**slot, "card": card} for slot, card in zip(held["row"], row, strict=True)]
            held.update(hand=hand, hand_or_row=[], row=slots)
        return self._drawing(sight, view, None)

    def focus_for(self, sight: Sight, move: str, *then: str) -> str:
        return move.partition(" with ")[0] if move.startswith(("play ", "swap ")) else ""

    def plan_label(self, sight: Sight, plan: Sequence[str]) -> str:
        return plans.label(self, sight, plan)

    def out_of_play(self, sight: Sight, seat: int) -> str:
        return summary.out_of_play(self, sight.view(), seat)

    def result_of(self, sight: Sight, seat: int) -> str:
        return summary.result_of(self, sight.view(), seat)

    def lessons(self, sight: Sight, playing: bool, focus: str = "") -> list[Lesson]:
        view = sight.view()
        return self.taught(lessons.LESSONS, lessons.topics(view, Turn(self, sight, view, focus) if playing else None))

    def summary(self, sight: Sight) -> list[str]:
        return list(summary.sentences(self, sight.view()))

    def _drawing(self, sight: Sight, view: Json, turn: Turn | None) -> Drawing:
        players = self.game.players
        rivals = range(players) if sight.seat is None else [(sight.seat + step) % players for step in range(1, players)]
        primary = suggested_touch(turn) if turn else ""
        return Drawing(
            board=self.render("board.html", view=view, player=sight.player, rivals=rivals, turn=turn, primary=primary),
            badges=[self._badge(view, seat) for seat in range(players)],
            ask=turn.ask() if turn else "",
        )

    def _badge(self, view: Json, seat: int) -> Markup:
        beans = view["beans"][seat] if "beans" in view else None
        return self.pieces.badge(seat, view["out"], summary.cards_left(view["seats"][seat]), beans)

    def about_seat(self, view: Json, seat: int) -> str:
        return " ".join(summary.of_seat(self, view, seat))

    def label(self, move: str) -> str:
        return cards.label(self, move)

    def line(self, event: Json) -> Markup | None:
        return log.line(self, event)

    def news(self, event: Json, seats: Sequence[int]) -> Markup | None:
        return log.news(self, event, seats)

    def cues(self, event: Json, before: Json) -> list[Cue]:
        return animation.cues(event, before["seat"])
