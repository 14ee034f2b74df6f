"""One moment of a table, drawn for one visitor."""

import logging
from collections.abc import Iterable
from dataclasses import asdict
from functools import cached_property

from markupsafe import Markup

from tablee.core.events import Event, Json
from tablee.core.picture import Drawing, Picture, picture_of
from tablee.core.state import OVER
from tablee.tables import undo
from tablee.tables.table import NOTICE, Table
from tablee.web.notices import narrate
from tablee.web.pages import parts_of

PARTS = ("prompt", "board", "tray", "seats", "moves", "summary", "card", "overlay", "tools", "company")

log = logging.getLogger(__name__)


class Scene:
    """`after` is the seq that the page shows: it gets the next moment, so that it can play each change in turn.

    `uncovered` is the seat whose hand the page shows, where one screen holds several seats of a game with secrets.
    """

    def __init__(
        self, table: Table, token: str, language: str, after: int | None, uncovered: int | None, focus: str = ""
    ) -> None:
        self.table = table
        self.before = None if after is None else table.moment(after)
        self.moment = (self.before and table.moment(self.before.seq + 1)) or table.moments[-1]
        self.state = self.moment.state
        self.held, self.played = table.held_by(token), table.played_by(token)
        self.is_host = table.is_host(token)
        self.picture = picture_at(table, language)
        self.latest = self.moment.seq == table.seq
        self.may_undo = self.latest and undo.may_ask(table, token)
        self.viewer = self._viewer(uncovered)
        self.covered = self.state.player in self.played and self.viewer != self.state.player
        self.playing = self.latest and self.state.player in self.played and not self.covered
        self.focus = focus if self.playing else ""
        self.sight = self.state.sight(self.viewer)
        self.drawing = self._draw()
        self.outcome = self.state.outcome() if self.state.player == OVER else None

    @cached_property
    def parts(self) -> dict[str, Markup]:
        return parts_of("scene.html", PARTS, _=self.picture.texts, scene=self)

    @property
    def shares_secrets(self) -> bool:
        spec = self.state.game.spec
        return spec.secrets and spec.private_hands and len(self.held) > 1

    def log(self) -> list[Markup]:
        return log_of(self.picture, self._seen(self.moment.log))

    def beats(self) -> list[Json]:
        if self.before is None or self.moment.seq != self.before.seq + 1:
            return []
        return beats_of(self.picture, self._seen(self.moment.events), self.before.state.view(self.viewer))

    def frame(self, guided: bool = False) -> Json:
        follows = self.before is not None and self.moment.seq <= self.before.seq + 1
        lessons = self.picture.lessons(self.sight, self.playing, self.focus) if guided and self.latest else []
        return {
            "seq": self.moment.seq,
            "latest": self.table.seq,
            "viewer": self.viewer,
            "playing": self.playing,
            "beats": self.beats(),
            "parts": self.parts,
            "lessons": [asdict(lesson) for lesson in lessons],
            # At a shared screen the log is one seat's, so it is replaced whenever another may have sat down.
            "log": None if follows and not self.shares_secrets and not self._has_notice else self.log(),
        }

    @property
    def _has_notice(self) -> bool:
        """A seat may have changed hands, and with it what this visitor may read."""
        return any(event.kind == NOTICE for event in self.moment.events)

    def _draw(self) -> Drawing:
        try:
            return self.picture.draw(self.sight, self.playing, self.focus)
        except Exception:
            log.exception("a position of %s cannot be drawn", self.state.game.id)
            sorry = self.picture.say("This position cannot be drawn. Play on with “Moves as a list”.")
            return Drawing(Markup('<p class="plain-view">{}</p>').format(sorry))

    def _seen(self, events: Iterable[Event]) -> list[Json]:
        return [event.seen_by(self.viewer) for event in events]

    def _viewer(self, uncovered: int | None) -> int | None:
        player = self.state.player
        if self.shares_secrets:
            return player if player == uncovered and player in self.held else None
        if player in self.held:
            return player
        return self.held[0] if len(self.held) == 1 else None


def picture_at(table: Table, language: str) -> Picture:
    return picture_of(table.game, language, [(seat.name, seat.own_bot) for seat in table.seats])


def log_of(picture: Picture, events: Iterable[Json]) -> list[Markup]:
    return [line for event in events if (line := narrate(picture, event))]


def beats_of(picture: Picture, events: Iterable[Json], before: Json) -> list[Json]:
    """Each event's line and its animation, for a page that shows the view `before`."""
    return [
        {"line": narrate(picture, event), "cues": [] if event["kind"] == NOTICE else picture.cues(event, before)}
        for event in events
    ]
