"""Small games with no heuristic or evaluation, written as outside games are: interpreted, on what `tablee` exports."""

import time

import tablee

LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]


class Steps(tablee.State):
    """The game reads all that it needs from the steps made so far."""

    def __init__(self, game, steps):
        super().__init__(game)
        self.steps = steps
        self.settle()

    def settle(self):
        self.winners = self.game.winners(self.steps)
        self.player = tablee.OVER if self.winners is not None else self.game.to_play(self.steps)

    def actions(self):
        return [] if self.player == tablee.OVER else self.game.legal(self.steps)

    def name(self, action):
        return str(action)

    def perform(self, action):
        self.steps = [*self.steps, action]
        self.settle()

    def copy(self):
        return Steps(self.game, self.steps)

    def position(self):
        return {"steps": self.steps}

    def result(self):
        places = [1 if seat in self.winners else 2 for seat in range(self.game.players)]
        return {"winners": self.winners, "places": places, "points": None, "reason": "end"}


class Outside(tablee.Game):
    action_bound = 9

    def setup(self, position):
        return Steps(self, [step.number(0, 8) for step in position["steps"].items(100)])

    def to_play(self, steps):
        return len(steps) % self.players

    def legal(self, steps):
        return [0, 1]


class Noughts(Outside):
    """Noughts and crosses, in which a draw is a win for both."""

    def legal(self, steps):
        return [square for square in range(9) if square not in steps]

    def winners(self, steps):
        last = (len(steps) - 1) % 2
        own = set(steps[last::2])
        if any(own.issuperset(line) for line in LINES):
            return [last]
        return [0, 1] if len(steps) == 9 else None


class Dawdle(Outside):
    """All win as soon as one plays 1, and after sixty steps anyway."""

    def winners(self, steps):
        return list(range(self.players)) if 1 in steps or len(steps) == 60 else None


class Gamble(Outside):
    """Bet 0 wins on two faces of a die, and bet 1 on four."""

    def to_play(self, steps):
        return tablee.CHANCE if steps else 0

    def legal(self, steps):
        return list(range(6)) if steps else [0, 1]

    def winners(self, steps):
        return None if len(steps) < 2 else [0] if (steps[1] < 2) == (steps[0] == 0) else []


class EvenGamble(Gamble):
    """Each bet wins on three faces."""

    def winners(self, steps):
        return None if len(steps) < 2 else [0] if sum(steps) % 2 else []


class Misled(Gamble):
    def heuristic(self, state, rng):
        return 0

    def evaluate(self, state):
        return [0]


class Bold(Gamble):
    """Bet 0 is the table's. Bet 1 is the instinct's, and seems just a little better."""

    def heuristic(self, state, rng):
        return 0

    def instinct(self, state, rng):
        return 1

    def evaluate(self, state):
        return [0.51 if state.steps == [1] else 0.5]

    def far_enough(self, start, state, turns):
        return bool(state.steps)


class Beaten(Outside):
    """Seat 2 wins whatever is played. Seat 0 comes second by playing 1, or else last. To play 2 is a wreck."""

    def legal(self, steps):
        return [0, 1, 2] if not steps else [0]

    def winners(self, steps):
        return [2] if len(steps) == 3 else None

    def heuristic(self, state, rng):
        return 0

    def evaluate(self, state):
        return [0, 0, 1]

    def evaluate_places(self, state):
        return [2, 3, 1] if state.steps[:1] == [1] else [3, 2, 1]

    def far_enough(self, start, state, turns):
        return turns > 0

    def wrecks(self, state, seat):
        return int(seat == 0 and state.steps[:1] == [2])


class Marathon(Outside):
    """Two thousand choices that change nothing, but that to play 2 is a wreck."""

    def setup(self, position):
        return Steps(self, [step.number(0, 8) for step in position["steps"].items(2000)])

    def legal(self, steps):
        return [0, 2]

    def winners(self, steps):
        return [0] if len(steps) == 2000 else None

    def heuristic(self, state, rng):
        return 0

    def evaluate(self, state):
        return [1]

    def far_enough(self, start, state, turns):
        return len(state.steps) > len(start.steps)

    def wrecks(self, state, seat):
        return state.steps.count(2)


class Lure(Outside):
    """The first move looks best as 0, and two steps later as 1. Nothing else is chosen."""

    depth = 3

    def legal(self, steps):
        return [0] if steps else [0, 1]

    def winners(self, steps):
        return [] if len(steps) == 10 else None

    def heuristic(self, state, rng):
        return 0

    def evaluate(self, state):
        return [0.9 if state.steps[:1] == [int(len(state.steps) >= 3)] else 0.1]

    def far_enough(self, start, state, turns):
        return len(state.steps) > len(start.steps)

    def search_depth(self):
        return self.depth


class Endless(Outside):
    """Far too slow for one playout to be finished."""

    def winners(self, steps):
        time.sleep(0.001)
        return [] if len(steps) == 10**6 else None


def start(kind, players=1, steps=()):
    seats = tablee.Number(name="players", label="Players", help="Seats.", low=1, high=3, default=players)
    spec = tablee.GameSpec(id="outside", title="Outside", summary="A toy.", credit="Ours.", game=kind, options=[seats])
    return kind(spec, {"players": players}, 1).start({"steps": list(steps)})
