"""The coach's review of a finished game: the chances as it went, and the moves that cost most. It runs in a worker."""

import time
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from tablee.bots import coach
from tablee.bots.search.playout import writes
from tablee.core.events import Json
from tablee.core.game import Game
from tablee.core.state import CHANCE, OVER, Sight, State
from tablee.core.suggestion import LONGEST_PLAN, as_planned, suggested

GRAPH_POINTS = 120
POINT_SECONDS = 0.02
MOVES_WEIGHED = 600
WEIGHING_SECONDS = 8.0
LONGEST_WEIGHING = 0.1
BLUNDERS_SHOWN = 5
SUSPECTS = 3  # the choices before a wreck that may have led to it
SUSPECT_PLAYOUTS = 300
# The least loss that is worth a word.
LEAST_CHANCE = 0.01
LEAST_PLACE = 0.1
LEAST_RISK = 0.03
PLAINLY_WRONG = 0.25
STRETCHES = (4, 16)
STRETCHING_SECONDS = 20.0

T = TypeVar("T")


class Blunder(NamedTuple):
    """The plan `made` from that stop, and a `better` one. A `fatal` one came before a wreck: it may have no better."""

    stop: int
    seat: int
    made: list[str]
    better: list[str]
    regret: coach.Regret | None
    fatal: bool


class Review(NamedTuple):
    """`chances` gives, at some of the replay's stops, each seat's chance of winning."""

    chances: dict[int, list[float]]
    blunders: list[Blunder]


class Decision(NamedTuple):
    state: State
    steps: Sequence[str]


def review_of(game: Game, start: Json, steps: Sequence[str], judged: Collection[int]) -> Review:
    """Only the moves made from the stops in `judged` are weighed."""
    choices, wrecks, last = _survey(game, start, steps, judged)
    graphed = {round(point * last / GRAPH_POINTS) for point in range(GRAPH_POINTS + 1)}
    wanted = set(choices[:: 1 + len(choices) // MOVES_WEIGHED]).union(*wrecks)
    chances: dict[int, list[float]] = {}
    weighed: dict[int, Decision] = {}
    until = time.monotonic() + STRETCHING_SECONDS
    for stop, (state, made) in enumerate(_stops(game, start, steps)):
        if stop in graphed:
            chances[stop] = thought_out(partial(coach.chances, state), POINT_SECONDS, until)
        if stop in wanted:
            weighed[stop] = Decision(state.copy(), steps[made : made + LONGEST_PLAN])
    return Review(chances, _blunders(weighed, wrecks))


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


def _stops(game: Game, start: Json, steps: Sequence[str]) -> Iterator[tuple[State, int]]:
    """One state, played on from stop to stop, with the number of steps made."""
    state = game.start(start)
    for made, name in enumerate(steps):
        if state.player != CHANCE:
            yield state, made
        state.play(name)
    if state.player != CHANCE:
        yield state, len(steps)


def _survey(
    game: Game, start: Json, steps: Sequence[str], judged: Collection[int]
) -> tuple[list[int], list[list[int]], int]:
    """The judged stops that offered a choice, those that came just before each wreck, and the last stop."""
    choices: list[list[int]] = [[] for _ in range(game.players)]
    counted, wrecks, stop = [0] * game.players, [], 0
    for stop, (state, made) in enumerate(_stops(game, start, steps)):
        for seat, own in enumerate(choices):
            count = game.wrecks(state, seat)
            if count > counted[seat] and own and own[-1] in judged:
                wrecks.append([each for each in own[-SUSPECTS:] if each in judged])
            counted[seat] = count
        if made < len(steps) and state.player != OVER and len(state.actions()) > 1:
            choices[state.player].append(stop)
    return sorted(each for own in choices for each in own if each in judged), wrecks, stop


def _blunders(choices: dict[int, Decision], wrecks: Sequence[Sequence[int]]) -> list[Blunder]:
    regrets = _regrets(choices, {stop for suspects in wrecks for stop in suspects})
    fatal = {_culprit(suspects, regrets) for suspects in wrecks}
    listed = [_blunder(stop, choices[stop], regrets.get(stop), True) for stop in sorted(fatal)]
    for stop in sorted(regrets.keys() - fatal, key=lambda stop: -regrets[stop].cost):
        if len(listed) >= BLUNDERS_SHOWN:
            break
        blunder = _blunder(stop, choices[stop], regrets[stop], False)
        if not any(_overlap(blunder, other) for other in listed):
            listed.append(blunder)
    return sorted(listed, key=lambda blunder: -blunder.regret.cost if blunder.regret else 0)


def _regrets(choices: dict[int, Decision], suspects: Collection[int]) -> dict[int, coach.Regret]:
    found, until = {}, time.monotonic() + STRETCHING_SECONDS
    for stop, (state, steps) in choices.items():
        sight = state.sight(state.player)
        weigh = partial(coach.regret, sight, steps[0])
        if stop in suspects:
            regret = weigh(playouts=SUSPECT_PLAYOUTS, seed=stop)
        else:
            regret = thought_out(weigh, min(LONGEST_WEIGHING, WEIGHING_SECONDS / len(choices)), until)
        if regret and _is_worth_a_word(regret, sight, steps[0]):
            found[stop] = regret
    return found


def _is_worth_a_word(regret: coach.Regret, sight: Sight, move: str) -> bool:
    """Nobody is blamed for taking the table's advice, unless it was plainly wrong."""
    if regret.cost < PLAINLY_WRONG and writes(sight.game, "heuristic") and move == suggested(sight, most=1)[0]:
        return False
    return lost_chance(regret) or lost_place(regret) or added_risk(regret)


def lost_chance(regret: coach.Regret) -> bool:
    return regret.missed.chance - regret.got.chance >= LEAST_CHANCE


def lost_place(regret: coach.Regret) -> bool:
    return regret.got.place - regret.missed.place >= LEAST_PLACE


def added_risk(regret: coach.Regret) -> bool:
    return regret.got.risk - regret.missed.risk >= LEAST_RISK


def _culprit(suspects: Sequence[int], regrets: dict[int, coach.Regret]) -> int:
    """The last choice that took a needless risk, or else the last of all."""
    return max((stop for stop in suspects if stop in regrets and added_risk(regrets[stop])), default=suspects[-1])


def _blunder(stop: int, choice: Decision, regret: coach.Regret | None, fatal: bool) -> Blunder:
    sight = choice.state.sight(choice.state.player)
    better = suggested(sight, regret.best) if regret else []
    return Blunder(stop, sight.player, as_planned(sight, choice.steps), better, regret, fatal)


def _overlap(one: Blunder, other: Blunder) -> bool:
    return one.stop < other.stop + len(other.made) and other.stop < one.stop + len(one.made)
