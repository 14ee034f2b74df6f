"""Changes of who sits where, and of the host's settings. Each gives the next table, or refuses."""

import hmac
import time
from dataclasses import asdict, replace
from typing import Any

from tablee.core.messages import N_
from tablee.tables.model.refusals import NotNow, NotYourSeat, SeatNumber, SeatTaken
from tablee.tables.model.seats import Seat, Witness, checked_name, holder_of, new_token
from tablee.tables.model.table import Settings, Table, require_host

STAND_IN_BOT = "normal"
WITNESSES_KEPT = 5
TICKET_MINUTES = 10


def sit(table: Table, token: str, number: int, name: str) -> Table:
    seat, holder = table.require_seat(number), holder_of(token)
    if not seat.is_open:
        raise SeatTaken(N_("seat {seat} is taken"), seat=SeatNumber(number))
    seen_by = tuple(witness for witness in seat.seen_by if witness.holder != holder)
    return _reseated(table, number, Seat(holder=holder, name=checked_name(name), seen_by=seen_by), "sat")


def rename(table: Table, token: str, number: int, name: str) -> Table:
    seat = replace(table.require_held(token, number), name=checked_name(name))
    return table.noted(None, seats=_with(table, number, seat))


def hand_to_bot(table: Table, token: str, number: int, host_is_away: bool = False) -> Table:
    """By the host or by the seat's owner, who keeps it. An open seat becomes the bot's own."""
    seat = _seat_in_the_care_of(table, token, number, host_is_away)
    if seat.bot:
        raise NotNow(N_("a bot plays that seat already"))
    return _reseated(table, number, replace(seat, bot=STAND_IN_BOT), "stand_in" if seat.holder else "bot")


def take_back(table: Table, token: str, number: int) -> Table:
    """From a bot that was handed the seat, or from the one that plays on when time is up."""
    seat = table.require_held(token, number)
    if not seat.bot and not (table.is_late and table.player == number):
        raise NotNow(N_("no bot is playing for you"))
    return _reseated(table, number, replace(seat, bot=None), "back")


def free(table: Table, token: str, number: int, host_is_away: bool = False) -> Table:
    seat = _seat_in_the_care_of(table, token, number, host_is_away)
    if seat.is_open:
        raise NotNow(N_("that seat is free already"))
    seen_by = (*seat.seen_by, Witness(seat.holder, seat.name)) if seat.holder else seat.seen_by
    notice = {"what": "freed", "seat": number, "was": list(seat.sitter)}
    return table.noted(notice, seats=_with(table, number, Seat(seen_by=seen_by[-WITNESSES_KEPT:])), request=None)


def leave(table: Table, token: str) -> Table:
    """For good. The seats keep their names, and a bot stands in."""
    table.require_game()
    held = table.held_by(token)
    if not held:
        raise NotYourSeat(N_("you have no seat at this table"))
    nobody = holder_of(new_token())
    seats = tuple(
        Seat(STAND_IN_BOT, nobody, seat.name, seen_by=seat.seen_by) if number in held else seat
        for number, seat in enumerate(table.seats)
    )
    notice = None if table.over else {"what": "left", "seat": held[0], "name": seats[held[0]].name}
    return table.noted(notice, seats=seats, request=None)


def offer_ticket(table: Table, token: str, number: int, code: str) -> Table:
    """Whoever shows the code in time gets the seat. A new code voids the one before."""
    table.require_game()
    seat = replace(table.require_held(token, number), ticket=holder_of(code))
    return table.noted(None, seats=_with(table, number, replace(seat, ticket_until=time.time() + 60 * TICKET_MINUTES)))


def redeem_ticket(table: Table, token: str, code: str) -> Table:
    """The host's powers go along with the host's last seat."""
    for number, seat in enumerate(table.seats):
        if seat.ticket and hmac.compare_digest(seat.ticket, holder_of(code)) and time.time() < (seat.ticket_until or 0):
            is_last = [other.holder for other in table.seats].count(seat.holder) == 1
            host = holder_of(token) if is_last and seat.holder == table.host else table.host
            moved = Seat(holder=holder_of(token), name=seat.name, seen_by=seat.seen_by)
            return _reseated(table, number, moved, "moved", host=host)
    raise NotYourSeat(N_("this link has been used or has expired: ask for a new one on the device that has the seat"))


def configure(table: Table, token: str, settings: Settings, host_is_away: bool = False) -> Table:
    table.require_game()
    if not table.may_host(token, host_is_away):
        require_host(table.host, token)
    return table.noted({"what": "settings", **asdict(settings)}, settings=settings)


def _seat_in_the_care_of(table: Table, token: str, number: int, host_is_away: bool) -> Seat:
    table.require_game()
    seat = table.require_seat(number)
    if number not in table.held_by(token) and not table.may_host(token, host_is_away):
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
