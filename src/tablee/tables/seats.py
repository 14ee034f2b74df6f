"""Who sits where, and the tokens that prove it."""

import hashlib
import re
import secrets
import unicodedata
from dataclasses import dataclass

from tablee.bots import BOTS
from tablee.core.errors import InvalidOption, listing, quote
from tablee.core.events import Json
from tablee.core.texts import N_
from tablee.tables.limits import LONGEST_NAME
from tablee.tables.refusals import InvalidName

ME = "me"
OPEN = "open"
UNPRINTABLE = {"Cc", "Cs", "Zl", "Zp"}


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


def seat_for(kind: str, holder: str, name: str = "") -> Seat:
    if kind == ME:
        return Seat(holder=holder, name=checked_name(name) if name.strip() else None)
    if kind == OPEN:
        return Seat()
    if kind not in BOTS:
        wording = N_("a seat must be one of {choices}, not {value}")
        raise InvalidOption(wording, choices=listing([ME, OPEN, *BOTS]), value=quote(kind))
    return Seat(bot=kind)


def is_printable(character: str) -> bool:
    """Unlike `str.isprintable`, this lets through the joiners that emoji and some scripts need."""
    return unicodedata.category(character) not in UNPRINTABLE


def is_visible(text: str) -> bool:
    return any(unicodedata.category(character)[0] in "LNPS" for character in text)


def checked_name(name: str) -> str:
    name = name.strip()
    if len(name) > LONGEST_NAME or not is_visible(name):
        raise InvalidName(N_("a name must have 1 to {most} visible characters"), most=LONGEST_NAME)
    if not all(map(is_printable, name)):
        raise InvalidName(N_("the name {name} has a character that cannot be printed"), name=quote(name))
    return name


def sitters_of(record: Json) -> list[tuple[str | None, str | None]]:
    """Each seat's name and bot, if the record is a table's. They are no part of the game, so a fault is passed over."""
    seats = record.get("seats")
    if not isinstance(seats, list) or not all(isinstance(seat, dict) for seat in seats):
        return []
    return [(_printable(seat.get("name")), _printable(seat.get("bot"))) for seat in seats]


def _printable(value: object) -> str | None:
    return "".join(filter(is_printable, re.sub(r"[\t-\r]+", " ", value))) if isinstance(value, str) else None
