"""The coach at a table: hints during a game, and its review afterwards. The thinking is done in workers."""

from concurrent.futures import BrokenExecutor

from tablee.bots.coach import Hint, hints_for
from tablee.bots.review import Review, review_of
from tablee.core.messages import N_
from tablee.core.state import CHANCE
from tablee.tables.bots.preparing import Preparer
from tablee.tables.bots.workers import PoolMaker, Workers
from tablee.tables.live.slow_work import SharedWork
from tablee.tables.model import limits
from tablee.tables.model.authors import BOT, PERSON
from tablee.tables.model.refusals import NotNow, TooMany
from tablee.tables.model.replay import Replay
from tablee.tables.model.table import Table

RESULTS_KEPT = 64
BUSY = N_("the coach is busy at other tables: try again in a moment")


class Coach:
    def __init__(self, searching: Workers, preparer: Preparer, new_pool: PoolMaker) -> None:
        self._searching, self._preparer = searching, preparer
        self._reviewing = Workers(new_pool, 1, 15, 120.0)
        self._hints: SharedWork[list[Hint]] = SharedWork(RESULTS_KEPT)
        self._reviews: SharedWork[Review] = SharedWork(RESULTS_KEPT)

    async def hints(self, table: Table) -> list[Hint]:
        """For the seat to play, from its sight alone. Half of the workers are left to the bots."""
        table.require_game()
        if not table.settings.hints:
            raise NotNow(N_("the host has turned hints off"))
        if table.state.player == CHANCE:
            raise NotNow(N_("a die must be rolled first"))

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


def judged_stops(replay: Replay) -> set[int]:
    """Those from which a person moved, or all of them at a table of bots."""
    kinds = [replay.author(stop).kind for stop in range(replay.last)]
    judged = BOT if set(kinds) == {BOT} else PERSON
    return {stop for stop, kind in enumerate(kinds) if kind == judged}
