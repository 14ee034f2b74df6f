"""A win rate with much of the luck taken out, by control variates, so that slow bots need fewer games.

The luck of a run of chance steps is how the game's evaluation rates its outcome, less how it rates other outcomes of
the same run. Its mean is zero however poor the evaluation is, so taking it out narrows the interval and adds no bias.
"""

import math

import numpy as np

import tablee

OTHER_OUTCOMES = 16


class Luck:
    """One seat's, summed over a game: as it looked at once, and after the heuristic's play up to the next draw."""

    def __init__(self, seat: int, seed: int) -> None:
        self.seat = seat
        self.rng = tablee.Rng(seed)
        self.sums = np.zeros(2)

    def draw(self, state: tablee.State, dice: tablee.Rng) -> None:
        """Make the run of chance steps that is due."""
        others = [self.ratings(drawn(state.copy(), self.rng)) for _ in range(OTHER_OUTCOMES)]
        self.sums += self.ratings(drawn(state, dice).copy()) - np.mean(others, axis=0)

    def ratings(self, state: tablee.State) -> list[float]:
        at_once = self.rating(state)
        while state.player >= 0:
            state.apply(state.game.heuristic(state, self.rng))
        return [at_once, self.rating(state)]

    def rating(self, state: tablee.State) -> float:
        chances = state.scores() if state.player == tablee.OVER else state.game.evaluate(state)
        return chances[self.seat] if chances else 0.0


def drawn(state: tablee.State, dice: tablee.Rng) -> tablee.State:
    while state.player == tablee.CHANCE:
        state.apply(state.random_action(dice))
    return state


def without_luck(wins: list[float], lucks: list[list[float]]) -> tuple[float, float]:
    """The win rate at no luck, by least squares, and its standard error, by the jackknife."""
    inputs = np.column_stack([np.ones(len(wins)), lucks])
    solver = np.linalg.pinv(inputs)
    fitted = solver @ wins
    leverages = np.einsum("ij,ji->i", inputs, solver)
    pulls = solver[0] * (wins - inputs @ fitted) / (1 - leverages)
    return float(fitted[0]), math.sqrt(pulls @ pulls)
