"""Who made each move, and who sat at each seat at the time."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from types import MappingProxyType
from typing import NamedTuple

from tablee.core.events import Event, Json
from tablee.core.game import Game
from tablee.core.rng import Rng
from tablee.core.state import CHANCE, State
from tablee.core.transcript import Transcript
from tablee.files.printable import cleaned
from tablee.tables.model.limits import LONGEST_NAME
from tablee.tables.model.seats import Sitter

KINDS = ("person", "bot", "stand_in", "timer", "real_die", "unknown")
PERSON, BOT, STAND_IN, TIMER, REAL_DIE, UNKNOWN = KINDS
NOBODY_LEFT: Mapping[int, Sitter] = MappingProxyType({})


class AuthoredMove(NamedTuple):
    """`number` only tells it from the moves beside it."""

    number: int
    seat: int
    played_by: str


class Entry(NamedTuple):
    """An event of the log, with the move that caused it. `former` are those who sat there then, and have since left."""

    event: Event
    move: AuthoredMove | None = None
    former: Mapping[int, Sitter] = NOBODY_LEFT

    def sitters(self, now: Sequence[Sitter]) -> tuple[Sitter, ...]:
        return tuple(self.former.get(seat, sitter) for seat, sitter in enumerate(now))


class Author(NamedTuple):
    """`kind` is one of KINDS, and `name` is that of whoever sat there."""

    seat: int
    kind: str
    name: str | None

    @classmethod
    def of(cls, move: AuthoredMove, sitter: Sitter) -> Author:
        """Older records and tables say less, and the sitter then tells the rest."""
        kind = move.played_by
        if kind == UNKNOWN:
            kind = BOT if sitter.bot else PERSON
        elif kind == BOT and not sitter.bot:
            kind = STAND_IN
        return cls(move.seat, kind, sitter.name)


class Departure(NamedTuple):
    """That sitter had the seat until so many steps were made."""

    seat: int
    until: int
    sitter: Sitter


@dataclass(frozen=True)
class Credits:
    """`played_by` has an item for each step: chance counts with the move before it, unless it was a real die.

    Departures come in order.
    """

    played_by: Sequence[str] = ()
    departures: Sequence[Departure] = ()

    @classmethod
    def read(cls, record: Json) -> Credits:
        """They are no part of the game, so a fault is passed over."""
        played_by, steps = record.get("played_by"), len(record["steps"])
        if not isinstance(played_by, list) or len(played_by) != steps:
            played_by = [UNKNOWN] * steps
        departures = [
            Departure(seat, min(max(0, former["until"]), steps), _sitter(former))
            for seat, written in enumerate(_objects(record.get("seats")))
            for former in _objects(written.get("before"))
            if type(former.get("until")) is int
        ]
        kinds = [kind if kind in KINDS else UNKNOWN for kind in played_by]
        return cls(kinds, sorted(departures, key=lambda departure: departure.until))

    def written(self, sitters: Sequence[Sitter]) -> Json:
        """The keys that a table adds to a record."""
        seats: list[Json] = [sitter._asdict() for sitter in sitters]
        for seat, until, sitter in self.departures:
            if seat < len(seats):
                seats[seat].setdefault("before", []).append({**sitter._asdict(), "until": until})
        is_known = any(kind != UNKNOWN for kind in self.played_by)
        return {"seats": seats, "played_by": list(self.played_by)} if is_known else {"seats": seats}

    def until(self, steps: int, then: Sequence[Sitter], now: Sequence[Sitter]) -> Credits:
        """For a table that plays on from there, with other sitters perhaps. `then` sat there at the end."""
        later = {each.seat: each.sitter for each in reversed(self.departures) if each.until >= steps}
        leaving = [Departure(seat, steps, later.get(seat, sitter)) for seat, sitter in enumerate(then)]
        earlier = [each for each in self.departures if each.until < steps]
        changed = [each for each, sitter in zip(leaving, now, strict=False) if each.sitter != sitter]
        return Credits(self.played_by[:steps], [*earlier, *changed])


class Chronicle(Transcript):
    """A transcript that gives each event its author."""

    def __init__(self, game: Game, start: Json, authors: Credits) -> None:
        super().__init__(game, start)
        self.entries: list[Entry] = []
        self.move: AuthoredMove | None = None
        self._cause: AuthoredMove | None = None
        self._played_by = authors.played_by
        self._to_leave = list(reversed(authors.departures))
        self._waiting: dict[int, list[Sitter]] = {}
        for seat, _, sitter in self._to_leave:
            self._waiting.setdefault(seat, []).append(sitter)
        self.former = self._former()

    def play(self, name: str) -> None:
        made, is_chance = len(self.steps), self.state.player == CHANCE
        played_by = self._played_by[made] if made < len(self._played_by) else UNKNOWN
        if not is_chance or played_by == REAL_DIE:
            self._cause = AuthoredMove(-1 - made, max(0, decider_of(self.state)), played_by)
        if not is_chance:
            self.move = self._cause
        super().play(name)
        self._enter()

    def roll_on(self, dice: Rng, throwers: Collection[int] = ()) -> None:
        super().roll_on(dice, throwers)
        self._enter()

    def _enter(self) -> None:
        self.entries += [Entry(event, self._cause, self.former) for event in self.history[len(self.entries) :]]
        if self._to_leave and self._to_leave[-1].until <= len(self.steps):
            self.former = self._former()

    def _former(self) -> Mapping[int, Sitter]:
        while self._to_leave and self._to_leave[-1].until <= len(self.steps):
            self._waiting[self._to_leave.pop().seat].pop()
        return {seat: sitters[-1] for seat, sitters in self._waiting.items() if sitters}


def decider_of(state: State) -> int:
    """The seat to play, or the one whose die is due."""
    thrower = state.game.thrower(state) if state.player == CHANCE else None
    return state.player if thrower is None else thrower


def sitters_of(record: Json, players: int) -> list[Sitter]:
    """Each seat's last sitter, if the record is a table's."""
    return [_sitter(seat) for seat in [*_objects(record.get("seats")), *[{}] * players][:players]]


def _objects(value: object) -> list[Json]:
    return value if isinstance(value, list) and all(isinstance(item, dict) for item in value) else []


def _sitter(written: Json) -> Sitter:
    return Sitter(_printable(written.get("name")), _printable(written.get("bot")))


def _printable(value: object) -> str | None:
    return cleaned(value[: 10 * LONGEST_NAME]) if isinstance(value, str) else None
