"""A table as it stood at one `seq`. A change makes a new one, so whoever holds a table never sees it move.

It keeps the latest changes and the end of the log, never the whole game: a late move costs what an early one does.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from tablee.core.errors import InvalidOption
from tablee.core.events import Event, Json
from tablee.core.game import Game
from tablee.core.messages import N_, quote
from tablee.core.state import OVER, State
from tablee.series import Series
from tablee.tables.model.authors import UNKNOWN, AuthoredMove, Entry, decider_of
from tablee.tables.model.refusals import NoSuchSeat, NotNow, NotTheHost, NotYourSeat, SeatNumber
from tablee.tables.model.seats import Seat, Sitter, holder_of
from tablee.tables.model.series import SeriesGame

MOMENTS_KEPT = 32
EVENTS_KEPT = 200
LONGEST_TIMER = 24 * 3600
NOTICE = "table notice"


@dataclass(frozen=True, slots=True)
class Change:
    """`steps` are a move and the chance after it, and `seat` is set if a person made that move.
    `played_by` is one of `authors.KINDS`.

    An undo voids the moves after the change numbered `back_to`. A `notice` is what the log says of the table itself.
    """

    seq: int
    steps: Sequence[str] = ()
    seat: int | None = None
    back_to: int | None = None
    notice: Json | None = None
    played_by: str | None = None

    @property
    def departure(self) -> tuple[int, Sitter] | None:
        """The seat that this change frees, and whose it was."""
        return (self.notice["seat"], Sitter(*self.notice["was"])) if self.notice and "was" in self.notice else None


@dataclass(frozen=True, slots=True)
class Moment:
    """The state after a change, that change's events, and the end of the log by then.

    `position` is the seq of the last move or undo: a choice that was begun since then still makes sense.
    """

    seq: int
    state: State
    entries: tuple[Entry, ...]
    log: tuple[Entry, ...]
    position: int = 0


@dataclass(frozen=True, slots=True)
class Settings:
    """`timer` is the seconds that a person has for a move, or 0 for no limit."""

    timer: int = 0
    hints: bool = True
    real_dice: bool = False

    def __post_init__(self) -> None:
        if not 0 <= self.timer <= LONGEST_TIMER:
            wording = N_("the timer must be 0 to {most} seconds, not {value}")
            raise InvalidOption(wording, most=LONGEST_TIMER, value=quote(self.timer))

    def throwers(self, seats: Sequence[Seat]) -> list[int]:
        """The seats whose dice the table does not roll."""
        return [number for number, seat in enumerate(seats) if self.real_dice and not seat.bot]


@dataclass(frozen=True, slots=True)
class UndoRequest:
    """An answer quotes `asked_at`, the seq of the request, so that it cannot count for a later one.

    `later` counts the moves that were made since that seat's, and would go with it. `onlookers` are the seats
    whose holders were there while a bot stood in for them: they have a say too.
    """

    seat: int
    asked_at: int
    back_to: int
    agreed: Sequence[int]
    later: int = 0
    onlookers: Sequence[int] = ()


@dataclass(frozen=True, slots=True)
class Gist:
    """What a list says of a table: how it ended, and which game of which series it is.

    `champions` are the seats that have won the series, at the table that ends it.
    """

    winners: Sequence[int] | None = None
    places: Sequence[int] | None = None
    series: str | None = None
    kind: str | None = None
    number: int = 0
    champions: Sequence[int] | None = None


@dataclass(frozen=True, slots=True)
class Table:
    """`moments` are the latest changes, oldest first, for pages that show them one at a time.

    `movers` are the seats with a move of their own to take back, and `updated` is in seconds since 1970.
    """

    id: str
    host: str
    seats: tuple[Seat, ...]
    moments: tuple[Moment, ...]
    settings: Settings = Settings()
    request: UndoRequest | None = None
    change: Change = Change(0)
    movers: frozenset[int] = frozenset()
    updated: float = 0.0
    series: SeriesGame | None = None

    @classmethod
    def opened(
        cls, table_id: str, host: str, seats: tuple[Seat, ...], state: State, told: Sequence[Event | Entry]
    ) -> Table:
        log = tuple(each if isinstance(each, Entry) else Entry(each) for each in told[-EVENTS_KEPT:])
        return cls(table_id, host, seats, (Moment(0, state, (), log),))

    @property
    def seq(self) -> int:
        return self.change.seq

    @property
    def position(self) -> int:
        return self.moments[-1].position

    @property
    def sitters(self) -> list[Sitter]:
        return [seat.sitter for seat in self.seats]

    @property
    def state(self) -> State:
        return self.moments[-1].state

    @property
    def game(self) -> Game:
        return self.state.game

    @property
    def is_companion(self) -> bool:
        """It keeps the books of a real table. Whoever has its link holds its seat, and may take anything back."""
        return self.game.spec.accompanies is not None

    @property
    def has_hands(self) -> bool:
        """Whether a seat knows what the others do not."""
        return self.game.secrets and self.game.spec.private_hands

    @property
    def player(self) -> int:
        """The seat that the table waits for, to move or to roll a real die."""
        return decider_of(self.state)

    @property
    def over(self) -> bool:
        return self.player == OVER

    @property
    def bot_to_play(self) -> str | None:
        return None if self.over else self.seats[self.player].bot

    @property
    def is_late(self) -> bool:
        """Whether the person to play ran out of time over the move before, so that a bot is about to go on."""
        notice = self.change.notice or {}
        return notice.get("what") in ("late", "still_late") and notice["seat"] == self.player

    @property
    def people(self) -> list[int]:
        """The seats that are played in person."""
        return [number for number, seat in enumerate(self.seats) if seat.is_played_in_person]

    @property
    def yet_to_agree(self) -> list[int]:
        if self.request is None:
            return []
        return sorted({*self.people, *self.request.onlookers} - {*self.request.agreed})

    @property
    def rematch(self) -> str | None:
        """The id of the table that follows this one, if someone has asked for it."""
        notices = (event.facts for event, _, _ in reversed(self.moments[-1].log) if event.kind == NOTICE)
        return next((notice["table"] for notice in notices if notice["what"] == "rematch"), None)

    @property
    def series_now(self) -> Series | None:
        """With this game's result, once it has one."""
        if self.series is None:
            return None
        return self.series.before.after(self.state) if self.over else self.series.before

    @property
    def path(self) -> str:
        """The address to share. A series' own always shows its latest game."""
        return f"/s/{self.series.id}" if self.series else f"/t/{self.id}"

    @property
    def gist(self) -> Gist:
        outcome = self.state.outcome() if self.over else None
        gist = Gist(outcome and outcome["winners"], outcome and outcome["places"])
        if not self.series or not (now := self.series_now):
            return gist
        seating = self.series.before.seating
        champions = [seating.index(player) for player in now.kind.winners(now)] if now.is_over else None
        return replace(gist, series=self.series.id, kind=now.kind.id, number=self.series.number, champions=champions)

    def held_by(self, token: str | None) -> list[int]:
        holder = None if token is None else holder_of(token)
        return [
            number for number, seat in enumerate(self.seats) if holder and (self.is_companion or seat.holder == holder)
        ]

    def played_by(self, token: str | None) -> list[int]:
        """The seats held, but for those where a bot stands in."""
        return [number for number in self.held_by(token) if self.seats[number].bot is None]

    def is_host(self, token: str) -> bool:
        return self.host == holder_of(token)

    def may_host(self, token: str, host_is_away: bool) -> bool:
        """While the host is away, each player has the host's powers, but for that of deleting the table."""
        return self.is_host(token) or (host_is_away and bool(self.held_by(token)))

    def may_save(self, token: str | None) -> bool:
        """Whether the caller may have the record, which hides nothing. Bots keep no secret from their only rival."""
        mine = self.held_by(token)
        is_alone = bool(mine) and all(seat.own_bot or number in mine for number, seat in enumerate(self.seats))
        return self.over or is_alone or not self.game.secrets

    def require_game(self) -> None:
        if self.is_companion:
            raise NotNow(N_("a companion only keeps the books: it has no bot, no seat to give, no timer and no replay"))

    def require_seat(self, number: int) -> Seat:
        if not 0 <= number < len(self.seats):
            raise NoSuchSeat(
                N_("there is no such seat: the seats are {first} to {last}"),
                first=SeatNumber(0),
                last=SeatNumber(len(self.seats) - 1),
            )
        return self.seats[number]

    def require_held(self, token: str | None, number: int) -> Seat:
        seat = self.require_seat(number)
        if number not in self.held_by(token):
            raise NotYourSeat(N_("you do not hold seat {seat}"), seat=SeatNumber(number))
        return seat

    def viewer(self, token: str | None, seat: int | None) -> int | None:
        """Whose view a caller gets: the seat asked for, else the only one held, else a spectator's."""
        if seat is not None:
            self.require_held(token, seat)
            return seat
        held = self.held_by(token)
        return held[0] if len(held) == 1 else None

    def moment(self, seq: int) -> Moment | None:
        return next((moment for moment in reversed(self.moments) if moment.seq == seq), None)

    def noted(self, notice: Json | None, **fields: Any) -> Table:
        """The next table, where the game is as it was and these fields are new."""
        return self.after(Change(self.seq + 1, notice=notice), self.state, (), **fields)

    def after(self, change: Change, state: State, told: Sequence[Event], **fields: Any) -> Table:
        last, movers = self.moments[-1], self.movers
        move = AuthoredMove(change.seq, self.player, change.played_by or UNKNOWN) if change.steps else None
        noted = [Entry(Event(NOTICE, change.notice))] if change.notice else []
        entries = (*noted, *(Entry(event, move) for event in told))
        log = (last.log + entries)[-EVENTS_KEPT:]
        if change.departure:
            seat, sitter = change.departure
            log = tuple(entry._replace(former={seat: sitter, **entry.former}) for entry in log)
            movers -= {seat}
        elif change.seat is not None and change.seat not in movers:
            movers |= {change.seat}
        position = change.seq if change.steps or change.back_to is not None else last.position
        moment = Moment(change.seq, state, entries, log, position)
        # Nothing leads up to an undo: a page draws the table afresh.
        earlier = self.moments[1 - MOMENTS_KEPT :] if change.back_to is None else ()
        return replace(self, moments=(*earlier, moment), change=change, movers=movers, **fields)


def require_host(host: str, token: str) -> None:
    if host != holder_of(token):
        raise NotTheHost(N_("only the host can do that"))


@dataclass(frozen=True)
class Summary:
    """Enough to list a table without replaying it."""

    id: str
    game: str
    player: int
    updated: float
    seats: tuple[Seat, ...]
    host: str
    gist: Gist = Gist()
