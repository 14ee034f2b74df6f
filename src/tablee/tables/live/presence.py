"""Who has a table open, at this server or at another, and how far their pages have got."""

import math
import time
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from tablee.tables.model.seats import Seat

REPEAT_SECONDS = 20.0
FORGET_SECONDS = 50.0
MARK_LENGTH = 16
NOBODY = ""
MARKS_KEPT = 512


class Drawn(NamedTuple):
    """The latest position that a person's pages have shown in full, and when they first did."""

    position: int
    at: float


class Report(NamedTuple):
    """Who another server has at the table, and since when it has had someone."""

    marks: list[str]
    since: float
    heard_at: float
    drawn: Mapping[str, Drawn]


class Presence:
    """People are known by the start of their token's hash, which is enough to tell them apart and opens nothing."""

    def __init__(self) -> None:
        self._sockets: Counter[str] = Counter()
        self._elsewhere: dict[str, Report] = {}
        self._seen: dict[str, float] = {}
        self._began = time.time()
        self.drawn: dict[str, Drawn] = {}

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
        self.note_seen([holder])

    def note_seen(self, holders: Iterable[str]) -> None:
        for holder in holders:
            self._seen.pop(holder[:MARK_LENGTH], None)
            self._seen[holder[:MARK_LENGTH]] = time.time()
        while len(self._seen) > MARKS_KEPT:
            self._began = self._seen.pop(next(iter(self._seen)))

    def note_drawn(self, holder: str, position: int) -> bool:
        """Whether that is news."""
        known = self.drawn.get(holder[:MARK_LENGTH])
        if known is not None and known.position >= position:
            return False
        self.drawn[holder[:MARK_LENGTH]] = Drawn(position, time.time())
        return True

    def hear(self, server: str, marks: list[str], since: float, drawn: Mapping[str, Sequence[Any]]) -> None:
        reports = self._reports()
        self.note_seen([*marks, *(reports[server].marks if server in reports else ())])
        pages = {mark: Drawn(*each) for mark, each in drawn.items()}
        self._elsewhere = {**reports, server: Report(marks, since, time.monotonic(), pages)}

    def left_at(self, holder: str) -> float | None:
        """None while they are here. Whoever was never seen is given the benefit of the doubt."""
        mark = holder[:MARK_LENGTH]
        return None if mark in self._sockets or mark in self._marks() else self._seen.get(mark, self._began)

    def drew_at(self, holder: str, position: int) -> float:
        """When their page showed that position: infinity while it is on its way there, and 0 if they have no page."""
        mark = holder[:MARK_LENGTH]
        pages = [
            each[mark] for each in (self.drawn, *(each.drawn for each in self._reports().values())) if mark in each
        ]
        there = [page.at for page in pages if page.position >= position]
        return min(there, default=math.inf if pages and mark in self._marks() else 0.0)

    def earliest(self, since: float) -> float:
        """Since when the table has been open anywhere, given since when it has been here."""
        return min([since, *(report.since for report in self._reports().values())])

    def at(self, seats: tuple[Seat, ...]) -> tuple[list[int], int]:
        """The seats whose holders are present, and how many others watch."""
        marks = self._marks()
        seated = {number: seat.holder[:MARK_LENGTH] for number, seat in enumerate(seats) if seat.holder}
        return [number for number, mark in seated.items() if mark in marks], len(marks - {*seated.values()})

    def _marks(self) -> set[str]:
        return set(self._sockets).union(*(report.marks for report in self._reports().values()))

    def _reports(self) -> dict[str, Report]:
        oldest = time.monotonic() - FORGET_SECONDS
        return {server: each for server, each in self._elsewhere.items() if each.marks and each.heard_at > oldest}
