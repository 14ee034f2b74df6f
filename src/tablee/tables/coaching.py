"""The coach at a table: hints during a game, and its review afterwards. The thinking is done in workers."""

import time
from collections.abc import Callable, Sequence
from concurrent.futures import BrokenExecutor
from functools import partial
from typing import NamedTuple, TypeVar

from tablee.bots import bot, coach
from tablee.core.events import Json
from tablee.core.game import Game
from tablee.core.state import CHANCE, OVER, Sight
from tablee.core.texts import N_
from tablee.tables import limits
from tablee.tables.recent import Recent
from tablee.tables.refusals import NotNow, TooMany
from tablee.tables.replay import Replay
from tablee.tables.table import Table
from tablee.tables.workers import Workers

HINTS_SHOWN = 3
HINT_SECONDS = 1.0
LONGEST_PLAN = 12
GRAPH_POINTS = 120
POINT_SECONDS = 0.02
MOVES_WEIGHED = 600
WEIGHING_SECONDS = 8.0
LONGEST_WEIGHING = 0.1
BLUNDERS_SHOWN = 5
SMALLEST_BLUNDER = 0.01
STRETCHES = (4, 16)
STRETCHING_SECONDS = 20.0
RESULTS_KEPT = 64
BUSY = N_("the coach is busy at other tables: try again in a moment")

T = TypeVar("T")


class Hint(NamedTuple):
    """`plan` is the advised move, then those that would follow it: one touch often makes several."""

    plan: list[str]
    chance: float


class Blunder(NamedTuple):
    stop: int
    seat: int
    move: str
    best: str
    cost: float


class Review(NamedTuple):
    """`chances` gives, at some of the replay's stops, each seat's chance of winning."""

    chances: dict[int, list[float]]
    blunders: list[Blunder]


class Coach:
    def __init__(self, searching: Workers) -> None:
        self._searching = searching
        self._reviewing = Workers(1, 15, 120.0)
        self._hints: Recent[list[Hint]] = Recent(RESULTS_KEPT)
        self._reviews: Recent[Review] = Recent(RESULTS_KEPT)

    async def hints(self, table: Table) -> list[Hint]:
        """For the seat to play, from its sight alone. Half of the workers are left to the bots."""
        if not table.settings.hints:
            raise NotNow(N_("the host has turned hints off"))

        async def advised() -> list[Hint]:
            if self._searching.busy >= limits.MOST_SEARCHES // 2:
                raise TooMany(BUSY)
            return await self._searching.run(hints_for, table.state.sight(table.player))

        try:
            return await self._hints.get((table.id, table.seq), advised)
        except (BrokenExecutor, TimeoutError):
            raise TooMany(BUSY) from None

    async def review(self, table: Table, replay: Replay) -> Review:
        """Of the people's moves, or of everyone's at a table of bots."""

        async def reviewed() -> Review:
            if self._reviewing.busy >= limits.MOST_REVIEWS:
                raise TooMany(BUSY)
            people = [number for number, seat in enumerate(table.seats) if seat.holder]
            seats = people or list(range(len(table.seats)))
            return await self._reviewing.run(
                review_of, table.game, replay.history.start, replay.steps, seats, replay.last
            )

        try:
            return await self._reviews.get(table.id, reviewed)
        except (BrokenExecutor, TimeoutError):
            raise TooMany(BUSY) from None

    def close(self) -> None:
        self._reviewing.close()


def hints_for(sight: Sight) -> list[Hint]:
    advice = coach.advise(sight, think=HINT_SECONDS)[:HINTS_SHOWN]
    return [Hint(_plan_from(sight, move), chance) for move, chance in advice]


def review_of(game: Game, start: Json, steps: Sequence[str], seats: Sequence[int], last_stop: int) -> Review:
    state, stop, until = game.start(start), 0, time.monotonic() + STRETCHING_SECONDS
    graphed = {round(point * last_stop / GRAPH_POINTS) for point in range(GRAPH_POINTS + 1)}
    chances: dict[int, list[float]] = {}
    choices: list[tuple[int, Sight, str]] = []
    for name in steps:
        if state.player != CHANCE:
            if stop in graphed:
                chances[stop] = thought_out(partial(coach.chances, state), POINT_SECONDS, until)
            if (
                state.player in seats
                and len(state.actions()) > 1
                and stop % (1 + last_stop // (5 * MOVES_WEIGHED)) == 0
            ):
                choices.append((stop, state.sight(state.player), name))
            stop += 1
        state.play(name)
    if state.player == OVER:
        chances[stop] = state.scores()
    return Review(chances, _blunders(choices[:: 1 + len(choices) // MOVES_WEIGHED]))


def thought_out(work: Callable[..., T], seconds: float, until: float) -> T:
    """On a busy machine a worker's seconds can pass while others run. It then tries again for longer, up to `until`."""
    began = time.process_time()
    result = work(think=seconds)
    for stretch in STRETCHES:
        if time.process_time() - began >= seconds / 3 or time.monotonic() > until:
            break
        began = time.process_time()
        result = work(think=stretch * seconds)
    return result


def _blunders(choices: Sequence[tuple[int, Sight, str]]) -> list[Blunder]:
    found, until = [], time.monotonic() + STRETCHING_SECONDS
    for stop, sight, move in choices:
        seconds = min(LONGEST_WEIGHING, WEIGHING_SECONDS / len(choices))
        best, cost = thought_out(partial(coach.regret, sight, move), seconds, until)
        if cost >= SMALLEST_BLUNDER:
            found.append(Blunder(stop, sight.player, move, best, cost))
    return sorted(found, key=lambda blunder: -blunder.cost)[:BLUNDERS_SHOWN]


def _plan_from(sight: Sight, move: str) -> list[str]:
    guess, normal, plan = sight.sample(0), bot("normal", seed=0), [move]
    guess.play(move)
    while guess.player == sight.seat and len(plan) < LONGEST_PLAN:
        plan.append(guess.name(normal.choose(guess.sight(sight.seat))))
        guess.play(plan[-1])
    return plan
