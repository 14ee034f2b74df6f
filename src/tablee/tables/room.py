"""A table in this process: its latest state, its chat, who is looking at it, and when a bot is due."""

import asyncio
import time
from collections import deque
from collections.abc import Sequence

from tablee.tables.chat import Message
from tablee.tables.presence import Presence
from tablee.tables.table import Table

ATTENTION_SECONDS = 60.0
PAGE_SECONDS = 15.0
BOTS_LEAD = 12
BACKLOG = 256
OTHER_SERVER_SECONDS = 3.0
LATE_AGAIN_SECONDS = 2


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

    def note_look(self) -> None:
        self._looked_at = time.time()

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
        allowed = min(table.settings.timer, LATE_AGAIN_SECONDS) if table.is_late else table.settings.timer
        return max(table.updated + allowed, self.presence.earliest(self.watched_since) + table.settings.timer)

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
