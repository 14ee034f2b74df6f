"""Recognises a request that is sent again after an answer of "maybe stored", so that it takes effect once."""

import hashlib
from contextvars import ContextVar
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from cachetools import TTLCache

from tablee.core.events import Json
from tablee.tables.model.limits import KEYS_KEPT
from tablee.tables.model.seats import new_token
from tablee.tables.model.table import Change, Table

REMEMBERED_SECONDS = 600


class Changed(NamedTuple):
    before: Table
    after: Table

    def stands(self, stored: Change, now: Table) -> bool:
        """Whether it is the change that was stored at its seq. Once that is reversed, the same request is a new one."""
        before, after = self
        seats = zip(before.seats, after.seats, now.seats, strict=True)
        return (
            stored == replace(after.change, steps=list(after.change.steps))
            and all(new in (old, present) for old, new, present in seats)
            and after.settings in (before.settings, now.settings)
        )


class Opened(NamedTuple):
    table: Table
    record: Json


class Said(NamedTuple):
    after_number: int


class Deleted(NamedTuple):
    pass


@dataclass
class Attempt:
    """What a request and its repeats share: the write in `doubt`, and the `secret` that its answer hands out."""

    doubt: Changed | Opened | Said | Deleted | None = None
    secret: str = field(default_factory=new_token)


def new_memory_of_doubts() -> TTLCache[bytes, Attempt]:
    return TTLCache(KEYS_KEPT, REMEMBERED_SECONDS)


class Sending:
    """One request. Its `digest` takes in who sent what, and must be whole before the attempt is asked for."""

    def __init__(self, in_doubt: TTLCache[bytes, Attempt]) -> None:
        self.digest = hashlib.sha256()
        self._in_doubt = in_doubt
        self._attempt: Attempt | None = None

    @property
    def attempt(self) -> Attempt:
        """An earlier one goes to one repeat only, so two callers never get the same secret."""
        if self._attempt is None:
            self._attempt = self._in_doubt.pop(self.digest.digest(), None) or Attempt()
        return self._attempt

    def keep_if_in_doubt(self) -> bool:
        if self.attempt.doubt is None:
            return False
        self._in_doubt[self.digest.digest()] = self.attempt
        return True


sending: ContextVar[Sending | None] = ContextVar("sending", default=None)


def this_attempt() -> Attempt:
    request = sending.get()
    return request.attempt if request else Attempt()
