"""How much one server takes on. The manual's page on hosting states each of these."""

import time

from cachetools import LRUCache

from tablee.core.messages import N_
from tablee.tables.model.refusals import TooMany

LONGEST_NAME = 40
LONGEST_MESSAGE = 300
MESSAGES_KEPT = 100
MOST_TABLES = 20_000
MOST_CHANGES = 100_000
MOST_SOCKETS = 4000
MOST_SOCKETS_AT_A_TABLE = 100
MOST_BOTS_WAITING = 200
MOST_SEARCHES = 8
MOST_REVIEWS = 4
MOST_LAB_WORKERS = 4
MOST_LAB_RUNS = 4
MOST_LAB_CALLS = 40
MOST_LAB_GAMES = 100_000
LAB_RUNS_KEPT = 32
MOST_FILES_WAITING = 50
MOST_BYTES_WAITING = 400_000_000
ROOMS_KEPT = 1000
KEYS_KEPT = 10_000
DATABASE_SECONDS = 5
LOCK_SECONDS = 4  # a little less, so that the refusal can name the lock


class Rate:
    """For each key, `burst` uses at once, and then one every `seconds`."""

    def __init__(self, burst: int, seconds: float, wording: str) -> None:
        self._burst, self._seconds, self._wording = burst, seconds, wording
        self._rested_at: LRUCache[str, float] = LRUCache(KEYS_KEPT)

    def spend(self, key: str) -> None:
        now = time.monotonic()
        debt = max(0.0, self._rested_at.get(key, now) - now)
        if debt > (self._burst - 1) * self._seconds:
            raise TooMany(self._wording)
        self._rested_at[key] = now + debt + self._seconds


class Rates:
    def __init__(self) -> None:
        slower = N_("too many messages at once: wait a few seconds")
        self.messages_of_a_visitor = Rate(5, 2.0, slower)
        self.messages_at_a_table = Rate(30, 0.5, slower)
        self.undos_at_a_table = Rate(30, 1.0, N_("too many moves taken back at once: wait a few seconds"))
        self.uploads_from_an_address = Rate(200, 2.0, N_("too many files at once: wait a few seconds"))
        self.runs_from_an_address = Rate(100, 2.0, N_("too many runs at once: wait a few seconds"))
        self.tables_from_an_address = Rate(2000, 1.0, N_("too many new tables at once: wait a few seconds"))
