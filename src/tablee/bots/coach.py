"""Hints during a game, and the analysis after it. Each call takes `think` seconds, or else a repeatable `playouts`."""

import math
from typing import NamedTuple, SupportsIndex

from tablee.bots.search.budget import Budget
from tablee.bots.search.contest import SURE, Candidate, Contest
from tablee.bots.search.playout import mean_chances
from tablee.bots.simple import choices
from tablee.bots.strong import checked_playouts, checked_think
from tablee.core.game import Game
from tablee.core.rng import Rng
from tablee.core.state import OVER, Sight, State
from tablee.core.suggestion import suggested

FINALISTS = 3
SURE_FROM = 8  # worlds
LEAST_COST = 0.005
# How far behind the best move another may be, and still be worth naming.
MOST_CHANCE_LOST = 0.15
MOST_PLACES_LOST = 0.5
MOST_RISK_ADDED = 0.05
HINT_SECONDS = 1.0


class Prospect(NamedTuple):
    """After a move: the seat's chance of winning, its likely place, and its risk of a new wreck."""

    chance: float
    place: float
    risk: float


class Advice(NamedTuple):
    """A move is `sound` if it is the best, or was well tried and is not far behind."""

    move: str
    prospect: Prospect
    sound: bool


class Regret(NamedTuple):
    """A surely better move. `cost` weighs the win, the place and the wrecks together, a sure win being about 1."""

    best: str
    cost: float
    got: Prospect
    missed: Prospect


class Hint(NamedTuple):
    """`plan` is the advised move, then those that would follow it: one touch often makes several."""

    plan: list[str]
    prospect: Prospect


def hints_for(sight: Sight, playouts: int | None = None, seed: int | None = None) -> list[Hint]:
    advice = advise(sight, think=HINT_SECONDS, playouts=playouts, seed=seed)
    return [Hint(suggested(sight, move), prospect) for move, prospect, sound in advice if sound]


def advise(
    sight: Sight, *, think: float = 1.0, playouts: int | None = None, seed: SupportsIndex | None = None
) -> list[Advice]:
    """The moves worth a thought, from what the seat knows: the table's suggestion first, unless one is surely better.

    A lead that was not enough to come first is not reported: no move looks better than a sound one above it.
    """
    suggestion = _suggestion(sight)
    budget = _budget(sight.game, think, playouts)
    contest = Contest(sight, Rng(seed), suggestion)
    contest.enter_candidates(budget)
    if contest.challengers:
        contest.narrow_to(FINALISTS, budget)
    else:
        contest.play_on(budget)
    first, *others = contest.ranking()
    best = above = _prospect(contest, first)
    advice = [Advice(sight.name(first.action), best, True)]
    for candidate in others:
        own = _prospect(contest, candidate)
        told = Prospect(min(own.chance, above.chance), max(own.place, above.place), own.risk)
        sound = candidate.worlds >= SURE_FROM and candidate not in contest.dropped and _is_close(told, best)
        advice.append(Advice(sight.name(candidate.action), told, sound))
        above = told if sound else above
    return advice


def chances(
    state: State, *, think: float = 0.01, playouts: int | None = None, seed: SupportsIndex | None = None
) -> list[float]:
    """Each seat's chance of winning, with every secret known."""
    budget = _budget(state.game, think, playouts)
    return state.scores() if state.player == OVER else mean_chances(state, Rng(seed), budget)


def regret(
    sight: Sight, move: str, *, think: float = 0.03, playouts: int | None = None, seed: SupportsIndex | None = None
) -> Regret | None:
    """What a move cost, from what the seat knew. None if no other was surely better.

    Half of the budget finds the move that a hint would name. The rest compares the two in new worlds, since the best
    of many owes some of its lead to luck.
    """
    suggestion = _suggestion(sight)
    played = sight.sample(0).action_named(move)
    budget = _budget(sight.game, think, playouts)
    if len(sight.actions()) == 1:
        return None
    rng = Rng(seed)
    half = Budget(think / 2, playouts and playouts // 2)
    contest = Contest(sight, rng, suggestion)
    contest.enter_candidates(half)
    contest.narrow_to(1, half)
    best = Candidate(contest.ranking()[0].action)
    if best.action == played:
        return None
    budget.spent = half.spent
    duel = Contest(sight, rng, played)
    duel.challengers = [best]
    duel.play_on(budget)
    if best.worlds < SURE_FROM or best.gain() <= max(SURE * best.error(), LEAST_COST):
        return None
    return Regret(sight.name(best.action), best.gain(), _prospect(duel, duel.favourite), _prospect(duel, best))


def _suggestion(sight: Sight) -> int:
    choices(sight)
    return sight.sample(0).action_named(suggested(sight, most=1)[0])


def _prospect(contest: Contest, candidate: Candidate) -> Prospect:
    return Prospect(contest.chance_after(candidate), contest.place_after(candidate), contest.risk_after(candidate))


def _is_close(own: Prospect, best: Prospect) -> bool:
    return (
        best.chance - own.chance <= min(MOST_CHANCE_LOST, best.chance / 2 + LEAST_COST)
        and own.place - best.place <= MOST_PLACES_LOST
        and own.risk - best.risk <= MOST_RISK_ADDED
    )


def _budget(game: Game, think: float, playouts: int | None) -> Budget:
    """The game's tables are made first, once in each process: an analysis without them would be worth nothing."""
    think, playouts = checked_think(think), checked_playouts(playouts)
    game.prepare(math.inf)
    return Budget(think, playouts)
