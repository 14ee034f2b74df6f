"""Who has a table open, at this server or at another."""

import time
from collections import Counter
from typing import NamedTuple

from tablee.tables.seats import Seat

REPEAT_SECONDS = 20.0
FORGET_SECONDS = 50.0
MARK_LENGTH = 16
NOBODY = ""


class Report(NamedTuple):
    """Who another server has at the table, and since when it has had someone."""

    marks: list[str]
    since: float
    heard_at: float


class Presence:
    """People are known by the start of their token's hash, which is enough to tell them apart and opens nothing."""

    def __init__(self) -> None:
        self._sockets: Counter[str] = Counter()
        self._elsewhere: dict[str, Report] = {}

    @property
    def sockets(self) -> int:
        return self._sockets.total()

    @property
    def here(self) -> list[str]:
        return list(self._sockets)

    def arrive(self, holder: str) -> None:
        self._sockets[holder[:MARK_LENGTH]] += 1

    def leave(self, holder: str) -> None:
        self._sockets -= Counter([holder[:MARK_LENGTH]])

    def hear(self, server: str, marks: list[str], since: float) -> None:
        self._elsewhere = {**self._reports(), server: Report(marks, since, time.monotonic())}

    def earliest(self, since: float) -> float:
        """Since when the table has been open anywhere, given since when it has been here."""
        return min([since, *(report.since for report in self._reports().values())])

    def at(self, seats: tuple[Seat, ...]) -> tuple[list[int], int]:
        """The seats whose holders are present, and how many others watch."""
        marks = set(self._sockets).union(*(report.marks for report in self._reports().values()))
        seated = {number: seat.holder[:MARK_LENGTH] for number, seat in enumerate(seats) if seat.holder}
        return [number for number, mark in seated.items() if mark in marks], len(marks - {*seated.values()})

    def _reports(self) -> dict[str, Report]:
        oldest = time.monotonic() - FORGET_SECONDS
        return {server: each for server, each in self._elsewhere.items() if each.marks and each.heard_at > oldest}
