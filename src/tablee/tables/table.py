"""A table as it stood at one `seq`. A change makes a new one, so whoever holds a table never sees it move."""

from __future__ import annotations

from dataclasses import dataclass, replace

from tablee.core.events import Json
from tablee.core.match import Match
from tablee.core.state import OVER, State
from tablee.core.texts import N_
from tablee.tables.refusals import NoSuchSeat, NotYourSeat, StillSecret
from tablee.tables.seats import Seat, holder_of

MOMENTS_KEPT = 64


@dataclass(frozen=True)
class Moment:
    """The state after a change, and how many events had been told by then."""

    seq: int
    state: State
    told: int

    @classmethod
    def of(cls, seq: int, match: Match) -> Moment:
        return cls(seq, match.state, len(match.history))


@dataclass(frozen=True)
class Table:
    """`moments` are the latest changes, oldest first, for pages that show them one at a time."""

    id: str
    host: str
    seats: tuple[Seat, ...]
    match: Match
    moments: tuple[Moment, ...]

    @property
    def seq(self) -> int:
        return self.moments[-1].seq

    @property
    def player(self) -> int:
        return self.match.state.player

    @property
    def over(self) -> bool:
        return self.player == OVER

    @property
    def bot_to_play(self) -> str | None:
        return None if self.over else self.seats[self.player].bot

    @property
    def has_person(self) -> bool:
        return any(seat.holder for seat in self.seats)

    def held_by(self, token: str | None) -> list[int]:
        holder = None if token is None else holder_of(token)
        return [number for number, seat in enumerate(self.seats) if holder and seat.holder == holder]

    def require_seat(self, number: int) -> Seat:
        if not 0 <= number < len(self.seats):
            raise NoSuchSeat(N_("there is no such seat: the seats are 0 to {last}"), last=len(self.seats) - 1)
        return self.seats[number]

    def viewer(self, token: str | None, seat: int | None) -> int | None:
        """Whose view a caller gets: the seat asked for, else the only one held, else a spectator's."""
        held = self.held_by(token)
        if seat is None:
            return held[0] if len(held) == 1 else None
        self.require_seat(seat)
        if seat not in held:
            raise NotYourSeat(N_("you do not hold seat {seat}"), seat=seat)
        return seat

    def moment(self, seq: int) -> Moment | None:
        return next((moment for moment in reversed(self.moments) if moment.seq == seq), None)

    def record(self) -> Json:
        if self.match.game.secrets and not self.over:
            raise StillSecret(N_("this game has secrets, so its record is kept until it is over"))
        return {**self.match.record(), "seats": [{"name": seat.name, "bot": seat.bot} for seat in self.seats]}

    def changed(self, match: Match, seats: tuple[Seat, ...] | None = None) -> Table:
        moments = (*self.moments[1 - MOMENTS_KEPT :], Moment.of(self.seq + 1, match))
        return replace(self, match=match, seats=seats or self.seats, moments=moments)
