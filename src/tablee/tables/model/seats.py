"""Who sits where, and the tokens that prove it."""

import hashlib
import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tablee.bots import BOTS
from tablee.core.errors import InvalidOption
from tablee.core.messages import N_, listing, quote
from tablee.display.picture import name_key
from tablee.files.printable import is_printable, is_visible, trimmed
from tablee.tables.model.limits import LONGEST_NAME
from tablee.tables.model.refusals import InvalidName

ME = "me"
OPEN = "open"


class Sitter(NamedTuple):
    """Whose seat it is: a person, who may have no name, or a bot."""

    name: str | None
    bot: str | None


class Witness(NamedTuple):
    """Someone who could see a seat's cards before its present holder came."""

    holder: str
    name: str | None


@dataclass(frozen=True)
class Seat:
    """A bot's, a person's, or open. With both a bot and a holder, the bot stands in for that person.

    `holder` is the hash of the person's token, and `ticket` that of a code which moves the seat to another device.
    """

    bot: str | None = None
    holder: str | None = None
    name: str | None = None
    ticket: str | None = None
    ticket_until: float | None = None
    seen_by: tuple[Witness, ...] = ()

    @property
    def sitter(self) -> Sitter:
        return Sitter(self.name, self.own_bot)

    @property
    def is_played_in_person(self) -> bool:
        return self.bot is None and self.holder is not None

    @property
    def own_bot(self) -> str | None:
        """The bot whose seat it is, and not one that stands in."""
        return None if self.holder else self.bot

    @property
    def is_open(self) -> bool:
        return self.bot is None and self.holder is None


def new_token() -> str:
    return secrets.token_urlsafe(24)


def holder_of(token: str) -> str:
    """Only this hash is stored, so a copy of the database seats nobody."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def seat_for(kind: str, holder: str, name: str = "", guest_bots: Sequence[str] = ()) -> Seat:
    if kind == ME:
        return Seat(holder=holder, name=checked_name(name) if name.strip() else None)
    if kind == OPEN:
        return Seat()
    if kind not in BOTS and kind not in guest_bots:
        wording = N_("a seat must be one of {choices}, not {value}")
        raise InvalidOption(wording, choices=listing([ME, OPEN, *BOTS, *guest_bots]), value=quote(kind))
    return Seat(bot=kind)


def checked_name(name: str) -> str:
    name = trimmed(name)
    if len(name) > LONGEST_NAME or not is_visible(name):
        raise InvalidName(N_("a name must have 1 to {most} visible characters"), most=LONGEST_NAME)
    if not is_printable(name):
        raise InvalidName(N_("the name {name} has a character that cannot be printed"), name=quote(name))
    return name


def require_distinct_names(seats: Sequence[Seat], changed: Sequence[int]) -> None:
    """Of the seats that have just been named. Only pages ask: programs may repeat a name, and it is then numbered."""
    names = [seat.name and name_key(seat.name) for seat in seats]
    for number in changed:
        if names[number] and names.count(names[number]) > 1:
            raise InvalidName(N_("someone at this table is called {name} already"), name=seats[number].name)


class Absence(NamedTuple):
    """The seats whose holders have left, whether the host has long been gone, and when either may change by itself."""

    seats: tuple[int, ...] = ()
    host: bool = False
    changes_at: float | None = None
