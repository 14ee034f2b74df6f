"""A table in this process: its latest state, its chat, who is looking at it, and when a bot is due."""

import asyncio
import math
import time
from collections import deque
from collections.abc import Sequence

from tablee.tables.live.presence import Presence
from tablee.tables.model.chat import Message
from tablee.tables.model.seats import Absence, holder_of
from tablee.tables.model.table import Table

ATTENTION_SECONDS = 60.0
PAGE_SECONDS = 15.0
BOTS_LEAD = 12
BACKLOG = 256
OTHER_SERVER_SECONDS = 3.0
LATE_AGAIN_SECONDS = 2
LONGEST_CATCHING_UP = 90.0
AWAY_SECONDS = 10.0
HOST_AWAY_SECONDS = 120.0


class Watcher:
    """One socket. A slow reader loses the oldest changes, and holds up nobody."""

    def __init__(self, table: Table, backlog: int) -> None:
        self.tables = deque([table], backlog)
        self.stirred = asyncio.Event()


class Room:
    def __init__(self, table: Table, chat: Sequence[Message] = ()) -> None:
        self.table = table
        self.chat = chat
        self.gone = False
        self.lock = asyncio.Lock()
        self.storage_failures = 0
        self.last_cause: object = None
        self.presence = Presence()
        self.watchers: set[Watcher] = set()
        self.bots: asyncio.Task[None] | None = None
        self.stirred = asyncio.Event()
        self.watched_since = 0.0
        self._looked_at = self._shown_at = self._changed_elsewhere_at = -float("inf")
        self._shown_seq = 0

    @property
    def said(self) -> int:
        return self.chat[-1].number if self.chat else 0

    def publish(self, table: Table, from_elsewhere: bool = False) -> None:
        self.table = table
        self._changed_elsewhere_at = time.time() if from_elsewhere else -float("inf")
        for watcher in self.watchers:
            watcher.tables.append(table)
        self.stir()

    def stir(self) -> None:
        self.stirred.set()
        for watcher in self.watchers:
            watcher.stirred.set()

    def admit(self, watcher: Watcher) -> None:
        if not self.watchers:
            self.watched_since = time.time()
        self.watchers.add(watcher)

    def note_look(self, token: str | None = None) -> None:
        self._looked_at = time.time()
        if token and (self.table.held_by(token) or self.table.is_host(token)):
            holder = holder_of(token)
            left_at = self.presence.left_at(holder)
            self.presence.note_seen([holder])
            if left_at is not None and self._looked_at - left_at >= AWAY_SECONDS:
                self.stir()

    def note_shown(self, seq: int) -> None:
        self._shown_at = time.time()
        self._shown_seq = max(self._shown_seq, seq)
        self.stirred.set()

    @property
    def deadline(self) -> float | None:
        """When the person to play runs out of time. The clock runs only while someone watches a full table."""
        table = self.table
        if not table.settings.timer or table.player not in table.people or table.request or not self.watchers:
            return None
        if any(seat.is_open for seat in table.seats):
            return None
        watched = self.presence.earliest(self.watched_since) + table.settings.timer
        if table.is_late:
            return max(table.updated + min(table.settings.timer, LATE_AGAIN_SECONDS), watched)
        # It starts once the player's page has shown the moves before, but a page cannot hold the table up for ever.
        drawn = self.presence.drew_at(table.seats[table.player].holder or "", table.position)
        began = min(max(table.updated, drawn), table.updated + LONGEST_CATCHING_UP)
        return max(began + table.settings.timer, watched)

    @property
    def absence(self) -> Absence:
        def gone_at(holder: str | None, patience: float) -> float:
            left_at = None if holder is None else self.presence.left_at(holder)
            return math.inf if left_at is None else left_at + patience

        now, host = time.time(), gone_at(self.table.host, HOST_AWAY_SECONDS)
        seats = [gone_at(seat.holder, AWAY_SECONDS) for seat in self.table.seats]
        changes_at = min((at for at in (host, *seats) if now < at < math.inf), default=None)
        return Absence(tuple(number for number, at in enumerate(seats) if at <= now), host <= now, changes_at)

    @property
    def bot_due(self) -> float | None:
        """When a bot is to move, as things stand. The server that made the last change has the first chance to."""
        table = self.table
        if self.gone or table.request or table.bot_to_play is None:
            return None if self.gone else self.deadline
        if not (table.people or self.watchers or time.time() - self._looked_at < ATTENTION_SECONDS):
            return None
        # Bots keep only a little ahead of the quickest page, which shows their moves one at a time.
        page_gone_at = self._shown_at + PAGE_SECONDS if table.seq - self._shown_seq >= BOTS_LEAD else 0.0
        return max(page_gone_at, self._changed_elsewhere_at + OTHER_SERVER_SECONDS)
