"""Who has a table open, at this server or at another."""

import time
from collections import Counter

from tablee.tables.seats import Seat

REPEAT_SECONDS = 20.0
FORGET_SECONDS = 50.0
MARK_LENGTH = 16
NOBODY = ""


class Presence:
    """People are known by the start of their token's hash, which is enough to tell them apart and opens nothing."""

    def __init__(self) -> None:
        self._sockets: Counter[str] = Counter()
        self._elsewhere: dict[str, tuple[list[str], float]] = {}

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

    def hear(self, server: str, marks: list[str]) -> None:
        now = time.monotonic()
        self._elsewhere = {other: heard for other, heard in self._elsewhere.items() if now - heard[1] < FORGET_SECONDS}
        self._elsewhere[server] = (marks, now)

    def at(self, seats: tuple[Seat, ...]) -> tuple[list[int], int]:
        """The seats whose holders are present, and how many others watch."""
        now = time.monotonic()
        marks = set(self._sockets).union(
            *(marks for marks, at in self._elsewhere.values() if now - at < FORGET_SECONDS)
        )
        seated = {number: seat.holder[:MARK_LENGTH] for number, seat in enumerate(seats) if seat.holder}
        return [number for number, mark in seated.items() if mark in marks], len(marks - {*seated.values()})
