"""Changes of who sits where, and of the host's settings. Each gives the next table, or refuses."""

import hmac
import time
from dataclasses import replace
from typing import Any

from tablee.core.texts import N_
from tablee.tables.refusals import NotNow, NotYourSeat, SeatTaken
from tablee.tables.seats import Seat, checked_name, holder_of
from tablee.tables.table import Settings, Table, require_host

STAND_IN = "normal"
TICKET_MINUTES = 10


def sit(table: Table, token: str, number: int, name: str) -> Table:
    if not table.require_seat(number).is_open:
        raise SeatTaken(N_("seat {seat} is taken"), seat=number)
    return _reseated(table, number, Seat(holder=holder_of(token), name=checked_name(name)), "sat")


def rename(table: Table, token: str, number: int, name: str) -> Table:
    seat = replace(table.require_held(token, number), name=checked_name(name))
    return table.noted(None, seats=_with(table, number, seat))


def hand_to_bot(table: Table, token: str, number: int) -> Table:
    """By the host or by the seat's owner, who keeps it. An open seat becomes the bot's own."""
    seat = _seat_in_the_care_of(table, token, number)
    if seat.bot:
        raise NotNow(N_("a bot plays that seat already"))
    return _reseated(table, number, replace(seat, bot=STAND_IN), "stand_in" if seat.holder else "bot")


def take_back(table: Table, token: str, number: int) -> Table:
    """From a bot that was handed the seat, or from the one that plays on when time is up."""
    seat = table.require_held(token, number)
    if not seat.bot and not (table.is_late and table.player == number):
        raise NotNow(N_("no bot is playing for you"))
    return _reseated(table, number, replace(seat, bot=None), "back")


def free(table: Table, token: str, number: int) -> Table:
    if _seat_in_the_care_of(table, token, number).is_open:
        raise NotNow(N_("that seat is free already"))
    return _reseated(table, number, Seat(), "freed")


def offer_ticket(table: Table, token: str, number: int, code: str) -> Table:
    """Whoever shows the code in time gets the seat. A new code voids the one before."""
    seat = replace(table.require_held(token, number), ticket=holder_of(code))
    return table.noted(None, seats=_with(table, number, replace(seat, ticket_until=time.time() + 60 * TICKET_MINUTES)))


def redeem_ticket(table: Table, token: str, code: str) -> Table:
    """The host's powers go along with the host's last seat."""
    for number, seat in enumerate(table.seats):
        if seat.ticket and hmac.compare_digest(seat.ticket, holder_of(code)) and time.time() < (seat.ticket_until or 0):
            is_last = [other.holder for other in table.seats].count(seat.holder) == 1
            host = holder_of(token) if is_last and seat.holder == table.host else table.host
            return _reseated(table, number, Seat(holder=holder_of(token), name=seat.name), "moved", host=host)
    raise NotYourSeat(N_("this link has been used or has expired: ask for a new one on the device that has the seat"))


def configure(table: Table, token: str, settings: Settings) -> Table:
    require_host(table.host, token)
    return table.noted({"what": "settings", "timer": settings.timer, "hints": settings.hints}, settings=settings)


def _seat_in_the_care_of(table: Table, token: str, number: int) -> Seat:
    seat = table.require_seat(number)
    if number not in table.held_by(token):
        require_host(table.host, token)
    if table.over:
        raise NotNow(N_("the game is over"))
    return seat


def _reseated(table: Table, number: int, seat: Seat, what: str, **fields: Any) -> Table:
    """A request to undo lapses, since those who must agree are no longer the same."""
    notice = {"what": what, "seat": number, "name": seat.name}
    return table.noted(notice, seats=_with(table, number, seat), request=None, **fields)


def _with(table: Table, number: int, seat: Seat) -> tuple[Seat, ...]:
    return (*table.seats[:number], seat, *table.seats[number + 1 :])
