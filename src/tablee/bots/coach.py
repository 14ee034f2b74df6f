"""Hints during a game, and the analysis after it. Each call takes `think` seconds, or else a repeatable `playouts`."""

import math
from typing import NamedTuple, SupportsIndex

from tablee.bots.budgets import checked_playouts, checked_think
from tablee.bots.search.budget import Budget
from tablee.bots.search.contest import Contest, Entrant
from tablee.bots.search.playout import mean_chances
from tablee.bots.simple import choices
from tablee.core.game import Game
from tablee.core.rng import Rng
from tablee.core.state import OVER, Sight, State

FINALISTS = 3
SURE = 2.5  # standard errors: of a hundred moves as good as the best, fewer than one is called a mistake
SURE_FROM = 8  # worlds
LEAST_COST = 0.005


class Advice(NamedTuple):
    """A move, and the seat's chance of winning after it."""

    move: str
    chance: float


class Regret(NamedTuple):
    """The best move, and the chance of winning lost by not making it. With no sure loss, the move made and 0."""

    best: str
    cost: float


def advise(
    sight: Sight, *, think: float = 1.0, playouts: int | None = None, seed: SupportsIndex | None = None
) -> list[Advice]:
    """The moves worth a thought, best first, from what the seat knows. The first few are the best measured."""
    choices(sight)
    budget = _budget(sight.game, think, playouts)
    contest = Contest(sight, Rng(seed))
    contest.enter_candidates(budget)
    if contest.challengers:
        contest.narrow_to(FINALISTS, budget)
    else:
        contest.play_on(budget)
    advice, ceiling = [], 1.0
    for entrant in contest.ranking():
        ceiling = min(ceiling, contest.chance_after(entrant))
        advice.append(Advice(sight.name(entrant.action), ceiling))
    return advice


def chances(
    state: State, *, think: float = 0.01, playouts: int | None = None, seed: SupportsIndex | None = None
) -> list[float]:
    """Each seat's chance of winning, with every secret known."""
    budget = _budget(state.game, think, playouts)
    return state.scores() if state.player == OVER else mean_chances(state, Rng(seed), budget)


def regret(
    sight: Sight, move: str, *, think: float = 0.03, playouts: int | None = None, seed: SupportsIndex | None = None
) -> Regret:
    """What a move cost, from what the seat knew.

    Half of the budget finds the best move. The rest compares the two in new worlds, since the best of many owes some
    of its lead to luck.
    """
    actions = choices(sight)
    played = sight.sample(0).action_named(move)
    budget = _budget(sight.game, think, playouts)
    if len(actions) == 1:
        return Regret(move, 0.0)
    rng = Rng(seed)
    half = Budget(think / 2, playouts and playouts // 2)
    contest = Contest(sight, rng)
    contest.enter_candidates(half)
    contest.narrow_to(1, half)
    best = Entrant(contest.ranking()[0].action)
    if best.action == played:
        return Regret(move, 0.0)
    budget.spent = half.spent
    duel = Contest(sight, rng)
    duel.favourite, duel.challengers = Entrant(played), [best]
    duel.play_on(budget)
    if best.worlds < SURE_FROM or best.gain() <= SURE * best.error() or best.chance_gains < LEAST_COST * best.worlds:
        return Regret(move, 0.0)
    return Regret(sight.name(best.action), best.chance_gains / best.worlds)


def _budget(game: Game, think: float, playouts: int | None) -> Budget:
    """The game's tables are made first, once in each process: an analysis without them would be worth nothing."""
    think, playouts = checked_think(think), checked_playouts(playouts)
    game.prepare(math.inf)
    return Budget(think, playouts)
