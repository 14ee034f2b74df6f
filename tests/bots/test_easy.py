"""The `easy` bot in a game that writes no novice of its own."""

from collections import Counter

import tablee
from tests.bots import outside


def played(state):
    bot = tablee.bot("easy", seed=1)
    return Counter(bot.choose(state.sight(state.player)) for _ in range(200))


class Slope(outside.Outside):
    """Move 0 is the best, 1 is nearly as good, 2 is far worse, and 3 looks as good but is a wreck."""

    def legal(self, steps):
        return [0, 1, 2, 3]

    def winners(self, steps):
        return [0] if len(steps) == 2 else None

    def heuristic(self, state, rng):
        return 0

    def evaluate(self, state):
        return [[0.5, 0.45, 0.1, 0.5][state.steps[0]]]

    def wrecks(self, state, seat):
        return state.steps.count(3)


class Eager(outside.Dawdle):
    def heuristic(self, state, rng):
        return 1


def test_it_mostly_plays_well_and_slips_only_into_what_is_nearly_as_good():
    made = played(outside.start(Slope))
    assert set(made) == {0, 1}
    assert 25 < made[1] < 75


def test_with_no_evaluation_it_still_takes_a_win():
    assert set(played(outside.start(Eager))) == {1}
