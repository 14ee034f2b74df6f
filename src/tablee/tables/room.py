"""A table in this process: its latest state, and who is looking at it."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import contextmanager

from tablee.tables.table import Table

ATTENTION_SECONDS = 60.0
PAGE_SECONDS = 15.0
BOTS_LEAD = 12
BACKLOG = 256


class Room:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.lock = asyncio.Lock()
        self.bots: asyncio.Task[None] | None = None
        self.stirred = asyncio.Event()
        self._watchers: set[asyncio.Queue[Table]] = set()
        self._looked_at = -ATTENTION_SECONDS
        self._shown_at = -PAGE_SECONDS
        self._shown_seq = 0

    def publish(self, table: Table) -> None:
        if table.seq <= self.table.seq:
            return
        self.table = table
        for queue in self._watchers:
            if queue.full():  # a slow reader loses the oldest change, and holds up nobody
                queue.get_nowait()
            queue.put_nowait(table)

    @contextmanager
    def watched(self) -> Iterator[asyncio.Queue[Table]]:
        """A queue of the table as it stands, then after each change."""
        queue: asyncio.Queue[Table] = asyncio.Queue(BACKLOG)
        queue.put_nowait(self.table)
        self._watchers.add(queue)
        try:
            yield queue
        finally:
            self._watchers.discard(queue)

    def note_look(self) -> None:
        self._looked_at = time.monotonic()

    def note_shown(self, seq: int) -> None:
        self._shown_at = time.monotonic()
        self._shown_seq = max(self._shown_seq, seq)
        self.stirred.set()

    @property
    def has_audience(self) -> bool:
        return bool(self._watchers) or time.monotonic() - self._looked_at < ATTENTION_SECONDS

    @property
    def page_lags(self) -> bool:
        """Bots keep only a little ahead of the quickest page, which shows their moves one at a time."""
        return self.table.seq - self._shown_seq >= BOTS_LEAD and time.monotonic() - self._shown_at < PAGE_SECONDS

    @property
    def wants_bot(self) -> bool:
        return self.table.bot_to_play is not None and (self.table.has_person or self.has_audience)

    @property
    def idle(self) -> bool:
        return not self._watchers and self.bots is None and not self.lock.locked()
