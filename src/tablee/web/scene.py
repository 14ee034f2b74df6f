"""One moment of a table, drawn for one visitor."""

from functools import cached_property

from markupsafe import Markup

from tablee.core.events import Json
from tablee.core.picture import picture_of
from tablee.core.state import OVER
from tablee.tables.seats import holder_of
from tablee.tables.table import Table
from tablee.web.pages import templates

EVENTS_IN_LOG = 200
PARTS = ("prompt", "board", "tray", "seats", "moves", "overlay")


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
        self.held = table.held_by(token)
        self.may_rematch = bool(self.held) or table.host == holder_of(token)
        self.picture = picture_of(table.match.game, language, [(seat.name, seat.bot) for seat in table.seats])
        self.latest = self.moment.seq == table.seq
        self.viewer = self._viewer(uncovered)
        self.covered = self.state.player in self.held and self.viewer != self.state.player
        self.playing = self.latest and self.state.player in self.held and not self.covered
        self.sight = self.state.sight(self.viewer)
        self.drawing = self.picture.draw(self.sight, self.playing, focus if self.playing else "")
        self.outcome = self.state.outcome() if self.state.player == OVER else None

    @cached_property
    def parts(self) -> dict[str, Markup]:
        macros = templates.get_template("scene.html").make_module({"_": self.picture.texts, "scene": self})
        return {part: getattr(macros, part)() for part in PARTS}

    @property
    def shares_secrets(self) -> bool:
        spec = self.state.game.spec
        return spec.secrets and spec.private_hands and len(self.held) > 1

    def log(self) -> list[Markup]:
        events = self._events(max(0, self.moment.told - EVENTS_IN_LOG))
        return [line for event in events if (line := self.picture.narrate(event))]

    def beats(self) -> list[Json]:
        """What happened since the moment that the page shows: each event's line and its animation."""
        if self.before is None or self.moment.seq != self.before.seq + 1:
            return []
        view = self.before.state.view(self.viewer)
        events = self._events(self.before.told)
        return [{"line": self.picture.narrate(event), "cues": self.picture.cues(event, view)} for event in events]

    def frame(self) -> Json:
        follows = self.before is not None and self.moment.seq <= self.before.seq + 1
        return {
            "seq": self.moment.seq,
            "latest": self.table.seq,
            "viewer": self.viewer,
            "playing": self.playing,
            "beats": self.beats(),
            "parts": self.parts,
            # At a shared screen the log is one seat's, so it is replaced whenever another may have sat down.
            "log": None if follows and not self.shares_secrets else self.log(),
        }

    def _events(self, since: int) -> list[Json]:
        return [event.seen_by(self.viewer) for event in self.table.match.history[since : self.moment.told]]

    def _viewer(self, uncovered: int | None) -> int | None:
        player = self.state.player
        if self.shares_secrets:
            return player if player == uncovered and player in self.held else None
        if player in self.held:
            return player
        return self.held[0] if len(self.held) == 1 else None
