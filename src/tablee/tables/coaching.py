"""The coach at a table: hints during a game, and its review afterwards. The thinking is done in workers."""

from concurrent.futures import BrokenExecutor
from typing import NamedTuple

from tablee.bots import coach
from tablee.core.messages import N_
from tablee.core.state import Sight
from tablee.core.suggestion import suggested
from tablee.tables import limits
from tablee.tables.authors import BOT, PERSON
from tablee.tables.preparing import Preparer
from tablee.tables.recent import Recent
from tablee.tables.refusals import NotNow, TooMany
from tablee.tables.replay import Replay
from tablee.tables.review import Review, review_of
from tablee.tables.table import Table
from tablee.tables.workers import Workers

HINT_SECONDS = 1.0
RESULTS_KEPT = 64
BUSY = N_("the coach is busy at other tables: try again in a moment")


class Hint(NamedTuple):
    """`plan` is the advised move, then those that would follow it: one touch often makes several."""

    plan: list[str]
    prospect: coach.Prospect


class Coach:
    def __init__(self, searching: Workers, preparer: Preparer) -> None:
        self._searching, self._preparer = searching, preparer
        self._reviewing = Workers(1, 15, 120.0)
        self._hints: Recent[list[Hint]] = Recent(RESULTS_KEPT)
        self._reviews: Recent[Review] = Recent(RESULTS_KEPT)

    async def hints(self, table: Table) -> list[Hint]:
        """For the seat to play, from its sight alone. Half of the workers are left to the bots."""
        if not table.settings.hints:
            raise NotNow(N_("the host has turned hints off"))

        async def advised() -> list[Hint]:
            await self._preparer.ready(table.game, to_search=True)
            if self._searching.busy >= limits.MOST_SEARCHES // 2:
                raise TooMany(BUSY)
            return await self._preparer.run(self._searching, table.game, hints_for, table.state.sight(table.player))

        try:
            return await self._hints.get((table.id, table.position), advised)
        except (BrokenExecutor, TimeoutError):
            raise TooMany(BUSY) from None

    async def review(self, table: Table, replay: Replay) -> Review:
        async def reviewed() -> Review:
            await self._preparer.ready(table.game, to_search=True)
            if self._reviewing.busy >= limits.MOST_REVIEWS:
                raise TooMany(BUSY)
            arguments = table.game, replay.history.start, replay.steps, judged_stops(replay)
            return await self._preparer.run(self._reviewing, table.game, review_of, *arguments)

        try:
            return await self._reviews.get(table.id, reviewed)
        except (BrokenExecutor, TimeoutError):
            raise TooMany(BUSY) from None

    def close(self) -> None:
        self._reviewing.close()


def hints_for(sight: Sight, playouts: int | None = None, seed: int | None = None) -> list[Hint]:
    advice = coach.advise(sight, think=HINT_SECONDS, playouts=playouts, seed=seed)
    return [Hint(suggested(sight, move), prospect) for move, prospect, sound in advice if sound]


def judged_stops(replay: Replay) -> set[int]:
    """Those from which a person moved, or all of them at a table of bots."""
    kinds = [replay.author(stop).kind for stop in range(replay.last)]
    judged = BOT if set(kinds) == {BOT} else PERSON
    return {stop for stop, kind in enumerate(kinds) if kind == judged}
