"""The log in words. Each line names those who sat there at the time, and says if a bot moved for a person."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import groupby

from markupsafe import Markup

from tablee.core.events import Json
from tablee.core.game import Game
from tablee.core.messages import N_
from tablee.display.markup import filled
from tablee.display.picture import Picture
from tablee.pages import notices
from tablee.pages.rendering import picture_for
from tablee.tables.model.authors import REAL_DIE, STAND_IN, TIMER, Author, AuthoredMove, Entry
from tablee.tables.model.seats import Sitter
from tablee.tables.model.table import NOTICE

ON_BEHALF = {
    STAND_IN: N_("(played by a bot, for {name})"),
    TIMER: N_("(played by the timer, for {name})"),
    REAL_DIE: N_("(a real die)"),
}


class Narrator:
    """It tells what the seat `viewer` saw, or with `whole` every secret too. `sitters` are those of the present."""

    def __init__(
        self, game: Game, language: str, sitters: Sequence[Sitter], viewer: int | None = None, whole: bool = False
    ) -> None:
        self._game, self._language, self._sitters = game, language, tuple(sitters)
        self._viewer, self._whole = viewer, whole

    def log(self, entries: Iterable[Entry]) -> list[Markup]:
        return [line for _, _, line in self._told(entries) if line]

    def beats(self, entries: Iterable[Entry], before: Json) -> list[Json]:
        """Each event's line and its animation, for a page that shows the view `before`."""
        return [
            {"line": line, "cues": [] if event["kind"] == NOTICE else picture.cues(event, before)}
            for picture, event, line in self._told(entries)
        ]

    def news(self, entries: Iterable[Entry], seats: Sequence[int]) -> list[Markup]:
        """What should stay on the screen of whoever holds these seats."""
        seen = ((self._picture(entry), self._seen(entry)) for entry in entries)
        lines = (
            notices.news(picture, event) if event["kind"] == NOTICE else picture.news(event, seats)
            for picture, event in seen
        )
        return [line for line in lines if line]

    def _told(self, entries: Iterable[Entry]) -> Iterator[tuple[Picture, Json, Markup | None]]:
        for move, of_move in groupby(entries, lambda entry: entry.move):
            unsigned = move
            for entry in of_move:
                picture, event = self._picture(entry), self._seen(entry)
                line = notices.line(picture, event) if event["kind"] == NOTICE else picture.narrate(event)
                if line and unsigned:
                    line, unsigned = self._signed(line, picture, entry, unsigned), None
                yield picture, event, line

    def _signed(self, line: Markup, picture: Picture, entry: Entry, move: AuthoredMove) -> Markup:
        kind = Author.of(move, entry.sitters(self._sitters)[move.seat]).kind
        if kind not in ON_BEHALF:
            return line
        words = picture.texts.common.say(ON_BEHALF[kind], name=picture.names[move.seat])
        return filled('{} <small class="on-behalf">{}</small>', line, words)

    def _seen(self, entry: Entry) -> Json:
        return entry.event.whole() if self._whole else entry.event.seen_by(self._viewer)

    def _picture(self, entry: Entry) -> Picture:
        return picture_for(self._game, self._language, entry.sitters(self._sitters)) if entry.former else self._present

    @cached_property
    def _present(self) -> Picture:
        return picture_for(self._game, self._language, self._sitters)
