"""The replay of a finished game, with nothing hidden, and the coach's review of it."""

from collections.abc import Sequence

from markupsafe import Markup

from tablee.bots.review import Review
from tablee.core.events import Json
from tablee.core.messages import N_
from tablee.core.state import OVER
from tablee.display.picture import picture_of
from tablee.pages.advice import Graph, shown_blunder
from tablee.pages.narration import Narrator
from tablee.pages.rendering import macros_of, picture_at, render
from tablee.tables.model.authors import STAND_IN, TIMER
from tablee.tables.model.replay import Replay
from tablee.tables.model.table import EVENTS_KEPT, Table

PARTS = ("prompt", "board", "tray", "seats", "summary")
ON_BEHALF = {STAND_IN: N_("A bot plays for {name}."), TIMER: N_("Time is up: a bot moves for {name}.")}


class ReplayScene:
    """With a `focus`, even an empty one, it is drawn as the seat to play saw it, with its moves on the board."""

    def __init__(self, table: Table, replay: Replay, stop: int, language: str, focus: str | None = None) -> None:
        self.table, self.replay, self.stop = table, replay, stop
        self.state = replay.state(stop)
        self.sitters = replay.sitters(stop)
        self.picture = picture_of(table.game, language, self.sitters)
        self.narrator = Narrator(table.game, language, replay.last_sitters, whole=True)
        self.sight = self.state.sight(None)
        if focus is None or self.state.player == OVER:
            self.drawing = self.picture.draw_open(self.state)
        else:
            self.drawing = self.picture.draw(self.state.sight(self.state.player), True, focus)
        self.outcome = self.state.outcome() if self.state.player == OVER else None
        macros = macros_of("replay_scene.html", self.picture)
        self.parts = {name: getattr(macros, name)(self) for name in PARTS}

    def to_play(self) -> Markup:
        wording = ON_BEHALF.get(self.replay.author(self.stop).kind) or N_("{name} is to play.")
        return self.picture.texts.common.say(wording, name=self.picture.who(self.state.player))

    def log(self) -> Sequence[str]:
        told = self.replay.stops[self.stop].told
        return self.narrator.log(self.replay.entries[max(0, told - EVENTS_KEPT) : told])

    def page(self) -> str:
        return render("replay.html", self.picture.texts, scene=self)

    def frame(self, animated: bool) -> Json:
        beats = []
        if animated and self.stop:
            beats = self.narrator.beats(self.replay.entries_of(self.stop), self.replay.state(self.stop - 1).view(None))
        return {"beats": beats, "parts": self.parts, "log": None if beats else self.log()}


def review_html(table: Table, replay: Replay, reviewed: Review, language: str) -> str:
    picture = picture_at(table, language)
    graph = Graph(reviewed.chances, replay.last)
    blunders = []
    for blunder in reviewed.blunders:
        at_the_time = picture_of(table.game, language, replay.sitters(blunder.stop))
        blunders.append(shown_blunder(at_the_time, replay.state(blunder.stop).sight(blunder.seat), blunder))
    return str(macros_of("review.html", picture).review(picture, graph, blunders))
