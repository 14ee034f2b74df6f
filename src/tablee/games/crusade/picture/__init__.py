"""Space Crusade at the table."""

from collections.abc import Sequence
from functools import cached_property
from typing import cast

from markupsafe import Markup

from tablee.core.events import Json
from tablee.core.state import Sight, State
from tablee.display import N_, Cue, Drawing, Lesson, Picture, Printable, only
from tablee.games.crusade.game import Crusade, CrusadeState
from tablee.games.crusade.picture import animation, cards, goals, labels, lessons, log, summary
from tablee.games.crusade.picture.commands import building, commanding, plans, selection
from tablee.games.crusade.picture.commands.choices import CHOICES, reroll_label
from tablee.games.crusade.picture.commands.controls import Controls
from tablee.games.crusade.picture.layout import Layout, layout_of, polyline
from tablee.games.crusade.picture.words import Words, icon
from tablee.games.crusade.rules.pieces import HINDRANCES

ENDINGS = {
    "accomplished": N_("The objective is met, and somebody came back to tell of it."),
    "withdrew": N_("The marines pulled out without a victory."),
    "wiped_out": N_("No marine came back."),
    "abandoned": N_("The mission could no longer be won, and was called off."),
    "out_of_time": N_("Time ran out, and whoever was still aboard is lost."),
}


class CrusadePicture(Picture):
    endings = ENDINGS
    plays_itself = True

    @cached_property
    def layout(self) -> Layout:
        return self.once("layout", lambda: layout_of(self.words.settings.ship))

    @cached_property
    def words(self) -> Words:
        return Words(self, cast(Crusade, self.game))

    def helpers(self) -> Json:
        tools = {"icon": icon, "polyline": polyline, "cards": cards, "hindrances": HINDRANCES, "goals": goals}
        return {"words": self.words, "layout": self.layout, "most_lost": animation.MOST_LOST, **tools}

    def draw(self, sight: Sight, playing: bool, focus: str = "") -> Drawing:
        view = sight.view()
        return self._drawing(view, self._controls(sight, view, playing, focus))

    def draw_open(self, state: State) -> Drawing:
        sight = state.sight(None)
        view = sight.view()
        for shown, figure in zip(view["figures"], state.position()["figures"], strict=True):
            shown["hides"] = figure["kind"] if shown["kind"] == "blip" else None
        return self._drawing(view, self._controls(sight, view, playing=False, focus=""))

    def focus_for(self, sight: Sight, move: str, *then: str) -> str:
        view, moves = sight.view(), [move, *then]
        if view["stage"] == "muster":
            return building.focus_for(cast(CrusadeState, sight.sample(0)), moves)
        return "" if view["asking"] in CHOICES else selection.focus_for(view, moves)

    def lessons(self, sight: Sight, playing: bool, focus: str = "") -> list[Lesson]:
        view = sight.view()
        topics = lessons.topics(view, self._controls(sight, view, playing, focus)) if playing else ()
        return self.taught(lessons.LESSONS, topics)

    def summary(self, sight: Sight) -> list[str]:
        return list(summary.sentences(self.words, cast(CrusadeState, sight.sample(0)), sight.view()))

    def plan_label(self, sight: Sight, plan: Sequence[str]) -> str:
        view, battle = sight.view(), cast(CrusadeState, sight.sample(0))
        self.words.figures = {figure["name"]: figure for figure in view["figures"]}
        if view["stage"] == "muster":
            return building.in_words(self.words, list(plan))
        if view["asking"] == "reroll":
            return reroll_label(self.words, battle, plan[0])
        if view["asking"] in CHOICES:
            verb = plan[0].split()[0]
            return " → ".join(self.label(move) for move in dict.fromkeys(plan) if move.split()[0] == verb)
        return plans.in_words(self.words, battle, plan)

    def news(self, event: Json, seats: Sequence[int]) -> Markup | None:
        return log.news(self.words, event, seats)

    def out_of_play(self, sight: Sight, seat: int) -> str:
        return log.out_of_play(self.words, sight.view(), seat)

    def _controls(self, sight: Sight, view: Json, playing: bool, focus: str) -> Controls:
        controls = Controls(self.words, self.layout, cast(CrusadeState, sight.sample(0)), view, sight.seat)
        self.words.figures = controls.figures
        if playing and view["stage"] == "muster":
            building.build(controls, focus)
        elif playing and view["asking"] in CHOICES:
            CHOICES[view["asking"]](controls)
        elif playing:
            commanding.command(controls, focus)
        return controls

    def _drawing(self, view: Json, controls: Controls) -> Drawing:
        return Drawing(
            board=self.render("board.svg", view=view, controls=controls),
            tray=self.render(controls.template, view=controls.view, controls=controls),
            badges=[
                self.pieces.badge(only(squad, "chapter", "score"), squad.get("rank"), squad.get("badges"))
                for squad in view["squads"]
            ],
            ask=controls.ask,
            labels=controls.labels,
            questions=controls.questions,
            on_escape=controls.on_escape,
        )

    def printables(self) -> list[Printable]:
        from tablee.games.crusade.picture import printing

        return printing.printables(self.words, self.layout)

    def label(self, move: str) -> str:
        return labels.label(self.words, move)

    def line(self, event: Json) -> Markup | None:
        return log.line(self.words, event)

    def cues(self, event: Json, before: Json) -> list[Cue]:
        return animation.cues(self.layout, event)

    def verdict(self, winners: list[int]) -> Markup:
        return self.say("Mission accomplished!") if winners else self.say("The mission has failed.")
