"""Plays a stretch of a run's games. Each game depends on the run's seed and its own number, and on nothing else."""

import pickle
import random
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache

from tablee.bots.entrants import BotFailed
from tablee.core.rng import Rng
from tablee.core.state import State
from tablee.lab.experiment import Experiment
from tablee.lab.loop import Played, play
from tablee.lab.totals import COUNTS, COURSE, CUT_SHORT, ENDINGS, Notes, Totals, is_watched, shares_of
from tablee.research.study import Study, ordinal

BOT, SEAT, HALF_WAY = "bot", "seat", "place_at_half_way"
SECONDS_A_BATCH = 0.25
MOST_GROWTH = 4
SEATS = [ordinal(seat) for seat in range(1, 101)]


@dataclass(frozen=True)
class Batch:
    """If a bot failed, the totals stop before that game."""

    numbers: range
    totals: Totals
    seconds: float
    failure: BotFailed | None = None

    @property
    def next_size(self) -> int:
        games = len(self.numbers)
        return max(1, min(MOST_GROWTH * games, int(games * SECONDS_A_BATCH / max(self.seconds, 1e-6))))


def play_batch(experiment: Experiment, numbers: range) -> Batch:
    started = time.perf_counter()
    totals, failure = Totals(len(experiment.variants)), None
    openings = [(study, study.game.start()) for study in experiment.studies]
    with _random_restored():
        for number in numbers:
            try:
                totals.note([_play(experiment, study, opening, number) for study, opening in openings])
            except BotFailed as error:
                failure = BotFailed(f"{error}, in game {number + 1} of seed {experiment.seed}")
                failure.__cause__ = error.__cause__
                break
    return Batch(numbers, totals, time.perf_counter() - started, failure)


def play_packed(packed: bytes, numbers: range) -> Batch:
    return play_batch(unpacked(packed), numbers)


@lru_cache(maxsize=4)
def unpacked(packed: bytes) -> Experiment:
    """A worker unpickles an experiment once for all its batches."""
    experiment: Experiment = pickle.loads(packed)
    return experiment


def _play(experiment: Experiment, study: Study, opening: State, number: int) -> Notes:
    """The dice have a stream of their own, so that variants roll alike for as long as they play alike."""
    seeds = Rng(experiment.seed << 32 | number)
    dice = Rng(_seed_from(seeds))
    seating = experiment.seating(study.game.players, number)
    if any(entrant.own for entrant in experiment.entrants):
        random.seed(_seed_from(seeds.copy()) + 1)  # users' bots often draw on the global generator
    players = [entrant.seated(_seed_from(seeds), experiment.playouts) for entrant in seating]
    watched = is_watched(number)
    return _notes(study, play(opening, players, dice, study, watched), [entrant.name for entrant in seating], watched)


def _notes(study: Study, played: Played, bots: list[str], watched: bool) -> Notes:
    state, events, rounds = played.last, played.events, len(played.leaders)
    outcome = state.outcome()
    winners = outcome["winners"]
    labels = {BOT: bots, SEAT: SEATS[: len(bots)], **study.dimensions(played.first, state)}
    numbers = {
        (ENDINGS, ENDINGS, outcome["reason"]): 1,
        (COURSE, COURSE, "rounds"): rounds,
        (COURSE, COURSE, "moves"): played.moves,
    }
    if any(played.leaders):
        numbers[COURSE, COURSE, "lead_changes"] = played.lead_changes(winners)
        if leaders := played.leaders[rounds // 2]:
            labels[HALF_WAY] = ["ahead" if seat in leaders else "behind" for seat in range(len(bots))]
    if outcome["points"]:
        numbers[COURSE, COURSE, "top_score"] = max(outcome["points"])
    for table, row, amount in study.counts(state, events) if watched else ():
        key = (COUNTS, table, row)
        numbers[key] = numbers.get(key, 0) + amount
    shares = {dimension: shares_of(each, winners) for dimension, each in labels.items()}
    heat = list(study.heat(state, events)) if watched else []
    return Notes(shares, numbers, heat, rounds, outcome["reason"] == CUT_SHORT)


def _seed_from(rng: Rng) -> int:
    return rng.word() << 32 | rng.word()


@contextmanager
def _random_restored() -> Iterator[None]:
    before = random.getstate()
    try:
        yield
    finally:
        random.setstate(before)
