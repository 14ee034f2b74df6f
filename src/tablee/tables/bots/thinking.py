"""The moves of bots. Those that search, and the operator's, have workers of their own: the quick ones never wait."""

import asyncio
import logging
from collections.abc import Callable, Mapping

from tablee.bots import BOTS, bot
from tablee.core.rng import Rng
from tablee.core.state import Sight
from tablee.tables.bots.preparing import Preparer
from tablee.tables.bots.workers import PoolMaker, Workers
from tablee.tables.live.slow_work import SetUpThread
from tablee.tables.model.limits import MOST_SEARCHES

QUICK_BOTS = ("random", "easy", "normal")
QUICK_WORKERS = 2
GUEST_WORKERS = 2
THINK_SECONDS = 0.5
LONGEST_THOUGHT = 60.0

Guests = Mapping[str, Callable[[Sight], int]]  # the operator's own bots, by the names under which they are offered

log = logging.getLogger(__name__)


class BotWorkers:
    def __init__(self, set_up: SetUpThread, new_pool: PoolMaker, guests: Guests | None = None) -> None:
        self.guests = guests or {}
        self.quick = Workers(new_pool, QUICK_WORKERS, 0, LONGEST_THOUGHT)
        self.searching = Workers(new_pool, MOST_SEARCHES, 10, LONGEST_THOUGHT)
        self._for_guests = Workers(new_pool, GUEST_WORKERS, 10, LONGEST_THOUGHT)
        self.preparer = Preparer(set_up, new_pool)

    def offers(self, name: str) -> bool:
        return name in BOTS or name in self.guests

    async def choose(self, name: str, sight: Sight) -> str:
        """The bot's move, or any legal one if it fails."""
        spec = sight.game.spec
        if spec.secrets and spec.private_hands:  # a quick answer would tell that the hand left no choice
            pause = asyncio.sleep(0 if name in QUICK_BOTS else THINK_SECONDS)
            return (await asyncio.gather(self._think(name, sight), pause))[0]
        moves = sight.moves()
        return moves[0] if len(moves) == 1 else await self._think(name, sight)

    def close(self) -> None:
        self.quick.close()
        self.searching.close()
        self._for_guests.close()
        self.preparer.close()

    async def _think(self, name: str, sight: Sight) -> str:
        if name != "random":
            await self.preparer.ready(sight.game, to_search=name not in (*QUICK_BOTS, *self.guests))
        actions = sight.actions()
        try:
            action = await self._ask(name, sight)
            if action in actions:
                return sight.name(action)
            log.error("the bot %s chose an illegal action in %s, so it moves at random", name, sight.game.id)
        except Exception as error:  # noqa: BLE001 - whatever a bot does, the game goes on
            log.error("the bot %s failed in %s, so it moves at random: %r", name, sight.game.id, error)
        return sight.name(Rng().pick(actions))

    async def _ask(self, name: str, sight: Sight) -> int:
        if name in self.guests:
            return await self.preparer.run(self._for_guests, sight.game, self.guests[name], sight)
        if name not in QUICK_BOTS and self.searching.are_all_busy:
            name = "normal"
        workers = self.quick if name in QUICK_BOTS else self.searching
        return await self.preparer.run(workers, sight.game, _choice, name, sight)


def _choice(name: str, sight: Sight) -> int:
    return bot(name, think=THINK_SECONDS).choose(sight)
