"""Playing a state on, to see who is likely to win it."""

from typing import Final, final

from tablee.bots.search.budget import Budget
from tablee.bots.search.dice import Dice
from tablee.bots.search.tree import Tree
from tablee.core.game import Game
from tablee.core.rng import Rng
from tablee.core.state import CHANCE, OVER, State

NO_ACTION: Final = -1
NO_SEAT: Final = -1
RIVALRY: Final = 0.5
HASTE: Final = 0.001
LAST_PLACE: Final = 0.5  # what it costs beside first place, where a sure win is worth 1
WRECK: Final = 1.0


@final
class Playouts:
    """Those of one world meet the same luck. The last one leaves each seat's `chances`, and took `steps`.

    `seat` follows the instinct, and the others the heuristic: they are not likely to think as it does.
    The coach's are played as the table would suggest, and also leave the `place` and `wrecks` of the seat coached.
    """

    def __init__(self, state: State, rng: Rng, seat: int = NO_SEAT, coaching: bool = False) -> None:
        self.game = state.game
        self.rng = rng
        self.dice = Dice(self.game.players, rng)
        self.evaluates = self.game.evaluate(state) is not None
        self.tree: Tree | None = None if writes(self.game, "heuristic") or writes(self.game, "instinct") else Tree()
        self.coaching = coaching
        steady = writes(self.game, "heuristic")
        self.steady = [steady and (coaching or other != seat) for other in range(self.game.players)]
        self.start = state
        self.depth = 1
        self.chances: list[float] = []
        self.place = 1.0
        self.wrecks = 0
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
        budget.spent += self.depth
        mover, turns, action = state.player, 0, first
        since, further = self.start, self.depth - 1
        drawing = False
        self.steps = 0
        while state.player != OVER:
            player = state.player
            if player not in (CHANCE, mover):
                mover = player
                turns += 1
                dice.start_turn(player)
            if action == NO_ACTION:
                if self.evaluates and game.far_enough(since, state, turns):
                    if further == 0:
                        break
                    since, further, turns = state.copy(), further - 1, 0
                action = self.draw(state, drawing) if player == CHANCE else self.choose(state, whims)
            if budget.is_late():
                return False
            if tree is not None:
                tree.follow(player, action)
            state.perform(action)
            action, drawing = NO_ACTION, player == CHANCE
            self.steps += 1
        self.chances = glance(state)
        if self.coaching:
            seat = self.start.player
            self.place = likely_place(state, seat, self.chances)
            self.wrecks = game.wrecks(state, seat) - game.wrecks(self.start, seat)
        if tree is not None:
            tree.learn([self.merit(seat) for seat in range(game.players)])
        return True

    def draw(self, state: State, drawing: bool) -> int:
        """Unless the game says what is drawn, a run of chance steps is known by its first outcome."""
        kind = self.game.draw_kind(state)
        if kind is not None:
            self.dice.is_first = False  # which draw comes first differs between playouts
            self.dice.start_run(kind)
        elif not drawing:
            self.dice.start_run(state.actions()[0])
        return state.random_action(self.dice)

    def choose(self, state: State, whims: Rng) -> int:
        if self.steady[state.player]:
            return self.game.heuristic(state, whims)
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
        if self.coaching and seat == self.start.player:
            merit -= LAST_PLACE * (self.place - 1) / max(1, len(self.chances) - 1) + WRECK * self.wrecks
        return merit if self.tree is None else merit - HASTE * self.steps / (self.steps + 10)


def writes(game: Game, hook: str) -> bool:
    kind: object = type(game)
    base: object = Game
    return getattr(kind, hook) is not getattr(base, hook)


def glance(state: State) -> list[float]:
    """Each seat's chance with no playout: even shares, in a game with no evaluation."""
    if state.player == OVER:
        return state.scores()
    chances = state.game.evaluate(state)
    return [1 / state.game.players] * state.game.players if chances is None else chances


def likely_place(state: State, seat: int, chances: list[float]) -> float:
    """One more than the seats likely to end ahead. Those with the very same chance are taken for partners."""
    if state.player == OVER:
        places = state.outcome()["places"]
        return 1.0 + len([place for place in places if place < places[seat]])
    told = state.game.evaluate_places(state)
    if told is not None:
        return told[seat]
    ahead = 0.0
    for chance in chances:
        if chance != chances[seat]:
            ahead += chance / (chance + chances[seat])
    return 1.0 + ahead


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
