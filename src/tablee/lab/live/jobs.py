"""The two things that a page may ask for: to measure variants, and to balance one.

These run on the event loop, and only add up: their host has all games played and all sums done in its workers.
"""

import asyncio
import pickle
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Protocol, TypeVar

from tablee.core.errors import InvalidOption
from tablee.core.events import Json
from tablee.core.messages import N_
from tablee.core.spec import GameSpec
from tablee.files.variants import Variant
from tablee.lab.batches import play_packed
from tablee.lab.experiment import VARIANT, Experiment, spec_for
from tablee.lab.live.aims import Aim, EvenWins, Reading
from tablee.lab.live.search import Lever, Point, Proposal, options_at, propose
from tablee.lab.totals import ALL_WATCHED_UP_TO, Totals

LONGEST_RUN = 600.0  # seconds of work
# A search takes this long, but on a slow machine it goes on for the fewest games that can tell anything.
SEARCH_SECONDS, LONGEST_SEARCH = 70.0, 300.0
FEWEST_SEARCHED, MOST_SEARCHED = 15_000, 150_000
TRIALS_IN_A_SEARCH, SMALLEST_TRIAL, LARGEST_TRIAL = 45, 10, 1200
CHECK_SECONDS, LONGEST_CHECK = 35.0, 120.0
FEWEST_CHECKED, MOST_CHECKED = 2000, 10_000
MOST_ATTEMPTS = 3

T = TypeVar("T")


class Host(Protocol):
    @property
    def width(self) -> int:
        """How many calls it can make at once."""

    @property
    def seconds(self) -> float:
        """How long this job has been at work."""

    async def call(self, call: Callable[..., T], *arguments: object) -> T:
        """In a worker, once somebody is watching."""


@dataclass
class Searching:
    """`best` is the variant to trust so far, and `share` how much of this attempt's budget is spent."""

    aim: Aim
    attempt: int = 1
    mixes: int = 0
    games: int = 0
    share: float = 0.0
    best: Json | None = None
    is_checking: bool = False


@dataclass
class Progress:
    """All that is shown of a job. The experiment is pickled once, since it may hold a track."""

    packed: bytes
    totals: Totals
    search: Searching | None = None
    is_cut: bool = False


@dataclass
class Measuring:
    experiment: Experiment
    progress: Progress = field(init=False)

    def __post_init__(self) -> None:
        self.progress = Progress(pickle.dumps(self.experiment), Totals(len(self.experiment.variants)))

    async def work(self, host: Host) -> None:
        progress = self.progress
        await Batches(host).play(progress.packed, progress.totals, range(self.experiment.games))
        progress.is_cut = progress.totals.games < self.experiment.games


class Balancing:
    """It searches, then checks its answer on seeds that it has not seen. If that fails, it searches on."""

    def __init__(self, start: Experiment, given: Json, levers: Sequence[Lever], aim: Aim) -> None:
        """`given` are the options of the one variant of `start` as they were asked for."""
        self._start, self._given, self._levers, self._aim = start, given, levers, aim
        self._origin = tuple(lever.start for lever in levers)
        self._trials: dict[Point, Totals] = {}
        self._search = Searching(aim)
        self.progress = Progress(pickle.dumps(start), Totals(1), self._search)

    async def work(self, host: Host) -> None:
        batches, search = Batches(host), self._search
        await self._try(batches, self._origin, SMALLEST_TRIAL * host.width)
        if isinstance(self._aim, EvenWins) and len(self._aim.rates(self._trials[self._origin])) < 2:
            raise InvalidOption(N_("under these options there is nothing to even out: it takes several players"))
        while True:
            proposal = await self._searched(host, batches)
            checked = await self._checked(host, batches, proposal.best)
            reading = self._aim.read(checked)
            is_hopeless = proposal.miss > 1 and not proposal.trials
            is_late = host.seconds > LONGEST_RUN - SEARCH_SECONDS - LONGEST_CHECK
            if reading.worst <= 1 or is_hopeless or is_late or search.attempt == MOST_ATTEMPTS:
                return
            answer = Totals(1)
            answer.games, answer.sheets = checked.games, checked.sheets[-1:]
            self._trials.setdefault(proposal.best, Totals(1)).add(answer)
            search.attempt, search.is_checking, search.share = search.attempt + 1, False, 0.0

    async def _searched(self, host: Host, batches: "Batches") -> Proposal:
        search, began, before = self._search, host.seconds, self._search.games
        while True:
            readings = {point: self._aim.read(totals) for point, totals in self._trials.items()}
            proposal = await host.call(_proposed, self._start.game, self._given, self._levers, readings)
            search.best, search.mixes = self._options(proposal.best), len(self._trials)
            seconds, games = host.seconds - began, search.games - before
            usual = min(seconds / SEARCH_SECONDS, games / FEWEST_SEARCHED)
            search.share = max(usual, seconds / LONGEST_SEARCH, games / MOST_SEARCHED)
            if not proposal.trials or search.share >= 1 or host.seconds > LONGEST_RUN - LONGEST_CHECK:
                return proposal
            for point in proposal.trials:
                budget = batches.games_in(SEARCH_SECONDS, FEWEST_SEARCHED, LONGEST_SEARCH)
                await self._try(batches, point, min(LARGEST_TRIAL, max(SMALLEST_TRIAL, budget // TRIALS_IN_A_SEARCH)))

    async def _try(self, batches: "Batches", point: Point, games: int) -> None:
        """No two trials share a game's number, and numbers this high have few of their events counted."""
        experiment = replace(self._start, variants=[Variant("", self._options(point))])
        first, totals = ALL_WATCHED_UP_TO + self._search.games, self._trials.setdefault(point, Totals(1))
        await batches.play(pickle.dumps(experiment), totals, range(first, first + games))
        self._search.games += games

    async def _checked(self, host: Host, batches: "Batches", point: Point) -> Totals:
        variants = list(self._start.variants)
        if point != self._origin:
            variants.append(await host.call(_settled, self._start.game, self._options(point)))
        games = batches.games_in(CHECK_SECONDS, FEWEST_CHECKED * len(variants), LONGEST_CHECK) // len(variants)
        games = min(MOST_CHECKED, max(SMALLEST_TRIAL, round(games, -2)))
        seed, compared = self._start.seed + self._search.attempt, VARIANT if len(variants) > 1 else None
        check = replace(self._start, variants=variants, compared=compared, games=games, seed=seed)
        progress = self.progress = Progress(pickle.dumps(check), Totals(len(variants)), self._search)
        self._search.is_checking = True
        await Batches(host).play(progress.packed, progress.totals, range(games))
        progress.is_cut = progress.totals.games < games
        return progress.totals

    def _options(self, point: Point) -> Json:
        return self._given | options_at(self._levers, point)


class Batches:
    """Has games played in short batches, one for each worker at a time, and learns how fast they go."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._size = 1
        self._games, self._seconds = 0, 1e-9

    async def play(self, packed: bytes, totals: Totals, numbers: range) -> None:
        """At any moment `totals` hold the first games, as a shorter run would have played them."""
        host = self._host
        while numbers and (host.seconds < LONGEST_RUN or not totals.games):
            size = min(self._size, -(-len(numbers) // host.width))
            shares = [share for lane in range(host.width) if (share := numbers[lane * size : (lane + 1) * size])]
            for batch in await asyncio.gather(*(host.call(play_packed, packed, share) for share in shares)):
                totals.add(batch.totals)
                if batch.failure:
                    raise batch.failure
                self._games, self._seconds = self._games + batch.totals.games, self._seconds + batch.seconds
                self._size = batch.next_size
            numbers = numbers[host.width * size :]

    def games_in(self, seconds: float, fewest: int, longest: float) -> int:
        """How many games take that long, or else `fewest`, if they do not take over `longest`."""
        rate = self._host.width * self._games / self._seconds
        return int(max(rate * seconds, min(fewest, rate * longest)))


def _proposed(game: str | GameSpec, given: Json, levers: Sequence[Lever], trials: dict[Point, Reading]) -> Proposal:
    return propose(spec_for(game), given, levers, trials)


def _settled(game: str | GameSpec, options: Json) -> Variant:
    """It is named when it is shown, in the language of that moment."""
    return Variant("", spec_for(game).build(options).options)
