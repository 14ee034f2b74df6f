"""Playing a state on, to see who is likely to win it."""

from typing import Final, final

from tablee.bots.search.budget import Budget
from tablee.bots.search.dice import Dice
from tablee.bots.search.tree import Tree
from tablee.core.game import Game
from tablee.core.rng import Rng
from tablee.core.state import CHANCE, OVER, State

NO_ACTION: Final = -1
RIVALRY: Final = 0.5
HASTE: Final = 0.001


@final
class Playouts:
    """Those of one world meet the same luck. The last one leaves each seat's `chances`, and took `steps`."""

    def __init__(self, state: State, rng: Rng) -> None:
        self.game = state.game
        self.rng = rng
        self.dice = Dice(self.game.players, rng)
        self.evaluates = self.game.evaluate(state) is not None
        self.tree: Tree | None = None if has_heuristic(self.game) else Tree()
        self.start = state
        self.chances: list[float] = []
        self.steps = 0

    def enter_world(self, start: State) -> None:
        self.start = start
        self.dice.next_world(self.rng)

    def play(self, first: int, budget: Budget) -> bool:
        """Make that action, if any, and play on. False if the budget ran out first."""
        if budget.is_spent():
            return False
        game, dice, tree = self.game, self.dice, self.tree
        state = self.start.copy()
        whims = Rng(int(dice.world))
        dice.rewind()
        if tree is not None:
            tree.rewind()
        budget.spent += 1
        mover, turns, action = state.player, 0, first
        drawing = False
        self.steps = 0
        while state.player != OVER:
            player = state.player
            if player not in (CHANCE, mover):
                mover = player
                turns += 1
                dice.start_turn(player)
            if action == NO_ACTION:
                if self.evaluates and game.far_enough(self.start, state, turns):
                    break
                if player == CHANCE and not drawing:
                    dice.start_run(state.actions()[0])
                action = state.random_action(dice) if player == CHANCE else self.choose(state, whims)
            if budget.is_late():
                return False
            if tree is not None:
                tree.follow(player, action)
            state.perform(action)
            action, drawing = NO_ACTION, player == CHANCE
            self.steps += 1
        self.chances = glance(state)
        if tree is not None:
            tree.learn([self.merit(seat) for seat in range(game.players)])
        return True

    def choose(self, state: State, whims: Rng) -> int:
        tree = self.tree
        return self.game.instinct(state, whims) if tree is None else tree.choose(state.actions(), whims)

    def merit(self, seat: int) -> float:
        """The seat's chance, less a part of the others': a sole win beats a shared one, and a draw beats a loss.

        With no heuristic to press on, sooner is a little better, or a won game could be put off for ever.
        """
        others = 0.0
        for other, chance in enumerate(self.chances):
            if other != seat:
                others += chance
        merit = self.chances[seat] - RIVALRY * others / max(1, len(self.chances) - 1)
        return merit if self.tree is None else merit - HASTE * self.steps / (self.steps + 10)


def has_heuristic(game: Game) -> bool:
    kind: object = type(game)
    base: object = Game
    return any(getattr(kind, hook) is not getattr(base, hook) for hook in ("heuristic", "instinct"))


def glance(state: State) -> list[float]:
    """Each seat's chance with no playout: even shares, in a game with no evaluation."""
    if state.player == OVER:
        return state.scores()
    chances = state.game.evaluate(state)
    return [1 / state.game.players] * state.game.players if chances is None else chances


def mean_chances(state: State, rng: Rng, budget: Budget) -> list[float]:
    playouts = Playouts(state, rng)
    totals = [0.0] * state.game.players
    played = 0
    while not budget.is_spent():
        playouts.enter_world(state)
        if playouts.play(NO_ACTION, budget):
            played += 1
            for seat, chance in enumerate(playouts.chances):
                totals[seat] += chance
    return [total / played for total in totals] if played > 0 else glance(state)
