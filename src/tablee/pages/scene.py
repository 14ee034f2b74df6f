"""One moment of a table, drawn for one visitor."""

import json
import logging
from dataclasses import asdict
from functools import cached_property

from markupsafe import Markup

from tablee.core.events import Json
from tablee.core.state import OVER
from tablee.display.editing import fault_behind
from tablee.display.markup import filled
from tablee.display.picture import Drawing
from tablee.pages.dice import DicePad
from tablee.pages.narration import Narrator
from tablee.pages.rendering import macros_of, picture_at, render
from tablee.pages.series import Standings
from tablee.tables.model import undo
from tablee.tables.model.authors import decider_of
from tablee.tables.model.seats import Absence, Witness
from tablee.tables.model.table import NOTICE, Table

PARTS = ("prompt", "board", "tray", "seats", "moves", "summary", "card", "overlay", "tools", "askers", "company")
LONGEST_FOCUS = 500
SPECTATOR = ""  # a token that holds no seat
NOBODY_AWAY = Absence()

log = logging.getLogger(__name__)


class Scene:
    """`after` is the seq that the page shows: it gets the next moment, so that it can play each change in turn.

    `uncovered` is the seat whose hand the page shows, where one screen holds several seats of a game with secrets.
    `focus` was chosen at `position`, and lapses with it.
    """

    def __init__(
        self,
        table: Table,
        token: str,
        language: str,
        after: int | None,
        uncovered: int | None,
        focus: str = "",
        position: int | None = None,
        absence: Absence = NOBODY_AWAY,
    ) -> None:
        self.table, self.after, self.absence = table, after, absence
        self.before = None if after is None else table.moment(after)
        self.moment = (self.before and table.moment(self.before.seq + 1)) or table.moments[-1]
        self.state = self.moment.state
        self.player = decider_of(self.state)
        self.held, self.played = table.held_by(token), table.played_by(token)
        self.is_host, self.may_host = table.is_host(token), table.may_host(token, absence.host)
        self.may_save = table.may_save(token)
        self.picture = picture_at(table, language)
        self.latest = self.moment.position == table.position
        self.askers = undo.askers(table, token) if self.latest else []
        self.viewer = self._viewer(uncovered)
        self.covered = self.player in self.played and self.viewer != self.player
        self.playing = self.latest and self.player in self.played and not self.covered
        self.dice = DicePad.of(table, self.picture) if self.playing else None
        self.chooses = self.playing and not self.dice
        self.focus = focus if self.playing and position in (None, self.moment.position) else ""
        self.narrator = Narrator(table.game, language, table.sitters, self.viewer)
        self.sight = self.state.sight(self.viewer)
        self.drawing = self._draw()
        self.outcome = self.state.outcome() if self.player == OVER else None

    @cached_property
    def standings(self) -> Standings | None:
        return Standings.of(self.table, self.picture)

    @cached_property
    def parts(self) -> dict[str, Markup]:
        return {name: self.part(name) for name in PARTS}

    def part(self, name: str) -> Markup:
        drawn: Markup = getattr(macros_of("scene.html", self.picture), name)(self)
        return drawn

    def causes(self) -> dict[str, object]:
        """For the parts that most moves leave as they are: all that each is drawn from."""
        table = self.table
        seating = (self.picture, table.seats, self.held, self.outcome is None, table.settings, self.is_host)
        return {
            "company": (seating, self.may_host, self.exposed),
            "askers": (seating, self.askers),
            "tools": (seating, self.askers, self.chooses),
            "card": (seating, self.exposed, self.outcome and self.moment.position),
            "seats": (seating, self.player, self.drawing.badges),
        }

    @property
    def has_open_seats(self) -> bool:
        return any(seat.is_open for seat in self.table.seats)

    @property
    def shares_secrets(self) -> bool:
        return self.table.has_hands and len(self.held) > 1

    @property
    def last_words(self) -> list[str]:
        """Why the visitor has nothing left to play, if that is so at each of their seats."""
        words = [self.picture.out_of_play(self.sight, seat) for seat in self.held]
        return list(dict.fromkeys(words)) if all(words) else []

    @property
    def only_bots_play_on(self) -> bool:
        return all(self.picture.out_of_play(self.sight, seat) for seat in self.table.people)

    @cached_property
    def exposed(self) -> dict[int, list[str]]:
        """For each seat whose cards others could see: who. Its new holder is told until they have moved."""
        table, names = self.table, self.picture.names
        if not any(seat.seen_by for seat in table.seats):
            return {}
        seated = {seat.holder: name for seat, name in reversed([*zip(table.seats, names, strict=True)])}
        mine = {table.seats[number].holder for number in self.held}

        def called(witness: Witness) -> str:
            return seated.get(witness.holder) or witness.name or self.picture.texts.common("Someone else")

        found = {
            number: [*dict.fromkeys(called(witness) for witness in seat.seen_by if witness.holder not in mine)]
            for number, seat in enumerate(table.seats)
            if self.table.has_hands and (seat.is_open or (number in self.held and number not in table.movers))
        }
        return {number: who for number, who in found.items() if who}

    def listed_moves(self) -> list[tuple[str, str, str | None]]:
        """Each as a plan, with its label and its question. Those that the drawing has labelled come first."""
        if self.dice:
            return [(face.plan, face.number, None) for face in self.dice.faces]
        is_listed = self.playing and not self.table.is_companion
        legal, labels = dict.fromkeys(self.sight.moves() if is_listed else ()), self.drawing.labels
        return [
            (f"[{json.dumps(move)}]", labels.get(move) or self.picture.label(move), self.drawing.questions.get(move))
            for move in {**labels, **legal}
            if move in legal
        ]

    def log(self) -> list[Markup]:
        return self.narrator.log(self.moment.log)

    def beats(self) -> list[Json]:
        if self.before is None or self.moment.seq != self.before.seq + 1:
            return []
        return self.narrator.beats(self.moment.entries, self.before.state.view(self.viewer))

    def page(self, link: str, qr: str = "", template: str = "table.html") -> str:
        """The whole page, with the link that invites others, and its QR code if they can reach it."""
        return render(template, self.picture.texts, scene=self, link=link, qr=Markup(qr), is_shared=bool(qr))

    def frame(self, guided: bool = False) -> Json:
        return {**self.facts(guided), "parts": self.parts}

    def facts(self, guided: bool) -> Json:
        """All of a frame but its parts."""
        follows = self.before is not None and self.moment.seq <= self.before.seq + 1
        lessons = self.picture.lessons(self.sight, self.chooses, self.focus) if guided and self.latest else []
        return {
            "seq": self.moment.seq,
            "latest": self.table.seq,
            "position": self.moment.position,
            "over": self.outcome is not None,
            "on_escape": self.drawing.on_escape,
            "news": self.narrator.news(self.moment.entries, self.held) if self.after != self.moment.seq else [],
            "viewer": self.viewer,
            "playing": self.playing,
            "beats": self.beats(),
            "lessons": [asdict(lesson) for lesson in lessons],
            # At a shared screen the log is one seat's, so it is replaced whenever another may have sat down.
            "log": None if follows and not self.shares_secrets and not self._has_notice else self.log(),
        }

    @property
    def _has_notice(self) -> bool:
        """A seat may have changed hands, and with it what this visitor may read."""
        return any(entry.event.kind == NOTICE for entry in self.moment.entries)

    def _draw(self) -> Drawing:
        try:
            return self.picture.draw(self.sight, self.chooses, self.focus)
        except Exception as error:
            log.exception("a position of %s cannot be drawn", self.state.game.id)
            sorry = self.picture.texts.common.say("This position cannot be drawn. Play on with “Moves as a list”.")
            if fault := fault_behind(error):
                words = self.picture.texts.error(fault)
                sorry = filled("{}\n\n{}.", sorry, words[0].upper() + words[1:])
            return Drawing(filled('<p class="plain-view">{}</p>', sorry))

    def _viewer(self, uncovered: int | None) -> int | None:
        player = self.player
        if self.shares_secrets:
            return player if player == uncovered and player in self.held else None
        if player in self.held:
            return player
        return self.held[0] if len(self.held) == 1 else None
