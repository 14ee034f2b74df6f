"""Who sits where, and the tokens that prove it."""

import hashlib
import secrets
import unicodedata
from dataclasses import dataclass

from tablee.bots import BOTS
from tablee.core.errors import InvalidOption, listing, quote
from tablee.core.texts import N_
from tablee.tables.refusals import InvalidName

ME = "me"
OPEN = "open"
LONGEST_NAME = 40
UNPRINTABLE = {"Cc", "Cs", "Zl", "Zp"}


@dataclass(frozen=True)
class Seat:
    """A bot's, a person's, or open. `holder` is the hash of the person's token."""

    bot: str | None = None
    holder: str | None = None
    name: str | None = None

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


def checked_name(name: str) -> str:
    name = name.strip()
    is_visible = any(unicodedata.category(character)[0] in "LNPS" for character in name)
    if not is_visible or len(name) > LONGEST_NAME:
        raise InvalidName(N_("a name must have 1 to {most} visible characters"), most=LONGEST_NAME)
    if not all(map(is_printable, name)):
        raise InvalidName(N_("the name {name} has a character that cannot be printed"), name=quote(name))
    return name
